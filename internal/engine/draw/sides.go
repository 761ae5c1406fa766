package draw

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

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
