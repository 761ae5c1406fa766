package lane

import (
	"math"
	"testing"
)

func TestApproximationsStayWithinTheirStatedError(t *testing.T) {
	for name, f := range map[string]struct {
		low, high, bound float64
		miss             func(x float64) float64
	}{
		"sine":      {-1, 1, 1e-6, func(x float64) float64 { return float64(sine(float32(x))) - math.Sin(2*math.Pi*x) }},
		"cosine":    {-1, 1, 1e-6, func(x float64) float64 { return float64(cosine(float32(x))) - math.Cos(2*math.Pi*x) }},
		"decay":     {0, 20, 2e-6, func(x float64) float64 { return float64(decay(float32(x)))/math.Exp(-x) - 1 }},
		"cube root": {1e-5, 1, 1e-5, func(x float64) float64 { return float64(cubeRoot(float32(x))) - math.Cbrt(x) }},
		"angleOf":   {-3.14, 3.14, 2e-5, func(x float64) float64 { return float64(angleOf(float32(math.Cos(x)), float32(math.Sin(x)))) - x }},
	} {
		for i := range 10_001 {
			x := float64(float32(f.low + (f.high-f.low)*float64(i)/10_000))
			if miss := f.miss(x); !(math.Abs(miss) <= f.bound) {
				t.Errorf("%s(%v) is off by %v, more than %v", name, x, miss, f.bound)
				break
			}
		}
	}
}

func TestPackPremultipliesAndRounds(t *testing.T) {
	for a := range 256 {
		for v := 0; v < 256; v += 5 {
			c := Color{float32(v) / 255, 1, 0, float32(a)}
			want := uint32(math.RoundToEven(float64(c.R*c.A))) | uint32(a)<<8 | uint32(a)<<24
			if got := bits(c.premultiplied()); got != want {
				t.Fatalf("%v packs to %08x, want %08x", c, got, want)
			}
		}
	}
}
