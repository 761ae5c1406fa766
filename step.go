package mote

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/engine/pool"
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
		alive := in.emitting || w.liveOf(slot) > 0
		if in.isAwake = in.emitting || alive && (in.at != in.goal || in.at != in.before || in.far); in.isAwake {
			kept = append(kept, slot)
		} else if in.from = in.goal; !alive {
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
	w.pay(e)
	e.ready()
	for i := range e.on {
		if !w.seeking {
			e.on[i].moved += int64(e.on[i].active)
		}
	}
	if e.Targets != nil {
		w.findSources(e)
	}
	switch quiet := e.from == 0 && e.listener() == nil; {
	case quiet && e.foreseen > 0 && w.mayLag(e):
		w.lag(e)
	case quiet && w.shares(e):
		w.share(task{emitter: e}, len(e.pool.Blocks))
		w.bury(e, 0)
	case quiet && !e.pool.Ordered && !e.onDeath && !w.confines(e):
		w.moveAndBury(e, 0)
		w.removed(e)
	default:
		w.move(e, e.from)
		w.bury(e, e.from)
	}
	e.foreseen = 0
	e.on[e.layer].update += w.timeSince(began)
}

func (w *World) move(e *emitter, from int) {
	for run := range e.pool.Runs(from) {
		e.Advance(run.Columns(), w.scratch, run.N, false, e.listener())
		run.Marks.Merge(&w.scratch.Hits, run.From)
	}
}

// moveAndBury steps the blocks from first on, and removes the dead of each slab's
// worth while those are still in cache. As it takes the last first, drawing starts on the warmest.
func (w *World) moveAndBury(e *emitter, first int) {
	for end := len(e.pool.Blocks); end > first; {
		start := max((end-1)&^(lane.Slab-1), first)
		w.moveAndBuryBlocks(e, start, end)
		end = start
	}
}

func (w *World) moveAndBuryBlocks(e *emitter, start, end int) {
	for k, b := range e.pool.Blocks[start:end] {
		e.Advance(b.Mem, w.scratch, min(e.pool.Len-(start+k)*lane.Lanes, lane.Lanes), false, nil)
		b.Marks = w.scratch.Hits
	}
	for k := end - 1; k >= start; k-- {
		w.discardIn(e, e.pool.Blocks[k], false)
	}
}

func (w *World) confines(e *emitter) bool {
	return w.viewed && (e.KillMargin != nil || e.Wrap != Vec3{})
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
	if w.confines(e) {
		w.confine(e, from)
	}
	w.discard(e, from, false)
}

// discard removes an emitter's marked particles, and takes them off the counts.
func (w *World) discard(e *emitter, from int, replaced bool) {
	gone := 0
	for k := len(e.pool.Blocks) - 1; k >= from/lane.Lanes; k-- {
		gone += w.discardIn(e, e.pool.Blocks[k], replaced)
	}
	if gone > 0 && e.pool.Ordered {
		w.remove(e, from)
	} else if gone > 0 {
		w.removed(e)
	}
}

// discardIn counts off a block's marked particles, and returns how many they
// are. Unless order matters it removes them too, so blocks must come last first.
func (w *World) discardIn(e *emitter, b *pool.Block, replaced bool) int {
	gone := w.countOff(e, b, &b.Marks, replaced)
	if !e.pool.Ordered {
		e.pool.FillGaps(&w.arena, b, gone)
	}
	return len(gone)
}

// countOff takes some of a block's particles off the counts, and returns their lanes.
func (w *World) countOff(e *emitter, b *pool.Block, marks *kernel.Hits, replaced bool) []uint16 {
	gone := marks.List(&w.arena.Lanes)
	if len(gone) == 0 {
		return nil
	}
	live, row := w.live[e.index:], w.row
	if only := e.fx.first; e.fx.instances == 1 { // so the owner column can stay out of the cache
		if live[int(only)*row] -= int32(len(gone)); live[int(only)*row] == 0 {
			w.wake(only)
		}
		w.lose(e, w.slots[only].layerOf(e), len(gone), replaced)
	} else {
		owners := (*[lane.Lanes]float32)(b.Mem[lane.Owner:])
		for k, i := range gone { // a loop of its own, so that the cache misses overlap
			w.arena.Values[uint(k)%lane.Lanes] = owners[i%lane.Lanes]
		}
		for _, owner := range w.arena.Values[:len(gone)] {
			slot := int(math.Float32bits(owner))
			left := &live[slot*row]
			if *left--; *left == 0 {
				w.wake(int32(slot))
			}
		}
		if e.fx.special == 0 {
			w.lose(e, e.layer, len(gone), replaced)
		} else {
			for _, i := range gone {
				w.lose(e, w.slots[ownerOf(b, int(i))].layerOf(e), 1, replaced)
			}
		}
	}
	return gone
}

func (w *World) lose(e *emitter, layer, n int, replaced bool) {
	if w.count(e, layer, -n); replaced {
		e.on[layer].replaced += int64(n)
	}
}

func (w *World) remove(e *emitter, from int) {
	e.pool.Remove(&w.arena, from)
	w.removed(e)
}

func (w *World) removed(e *emitter) {
	if e.pool.Len == 0 {
		e.vary(false)
	}
	e.unsettled, e.foreseen = true, 0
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
