// Package schedule says when an emitter's particles are born. Every answer is a
// closed form of the instance's clock, so it is as exact after a day as in the
// first second, and a clock can jump. All times are in steps.
package schedule

import (
	"math"

	"github.com/motefx/mote/effect"
)

// tolerance is how near to a step's end a birth counts as in that step, which
// absorbs the rounding of times such as 0.1 s.
const tolerance = 1e-9

func floor(x float64) float64 { return math.Floor(x + float64(math.Abs(x)*1e-15) + tolerance) }

// Steps returns a time in steps, exactly whole where the seconds were meant so.
func Steps(seconds, stepRate float64) float64 {
	steps := float64(seconds * stepRate)
	if near := math.Floor(steps + 0.5); near > 0 && math.Abs(steps-near) < tolerance {
		return near
	}
	return steps
}

// Schedule is an emitter's timing.
type Schedule struct {
	Delay, End float64 // it emits between these; End may be infinite
	Last       float64 // no birth comes later
	Bursts     []Burst

	rate, stepRate, duration float64
	loop                     bool
	rateCurve, lifeCurve     *effect.Curve
}

// Set makes s the schedule of a checked emitter.
func (s *Schedule) Set(e *effect.Emitter, stepRate float64) {
	*s = Schedule{
		Delay: Steps(e.Delay, stepRate), End: math.Inf(1), rate: e.Rate, stepRate: stepRate,
		duration: Steps(e.Duration, stepRate), loop: e.Loop, rateCurve: &e.RateOverTime, lifeCurve: &e.LifetimeOverTime,
	}
	if s.duration > 0 && !s.loop {
		s.End = s.Delay + s.duration
	}
	if e.Rate > 0 || e.RatePerDistance > 0 || e.MinParticles > 0 || e.Pointer != nil && e.Pointer.Adds() {
		s.Last = s.End
	}
	for _, b := range e.Bursts {
		burst := Burst{Count: b.Count, first: s.Delay + Steps(b.Time, stepRate), interval: 1, times: 1}
		if b.Repeat != 0 {
			burst.interval, burst.times = Steps(b.Interval, stepRate), math.Inf(1)
			if s.duration > 0 { // a repeat at the very end is the next loop's, or none
				burst.times = max(-floor((burst.first-s.Delay-s.duration)/burst.interval), 1)
			}
			if b.Repeat > 0 {
				burst.times = min(burst.times, float64(b.Repeat)+1)
			}
		}
		s.Last = max(s.Last, burst.first+float64((burst.times-1)*burst.interval))
		if s.loop {
			burst.period, s.Last = s.duration, math.Inf(1)
		}
		s.Bursts = append(s.Bursts, burst)
	}
}

// Births returns how many births the rate asks for by time t, fraction included.
// Mix, from 0 to 1, is the instance's own blend of two rate curves.
func (s *Schedule) Births(t, mix float64) float64 {
	t = min(max(t, s.Delay), s.End) - s.Delay
	if len(s.rateCurve.Keys) > 0 {
		loops := math.Floor(t / s.duration)
		t = (float64(loops*blend(s.rateCurve, mix, 1, area)) + blend(s.rateCurve, mix, t/s.duration-loops, area)) * s.duration
	}
	return s.rate * t / s.stepRate
}

// HasBegun reports whether the rate or a burst has asked for a birth by time t.
func (s *Schedule) HasBegun(t float64) bool {
	for i := range s.Bursts {
		if s.Bursts[i].Count > 0 && s.Bursts[i].Fired(t) > 0 {
			return true
		}
	}
	return Any(0, s.Births(t, 0))
}

// LifetimeFactor returns what multiplies the lifetime of a particle born at time t.
func (s *Schedule) LifetimeFactor(t, mix float64) float64 {
	if len(s.lifeCurve.Keys) == 0 {
		return 1
	}
	u := max(t-s.Delay, 0) / s.duration
	if s.loop {
		u -= math.Floor(u)
	}
	return blend(s.lifeCurve, mix, u, value)
}

// Stream is the births at the whole numbers that a count passes as it rises evenly.
type Stream struct {
	First, Count float64 // First is the number of the first birth, from 1
	// At is when the first is born, and Gap the time between two, as shares of the rise.
	At, Gap float64
}

// Any reports whether a count passes a whole number as it goes from a to b.
func Any(a, b float64) bool { return floor(b) > floor(a) }

// Between returns the births as a count goes from a to b.
func Between(a, b float64) Stream {
	first := floor(a) + 1
	count := floor(b) - first + 1
	if count <= 0 {
		return Stream{}
	}
	return Stream{First: first, Count: count, At: min((first-a)/(b-a), 1), Gap: min(1/(b-a), 1)}
}

// Burst is a burst with its repeats and loops. Its firings are numbered from 0.
type Burst struct {
	Count                          int
	first, interval, times, period float64
}

// Fired returns how many times the burst has fired by time t, inclusive.
func (b *Burst) Fired(t float64) float64 {
	t -= b.first
	if t < -tolerance {
		return 0
	}
	if b.times == 1 && b.period == 0 {
		return 1
	}
	loops := 0.0
	if b.period > 0 {
		loops = floor(t / b.period)
		t = max(t-float64(loops*b.period), 0)
		loops = float64(loops * b.times)
	}
	return loops + min(floor(t/b.interval)+1, b.times)
}

// PerStep returns about the most times that it fires in a step.
func (b *Burst) PerStep() float64 {
	n := min(math.Ceil(1/b.interval), b.times)
	if b.period > 0 {
		n *= math.Ceil(1 / b.period)
	}
	return n
}

// MostWithin returns a bound on how many times it fires within any stretch of so many steps.
func (b *Burst) MostWithin(steps float64) float64 {
	n := min(math.Floor(steps/b.interval)+1, b.times)
	if b.period > 0 {
		n *= math.Ceil(steps/b.period) + min(b.times-1, 1)
	}
	return n
}

// FollowsPause reports whether firing n starts a series of repeats, after a pause since the last series.
func (b *Burst) FollowsPause(n float64) bool {
	return n > 0 && b.times > 1 && b.Time(n)-b.Time(n-1) > 1.5*b.interval
}

// Time returns when firing n happens.
func (b *Burst) Time(n float64) float64 {
	loops := 0.0
	if b.period > 0 {
		loops = math.Floor(n / b.times)
		n -= float64(loops * b.times)
	}
	return b.first + float64(loops*b.period) + float64(n*b.interval)
}
