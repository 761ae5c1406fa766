// Package scene holds what the game has put around its effects: layers and the
// cameras that see them, forces, colliders and tile grids.
package scene

import "github.com/motefx/mote/internal/geom"

// MaxNumber bounds the numbers that a game passes in, so that their products stay finite as float32.
const MaxNumber = 1e9

// Camera is a view of a world. The public type of this name has the same fields, and documents them.
type Camera struct {
	Position       geom.Vec
	Width, Height  float64
	Zoom, Rotation float64
	Orientation    geom.Quat
	FOV            float64
	Near, Far      float64
}

// Resolve puts defaults in place of zero or senseless values.
func (c *Camera) Resolve() {
	or := func(v, low, high, otherwise float64) float64 {
		if v > low && v < high {
			return v
		}
		return otherwise
	}
	if !c.Position.Within(MaxNumber) {
		c.Position = geom.Vec{}
	}
	c.Width, c.Height = or(c.Width, 0, MaxNumber, 0), or(c.Height, 0, MaxNumber, 0)
	c.Zoom = or(c.Zoom, 1/MaxNumber, MaxNumber, 1)
	c.Rotation = or(c.Rotation, -MaxNumber, MaxNumber, 0)
	c.Orientation = c.Orientation.Unit()
	c.FOV = or(c.FOV, 0.001, 180, 60)
	c.Near, c.Far = or(c.Near, 0, MaxNumber, 0.05), or(c.Far, 0, MaxNumber, 0)
}

// HasSize reports whether the camera's viewport bounds what it sees.
func (c *Camera) HasSize() bool { return c.Width > 0 && c.Height > 0 }

// project makes c the camera that a layer with some projection ratio is seen through.
func (c *Camera) project(ratio float64, flat bool) {
	if ratio == 1 {
		return
	}
	rest := geom.Vec{}
	if flat {
		rest = geom.Vec{X: c.Width / 2, Y: c.Height / 2}
	}
	c.Position = rest.Lerp(c.Position, ratio)
	c.Zoom, c.Rotation = 1+float64((c.Zoom-1)*ratio), c.Rotation*ratio
	q := c.Orientation.Nearest(geom.Identity)
	c.Orientation = geom.Quat{X: q.X * ratio, Y: q.Y * ratio, Z: q.Z * ratio, W: 1 + float64((q.W-1)*ratio)}.Unit()
}
