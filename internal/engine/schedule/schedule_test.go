package schedule

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/motefx/mote/effect"
)

const stepRate = 60

func scheduleOf(e effect.Emitter) *Schedule {
	s := &Schedule{}
	s.Set(&e, stepRate)
	return s
}

func TestSteadyRateDoesNotDrift(t *testing.T) {
	const year = 365 * 24 * 3600 * stepRate
	for _, rate := range []int64{1, 7, 60, 1000} {
		s := scheduleOf(effect.Emitter{Rate: float64(rate)})
		for _, start := range []int64{0, year} {
			for step := start; step < start+200; step++ {
				got := Between(s.Births(float64(step), 0), s.Births(float64(step+1), 0))
				before, after := rate*step/stepRate, rate*(step+1)/stepRate
				if got.Count != float64(after-before) || got.Count > 0 && got.First != float64(before+1) {
					t.Fatalf("rate %d, step %d: got %+v, want births %d to %d", rate, step, got, before+1, after)
				}
			}
		}
	}
}

func TestStreamPlacesBirthsWhereTheCountIsWhole(t *testing.T) {
	if got, want := Between(2.5, 6.5), (Stream{First: 3, Count: 4, At: 0.125, Gap: 0.25}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// interpolate is the value of some keys at t.
func interpolate(keys []effect.Key, ease effect.Ease, t float64) float64 {
	for i, b := range keys {
		if t >= b.T {
			continue
		}
		if i == 0 {
			return b.Value
		}
		a := keys[i-1]
		u := (t - a.T) / (b.T - a.T)
		if ease == effect.EaseSmoothstep {
			u = u * u * (3 - 2*u)
		}
		return a.Value + (b.Value-a.Value)*u
	}
	return keys[len(keys)-1].Value
}

func TestCurvesOverTimeMatchSmallSteps(t *testing.T) {
	const rate, delay, duration, mix, dt = 100, 30, 120, 0.25, 0.01 // the times are in steps
	for _, ease := range []effect.Ease{effect.EaseLinear, effect.EaseSmoothstep} {
		for _, loop := range []bool{false, true} {
			curve := effect.Curve{
				Keys: []effect.Key{{T: 0.1, Value: 2}, {T: 0.3, Value: 0}, {T: 0.8, Value: 1}},
				Or:   []effect.Key{{T: 0, Value: 1}, {T: 1, Value: 3}}, Ease: ease,
			}
			s := scheduleOf(effect.Emitter{Rate: rate, Delay: delay / 60.0, Duration: duration / 60.0, Loop: loop, RateOverTime: curve, LifetimeOverTime: curve})
			births := 0.0
			for i := range 40_000 {
				middle := (float64(i) + 0.5) * dt
				if u := (middle - delay) / duration; u > 0 && (loop || u < 1) {
					u -= math.Floor(u)
					want := (1-mix)*interpolate(curve.Keys, ease, u) + mix*interpolate(curve.Or, ease, u)
					if got := s.LifetimeFactor(middle, mix); math.Abs(got-want) > 1e-9 {
						t.Fatalf("%v, loop %v: the lifetime factor at %v is %v, want %v", ease, loop, middle, got, want)
					}
					births += want * rate * dt / stepRate
				}
				if got := s.Births(middle+dt/2, mix); math.Abs(got-births) > 1e-3 {
					t.Fatalf("%v, loop %v: %v births by %v, want %v", ease, loop, got, middle+dt/2, births)
				}
			}
		}
	}
}

func TestBurstsFireWhenCountingStepsSays(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		delay, duration, interval, repeat, loop := r.IntN(20), 10+r.IntN(40), 1+r.IntN(15), r.IntN(6)-1, r.IntN(2) == 0
		first := r.IntN(duration)
		seconds := func(steps int) float64 { return float64(steps) / stepRate }
		e := effect.Emitter{
			Delay: seconds(delay), Duration: seconds(duration), Loop: loop,
			Bursts: []effect.Burst{{Count: 1, Time: seconds(first), Interval: seconds(interval), Repeat: repeat}},
		}
		s := scheduleOf(e)
		burst, fired := &s.Bursts[0], 0.0
		for step := range 200 {
			own := step - delay
			if loop && own > 0 {
				own %= duration
			}
			if since := own - first; since >= 0 && own < duration && since%interval == 0 && (repeat < 0 || since/interval <= repeat) {
				if at := burst.Time(fired); at != float64(step) || at > s.Last {
					t.Fatalf("%+v: firing %v is at %v, want %d, and the last birth at %v", e.Bursts[0], fired, at, step, s.Last)
				}
				fired++
			}
			if got := burst.Fired(float64(step)); got != fired {
				t.Fatalf("%+v, delay %d, duration %d, loop %v: %v firings by step %d, want %v", e.Bursts[0], delay, duration, loop, got, step, fired)
			}
		}
	}
}
