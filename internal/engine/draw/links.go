package draw

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/store"
)

// linker joins the near particles of one instance at a time.
//
// It finds them with a grid whose cells are as wide as the longest line, so that a
// particle's partners are in its own cell and those around it. The cells are hashed,
// so that neither time nor memory depends on how far the particles have spread.
type linker struct {
	points []linkPoint
	cells  []int32 // for each hash, one more than the index of its last point
	drawn  []int32 // for each emitter, its lines so far in this call of Batches

	// These describe the lines that are being drawn.
	row, end int
	width    float32
}

type linkPoint struct {
	at    lane.Vec
	color uint32
	cell  uint32
	next  int32 // as in cells, for the point before it with the same hash
}

// A cell's number is its x, plus these times its y and its z.
const cellsPerY, cellsPerZ = 0x9e3779b1, 0x85ebca77

func (l *linker) reserve(n *store.Needs, room int) {
	pools := n.Pools
	if n.LinkRows == 0 {
		room, pools = 0, 0
	}
	l.points, l.cells, l.drawn = store.Sized(l.points, room), store.Sized(l.cells, 2*room), store.Sized(l.drawn, pools)
}

// drawLinks draws an item's lines from a row on, and returns the row after them.
func (d *Drawer) drawLinks(it *item, frustum *scene.Frustum, row int) int {
	e, l := it.emitter, &d.linker
	l.row, l.end = row, row+2*(e.Links.Max-int(l.drawn[e.Number]))
	d.call.Culls, d.call.Prefetch, d.call.Has[batch.Along] = false, false, false
	var indices []int32
	if it.slot != store.None {
		indices = d.index.Of(d.store, e, it.slot)
	} else {
		indices = d.index.Shared(d.store, e, true)
	}
	for len(indices) > 0 && l.row < l.end {
		slot := store.OwnerOf(e.Particles.At(int(indices[0])))
		n, owner := *d.store.Live(slot, e), &e.Owners[slot]
		unit := math.Abs(float64(owner.Scale))
		l.width = float32(e.LinkWidth() * unit)
		points := d.findPoints(indices[:n], owner, frustum, max(e.Links.Distance, e.Links.PointerDistance)*unit)
		if d.scene.Pointer.Present && !e.Is3D && !e.IsStill() {
			pointer := d.scene.PointerIn(d.scene.Layers[it.layer].Watched.For(e.Program))
			d.linkToPointer(points, program.Vec(pointer), float32(e.Links.PointerDistance*unit))
		}
		if distance := float32(e.Links.Distance * unit); distance > 0 && len(points) > 1 {
			d.linkPairs(points, distance)
		}
		indices = indices[n:]
	}
	lines := (l.row - row) / 2
	l.drawn[e.Number] += int32(lines)
	e.Counters[it.layer].Links += lines
	return l.row
}

// findPoints returns where one instance's particles are drawn, and the colours of their lines.
// It leaves out those that are more than reach outside the view.
func (d *Drawer) findPoints(indices []int32, owner *lane.Instance, frustum *scene.Frustum, reach float64) []linkPoint {
	e, points := d.emitter, d.linker.points[:0]
	// The rows beyond the lines are free, as the particles' own rows are still to come.
	spare := d.linker.end
	for ; len(indices) > 0; indices = indices[min(len(indices), lane.Lanes):] {
		n := d.gather(indices)
		d.drawRun(0, d.gathered, n, spare)
		for i, color := range d.rows(batch.Color, spare, n) {
			unborn := d.gathered[int(lane.Age)+i] < float32(d.call.Back*owner.TimeScale)
			if at := d.position(spare + i); !unborn && frustum.Outside(at) <= reach {
				points = append(points, linkPoint{at: program.Vec(at), color: color})
			}
		}
	}
	if e.Links.Color != nil {
		opacity := owner.Opacity + float32(owner.Fade*float32(d.call.Back*owner.TimeScale))
		color := fade(tinted(*e.Links.Color, owner.Tint), e.Opacity*opacity)
		for i := range points {
			points[i].color = color
		}
	}
	return points
}

func (d *Drawer) linkToPointer(points []linkPoint, pointer lane.Vec, distance float32) {
	opacity := float32(d.emitter.Links.PointerOpacity)
	for i := 0; i < len(points) && d.linker.row < d.linker.end; i++ {
		p := &points[i]
		if squared := squaredDistance(&p.at, &pointer); squared < distance*distance {
			d.addLine(p, &linkPoint{at: pointer, color: p.color}, opacity*strength(squared, distance))
		}
	}
}

// linkPairs joins each point to the earlier ones near it, and then adds it to the grid. If the
// lines run out, those drawn are among the oldest particles, and not in one part of the view.
func (d *Drawer) linkPairs(points []linkPoint, distance float32) {
	l, opacity, perCell := &d.linker, float32(d.emitter.Links.Opacity), 1/float64(distance)
	cells, around := l.cells[:2*len(points)], neighbours[:9]
	if d.call.Is3D {
		around = neighbours[:]
	}
	clear(cells)
	for i := range points {
		p := &points[i]
		p.cell = cellOf(p.at.X, perCell) + cellOf(p.at.Y, perCell)*cellsPerY + cellOf(p.at.Z, perCell)*cellsPerZ
		for _, offset := range around {
			cell := p.cell + offset
			for j := cells[hashCell(cell, len(cells))]; j > 0; j = points[j-1].next {
				q := &points[j-1]
				if squared := squaredDistance(&p.at, &q.at); q.cell == cell && squared < distance*distance {
					if l.row == l.end {
						return
					}
					d.addLine(q, p, opacity*strength(squared, distance))
				}
			}
		}
		last := &cells[hashCell(p.cell, len(cells))]
		p.next, *last = *last, int32(i+1)
	}
}

// neighbours are what to add to a cell's number for itself and the cells around it. The first nine have its z.
var neighbours = func() (offsets [27]uint32) {
	steps := [3]uint32{0, 1, math.MaxUint32}
	for i := range offsets {
		offsets[i] = steps[i%3] + steps[i/3%3]*cellsPerY + steps[i/9]*cellsPerZ
	}
	return offsets
}()

func cellOf(x float32, perCell float64) uint32 {
	return uint32(int64(min(max(math.Floor(float64(x)*perCell), -1e18), 1e18)))
}

func hashCell(cell uint32, size int) uint64 { return uint64(cell*0x2c1b3c6d) * uint64(size) >> 32 }

func squaredDistance(a, b *lane.Vec) float32 {
	x, y, z := a.X-b.X, a.Y-b.Y, a.Z-b.Z
	return float32(x*x) + float32(y*y) + float32(z*z)
}

// strength falls from 1 for a line of no length to 0 for the longest.
func strength(squared, longest float32) float32 {
	return max(1-float32(math.Sqrt(float64(squared)))/longest, 0)
}

// addLine adds a ribbon of two points.
func (d *Drawer) addLine(from, to *linkPoint, opacity float32) {
	l, offset := &d.linker, &d.buffer.Offset
	for joined, p := range [2]*linkPoint{from, to} {
		row := d.buffer.Mem[l.row+joined:]
		row[offset[batch.X]], row[offset[batch.Y]], row[offset[batch.Width]] = p.at.X, p.at.Y, l.width
		row[offset[batch.Along]], row[offset[batch.Joined]] = 0.5, program.Float(uint32(joined))
		d.rows(batch.Color, l.row+joined, 1)[0] = fade(p.color, opacity)
		if d.call.Is3D {
			row[offset[batch.Z]] = p.at.Z
		}
	}
	l.row += 2
}

// fade multiplies a premultiplied colour by an opacity from 0 to 1.
func fade(color uint32, opacity float32) uint32 {
	const even, half = 0x00ff00ff, 0x00800080
	k := uint32(float32(opacity*256) + 0.5)
	return (color&even*k+half)>>8&even | (color>>8&even*k+half)&^even
}

// tinted returns a colour times an instance's tint, premultiplied.
func tinted(c effect.Color, tint uint32) uint32 {
	opaque := program.MultiplyTints(program.Pack(c), tint) | 255<<24
	return fade(opaque, float32(uint32(c.A)*(tint>>24))/(255*255))
}
