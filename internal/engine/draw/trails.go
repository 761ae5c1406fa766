package draw

import (
	"unsafe"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// drawTrails draws the trails of n particles from a row on, and returns how many rows they fill.
// The kernel gives each point of many particles, and a batch holds each particle's points together.
func (d *Drawer) drawTrails(own *scratch, b lane.Columns, n, row int) int {
	start, points := row, d.emitter.TrailRows
	for first := 0; first < n; first += lane.TrailLanes {
		some := min(n-first, lane.TrailLanes)
		d.store.Kernels.Draw(&d.emitter.Draw, &d.call, b[first:], own.points, some, &own.result)
		var seen [lane.TrailLanes]uint8
		kept := unmarked(seen[:0], &own.result.Marked, some)
		copyColumn := func(to batch.Column, from lane.Col) {
			transpose(d.rows(to, row, len(kept)*points), own.points[from:], kept, points)
		}
		copyColumn(batch.X, lane.PointX)
		copyColumn(batch.Y, lane.PointY)
		if d.call.Is3D {
			copyColumn(batch.Z, lane.PointZ)
		}
		copyColumn(batch.Width, lane.PointWidth)
		copyColumn(batch.Color, lane.PointColor)
		copyColumn(batch.Along, lane.PointAlong)
		d.shadeRun(b[first:], some, &own.result.Marked, row, points)
		row += len(kept) * points
	}
	joined := d.rows(batch.Joined, start, row-start)
	for i := range min(points, len(joined)) {
		joined[i] = uint32(min(i, 1))
	}
	for done := points; done < len(joined); done *= 2 {
		copy(joined[done:], joined[:done])
	}
	return row - start
}

// unmarked appends the first n lanes that a mask lacks.
func unmarked(lanes []uint8, marked *kernel.Mask, n int) []uint8 {
	for i := range n {
		if !marked.Has(i) {
			lanes = append(lanes, uint8(i))
		}
	}
	return lanes
}

// transpose copies one column of each point, particle after particle, four points at a time.
func transpose(to []uint32, from lane.Columns, particles []uint8, points int) {
	const size = int(lane.PointSize)
	if len(particles) == 0 {
		return
	}
	_ = from[(points-1)*size+lane.TrailLanes-1]
	source, target := unsafe.Pointer(&from[0]), unsafe.Pointer(&to[:len(particles)*points][0])
	j := 0
	for ; j+4 <= points; j += 4 {
		in, out := unsafe.Add(source, 4*j*size), 4*j
		for _, i := range particles {
			a, b := (*[3*size + 1]uint32)(unsafe.Add(in, 4*int(i))), (*[4]uint32)(unsafe.Add(target, out))
			b[0], b[1], b[2], b[3] = a[0], a[size], a[2*size], a[3*size]
			out += 4 * points
		}
	}
	for ; j < points; j++ {
		in, out := unsafe.Add(source, 4*j*size), 4*j
		for _, i := range particles {
			*(*uint32)(unsafe.Add(target, out)) = *(*uint32)(unsafe.Add(in, 4*int(i)))
			out += 4 * points
		}
	}
}
