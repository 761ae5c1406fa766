package scene

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// View is how a layer meets the screen. The public type of this name has the same fields, and documents them.
type View struct {
	Layer  string
	Camera Camera
	Flat   bool
	Matrix [6]float32
	Detail int
}

// Frustum is what a camera sees of a layer.
type Frustum struct {
	View
	// Bounds has no planes if the camera has no size.
	Bounds lane.View
	planes [6]lane.Plane
}

// Frustums is a layer's frustum for particles in the world, and that for particles on the screen.
type Frustums [2]Frustum

// For returns the frustum of an emitter's particles.
func (f *Frustums) For(p *program.Program) *Frustum {
	if p.Screen {
		return &f[1]
	}
	return &f[0]
}

// Set works out what a resolved camera sees of a layer.
func (f *Frustums) Set(l *Layer, camera *Camera, is3D bool, detail int) {
	for i, ratio := range [2]float64{l.Projection, 0} {
		v := &f[i]
		v.Layer, v.Camera, v.Flat, v.Matrix, v.Detail = l.Name, *camera, !is3D || i == 1, [6]float32{}, detail
		v.Camera.project(ratio, v.Flat)
		v.Bounds.Planes = v.planes[:0]
		if v.Flat {
			v.setFlat()
		} else {
			v.setPerspective()
		}
	}
}

// bound adds a plane at some distance from the eye, along its outward normal.
func (f *Frustum) bound(normal geom.Vec, distance float64) {
	if f.Camera.HasSize() {
		f.Bounds.Planes = append(f.Bounds.Planes, lane.Plane{Normal: program.Vec(normal), Offset: float32(-normal.Dot(f.Camera.Position) - distance)})
	}
}

func (f *Frustum) setFlat() {
	c := &f.Camera
	sin, cos := geom.SinCos(c.Rotation)
	right, down, half := geom.Vec{X: cos, Y: sin}, geom.Vec{X: 0 - sin, Y: cos}, geom.Vec{X: c.Width / 2 / c.Zoom, Y: c.Height / 2 / c.Zoom}
	x, y := right.Scale(c.Zoom), down.Scale(c.Zoom)
	f.Matrix = [6]float32{
		float32(x.X), float32(y.X), float32(x.Y), float32(y.Y),
		float32(float64(c.Width/2) - x.Dot(c.Position)), float32(float64(c.Height/2) - y.Dot(c.Position)),
	}
	f.Bounds.Center, f.Bounds.Right, f.Bounds.Half = program.Vec(c.Position), program.Vec(right), program.Vec(half)
	for _, side := range [2]float64{1, -1} {
		f.bound(right.Scale(side), half.X)
		f.bound(down.Scale(side), half.Y)
	}
}

func (f *Frustum) setPerspective() {
	c := &f.Camera
	sin, cos := geom.SinCos(c.FOV / 2)
	for _, side := range [2]float64{1, -1} {
		f.bound(c.Orientation.Turn(geom.Vec{X: side * cos * c.Height, Z: sin * c.Width}.Unit()), 0)
		f.bound(c.Orientation.Turn(geom.Vec{Y: side * cos, Z: sin}), 0)
	}
	f.bound(c.Orientation.Turn(geom.Vec{Z: 1}), -c.Near)
	if c.Far > 0 {
		f.bound(c.Orientation.Turn(geom.Vec{Z: -1}), c.Far)
	}
}

// Outside returns how far outside the frustum a point is, by the plane that it is farthest beyond.
func (f *Frustum) Outside(p geom.Vec) float64 {
	d := math.Inf(-1)
	for _, plane := range f.Bounds.Planes {
		d = max(d, program.Wide(plane.Normal).Dot(p)+float64(plane.Offset))
	}
	return d
}
