package mote

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// DefaultLayer is the layer of emitters that name none.
const DefaultLayer = "default"

// Layer is a named part of a world, drawn after the layers before it.
type Layer struct {
	Name string
	// Capacity is the most particles on it. 0 leaves only the world's limit.
	Capacity int
	// Projection is how much of the camera's position, zoom and turn it follows,
	// from 1 down to an overlay's 0. As 0 here means 1, an overlay sets Overlay.
	Projection float64
	// Overlay makes its projection 0. In 2D its positions are then screen pixels,
	// and in 3D they are relative to the eye.
	Overlay bool
}

type layer struct {
	Layer
	tally
	hidden  bool
	retired counters // of effects that are gone
	// Of each pair, the first is for the world and the second for screen-space emitters.
	drawn, watched [2]sight
}

// sight is how a camera sees a layer.
type sight struct {
	view   View
	planes [6]lane.Plane
	bounds int // how many of planes there are
}

func (s *sight) lane() lane.View { return lane.View{Planes: s.planes[:s.bounds]} }

func (w *World) makeLayers() {
	list := w.config.Layers
	if !slices.ContainsFunc(list, func(l Layer) bool { return l.Name == DefaultLayer }) {
		list = append([]Layer{{Name: DefaultLayer}}, list...)
	}
	for _, l := range list {
		if l.Projection = cmp.Or(l.Projection, 1); l.Overlay {
			l.Projection = 0
		}
		w.layers = append(w.layers, layer{Layer: l})
	}
}

// findLayer returns the index of a layer, or none.
func (w *World) findLayer(name string) int {
	if len(w.config.Layers) == 0 {
		return 0
	}
	name = cmp.Or(name, DefaultLayer)
	for i := range w.layers {
		if w.layers[i].Name == name {
			return i
		}
	}
	return none
}

// SetLayerVisible shows or hides a layer. A hidden one is still simulated.
func (w *World) SetLayerVisible(name string, visible bool) {
	if i := w.findLayer(name); i != none {
		w.layers[i].hidden = !visible
	}
}

// ClearLayer removes a layer's particles, and kills the instances that play on it alone.
func (w *World) ClearLayer(name string) {
	layer := w.findLayer(name)
	if layer == none {
		return
	}
	for slot, in := range w.each {
		if !slices.ContainsFunc(in.fx.emitters, func(e *emitter) bool { return in.layerOf(e) != layer }) {
			w.kill(slot)
		}
	}
	w.settle()
	for _, e := range w.emitters {
		if e.on[layer].active > 0 {
			for run := range e.pool.Runs(0) {
				w.setting.Kernels.Older(&lane.Older{OnLayer: e.onLayer(layer)}, run.Mem, run.N, &run.Marks)
			}
			w.discard(e, 0, false)
		}
	}
}

// Clear kills every instance.
func (w *World) Clear() {
	for slot := range w.each {
		w.kill(slot)
	}
	w.settle()
}

// project returns the camera that a layer with some projection ratio is seen through.
func (c Camera) project(ratio float64, flat bool) Camera {
	if ratio == 1 {
		return c
	}
	rest := geom.Vec{}
	if flat {
		rest = geom.Vec{X: c.Width / 2, Y: c.Height / 2}
	}
	c.Position = Vec3(rest.Lerp(geom.Vec(c.Position), ratio))
	c.Zoom, c.Rotation = 1+float64((c.Zoom-1)*ratio), c.Rotation*ratio
	q := c.Orientation
	if q.W < 0 {
		q = Quat{-q.X, -q.Y, -q.Z, -q.W}
	}
	c.Orientation = Quat(geom.Quat{X: q.X * ratio, Y: q.Y * ratio, Z: q.Z * ratio, W: 1 + float64((q.W-1)*ratio)}.Unit())
	return c
}
