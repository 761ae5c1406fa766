package sim

import (
	"math"

	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
)

const (
	// maxReplay bounds the seconds that a seek simulates from an instance's start.
	maxReplay = 600
	// exactPrewarm is the longest prewarm, in seconds, that is always simulated whole.
	exactPrewarm = 10
)

// prewarm gives an instance the state that its effect's prewarm asks for.
func (w *World) prewarm(slot int32) {
	w.replay(slot, 0)
	in := &w.Store.Slots[slot]
	in.Prewarmed = true
	for _, e := range in.Effect.Emitters { // a long prewarm skips its first births
		if e.Essential && !e.IsChild && spawn.Density(in, e) > 0 && e.Schedule.HasBegun(in.Base) {
			w.Store.Track(slot, e).Cued = true
		}
	}
}

// endPrewarm notes that a prewarmed instance goes on from where it is, and raises the cues that its prewarm held back.
func (w *World) endPrewarm(slot int32) {
	in := &w.Store.Slots[slot]
	if !in.Prewarmed {
		return
	}
	in.Prewarmed = false
	for _, e := range in.Effect.Emitters {
		if w.Store.Track(slot, e).Cued {
			w.Spawner.Cue(slot, e, in.At)
		}
	}
}

// Seek gives an instance the state that playing for some steps would, as it is now placed, with no events.
func (w *World) Seek(slot int32, steps float64) {
	w.endPrewarm(slot)
	w.replay(slot, steps)
}

// replay simulates one instance alone, from its start to some steps after its prewarm.
//
// What is alive at the end was born within one lifetime of it. So it first skips to
// two lifetimes before the end. If there is then room for every birth, there would
// also have been after a whole run, and the result is the same. If not, the whole past matters.
func (w *World) replay(slot int32, steps float64) {
	fx, rate := w.Store.Slots[slot].Effect, w.Target.StepRate
	prewarm, life := math.Floor(schedule.Steps(fx.Def.Prewarm, rate)), math.Ceil(min(fx.Horizon, fx.Warmup, maxReplay)*rate)+2
	w.rewind(slot)
	switch immortal := math.IsInf(fx.Horizon, 1); {
	case immortal:
		w.skipAndPlay(slot, prewarm+steps, maxReplay*rate, life)
	case fx.CountsBirths:
		w.skipAndPlay(slot, prewarm, 0, max(exactPrewarm*rate, 2*life))
		w.skipAndPlay(slot, prewarm+steps, prewarm+float64(maxReplay*rate), 2*life)
	default:
		shortages := w.Spawner.Shortages
		// A long prewarm need only be steady, so it is never simulated whole.
		if w.skipAndPlay(slot, prewarm+steps, 0, 2*life) && w.Spawner.Shortages != shortages {
			w.unpark(fx)
			w.rewind(slot)
			w.skipAndPlay(slot, prewarm, 0, max(exactPrewarm*rate, 2*life))
			w.skipAndPlay(slot, prewarm+steps, prewarm+float64(maxReplay*rate), 2*life)
		}
	}
	w.unpark(fx)
}

func (w *World) seeking() bool { return w.Store.Alone != store.None }

// rewind takes an instance back to its start, and parks all other particles of its effect.
func (w *World) rewind(slot int32) {
	st := &w.Store
	in := &st.Slots[slot]
	for _, e := range in.Effect.Emitters {
		if *st.Live(slot, e) > 0 {
			st.RemoveOwned(e, slot)
		}
		st.Park(e)
	}
	st.ResetTracks(slot)
	in.Base, in.Since, in.Pace, in.Phase = 0, w.Steps, 1, store.Starting
	in.FadeEnd, in.FadeRate = 0, 0
	st.Publish(slot)
	st.PublishOpacity(slot, w.Steps)
	jumped := in.Jumped
	w.place(slot, in.Goal)
	in.Jumped, st.Alone, w.Events.Muted = jumped, slot, true
}

func (w *World) unpark(fx *store.Effect) {
	for _, e := range fx.Emitters {
		w.Store.Unpark(e)
	}
	w.Store.Alone, w.Events.Muted = store.None, false
}

// skipAndPlay takes an instance's clock to a time. It simulates up to the time
// skipFrom, and the last tail steps, and reports whether it skipped any between.
func (w *World) skipAndPlay(slot int32, to, skipFrom, tail float64) (skipped bool) {
	in := &w.Store.Slots[slot]
	alone := [1]int32{slot}
	for in.Base < to && w.Store.IsAlive(slot) {
		if gap := to - tail - in.Base; in.Base >= skipFrom && gap > 0 {
			w.elapse(in.Effect.Emitters, gap)
			in.Base, in.Phase, skipped = in.Base+gap, max(in.Phase, store.Emitting), true
		}
		in.Base++
		w.simulate(in.Effect.Emitters, alone[:])
	}
	return skipped
}
