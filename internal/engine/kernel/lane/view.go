package lane

// Plane bounds a view. Normal points out of it, at length 1.
type Plane struct {
	Normal Vec
	Offset float32
}

// View is what a camera sees. In 3D that is the space within Planes, and in 2D a rectangle.
type View struct {
	Planes              []Plane
	Center, Right, Half Vec // Right is the rectangle's x axis
}

// outside returns how far outside the view a box is, by the side that it is farthest beyond.
func (v View) outside(c *Pool, center, half Vec) float32 {
	d := float32(-Never)
	if c.Is3D {
		for _, p := range v.Planes {
			d = maxOf(p.Normal.dot(center)-Vec{abs(p.Normal.X), abs(p.Normal.Y), abs(p.Normal.Z)}.dot(half)+p.Offset, d)
		}
	} else {
		x, y, cos, sin := center.X-v.Center.X, center.Y-v.Center.Y, v.Right.X, v.Right.Y
		d = maxOf(abs(x*cos+y*sin)-(abs(cos)*half.X+abs(sin)*half.Y)-v.Half.X, abs(y*cos-x*sin)-(abs(sin)*half.X+abs(cos)*half.Y)-v.Half.Y)
	}
	return d
}
