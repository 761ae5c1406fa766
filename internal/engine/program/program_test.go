package program_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
)

func compile(t *testing.T, fields string) *program.Program {
	t.Helper()
	return program.Compile(simtest.Source(t, fields), 0, program.Target{StepRate: simtest.StepRate})
}

// widths runs a program's Draw kernel on particles at even shares of their life, the first at 0.
func widths(p *program.Program, n int) []float32 {
	b, out := make(lane.Columns, p.Width()), make(lane.Columns, int(batch.NumColumns)*lane.Stride)
	for i := range n {
		b[int(lane.Age)+i], b[int(lane.Life)+i] = float32(i), float32(n)
	}
	call := lane.DrawCall{Pool: p.Pool}
	call.Owners = make([]lane.Instance, 1)
	for c := range batch.NumColumns {
		call.Out[c] = lane.Col(c) * lane.Stride
	}
	kernel.Set{}.Draw(&p.Draw, &call, b, out, n, &kernel.Result{})
	return out[call.Out[batch.Width]:][:n]
}

func TestCompiledCurvesInterpolateTheirKeys(t *testing.T) {
	const n = 400
	r := rand.New(rand.NewPCG(1, 0))
	for round := range 100 {
		ease := [2]string{"linear", "smoothstep"}[round%2]
		places := r.Perm(n + 1)[:2+r.IntN(7)] // some stretches are short enough to be ramps
		if round%4 < 2 && !slices.Contains(places, 0) {
			places[0] = 0
		}
		slices.Sort(places)
		var values []float64
		var keys []string
		for i, place := range places {
			values = append(values, float64(r.IntN(300))/100)
			keys = append(keys, fmt.Sprintf("[%g, %g]", float64(place)/n, values[i]))
		}
		curve := fmt.Sprintf(`{"keys": [%s], "ease": %q}`, strings.Join(keys, ", "), ease)
		for i, got := range widths(compile(t, `"size": 1, "sizeOverLife": `+curve), n) {
			next, _ := slices.BinarySearch(places, i)
			want := values[min(next, len(values)-1)]
			if next > 0 && next < len(places) {
				u := float64(i-places[next-1]) / float64(places[next]-places[next-1])
				if ease == "smoothstep" {
					u = u * u * (3 - 2*u)
				}
				want = values[next-1] + (want-values[next-1])*u
			}
			if math.Abs(float64(got)-want) > 1e-3 {
				t.Fatalf("%s at %v: got %v, want %v", curve, float64(i)/n, got, want)
			}
		}
	}
}

func TestEmitterPaysOnlyForTheFeaturesThatItUses(t *testing.T) {
	plain := compile(t, `"gravity": [0, 100]`)
	if want := batch.Of(batch.X, batch.Y, batch.Width, batch.Color); plain.Sprites != want || plain.Ribbons|plain.Lines != 0 {
		t.Errorf("a plain emitter fills the columns %b, want %b", plain.Sprites, want)
	}
	for _, c := range plain.Columns[program.RequiredColumns:] {
		if c.Group == 0 {
			t.Errorf("a plain emitter always moves the column %s", c.Name)
		}
	}
	for fields, column := range map[string]batch.Column{`"spin": 90`: batch.Rotation, `"height": 3`: batch.Height} {
		if p := compile(t, fields); p.Sprites != plain.Sprites|batch.Of(column) || len(p.Columns) != len(plain.Columns) {
			t.Errorf("%s: it fills %b, and stores %d columns where a plain one has %d", fields, p.Sprites, len(p.Columns), len(plain.Columns))
		}
	}
}

func TestColumnsHaveNamesAndPlacesOfTheirOwn(t *testing.T) {
	source := simtest.Source(t, `"align": "velocity", "radialAcceleration": 5, "noise": {"strength": 1}, "trail": {"points": 32},
		"orbit": {"radius": 5}, "groups": {"count": 2}, "colliders": [{"type": "plane", "point": [0, 9], "normal": [0, -1], "response": "stick"}]`)
	for _, is3D := range []bool{false, true} {
		p, names := program.Compile(source, 0, program.Target{StepRate: simtest.StepRate, Is3D: is3D}), map[string]bool{}
		for i, c := range p.Columns {
			if names[c.Name] || c.Col != lane.Col(i)*lane.Pitch || i >= program.MaxColumns {
				t.Errorf("column %d, %s at %d, is not its own", i, c.Name, c.Col)
			}
			names[c.Name] = true
		}
		if names["position.z"] != is3D {
			t.Errorf("in 3D: %v; has a z: %v", is3D, names["position.z"])
		}
	}
}

func TestTimingAddsUpDelaysLifetimesAndChildren(t *testing.T) {
	s := simtest.Source(t,
		`"delay": 1, "duration": 2, "rate": 5, "lifetime": [1, 3], "children": [{"emitter": "spark", "on": "death"}]`,
		`"name": "spark", "lifetime": 0.5, "duration": 1, "lifetimeOverTime": [[0, 0.1], [1, 0.1]]`) // which does not act on a child
	if want := (program.Timing{Last: 1 + 2 + 3 + 0.5, Horizon: 3 + 0.5, Warmup: 1 + 3 + 0.5}); s.Timing != want {
		t.Errorf("got %+v, want %+v", s.Timing, want)
	}
}
