package main

import (
	"math"
	"reflect"
	"testing"

	"github.com/motefx/mote"
)

const ticks = 40 * 60

// pilot weaves across the screen with the laser on, and adds missiles half the time.
func pilot(tick int) input {
	return input{x: math.Sin(float64(tick) / 40), y: math.Cos(float64(tick) / 25), laser: true, missile: tick%600 < 300}
}

func TestParticlesDoNotChangeTheOutcome(t *testing.T) {
	bare := newGame()
	for tick := range ticks {
		bare.update(pilot(tick))
	}
	if bare.score < 1000 || bare.ship.health == newGame().ship.health {
		t.Fatalf("the flight was too quiet to show anything: score %d, health %d", bare.score, bare.ship.health)
	}
	for name, set := range map[string]func(*app){
		"on":   func(*app) {},
		"calm": func(a *app) { a.world.SetQuality(mote.Low); a.world.SetReducedMotion(true) },
		"off": func(a *app) {
			for i := range gates {
				a.toggle(i)
			}
		},
	} {
		a, err := newApp()
		if err != nil {
			t.Fatal(err)
		}
		set(a)
		peaks := make([]int, len(layers))
		for tick := range ticks {
			a.tick(pilot(tick))
			for i, layer := range layers {
				peaks[i] = max(peaks[i], a.world.LayerStats(layer.Name).Active)
			}
		}
		if !reflect.DeepEqual(a.game, bare) {
			t.Errorf("%s: the game ended as %+v, and without particles as %+v", name, a.game, bare)
		}
		for i, layer := range layers {
			if (peaks[i] == 0) != (name == "off") || peaks[i] > layer.Capacity {
				t.Errorf("%s: the layer %s peaked at %d particles", name, layer.Name, peaks[i])
			}
		}
	}
}
