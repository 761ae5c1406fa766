package main

import (
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
)

func run(t *testing.T, fx *mote.Effect, pool int) mote.Stats {
	t.Helper()
	r, err := newRig(fx, pool, 3)
	if err != nil {
		t.Fatal(err)
	}
	for range historySteps + 10 {
		r.step()
	}
	return r.world.Stats()
}

func TestThePeakIsThePoolThatAnEffectNeeds(t *testing.T) {
	fx, err := presets.Load("explosion")
	if err != nil {
		t.Fatal(err)
	}
	peak := run(t, fx, 10_000).Peak
	if fits, tight := run(t, fx, peak).Dropped, run(t, fx, peak-1).Dropped; fits != 0 || tight == 0 {
		t.Errorf("a pool of %d dropped %d, and a smaller one %d", peak, fits, tight)
	}
}

func TestEveryPresetTakesARegion(t *testing.T) {
	a := app{names: presets.Names(), region: 1}
	for a.name = range a.names {
		if err := a.rebuild(); err != nil {
			t.Errorf("%s: %v", a.names[a.name], err)
		}
	}
}
