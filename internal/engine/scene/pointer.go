package scene

import (
	"math"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// Pointer is the mouse or a finger, in the pixels of the scene's camera.
type Pointer struct {
	X, Y          float64
	Present, Down bool
}

// PointerIn returns where the pointer is among the particles that a flat frustum of the scene's camera sees.
func (s *Scene) PointerIn(f *Frustum) geom.Vec {
	if !s.Camera.HasSize() {
		return geom.Vec{X: s.Pointer.X, Y: s.Pointer.Y}
	}
	c, right := &f.Camera, program.Wide(f.Bounds.Right)
	x, y := (s.Pointer.X-float64(c.Width/2))/c.Zoom, (s.Pointer.Y-float64(c.Height/2))/c.Zoom
	return geom.Vec{X: c.Position.X, Y: c.Position.Y}.Add(right.Scale(x)).Add(geom.Vec{X: -right.Y, Y: right.X}.Scale(y))
}

// Box returns the upright box round what a flat frustum sees.
func (f *Frustum) Box() program.Box {
	c := &f.Camera
	cos, sin := math.Abs(float64(f.Bounds.Right.X)), math.Abs(float64(f.Bounds.Right.Y))
	half := geom.Vec{X: float64(cos*c.Width) + float64(sin*c.Height), Y: float64(sin*c.Width) + float64(cos*c.Height)}
	return program.Box{Center: geom.Vec{X: c.Position.X, Y: c.Position.Y}, Half: half.Scale(0.5 / c.Zoom)}
}
