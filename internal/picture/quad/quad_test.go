package quad

import (
	"math"
	"testing"
)

func TestSinCosMatchesTheLibrary(t *testing.T) {
	for i := -20000; i <= 20000; i++ {
		radians := float32(i) * 0.0173
		sin, cos := angleOf(float64(radians)).sinCos()
		wantSin, wantCos := math.Sincos(float64(radians))
		if math.Hypot(float64(sin)-wantSin, float64(cos)-wantCos) > 1e-6 {
			t.Fatalf("sinCos(%v) = %v, %v, want %v, %v", radians, sin, cos, wantSin, wantCos)
		}
	}
}

func TestLevelIsTheRoundedLogarithm(t *testing.T) {
	for texels := 0.01; texels < 1000; texels *= 1.03 {
		want := min(max(int(math.Round(math.Log2(texels))), 1), MaxLevel)
		if got := (levels{1, MaxLevel}).pick(log2Ratio(float32(7*texels), -7)); got != want {
			t.Errorf("%v texels a pixel picks level %d, want %d", texels, got, want)
		}
	}
}

func TestInterpolateFollowsPerspective(t *testing.T) {
	// From x = 0 at depth 1 to x = 3 at depth 3, the ray x = depth/2 is met a quarter of the way.
	got := Interpolate(Vertex{X: 0, Q: 1}, Vertex{X: 1, Q: 1.0 / 3, U: 1}, 0.5)
	if got.X != 0.5 || abs(got.U-0.25) > 1e-6 || abs(1/got.Q-1.5) > 1e-6 {
		t.Errorf("got %+v, want U 0.25 at depth 1.5", got)
	}
}
