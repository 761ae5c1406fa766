package presets_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
)

const step = time.Second / 60

func eachPreset(t *testing.T, test func(*testing.T, *mote.Effect)) {
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) { test(t, load(t, name)) })
	}
}

func load(t *testing.T, name string) *mote.Effect {
	t.Helper()
	fx, err := presets.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// play runs an effect for four seconds in room for 1,000 particles, and shows
// watch each particle ten times a second.
func play(t *testing.T, fx *mote.Effect, calm bool, watch func(mote.Particle)) mote.Stats {
	t.Helper()
	world, err := mote.NewWorld(mote.Config{Capacity: 1000, Seed: 1, Dimensions: fx.Dimensions(), ReducedMotion: calm})
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	if err := world.Preload(fx); err != nil {
		t.Fatal(err)
	}
	world.Play(fx, mote.PlayOptions{})
	for range 40 {
		world.Update(6 * step)
		for p := range world.Particles() {
			watch(p)
		}
	}
	return world.Stats()
}

func speed(p mote.Particle) float64 {
	return math.Hypot(math.Hypot(p.Velocity.X, p.Velocity.Y), p.Velocity.Z)
}

func TestNames(t *testing.T) {
	want := strings.Fields(`beam blood camera-sparkle confetti constellation debris-3d disintegrate dust explosion fire fireball
		firework heal hit-spark impact-3d laser lightning magic missile motes-3d pixel-dust portal rain rocket-fire shockwave-3d
		slash smoke snow sparkle splash text-reveal tornado-3d trail-3d`)
	if got := presets.Names(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUnknownNameListsTheKnownOnes(t *testing.T) {
	for _, name := range []string{"", "fier", "../presets/fire", "fire.mote.json"} {
		if _, err := presets.Load(name); err == nil || !strings.Contains(err.Error(), "fire, fireball") {
			t.Errorf("%q: got error %v", name, err)
		}
	}
}

func TestPresetsSuitAnyWorld(t *testing.T) {
	for _, name := range presets.Names() {
		fx := load(t, name)
		definition := fx.Definition()
		if fx.Name() != name || definition.Description == "" || len(definition.Tags) == 0 {
			t.Errorf("%s needs its own name, a description and tags", name)
		}
		if strings.HasSuffix(name, "-3d") != (fx.Dimensions() == 3) {
			t.Errorf("%s has %d dimensions", name, fx.Dimensions())
		}
		for _, emitter := range definition.Emitters {
			if emitter.Layer != "" {
				t.Errorf("%s names the layer %q", name, emitter.Layer)
			}
		}
	}
}

func TestPresetsFitAThousandParticles(t *testing.T) {
	eachPreset(t, func(t *testing.T, fx *mote.Effect) {
		if stats := play(t, fx, false, func(mote.Particle) {}); stats.Peak == 0 || stats.Dropped != 0 {
			t.Errorf("peaked at %d and dropped %d", stats.Peak, stats.Dropped)
		}
	})
}

func TestCalmLooksAreVisibleAndSparser(t *testing.T) {
	eachPreset(t, func(t *testing.T, fx *mote.Effect) {
		visible := 0
		full := play(t, fx, false, func(mote.Particle) {})
		calm := play(t, fx, true, func(p mote.Particle) {
			if p.Color.A >= 64 && p.Size > 0 {
				visible++
			}
		})
		if visible == 0 || calm.Emitted >= full.Emitted {
			t.Errorf("calm emits %d against %d, and shows %d", calm.Emitted, full.Emitted, visible)
		}
	})
}

func TestExplosionHasAHotCoreAndSlowerLongerLivedDebris(t *testing.T) {
	fx := load(t, "explosion")
	total, core := 0, 0
	var coreSpeed, coreLife, debrisSpeed, debrisLife float64
	for _, e := range fx.Definition().Emitters {
		total += e.Bursts[0].Count
		switch e.Name {
		case "core":
			core, coreSpeed, coreLife = e.Bursts[0].Count, e.Speed.Min+e.Speed.Max, e.Lifetime.Max
		case "debris":
			debrisSpeed, debrisLife = e.Speed.Min+e.Speed.Max, e.Lifetime.Min
		}
	}
	if share := float64(core) / float64(total); math.Abs(share-0.3) > 0.03 {
		t.Errorf("the core is %.0f%% of the particles", 100*share)
	}
	if debrisSpeed >= coreSpeed || debrisLife <= coreLife {
		t.Error("the debris must be slower than the core, and outlive it")
	}
}

func TestChainsReachTheirLastLink(t *testing.T) {
	for name, last := range map[string]string{
		"blood": "stains", "disintegrate": "embers", "firework": "crackle", "missile": "smoke",
		"rain": "splash", "splash": "drop-ripples", "text-reveal": "glints",
	} {
		seen := false
		play(t, load(t, name), false, func(p mote.Particle) { seen = seen || p.Emitter == last })
		if !seen {
			t.Errorf("%s never showed %s", name, last)
		}
	}
}

func TestStopEndsTheEndlessPresets(t *testing.T) {
	for _, name := range []string{"beam", "fireball", "tornado-3d"} {
		fx := load(t, name)
		world, err := mote.NewWorld(mote.Config{Capacity: 1000, Dimensions: fx.Dimensions()})
		if err != nil {
			t.Fatal(err)
		}
		instance := world.Play(fx, mote.PlayOptions{})
		for frame := range 180 {
			if frame == 60 {
				instance.Stop()
			}
			world.Update(step)
		}
		if stats := world.Stats(); stats.Peak == 0 || stats.Active != 0 {
			t.Errorf("%s has %d of %d particles two seconds after Stop", name, stats.Active, stats.Peak)
		}
		world.Close()
	}
}

func TestCalmWeatherDoesNotSweepTheScreen(t *testing.T) {
	for _, name := range []string{"rain", "snow", "camera-sparkle", "confetti"} {
		fastest := 0.0
		play(t, load(t, name), true, func(p mote.Particle) { fastest = max(fastest, speed(p)) })
		if fastest > 1 {
			t.Errorf("%s moves at %.0f pixels a second", name, fastest)
		}
	}
}

func TestBackgroundsFillAnyView(t *testing.T) {
	for _, name := range []string{"rain", "snow", "constellation"} {
		for _, view := range []mote.Camera{{Width: 1440, Height: 900}, {Width: 600, Height: 2000}} {
			for _, calm := range []bool{false, true} {
				world, err := mote.NewWorld(mote.Config{Seed: 1, ReducedMotion: calm})
				if err != nil {
					t.Fatal(err)
				}
				world.SetView(view)
				world.Play(load(t, name), mote.PlayOptions{Position: mote.Vec3{X: 5000}})
				world.Update(2 * step)
				cells := map[[2]float64]int{}
				for p := range world.Particles() {
					cells[[2]float64{math.Floor(3*p.Position.X/view.Width + 1.5), math.Floor(3*p.Position.Y/view.Height + 1.5)}]++
				}
				for i := range 9 {
					if n := cells[[2]float64{float64(i % 3), float64(i / 3)}]; n < world.Stats().Active/25 {
						t.Errorf("%s in %g x %g, calm %t: ninth %d has %d of %d", name, view.Width, view.Height, calm, i, n, world.Stats().Active)
					}
				}
				world.Close()
			}
		}
	}
}
