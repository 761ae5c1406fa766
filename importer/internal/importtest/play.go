package importtest

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/importer/internal/convert"
)

// Image implements atlas.Assets.
func (m Images) Image(ref string) (image.Image, error) { return m.Texture(ref) }

// Text implements atlas.Assets.
func (Images) Text(string, string, float64) (*image.Alpha, error) { return nil, errors.ErrUnsupported }

// State is a particle on screen: y down, and degrees clockwise.
type State struct {
	X, Y, Size, Rotation float64
	Color                convert.RGBA
}

// Particle is a live particle of an imported effect.
type Particle struct {
	State
	Emitter   string
	Age, Life float64
}

// Start returns a world in which a result has begun to play.
func Start(t testing.TB, result convert.Result, seed uint64) *mote.World {
	t.Helper()
	fx, err := mote.CompileWith(result.Definition, Images(result.Images))
	if err != nil {
		t.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{Capacity: 5000, Seed: seed, MaxInstances: 1, Dimensions: result.Definition.Dimensions})
	if err != nil {
		t.Fatal(err)
	}
	if err := world.Preload(fx); err != nil {
		t.Fatal(err)
	}
	world.Play(fx, mote.PlayOptions{})
	return world
}

// Play returns the particles after some seconds, of which there must be some.
func Play(t testing.TB, result convert.Result, seconds float64) []Particle {
	t.Helper()
	return run(t, Start(t, result, 1), seconds)
}

// PlayInView is [Play] in a view of some size, centred on the origin.
func PlayInView(t testing.TB, result convert.Result, width, height, seconds float64) []Particle {
	t.Helper()
	world := Start(t, result, 1)
	world.SetView(mote.Camera{Width: width, Height: height})
	return run(t, world, seconds)
}

func run(t testing.TB, world *mote.World, seconds float64) []Particle {
	t.Helper()
	for range int(math.Round(seconds * 60)) {
		world.Update(world.StepDuration())
	}
	var particles []Particle
	for p := range world.Particles() {
		color := convert.RGBA{float64(p.Color.R) / 255, float64(p.Color.G) / 255, float64(p.Color.B) / 255, float64(p.Color.A) / 255}
		state := State{float64(p.Position.X), float64(p.Position.Y), p.Size, p.Rotation, color}
		particles = append(particles, Particle{state, p.Emitter, p.Age, p.Lifetime})
	}
	if len(particles) == 0 {
		t.Fatalf("no particle is alive after %v seconds", seconds)
	}
	return particles
}

// Follows checks each particle against the state that its age should give.
// Positions may be off by some pixels, as each engine steps in its own way.
func Follows(t testing.TB, particles []Particle, pixels float64, want func(age float64) State) {
	t.Helper()
	for _, p := range particles {
		w, at := want(p.Age), fmt.Sprintf(" at age %.3f", p.Age)
		Near(t, "x"+at, p.X, w.X, pixels)
		Near(t, "y"+at, p.Y, w.Y, pixels)
		Near(t, "size"+at, p.Size, w.Size, 0.25)
		Near(t, "rotation"+at, w.Rotation+math.Remainder(p.Rotation-w.Rotation, 360), w.Rotation, 2)
		for c, channel := range []string{"red", "green", "blue", "alpha"} {
			Near(t, channel+at, p.Color[c], w.Color[c], 2.5/255)
		}
	}
}

// Spans checks that a value reaches across a range over the particles, and no farther.
func Spans(t testing.TB, what string, particles []Particle, low, high float64, value func(Particle) float64) {
	t.Helper()
	var values []float64
	for _, p := range particles {
		values = append(values, value(p))
	}
	slack := (high-low)*0.04 + 0.01
	Near(t, "least "+what, slices.Min(values), low, slack)
	Near(t, "greatest "+what, slices.Max(values), high, slack)
}

// Heading returns the way from the origin to a particle, in degrees about a direction.
func (p Particle) Heading(about float64) float64 {
	return about + math.Remainder(math.Atan2(p.Y, p.X)*180/math.Pi-about, 360)
}

// Census is a way to count an effect's particles.
type Census struct {
	Continuous bool    // the mean after Warmup; otherwise the peak up to it
	Warmup     float64 // seconds
}

// Count averages a census over runs. start begins one, and returns a function
// that steps it by a sixtieth of a second and counts its particles.
func (c Census) Count(runs int, start func(seed uint64) (step func() int)) float64 {
	const watched = 6 * 60
	total := 0.0
	for seed := range uint64(runs) {
		step, peak := start(seed+1), 0
		for range int(c.Warmup * 60) {
			peak = max(peak, step())
		}
		if !c.Continuous {
			total += float64(peak)
			continue
		}
		for range watched {
			total += float64(step()) / watched
		}
	}
	return total / float64(runs)
}

// Check fails unless a result shows want particles, within 10% or 2. It returns the count.
func (c Census) Check(t testing.TB, result convert.Result, want float64) float64 {
	t.Helper()
	runs := 8
	if c.Continuous {
		runs = 2
	}
	got := c.Count(runs, func(seed uint64) func() int {
		world := Start(t, result, seed)
		return func() int {
			world.Update(world.StepDuration())
			return int(world.Stats().Active)
		}
	})
	Near(t, "live particles", got, want, max(want/10, 2))
	return got
}
