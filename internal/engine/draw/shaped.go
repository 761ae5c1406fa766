package draw

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// inputGap is how many rows are kept between a ribbon's finished points and the input that they are made from.
const inputGap = 2

// drawShaped draws an item's shaped ribbons from a row on, and returns the row after them.
//
// It makes one ribbon at a time, from head to tail. The kernel writes the input, which is the
// ribbon's own points, beyond the spare rows. The finished points cannot reach that far.
func (d *Drawer) drawShaped(it *item, row int) int {
	e := d.emitter
	var indices []int32
	if it.slot != store.None {
		indices = d.index.Of(d.store, e, it.slot)
	} else {
		indices = d.index.Shared(d.store, e, e.JoinsParticles())
	}
	if e.JoinsParticles() {
		d.sortJoined(indices)
	}
	d.call.Culls, d.call.Prefetch, d.call.Has[batch.Along] = false, false, false
	for len(indices) > 0 {
		b, n, input, spare := e.Particles.At(int(indices[0])), 1, row+d.spare+inputGap, d.spare
		var end int
		switch e.Trail.Follow {
		case effect.FollowBeam:
			end = d.drawBeam(b, input, row)
		case effect.FollowInstance:
			for n < len(indices) && e.SameRibbon(b, e.Particles.At(int(indices[n]))) {
				n++
			}
			end = d.drawShapedJoined(indices[:n], input, row)
		default:
			end = d.drawShapedTrail(b, input, row)
		}
		if e.HasSides() {
			d.finishSides(row, end)
		}
		end = d.cullRibbons(row, end)
		if end == row {
			d.spare = spare
			if e.Sprites == 0 {
				e.Counters[it.layer].Culled += n
			}
		}
		indices, row = indices[n:], end
	}
	return row
}

// drawShapedTrail draws the trail of the particle at the start of b, and returns the row after it.
func (d *Drawer) drawShapedTrail(b lane.Columns, input, row int) int {
	e, slot := d.emitter, store.OwnerOf(b)
	end := input + d.drawRun(0, b, 1, input)
	before, scale := program.Wide(e.Read(b, program.Position)), e.ScaleAtBirth(b)
	if e.Local {
		before, scale = e.PointToWorld(slot, before), e.Owners[slot].Scale
	}
	// The particle's own coordinate is that of its place in the last step, which is ahead of the place drawn.
	u, repeat := float64(b[e.Texture])*program.TexturePeriod, e.TextureLength()*math.Abs(float64(scale))
	for i := input; i < end; i++ {
		d.setAxis(i, b)
		if e.Texture != 0 {
			at := d.position(i)
			u, before = u-at.Sub(before).Len()/repeat, at
			d.floats(batch.TextureU)[i] = float32(u)
		}
	}
	return d.copyPoints(input, end, row, 1)
}

// joinedPoints is about the fewest points of a smooth ribbon that joins particles, so that its width and colour are smooth too.
const joinedPoints = 32

// drawShapedJoined draws the ribbon through some particles, which come from the oldest to the youngest. It returns the row after it.
func (d *Drawer) drawShapedJoined(indices []int32, input, row int) int {
	e, end := d.emitter, input
	for len(indices) > 1 && d.isCutOff(e.Particles.At(int(indices[0]))) {
		indices = indices[1:]
	}
	slices.Reverse(indices)
	d.placePoints(indices, input)
	var segment, u float32
	for i, index := range indices {
		b := e.Particles.At(int(index))
		// Of the points on one straight segment of the path, a smooth ribbon keeps only the last to be born.
		if e.Segment != 0 && i > 0 && i < len(indices)-1 && b[e.Segment] == segment && segment >= 0 {
			continue
		}
		segment = b[e.Segment]
		d.mixRows(end, input+i, input+i, 0)
		d.setAxis(end, b)
		d.shadeRows(b, end, 1)
		if e.Texture != 0 { // of the values that are a whole period apart, take the nearest to the point before
			u = b[e.Texture] + float32(math.Floor(float64(u-b[e.Texture])+0.5))
			d.floats(batch.TextureU)[end] = u * program.TexturePeriod
		}
		end++
	}
	end = d.copyPoints(input, end, row, 1+joinedPoints/(end-input))

	along, length := d.floats(batch.Along), 0.0
	for i := row; i < end; i++ {
		length += d.position(i).Sub(d.position(max(i-1, row))).Len()
		along[i] = float32(length)
	}
	head := e.Particles.At(int(indices[0]))
	key := uint32(program.Join(d.store.Slots[store.OwnerOf(head)].Seed, uint64(program.Word(head[e.Strand]))))
	for i := row; i < end; i++ {
		along[i] /= max(float32(length), 1e-20)
		d.applyCurves(i, key, along[i])
	}
	return end
}

// applyCurves multiplies a row's width and colour by the ribbon's, at a place along it.
func (d *Drawer) applyCurves(row int, key uint32, along float32) {
	e, width, color := d.emitter, &d.floats(batch.Width)[row], &d.rows(batch.Color, row, 1)[0]
	ribbon, t := &e.Draw.Ribbon, float64(along)
	*width = max(*width, -*width) * ribbon.Width * float32(program.FactorAt(&e.Trail.WidthOverLength, float64(valueOf(&ribbon.Widths.Mix, key)), t))
	mix, tinted := float64(valueOf(&ribbon.Colors.Mix, key)), uint32(0)
	alpha := float32(program.FactorAt(&e.RibbonColors[3], mix, t))
	for channel := range 4 {
		factor := alpha // the colour is premultiplied
		if channel < 3 {
			factor *= float32(program.FactorAt(&e.RibbonColors[channel], mix, t))
		}
		tinted |= uint32(float32(float32(*color>>(8*channel)&255)*factor)+0.5) << (8 * channel)
	}
	*color = tinted
}
