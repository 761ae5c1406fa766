package enginetest

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/motefx/mote"
)

func TestTiersScaleAllButTheEssential(t *testing.T) {
	fx := fx2D(t, `"name": "decor", "rate": 100, "bursts": [{"count": 10}, {"count": 1}], "lifetime": 9`,
		`"name": "cue", "essential": true, "rate": 7, "speed": [10, 20], "lifetime": 9`)
	cue := fmt.Sprint(positionsOf(after(t, fx, 1), "cue"))
	for quality, want := range map[mote.Quality]struct{ decor, capacity, detail int }{
		mote.High: {100 + 10 + 1, 1000, 0}, mote.Medium: {60 + 6 + 1, 750, 1}, mote.Low: {30 + 3 + 1, 500, 2},
	} {
		w := newWorld(t, mote.Config{Capacity: 1000, Seed: 1}, fx)
		w.SetQuality(quality)
		w.Play(fx, mote.PlayOptions{})
		run(w, 1)
		equal(t, "the tier", w.Quality(), quality)
		equal(t, "decoration", len(particlesOf(w, "decor")), want.decor)
		equal(t, "capacity", w.Stats().Capacity, want.capacity)
		equal(t, "texture detail", w.Batches(mote.Camera{})[0].View().Detail, want.detail)
		equal(t, "the essential particles", fmt.Sprint(positionsOf(w, "cue")), cue)
	}
}

func positionsOf(w *mote.World, emitter string) (list []mote.Vec3) {
	for _, p := range particlesOf(w, emitter) {
		list = append(list, p.Position)
	}
	return list
}

func TestALowTierLeavesRoomForTheEssential(t *testing.T) {
	decor, cue := fx2D(t, `"rate": 60000, "lifetime": 9`), fx2D(t, `"essential": true, `+lasting(40))
	w := newWorld(t, mote.Config{Capacity: 100, Quality: mote.Low}, decor, cue)
	flood := w.Play(decor, mote.PlayOptions{})
	steps(w, 5)
	in := w.Play(cue, mote.PlayOptions{})
	steps(w, 1)
	equal(t, "decoration and cue", [2]int{flood.Active(), in.Active()}, [2]int{50, 40})
}

func TestTiersAndCalmShortenTrails(t *testing.T) {
	fx := fx2D(t, single+`"speed": 100, "direction": 0, "lifetime": 9, "trail": {"length": 1, "points": 21, "hideParticle": true}, "calm": {"speed": 1}`)
	for _, c := range []struct {
		mote.Config
		length float64
	}{{mote.Config{}, 100}, {mote.Config{Quality: mote.Medium}, 75}, {mote.Config{Quality: mote.Low}, 50}, {mote.Config{ReducedMotion: true}, 50}} {
		w := newWorld(t, c.Config, fx)
		w.Play(fx, mote.PlayOptions{})
		run(w, 2)
		b := soleBatch(t, w)
		near(t, fmt.Sprint("the trail at tier ", c.Quality, ", reduced ", c.ReducedMotion), math.Abs(drawnAt(b, 0).X-drawnAt(b, b.Len()-1).X), c.length, 6)
	}
}

func TestReducedMotionCalmsEachKindOfEmitter(t *testing.T) {
	for _, c := range []struct {
		fields                      string
		count, speed, spin, opacity float64
	}{
		{``, 50, 0.5, 0.5, 0.7},
		{`, "essential": true`, 100, 1, 0.75, 1},
		{`, "space": "screen"`, 50, 0, 0, 0.7},
		{`, "wrap": [9000, 9000]`, 50, 0, 0, 0.7},
		{`, "calm": {"density": 0.2, "speed": 0.1, "opacity": 0.4}`, 20, 0.1, 0.1, 0.4},
	} {
		fx := fx2D(t, `"speed": 100, "direction": 0, "spin": 80, "brightness": 6, `+lasting(100)+c.fields)
		w := newWorld(t, mote.Config{ReducedMotion: true}, fx)
		w.Play(fx, mote.PlayOptions{})
		run(w, 1)
		p := particles(w)[0]
		equal(t, "count"+c.fields, float64(w.Stats().Active), c.count)
		near(t, "distance"+c.fields, p.Position.X, 100*c.speed, 0.01)
		near(t, "rotation"+c.fields, p.Rotation, 80*c.spin, 0.01)
		near(t, "alpha"+c.fields, float64(soleBatch(t, w).Color()[0]>>24), 255*c.opacity, 1)
		equal(t, "brightness"+c.fields, soleBatch(t, w).Material().Brightness, 1)
	}
}

func TestACalmEmitterPlaysInPlaceOfAnother(t *testing.T) {
	fx := fx2D(t, `"name": "confetti", "calm": {"emitter": "highlight"}, "speed": 400, `+lasting(80), `"name": "highlight", `+lasting(1))
	w := newWorld(t, mote.Config{}, fx)
	for reduced, want := range map[bool][2]int{false: {80, 0}, true: {0, 1}} {
		w.Clear()
		w.SetReducedMotion(reduced)
		w.Play(fx, mote.PlayOptions{})
		steps(w, 2)
		equal(t, "confetti and highlight", [2]int{len(particlesOf(w, "confetti")), len(particlesOf(w, "highlight"))}, want)
	}
}

func TestACueIsRaisedEvenWithNoRoom(t *testing.T) {
	full, cue := fx2D(t, `"essential": true, `+lasting(5)), fx2D(t, `"name": "hit", "essential": true, "bursts": [{"count": 3, "repeat": 1, "interval": 0.2}]`)
	w := newWorld(t, mote.Config{Capacity: 5, ReducedMotion: true}, full, cue)
	w.Play(full, mote.PlayOptions{})
	w.Play(full, mote.PlayOptions{})
	steps(w, 1)
	in := w.Play(cue, mote.PlayOptions{Position: xy(3, 4)})
	cues := ofKind(run(w, 1), mote.Cue)
	if len(cues) != 2 || cues[0].Instance != in || cues[0].Emitter != "hit" || cues[0].Position != xy(3, 4) {
		t.Errorf("got %+v, want a cue for each of two bursts", cues)
	}
	equal(t, "its births", w.EffectStats(cue).Emitted, 0)
}

func TestGatesTurnEffectsOffByNameOrTag(t *testing.T) {
	rain := fxWith(t, `"name": "rain", "tags": ["weather"]`, `"rate": 60, "lifetime": 9`)
	fire := fxWith(t, `"name": "fire"`, `"rate": 60, "lifetime": 9`)
	for _, gate := range []string{"rain", "weather"} {
		w := newWorld(t, mote.Config{})
		wet, hot := w.Play(rain, mote.PlayOptions{}), w.Play(fire, mote.PlayOptions{})
		run(w, 1)
		w.SetEnabled(gate, false)
		run(w, 1)
		equal(t, "with "+gate+" off", [2]int{wet.Active(), hot.Active()}, [2]int{0, 120})
		w.SetEnabled(gate, true)
		run(w, 0.5)
		equal(t, "with "+gate+" on again, and no backlog", wet.Active(), 30)
		equal(t, "its births", w.EffectStats(rain).Emitted, 90)
		equal(t, "allocations", testing.AllocsPerRun(1, func() {
			w.SetEnabled(gate, false)
			w.SetQuality(mote.Low)
			w.SetReducedMotion(true)
			steps(w, 2)
			w.SetEnabled(gate, true)
		}), 0)
	}
}

// govern reports frames for a time, each taking load(t) budgets at the highest
// tier and a saving less at each lower one. It returns the second and the new tier of each change.
func govern(t *testing.T, seconds int, saving float64, load func(second float64, frame int) float64) (changes [][2]float64) {
	w := newWorld(t, mote.Config{FrameBudget: frame})
	for now, n := time.Duration(0), 0; now < time.Duration(seconds)*time.Second; n++ {
		was := w.Quality()
		took := time.Duration(load(now.Seconds(), n) * math.Pow(1-saving, float64(was)) * float64(frame))
		now += max(took, frame)
		if w.ReportFrame(took); w.Quality() != was {
			changes = append(changes, [2]float64{now.Seconds(), float64(w.Quality())})
		}
	}
	return changes
}

func TestTheGovernorAnswersOnlySustainedLoad(t *testing.T) {
	between := func(second, from, to, load float64) float64 {
		if second >= from && second < to {
			return load
		}
		return 0.5
	}
	for name, c := range map[string]struct {
		saving float64
		load   func(float64, int) float64
		want   [][2]float64
	}{
		"one frame of five seconds": {0.2, func(_ float64, n int) float64 { return between(float64(n), 300, 301, 300) }, nil},
		"a spike of two seconds":    {0.2, func(s float64, _ int) float64 { return between(s, 10, 11.9, 3) }, nil},
		"a load on the budget":      {0.2, func(_ float64, n int) float64 { return 1 + 0.15*math.Sin(float64(n)) }, nil},
		// Three slow seconds lower the tier, and ten easy ones raise it.
		"a hard minute": {0.2, func(s float64, _ int) float64 { return between(s, 0, 60, 1.25) }, [][2]float64{{3, 1}, {70, 0}}},
		// The load passes 1.1 at 300 s, and 1.1 / 0.8 at 575 s.
		"a slow thermal decline":  {0.2, func(s float64, _ int) float64 { return 0.8 + s/1000 }, [][2]float64{{303, 1}, {578, 2}}},
		"a load on the threshold": {0.2, func(_ float64, n int) float64 { return 1.11 + 0.05*math.Sin(float64(n)) }, [][2]float64{{3, 1}}},
		// Each rise fails. The waits are 10 s, 120 s and 1,440 s.
		"a tier that halves the load": {0.5, func(float64, int) float64 { return 1.2 }, [][2]float64{{3, 1}, {13, 0}, {16, 1}, {137, 0}, {140, 1}}},
	} {
		alike := func(got, want [2]float64) bool { return math.Abs(got[0]-want[0]) < 2 && got[1] == want[1] }
		if got := govern(t, 1200, c.saving, c.load); !slices.EqualFunc(got, c.want, alike) {
			t.Errorf("%s: got %.1f, want %v", name, got, c.want)
		}
	}
}

func TestTheGovernorKeepsUnderThePlayersChoice(t *testing.T) {
	w := newWorld(t, mote.Config{FrameBudget: frame, Quality: mote.Medium})
	for range 6000 {
		w.ReportFrame(time.Millisecond)
	}
	equal(t, "the tier", w.Quality(), mote.Medium)
}

func TestACalmVariantOfACueIsStillACue(t *testing.T) {
	for calm, want := range map[string]int{`{"emitter": "still"}`: 10, `{"density": 0}`: 3} {
		emitters := []string{burstOf(30) + `"essential": true, "priority": 90, "calm": ` + calm}
		if want == 10 {
			emitters = append(emitters, burstOf(10)+`"name": "still"`)
		}
		cue, dust := fx2D(t, emitters...), fx2D(t, burstOf(1000)+`"priority": 70`)
		w := newWorld(t, mote.Config{Capacity: 20, Policy: mote.Replace, Quality: mote.Low, ReducedMotion: true}, cue, dust)
		w.Play(dust, mote.PlayOptions{})
		instance := w.Play(cue, mote.PlayOptions{})
		equal(t, "cues with "+calm, len(ofKind(run(w, 0.1), mote.Cue)), 1)
		equal(t, "particles with "+calm, instance.Active(), want)
	}
}
