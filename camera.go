package mote

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/geom"
)

// Vec3 is a point or a direction. A 2D world ignores Z.
type Vec3 = effect.Vec3

// Quat is a rotation in 3D, as a quaternion. It need not have length 1, and
// the zero value turns nothing.
type Quat struct{ X, Y, Z, W float64 }

// AxisAngle returns a right-handed turn by degrees about axis.
func AxisAngle(axis Vec3, degrees float64) Quat {
	return Quat(geom.About(geom.Vec(axis).Unit(), degrees))
}

// ToNormal returns the shortest turn that points an effect's up, +y, along a
// surface's normal. A normal of length 0 turns nothing.
func ToNormal(normal Vec3) Quat { return Quat(geom.FromUp(geom.Vec(normal).Unit())) }

// Camera is a view of a world. The zero value culls nothing, and in 2D shows
// world pixels as screen pixels.
type Camera struct {
	// Position is, in 2D, the point in the middle of the viewport; in 3D, the eye.
	Position Vec3
	// Width and Height are the viewport's, in pixels. If either is 0 nothing is
	// culled; if both are, a 2D Position lands on the screen's top left corner.
	Width, Height float64

	// Zoom is, in 2D, the screen pixels for each world pixel. 0 means 1.
	Zoom float64
	// Rotation turns a 2D camera clockwise, in degrees.
	Rotation float64

	// Orientation turns a 3D camera, which otherwise looks along -z with +y up.
	Orientation Quat
	// FOV is a 3D camera's vertical field of view, in degrees. 0 means 60.
	FOV float64
	// Near and Far bound what a 3D camera sees, in metres. 0 means 0.05, and no bound.
	Near, Far float64
}

// LookAt returns the camera turned to face target, with +y up.
func (c Camera) LookAt(target Vec3) Camera {
	ahead := geom.Vec(target).Sub(geom.Vec(c.Position)).Unit()
	level := geom.Vec{X: ahead.X, Z: ahead.Z}
	yaw := geom.Quat{Y: -level.Unit().X, W: 1 - level.Unit().Z}.Unit()
	if level.X == 0 && level.Z > 0 {
		yaw = geom.Quat{Y: 1}
	}
	pitch := geom.Quat{X: ahead.Y, W: 1 + level.Len()}.Unit()
	c.Orientation = Quat(yaw.Mul(pitch))
	return c
}

// ToScreen returns the pixel at which a 2D camera shows a point of the world.
func (c Camera) ToScreen(p Vec3) Vec3 {
	as[scene.Camera](&c).Resolve()
	d := geom.About(geom.Vec{Z: 1}, -c.Rotation).Turn(geom.Vec(p).Sub(geom.Vec(c.Position))).Scale(c.Zoom)
	return Vec3{X: d.X + float64(c.Width/2), Y: d.Y + float64(c.Height/2)}
}

// ToWorld returns the point of the world that a 2D camera shows at a pixel.
func (c Camera) ToWorld(pixel Vec3) Vec3 {
	as[scene.Camera](&c).Resolve()
	d := geom.Vec{X: pixel.X - float64(c.Width/2), Y: pixel.Y - float64(c.Height/2)}
	p := geom.About(geom.Vec{Z: 1}, c.Rotation).Turn(d.Scale(1 / c.Zoom)).Add(geom.Vec(c.Position))
	return Vec3{X: p.X, Y: p.Y}
}
