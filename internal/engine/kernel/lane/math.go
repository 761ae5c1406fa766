package lane

import "math"

// tiny keeps a divisor above zero.
const tiny = 1e-30

// clamp also turns NaN into low.
func clamp(x, low, high float32) float32 { return minOf(maxOf(x, low), high) }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// toIndex returns x, which must be from 0 to 2^22, rounded to an integer.
func toIndex(x float32) uint32 { return bits(x+(1<<23)) & (1<<23 - 1) }

// sine returns the sine of an angle in turns, to within 1e-6.
func sine(turns float32) float32 {
	x := turns - 0.25
	x = 0.25 - abs(x-floor(x+0.5))
	xx := x * x
	return x * (6.2831852 + xx*(-41.341655+xx*(81.601004+xx*(-76.549782+xx*39.536706))))
}

func cosine(turns float32) float32 { return sine(turns + 0.25) }

// angleOf returns the angle of (x, y) in radians, to within 2e-5.
func angleOf(x, y float32) float32 {
	ax, ay := abs(x), abs(y)
	r := minOf(ax, ay) / maxOf(maxOf(ax, ay), tiny)
	rr := r * r
	a := r * (0.999866 + rr*(-0.3302995+rr*(0.180141+rr*(-0.085133+rr*0.0208351))))
	a = pick(ay > ax, math.Pi/2-a, a)
	a = pick(x < 0, math.Pi-a, a)
	return pick(y < 0, -a, a)
}

// decay returns e to the power of -x, for x of 0 or more.
func decay(x float32) float32 {
	x = clamp(x, 0, 80)
	halvings := floor(x*math.Log2E + 0.5)
	r := halvings*math.Ln2 - x
	e := 1 + r*(1+r*(1.0/2+r*(1.0/6+r*(1.0/24+r*(1.0/120+r*(1.0/720))))))
	return e * float((127-toIndex(halvings))<<23)
}

// cubeRoot returns the cube root of x, from 0 to 1, by Halley's method.
func cubeRoot(x float32) float32 {
	x = clamp(x, 1e-12, 1)
	r := sqrt(sqrt(x))
	r *= sqrt(sqrt(r))
	r *= (r*r*r + 2*x) / (2*r*r*r + x)
	r *= (r*r*r + 2*x) / (2*r*r*r + x)
	return minOf(r, 1)
}

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float32 }

func (v Vec) add(u Vec) Vec       { return Vec{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }
func (v Vec) sub(u Vec) Vec       { return Vec{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }
func (v Vec) times(k float32) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }
func (v Vec) dot(u Vec) float32   { return v.X*u.X + v.Y*u.Y + v.Z*u.Z }
func (v Vec) length() float32     { return sqrt(v.dot(v)) }

func (v Vec) cross(u Vec) Vec {
	return Vec{v.Y*u.Z - v.Z*u.Y, v.Z*u.X - v.X*u.Z, v.X*u.Y - v.Y*u.X}
}

// unit returns v at length 1, or zero if it has no length.
func (v Vec) unit() Vec {
	n := v.length()
	return v.times(pick(n > 1e-18, 1/n, 0))
}

// perpendicular returns v without its part along the unit vector n.
func (v Vec) perpendicular(n Vec) Vec { return v.sub(n.times(v.dot(n))) }

func pickVec(c bool, yes, no Vec) Vec {
	return Vec{pick(c, yes.X, no.X), pick(c, yes.Y, no.Y), pick(c, yes.Z, no.Z)}
}

// bounded keeps x within 1e15 of zero. It turns NaN into zero, and also a number
// that is about to become a denormal, on which arithmetic is slow.
func bounded(x float32) float32 { return pick(abs(x) > tiny, clamp(x, -1e15, 1e15), 0) }

func (v Vec) bounded() Vec { return Vec{bounded(v.X), bounded(v.Y), bounded(v.Z)} }
