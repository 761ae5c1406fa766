package draw

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// drawJoined draws the ribbons that join particles, which come instance by instance, from a row on.
// It returns the row after them. It places the points first, as their widths and colours follow from their places.
func (d *Drawer) drawJoined(indices []int32, row int) int {
	d.sortJoined(indices)
	d.call.Has[batch.Along] = false
	d.placePoints(indices, row)
	d.measureRibbons(indices, row)
	d.call.Has[batch.Along] = true
	d.placePoints(indices, row)
	for i := 0; i < len(indices) && d.material != nil; i++ {
		d.shadeRows(d.emitter.Particles.At(int(indices[i])), row+i, 1)
	}
	return d.cullRibbons(row, row+len(indices))
}

// sortJoined orders each instance's particles ribbon by ribbon, from the oldest to the youngest.
func (d *Drawer) sortJoined(indices []int32) {
	e := d.emitter
	for own := indices; len(own) > 0; {
		n := int(*d.store.Live(store.OwnerOf(e.Particles.At(int(own[0]))), e))
		slices.SortFunc(own[:n], func(i, j int32) int { // births from several sources overlap in time
			a, b := e.Particles.At(int(i)), e.Particles.At(int(j))
			if e.IsChild && a[e.Strand] != b[e.Strand] { // several parents' ribbons grow at once
				return cmp.Compare(a[e.Strand], b[e.Strand])
			}
			return cmp.Or(cmp.Compare(b[lane.Age], a[lane.Age]), int(i-j))
		})
		own = own[n:]
	}
}

func (d *Drawer) placePoints(indices []int32, row int) {
	for first := 0; first < len(indices); first += lane.Lanes {
		d.drawRun(0, d.gathered, d.gather(indices[first:]), row+first)
	}
}

// measureRibbons says which points are joined, and how far along its ribbon's length each is.
func (d *Drawer) measureRibbons(indices []int32, row int) {
	e, along, joined := d.emitter, d.floats(batch.Along)[row:], d.floats(batch.Joined)[row:]
	for head := len(indices) - 1; head >= 0; {
		first, tail, length := e.Particles.At(int(indices[head])), head, 0.0
		along[head] = 0
		for ; tail > 0; tail-- {
			b := e.Particles.At(int(indices[tail-1]))
			if !e.SameRibbon(first, b) {
				break
			}
			if !d.isCutOff(b) {
				length += d.position(row + tail).Sub(d.position(row + tail - 1)).Len()
			}
			along[tail-1], joined[tail] = float32(length), program.Float(1)
		}
		joined[tail] = 0
		for i := tail; i < head && length > 0; i++ {
			along[i] /= float32(length)
		}
		head = tail - 1
	}
}

// isCutOff reports whether the particle at the start of b is too old for a ribbon that the settings have shortened.
func (d *Drawer) isCutOff(b lane.Columns) bool {
	e := d.emitter
	return b[lane.Age]-float32(d.call.Back*e.Owners[store.OwnerOf(b)].TimeScale) > float32(e.Draw.Ribbon.MaxT*min(b[lane.Life], 1e8))
}

// cullRibbons drops the ribbons in some rows that cannot be seen, and returns where the rest end.
func (d *Drawer) cullRibbons(from, to int) int {
	kept, joined := from, d.floats(batch.Joined)
	for from < to {
		end := from + 1
		for end < to && program.Word(joined[end]) != 0 {
			end++
		}
		if !d.ribbonIsHidden(from, end) {
			d.moveRows(kept, from, end-from)
			kept += end - from
		}
		from = end
	}
	return kept
}

// ribbonIsHidden reports whether a ribbon lies wholly beyond one plane of the view, or has been tinted away.
func (d *Drawer) ribbonIsHidden(from, to int) bool {
	width, colors := d.floats(batch.Width), d.rows(batch.Color, from, to-from)
	if (d.call.Tinted || d.call.Local || d.call.Dimmed) && slices.Max(colors) == 0 {
		return true
	}
	for _, plane := range d.call.Planes {
		row := from
		// A mitred corner reaches farther than half the width.
		for row < to && program.Wide(plane.Normal).Dot(d.position(row))+float64(plane.Offset) > float64(2*width[row]) {
			row++
		}
		if row == to {
			return true
		}
	}
	return false
}
