package particlesjs

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// animation goes back and forth between two ends, at an even speed.
type animation struct {
	source settings
	sweep  float64 // the seconds from one end to the other, for a typical particle
	sync   bool    // without it, each particle has a random share of the full speed; a typical one has half

	startsHigh, startsAnywhere bool
	sweeps                     float64      // how many it makes before it stops, or 0 for no end
	delay                      effect.Range // the seconds before it starts, if it has an end
	destroys                   bool         // the particle dies when it stops
}

// level returns a value from 0 at the low end to 1 at the high end, after some sweeps.
func (a *animation) level(sweeps float64) float64 {
	if a.sweeps > 0 {
		sweeps = min(sweeps, a.sweeps)
	}
	if a.startsHigh {
		sweeps++
	}
	return math.Abs(math.Remainder(sweeps, 2))
}

// lifetime returns how long particles last under an animation that destroys them.
func (a *animation) lifetime() effect.Range {
	typical := a.sweep * a.sweeps
	variance := typical / 2 // down to the time at full speed
	if a.startsAnywhere {
		variance = 0.9 * typical
	} else if a.sync {
		variance = 0
	}
	return convert.Sum(a.delay, convert.Around(typical, variance))
}

// quantity is a size or an opacity. An animation moves it across its range.
type quantity struct {
	effect.Range
	animation *animation
}

// quantityDefaults is what a file leaves out of a quantity.
type quantityDefaults struct {
	value, randomMinimum, speed float64
	minimumKey                  string
}

func (c *converter) readQuantity(s settings, defaults quantityDefaults) quantity {
	q := quantity{Range: s.short("value").amounts(defaults.value)}
	s = s.objects()
	random := c.dropped(s.get("random"))
	isRandom := random.enabled(false)
	if isRandom {
		q.Min = min(q.Min, random.objects().get("minimumValue").amount(defaults.randomMinimum))
	}
	given := c.dropped(s.get("anim")).with(s.get("animation"))
	if !given.enabled(false) {
		return q
	}
	lowest := c.dropped(given.get(defaults.minimumKey, "minimumValue")).amount(byRuntime(c, 0, q.Min))
	if c.runtime == particlesJS {
		q.Min = min(lowest, q.Max)
	} else {
		q.Min = min(lowest, q.Min)
	}
	a := &animation{source: given, sync: given.get("sync").flag(false)}
	speed := given.get("speed").amount(defaults.speed) / 100 * framesPerSecond
	start, end := given.get("startValue").text(byRuntime(c, "max", "random")), given.get("destroy").text("none")
	a.startsHigh = start == "max"
	a.startsAnywhere = start == "random" || c.runtime == particlesJS && isRandom
	a.sweeps = math.Ceil(given.get("count").amount(0))
	if speed == 0 || q.Min == q.Max {
		return q
	}
	a.sweep = convert.Width(q.Range) / speed
	if !a.sync {
		a.sweep *= 2
	}
	if end == "min" || end == "max" {
		a.destroys, a.sweeps = true, 1
		if start == end {
			a.sweeps = 2
		} else {
			a.startsHigh = end == "min"
		}
	}
	if a.sweeps > 0 {
		a.delay = given.get("delay").amounts(0)
	}
	q.animation = a
	return q
}

// timeline is the span of time that an emitter's curves cover: a particle's life, or a cycle that repeats.
type timeline struct {
	seconds float64
	repeats bool
}

// mostSweeps bounds the keys of a curve.
const mostSweeps = 32

// newTimeline gives an emitter a cycle if its particles never die, and any of their animations never ends.
// The slowest sets the cycle, and the others are fitted to it.
func newTimeline(e *effect.Emitter, animations ...*animation) timeline {
	if !e.Forever {
		return timeline{seconds: convert.Middle(e.Lifetime)}
	}
	var slowest *animation
	for _, a := range animations {
		if a != nil && a.sweeps == 0 && (slowest == nil || a.sweep > slowest.sweep) {
			slowest = a
		}
	}
	if slowest == nil {
		return timeline{repeats: true}
	}
	const shortest, longest = 0.01, 1e5
	period := min(max(2*slowest.sweep, shortest), longest)
	e.Cycle = &effect.Cycle{Period: convert.Around(period, 0), RandomStart: slowest.startsAnywhere || !slowest.sync}
	if !slowest.sync {
		e.Cycle.Period = convert.Between(period/2, period*2) // the mean speed is about that of the period
	}
	return timeline{seconds: period, repeats: true}
}

// sweepsOf returns how many sweeps an animation makes over a timeline.
func (c *converter) sweepsOf(a *animation, t timeline) float64 {
	sweeps := t.seconds / a.sweep
	if t.repeats {
		sweeps = 2 * max(math.Round(sweeps/2), 1)
	}
	if sweeps > mostSweeps && (a.sweeps == 0 || a.sweeps > mostSweeps) {
		c.warn(a.source, "is slowed, to fit in one curve with the particle's life or its other animations")
		return mostSweeps
	}
	return sweeps
}

// follow returns an animation's level along a timeline, and the times at which it turns.
func (c *converter) follow(a *animation, t timeline) (level func(t float64) float64, times []float64) {
	if t.repeats && a.sweeps > 0 {
		c.warn(a.source, "the particles start with its last value, since they never die")
		return func(float64) float64 { return a.level(a.sweeps) }, nil
	}
	sweeps := c.sweepsOf(a, t)
	start := convert.Middle(a.delay) / max(t.seconds, convert.MinLifetime)
	for turn := 0.0; start+turn/sweeps < 1 && turn <= mostSweeps; turn++ {
		times = append(times, start+turn/sweeps)
	}
	return func(t float64) float64 { return a.level(max(t-start, 0) * sweeps) }, times
}

// factor returns what multiplies a quantity's greatest value along a timeline, and the times at which that turns.
func (c *converter) factor(q quantity, t timeline) (factor func(t float64) float64, times []float64) {
	if q.animation == nil {
		return func(float64) float64 { return 1 }, nil
	}
	level, times := c.follow(q.animation, t)
	return func(t float64) float64 { return (q.Min + level(t)*convert.Width(q.Range)) / q.Max }, times
}

// atBirth returns the range that a particle draws from, before [converter.factor].
func (q quantity) atBirth() effect.Range {
	if q.animation != nil {
		return effect.Range{Min: q.Max, Max: q.Max}
	}
	return q.Range
}
