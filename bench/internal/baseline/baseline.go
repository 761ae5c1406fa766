// Package baseline is what a careful programmer would write by hand for each
// of three effects, in scalar Go. The engine's speed is compared with it.
//
// Each keeps packed columns, removes by swapping, reads curves, sines and
// cosines from tables, and allocates nothing. One pass ages, moves and draws a
// particle. The columns are arrays in one struct, so the loop needs one base
// register and almost no bounds checks. Neither interpolates between steps, as
// the engine does.
package baseline

import "math"

const dt = float32(1.0 / 60)

// stagger is added to each column's length, in elements, so that no two start
// a multiple of 4 KiB apart and compete for the same cache sets.
const stagger = 80

// xorshift is Marsaglia's 64-bit generator.
type xorshift uint64

// triple returns three numbers from 0 to 1, cut from one draw.
func (s *xorshift) triple() (a, b, c float32) {
	x := *s
	x ^= x << 13
	x ^= x >> 7
	x ^= x << 17
	*s = x
	const mask, unit = 1<<21 - 1, 1.0 / (1 << 21)
	return float32(int32(x&mask)) * unit, float32(int32(x>>21&mask)) * unit, float32(int32(x>>43)) * unit
}

const seed xorshift = 0x9e3779b97f4a7c15

const turnSteps = 2048

var circle = func() (table [turnSteps]struct{ cos, sin float32 }) {
	for i := range table {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / turnSteps)
		table[i].cos, table[i].sin = float32(cos), float32(sin)
	}
	return table
}()

// direction returns the unit vector at an angle of 0 to 1 turns.
func direction(turns float32) (x, y float32) {
	d := &circle[int32(turns*turnSteps)&(turnSteps-1)]
	return d.cos, d.sin
}

// lifeSteps is the length of a curve's table. Ages count in its entries, so
// that an age is an index as it stands.
const lifeSteps = 256

// look is a particle's curves at one age.
type look struct {
	size  float32
	color uint32
}

// looks tabulates keys of {t, size} and of {t, r, g, b, a}, premultiplying the colours.
func looks(sizes, colors [][]float64) (table [lifeSteps]look) {
	at := func(keys [][]float64, t float64, part int) float64 {
		for t > keys[1][0] {
			keys = keys[1:]
		}
		return keys[0][part] + (keys[1][part]-keys[0][part])*(t-keys[0][0])/(keys[1][0]-keys[0][0])
	}
	for i := range table {
		t := (float64(i) + 0.5) / lifeSteps
		alpha := at(colors, t, 4)
		table[i] = look{size: float32(at(sizes, t, 1)), color: uint32(alpha+0.5) << 24}
		for c := range 3 {
			table[i].color |= uint32(at(colors, t, 1+c)*alpha/255+0.5) << (8 * c)
		}
	}
	return table
}
