package sprites

import (
	"math"
	"slices"
	"testing"
)

func TestTilingSpritesJoinUpWithThemselves(t *testing.T) {
	for _, name := range []string{"noise", "cells", "streaks", "energy"} {
		shade := Find(name).shade
		for along := -1.0; along < 1; along += 0.01 {
			_, left := shade(-1, along, 0)
			_, right := shade(1, along, 0)
			_, top := shade(along, -1, 0)
			_, bottom := shade(along, 1, 0)
			if math.Abs(left-right) > 0.002 || math.Abs(top-bottom) > 0.002 {
				t.Fatalf("%s at %.2f: left %v, right %v, top %v, bottom %v", name, along, left, right, top, bottom)
			}
		}
	}
}

func TestNoiseDissolvesAtAnEvenPace(t *testing.T) {
	var values []float64
	for i := range 128 * 128 {
		_, alpha := tiledNoise(float64(i%128)/64-1, float64(i/128)/64-1, 0)
		values = append(values, clamp(alpha))
	}
	slices.Sort(values)
	for i, v := range values {
		if share := float64(i) / float64(len(values)); math.Abs(v-share) > 0.06 {
			t.Fatalf("%.2f of the noise is darker than %.2f", share, v)
		}
	}
}
