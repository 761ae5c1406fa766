package lane

import "math"

// tiny keeps a divisor above zero.
const tiny = 1e-30

// clamp also turns NaN into low.
func clamp(x, low, high float32) float32 { return least(most(x, low), high) }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// whole returns x, which must be from 0 to 2^22, rounded to an integer.
func whole(x float32) uint32 { return bits(x+(1<<23)) & (1<<23 - 1) }

// modulo returns x mod n, for whole numbers below 2^22.
func modulo(x, n float32) float32 { return x - floor((x+0.5)/n)*n }

// sine returns the sine of an angle in turns, to within 1e-6.
func sine(turns float32) float32 {
	x := turns - 0.25
	x = 0.25 - abs(x-floor(x+0.5))
	xx := x * x
	return x * (6.2831852 + xx*(-41.341655+xx*(81.601004+xx*(-76.549782+xx*39.536706))))
}

func cosine(turns float32) float32 { return sine(turns + 0.25) }

// heading returns the angle of (x, y) in radians, to within 2e-5.
func heading(x, y float32) float32 {
	ax, ay := abs(x), abs(y)
	r := least(ax, ay) / most(most(ax, ay), tiny)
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
	return e * float((127-whole(halvings))<<23)
}

// cubeRoot returns the cube root of x, from 0 to 1, by Halley's method.
func cubeRoot(x float32) float32 {
	x = clamp(x, 1e-12, 1)
	r := sqrt(sqrt(x))
	r *= sqrt(sqrt(r))
	r *= (r*r*r + 2*x) / (2*r*r*r + x)
	r *= (r*r*r + 2*x) / (2*r*r*r + x)
	return least(r, 1)
}

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float32 }

// Quat is a unit quaternion.
type Quat struct{ X, Y, Z, W float32 }

func (v Vec) add(u Vec) Vec       { return Vec{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }
func (v Vec) sub(u Vec) Vec       { return Vec{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }
func (v Vec) mul(u Vec) Vec       { return Vec{v.X * u.X, v.Y * u.Y, v.Z * u.Z} }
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

// across returns v without its part along the unit vector n.
func (v Vec) across(n Vec) Vec { return v.sub(n.times(v.dot(n))) }

func choose(c bool, yes, no Vec) Vec {
	return Vec{pick(c, yes.X, no.X), pick(c, yes.Y, no.Y), pick(c, yes.Z, no.Z)}
}

// sane bounds x, and makes zero of NaN and of what is about to become a slow denormal.
func sane(x float32) float32 { return pick(abs(x) > tiny, clamp(x, -1e15, 1e15), 0) }

func (v Vec) sane() Vec { return Vec{sane(v.X), sane(v.Y), sane(v.Z)} }

// Range is a number drawn from a particle's key.
//
// The key is well mixed, so its product with a different odd Salt for each
// property gives values that are even and, to the eye, independent: the points
// of a lattice. That takes one multiplication, where a hash takes six steps.
type Range struct {
	Middle float32
	Step   float32 // the range's width over 2^32
	Salt   uint32
}

func (r Range) of(key uint32) float32 { return r.Middle + float32(int32(key*r.Salt))*r.Step }

// mix is an integer hash in which each bit of the input flips half of the output.
func mix(x uint32) uint32 {
	x = (x ^ x>>16) * 0x21f0aaad
	x = (x ^ x>>15) * 0x735a2d97
	return x ^ x>>15
}

// Sphere draws a direction within some angle of +z.
type Sphere struct {
	Rise   Range // the cosine of the angle from +z
	Around Range // in turns
}

func (p Sphere) of(key uint32) Vec {
	z, a := p.Rise.of(key), p.Around.of(key)
	r := sqrt(most(1-z*z, 0))
	return Vec{r * cosine(a), r * sine(a), z}
}
