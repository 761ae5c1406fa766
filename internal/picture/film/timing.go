package film

import (
	"math"
	"slices"
)

// rhythm is something that an emitter does again and again until it is stopped.
type rhythm struct{ start, period float64 }

func (e *emitter) rhythms() (all []rhythm) {
	switch {
	case e.isChild:
	case e.Loop:
		all = append(all, rhythm{e.Delay, e.Duration})
	case e.Duration == 0:
		for _, b := range e.Bursts {
			if b.Repeat < 0 {
				all = append(all, rhythm{e.Delay + b.Time, b.Interval})
			}
		}
		if e.Rate > 0 && e.Rate <= 1 { // faster births run together
			all = append(all, rhythm{e.Delay + 1/e.Rate, 1 / e.Rate})
		}
	}
	return all
}

func (s Scene) periods() (all []float64) {
	for _, e := range s.playing() {
		for _, r := range e.rhythms() {
			all = append(all, r.period)
		}
	}
	return all
}

// longestPeriod returns the longest time after which an emitter repeats itself, or 0 if none does.
func (s Scene) longestPeriod() float64 { return slices.Max(append(s.periods(), 0)) }

// commonPeriod returns the time after which the rhythms are all in step again, up to longestStretch.
// It leaves out any rhythm that is longer than that by itself.
func (s Scene) commonPeriod() float64 {
	steps := 1
	for _, period := range s.periods() {
		if period > longestStretch {
			continue
		}
		own, multiple := max(int(math.Round(period*stepRate)), 1), steps
		for multiple%own != 0 && multiple < longestStretch*stepRate {
			multiple += steps
		}
		steps = multiple
	}
	return min(float64(steps)/stepRate, longestStretch)
}

// ownLife returns the most seconds that one particle lives, or 0 if it lives for ever.
func (e *emitter) ownLife() (seconds float64) {
	if !e.Forever {
		seconds = e.Lifetime.Max * peak(e.LifetimeOverTime)
	}
	if t := e.Targets; t != nil {
		seconds = max(seconds, t.Delay.Max+t.Duration.Max)
	}
	return seconds
}

// lives returns, for each emitter, the most seconds that a particle and its descendants live.
// Those that live for ever count as 0.
func lives(emitters []*emitter) map[*emitter]float64 {
	known := map[*emitter]float64{}
	var life func(*emitter) float64
	life = func(e *emitter) float64 {
		if _, ok := known[e]; !ok {
			known[e] = e.ownLife()
			for _, child := range e.children {
				known[e] = max(known[e], e.ownLife()+life(child))
			}
			if e.standIn != nil {
				known[e] = max(known[e], life(e.standIn))
			}
		}
		return known[e]
	}
	for _, e := range emitters {
		life(e)
	}
	return known
}

func (s Scene) longestLife() (seconds float64) {
	for _, life := range lives(s.playing()) {
		seconds = max(seconds, life)
	}
	return seconds
}

// length returns the most seconds for which one play has particles. It is infinite for an endless effect.
func (s Scene) length() float64 {
	length, finite := s.Effect.Duration()
	all := emittersOf(s.Effect)
	waits := !slices.ContainsFunc(all, (*emitter).emitsUnasked)
	switch {
	case s.Input.BurstRate > 0, !finite && !waits, slices.ContainsFunc(all, func(e *emitter) bool { return waits && e.Forever }):
		return math.Inf(1)
	case len(s.Input.Bursts) > 0:
		return max(length.Seconds(), s.longestLife())
	}
	return length.Seconds()
}

// Endless reports whether the scene goes on until it is stopped.
func (s Scene) Endless() bool { return math.IsInf(s.length(), 1) }

// steadyFrom returns the time by which every endless emitter has started, and has particles of all ages.
func (s Scene) steadyFrom() float64 {
	steady, prewarm := min(s.Effect.Warmup().Seconds(), longestWarmup), s.Effect.Definition().Prewarm
	playing := s.playing()
	life := lives(playing)
	for _, e := range playing {
		var starts []float64
		if e.emitsUnasked() && (e.Duration == 0 && len(e.Bursts) == 0 || e.Duration == 0 && e.Rate > 0 || e.Forever) {
			starts = append(starts, e.Delay)
		}
		for _, r := range e.rhythms() {
			starts = append(starts, r.start)
		}
		for _, b := range e.Bursts {
			if e.Forever {
				starts = append(starts, e.Delay+b.Time)
			}
		}
		for _, start := range starts {
			steady = max(steady, start+min(life[e], longestWarmup)-prewarm)
		}
	}
	return steady
}
