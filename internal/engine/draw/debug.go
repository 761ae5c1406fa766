package draw

import (
	"image/color"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Line is a line for a debug view. The public type of this name has the same fields.
type Line struct {
	From, To geom.Vec
	Color    color.NRGBA
	View     *scene.View
}

var (
	shapeColor    = color.NRGBA{R: 0x30, G: 0xd0, B: 0x60, A: 0xff}
	colliderColor = color.NRGBA{R: 0xff, G: 0x50, B: 0x40, A: 0xff}
	boundsColor   = color.NRGBA{R: 0x40, G: 0x90, B: 0xff, A: 0xff}
)

// DebugLines appends to dst the outlines of emitters' shapes, colliders and instances' bounds.
func (d *Drawer) DebugLines(dst []Line, f *Frame, probe *store.Probe) []Line {
	frustums, world := d.Look(f), pen{Is3D: d.scene.Is3D}
	next := Line{Color: colliderColor, View: &frustums[d.scene.FindLayer(scene.DefaultLayer)][0].View}
	inWorld := func(from, to geom.Vec) {
		next.From, next.To = from, to
		dst = append(dst, next)
	}
	for i := range d.scene.Objects {
		if o := &d.scene.Objects[i]; o.Kind == scene.Collider {
			world.Collider(program.Collider(&o.Collider, world.Is3D), inWorld)
		} else if o.Kind == scene.Grid {
			world.Tiles(&o.Grid, inWorld)
		}
	}
	for slot := range int32(len(d.store.Slots)) {
		if !d.store.IsAlive(slot) {
			continue
		}
		in := &d.store.Slots[slot]
		for _, e := range in.Effect.Emitters {
			own := pen{Is3D: e.Effect3D}
			inFrame := func(from, to geom.Vec) { inWorld(e.PointToWorld(slot, from), e.PointToWorld(slot, to)) }
			next.Color, next.View = shapeColor, &frustums[in.LayerOf(e)].For(e.Program).View
			around := &e.Surroundings
			switch {
			case e.IsChild || e.Density == 0:
			case around.HasView && e.Birth.InView.On:
				box := e.BirthBox(&around.View)
				own.Box(box.Center.Sub(box.Half), box.Center.Add(box.Half), inWorld)
			default:
				own.Shape(e.Program, inFrame)
			}
			next.Color = colliderColor
			for i := range e.Colliders {
				if !around.HasView || e.Colliders[i].Edge == "" {
					own.Collider(program.Collider(&e.Colliders[i], e.Effect3D), inFrame)
				}
			}
			for i := 0; i < len(around.EdgePlanes) && around.HasView; i++ {
				own.Collider(around.EdgePlanes[i], inWorld)
			}
		}
		bounds := d.Bounds(slot, probe)
		next.Color = boundsColor
		world.Box(bounds.Low, bounds.High, inWorld)
	}
	return dst
}
