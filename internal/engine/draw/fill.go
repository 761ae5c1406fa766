package draw

import (
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/store"
)

// minShared is the fewest particles of one item that are worth waking workers for, unless their trails have minSharedRows.
const minShared, minSharedRows = 16 * lane.Lanes, 128 * lane.Lanes

// drawItem draws an item from a row on, and returns the row after it.
func (d *Drawer) drawItem(it *item, columns batch.Set, frustum *scene.Frustum, f *Frame, row int) int {
	e, start, began := it.emitter, row, d.store.Now()
	d.prepare(it, columns, frustum, f.Back)
	d.material, d.steps = it.shadedBy(), f.Steps
	total := e.Counters[it.layer].Active
	switch {
	case it.part == links:
		row = d.drawLinks(it, frustum, row)
	case it.part == trails && e.Shaped:
		row = d.drawShaped(it, row)
	case it.slot != store.None || e.Effect.Separate > 0 || e.JoinsParticles():
		var indices []int32
		if it.slot != store.None {
			indices = d.index.Of(d.store, e, it.slot)
		} else {
			indices = d.index.Shared(d.store, e, e.JoinsParticles())
		}
		total, row = len(indices), d.drawIndices(indices, row)
	case f.Workers != nil && (e.Particles.Len >= minShared || e.Particles.Len*d.rowsEach() >= minSharedRows):
		row = d.shareBlocks(f, row)
	default:
		for run := e.Particles.RunAt(0); run.N > 0; run = e.Particles.Next(run) {
			row += d.drawRun(0, run.Columns(), run.N, row)
		}
	}
	if it.part == sprites && e.Draw.Mesh.On {
		d.orientMeshes(start, row, &frustum.Camera.Position)
	}
	counters := &e.Counters[it.layer]
	if it.part == sprites || it.part == trails && e.Sprites == 0 && !e.Shaped {
		counters.Culled += total - (row-start)/d.rowsEach()
	}
	counters.Fill += d.store.Now() - began
	return row
}

// prepare sets up the kernel's call for an item.
func (d *Drawer) prepare(it *item, columns batch.Set, frustum *scene.Frustum, back float32) {
	e, c := it.emitter, &d.call
	d.emitter, d.columns, d.gathered = e, columns, d.store.Arena.Spare().Mem
	e.Describe(&c.Pool)
	c.View, c.Culls, c.Back = frustum.Bounds, len(frustum.Bounds.Planes) > 0, back
	c.Orphans, c.Faded, c.Opacity, c.Prefetch = e.HasOrphans(), e.Opacity != 1, e.Opacity, e.Particles.Len >= store.LargePool
	c.Dimmed = e.Effect.Dimmed > 0
	c.Trails, c.Points = it.part == trails && len(e.History) > 0, e.TrailPoints
	c.Tabled = e.Draw.Color.Table != nil && !c.Tinted && !c.Faded && !c.Dimmed && e.Particles.Len > lane.Lanes/2
	c.Packed = d.packed[:0]
	for column := range batch.NumColumns {
		c.Has[column], c.Out[column] = columns.Has(column) && !c.Trails, lane.Col(d.buffer.Offset[column])
		if c.Has[column] && it.part == sprites && !program.ShadingColumns.Has(column) {
			c.Packed = append(c.Packed, lane.Column{Col: c.Out[column]})
		}
	}
}

// rowsEach returns the rows that each particle of the item takes.
func (d *Drawer) rowsEach() int {
	if d.call.Trails {
		return d.emitter.TrailRows
	}
	return 1
}

// drawRun draws n particles from a row on, and returns how many rows they fill.
func (d *Drawer) drawRun(worker int, b lane.Columns, n, row int) int {
	own := &d.scratch[worker]
	if d.call.Trails {
		return d.drawTrails(own, b, n, row)
	}
	d.store.Kernels.Draw(&d.emitter.Draw, &d.call, b, d.buffer.Mem[row:], n, &own.result)
	if d.material != nil && !d.emitter.JoinsParticles() {
		d.shadeRun(b, n, &own.result.Marked, row, 1)
	}
	if own.result.Marked.Empty() {
		return n
	}
	return n - own.result.Marked.Len()
}

// shareBlocks draws the item's blocks on all workers, each to rows of its own, and then closes the gaps.
func (d *Drawer) shareBlocks(f *Frame, row int) int {
	// The first block may not be full, and a kernel writes a little past its last row, so that block goes before the others.
	pool := &d.emitter.Particles
	first := pool.BlockRun(0)
	row += d.drawRun(0, first.Columns(), first.N, row)
	d.firstRow = row
	f.Workers.Run(d.job, len(pool.Blocks)-1, false)
	for part, n := range d.written[:len(pool.Blocks)-1] {
		d.moveRows(row, d.rowOfPart(part), n)
		row += n
	}
	return row
}

func (d *Drawer) rowOfPart(part int) int { return d.firstRow + part*lane.Lanes*d.rowsEach() }

func (d *Drawer) drawSharedBlock(worker, part int) {
	run := d.emitter.Particles.BlockRun(part + 1)
	d.written[part] = d.drawRun(worker, run.Columns(), run.N, d.rowOfPart(part))
}

// drawIndices draws some of the item's particles from a row on, and returns the row after them.
func (d *Drawer) drawIndices(indices []int32, row int) int {
	e := d.emitter
	d.call.Prefetch = false
	if e.JoinsParticles() {
		return d.drawJoined(indices, row)
	}
	for ; len(indices) > 0; indices = indices[min(len(indices), lane.Lanes):] {
		row += d.drawRun(0, d.gathered, d.gather(indices), row)
	}
	return row
}

// gather copies the first of some particles, as many as fit in a block, and returns how many.
func (d *Drawer) gather(indices []int32) int {
	n := min(len(indices), lane.Lanes)
	d.emitter.Particles.Gather(d.gathered, indices[:n])
	return n
}
