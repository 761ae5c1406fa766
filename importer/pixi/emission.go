package pixi

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// waves returns how many waves there are. The runtime takes the interval from
// what is left of the duration before each one, and stops once nothing is left.
func (c *config) waves() float64 {
	if c.duration == 0 {
		return math.Inf(1)
	}
	// Rounding decides whether the last one comes, so few waves are counted as the runtime does.
	if many := math.Floor(c.duration / c.interval); many > 10_000 {
		return many
	}
	waves := 0.0
	for left := c.duration - c.interval; left > 0; left -= c.interval {
		waves++
	}
	return waves
}

// emission gives an emitter its share of the births, as number part of parts.
func (c *config) emission(e *effect.Emitter, part, parts float64) {
	waves, interval, perWave, start := c.waves(), c.interval, min(c.perWave, c.cap), 0.0
	if waves < 1 || c.lifetime.Max <= 0 {
		c.Warn("emitterLifetime", "with this lifetime and frequency the original shows nothing, and so does the import")
		return
	}
	e.Lifetime = convert.Between(max(c.lifetime.Min, convert.MinLifetime), max(c.lifetime.Max, convert.MinLifetime))
	chance := c.chance
	if c.lifetime.Min < 0 {
		chance *= c.lifetime.Max / convert.Width(c.lifetime)
	}
	if c.chance < 1 {
		c.Warn("spawnChance", "thins the particles evenly, not at random")
	}
	share := func(n float64) float64 { return math.Ceil((n - part) / parts) }
	e.MaxParticles = int(max(share(c.cap), 1))
	if perWave >= parts {
		perWave = share(perWave)
		c.fanOut(e, perWave, part, parts)
	} else {
		waves, interval, start = share(waves), interval*parts, interval*part
		c.fanOut(e, perWave, 0, 1)
	}
	if waves < 1 {
		return
	}
	e.Delay = convert.Round(start)
	births := perWave * chance
	const shortestRepeat = 0.001
	if waves == 1 || (births >= 1.5 && interval >= shortestRepeat && (chance == 1 || births >= 5)) {
		burst := effect.Burst{Count: int(max(math.Round(births), 1))}
		if math.IsInf(waves, 1) {
			burst.Repeat, burst.Interval = -1, interval
		} else if waves > 1 {
			burst.Repeat, burst.Interval = int(min(waves-1, math.MaxInt32)), interval
		}
		e.Bursts = []effect.Burst{burst}
		return
	}
	// A rate's first birth comes after one interval, and the runtime's at once.
	e.Rate = convert.Round(births / interval)
	if first := int(math.Round(births)); first > 0 && (interval > convert.Frame || !math.IsInf(waves, 1)) {
		e.Bursts = []effect.Burst{{Count: first}}
	}
	if !math.IsInf(waves, 1) {
		e.Duration = max(convert.Round((waves-0.5)*interval), 1e-5)
	}
}
