package mote

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
)

// arrears is a step that an emitter's first blocks still owe.
//
// A large pool's speed is that of memory, and stepping and drawing would each
// read all of it. So drawing also foresees who dies in the next step. That step
// then only counts them off, and leaves moving and removing to the next draw,
// which does all three to a block while it is in cache. Whatever else looks at
// particles settles first, so no result depends on when the step is paid.
type arrears struct {
	foreseen int // blocks whose Doomed marks hold for the next step
	owed     int // blocks that have not had the last step
	dead     int // the particles in those that it killed
	coast    lane.Coast
}

// minLate is the fewest particles of one emitter for which memory, and not
// arithmetic, is the limit. Workers gain from arrears as soon as they share a
// pool, since they then meet once in a frame and remove the dead together.
const minLate = 512 * lane.Lanes

// mayLag reports whether the emitter's next step, as things stand, needs nothing but ages.
func (w *World) mayLag(e *emitter) bool {
	return e.pool.Len >= w.lateFrom && !e.pool.Ordered && e.Coasting() && !e.onDeath && e.listener() == nil && !w.confines(e)
}

// lag takes a step, but moves only the last blocks, whose particles will fill the others' gaps.
func (w *World) lag(e *emitter) {
	owed, dead := e.foreseen, 0
	for _, b := range e.pool.Blocks[:owed] {
		dead += b.Doomed.Len()
	}
	for w.moveAndBury(e, owed); e.pool.Len-dead < owed*lane.Lanes; {
		owed--
		dead -= e.pool.Blocks[owed].Doomed.Len()
		w.moveAndBuryBlocks(e, owed, owed+1)
	}
	w.removed(e)
	e.arrears = arrears{owed: owed, coast: e.Coast()}
	for _, b := range e.pool.Blocks[:owed] {
		b.DoomedBefore = e.dead
		e.dead += len(w.countOff(e, b, &b.Doomed, false))
	}
	w.lagging, w.unburied = w.lagging+min(owed, 1), w.unburied+e.dead
}

// payBlock gives a block the step that it owes, and foresees the next. Several goroutines may pay different blocks.
func (e *emitter) payBlock(k int, s *plan.Scratch) {
	b := e.pool.Blocks[k]
	gaps := b.Doomed.List(&s.Lanes)
	e.world.setting.Kernels.Overdue((*lane.Overdue)(&e.coast), b.Mem, lane.Lanes, &b.Doomed)
	e.pool.FillFrom(b, gaps, e.pool.Len-b.DoomedBefore)
	ages, lives := (*[lane.Lanes]float32)(b.Mem[lane.Age:]), (*[lane.Lanes]float32)(b.Mem[lane.Life:])
	for _, i := range gaps { // their marks are still those of the dead
		if i %= lane.Lanes; ages[i]+1 < lives[i] {
			b.Doomed.Remove(int(i))
		}
	}
}

// paid notes that every block has had its step.
func (w *World) paid(e *emitter) {
	if e.owed > 0 {
		e.pool.Truncate(&w.arena, e.pool.Len-e.dead)
		w.lagging, w.unburied = w.lagging-1, w.unburied-e.dead
		e.arrears = arrears{}
		w.stamp++
	}
}

func (w *World) pay(e *emitter) {
	for k := range e.owed {
		e.payBlock(k, w.scratch)
	}
	w.paid(e)
}

func (w *World) payAll() {
	for i := 0; w.lagging > 0; i++ {
		w.pay(w.emitters[i])
	}
}

// drawBlock brings a block up to date, draws it, and returns how many of its sprites are in view.
func (e *emitter) drawBlock(k int, c *plan.Canvas, row int, s *plan.Scratch, foresee bool) int {
	b, n := e.pool.Blocks[k], min(e.pool.Len-e.dead-k*lane.Lanes, lane.Lanes)
	if k < e.owed {
		e.payBlock(k, s)
	} else if foresee && n == lane.Lanes {
		e.world.setting.Kernels.Foresee(&lane.Foresee{}, b.Mem, n, &b.Doomed)
	}
	return e.DrawSprites(c, row, b.Mem, s, n)
}

// drawPool draws all of an emitter's sprites from a row on, and returns the row after them.
func (w *World) drawPool(e *emitter, row int) int {
	blocks, foresee := (e.pool.Len-e.dead+lane.Lanes-1)/lane.Lanes, e.foreseen == 0 && w.mayLag(e)
	w.canvas.Streams = e.pool.Len >= minLate
	if start := row; w.shares(e) {
		w.share(task{e, &w.canvas, row, foresee}, blocks)
		for k, n := range w.shown[:blocks] {
			w.canvas.Slide(row, start+k*lane.Lanes, n)
			row += n
		}
	} else {
		for k := range blocks {
			row += e.drawBlock(k, &w.canvas, row, w.scratch, foresee)
		}
	}
	w.canvas.Streams = false
	if w.paid(e); foresee {
		e.foreseen = e.pool.Len / lane.Lanes
	}
	return row
}
