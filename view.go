package mote

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// SetView tells the simulation what the player sees, for the emitters that
// pause, die or wrap by the view. It is an input like any other call, and
// drawing does not read it. A camera with no Width or Height turns that off.
func (w *World) SetView(camera Camera) {
	w.camera = camera.resolved()
	w.watch()
}

func (w *World) watch() {
	w.viewed = w.camera.Width > 0 && w.camera.Height > 0
	for i := range w.layers {
		w.look(&w.layers[i].watched, &w.layers[i], w.camera)
	}
}

// look works out how a resolved camera sees a layer.
func (w *World) look(sights *[2]sight, l *layer, camera Camera) {
	for i, ratio := range [2]float64{l.Projection, 0} {
		s, flat := &sights[i], !w.setting.Deep || i == 1
		c := camera.project(ratio, flat)
		s.view, s.bounds = View{Layer: l.Name, Camera: c, Flat: flat, Detail: tiers[w.quality].detail}, 0
		eye := geom.Vec(c.Position)
		bound := func(normal geom.Vec, reach float64) {
			if c.Width > 0 && c.Height > 0 {
				s.planes[s.bounds] = lane.Plane{Normal: plan.Vec(Vec3(normal)), Offset: float32(-normal.Dot(eye) - reach)}
				s.bounds++
			}
		}
		if flat {
			sin, cos := 0.0, 1.0
			if c.Rotation != 0 {
				sin, cos = geom.SinCos(c.Rotation)
			}
			right, down := geom.Vec{X: cos, Y: sin}, geom.Vec{X: 0 - sin, Y: cos}
			x, y := right.Scale(c.Zoom), down.Scale(c.Zoom)
			s.view.Matrix = [6]float32{
				float32(x.X), float32(y.X), float32(x.Y), float32(y.Y),
				float32(float64(c.Width/2) - x.Dot(eye)), float32(float64(c.Height/2) - y.Dot(eye)),
			}
			for _, side := range [2]float64{1, -1} {
				bound(right.Scale(side), c.Width/2/c.Zoom)
				bound(down.Scale(side), c.Height/2/c.Zoom)
			}
			continue
		}
		turn := geom.Quat(c.Orientation)
		sin, cos := geom.SinCos(c.FOV / 2)
		for _, side := range [2]float64{1, -1} {
			bound(turn.Turn(geom.Vec{X: side * cos * c.Height, Z: sin * c.Width}.Unit()), 0)
			bound(turn.Turn(geom.Vec{Y: side * cos, Z: sin}), 0)
		}
		if bound(turn.Turn(geom.Vec{Z: 1}), -c.Near); c.Far > 0 {
			bound(turn.Turn(geom.Vec{Z: -1}), c.Far)
		}
	}
}

// side returns which of a pair of sights is the emitter's.
func (e *emitter) side() int {
	if e.Screen {
		return 1
	}
	return 0
}

// unit returns the world's length of one of the emitter's units.
func (e *emitter) unit() float64 {
	if e.Upright {
		return 1.0 / plan.PixelsPerMetre
	}
	return 1
}

// isFar reports whether an instance is beyond its effect's pause distance from the view.
func (w *World) isFar(in *instance) bool {
	if !w.viewed {
		return false
	}
	for _, e := range in.fx.emitters {
		beyond := math.Inf(-1)
		for _, p := range w.layers[in.layerOf(e)].watched[e.side()].lane().Planes {
			beyond = max(beyond, vecOf(p.Normal).Dot(in.at)+float64(p.Offset))
		}
		if beyond <= in.fx.pauseAt*e.unit() {
			return false
		}
	}
	return true
}

// confine wraps an emitter's particles around the view, and marks those too far outside it.
func (w *World) confine(e *emitter, from int) {
	for layer := range e.on {
		if e.on[layer].active == 0 {
			continue
		}
		s := &w.layers[layer].watched[e.side()]
		for run := range e.pool.Runs(from) {
			b := run.Columns()
			e.Confine(b, run.N, e.onLayer(layer), s.view.Camera.Position, e.unit())
			if e.KillMargin != nil {
				strayed := lane.Strayed{
					Depth: e.Depth, Frame: e.Frames(b, w.scratch.Columns, run.N), View: s.lane(),
					OnLayer: e.onLayer(layer), Margin: float32(*e.KillMargin * e.unit()),
				}
				w.setting.Kernels.Strayed(&strayed, b, w.scratch.Columns, run.N, &w.scratch.Hits)
				run.Marks.Merge(&w.scratch.Hits, run.From)
			}
		}
	}
}

// ShiftOrigin moves everything in the world by an offset, as if it had always
// been there. Positions are float32, so a game whose action moves more than
// about 100,000 pixels from the origin shifts it back, and its camera too.
// Screen-space particles and overlays stay where they are.
func (w *World) ShiftOrigin(offset Vec3) {
	by, ok := w.point(offset)
	if !ok {
		return
	}
	w.settle()
	shiftOf := func(in *instance, e *emitter) geom.Vec {
		if e.Screen {
			return geom.Vec{}
		}
		return by.Scale(w.layers[in.layerOf(e)].Projection)
	}
	for _, e := range w.emitters {
		for run := range e.pool.Runs(0) {
			for i := range run.N {
				in := &w.slots[ownerOf(run.Block, i)]
				e.Shift(run.Mem[i:], plan.Vec(Vec3(shiftOf(in, e))), in.aimed)
			}
		}
	}
	for slot, in := range w.each {
		d := shiftOf(in, in.fx.emitters[0])
		in.from, in.goal, in.before, in.at = in.from.Add(d), in.goal.Add(d), in.before.Add(d), in.at.Add(d)
		targets := w.targets[in.targets:][:in.targetCount]
		for i := range targets {
			targets[i].Position = plan.Sum(targets[i].Position, plan.Vec(Vec3(d)))
		}
		w.moved(slot)
	}
	for i := range w.things {
		w.things[i].shift(plan.Vec(Vec3(by)))
	}
	w.stale, w.camera.Position = true, Vec3(geom.Vec(w.camera.Position).Add(by))
	w.watch()
}
