package geom

import "math"

// The standard library's Sin, Cos and Exp differ between architectures. These
// use only operations that IEEE 754 fixes.

// taylor holds the ratios of each term of the sine's and the cosine's series to the one before it, last first.
var taylor = [...][2]float64{
	{1.0 / (16 * 17), 1.0 / (15 * 16)}, {1.0 / (14 * 15), 1.0 / (13 * 14)}, {1.0 / (12 * 13), 1.0 / (11 * 12)}, {1.0 / (10 * 11), 1.0 / (9 * 10)},
	{1.0 / (8 * 9), 1.0 / (7 * 8)}, {1.0 / (6 * 7), 1.0 / (5 * 6)}, {1.0 / (4 * 5), 1.0 / (3 * 4)}, {1.0 / (2 * 3), 1.0 / (1 * 2)},
}

// Wrap returns an angle of up to 1e15 degrees without its whole turns. It keeps the sign.
func Wrap(degrees float64) float64 { return degrees - float64(math.Trunc(degrees/360)*360) }

// SinCos returns the sine and cosine of an angle in degrees. Right angles are exact.
func SinCos(degrees float64) (sin, cos float64) {
	degrees = Wrap(degrees)
	quarter := math.Floor(float64(degrees/90) + 0.5)
	x := float64((degrees - float64(quarter*90)) * (math.Pi / 180))
	xx := float64(x * x)
	s, c := 1.0, 1.0
	for _, term := range &taylor {
		s, c = 1-float64(s*float64(xx*term[0])), 1-float64(c*float64(xx*term[1]))
	}
	s = float64(s * x)
	switch int(quarter) & 3 {
	case 1:
		return c, 0 - s
	case 2:
		return 0 - s, 0 - c
	case 3:
		return 0 - c, s
	}
	return s, c
}

// Decay returns e to the power of -x, for x of 0 or more.
func Decay(x float64) float64 {
	if x > 700 {
		return 0
	}
	halvings := math.Floor(x / math.Ln2)
	x = float64(halvings*math.Ln2) - x
	sum := 1.0
	for n := 20.0; n > 0; n-- {
		sum = 1 + float64(sum*x)/n
	}
	return math.Ldexp(sum, -int(halvings))
}
