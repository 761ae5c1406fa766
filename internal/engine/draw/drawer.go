// Package draw turns a world's particles into batches. It only reads the
// simulation, and keeps what it needs of its own. All that it writes to the store is counts for the stats.
package draw

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/engine/workers"
)

// Batch is some rows that one draw call can draw. The public type of this name has the same fields.
type Batch struct {
	Material *program.Material
	View     *scene.View
	Span     batch.Span
	Frame    uint32
}

// Frame says what to draw, and as of when.
type Frame struct {
	Camera scene.Camera
	Selection
	// Back is how many steps before the last one the moment drawn is.
	Back float32
	// Steps is how many the world has taken.
	Steps uint64
	// Detail is the level of the sheets to sample.
	Detail  int
	Workers *workers.Group
}

// Drawer holds the memory in which a world's batches are made.
type Drawer struct {
	store *store.Store
	scene *scene.Scene

	buffer  batch.Buffer
	items   []item
	order   []int32 // of the items
	batches []Batch
	index   store.Index
	sorter  sorter
	linker  linker
	// Smooth ribbons and beams share spareRows rows for the points that they add, of which spare are left in this frame.
	spareRows, spare int

	// frustums are what camera sees of each layer, at a level of detail.
	frustums []scene.Frustums
	camera   scene.Camera
	detail   int

	// These describe the item that is being drawn.
	emitter  *store.Emitter
	columns  batch.Set
	material *effect.Material // nil if it has none
	steps    uint64
	call     lane.DrawCall
	packed   [batch.NumColumns]lane.Column
	gathered lane.Columns // a block's worth of particles, picked out of a pool
	scratch  []scratch    // for each worker
	job      workers.Job
	firstRow int
	written  []int // the rows that each block filled
}

// scratch is the memory in which one goroutine draws.
type scratch struct {
	result kernel.Result
	points lane.Columns
}

// Start makes d the drawer of a world, for some number of workers.
func (d *Drawer) Start(st *store.Store, sc *scene.Scene, workers int) {
	d.store, d.scene, d.scratch, d.job = st, sc, make([]scratch, workers), d.drawSharedBlock
	d.frustums, d.detail = make([]scene.Frustums, len(sc.Layers)), -1
}

// Reserve sizes the drawer for the store's effects.
func (d *Drawer) Reserve(n *store.Needs) {
	room, trailRows := n.Room(d.store.Capacity), 0
	for _, e := range d.store.Emitters {
		trailRows = max(trailRows, cap(e.TrailPoints))
	}
	d.spareRows = n.SpareRows(d.store.Capacity)
	d.buffer.Reserve(room*n.Rows+n.LinkRows+d.spareRows, n.Columns)
	items := int(min(int64(len(d.store.Slots))*int64(n.Emitters), int64(room))) + n.Pools
	if n.LinkRows > 0 {
		items *= 3
	} else if n.Columns.Has(batch.Joined) {
		items *= 2
	}
	d.linker.reserve(n, room)
	clear(d.items[:cap(d.items)]) // so that they hold on to no effect
	clear(d.batches[:cap(d.batches)])
	d.items, d.order, d.batches = store.Resize(d.items[:0], items), store.Resize(d.order[:0], items), store.Resize(d.batches[:0], items+maxSplits)
	d.emitter, d.material, d.call = nil, nil, lane.DrawCall{}
	d.gathered, d.written = nil, store.Sized(d.written, room/lane.Lanes+2)
	d.index.Reserve(d.store, room)
	d.sorter.reserve(d.store, n, items)
	for i := range d.scratch {
		d.scratch[i].points = store.Sized(d.scratch[i].points, trailRows*int(lane.PointSize))
	}
}

// ResetCounts starts the counts of a new frame.
func (d *Drawer) ResetCounts() {
	for _, e := range d.store.Emitters {
		for i := range e.Counters {
			e.Counters[i].Batches, e.Counters[i].Culled, e.Counters[i].Links = 0, 0, 0
		}
	}
}

// Look works out what a frame's camera sees of each layer.
func (d *Drawer) Look(f *Frame) []scene.Frustums {
	if f.Camera != d.camera || f.Detail != d.detail {
		d.camera, d.detail = f.Camera, f.Detail
		f.Camera.Resolve()
		for i := range d.frustums {
			d.frustums[i].Set(&d.scene.Layers[i], &f.Camera, d.scene.Is3D, f.Detail)
		}
	}
	return d.frustums
}

// Batches returns a frame's batches, in drawing order. They are valid until the next call.
func (d *Drawer) Batches(f *Frame) []Batch {
	d.list(&f.Selection)
	d.batches = d.batches[:0]
	clear(d.linker.drawn)
	d.spare = d.spareRows - 2*inputGap
	if len(d.order) > 0 {
		d.Look(f)
	}
	d.sorter.splits = maxSplits
	row := 0
	for order := d.order; len(order) > 0; {
		n := d.sortedTogether(order)
		if n > 0 {
			row = d.drawByDepth(order[:n], f, row)
		} else {
			var rows batch.Span
			n, rows = d.drawMerged(order, f, row)
			d.addBatch(&d.items[order[0]], rows)
			row = int(rows.End)
		}
		order = order[n:]
	}
	return d.batches
}

// drawMerged draws as many of the first items as can share a batch, from a row on. It returns their number and their rows.
func (d *Drawer) drawMerged(order []int32, f *Frame, row int) (int, batch.Span) {
	n, columns := d.merge(order)
	start := row
	for _, i := range order[:n] {
		row = d.drawItem(&d.items[i], columns, d.frustumOf(&d.items[i]), f, row)
	}
	return n, batch.Span{Buffer: &d.buffer, Start: int32(start), End: int32(row), Columns: columns}
}

func (d *Drawer) frustumOf(it *item) *scene.Frustum {
	return d.frustums[it.layer].For(it.emitter.Program)
}

// addBatch makes a batch of some rows, if there are any, that look as an item does.
func (d *Drawer) addBatch(it *item, rows batch.Span) {
	if rows.End > rows.Start {
		it.emitter.Counters[it.layer].Batches++
		d.batches = append(d.batches, Batch{Material: it.material(), View: &d.frustumOf(it).View, Frame: it.frame(), Span: rows})
	}
}
