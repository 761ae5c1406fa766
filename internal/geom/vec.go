// Package geom is vector arithmetic that gives the same bits on every
// architecture. Each product is converted before it is added, which forbids a
// fused multiply-add.
package geom

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// Add returns v + u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }

// Sub returns v - u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k), float64(v.Z * k)} }

// Dot returns the dot product.
func (v Vec) Dot(u Vec) float64 { return float64(v.X*u.X) + float64(v.Y*u.Y) + float64(v.Z*u.Z) }

// Cross returns the cross product.
func (v Vec) Cross(u Vec) Vec {
	return Vec{
		float64(v.Y*u.Z) - float64(v.Z*u.Y),
		float64(v.Z*u.X) - float64(v.X*u.Z),
		float64(v.X*u.Y) - float64(v.Y*u.X),
	}
}

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1, or the zero vector if it has no direction.
func (v Vec) Unit() Vec {
	m := max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z))
	if !(m > 0 && m <= math.MaxFloat64) {
		return Vec{}
	}
	v = Vec{v.X / m, v.Y / m, v.Z / m} // so that the squares neither overflow nor vanish
	n := v.Len()
	return Vec{v.X / n, v.Y / n, v.Z / n}
}

// Lerp returns the point a share t of the way from v to u.
func (v Vec) Lerp(u Vec, t float64) Vec {
	if t == 1 {
		return u
	}
	return v.Add(u.Sub(v).Scale(t))
}

// Within reports whether every coordinate is a number no larger than limit.
func (v Vec) Within(limit float64) bool {
	return math.Abs(v.X) <= limit && math.Abs(v.Y) <= limit && math.Abs(v.Z) <= limit
}

// Across returns two unit vectors at right angles to the unit vector v and to each other.
func (v Vec) Across() (a, b Vec) {
	q := FromUp(v)
	return q.Turn(Vec{X: 1}), q.Turn(Vec{Z: 1})
}
