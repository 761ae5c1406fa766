package draw

import (
	"unsafe"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// drawTrails draws the trails of n particles from a row on, and returns how many rows they fill.
// The kernel gives each point of many particles, and a batch holds each particle's points together.
func (d *Drawer) drawTrails(own *scratch, b lane.Columns, n, row int) int {
	start, points := row, d.emitter.TrailRows
	for first := 0; first < n; first += lane.TrailLanes {
		some := min(n-first, lane.TrailLanes)
		d.store.Kernels.Draw(&d.emitter.Draw, &d.call, b[first:], own.points, some, &own.result)
		for i := range some {
			if !own.result.Marked.Has(i) {
				d.copyTrail(own.points[i:], points, row)
				row += points
			}
		}
	}
	return row - start
}

// copyTrail copies one particle's points to the rows from row on.
func (d *Drawer) copyTrail(from lane.Columns, points, row int) {
	x, y, width := d.rows(batch.X, row, points), d.rows(batch.Y, row, points), d.rows(batch.Width, row, points)
	color, along, joined := d.rows(batch.Color, row, points), d.rows(batch.Along, row, points), d.rows(batch.Joined, row, points)
	first := unsafe.Pointer(&from[0])
	for j := range x {
		point := (*[lane.PointAlong + 1]uint32)(unsafe.Add(first, 4*j*int(lane.PointSize)))
		x[j], y[j], width[j] = point[lane.PointX], point[lane.PointY], point[lane.PointWidth]
		color[j], along[j], joined[j] = point[lane.PointColor], point[lane.PointAlong], 1
	}
	joined[0] = 0
	for j := 0; j < points && d.call.Is3D; j++ {
		d.buffer.Mem[int(d.buffer.Offset[batch.Z])+row+j] = from[j*int(lane.PointSize)+int(lane.PointZ)]
	}
}

// rows returns some rows of a column of the buffer, as their bits.
func (d *Drawer) rows(c batch.Column, row, n int) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(&d.buffer.Mem[int(d.buffer.Offset[c])+row])), n)
}
