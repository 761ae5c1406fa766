package sim

import (
	"math"
	"slices"

	"github.com/motefx/mote/internal/engine/events"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Start is how an instance starts. Its numbers have been checked.
type Start struct {
	Position geom.Vec
	End      geom.Vec
	HasEnd   bool
	store.Pose
	Seed       uint64
	Layer      int
	SortKey    float64
	Apart      bool
	Parameters [8]float32
}

// EffectToPlay counts a call to play a source, and returns its effect, which it loads if need be.
func (w *World) EffectToPlay(source *program.Source) (*store.Effect, error) {
	w.Store.Plays++
	if fx := w.Find(source); fx != nil {
		return fx, nil
	}
	return w.loadToPlay(source)
}

// Refuse counts a play that did not start. Its effect may be nil.
func (w *World) Refuse(fx *store.Effect) {
	w.Totals.Refused++
	if fx != nil {
		fx.Refused++
	}
}

// Play starts an instance, and returns its slot, or None if there is no room for it.
func (w *World) Play(fx *store.Effect, start *Start) int32 {
	st := &w.Store
	fx.LastPlay = st.Plays
	if st.Alive == st.Limit && !w.makeRoomForInstance(fx) {
		w.cueUnplayed(fx, 0, start.Position)
		return store.None
	}
	slot := st.NewSlot()
	w.EnsureSlots(int(slot) + 1)
	in := st.Add(slot, fx)
	w.History = program.Join(w.History^fx.Fingerprint^w.Steps<<32, math.Float64bits(start.Position.X)^math.Float64bits(start.Position.Y)>>16^start.Seed)
	in.Serial, in.Token, in.Seed = st.Plays, uint32(w.History)|1, start.Seed
	if in.Seed == 0 {
		in.Seed = program.Join(program.Mix(w.Seed), st.Plays) | 1
	}
	in.Layer, in.SortKey, in.Apart, in.Pose, in.Parameters = int16(start.Layer), start.SortKey, start.Apart, start.Pose, start.Parameters
	in.Pace, in.TimeScale, in.Since = 1, 1, w.Steps
	in.End, in.HasEnd = start.End, start.HasEnd
	st.Publish(slot)
	st.PublishOpacity(slot, w.Steps)
	w.place(slot, start.Position)
	if fx.Def.Prewarm > 0 {
		w.prewarm(slot)
	}
	return slot
}

// makeRoomForInstance grows the limit on instances, or kills the oldest of the least important.
func (w *World) makeRoomForInstance(fx *store.Effect) bool {
	st := &w.Store
	if st.Limit < w.Limits.HardInstances {
		st.FreeKilled()
		st.SetLimit(min(2*st.Limit, w.Limits.HardInstances))
		w.Reserve()
		return true
	}
	var victim *store.Effect
	for _, other := range st.Effects {
		switch {
		case other.First == store.None, other.Rank > fx.Rank, other.Rank == fx.Rank && !w.Limits.Replaces:
		case victim == nil, other.Rank < victim.Rank:
			victim = other
		case other.Rank == victim.Rank && st.Slots[other.First].Serial < st.Slots[victim.First].Serial:
			victim = other
		}
	}
	if victim == nil {
		return false
	}
	slot := victim.First
	in := &st.Slots[slot]
	for _, e := range victim.Emitters {
		e.Counters[in.LayerOf(e)].Replaced += int64(*st.Live(slot, e))
	}
	if in.Phase == store.Starting || in.Prewarmed {
		w.cueUnplayed(victim, in.Serial, in.Goal)
	}
	w.Kill(slot)
	return true
}

// cueUnplayed raises the cues of a play that has no room, and so will never have a step.
// If a refused play's essential emitters all wait for a parent or a Burst, the first of them raises one.
func (w *World) cueUnplayed(fx *store.Effect, serial uint64, at geom.Vec) {
	cues := func(e *store.Emitter) bool { return e.Essential && e.Density > 0 }
	first := slices.IndexFunc(fx.Emitters, cues)
	allWait := !slices.ContainsFunc(fx.Emitters, func(e *store.Emitter) bool { return cues(e) && e.Emits() })
	for i, e := range fx.Emitters {
		if cues(e) && e.Emits() || allWait && i == first && serial == 0 {
			if event := w.Spawner.RaiseCue(serial, e); event != nil {
				event.Position = at
			}
		}
	}
}

// Kill ends an instance at once.
func (w *World) Kill(slot int32) {
	w.raiseFinished(slot)
	w.Store.Kill(slot)
}

func (w *World) raiseFinished(slot int32) {
	in := &w.Store.Slots[slot]
	if event := w.Events.Raise(&events.Key{Kind: events.Finished, Serial: in.Serial, Rank: in.Effect.Rank}); event != nil {
		event.Slot, event.Token, event.Position = slot, in.Token, in.Goal
	}
}

// killWhere kills the instances for which a test holds.
func (w *World) killWhere(test func(*store.Instance) bool) {
	for _, fx := range w.Store.Effects {
		for slot := fx.First; slot != store.None; {
			next := w.Store.Slots[slot].Next
			if test(&w.Store.Slots[slot]) {
				w.Kill(slot)
			}
			slot = next
		}
	}
	w.Store.FreeKilled()
}

// Clear kills every instance.
func (w *World) Clear() { w.killWhere(func(*store.Instance) bool { return true }) }

// ClearLayer removes a layer's particles, and kills the instances that play on it alone.
func (w *World) ClearLayer(layer int) {
	w.killWhere(func(in *store.Instance) bool {
		for _, e := range in.Effect.Emitters {
			if in.LayerOf(e) != layer {
				return false
			}
		}
		return true
	})
	for _, e := range w.Store.Emitters {
		if e.Counters[layer].Active > 0 {
			w.Store.EmptyLayer(e, layer)
		}
	}
}
