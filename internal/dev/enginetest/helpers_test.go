package enginetest

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/motefx/mote"
)

// frame is one step at the default rate.
const frame = time.Second / 60

// load compiles an effect file's text.
func load(t testing.TB, text string) *mote.Effect {
	t.Helper()
	fx, err := mote.Load(fstest.MapFS{"test.mote.json": {Data: []byte(text)}}, "test.mote.json")
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// fx2D makes an effect from the fields of each emitter, written without their braces.
func fx2D(t testing.TB, emitters ...string) *mote.Effect {
	t.Helper()
	return fxWith(t, `"dimensions": 2`, emitters...)
}

// fx3D is fx2D in three dimensions.
func fx3D(t testing.TB, emitters ...string) *mote.Effect {
	t.Helper()
	return fxWith(t, `"dimensions": 3`, emitters...)
}

// fxWith is fx2D with fields for the effect itself.
func fxWith(t testing.TB, fields string, emitters ...string) *mote.Effect {
	t.Helper()
	return load(t, `{"version": 1, `+fields+`, "emitters": [{`+strings.Join(emitters, "}, {")+`}]}`)
}

// newWorld returns a world that is closed with the test, and has the effects preloaded.
func newWorld(t testing.TB, config mote.Config, effects ...*mote.Effect) *mote.World {
	t.Helper()
	w, err := mote.NewWorld(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	for _, fx := range effects {
		if err := w.Preload(fx); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

// play starts an effect in a new world of its dimensions.
func play(t testing.TB, fx *mote.Effect, options mote.PlayOptions) (*mote.World, mote.Instance) {
	t.Helper()
	w := newWorld(t, mote.Config{Dimensions: fx.Dimensions(), Seed: 1}, fx)
	return w, w.Play(fx, options)
}

// steps runs n updates of one step each.
func steps(w *mote.World, n int) {
	for range n {
		w.Update(w.StepDuration())
	}
}

// run plays for a time, a step to each update, and returns the events raised.
func run(w *mote.World, seconds float64) (events []mote.Event) {
	for range int(math.Round(seconds / w.StepDuration().Seconds())) {
		w.Update(w.StepDuration())
		events = append(events, w.Events()...)
	}
	return events
}

// ofKind returns the events of one kind.
func ofKind(events []mote.Event, kind mote.EventKind) []mote.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e mote.Event) bool { return e.Kind != kind })
}

// particles returns the live particles, oldest first and then by position.
func particles(w *mote.World) []mote.Particle {
	return slices.SortedFunc(w.Particles(), func(a, b mote.Particle) int {
		p, q := a.Position, b.Position
		return cmp.Or(cmp.Compare(b.Age, a.Age), cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y), cmp.Compare(p.Z, q.Z))
	})
}

// particlesOf returns one emitter's share of particles.
func particlesOf(w *mote.World, emitter string) []mote.Particle {
	return slices.DeleteFunc(particles(w), func(p mote.Particle) bool { return p.Emitter != emitter })
}

// only returns the world's single particle.
func only(t testing.TB, w *mote.World) mote.Particle {
	t.Helper()
	list := particles(w)
	if len(list) != 1 {
		t.Fatalf("%d particles are alive, want 1", len(list))
	}
	return list[0]
}

// equal checks a value.
func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// near checks a number. A NaN is near nothing.
func near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s: got %.6g, want %.6g within %g", what, got, want, within)
	}
}

// nearVec checks a point or a direction.
func nearVec(t testing.TB, what string, got, want mote.Vec3, within float64) {
	t.Helper()
	if !(length(sub(got, want)) <= within) {
		t.Errorf("%s: got %.6g, want %.6g within %g", what, got, want, within)
	}
}

// must ends the test on an error.
func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func xy(x, y float64) mote.Vec3              { return mote.Vec3{X: x, Y: y} }
func xyz(x, y, z float64) mote.Vec3          { return mote.Vec3{X: x, Y: y, Z: z} }
func add(a, b mote.Vec3) mote.Vec3           { return xyz(a.X+b.X, a.Y+b.Y, a.Z+b.Z) }
func sub(a, b mote.Vec3) mote.Vec3           { return xyz(a.X-b.X, a.Y-b.Y, a.Z-b.Z) }
func times(a mote.Vec3, k float64) mote.Vec3 { return xyz(a.X*k, a.Y*k, a.Z*k) }
func dot(a, b mote.Vec3) float64             { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func length(a mote.Vec3) float64             { return math.Sqrt(dot(a, a)) }

// burstOf returns the field of an emitter with one burst at its start, and a comma.
func burstOf(count int) string { return fmt.Sprintf(`"bursts": [{"count": %d}], `, count) }

// single starts the fields of an emitter with one particle, born at time 0.
const single = `"bursts": [{"count": 1}], `

// after plays an effect for a time in a new world.
func after(t testing.TB, fx *mote.Effect, seconds float64) *mote.World {
	t.Helper()
	w, _ := play(t, fx, mote.PlayOptions{})
	run(w, seconds)
	return w
}

// soleBatch returns the one batch that the zero camera sees.
func soleBatch(t testing.TB, w *mote.World) mote.Batch {
	t.Helper()
	batches := w.Batches(mote.Camera{})
	if len(batches) != 1 {
		t.Fatalf("%d batches, want 1", len(batches))
	}
	return batches[0]
}

// drawnAt returns where an entry of a batch is.
func drawnAt(b mote.Batch, i int) mote.Vec3 {
	x, y, z := b.Position()
	if z == nil {
		return xy(float64(x[i]), float64(y[i]))
	}
	return xyz(float64(x[i]), float64(y[i]), float64(z[i]))
}

// nearColor checks a colour, to within rounding.
func nearColor(t testing.TB, what string, got color.NRGBA, r, g, b, a float64) {
	t.Helper()
	if max(math.Abs(float64(got.R)-r), math.Abs(float64(got.G)-g), math.Abs(float64(got.B)-b), math.Abs(float64(got.A)-a)) > 1 {
		t.Errorf("%s: got %v, want {%.1f %.1f %.1f %.1f}", what, got, r, g, b, a)
	}
}

// polar returns a 2D vector from its length and its angle in degrees.
func polar(radius, degrees float64) mote.Vec3 {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return xy(radius*cos, radius*sin)
}

// several returns how many of something to test: fewer with -short, which runs under an emulator.
func several(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

// fxIn is fx2D or fx3D.
func fxIn(t testing.TB, dimensions int, emitters ...string) *mote.Effect {
	t.Helper()
	return fxWith(t, fmt.Sprint(`"dimensions": `, dimensions), emitters...)
}

// inBoth runs a test in 2D and in 3D.
func inBoth(t *testing.T, test func(t *testing.T, dimensions int)) {
	for _, dimensions := range []int{2, 3} {
		t.Run(fmt.Sprint(dimensions, "D"), func(t *testing.T) { test(t, dimensions) })
	}
}

// vec writes a vector as a file of either dimensions takes it.
func vec(v mote.Vec3) string { return fmt.Sprintf("[%g, %g, %g]", v.X, v.Y, v.Z) }

// flying returns the fields that set particles off at a velocity, and a comma.
func flying(dimensions int, v mote.Vec3) string {
	direction := vec(v)
	if dimensions == 2 {
		direction = fmt.Sprint(math.Atan2(v.Y, v.X) * 180 / math.Pi)
	}
	return fmt.Sprintf(`"direction": %s, "speed": %g, `, direction, length(v))
}
