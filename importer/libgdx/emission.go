package libgdx

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// briefCycle is the duration in milliseconds below which libGDX sees only a few
// points of a curve over the cycle, most of them past its end.
const briefCycle = 50

const perCycle = "is drawn anew for each cycle in libGDX; its mean is used"

func (s *source) emission(e *effect.Emitter) {
	delay, duration := s.middle("Delay", s.delay)/1000, s.middle("Duration", s.duration)
	if s.rate.random() {
		s.Warn("Emission", perCycle)
	}
	whole := func(r effect.Range) effect.Range { return convert.Between(math.Trunc(r.Min), math.Trunc(r.Max)) }
	s.rate.low, s.rate.high = whole(s.rate.low), whole(s.rate.high)

	brief := duration < briefCycle
	cycle := ticks(duration, s.continuous && brief)
	var moments []float64
	span := 0.0 // seconds of emission in one cycle
	for _, frame := range cycle {
		moments, span = append(moments, frame.percent), span+frame.millis/1000
	}
	if brief && len(cycle) > 0 {
		s.rate, s.life = s.rate.held(moments), s.life.held(moments)
	}
	if s.continuous && delay > 0 {
		span = duration/1000 + convert.Frame // the frame that restarts the cycle emits too
	} else if s.continuous || len(cycle) == maxTicks {
		span = duration / 1000
	}
	// A looping emitter waits out its delay only once, so later ones are a rest at the loop's end.
	period := span
	if s.continuous {
		period += delay
	}

	e.Delay = convert.Round(delay)
	if !s.lifetime(e, span, period) || s.maxCount < 1 {
		s.Warn("Count", "with this count and life the original shows nothing, and so does the import")
		return
	}
	e.MaxParticles = int(s.maxCount)
	if len(cycle) == 0 {
		e.Bursts = []effect.Burst{{Count: 1}}
		return
	}
	e.MinParticles = int(min(max(s.minCount, 0), s.maxCount))

	share, bursts := yield(s.rate, cycle, s.continuous)
	for _, b := range bursts {
		e.Bursts = append(e.Bursts, effect.Burst{Time: b.Time, Count: min(b.Count, e.MaxParticles)})
	}
	rate := func(t float64) float64 { return max(s.rate.mean(t), 0) }
	if peak := convert.Peak(s.rate.times, rate); peak > 0 {
		e.RateOverTime = overCycle(s.rate.times, span, period, 0, func(t float64) float64 { return rate(t) / peak })
		share *= s.thin(e, peak, span)
		if math.Abs(share-1) < 0.02 {
			share = 1
		}
		e.Rate = convert.Round(peak * share)
	}
	if period > span && e.MinParticles > 0 {
		s.Warn("Count", "with a delay between cycles, min becomes a burst at the start of each")
		e.Bursts, e.MinParticles = slices.Insert(e.Bursts, 0, effect.Burst{Count: e.MinParticles}), 0
	}

	e.Loop = s.continuous && len(e.RateOverTime.Keys)+len(e.LifetimeOverTime.Keys)+len(e.Bursts) > 0
	if e.Loop || !s.continuous {
		e.Duration = convert.Round(period)
	}
	if !e.Loop && e.MinParticles == 0 {
		e.Bursts = slices.Insert(e.Bursts, 0, effect.Burst{Count: 1}) // libGDX starts with one
	}
}

// middle returns the mean of a value that libGDX draws for each cycle.
func (s *source) middle(title string, r effect.Range) float64 {
	if convert.Width(r) > 0 {
		s.Warn(title, perCycle)
	}
	return max(convert.Middle(r), 0)
}

// overCycle returns a multiplier over a period that follows f for span, and then rests.
func overCycle(times []float64, span, period, rest float64, f func(t float64) float64) effect.Curve {
	if period <= span {
		return convert.Curve(times, 1, f)
	}
	part := span / period
	squeezed := []float64{part}
	for _, t := range times {
		squeezed = append(squeezed, t*part)
	}
	return convert.Curve(squeezed, 1, func(t float64) float64 {
		if t > part {
			return rest
		}
		return f(t / part)
	})
}

// lifetime sets how long particles live, and reports whether any do.
func (s *source) lifetime(e *effect.Emitter, span, period float64) bool {
	longest := 0.0
	for _, t := range s.life.times {
		if s.life.mean(t) > s.life.mean(longest) {
			longest = t
		}
	}
	life, peak := convert.Scale(s.life.draws(longest), 0.001), s.life.mean(longest)
	if peak <= 0 {
		return false
	}
	if convert.Width(life) > 0 && !s.life.independent {
		s.Warn("Life", "is drawn once for each cycle in libGDX, and for each particle here")
	}
	e.LifetimeOverTime = overCycle(s.life.times, span, period, 1, func(t float64) float64 {
		return max(s.life.mean(t)/peak, convert.MinLifetime)
	})
	if lived := min(s.lifeOffset.mean(0.5)/peak, 0.99); lived > 0 {
		s.Warn("Life Offset", "particles start part-way through their curves, by its mean, but not part-way along their paths")
		life = convert.Scale(life, 1-lived)
		s.tintTimes = stretch(s.tintTimes, lived)
		for _, v := range []*scaled{&s.xScale, &s.yScale, &s.velocity, &s.angle, &s.rotation, &s.wind, &s.gravity, &s.opacity} {
			v.times = stretch(v.times, lived)
		}
	}
	e.Lifetime = convert.Between(max(life.Min, convert.MinLifetime), max(life.Max, convert.MinLifetime))
	return true
}

// thin returns the share of the rate that shows as many particles as libGDX
// does, and lowers the limits on their count where they decide it.
func (s *source) thin(e *effect.Emitter, rate, span float64) float64 {
	if s.continuous {
		span = math.Inf(1)
	}
	life := convert.Middle(e.Lifetime)
	liveCount := func(life float64) float64 { return min(rate*min(life, span), s.maxCount) }
	share := 1.0
	// Where a cycle's particles share one life, the cap cuts the long draws and nothing makes up for the short.
	if !s.life.independent {
		const draws = 16
		sum := 0.0
		for i := range draws {
			sum += liveCount(e.Lifetime.Min + convert.Width(e.Lifetime)*(float64(i)+0.5)/draws)
		}
		share = sum / draws / liveCount(life)
	}
	// libGDX ages a particle by a whole frame at birth, and frees its slot after emitting.
	frames := life / convert.Frame
	shown := frames - 0.5
	if convert.Width(e.Lifetime) == 0 {
		shown = math.Ceil(frames-1e-6) - 1
	}
	if life >= span || shown < 0.5 || shown > 25 {
		return share
	}
	held := shown / (shown + 1)
	if s.continuous {
		e.MinParticles = int(math.Ceil(float64(e.MinParticles) * held))
	}
	e.MaxParticles = max(int(math.Ceil(s.maxCount*held)), e.MinParticles)
	return share * shown / frames
}
