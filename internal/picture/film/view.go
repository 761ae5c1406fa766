package film

import (
	"image"
	"math"
	"slices"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// View is where the camera stands. A [Measurement] makes one.
type View struct {
	Size image.Point
	// Origin is the pixel corner at which the instance appears.
	Origin image.Point
	// Zoom is the picture's pixels for each of a 2D effect's. A 3D effect has
	// 100 pixels a metre at zoom 1, at the instance's distance.
	Zoom float64

	distance float64 // from the instance's plane to a 3D camera; 0 in 2D
	depth    float64 // moves that plane, and the camera with it, backwards
	// onScreen means that some particles ignore the camera, so the camera stays
	// still, and the instance is moved and scaled instead.
	onScreen bool
}

const pixelsPerMetre = 100

// usualView returns a view of a usual size around the instance, for what depends on the view while a scene is measured.
func (s Scene) usualView() View {
	view := View{Size: image.Pt(1024, 768), Origin: image.Pt(512, 384), Zoom: NaturalZoom(s.Effect)}
	if s.Effect.Dimensions() == 3 {
		view.distance = 8
	} else if s.Input.pointer && s.anyEmitter(func(e effect.Emitter) bool { return e.Space == effect.SpaceScreen }) {
		view.Origin = image.Point{} // so that the pointer is at the instance in both spaces
	}
	return view
}

// viewpoint turns a 3D camera to look a little down and from the side, which
// shows the ground plane and three faces of a cube.
var viewpoint = mote.Camera{Position: mote.Vec3{X: 0.35, Y: 0.36, Z: 1}}.LookAt(mote.Vec3{}).Orientation

// scale returns the scale that the instance is played at.
func (v View) scale() float64 {
	if v.onScreen {
		return v.Zoom
	}
	return 1
}

// camera returns the camera for an instance that has moved by travel.
func (v View) camera(travel mote.Vec3) mote.Camera {
	cam := mote.Camera{Width: float64(v.Size.X), Height: float64(v.Size.Y)}
	middle := geom.Vec{X: cam.Width/2 - float64(v.Origin.X), Y: cam.Height/2 - float64(v.Origin.Y)}
	switch {
	case v.distance > 0:
		perMetre := v.Zoom * pixelsPerMetre
		middle = geom.Quat(viewpoint).Turn(geom.Vec{X: middle.X / perMetre, Y: -middle.Y / perMetre, Z: v.distance + v.depth})
		cam.Orientation, cam.Near = viewpoint, v.distance/100
		cam.FOV = 2 * math.Atan(cam.Height/2/perMetre/v.distance) * 180 / math.Pi
	case v.onScreen:
		middle = geom.Vec{X: cam.Width / 2, Y: cam.Height / 2}
	default:
		middle, cam.Zoom = middle.Scale(1/v.Zoom), v.Zoom
	}
	cam.Position = mote.Vec3(middle.Add(geom.Vec(travel)))
	return cam
}

// fitsView reports whether an emitter's births or motion depend on the size of the world's view.
func fitsView(e effect.Emitter) bool {
	onEdge := slices.ContainsFunc(e.Colliders, func(c effect.Collider) bool { return c.Edge != "" })
	return onEdge || e.Shape.Type == effect.ShapeView || e.Edges != nil || e.PerView != mote.Vec3{}
}

// Filling returns the scene with the view that a screen has at a zoom, if the effect fits itself to its view.
func (s Scene) Filling(screen image.Point, zoom float64) Scene {
	if s.Effect.Dimensions() == 2 && s.anyEmitter(fitsView) {
		s.View = image.Pt(int(math.Ceil(float64(screen.X)/zoom)), int(math.Ceil(float64(screen.Y)/zoom)))
	}
	return s
}

// viewSize returns the size of the world's view, or zero if the scene does not fix one. Particles that are
// born over the view and never die would drift out of any picture, so their shape's own size stands in for it.
func (s Scene) viewSize() image.Point {
	if s.View.X > 0 && s.View.Y > 0 {
		return s.View
	}
	for _, e := range s.Effect.Definition().Emitters {
		if size := e.Shape.Size; e.Shape.Type == effect.ShapeView && e.Forever && e.Edges != nil && min(size.X, size.Y) >= 1 {
			return image.Pt(int(size.X), int(size.Y))
		}
	}
	return image.Point{}
}
