// Package draw turns a world's particles into batches. It only reads the
// simulation, and keeps what it needs of its own. All that it writes to the store is counts for the stats.
package draw

import (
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
	depths  []uint64
	linker  linker

	// frustums are what camera sees of each layer, at a level of detail.
	frustums []scene.Frustums
	camera   scene.Camera
	detail   int

	// These describe the item that is being drawn.
	emitter  *store.Emitter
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
	d.buffer.Reserve(room*n.Rows+n.LinkRows, n.Columns)
	items := int(min(int64(len(d.store.Slots))*int64(n.Emitters), int64(room))) + n.Pools
	if n.LinkRows > 0 {
		items *= 3
	} else if n.Columns.Has(batch.Joined) {
		items *= 2
	}
	d.linker.reserve(n, room)
	clear(d.items[:cap(d.items)]) // so that they hold on to no effect
	clear(d.batches[:cap(d.batches)])
	d.items, d.order, d.batches = store.Resize(d.items[:0], items), store.Resize(d.order[:0], items), store.Resize(d.batches[:0], items)
	d.emitter, d.call = nil, lane.DrawCall{}
	d.gathered, d.written = nil, store.Sized(d.written, room/lane.Lanes+2)
	d.index.Reserve(d.store, room)
	if !n.DepthSort {
		room = 0
	}
	d.depths = store.Sized(d.depths, room)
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
	if len(d.order) > 0 {
		d.Look(f)
	}
	row := 0
	for order := d.order; len(order) > 0; {
		n, columns := d.merge(order)
		first, start := &d.items[order[0]], row
		frustum := d.frustums[first.layer].For(first.emitter.Program)
		for _, i := range order[:n] {
			row = d.drawItem(&d.items[i], columns, frustum, f, row)
		}
		if row > start {
			first.emitter.Counters[first.layer].Batches++
			d.batches = append(d.batches, Batch{
				Material: first.material(), View: &frustum.View, Frame: first.frame(),
				Span: batch.Span{Buffer: &d.buffer, Start: int32(start), End: int32(row), Columns: columns},
			})
		}
		order = order[n:]
	}
	return d.batches
}
