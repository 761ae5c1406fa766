package mote

import (
	"math"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// drawIndex lists an emitter's particles by instance. Instances share blocks, so
// that stepping runs in long loops; one that is drawn on its own is picked out
// through this list, which one pass makes when it is first needed after a change.
type drawIndex struct {
	offset int // in the world's order
	stamp  uint64
	// The particles of instances that are not special come first. Unless split,
	// they are in the pool's order; otherwise each instance has its own stretch.
	split bool
	usual int
}

// indices returns the particles of one instance, or for none those of all that are not special.
func (w *World) indices(e *emitter, slot int32) []uint32 {
	if w.orderStamp != w.stamp {
		w.orderStamp = w.stamp
		offset := 0
		for _, other := range w.emitters {
			other.sorted.offset, offset = offset, offset+other.pool.Len
		}
	}
	x := &e.sorted
	order := w.order[x.offset:][:e.pool.Len]
	split := e.Strands() || slot != none && !w.slots[slot].special
	if x.stamp != w.stamp || x.split != split && (split || slot == none) {
		x.stamp, x.split = w.stamp, split
		w.sortByOwner(e, order)
	}
	if slot == none {
		return order[:x.usual]
	}
	end := w.track(slot, e).start
	return order[end-*w.liveIn(slot, e) : end]
}

// sortByOwner is a counting sort, which leaves each track's start at the end of its stretch.
func (w *World) sortByOwner(e *emitter, order []uint32) {
	at := int32(0)
	for _, special := range [2]bool{false, true} {
		e.sorted.usual = int(at)
		for slot := e.fx.first; slot != none; slot = w.slots[slot].next {
			if t := w.track(slot, e); w.slots[slot].special == special {
				t.start, at = at, at+*w.liveIn(slot, e)
			}
		}
	}
	var index uint32
	var shared int32
	for run := range e.pool.Runs(0) {
		for i := range run.N {
			next := &shared
			if slot := ownerOf(run.Block, i); e.sorted.split || w.slots[slot].special {
				next = &w.track(slot, e).start
			}
			order[*next] = index
			*next++
			index++
		}
	}
}

// blocks yields some of an emitter's particles, a block's worth at a time.
func (w *World) blocks(e *emitter, indices []uint32) func(func(lane.Columns, int) bool) {
	return func(yield func(lane.Columns, int) bool) {
		for len(indices) > 0 {
			n := min(len(indices), lane.Lanes)
			if !e.Varied { // the pool does not move these columns
				plan.Fill(w.gathered, lane.Scale, n, 1)
				plan.Fill(w.gathered, lane.Tint, n, math.Float32frombits(white))
				plan.Fill(w.gathered, lane.Angle, n, 0)
			}
			if e.pool.Gather(w.gathered, indices[:n]); !yield(w.gathered, n) {
				return
			}
			indices = indices[n:]
		}
	}
}

// fillItem draws an item from a row on, and returns the row after it.
func (w *World) fillItem(it item, s *sight, row int) int {
	e, start, began := it.emitter, row, w.startTimer()
	var strand plan.Strand
	put := func(b lane.Columns, n int) {
		if it.kind == 0 {
			row += e.DrawRibbons(&w.canvas, row, b, w.scratch, n, &strand)
		} else {
			row += e.DrawSprites(&w.canvas, row, b, w.scratch, n)
		}
	}
	total, byDepth := e.pool.Len-e.dead, e.SortByDepth && !e.Strands()
	switch {
	case it.slot != none || e.fx.special > 0 || e.Strands() || byDepth:
		w.pay(e)
		indices := w.indices(e, it.slot)
		if total = len(indices); byDepth {
			w.sortByDepth(e, indices, s.view.Camera)
		}
		for b, n := range w.blocks(e, indices) {
			put(b, n)
		}
	case it.kind == 1:
		row = w.drawPool(e, row)
	default:
		for run := range e.pool.Runs(0) {
			put(run.Mem, run.N)
		}
	}
	on, points := &e.on[it.layer], 1
	if it.kind == 0 {
		if _, points = e.TrailLength(); s.bounds > 0 {
			row = w.canvas.CullRibbons(start, row)
		}
	}
	if it.kind == 1 || e.Sprites == 0 {
		on.culled += total - (row-start)/points
	}
	on.fill += w.timeSince(began)
	return row
}

// sortByDepth orders particles from the farthest to the nearest.
func (w *World) sortByDepth(e *emitter, indices []uint32, camera Camera) {
	ranks := w.ranks[:len(indices)]
	for k, index := range indices {
		b, i := e.pool.Find(int(index))
		at := vecOf(e.Read(b.Mem[i:], plan.Position))
		if e.Local {
			at = toWorld(&e.Owners[ownerOf(b, i)], at)
		}
		// Distance, unlike depth along the view, does not change as the head turns.
		d := at.Sub(geom.Vec(camera.Position))
		ranks[k] = uint64(^math.Float32bits(float32(d.Dot(d))))<<32 | uint64(index)
	}
	slices.Sort(ranks)
	for k, r := range ranks {
		indices[k] = uint32(r)
	}
}
