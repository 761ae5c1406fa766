package geom

import "math"

// The standard library's Sin, Cos and Exp differ between architectures. These
// use only operations that IEEE 754 fixes.

// SinCos returns the sine and cosine of an angle in degrees. Right angles are exact.
func SinCos(degrees float64) (sin, cos float64) {
	degrees = math.Mod(degrees, 360)
	quarter := math.Floor(float64(degrees/90) + 0.5)
	x := float64((degrees - float64(quarter*90)) * (math.Pi / 180))
	xx := float64(x * x)
	s, c := 1.0, 1.0
	for n := 18.0; n > 0; n -= 2 {
		s = 1 - float64(s*xx)/float64(n*(n+1))
		c = 1 - float64(c*xx)/float64(n*(n-1))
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
