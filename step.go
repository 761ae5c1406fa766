package mote

import (
	"github.com/motefx/mote/internal/kernel"
	"github.com/motefx/mote/internal/kernel/lane"
	"github.com/motefx/mote/internal/plan"
)

// step simulates one step, which ends a share of the way through an Update.
func (w *World) step(share float64) {
	for _, slot := range w.awake {
		in := &w.slots[slot]
		if in.before = in.at; in.at != in.goal || in.from != in.goal {
			in.at = in.from.Lerp(in.goal, share)
			w.moved(slot)
		}
		w.setPace(slot)
	}
	w.steps++
	w.window.steps++
	if w.stale {
		w.rebind()
	}
	for _, e := range w.emitters {
		w.advance(e)
	}
	for _, slot := range w.awake {
		w.emit(slot)
	}
	w.deliver()
	w.recruit(w.emitters)

	kept := w.awake[:0]
	for _, slot := range w.awake {
		in := &w.slots[slot]
		if in.isAwake = in.emitting || in.live > 0 && (in.at != in.goal || in.at != in.before || in.far); in.isAwake {
			kept = append(kept, slot)
		} else if in.from = in.goal; in.live == 0 {
			w.finish(slot)
			w.release(slot)
		}
	}
	w.awake = kept
}

// moved tells the kernels where an instance is.
func (w *World) moved(slot int32) {
	in := &w.slots[slot]
	origin, shown := plan.Vec(Vec3(in.at)), plan.Vec(Vec3(in.goal))
	for _, owners := range w.owners {
		owners[slot].Origin, owners[slot].Shown = origin, shown
	}
}

// setPace decides how fast an instance's time runs in the coming step.
func (w *World) setPace(slot int32) {
	in := &w.slots[slot]
	in.far = in.fx.pauseAt > 0 && in.emitting && w.isFar(in)
	pace := in.timeScale
	if in.paused || in.far {
		pace = 0
	}
	if pace != in.pace {
		in.base, in.since, in.pace = w.now(in), w.steps, pace
		w.publish(slot)
	}
}

// advance moves an emitter's particles by a step, and removes the dead.
func (w *World) advance(e *emitter) {
	if e.pool.Len == e.from {
		return
	}
	began := w.startTimer()
	e.ready()
	for i := range e.on {
		if !w.seeking {
			e.on[i].moved += int64(e.on[i].active)
		}
	}
	if e.Targets != nil {
		w.findSources(e)
	}
	if w.shares(e) && e.from == 0 && !e.onCollision && e.Targets == nil && len(e.Children) == 0 {
		w.share(task{emitter: e})
	} else {
		w.move(e, e.from)
	}
	w.bury(e, e.from)
	e.on[e.layer].update += w.timeSince(began)
}

func (w *World) move(e *emitter, from int) {
	for run := range e.pool.Runs(from) {
		e.Advance(run.Columns(), w.scratch, run.N, false, e.listener())
		run.Marks.Merge(&w.scratch.Hits, run.From)
	}
}

// bury removes the particles that a step has marked dead, and those that have left the view.
func (w *World) bury(e *emitter, from int) {
	if e.onDeath {
		for run := range e.pool.Runs(from) {
			for i := range run.Marks.All {
				w.died(e, run.Mem[i:])
			}
		}
	}
	if w.viewed && (e.KillMargin != nil || e.Wrap != Vec3{}) {
		w.confine(e, from)
	}
	w.discard(e, from, false)
}

// discard removes an emitter's marked particles, and takes them off the counts.
func (w *World) discard(e *emitter, from int, replaced bool) {
	gone, split := 0, e.fx.special > 0
	for _, b := range e.pool.Blocks[from/lane.Lanes:] {
		for i := range b.Marks.All {
			slot := ownerOf(b, i)
			in := &w.slots[slot]
			w.track(slot, e).live--
			if in.live--; in.live == 0 {
				w.wake(slot)
			}
			if gone++; split {
				w.lose(e, in.layerOf(e), 1, replaced)
			}
		}
	}
	if gone > 0 {
		if !split {
			w.lose(e, e.layer, gone, replaced)
		}
		w.remove(e, from)
	}
}

func (w *World) lose(e *emitter, layer, n int, replaced bool) {
	if w.count(e, layer, -n); replaced {
		e.on[layer].replaced += int64(n)
	}
}

func (w *World) remove(e *emitter, from int) {
	if e.pool.Remove(&w.arena, from); e.pool.Len == 0 {
		e.vary(false)
	}
	e.unsettled = true
	w.stamp++
}

// empty removes all of an emitter's particles.
func (w *World) empty(e *emitter) {
	for run := range e.pool.Runs(0) {
		run.Marks = kernel.Hits{}
		for i := range run.N {
			run.Marks.Add(i)
		}
	}
	w.discard(e, 0, false)
}
