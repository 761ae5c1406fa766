package lane

// Quat is a unit quaternion.
type Quat struct{ X, Y, Z, W float32 }

func (q Quat) dot(r Quat) float32 { return q.X*r.X + q.Y*r.Y + q.Z*r.Z + q.W*r.W }

// towards returns the orientation a share t of the way to r, which must be less
// than half a turn away. It bends t so that the angle grows almost evenly.
func (q Quat) towards(r Quat, t float32) Quat {
	t += t * (t - 0.5) * (t - 1) * (1 - q.dot(r)) * (2.0 / 3)
	between := Quat{lerp(q.X, r.X, t), lerp(q.Y, r.Y, t), lerp(q.Z, r.Z, t), lerp(q.W, r.W, t)}
	k := 1 / sqrt(between.dot(between))
	return Quat{between.X * k, between.Y * k, between.Z * k, between.W * k}
}

func (c *Pool) flattenTurn(q Quat) Quat {
	flat := Quat{0, 0, q.Z, q.W}
	if c.Is3D {
		flat.X, flat.Y = q.X, q.Y
	}
	return flat
}

// Frame is an origin, three unit axes and a scale.
type Frame struct {
	Origin, X, Y, Z Vec
	Scale           float32
}

// frame returns an instance's frame. A negative scale mirrors it.
func (c *Pool) frame(origin Vec, turn Quat, scale float32) Frame {
	q, mirror := c.flattenTurn(turn), pick(scale < 0, -1, 1)
	x, y, z := q.X+q.X, q.Y+q.Y, q.Z+q.Z
	f := Frame{
		c.flatten(origin),
		Vec{1 - (q.Y*y + q.Z*z), q.X*y + q.W*z, q.X*z - q.W*y}.times(mirror),
		Vec{q.X*y - q.W*z, 1 - (q.X*x + q.Z*z), q.Y*z + q.W*x},
		Vec{q.X*z + q.W*y, q.Y*z - q.W*x, 1 - (q.X*x + q.Y*y)},
		abs(scale),
	}
	if c.Is3D {
		f.Y = f.Y.times(c.YSign)
	}
	return f
}

func (f Frame) rotate(v Vec) Vec   { return f.X.times(v.X).add(f.Y.times(v.Y)).add(f.Z.times(v.Z)) }
func (f Frame) unrotate(v Vec) Vec { return Vec{f.X.dot(v), f.Y.dot(v), f.Z.dot(v)} }

func (f Frame) inverse() Frame {
	k := 1 / f.Scale
	return Frame{f.unrotate(f.Origin).times(-k), Vec{f.X.X, f.Y.X, f.Z.X}, Vec{f.X.Y, f.Y.Y, f.Z.Y}, Vec{f.X.Z, f.Y.Z, f.Z.Z}, k}
}

func (f Frame) point(p Vec) Vec  { return f.rotate(p).times(f.Scale).add(f.Origin) }
func (f Frame) vector(v Vec) Vec { return f.rotate(v).times(f.Scale) }

// Space says which coordinates some parameters are in. A pool's coordinates are
// the world's or its instance's, and a step's frame converts from the other ones.
type Space struct {
	Other bool // they are not in the pool's coordinates
}

func (p Space) pointToPool(f Frame, v Vec) Vec {
	if p.Other {
		v = f.point(v)
	}
	return v
}

func (p Space) vectorToPool(f Frame, v Vec) Vec {
	if p.Other {
		v = f.vector(v)
	}
	return v
}

func (p Space) pointFromPool(f Frame, v Vec) Vec {
	if p.Other {
		v = f.unrotate(v.sub(f.Origin)).times(1 / f.Scale)
	}
	return v
}

func (p Space) vectorFromPool(f Frame, v Vec) Vec {
	if p.Other {
		v = f.unrotate(v).times(1 / f.Scale)
	}
	return v
}
