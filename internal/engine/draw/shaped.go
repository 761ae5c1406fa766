package draw

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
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
	ribbon := &e.Draw.Ribbon
	*width = max(*width, -*width) * ribbon.Width * factorAt(&e.Trail.WidthOverLength, valueOf(&ribbon.Widths.Mix, key), along)
	mix, tinted := valueOf(&ribbon.Colors.Mix, key), uint32(0)
	alpha := factorAt(&e.RibbonColors[3], mix, along)
	for channel := range 4 {
		factor := alpha // the colour is premultiplied
		if channel < 3 {
			factor *= factorAt(&e.RibbonColors[channel], mix, along)
		}
		tinted |= uint32(float32(float32(*color>>(8*channel)&255)*factor)+0.5) << (8 * channel)
	}
	*color = tinted
}

// factorAt returns the value of a curve that multiplies something, which is 1 if it has no keys.
func factorAt(c *effect.Curve, mix, t float32) float32 {
	if len(c.Keys) == 0 {
		return 1
	}
	return max(float32(schedule.CurveAt(c, float64(mix), float64(t))), 0)
}

// mixRows sets a row to the mix of two others, a share t of the way from a to b. It is joined to the row before it.
func (d *Drawer) mixRows(to, a, b int, t float32) {
	for c := range batch.NumColumns {
		if !d.emitter.Ribbons.Has(c) {
			continue
		}
		switch column := d.floats(c); c {
		case batch.Joined:
			column[to] = program.Float(1)
		case batch.Color:
			var mixed uint32
			for shift := 0; shift < 32; shift += 8 {
				from, until := float32(program.Word(column[a])>>shift&255), float32(program.Word(column[b])>>shift&255)
				mixed |= uint32(from+float32((until-from)*t)+0.5) << shift
			}
			column[to] = program.Float(mixed)
		default:
			if t == 0 { // a column that is still to be written may hold anything
				column[to] = column[a]
			} else {
				column[to] = column[a] + float32((column[b]-column[a])*t)
			}
		}
	}
}

// vector reads a vector from a row of three columns in turn, of which a flat view lacks the last.
func (d *Drawer) vector(x batch.Column, row int) geom.Vec {
	v := geom.Vec{X: float64(d.floats(x)[row]), Y: float64(d.floats(x + 1)[row])}
	if d.call.Is3D {
		v.Z = float64(d.floats(x + 2)[row])
	}
	return v
}

func (d *Drawer) setVector(x batch.Column, row int, v geom.Vec) {
	d.floats(x)[row], d.floats(x + 1)[row] = float32(v.X), float32(v.Y)
	if d.call.Is3D {
		d.floats(x + 2)[row] = float32(v.Z)
	}
}

// setAxis gives a row the ribbon's axis, as the instance was turned at the birth of the particle
// at the start of b. For a local particle or a beam it is as the instance is turned now.
func (d *Drawer) setAxis(row int, b lane.Columns) {
	e := d.emitter
	if !e.HasSides() {
		return
	}
	o := &e.Owners[store.OwnerOf(b)]
	turn, axis := o.Turn, e.RibbonAxis
	if !e.Local && !e.IsBeam() {
		turn = lane.Quat{W: 1}
		if d.call.Posed {
			turn.Z, turn.W = b[e.Turn.Z], b[e.Turn.W]
			if e.Is3D {
				turn.X, turn.Y = b[e.Turn.X], b[e.Turn.Y]
			}
		}
		if (e.ScaleAtBirth(b) < 0) != (o.Scale < 0) {
			axis.X = -axis.X
		}
	}
	d.setVector(batch.TurnX, row, e.TurnVector(o, turn, axis))
}

// finishSides turns the axes of some rows into unit side vectors, and moves each point off the path by the sprite's anchor.
func (d *Drawer) finishSides(from, to int) {
	e, joined := d.emitter, d.floats(batch.Joined)
	var before geom.Vec
	for i := from; i < to; i++ {
		at, side := d.position(i), d.vector(batch.TurnX, i)
		if e.Trail.Facing == effect.TrailFacesPlane {
			after := at
			if i+1 < to && program.Word(joined[i+1]) != 0 {
				after = d.position(i + 1)
			}
			if program.Word(joined[i]) == 0 {
				before = at
			}
			if !e.Is3D {
				side = e.RibbonAxis
			}
			side = side.Cross(after.Sub(at).Unit().Add(at.Sub(before).Unit()))
		}
		side, before = side.Unit(), at
		d.setVector(batch.TurnX, i, side)
		d.setVector(batch.X, i, at.Add(side.Scale(float64(d.floats(batch.Width)[i])*(0.5-e.Trail.Sprite.Anchor[1]))))
	}
}
