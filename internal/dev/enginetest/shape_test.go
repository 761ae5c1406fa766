package enginetest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote"
)

// sampleSize is how many particles a test of a distribution looks at.
const sampleSize = 4000

// newborns returns particles of an emitter that have not moved yet.
func newborns(t *testing.T, dimensions int, fields string) []mote.Particle {
	t.Helper()
	fx := fxWith(t, fmt.Sprint(`"dimensions": `, dimensions), fields)
	w := newWorld(t, mote.Config{Dimensions: dimensions, Capacity: sampleSize, MaxInstances: 1})
	w.Play(fx, mote.PlayOptions{}).Burst("", sampleSize)
	return slices.Collect(w.Particles())
}

// even checks that points fill the unit cube evenly, by a chi-squared test that chance fails once in a million.
func even(t *testing.T, what string, points [][]float64) {
	t.Helper()
	side := map[int]int{1: 32, 2: 8, 3: 4}[len(points[0])]
	counts := make([]float64, int(math.Pow(float64(side), float64(len(points[0])))))
	for _, point := range points {
		cell := 0
		for _, u := range point {
			if !(u > -1e-3 && u < 1+1e-3) {
				t.Errorf("%s: %.4f is out of bounds", what, point)
				return
			}
			cell = cell*side + min(int(u*float64(side)), side-1)
		}
		counts[cell]++
	}
	mean, chi := float64(len(points))/float64(len(counts)), 0.0
	for _, n := range counts {
		chi += (n - mean) * (n - mean) / mean
	}
	k := float64(len(counts) - 1)
	if limit := k * math.Pow(1-2/(9*k)+4.75*math.Sqrt(2/(9*k)), 3); chi > limit { // by Wilson and Hilferty
		t.Errorf("%s is uneven: chi squared is %.0f, want at most %.0f", what, chi, limit)
	}
}

func mapped(list []mote.Particle, f func(mote.Particle) []float64) (points [][]float64) {
	for _, p := range list {
		points = append(points, f(p))
	}
	return points
}

// turns returns the angle of x, y as a share of the circle.
func turns(x, y float64) float64 { return math.Atan2(y, x)/(2*math.Pi) + 0.5 }

func TestShapesAreEven(t *testing.T) {
	type v = mote.Vec3
	type u = []float64
	cube := func(x float64) float64 { return x * x * x }
	disc := func(p v) u { return u{dot(p, p) / 100, turns(p.X, p.Y)} }
	rect := func(p v) u { return u{p.X/20 + 0.5, p.Y/6 + 0.5} }
	line := func(p v) u { return u{p.X/20 + 0.5} }
	none := func(v) float64 { return 0 }
	level := func(p v) float64 { return p.Y }
	for _, c := range []struct {
		dimensions int
		shape      string
		unit       func(v) u       // takes the shape to the unit cube, keeping measure
		off        func(v) float64 // is 0 on the shape
	}{
		{2, `"circle", "radius": 10}`, disc, none},
		{2, `"sphere", "radius": 10}`, disc, none},
		{2, `"circle", "radius": 10, "innerRadius": 6}`, func(p v) u { return u{(dot(p, p) - 36) / 64, turns(p.X, p.Y)} }, none},
		{2, `"ring", "radius": 10}`, func(p v) u { return u{turns(p.X, p.Y)} }, func(p v) float64 { return length(p) - 10 }},
		{2, `"line", "size": 20}`, line, level},
		{2, `"rect", "size": [20, 6]}`, rect, none},
		{2, `"box", "size": [20, 6]}`, rect, none},
		{2, `"cone", "radius": 5, "length": 10}, "direction": 90`, func(p v) u { return u{p.Y * p.Y / 100, p.X/p.Y + 0.5} }, none},
		{2, `"polyline", "points": [[0, 0], [1, 0], [1, 7], [3, 7]]}`, func(p v) u { return u{(p.X + p.Y) / 10} }, func(p v) float64 { return p.Y * (p.X - 1) * (p.Y - 7) }},
		{2, `"polyline", "closed": true, "points": [[0, 0], [3, 0], [3, 4]]}`, func(p v) u {
			if p.Y > 0 && p.X < 3 {
				return u{1 - length(p)/12}
			}
			return u{(p.X + p.Y) / 12}
		}, func(p v) float64 { return p.Y * (p.X - 3) * (4*p.X - 3*p.Y) }},
		{3, `"circle", "radius": 10}`, func(p v) u { return disc(xy(p.X, p.Z)) }, level},
		{3, `"ring", "radius": 10}`, func(p v) u { return u{turns(p.X, p.Z)} }, func(p v) float64 { return math.Hypot(length(p)-10, p.Y) }},
		{3, `"line", "size": 20}`, line, func(p v) float64 { return math.Hypot(p.Y, p.Z) }},
		{3, `"rect", "size": [20, 6]}`, func(p v) u { return rect(xy(p.X, p.Z)) }, level},
		{3, `"box", "size": [20, 6, 2]}`, func(p v) u { return append(rect(p), p.Z/2+0.5) }, none},
		{3, `"sphere", "radius": 10}`, func(p v) u { return u{cube(length(p) / 10), p.Y/length(p)/2 + 0.5, turns(p.X, p.Z)} }, none},
		{3, `"sphere", "radius": 2, "innerRadius": 1}`, func(p v) u { return u{(cube(length(p)) - 1) / 7, p.X/length(p)/2 + 0.5, turns(p.Y, p.Z)} }, none},
		{3, `"cone", "radius": 5, "length": 10}, "direction": [-2, 0, 0]`, func(p v) u {
			return u{cube(-p.X / 10), 4 * (p.Y*p.Y + p.Z*p.Z) / (p.X * p.X), turns(p.Y, p.Z)}
		}, none},
	} {
		name := fmt.Sprint(c.dimensions, "D ", c.shape)
		list := newborns(t, c.dimensions, `"shape": {"type": `+c.shape)
		even(t, name, mapped(list, func(p mote.Particle) u { return c.unit(p.Position) }))
		if i := slices.IndexFunc(list, func(p mote.Particle) bool { return !(math.Abs(c.off(p.Position)) < 1e-4) }); i >= 0 {
			t.Errorf("%s: %v is off the shape", name, list[i].Position)
		}
	}
}

func TestPointsArePickedEvenlyAndOffset(t *testing.T) {
	counts := map[mote.Vec3]float64{}
	for _, p := range newborns(t, 3, `"offset": [10, 20, 30], "shape": {"type": "points", "points": [[1, 0, 0], [0, 2, 0], [0, 0, 3]]}`) {
		counts[p.Position]++
	}
	equal(t, "places", len(counts), 3)
	for _, at := range []mote.Vec3{xyz(11, 20, 30), xyz(10, 22, 30), xyz(10, 20, 33)} {
		near(t, "share", counts[at]/sampleSize, 1.0/3, 0.035)
	}
}

func TestTextStandsUpright(t *testing.T) {
	for dimensions, up := range map[int]float64{2: -1, 3: 1} {
		var mean mote.Vec3
		for _, p := range newborns(t, dimensions, `"shape": {"type": "points", "points": {"text": "L", "size": 100, "spacing": 2}}`) {
			mean = add(mean, times(p.Position, 1.0/sampleSize))
		}
		if mean.X > -2 || mean.Y*up > -2 || mean.Z != 0 {
			t.Errorf("%dD: an L weighs most at %.1f, want the lower left", dimensions, mean)
		}
	}
}

func TestDirections(t *testing.T) {
	for _, c := range []struct {
		dimensions int
		fields     string
		want       mote.Vec3
	}{
		{2, ``, xy(0, -5)}, {2, `, "direction": 0`, xy(5, 0)}, {2, `, "direction": 90`, xy(0, 5)}, {2, `, "direction": -570`, polar(5, 150)},
		{3, ``, xy(0, 5)}, {3, `, "direction": [0, 0, -9]`, xyz(0, 0, -5)}, {3, `, "direction": [-0.3, 0, 0.4]`, xyz(-3, 0, 4)},
	} {
		w := after(t, fxWith(t, fmt.Sprint(`"dimensions": `, c.dimensions), single+`"speed": 5`+c.fields), 0.1)
		nearVec(t, "velocity"+c.fields, only(t, w).Velocity, c.want, 1e-5)
	}
}

func TestSpreadIsEvenOverItsFullAngle(t *testing.T) {
	for _, spread := range []float64{10, 90, 270, 360} {
		flat := newborns(t, 2, fmt.Sprintf(`"speed": 1, "direction": 30, "spread": %g`, spread))
		even(t, fmt.Sprint("2D spread ", spread), mapped(flat, func(p mote.Particle) []float64 {
			return []float64{math.Remainder(360*turns(p.Velocity.X, p.Velocity.Y)-210, 360)/spread + 0.5}
		}))
		for _, axes := range [][3]mote.Vec3{
			{xyz(0, 1, 0), xyz(1, 0, 0), xyz(0, 0, 1)},
			{xyz(0, 0, -1), xyz(1, 0, 0), xyz(0, 1, 0)},
			{xyz(2.0/3, 1.0/3, -2.0/3), xyz(1.0/3, 2.0/3, 2.0/3), xyz(2.0/3, -2.0/3, 1.0/3)},
		} {
			d := axes[0]
			solid := newborns(t, 3, fmt.Sprintf(`"speed": 1, "direction": [%g, %g, %g], "spread": %g`, d.X, d.Y, d.Z, spread))
			even(t, fmt.Sprint("spread ", spread, " about ", d), mapped(solid, func(p mote.Particle) []float64 {
				v := p.Velocity
				if math.Abs(length(v)-1) > 1e-5 {
					t.Fatalf("speed: got %g, want 1", length(v))
				}
				return []float64{(1 - dot(v, d)) / (1 - math.Cos(spread*math.Pi/360)), turns(dot(v, axes[1]), dot(v, axes[2]))}
			}))
		}
	}
}

func TestOutward(t *testing.T) {
	for dimensions, offset := range map[int]string{2: `[7, 0]`, 3: `[7, 0, 0]`} {
		for spread, widest := range map[int]float64{0: 0, 60: 30} {
			most := 0.0
			for _, p := range newborns(t, dimensions, fmt.Sprintf(`"offset": %s, "shape": {"type": "sphere", "radius": 2, "innerRadius": 1}, "direction": "outward", "speed": 1, "spread": %d`, offset, spread)) {
				out := sub(p.Position, xy(7, 0))
				most = max(most, math.Acos(min(dot(out, p.Velocity)/length(out), 1))*180/math.Pi)
			}
			near(t, "widest angle from the way out", most, widest, 0.2)
		}
	}
	const fromAPoint = `"direction": "outward", "speed": 1`
	even(t, "from a point in 2D", mapped(newborns(t, 2, fromAPoint), func(p mote.Particle) []float64 { return []float64{turns(p.Velocity.X, p.Velocity.Y)} }))
	even(t, "from a point in 3D", mapped(newborns(t, 3, fromAPoint), func(p mote.Particle) []float64 {
		return []float64{p.Velocity.Y/2 + 0.5, turns(p.Velocity.X, p.Velocity.Z)}
	}))
}

func TestEvenSpreadFansOut(t *testing.T) {
	for spread, angles := range map[int][]float64{90: {-25, 5, 35, 65}, 360: {20, 110, 200, 290}, 40: {20}} {
		list := particles(after(t, fx2D(t, fmt.Sprintf(burstOf(len(angles))+`"speed": 1, "direction": 20, "evenSpread": true, "spread": %d`, spread)), 0.1))
		for _, angle := range angles {
			if !slices.ContainsFunc(list, func(p mote.Particle) bool { return length(sub(p.Velocity, polar(1, angle))) < 1e-5 }) {
				t.Errorf("spread %d: nothing flies at %g degrees", spread, angle)
			}
		}
	}
}

// Every random property of a particle is its key times a constant, so a pair of bad constants would show as stripes.
func TestRandomPropertiesAreIndependent(t *testing.T) {
	const fields = `"shape": {"type": "box", "size": [1, 1, 1]}, "spread": 360, "speed": [1, 2], "lifetime": [1, 2], "size": [1, 2],
		"rotation": [0, 90], "color": "#80808080", "colorVariance": "#7f7f7f7f"`
	samples := [][][]float64{
		mapped(newborns(t, 3, fields), func(p mote.Particle) []float64 {
			at, v := add(p.Position, xyz(0.5, 0.5, 0.5)), p.Velocity
			byte := func(c uint8) float64 { return (float64(c) - 0.5) / 255 }
			return []float64{
				at.X, at.Y, at.Z, length(v) - 1, v.Y/length(v)/2 + 0.5, turns(v.X, v.Z), p.Lifetime - 1, p.Size - 1, p.Rotation / 90,
				byte(p.Color.R), byte(p.Color.G), byte(p.Color.A),
			}
		}),
		mapped(newborns(t, 2, `"shape": {"type": "circle", "radius": 1}, "spread": 360, "speed": [1, 2], "lifetime": [1, 2],
			"size": 1, "sizeOverLife": {"keys": [[0, 0]], "or": [[0, 1]]}, "color": ["#000", "#f00"], "colors": ["#ffffff00", "#fff"],
			"rotationOverLife": {"keys": [[0, 0]], "or": [[0, 90]]}`), func(p mote.Particle) []float64 {
			at, v := p.Position, p.Velocity
			return []float64{
				dot(at, at), turns(at.X, at.Y), length(v) - 1, turns(v.X, v.Y), p.Lifetime - 1, p.Size, p.Rotation / 90,
				(float64(p.Color.R)/255 + float64(p.Color.A/255)) / 2,
			}
		}),
	}
	for _, sample := range samples {
		points := make([][]float64, len(sample))
		for i := range sample[0] {
			for j := range i {
				for n, p := range sample {
					points[n] = append(points[n][:0], p[i], p[j])
				}
				even(t, fmt.Sprint("the pair ", i, j), points)
				for k := 0; k < j && !testing.Short(); k++ {
					for n, p := range sample {
						points[n] = append(points[n][:2], p[k])
					}
					even(t, fmt.Sprint("the triple ", i, j, k), points)
				}
			}
		}
	}
}

func TestParticlesAreIndependentOfEachOther(t *testing.T) {
	const fields = `"size": [0, 1], "rate": 240000`
	fx := fx2D(t, fields, fields)
	w := newWorld(t, mote.Config{Capacity: 4 * sampleSize})
	w.Play(fx, mote.PlayOptions{Seed: 1})
	w.Play(fx, mote.PlayOptions{Seed: 2})
	steps(w, 1)
	var sizes []float64 // by emitter, then instance, then birth
	for p := range w.Particles() {
		sizes = append(sizes, p.Size)
	}
	for what, gap := range map[string]int{"neighbours": 1, "neighbouring seeds": sampleSize, "two emitters": 2 * sampleSize} {
		var pairs [][]float64
		for i := 0; i < sampleSize; i += 2 {
			pairs = append(pairs, []float64{sizes[i], sizes[i+gap]})
		}
		even(t, what, pairs)
	}
}
