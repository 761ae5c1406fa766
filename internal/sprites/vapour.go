package sprites

import "math"

// fire is a tongue of flame that points up. Frame by frame it licks higher,
// thins and tears apart.
func fire(x, y float64, frame int) (grey, alpha float64) {
	fade := ramp(0.99, 0.8, math.Abs(x)) * ramp(0.99, 0.8, math.Abs(y))
	if fade == 0 || math.Abs(x) > 0.85 {
		return 1, 0
	}
	age := float64(frame) / 3
	up := (1 - y) / 2
	flow := y + 0.45*age
	x += (0.08 + 0.3*up) * (noise(1.3*x+3, 1.9*flow) + 0.4*noise(3*x, 3.6*flow+7))
	width := mix(0.78, 0.1, ramp(0.1, 1.15, up)) * (1 - 0.15*age)
	rise := (y - 0.36) / 0.58
	if rise < 0 {
		rise = (y - 0.36) / 1.4
	}
	body := 1 - length(x/width, rise)
	heat := body + (0.16+0.3*up+0.22*age)*clouds(3.6*x+9, 1.5*flow)*ramp(-0.5, 0.1, body) - 0.16*age
	return 1, fade * (0.45*ramp(0, 0.2, heat) + 0.55*ramp(0.05, 0.75, heat))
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
	density := ramp(0.9+0.08*age, 0.15, r-(0.25+0.2*age)*n) * (0.9 - 0.3*age + (0.2+0.3*age)*n)
	return 0.9 + 0.1*n + 0.05*grit, density * (1 + 0.12*grit) * ramp(0.99, 0.75, r)
}

// lobes are the balls that each puff is heaped from: x, y and radius.
var lobes = [4][6][3]float64{
	{{0, 0, .58}, {-.42, .2, .42}, {.44, .16, .42}, {-.22, -.42, .4}, {.3, -.36, .36}, {.04, .48, .38}},
	{{.04, .04, .56}, {-.46, -.06, .42}, {.36, .36, .38}, {.02, -.46, .44}, {.5, -.16, .34}, {-.26, .44, .36}},
	{{-.04, 0, .6}, {-.44, .34, .34}, {.48, .02, .42}, {-.38, -.34, .38}, {.18, -.52, .32}, {.16, .46, .4}},
	{{0, .06, .54}, {-.52, .1, .36}, {.42, .3, .4}, {-.2, -.4, .46}, {.4, -.3, .38}, {-.14, .52, .34}},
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
	return 0.8 + 0.24*light/mass - 0.12*y + 0.08*n, ramp(0, 1.15, math.Sqrt(mass)) * ramp(0.99, 0.85, r)
}
