package main

import (
	"image/color"
	"math"
	"testing"
	"time"

	"github.com/motefx/mote"
)

func TestNumeralsOfTheRightValueFormTheTime(t *testing.T) {
	for _, m := range []mode{full, light} {
		c, err := newClock(m)
		if err != nil {
			t.Fatal(err)
		}
		// Midnight changes every digit, and needs the most numerals of one value.
		now := time.Date(2030, 1, 1, 23, 59, 59, 0, time.UTC)
		for range 2 {
			for frame := range m.rate {
				c.tick(now.Add(time.Second * time.Duration(frame) / time.Duration(m.rate)))
			}
			standing := map[mote.Target]bool{}
			for p := range c.world.Particles() {
				standing[mote.Target{Position: p.Position, Group: p.Group}] = true
			}
			targets, vacant := face(nil, now, m.detail), 0
			for _, target := range targets {
				if !standing[target] {
					vacant++
				}
			}
			// A few are always on their way to replace ones that died.
			if len(targets) < 80 || vacant > len(targets)/20 {
				t.Errorf("%v at %s: %d of %d targets are vacant", m, now.Format(time.TimeOnly), vacant, len(targets))
			}
			now = now.Add(time.Second)
		}
	}
}

func TestTheEffectsTablesFollowTheirFormulas(t *testing.T) {
	fx, err := mote.Load(files, "clock.mote.json")
	if err != nil {
		t.Fatal(err)
	}
	e := fx.Definition().Emitters[0]
	for a := range 10 {
		green := (1 + math.Cos(2*math.Pi*float64(a)/10)) / 2
		want := color.NRGBA{56, uint8(math.Round(135 + 120*green)), uint8(math.Round(255 - 135*green)), 255}
		if got := color.NRGBA(e.Groups.Colors[a]); got != want {
			t.Errorf("%d has the colour %v, want %v", a, got, want)
		}
		for b := range 10 {
			apart := min((a-b+10)%10, (b-a+10)%10)
			if got := e.Targets.Sources.Strength[a][b]; got != -700*float64(apart) {
				t.Errorf("%d pulls %d by %v, though they are %d apart", a, b, got, apart)
			}
		}
	}
}
