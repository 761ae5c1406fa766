package film

import (
	"math"

	"github.com/motefx/mote/effect"
)

// Clip is a stretch of a scene, cut into frames.
type Clip struct {
	Scene
	Start, Seconds float64
	FPS            float64
	// Loop makes an endless effect's last frame lead into its first.
	Loop bool
	// Surveyed, if set, hears how far [Clip.Survey] has come.
	Surveyed func(done, total int)
}

// LongestClip is the most seconds that [Scene.Clip] chooses.
const LongestClip = 10

// The lengths that a clip takes by itself, in seconds.
const (
	steadyLength  = 2
	longestWarmup = 30
)

// Clip returns the part of a scene that is worth watching: a one-shot from
// start to end, or a loop of an endless effect once it is steady.
func (s Scene) Clip(fps float64) Clip {
	clip := Clip{Scene: s, FPS: fps}
	if length, finite := s.Effect.Duration(); finite {
		clip.Seconds = min(length.Seconds(), LongestClip)
		return clip
	}
	clip.Start, clip.Seconds, clip.Loop = min(s.Effect.Warmup().Seconds(), longestWarmup), steadyLength, true
	if period := s.Period(); period > 0 {
		clip.Seconds = min(period*math.Ceil(steadyLength/period-1e-9), LongestClip)
	}
	return clip
}

// Period returns the longest time after which an emitter repeats itself, or 0 if none does.
func (s Scene) Period() (longest float64) {
	for _, e := range s.Effect.Definition().Emitters {
		if e.Loop {
			longest = max(longest, e.Duration)
		}
		for _, b := range e.Bursts {
			if b.Repeat < 0 && e.Duration == 0 {
				longest = max(longest, b.Interval)
			}
		}
	}
	return longest
}

// Frames returns how many frames the clip has, at least one.
func (c Clip) Frames() int { return max(1, int(math.Round(c.Seconds*c.FPS))) }

// offset returns the time from the clip's start to a frame. A loop's frames
// divide it evenly, even if that is not quite FPS.
func (c Clip) offset(frame int) float64 {
	if c.Loop {
		return float64(frame) * c.Seconds / float64(c.Frames())
	}
	return float64(frame) / c.FPS
}

// repeatable reports whether playing the effect anew after each length of the
// clip looks like playing it on: it has no opening, and no state that outlasts
// its particles.
func (c Clip) repeatable() bool {
	divides := func(period float64) bool {
		n := c.Seconds / period
		return n > 0.5 && math.Abs(n-math.Round(n)) < 1e-6
	}
	const dense = 20 // births, among which one late birth goes unseen
	return c.Effect.Definition().Prewarm == 0 && c.Replays == 0 && !c.anyEmitter(func(e effect.Emitter) bool {
		switch {
		case e.Forever, e.MinParticles > 0, e.MaxParticles > 0, e.Targets != nil,
			e.Trail != nil && e.Trail.Follow == effect.FollowInstance:
			return true
		case e.Duration > 0:
			return !e.Loop || e.Delay > 0 || !divides(e.Duration)
		}
		for _, b := range e.Bursts {
			if b.Repeat >= 0 || b.Time >= b.Interval || !divides(b.Interval) {
				return true
			}
		}
		return e.Delay > 0 || e.Rate > 0 && e.Rate*c.Seconds < dense && !divides(1/e.Rate)
	})
}
