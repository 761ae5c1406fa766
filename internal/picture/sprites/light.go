package sprites

import "math"

func glow(x, y float64, _ int) (grey, alpha float64) {
	r := length(x, y)
	return 1, 0.5*bell(r) + 0.5*bell(r/0.55)
}

// ray is a spike along the first axis that tapers to nothing at its reach.
func ray(along, across, reach, width float64) float64 {
	t := 1 - math.Abs(along)/reach
	if t <= 0 {
		return 0
	}
	return math.Sqrt(t) * bell(across/(width*(0.22+0.78*t*t*t)))
}

func cross(x, y, reach, width float64) float64 {
	return max(ray(x, y, reach, width), ray(y, x, reach, width))
}

// sparkle is a four-pointed glint that swells and then subsides.
func sparkle(x, y float64, frame int) (grey, alpha float64) {
	reach := [...]float64{0.72, 0.98, 0.88, 0.62}[frame]
	diagonal := [...]float64{0.15, 0.42, 0.56, 0.36}[frame]
	r := length(x, y)
	rays := max(1.25*cross(x, y, reach, 0.3), 0.7*cross((x+y)/math.Sqrt2, (x-y)/math.Sqrt2, diagonal, 0.2))
	return 1, rays + 0.22*bell(r/(0.8*reach)) + 0.5*bell(r/0.26)
}

// flare is the glare of a bright point in a lens.
func flare(x, y float64, _ int) (grey, alpha float64) {
	r := length(x, y)
	rays := ray(x, y, 0.99, 0.1) + 0.9*ray(y, x, 0.8, 0.09) +
		0.5*cross((x+y)/math.Sqrt2, (x-y)/math.Sqrt2, 0.46, 0.07)
	return 1, rays + 0.7*peak(r/0.95) + 0.7*bell(r/0.2)
}

// laser is a bolt that flies along +x, in a halo that ripples as it loops.
func laser(x, y float64, frame int) (grey, alpha float64) {
	phase := x*1.5 + 2 + float64(frame)/4
	ripple := ramp(0, 0.5, math.Abs(phase-math.Floor(phase)-0.5))
	taper := 0.3 + 0.7*ramp(-1, 0.5, x)
	d := length(max(x-0.72, 0)*4, y) / taper
	return 1, ramp(-1, -0.1, x) * (ramp(0.42, 0.16, d) + (0.5+0.18*ripple)*bell(d/(0.86+0.1*ripple)))
}

// spark is a streak with its head at the right.
func spark(x, y float64, _ int) (grey, alpha float64) {
	d := length(max(x-0.55, 0)/0.44, y/(0.2+0.74*ramp(-1.1, 0.55, x)))
	return 1, 1.5 * bell(d) * ramp(-1, 0.2, x)
}

// ribbon is the same all along, so that a trail's own curves shape it.
func ribbon(_, y float64, _ int) (grey, alpha float64) {
	return 1, ramp(0.98, 0.15, math.Abs(y))
}

func ring(x, y float64, _ int) (grey, alpha float64) {
	d := length(x, y) - 0.88
	return 1, bell(d/0.05) + 0.3*bell(d/0.11)
}

// shockwave has a sharp front, and a streaked wake inside it.
func shockwave(x, y float64, _ int) (grey, alpha float64) {
	r := length(x, y)
	if r >= 1 || r < 0.4 {
		return 1, 0
	}
	streaks := noise(9*x/r, 9*y/r)
	wake := ramp(0.52+0.1*streaks, 1.05, r)
	return 1, ramp(0.985, 0.94, r) * (0.55*wake*wake + 0.55*bell((r-0.935)/0.06))
}

// swirl is three arms that trail behind a clockwise spin.
func swirl(x, y float64, _ int) (grey, alpha float64) {
	r := length(x, y)
	if r >= 1 {
		return 1, 0
	}
	sin, cos := math.Sincos(4.2 * r)
	u, v := (x*cos-y*sin)/r, (x*sin+y*cos)/r
	arms := ramp(-0.3, 1.1, 4*u*u*u-3*u) // the cosine of three times the angle
	strands := 0.7 + 0.45*noise(5*u+2*r, 5*v)
	return 1, arms * strands * ramp(0.05, 0.6, r) * ramp(0.99, 0.7, r)
}
