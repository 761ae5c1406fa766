package geom

import "math"

// Quat is a rotation, as a unit quaternion.
type Quat struct{ X, Y, Z, W float64 }

// Identity turns nothing.
var Identity = Quat{W: 1}

// About returns a right-handed turn by degrees about a unit axis.
func About(axis Vec, degrees float64) Quat {
	s, c := SinCos(degrees / 2)
	a := axis.Scale(s)
	return Quat{a.X, a.Y, a.Z, c}
}

// FromUp returns the shortest turn from +y to the unit vector v.
func FromUp(v Vec) Quat {
	if v.Y < -1+1e-12 {
		return Quat{X: 1}
	}
	return Quat{v.Z, 0, 0 - v.X, 1 + v.Y}.Unit()
}

// Unit returns q at length 1, or Identity if it has no length or is not finite.
func (q Quat) Unit() Quat {
	n := math.Sqrt(q.vec().Dot(q.vec()) + float64(q.W*q.W))
	if !(n > 0 && n <= math.MaxFloat64) {
		return Identity
	}
	return Quat{q.X / n, q.Y / n, q.Z / n, q.W / n}
}

func (q Quat) vec() Vec { return Vec{q.X, q.Y, q.Z} }

// Mul returns the turn r followed by q.
func (q Quat) Mul(r Quat) Quat {
	v := r.vec().Scale(q.W).Add(q.vec().Scale(r.W)).Add(q.vec().Cross(r.vec()))
	return Quat{v.X, v.Y, v.Z, float64(q.W*r.W) - q.vec().Dot(r.vec())}
}

// Turn returns v turned by q.
func (q Quat) Turn(v Vec) Vec {
	t := q.vec().Cross(v).Scale(2)
	return v.Add(t.Scale(q.W)).Add(q.vec().Cross(t))
}

// Dot returns the cosine of half of the angle between two orientations, or its negative.
func (q Quat) Dot(r Quat) float64 { return q.vec().Dot(r.vec()) + float64(q.W*r.W) }

// Nearest returns q or its negative, which is the same orientation, whichever is nearer to r.
func (q Quat) Nearest(r Quat) Quat {
	if q.Dot(r) < 0 {
		return Quat{0 - q.X, 0 - q.Y, 0 - q.Z, 0 - q.W}
	}
	return q
}

// Towards returns the orientation a share t of the shorter way to r. It bends t so that the angle grows almost evenly.
func (q Quat) Towards(r Quat, t float64) Quat {
	if t == 1 || q == r {
		return r
	}
	q = q.Nearest(r)
	t += float64(float64(t*(t-0.5)*(t-1)) * float64((1-q.Dot(r))*(2.0/3)))
	v := q.vec().Lerp(r.vec(), t)
	return Quat{v.X, v.Y, v.Z, q.W + float64((r.W-q.W)*t)}.Unit()
}
