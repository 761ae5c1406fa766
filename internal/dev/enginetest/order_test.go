package enginetest

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// oldestFirst returns the particles in the order of their births, if those were at different times.
func oldestFirst(w *mote.World) []mote.Particle {
	return slices.SortedStableFunc(w.Particles(), func(a, b mote.Particle) int { return cmp.Compare(b.Age, a.Age) })
}

// pointsAlongX returns the text of a list of the points 0, 1, 2 and so on of the x axis.
func pointsAlongX(n int) string {
	list := make([]string, n)
	for i := range list {
		list[i] = fmt.Sprintf("[%d, 0]", i)
	}
	return "[" + strings.Join(list, ",") + "]"
}

func TestAnEvenBurstHasEqualSteps(t *testing.T) {
	for _, c := range []struct {
		dimensions int
		shape      string
		want       func(i float64) mote.Vec3 // of 5
	}{
		{2, `"type": "ring", "radius": 50`, func(i float64) mote.Vec3 { return polar(50, 72*i) }},
		{2, `"type": "ring", "radius": 50, "arc": 120, "arcStart": 30`, func(i float64) mote.Vec3 { return polar(50, 30+30*i) }},
		{2, `"type": "ring", "radius": 50, "arc": -360, "arcStart": -90`, func(i float64) mote.Vec3 { return polar(50, -90-72*i) }},
		{3, `"type": "ring", "radius": 2, "arc": 180`, func(i float64) mote.Vec3 { p := polar(2, 45*i); return xyz(p.X, 0, -p.Y) }},
		{2, `"type": "line", "size": 80`, func(i float64) mote.Vec3 { return xy(20*i-40, 0) }},
		{2, `"type": "rect", "size": [0, 80]`, func(i float64) mote.Vec3 { return xy(0, 20*i-40) }},
		{3, `"type": "box", "size": [0, 0, 4]`, func(i float64) mote.Vec3 { return xyz(0, 0, i-2) }},
		{2, `"type": "view", "edge": "left"`, func(i float64) mote.Vec3 { return xy(-100, 25*i-50) }},
		{2, `"type": "polyline", "points": [[0, 0], [10, 0], [10, 0], [10, 30]]`, func(i float64) mote.Vec3 { return xy(min(10*i, 10), max(10*i-10, 0)) }},
		{2, `"type": "polyline", "points": [[0, 0], [25, 0]], "closed": true`, func(i float64) mote.Vec3 { return xy(25-math.Abs(25-10*i), 0) }},
		{2, `"type": "points", "points": ` + pointsAlongX(15), func(i float64) mote.Vec3 { return xy(3*i, 0) }},
	} {
		w, _ := play(t, fxIn(t, c.dimensions, burstOf(5)+`"shape": {"order": "even", `+c.shape+`}`), mote.PlayOptions{})
		w.SetView(mote.Camera{Width: 200, Height: 100})
		w.Step()
		got := oldestFirst(w)
		equal(t, c.shape, len(got), 5)
		for i, p := range got {
			nearVec(t, c.shape, p.Position, c.want(float64(i)), 2e-3)
		}
	}
}

func TestOrderedShapesAndArcsAreFilledEvenly(t *testing.T) {
	type u = []float64
	quarter := func(x, y float64) float64 { return math.Atan2(y, x) / (math.Pi / 2) }
	for _, order := range []string{"random", "even"} {
		fill := func(dimensions int, shape string, f func(mote.Vec3) u) {
			list := newborns(t, dimensions, fmt.Sprintf(`"shape": {"order": %q, %s}`, order, shape))
			even(t, order+" "+shape, mapped(list, func(p mote.Particle) u { return f(p.Position) }))
		}
		fill(2, `"type": "circle", "radius": 10, "arc": 90`, func(p mote.Vec3) u { return u{dot(p, p) / 100, quarter(p.X, p.Y)} })
		fill(3, `"type": "sphere", "radius": 1, "arc": 90`, func(p mote.Vec3) u {
			return u{math.Pow(length(p), 3), quarter(p.X, -p.Z), p.Y/length(p)/2 + 0.5}
		})
		fill(3, `"type": "box", "size": [1, 2, 4]`, func(p mote.Vec3) u { return u{p.X + 0.5, p.Y/2 + 0.5, p.Z/4 + 0.5} })
		fill(3, `"type": "cone", "radius": 1, "length": 1`, func(p mote.Vec3) u {
			return u{p.Y * p.Y * p.Y, (p.X*p.X + p.Z*p.Z) / (p.Y * p.Y), turns(p.X, p.Z)}
		})
	}
}

func TestASequenceGoesOnAcrossRatesBurstsAndParents(t *testing.T) {
	const ring = `"lifetime": 9, "shape": {"type": "ring", "radius": 50, "order": "sequence", "places": 7}`
	for _, emitters := range [][]string{
		{`"rate": 100, ` + ring},
		{`"bursts": [{"count": 3, "repeat": 5, "interval": 0.05}], ` + ring},
		{`"rate": 100, "lifetime": 0.02, "children": [{"on": "death", "emitter": "1"}]`, ring},
	} {
		w := after(t, fx2D(t, emitters...), 0.3)
		born := slices.DeleteFunc(oldestFirst(w), func(p mote.Particle) bool { return p.Lifetime < 1 })
		equal(t, "more than two rounds", len(born) > 14, true)
		for i, p := range born {
			nearVec(t, emitters[0], p.Position, polar(50, 360*float64(i)/7), 2e-3)
		}
	}
}

func TestASequenceDoesNotJumpAfterAMillionBirths(t *testing.T) {
	w, instance := play(t, fx2D(t, `"maxParticles": 1, "lifetime": 0.01, "shape": {"type": "points", "order": "sequence", "points": `+pointsAlongX(7)+`}`), mote.PlayOptions{})
	instance.Burst("", 3_000_000)
	nearVec(t, "the first", only(t, w).Position, xy(0, 0), 0)
	w.Step()
	instance.Burst("", 1)
	nearVec(t, "the next", only(t, w).Position, xy(3_000_000%7, 0), 0)
}

func TestPointsAreUsedUpBeforeAnyRepeats(t *testing.T) {
	for _, n := range []int{1, 2, 3, 64, 382, 513} {
		shape := `"lifetime": 9, "shape": {"type": "points", "points": ` + pointsAlongX(n) + `}`
		for _, emitters := range [][]string{
			{burstOf(400) + shape},
			{`"rate": 700, "bursts": [{"count": 90, "repeat": 5, "interval": 0.1}], ` + shape},
			{burstOf(200) + `"lifetime": [0.1, 0.3], "children": [{"on": "death", "emitter": "1", "count": 2}]`, shape},
		} {
			w, _ := play(t, fx2D(t, emitters...), mote.PlayOptions{})
			for range 4 {
				steps(w, 10)
				uses := make([]int, n)
				for _, p := range particlesOf(w, fmt.Sprint(len(emitters)-1)) {
					uses[int(p.Position.X)]++
				}
				if slices.Max(uses)-slices.Min(uses) > 1 || slices.Max(uses) == 0 {
					t.Fatalf("%d points are used from %d to %d times", n, slices.Min(uses), slices.Max(uses))
				}
			}
		}
	}
}

func TestRandomPointsLookRandom(t *testing.T) {
	fx := fx2D(t, `"shape": {"type": "points", "points": `+pointsAlongX(384)+`}`)
	w := newWorld(t, mote.Config{}, fx)
	var pairs [][]float64
	for range 400 {
		instance := w.Play(fx, mote.PlayOptions{})
		instance.Burst("", 10)
		for pair := range slices.Chunk(slices.Collect(w.Particles()), 2) {
			pairs = append(pairs, []float64{pair[0].Position.X / 384, pair[1].Position.X / 384})
		}
		w.Clear()
	}
	even(t, "one point and the next", pairs)
}

func TestSeekingGivesTheSamePlaces(t *testing.T) {
	for _, shape := range []string{
		`"type": "points", "points": ` + pointsAlongX(50), `"type": "circle", "order": "sequence"`, `"type": "circle", "order": "even"`,
	} {
		fx := fx2D(t, `"rate": 77, "lifetime": 0.2, "lifetimeOverShape": {"keys": [[0, 0.5]], "or": [[0, 1]]}, "shape": {`+shape+`}`)
		w, instance := play(t, fx, mote.PlayOptions{})
		instance.Seek(3 * time.Second)
		sameParticles(t, ownParticles(w, instance), func() []mote.Particle {
			played, instance := play(t, fx, mote.PlayOptions{})
			steps(played, 180)
			return ownParticles(played, instance)
		}())
	}
}

func TestLifetimeOverShapeFollowsTheSweep(t *testing.T) {
	const life = `"lifetime": 2, "lifetimeOverShape": [[0, 1], [1, 3]], `
	for shape, want := range map[string]func(x float64) float64{
		`"type": "points", "sweep": [-1, 0], "points": ` + pointsAlongX(41): func(x float64) float64 { return 6 - x/10 },
		`"type": "line", "size": 40`:                                        func(x float64) float64 { return 4 + x/10 },
	} {
		fx := fx2D(t, burstOf(41)+life+`"shape": {`+shape+`}`)
		for _, p := range particles(after(t, fx, 0.1)) {
			near(t, shape, p.Lifetime, want(p.Position.X), 1e-4)
		}
		duration, _ := fx.Duration()
		near(t, "the duration", duration.Seconds(), 6, 0.02)
	}
}

func TestShapeFieldsThatWouldDoNothingAreErrors(t *testing.T) {
	for fields, want := range map[string]string{
		`"shape": {"type": "ring", "places": 4}`:                                `shape.places: needs the order "sequence"`,
		`"shape": {"type": "point", "order": "even"}`:                           `shape.order: applies only`,
		`"shape": {"type": "line", "arc": 90}`:                                  `shape.arc: applies only`,
		`"shape": {"type": "ring", "arc": 400}`:                                 `shape.arc: must be`,
		`"shape": {"type": "points", "points": [[0, 0]], "sweep": [1, 0]}`:      `shape.sweep: needs an "order"`,
		`"shape": {"type": "points", "points": [[0, 0]], "imageColors": true}`:  `shape.imageColors: needs points from an "image"`,
		`"lifetimeOverShape": [[0, 1], [1, 2]]`:                                 `lifetimeOverShape: needs a shape`,
		`"children": [{"on": "death", "emitter": "1", "alignToSurface": true}]`: `alignToSurface: applies only where "on" is "collision"`,
	} {
		_, err := effect.Parse("test.mote.json", []byte(`{"version": 1, "emitters": [{`+fields+`}, {}]}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", fields, err, want)
		}
	}
}

func TestAnArcIsOutlinedAsAnArc(t *testing.T) {
	w := after(t, fx2D(t, `"rate": 1, "shape": {"type": "ring", "radius": 500, "arc": -90, "arcStart": 180}`), 0.1)
	drawn := 0.0
	for _, line := range w.DebugLines(nil, mote.Camera{}) {
		if length(line.From) > 499 {
			drawn += length(sub(line.To, line.From))
			equal(t, "below and to the left", line.To.X <= 0 && line.To.Y >= 0, true)
		}
	}
	near(t, "its length", drawn, 500*math.Pi/2, 0.5)
}
