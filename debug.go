package mote

import (
	"image/color"

	"github.com/motefx/mote/internal/engine/outline"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// Line is a line for a debug view, in the coordinates of a [View].
type Line struct {
	From, To Vec3
	Color    color.NRGBA
	View     *View
}

var (
	shapeColor    = color.NRGBA{R: 0x30, G: 0xd0, B: 0x60, A: 0xff}
	colliderColor = color.NRGBA{R: 0xff, G: 0x50, B: 0x40, A: 0xff}
	boundsColor   = color.NRGBA{R: 0x40, G: 0x90, B: 0xff, A: 0xff}
)

// DebugLines appends to dst the outlines of emitters' shapes (green), colliders
// (red) and instances' bounds (blue), as a camera sees them. Like batches, their
// views are valid until the world is next drawn.
func (w *World) DebugLines(dst []Line, camera Camera) []Line {
	w.settle()
	w.lookAll(camera)
	pen := outline.Pen{Solid: w.setting.Deep}
	var line Line
	var place func(geom.Vec) geom.Vec
	asIs := func(p geom.Vec) geom.Vec { return p }
	draw := func(from, to geom.Vec) {
		line.From, line.To = Vec3(place(from)), Vec3(place(to))
		dst = append(dst, line)
	}
	line.Color, line.View, place = colliderColor, &w.layers[w.findLayer(DefaultLayer)].drawn[0].view, asIs
	for i := range w.things {
		if t := &w.things[i]; t.kind == solidThing {
			pen.Collider(t.solid, draw)
		} else if t.kind == tilesThing {
			pen.Tiles(&t.tiles, draw)
		}
	}
	var slot int32
	var e *emitter
	inFrame := func(p geom.Vec) geom.Vec { return toWorld(&e.Owners[slot], p) }
	for slot = range int32(len(w.slots)) {
		if !w.handle(slot).Alive() {
			continue
		}
		in := &w.slots[slot]
		for _, e = range in.fx.emitters {
			own := outline.Pen{Solid: e.Solid}
			line.Color, line.View, place = shapeColor, &w.layers[in.layerOf(e)].drawn[e.side()].view, inFrame
			if !e.IsChild && e.density > 0 {
				own.Shape(e.Emitter, draw)
			}
			line.Color = colliderColor
			for _, c := range e.Colliders {
				own.Collider(plan.Collider(c, e.Solid), draw)
			}
		}
		low, high := w.handle(slot).Bounds()
		line.Color, place = boundsColor, asIs
		pen.Box(geom.Vec(low), geom.Vec(high), draw)
	}
	return dst
}

// Randomness is how random values are drawn.
type Randomness int8

// The ways to draw them. Directions around a circle or a sphere stay random.
const (
	RandomMin Randomness = -1 // every range gives its minimum
	Random    Randomness = 0
	RandomMax Randomness = 1 // every range gives its maximum
)

// SetRandomness forces random values to their extremes, to see an effect's
// limits. It is a debugging aid, and allocates.
func (w *World) SetRandomness(r Randomness) {
	if r < RandomMin || r > RandomMax || int(r) == w.setting.Pin {
		return
	}
	w.setting.Pin = int(r)
	for _, e := range w.emitters {
		owners, varied := e.Owners, e.Varied
		e.Emitter = plan.New(e.fx.source, e.index, w.setting)
		e.Owners, e.Varied = owners, varied
	}
	w.tuneAll()
	w.rebind()
}
