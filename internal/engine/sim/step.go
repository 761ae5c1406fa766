package sim

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// step runs one step of the world, which ends a share of the way through an Update.
func (w *World) step(share float64) {
	st := &w.Store
	w.Events.BeginStep()
	for _, fx := range st.Effects {
		fx.Turning = false
	}
	for _, slot := range st.Awake {
		w.moveInstance(slot, share)
		w.setPace(slot)
		w.endPrewarm(slot)
	}
	w.Steps++
	w.Totals.Steps++
	w.simulate(st.Emitters, st.Awake)

	kept, faded := st.Awake[:0], false
	for _, slot := range st.Awake {
		switch in := &st.Slots[slot]; {
		case !st.IsAlive(slot):
			w.raiseFinished(slot)
			st.End(slot)
		case in.Fades():
			st.PublishOpacity(slot, w.Steps)
			kept, faded = append(kept, slot), faded || in.FadeLevel(w.Steps) == 0
		case in.Emits() || in.At != in.Goal || in.At != in.Before || in.Hold&store.Far != 0 || w.isTurning(slot):
			kept = append(kept, slot)
		default:
			w.endMove(slot)
			st.Sleep(slot)
		}
	}
	st.Awake = kept
	if faded {
		w.killWhere(func(in *store.Instance) bool { return in.FadeLevel(w.Steps) == 0 })
	}
	w.Events.EndStep(w.Steps)
}

// simulate is the step itself, for some emitters and the instances that emit from
// them: all of the world's, or in a seek one instance's. Their clocks have already moved on.
func (w *World) simulate(emitters []*store.Emitter, slots []int32) {
	w.updateSurroundings()
	w.applyTargets(emitters, slots)
	for _, e := range emitters {
		if e.Particles.Len > 0 {
			w.advance(e)
		}
	}
	for _, slot := range slots {
		if in := &w.Store.Slots[slot]; in.Emits() && in.Pace > 0 {
			w.Spawner.Emit(slot, in.Clock(w.Steps-1), in.Clock(w.Steps))
		}
	}
	w.spawnRequested()
	w.Store.Sweep()
}

// advance moves an emitter's particles by a step, and removes the dead.
func (w *World) advance(e *store.Emitter) {
	began, st, pool := w.Store.Now(), &w.Store, &e.Particles
	if !w.seeking() {
		for i := range e.Counters {
			e.Counters[i].Moved += int64(e.Counters[i].Active)
		}
	}
	st.Moves++
	w.findSources(e)
	w.stepper.begin(e, false)
	switch {
	case w.Workers != nil && pool.Len >= minShared:
		w.stepper.shareBlocks()
		w.removeDead(e, 0)
	case !e.Ordered() && !e.Step.End.Notes && !e.OnDeath && !w.confines(e):
		// The dead of each slab are removed while it is still in the cache. The last
		// slab goes first, so that drawing then starts on the one that was used most recently.
		for end := len(pool.Blocks); end > 0; {
			first := (end - 1) &^ (lane.Slab - 1)
			w.stepper.blocks(first, end)
			st.DiscardBlocks(e, first, end)
			end = first
		}
	default:
		w.stepper.blocks(0, len(pool.Blocks))
		w.removeDead(e, 0)
	}
	e.Counters[e.Layer].Update += st.Now() - began
}

// removeDead removes the particles from an index on that a step has marked dead, and those that have left the view.
func (w *World) removeDead(e *store.Emitter, from int) {
	if e.OnDeath {
		w.triggerDeaths(e, from)
	}
	if w.confines(e) {
		w.confine(e, from)
	}
	w.Store.Discard(e, from)
}

// spawnRequested turns all requests into particles, or counts them as dropped.
func (w *World) spawnRequested() {
	for {
		emitters, asked := w.Spawner.NextWave()
		if !asked {
			return
		}
		for _, e := range emitters {
			w.spawnInto(e)
		}
	}
}

// spawnInto starts an emitter's admitted births, and moves them by the rest of the step.
func (w *World) spawnInto(e *store.Emitter) {
	began, from, scratch := w.Store.Now(), e.Particles.Len, w.stepper.scratch[0].columns
	for run := w.Spawner.Start(e, scratch); run.N > 0; run = w.Spawner.Start(e, scratch) {
		for i := 0; i < run.N && e.BornAt != effect.BornAtInstance; i++ {
			w.moveTowardsEnd(e, run.Mem[run.From+i:])
		}
		for i := 0; i < run.N && e.OnBirth; i++ {
			b := run.Mem[run.From+i:]
			w.trigger(e, effect.OnBirth, b, &moment{at: e.Read(b, program.Position), velocity: e.Read(b, program.Velocity), share: scratch[int(lane.Share)+i]})
		}
		w.stepper.begin(e, true)
		w.stepper.run(0, store.None, run)
	}
	w.removeDead(e, from)
	if e.Texture != 0 && e.JoinsParticles() {
		layTexture(e, from)
	}
	w.Spawner.NoteBorn(e, from)
	e.Counters[e.Layer].Update += w.Store.Now() - began
}

// elapse ages the particles of some emitters by many steps, with no motion and no children.
func (w *World) elapse(emitters []*store.Emitter, steps float64) {
	w.Store.Moves++
	for _, e := range emitters {
		w.Store.Search(e, store.None).Elapse = lane.Elapse{Optional: lane.Optional{On: true}, Steps: float32(steps)}
		w.Store.Mark(e, &e.Particles, 0)
		w.Store.Discard(e, 0)
	}
}
