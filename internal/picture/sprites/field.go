package sprites

import "math"

func clamp(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// ramp rises smoothly from 0 where v is from, to 1 where it is to.
func ramp(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// bell is like a Gaussian, but reaches 0 where d is 1 or -1.
func bell(d float64) float64 {
	t := 1 - d*d
	if t <= 0 {
		return 0
	}
	return t * t * t
}

// peak is like bell, with a sharp top and a long skirt, as light falls off.
func peak(d float64) float64 {
	t := clamp(1 - math.Abs(d))
	return t * t * t
}

// segment returns the distance from a point to the line between two others.
func segment(x, y, x0, y0, x1, y1 float64) float64 {
	x, y, x1, y1 = x-x0, y-y0, x1-x0, y1-y0
	t := clamp((x*x1 + y*y1) / (x1*x1 + y1*y1))
	return length(x-t*x1, y-t*y1)
}

// mirror folds a point onto the side of a line through the origin that the
// line's unit normal points away from.
func mirror(x, y, nx, ny float64) (fx, fy float64) {
	if d := x*nx + y*ny; d > 0 {
		return x - 2*d*nx, y - 2*d*ny
	}
	return x, y
}

// random returns a fixed number from -1 to 1 for each pair.
func random(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(int32(h)) / (1 << 31)
}

// noise is smooth value noise from -1 to 1, for x and y above -64.
func noise(x, y float64) float64 {
	x, y = x+64, y+64
	i, j := int(x), int(y)
	u, v := x-float64(i), y-float64(j)
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	return mix(mix(random(i, j), random(i+1, j), u), mix(random(i, j+1), random(i+1, j+1), u), v)
}

// clouds adds three octaves of noise, each turned to hide the lattice.
func clouds(x, y float64) float64 {
	return 0.6*noise(x, y) + 0.3*noise(1.6*x+1.2*y, 1.6*y-1.2*x) + 0.15*noise(1.2*x+4*y, 1.2*y-4*x)
}
