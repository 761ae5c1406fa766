package sprites

import "math"

// tongue is above 0 inside a teardrop that stands on bottom and is pointed at top.
func tongue(x, y, bottom, top, width float64) float64 {
	up := (bottom - y) / (bottom - top)
	if up <= 0 || up >= 1 {
		return 0
	}
	rest := 1 - up
	half := 3.1 * width * math.Sqrt(up*rest) * rest * (1 - 0.3*up)
	return max(half*half-x*x, 0) / (width * (half + 0.08))
}

// fire is a flame that points up, with a smaller tongue on each side. A wave
// climbs it once in four frames, so that they loop.
func fire(x, y float64, frame int) (grey, alpha float64) {
	if math.Abs(x) > 0.9 {
		return 1, 0
	}
	up := (1 - y) / 2
	phase := float64(frame) * math.Pi / 2
	x += 0.17*up*math.Sin(3.9*y+phase) + 0.07*up*noise(2.5*x+float64(3*frame), 3*y)
	left, right := [...]float64{-0.5, -0.68, -0.2, -0.36}[frame], [...]float64{-0.16, -0.34, -0.52, -0.7}[frame]
	side := 0.56 * ramp(-0.15, 0.6, up)
	heart := tongue(x, y, 0.96, -0.99, 0.6)
	sides := tongue(x+side, y, 0.86, left, 0.34) + tongue(x-side, y, 0.86, right, 0.34)
	strands := noise(7*x+float64(5*frame), 1.2*y)
	heat := length(heart, 0.6*sides) * (1 + 0.55*up*strands)
	return 1, (0.42*ramp(0, 0.16, heat) + 0.58*ramp(0.05, 0.9, heat)) * ramp(1, 0.3, y)
}

// smoke is a soft, uneven cloud.
func smoke(x, y float64, _ int) (grey, alpha float64) {
	r := length(x, y)
	if r >= 1 {
		return 1, 0
	}
	n := clouds(2.4*x+5+0.5*noise(2*x, 2*y+9), 2.4*y+2+0.5*noise(2*x+9, 2*y))
	return 0.9 + 0.16*n, ramp(0.98, 0.1, r-0.3*n) * ramp(0.99, 0.7, r) * (0.78 + 0.3*n)
}

// dust is a gritty cloud that thins out frame by frame.
func dust(x, y float64, frame int) (grey, alpha float64) {
	r := length(x, y)
	if r >= 1 {
		return 1, 0
	}
	age := float64(frame) / 3
	zoom := 2.8 - 0.3*age
	n := clouds(zoom*x-7, zoom*y+4)
	grit := noise(15*x+3*y, 15*y-3*x)
	density := ramp(1.02+0.08*age, 0.15, r-(0.25+0.2*age)*n) * (0.9 - 0.3*age + (0.2+0.3*age)*n)
	return 0.9 + 0.1*n + 0.03*grit, density * (1 + 0.05*grit) * ramp(0.99, 0.75, r)
}

// lobes are the balls that each puff is heaped from: x, y and radius.
var lobes = [4][7][3]float64{
	{{.05, .08, .62}, {-.44, .26, .36}, {.5, .24, .3}, {-.26, -.3, .46}, {.3, -.38, .34}, {.14, .52, .28}, {-.6, -.08, .24}},
	{{-.04, .04, .64}, {-.5, -.16, .3}, {.34, .3, .44}, {-.08, -.48, .36}, {.44, -.2, .34}, {-.42, .38, .28}, {.26, -.54, .22}},
	{{0, 0, .66}, {-.36, .32, .4}, {.52, .1, .32}, {-.46, -.3, .28}, {.1, -.42, .42}, {.26, .5, .26}, {.52, -.32, .2}},
	{{.02, .1, .6}, {-.54, .18, .28}, {.44, .34, .32}, {-.28, -.32, .46}, {.34, -.22, .42}, {-.2, .5, .32}, {.08, -.6, .22}},
}

// puff is a billow lit from above. Its frames are four different ones.
func puff(x, y float64, frame int) (grey, alpha float64) {
	r := length(x, y)
	if r >= 1 {
		return 1, 0
	}
	n := clouds(3.4*x+float64(5*frame-8), 3.4*y)
	var mass, light float64
	for _, lobe := range &lobes[frame] {
		u, v := (x-lobe[0])/lobe[2], (y-lobe[1])/lobe[2]
		if inside := 1.5 - u*u - v*v + 0.45*n; inside > 0 {
			weight := inside * inside * inside
			mass += weight
			light -= weight * (0.9*v + 0.4*u)
		}
	}
	if mass == 0 {
		return 1, 0
	}
	return 0.78 + 0.34*light/mass - 0.12*y + 0.12*n, ramp(0, 1.35, math.Sqrt(mass)) * ramp(0.99, 0.85, r)
}
