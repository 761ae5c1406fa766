package pixi

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/importtest"
)

type (
	particle = importtest.Particle
	state    = importtest.State
)

func play(t *testing.T, text string) []particle {
	t.Helper()
	return importtest.Play(t, converter.Import(t, text, textures), 0.95)
}

// fixture returns the fixture's particle at a share of its life, having gone
// some way along its heading and to the right of it.
func fixture(age, t, along, aside float64) state {
	sin, cos := math.Sincos(300 * math.Pi / 180)
	return state{
		X: 7 + along*cos - aside*sin, Y: 11 + along*sin + aside*cos, Size: 4 * (2 + 3*t), Rotation: 300 + 90*age,
		Color: convert.RGBA{1 - t, 128.0 / 255 * (1 - t), t, 0.9 - 0.8*t},
	}
}

func TestParticlesFollowPixi(t *testing.T) {
	distance := func(t float64) float64 { return 200*t - 75*t*t }
	for name, c := range map[string]struct {
		changes []string
		want    func(t float64) state
	}{
		"a speed list": {nil, func(t float64) state { return fixture(t, t, distance(t), 0) }},
		"an ease": {
			[]string{`"maxSpeed"`, `"ease": [{"s": 0, "cp": 0, "e": 0.25}, {"s": 0.25, "cp": 0.5, "e": 1}], "maxSpeed"`}, // t squared
			func(t float64) state { return fixture(t, t*t, 200*t-50*t*t*t, 0) },
		},
		"a path": {
			[]string{`"maxSpeed"`, `"extraData": {"path": "cos(x/15)*20"}, "maxSpeed"`},
			func(t float64) state { return fixture(t, t, distance(t), 20*math.Cos(distance(t)/15)) },
		},
		"acceleration": {
			[]string{`{"x": 0, "y": 0}`, `{"x": 30, "y": 200}`},
			func(t float64) state {
				s := fixture(t, t, 200*t, 0)
				s.X, s.Y, s.Rotation = s.X+15*t*t, s.Y+100*t*t, math.Atan2(200*t-100*math.Sqrt(3), 100+30*t)*180/math.Pi
				return s
			},
		},
		"a limit on speed": {
			[]string{`{"x": 0, "y": 0}`, `{"x": 100, "y": -173.205}`, `"maxSpeed": 0`, `"maxSpeed": 200`},
			func(t float64) state {
				s := fixture(t, t, 200*t, 0)
				s.Rotation = 300
				return s
			},
		},
		"no rotation, and a spin that quickens": {
			[]string{`"noRotation": false`, `"noRotation": true, "rotationAcceleration": 100`},
			func(t float64) state {
				s := fixture(t, t, distance(t), 0)
				s.Rotation += 50*t*t - 300
				return s
			},
		},
	} {
		t.Run(name, func(t *testing.T) { importtest.Follows(t, play(t, old(t, c.changes...)), 3, c.want) })
	}
}

func TestASteppedListHoldsEachValue(t *testing.T) {
	list := `alpha {"alpha": {"isStepped": true, "list": [{"time": 0, "value": 1}, {"time": 0.4, "value": 0.2}, {"time": 0.7, "value": 0.6}]}}`
	for _, p := range play(t, made("", list)) {
		want := []float64{1, 1, 1, 1, 0.2, 0.2, 0.2, 0.6, 0.6, 0.6}[int(p.Age*10)]
		if math.Abs(p.Age-0.4) > 0.005 && math.Abs(p.Age-0.7) > 0.005 {
			importtest.Near(t, fmt.Sprint("alpha at ", p.Age), p.Color[3], want, 0.005)
		}
	}
}

const moving = `moveSpeedStatic {"min": 100, "max": 100}`

func TestSpritesStartAlongTheirHeading(t *testing.T) {
	particles := play(t, made("", `moveSpeed {"speed": {"list": [{"time": 0, "value": 100}]}, "minMult": 0.5}`,
		`rotationStatic {"min": 200, "max": 260}`, `scale {"scale": {"list": [{"time": 0, "value": 5}]}, "minMult": 0.25}`))
	particles = slices.DeleteFunc(particles, func(p particle) bool { return p.Age < 0.1 })
	importtest.Spans(t, "heading", particles, 200, 260, func(p particle) float64 { return p.Heading(230) })
	importtest.Spans(t, "speed", particles, 50, 100, func(p particle) float64 { return math.Hypot(p.X, p.Y) / p.Age })
	importtest.Spans(t, "size", particles, 5, 20, func(p particle) float64 { return p.Size })
	importtest.Spans(t, "rotation from the heading", particles, 0, 0, func(p particle) float64 { return math.Round(math.Remainder(p.Rotation-p.Heading(0), 360)) })
}

func TestShapesStandWherePixiPutsThem(t *testing.T) {
	for shape, want := range map[string][4]float64{
		`"rect", "data": {"x": -10, "y": 20, "w": 100, "h": 40}`:                                   {-10, 90, 20, 60},
		`"torus", "data": {"x": 5, "y": -5, "radius": 50, "innerRadius": 45}`:                      {-45, 55, -55, 45},
		`"polygonalChain", "data": [{"x": 0, "y": 0}, {"x": 50, "y": 0}, {"x": 50, "y": 30}]`:      {0, 50, 0, 30},
		`"polygonalChain", "data": [[{"x": 0, "y": 0}, {"x": 9, "y": 0}], [{"y": 20}, {"y": 60}]]`: {0, 9, 0, 60},
	} {
		particles := play(t, made("", `spawnShape {"type": `+shape+`}`))
		importtest.Spans(t, "x in "+shape, particles, want[0], want[1], func(p particle) float64 { return p.X })
		importtest.Spans(t, "y in "+shape, particles, want[2], want[3], func(p particle) float64 { return p.Y })
	}
}

func TestATorusIsEvenByRadius(t *testing.T) {
	particles := play(t, made("", `spawnShape {"type": "torus", "data": {"radius": 100}}`))
	sum := 0.0
	for _, p := range particles {
		sum += math.Hypot(p.X, p.Y)
	}
	importtest.Near(t, "mean radius", sum/float64(len(particles)), 50, 4) // it would be 67 by area
}

func TestARingTurnsTheHeading(t *testing.T) {
	const ring = `spawnShape {"type": "torus", "data": {"radius": 40, "innerRadius": 40, "affectRotation": true}}`
	for turn, want := range map[int]func(gone float64) float64{
		0:   func(gone float64) float64 { return 40 + gone },
		90:  func(gone float64) float64 { return math.Hypot(40, gone) },
		180: func(gone float64) float64 { return math.Abs(40 - gone) },
	} {
		for _, p := range play(t, made("", moving, ring, fmt.Sprintf(`rotationStatic {"min": %d, "max": %[1]d}`, turn))) {
			importtest.Near(t, fmt.Sprint("distance when turned by ", turn), math.Hypot(p.X, p.Y), want(100*p.Age), 0.2)
		}
	}
}

func TestABurstFansOutByItsSpacing(t *testing.T) {
	for _, c := range []struct{ count, start, spacing, distance float64 }{{8, 10, 45, 0}, {5, 200, 20, 0}, {3, 30, -25, 0}, {1, 70, 10, 30}, {6, 15, 60, 25}, {4, 100, 15, 25}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			particles := play(t, made(fmt.Sprintf(`"frequency": 5, "particlesPerWave": %v,`, c.count), moving,
				fmt.Sprintf(`spawnBurst {"start": %v, "spacing": %v, "distance": %v}`, c.start, c.spacing, c.distance)))
			importtest.Near(t, "particles", float64(len(particles)), c.count, 0)
			for i := range int(c.count) {
				want := convert.Polar(c.start+float64(i)*c.spacing, c.distance+95)
				if !slices.ContainsFunc(particles, func(p particle) bool { return math.Hypot(p.X-want.X, p.Y-want.Y) < 0.5 }) {
					t.Errorf("no particle is at %v: %v", want, particles)
				}
			}
		})
	}
}

func TestWavesAreCountedAsPixiCountsThem(t *testing.T) {
	for _, c := range []struct {
		keys string
		want int
	}{
		{`"frequency": 0.1, "emitterLifetime": 0.31,`, 3},
		{`"frequency": 0.05, "emitterLifetime": 0.06,`, 1},
		{`"frequency": 0.125, "emitterLifetime": 0.5, "particlesPerWave": 4,`, 12},
		{`"frequency": 0.25,`, 4},
		{`"frequency": 0.001, "maxParticles": 70,`, 70},
		{`"frequency": 0.01, "emitterLifetime": 0.505, "particlesPerWave": 20, "spawnChance": 0.5,`, 500},
	} {
		for _, art := range []string{`textureSingle {"texture": "a"}`, `textureRandom {"textures": ["a", "b", "c"]}`} {
			got := importtest.Play(t, converter.Import(t, made(c.keys, art), Options{KeepNames: true}), 0.95)
			importtest.Near(t, c.keys+art, float64(len(got)), float64(c.want), float64(c.want/10))
		}
	}
}
