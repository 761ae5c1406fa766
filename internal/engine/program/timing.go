package program

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/schedule"
)

// Timing is how long an effect lasts, in seconds.
type Timing struct {
	// Last is when its last particle can be alive, and Horizon the longest that a
	// particle and its descendants live. Either may be infinite.
	Last, Horizon float64
	// Warmup is how long it takes to become steady, leaving out what lives forever.
	Warmup float64
	// CountsBirths means that a birth depends on all those before it, even while there is room for all.
	CountsBirths bool
	// Waits means that it emits nothing by itself, and lasts for the game's bursts until it is stopped.
	Waits bool
}

// Emits reports whether the emitter has a rate or bursts of its own.
func (e *SourceEmitter) Emits() bool {
	return !e.IsChild && (e.Rate > 0 || e.RatePerDistance > 0 || e.MinParticles > 0 || len(e.Bursts) > 0 || e.AddsAtPointer())
}

// LongestLife returns the most seconds that one particle lives.
func (e *SourceEmitter) LongestLife() float64 {
	if e.Forever {
		if e.Targets == nil || e.Targets.Arrive != effect.ArriveDie || len(e.Goals) == 0 || e.Targets.Recruit {
			return math.Inf(1)
		}
		return e.Targets.Delay.Max + e.Targets.Duration.Max
	}
	life := float64(e.Lifetime.Max * Peak(&e.LifetimeOverShape))
	if !e.IsChild { // lifetimeOverTime does not act on children
		life = float64(life * Peak(&e.LifetimeOverTime))
	}
	if e.Targets != nil {
		life = max(life, e.Targets.Delay.Max+e.Targets.Duration.Max)
	}
	return life
}

// horizon returns the longest that an emitter's particle and its descendants
// live. Known holds the results so far, with 0 for those still to be found.
func (s *Source) horizon(i int, known []float64) float64 {
	if known[i] == 0 {
		e, descendants := &s.Emitters[i], 0.0
		for _, child := range e.ChildIndex {
			descendants = max(descendants, s.horizon(child, known))
		}
		known[i] = max(e.LongestLife()+descendants, math.SmallestNonzeroFloat64)
		if e.CalmIndex >= 0 {
			known[i] = max(known[i], s.Emitters[e.CalmIndex].LongestLife())
		}
	}
	return known[i]
}

func (s *Source) measureTiming() {
	known := make([]float64, len(s.Emitters))
	s.Waits = true
	for i := range s.Emitters {
		e := &s.Emitters[i]
		s.CountsBirths = s.CountsBirths || e.MinParticles > 0 || e.Groups != nil || e.Targets != nil || e.TakesTurns() || e.ribbonsCountBirths()
		if e.IsChild {
			continue
		}
		var times schedule.Schedule
		times.Set(e.Emitter, 1)
		life := s.horizon(i, known)
		s.Waits, s.Horizon, s.Last = s.Waits && !e.Emits(), max(s.Horizon, life), max(s.Last, times.Last+life)
		if math.IsInf(life, 1) {
			life = 0
		}
		s.Warmup = max(s.Warmup, e.Delay+life)
	}
}
