package film

import (
	"math"

	"github.com/motefx/mote/effect"
)

// Clip is a period of a scene, divided into frames.
type Clip struct {
	Scene
	Start, Seconds float64
	FPS            float64
	// Loop makes an endless effect's last frame lead into its first.
	Loop bool
	// Progress, if set, is told how far [Clip.Measure] has come.
	Progress func(done, total int)
}

// LongestClip is the most seconds that [Scene.Clip] chooses.
const LongestClip = 10

const (
	steadyLength  = 2   // seconds of an endless effect
	longestWarmup = 30  // seconds
	longestWait   = 0.5 // seconds of nothing at the start of a clip
)

// Over returns the clip of a span.
func (s Scene) Over(span Span, fps float64) Clip {
	return Clip{Scene: s, Start: span.Start, Seconds: span.Length(), FPS: fps}
}

// Clip returns the part of a scene that shows it best: a one-shot from its first
// particle to its end, or a loop of an endless effect once it is steady.
func (s Scene) Clip(fps float64) (Clip, error) {
	if !s.Endless() {
		return s.Opening(fps)
	}
	clip := Clip{Scene: s, Start: s.steadyFrom(), Seconds: s.loopLength(), FPS: fps, Loop: true}
	_, visible, err := s.firstVisible(Span{clip.Start, clip.Start + clip.Seconds})
	if err != nil || visible && s.longestPeriod() <= LongestClip {
		return clip, err
	}
	// It stops showing anything, or it repeats too rarely for a loop.
	return s.Opening(fps)
}

// Opening returns the start of a scene with no loop, leaving out a wait in which nothing shows.
func (s Scene) Opening(fps float64) (Clip, error) {
	spans, _ := s.ActiveSpans()
	start, _, err := s.firstVisible(spans...)
	if start <= longestWait {
		start = 0
	}
	clip := Clip{Scene: s, Start: start, Seconds: min(s.length()-start, LongestClip), FPS: fps}
	if s.Endless() {
		clip.Seconds = s.loopLength()
	}
	return clip, err
}

// Animation returns [Scene.Clip], or [Scene.Opening] if there is to be no loop. If seconds is above
// 0 it is the length, and a clip with no loop starts at 0 unless it would end with nothing shown.
func (s Scene) Animation(fps, seconds float64, loop bool) (Clip, error) {
	choose := s.Clip
	if !loop {
		choose = s.Opening
	}
	clip, err := choose(fps)
	if seconds > 0 {
		clip.Seconds = seconds
		if !clip.Loop && seconds > clip.Start {
			clip.Start = 0
		}
	}
	return clip, err
}

// Remaining returns how much longer the scene plays after the clip, which is infinite for an endless one.
func (c Clip) Remaining() float64 { return max(c.length()-c.Start-c.Seconds-1e-6, 0) }

func (s Scene) loopLength() float64 {
	period := s.longestPeriod()
	if period == 0 {
		return steadyLength
	}
	if s.Controls.Circle > 0 { // whole turns
		period = circleSeconds * math.Ceil(period/circleSeconds)
	}
	return min(period*math.Ceil(steadyLength/period-1e-9), LongestClip)
}

// firstVisible returns the first moment of the spans at which anything is drawn.
func (s Scene) firstVisible(spans ...Span) (seconds float64, found bool, err error) {
	for _, span := range spans {
		clip := s.Over(span, stepRate)
		p, err := clip.play(s.usualView())
		if err != nil {
			return 0, false, err
		}
		m := s.newMeasurement(1)
		for frame := range clip.Frames() {
			p.seek(clip.time(frame))
			if len(m.add(nil, p)) > 0 {
				return clip.time(frame), true, nil
			}
		}
	}
	return 0, false, nil
}

// Rate returns the frames a second to play the clip at. A loop's can differ from FPS.
func (c Clip) Rate() float64 {
	if c.Loop {
		return float64(c.Frames()) / c.Seconds
	}
	return c.FPS
}

// LimitRate lowers FPS, if need be, so that [Clip.Rate] is at most fastest.
func (c *Clip) LimitRate(fastest float64) {
	c.FPS = min(c.FPS, fastest)
	if c.Rate() > fastest {
		c.Seconds = max(c.Seconds, 1/fastest)
		c.FPS = math.Floor(c.Seconds*fastest+1e-9) / c.Seconds
	}
}

func (c Clip) time(frame int) float64 { return c.Start + c.offset(frame) }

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
	return c.Effect.Definition().Prewarm == 0 && c.Replays == 0 && c.Controls.Swing == 0 && c.Controls.Circle == 0 && len(c.Input.Bursts) == 0 && !c.anyEmitter(func(e effect.Emitter) bool {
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
