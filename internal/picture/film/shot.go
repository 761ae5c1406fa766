package film

import (
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/geom"
)

// Shot is where the camera stands. A [Survey] makes one.
type Shot struct {
	Size image.Point
	// Origin is the pixel corner at which the instance appears.
	Origin image.Point
	// Zoom is the picture's pixels for each of a 2D effect's. A 3D effect has
	// 100 pixels a metre at zoom 1, at the instance's distance.
	Zoom float64

	distance float64 // from the instance's plane to a 3D camera; 0 in 2D
	// onScreen means that some particles ignore the camera, so the camera stays
	// still, and the instance is moved and scaled instead.
	onScreen bool
}

const pixelsPerMetre = 100

// viewpoint turns a 3D camera to look a little down and from the side, which
// shows the ground plane and three faces of a cube.
var viewpoint = mote.Camera{Position: mote.Vec3{X: 0.35, Y: 0.36, Z: 1}}.LookAt(mote.Vec3{}).Orientation

// scale returns the instance's own.
func (s Shot) scale() float64 {
	if s.onScreen {
		return s.Zoom
	}
	return 1
}

// camera returns the camera for an instance that has moved by travel.
func (s Shot) camera(travel mote.Vec3) mote.Camera {
	cam := mote.Camera{Width: float64(s.Size.X), Height: float64(s.Size.Y)}
	middle := geom.Vec{X: cam.Width/2 - float64(s.Origin.X), Y: cam.Height/2 - float64(s.Origin.Y)}
	switch {
	case s.distance > 0:
		perMetre := s.Zoom * pixelsPerMetre
		middle = geom.Quat(viewpoint).Turn(geom.Vec{X: middle.X / perMetre, Y: -middle.Y / perMetre, Z: s.distance})
		cam.Orientation, cam.Near = viewpoint, s.distance/100
		cam.FOV = 2 * math.Atan(cam.Height/2/perMetre/s.distance) * 180 / math.Pi
	case s.onScreen:
		middle = geom.Vec{X: cam.Width / 2, Y: cam.Height / 2}
	default:
		middle, cam.Zoom = middle.Scale(1/s.Zoom), s.Zoom
	}
	cam.Position = mote.Vec3(middle.Add(geom.Vec(travel)))
	return cam
}
