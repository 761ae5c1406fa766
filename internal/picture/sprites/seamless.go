package sprites

import (
	"math"
	"sync"
)

// These sprites are for materials. All but band and wipe join up with themselves when they are tiled.

// repeating is gradient noise from about -1 to 1, with some number of cells across and
// down a frame. It repeats with the frame, for x and y above -3. Each seed gives another pattern.
func repeating(x, y float64, across, down, seed int) float64 {
	x, y = (x+3)/2*float64(across)+0.37*float64(seed), (y+3)/2*float64(down)+0.61*float64(seed)
	i, j := int(x), int(y)
	x, y = x-float64(i), y-float64(j)
	left, top := int(uint32(i)%uint32(across)), int(uint32(j)%uint32(down))
	right, bottom := following(left, across), following(top, down)+100*seed
	top += 100 * seed
	u, v := x*x*(3-2*x), y*y*(3-2*y)
	upper := mix(slope(left, top, x, y), slope(right, top, x-1, y), u)
	lower := mix(slope(left, bottom, x, y-1), slope(right, bottom, x-1, y-1), u)
	return 2.4 * mix(upper, lower, v)
}

// following returns the index after i in a ring of n.
func following(i, n int) int {
	if i+1 == n {
		return 0
	}
	return i + 1
}

// slope returns the height, at some distance, of a plane through a cell's corner that has a fixed random tilt.
func slope(column, row int, dx, dy float64) float64 {
	return dx*random(column, row) + dy*random(column+64, row)
}

// octaves adds three layers of repeating noise, each twice as fine and half as strong.
func octaves(x, y float64, across, down, seed int) (sum float64) {
	for i := range 3 {
		sum += repeating(x, y, across<<i, down<<i, seed+i) / float64(int(1)<<i)
	}
	return sum
}

// tiledNoise is clouds in which each brightness is about as common as any other, so that a dissolve keeps an even pace.
func tiledNoise(x, y float64, _ int) (grey, alpha float64) {
	n := 1.55 * octaves(x, y, 4, 4, 1)
	return 1, 0.5 + 0.56*n/math.Sqrt(1+n*n)
}

// cells is dark at scattered points and bright between them: a net as a picture, and growing holes as a dissolve.
func cells(x, y float64, _ int) (grey, alpha float64) {
	const count = 5
	x, y = (x+3+0.05*repeating(x, y, 4, 4, 5))/2*count, (y+3+0.05*repeating(x, y, 4, 4, 6))/2*count
	sum := 0.0
	for k := range 9 {
		i, j := int(x)+k%3-1, int(y)+k/3-1
		d := length(float64(i)+0.5+0.33*random(i%count, j%count+7)-x, float64(j)+0.5+0.33*random(i%count+9, j%count)-y)
		d *= d
		d *= d
		d *= d
		sum += 1 / (d*d + 1e-30) // so that the nearest point counts far more than the others
	}
	return 1, 1.9 / math.Sqrt(math.Sqrt(math.Sqrt(sum)))
}

// streaks is wind that blows along x.
func streaks(x, y float64, _ int) (grey, alpha float64) {
	y += 0.035 * repeating(x, y, 2, 3, 8)
	return 1, ramp(-0.9, 1.1, 0.7*repeating(x, y, 2, 7, 9)+0.6*repeating(x, y, 2, 17, 13)+0.35*repeating(x, y, 3, 37, 16))
}

// energy is bright strands that wind along x about a glow. It is clear at its top and bottom.
func energy(x, y float64, _ int) (grey, alpha float64) {
	unlit := 1 - 0.5*bell(y/0.9)*(0.75+0.45*octaves(x, y, 3, 3, 14))
	for _, s := range &strands()[int((x+1)/2*energyWidth)%energyWidth] {
		unlit *= 1 - s.strength*(0.7*bell((y-s.y)/0.09)+0.3*peak((y-s.y)/0.45))
	}
	return 1, (1 - unlit) * ramp(0.98, 0.6, math.Abs(y))
}

const energyWidth = 128

type strand struct{ y, strength float64 }

// strands gives the strands of energy in each column of pixels, so that they are not worked out for every row.
var strands = sync.OnceValue(func() [][4]strand {
	columns := make([][4]strand, energyWidth)
	for column := range columns {
		x := (float64(column)+0.5)*2/energyWidth - 1
		for i := range 4 {
			columns[column][i] = strand{0.4 * octaves(x, 0, 2+i/2, 1, 20+3*i), clamp(0.8 + 0.6*repeating(x, 0, 3, 1, 40+i))}
		}
	}
	return columns
})

// band is a mask that fades towards its top and bottom, and more quickly at its two ends.
func band(x, y float64, _ int) (grey, alpha float64) {
	return 1, ramp(0.97, 0.2, math.Abs(y)) * ramp(0.98, 0.6, math.Abs(x))
}

// wipe is a mask that brightens evenly from left to right.
func wipe(x, _ float64, _ int) (grey, alpha float64) { return 1, (x + 1) / 2 }
