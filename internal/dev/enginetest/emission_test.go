package enginetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/motefx/mote"
)

// inFrames lets a time pass in equal frames that add up to it exactly, and calls before ahead of each with the time at its end.
func inFrames(w *mote.World, total time.Duration, hz int, before func(seconds float64)) {
	frames := time.Duration(total.Seconds() * float64(hz))
	for i := range frames {
		end := total * (i + 1) / frames
		before(end.Seconds())
		w.Update(end - total*i/frames)
	}
}

// birthTimes returns when each live particle was born, in a world that has played for some seconds.
func birthTimes(w *mote.World, seconds float64) (born []float64) {
	for _, p := range particles(w) {
		born = append(born, seconds-p.Age)
	}
	return born
}

func TestFrameRateChangesNeitherBirthsNorHash(t *testing.T) {
	fx := fx2D(t, `"rate": 30, "spread": 90, "speed": [10, 90], "gravity": [0, 50], "lifetime": [1, 3]`)
	hashes := map[uint64]bool{}
	for _, hz := range []int{30, 60, 120, 144, 0} {
		w, _ := play(t, fx, mote.PlayOptions{})
		if hz > 0 {
			inFrames(w, 10*time.Second, hz, func(float64) { w.Batches(mote.Camera{}) })
		}
		jitter := rand.New(rand.NewPCG(1, 2))
		for left := 10 * time.Second; hz == 0 && left > 0; {
			dt := min(time.Duration(jitter.Int64N(int64(70*time.Millisecond))), left)
			w.Update(dt)
			left -= dt
		}
		equal(t, fmt.Sprint("births at ", hz, " Hz"), w.Stats().Emitted, 300)
		hashes[w.Hash()] = true
	}
	equal(t, "different hashes", len(hashes), 1)
}

func TestStepRunsOnceItsTimeIsReached(t *testing.T) {
	for _, rate := range []int{1, 30, 60, 144, 1000} {
		w := newWorld(t, mote.Config{StepRate: rate})
		step := time.Second / time.Duration(rate)
		equal(t, "a step", w.StepDuration(), step)
		for n := range 60 {
			w.Update(step - 1)
			equal(t, "steps, a nanosecond early", w.Stats().Steps, n)
			w.Update(1)
			equal(t, "steps, on time", w.Stats().Steps, n+1)
		}
	}
}

func TestRateGivesBirthKAtKOverRate(t *testing.T) {
	for _, stepRate := range []int{7, 60, 240} {
		for _, tenths := range []int{5, 7, 300, 600, 1234} {
			fx := fx2D(t, fmt.Sprintf(`"rate": %g, "lifetime": "forever"`, float64(tenths)/10))
			w := newWorld(t, mote.Config{StepRate: stepRate})
			w.Play(fx, mote.PlayOptions{})
			for n := 1; n <= 10*stepRate; n++ {
				w.Step()
				if got, want := w.Stats().Emitted, n*tenths/(10*stepRate); got != want {
					t.Fatalf("rate %d tenths, step %d of %d a second: %d births, want %d", tenths, n, stepRate, got, want)
				}
			}
			for k, born := range birthTimes(w, 10) {
				near(t, "a birth", born, float64(k+1)*10/float64(tenths), 1e-5)
			}
		}
	}
}

func TestSchedules(t *testing.T) {
	for name, c := range map[string]struct {
		fields string
		born   []float64
		ends   bool
	}{
		"delay and duration":     {`"rate": 4, "delay": 0.5, "duration": 1`, []float64{0.75, 1, 1.25, 1.5}, true},
		"burst after a delay":    {`"delay": 0.31, "bursts": [{"time": 0.2, "count": 2}]`, []float64{0.51, 0.51}, true},
		"bursts out of order":    {`"bursts": [{"time": 2, "count": 1}, {"count": 1}]`, []float64{0, 2}, true},
		"burst at the end":       {`"duration": 1, "bursts": [{"time": 1, "count": 1}]`, []float64{1}, true},
		"loop skips the delay":   {`"delay": 0.5, "duration": 1, "loop": true, "bursts": [{"time": 0.1, "count": 1}]`, []float64{0.6, 1.6, 2.6}, false},
		"loop with a rate":       {`"delay": 1, "duration": 0.5, "loop": true, "rate": 2`, []float64{1.5, 2, 2.5, 3}, false},
		"repeats":                {`"bursts": [{"time": 0.1, "count": 1, "repeat": 2, "interval": 0.7}]`, []float64{0.1, 0.8, 1.5}, true},
		"repeats within a step":  {`"bursts": [{"count": 1, "repeat": 3, "interval": 0.002}]`, []float64{0, 0.002, 0.004, 0.006}, true},
		"repeats for ever":       {`"bursts": [{"count": 1, "repeat": "forever", "interval": 1.25}]`, []float64{0, 1.25, 2.5}, false},
		"duration ends repeats":  {`"duration": 1, "bursts": [{"count": 1, "repeat": "forever", "interval": 0.5}]`, []float64{0, 0.5}, true},
		"repeats in each loop":   {`"duration": 2, "loop": true, "bursts": [{"count": 1, "repeat": 1, "interval": 0.3}]`, []float64{0, 0.3, 2, 2.3}, false},
		"rate that rises":        {`"rate": 4, "duration": 2, "rateOverTime": [[0, 0], [1, 1]]`, []float64{1, math.Sqrt2, math.Sqrt(3), 2}, true},
		"rate that is switched":  {`"rate": 2, "duration": 2, "loop": true, "rateOverTime": [[0.5, 1], [0.5, 0]]`, []float64{0.5, 1, 2.5, 3}, false},
		"rate beside a burst":    {`"rate": 1, "duration": 2, "bursts": [{"time": 1.5, "count": 1}]`, []float64{1, 1.5, 2}, true},
		"cap on live particles":  {`"rate": 2, "duration": 3, "maxParticles": 2`, []float64{0.5, 1}, true},
		"top-up to the smallest": {`"minParticles": 2, "delay": 1`, []float64{1, 1}, false},
	} {
		t.Run(name, func(t *testing.T) {
			w, instance := play(t, fx2D(t, c.fields+`, "lifetime": 4`), mote.PlayOptions{})
			run(w, 3)
			born := birthTimes(w, 3)
			if len(born) != len(c.born) {
				t.Fatalf("born at %.4f, want %.4f", born, c.born)
			}
			for i := range born {
				near(t, "a birth", born[i], c.born[i], 1e-4)
			}
			run(w, 4.1)
			equal(t, "ended", !instance.Alive(), c.ends)
		})
	}
}

func TestParticleDiesWhenItsAgeReachesItsLifetime(t *testing.T) {
	for _, tenths := range []int{1, 3, 7, 10, 23} {
		w, _ := play(t, fx2D(t, fmt.Sprintf(single+`"lifetime": %g`, float64(tenths)/10)), mote.PlayOptions{})
		steps(w, 6*tenths-1)
		near(t, "age", only(t, w).Age, float64(6*tenths-1)/60, 1e-9)
		steps(w, 1)
		equal(t, "alive at its lifetime", w.Stats().Active, 0)
	}
	w := after(t, fx2D(t, `"rate": 300, "lifetime": 0.5`), 1)
	for range 30 {
		steps(w, 1)
		equal(t, "steady count", w.Stats().Active, 150)
	}
}

func TestLifetimeOverTimeActsAtBirth(t *testing.T) {
	w := after(t, fx2D(t, `"rate": 10, "duration": 1, "lifetime": 10, "lifetimeOverTime": [[0, 1], [1, 3]]`), 1)
	list := particles(w)
	equal(t, "particles", len(list), 10)
	for _, p := range list {
		near(t, "lifetime", p.Lifetime, 10*(1+2*(1-p.Age)), 1e-3)
	}
}

func TestCapsHoldForEachInstance(t *testing.T) {
	fx := fx2D(t, `"rate": 600, "maxParticles": 7, "lifetime": [0.1, 0.3]`, `"minParticles": 5, "lifetime": [0.1, 0.3]`)
	w, a := play(t, fx, mote.PlayOptions{})
	b := w.Play(fx, mote.PlayOptions{})
	for range 60 {
		steps(w, 1)
		equal(t, "the first", a.Active(), 12)
		equal(t, "the second", b.Active(), 12)
	}
}

func TestBirthsSpreadAlongTheWay(t *testing.T) {
	for _, fields := range []string{`"rate": 600`, `"ratePerDistance": 0.1`} {
		for _, hz := range []int{20, 30, 60, 144} {
			w, instance := play(t, fx2D(t, fields+`, "lifetime": 9`), mote.PlayOptions{})
			inFrames(w, time.Second, hz, func(seconds float64) { instance.MoveTo(xy(6000.001*seconds, 0)) })
			list := particles(w)
			equal(t, "births", len(list), 600)
			for k, p := range list {
				nearVec(t, fmt.Sprint(fields, " at ", hz, " Hz"), p.Position, xy(10*float64(k+1), 0), 0.01)
			}
		}
	}
}

func TestNothingIsBornOnTheWayOfATeleport(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 600, "ratePerDistance": 1, "inheritVelocity": 1`), mote.PlayOptions{})
	w.Update(frame * 3 / 2)
	instance.Teleport(xy(5000, 0))
	w.Update(frame * 3 / 2)
	at := map[mote.Vec3]int{}
	for _, p := range particles(w) {
		at[p.Position]++
	}
	if len(at) != 2 || at[xy(0, 0)] != 10 || at[xy(5000, 0)] != 20 {
		t.Errorf("particles are at %v, want 10 at the origin and 20 at 5000", at)
	}
}

func TestInheritedVelocity(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 100, "inheritVelocity": 0.5, "speed": 10`), mote.PlayOptions{})
	inFrames(w, time.Second/2, 30, func(seconds float64) { instance.MoveTo(xy(200*seconds, 0)) })
	equal(t, "particles", w.Stats().Active, 50)
	for _, p := range particles(w) {
		nearVec(t, "velocity", p.Velocity, xy(100, -10), 0.01)
	}
}

func TestOneLongUpdateDoesBoundedWork(t *testing.T) {
	for _, dt := range []time.Duration{time.Minute, 365 * 24 * time.Hour, math.MaxInt64} {
		for policy, most := range map[mote.CatchUp]int{mote.Skip: 15, mote.FastForward: 603, mote.Restart: 1} {
			w := newWorld(t, mote.Config{CatchUp: policy})
			instance := w.Play(fx2D(t, `"rate": 60`), mote.PlayOptions{})
			w.Update(dt)
			if n := w.Stats().Emitted; n < 1 || n > most || !instance.Alive() {
				t.Errorf("policy %d, %v: %d births, want 1 to %d and a live instance", policy, dt, n, most)
			}
		}
	}
}

func TestHugeBurstsAreCountedAndNotLoopedOver(t *testing.T) {
	const bursts = 200 // a loop over their two billion births would be noticed
	fx := fx2D(t, burstOf(10_000_000)+`"lifetime": 1`)
	w := newWorld(t, mote.Config{Capacity: 1000})
	for range bursts {
		w.Play(fx, mote.PlayOptions{})
	}
	steps(w, 1)
	equal(t, "active", w.Stats().Active, 1000)
	equal(t, "emitted", w.Stats().Emitted, 1000)
	equal(t, "dropped", w.Stats().Dropped, bursts*10_000_000-1000)
}

func TestSeekGivesWhatPlayingWould(t *testing.T) {
	const moving = `"speed": [20, 90], "spread": 80, "lifetime": [0.3, 0.8], `
	for name, emitters := range map[string][]string{
		"rate":          {moving + `"rate": 33.3, "gravity": [0, 90], "drag": 1`},
		"looped bursts": {moving + `"delay": 0.2, "duration": 0.7, "loop": true, "bursts": [{"count": 3, "repeat": 2, "interval": 0.11}]`},
		"rate curve":    {moving + `"rate": 40, "duration": 1.3, "loop": true, "rateOverTime": {"keys": [[0, 0], [1, 1]], "or": [[0, 2], [1, 0]]}`},
		"even spread":   {moving + `"rate": 20, "evenSpread": true`},
		"noise":         {moving + `"rate": 20, "noise": {}, "trail": {}`},
		"groups":        {moving + `"rate": 20, "groups": {"count": 7}`},
		"children":      {moving + `"rate": 9, "children": [{"on": "death", "emitter": "1", "count": 3}]`, moving + `"drag": 2`},
	} {
		t.Run(name, func(t *testing.T) {
			seconds := 20
			if name == "rate" && !testing.Short() {
				seconds = 600
			}
			fx := fx2D(t, emitters...)
			played, _ := play(t, fx, mote.PlayOptions{})
			steps(played, 60*seconds)
			sought, instance := play(t, fx, mote.PlayOptions{})
			steps(sought, 5)
			instance.Seek(time.Duration(seconds) * time.Second)
			if name != "groups" && sought.Stats().Emitted > 200 {
				t.Errorf("seeking took %d births, want only those of the last lifetimes", sought.Stats().Emitted)
			}
			for range 2 {
				if played.Stats().Active == 0 || sought.Hash() != played.Hash() {
					t.Fatalf("seeking gives %d particles and playing %d, with different hashes", sought.Stats().Active, played.Stats().Active)
				}
				steps(played, 30)
				steps(sought, 30)
			}
		})
	}
}

func TestPrewarmStartsAsIfPlayed(t *testing.T) {
	const fields = `"rate": 50, "speed": [10, 50], "spread": 360, "lifetime": [1, 2]`
	warm, _ := play(t, fxWith(t, `"prewarm": 3`, fields), mote.PlayOptions{})
	equal(t, "hash", warm.Hash(), after(t, fx2D(t, fields), 3).Hash())
}

func TestDurationAndWarmup(t *testing.T) {
	shot := fx2D(t, `"delay": 0.5, "rate": 10, "duration": 1, "lifetime": [1, 2], "children": [{"on": "death", "emitter": "1"}]`, `"lifetime": 0.25`)
	if d, finite := shot.Duration(); !finite || d != 3750*time.Millisecond {
		t.Errorf("a one-shot lasts %v (finite: %v), want 3.75 s", d, finite)
	}
	steady := fx2D(t, `"delay": 0.5, "rate": 10, "lifetime": [1, 2]`)
	_, finite := steady.Duration()
	equal(t, "a steady effect is finite", finite, false)
	equal(t, "its warm-up", steady.Warmup(), 2500*time.Millisecond)
}

func TestParametersScaleValuesAtBirth(t *testing.T) {
	fx := fxWith(t, `"parameters": {"flow": 2, "bulk": 1, "push": 1}`,
		`"rate": 10, "speed": 10, "size": 4, "lifetime": 9, "scaleBy": {"rate": "flow", "size": "bulk", "speed": "push"}`,
		`"name": "burst", "bursts": [{"time": 1.5, "count": 10}], "scaleBy": {"rate": "flow"}`)
	w, instance := play(t, fx, mote.PlayOptions{})
	run(w, 1)
	equal(t, "births at the default", w.Stats().Emitted, 20)
	for name, value := range map[string]float64{"flow": 0.5, "bulk": 3, "push": 4} {
		equal(t, "set "+name, instance.SetParameter(name, value), true)
	}
	equal(t, "set an unknown one", instance.SetParameter("flux", 1), false)
	run(w, 1)
	equal(t, "the burst", len(particlesOf(w, "burst")), 5)
	list := particlesOf(w, "0")
	equal(t, "the stream", len(list), 25)
	for i, p := range list {
		size, speed := 4.0, 10.0
		if i >= 20 {
			size, speed = 12, 40
		}
		near(t, "size", p.Size, size, 1e-4)
		near(t, "speed", length(p.Velocity), speed, 1e-4)
	}
	w.Play(fx, mote.PlayOptions{})
	instance.SetParameter("flow", 0)
	w.ResetStats()
	run(w, 1)
	equal(t, "births of another instance, beside a silenced one", w.Stats().Emitted, 20)
}

func TestRapidBurstsLoseNothing(t *testing.T) {
	fx := fx2D(t, `"bursts": [{"time": 0.0005, "count": 1, "repeat": "forever", "interval": 0.001}], "lifetime": "forever"`)
	for _, c := range []struct{ stepRate, instances int }{{2, 1}, {50, 100}} {
		w := newWorld(t, mote.Config{StepRate: c.stepRate, MaxInstances: c.instances})
		for range c.instances {
			w.Play(fx, mote.PlayOptions{})
		}
		steps(w, 2)
		equal(t, "births", w.Stats().Emitted, c.instances*2000/c.stepRate)
		equal(t, "a lifetime", particles(w)[0].Lifetime, math.Inf(1))
	}
}
