package designer

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

const (
	starlingCap         = 16383
	starlingMinLifespan = 0.01
	// shortLife is where the runtimes' rounding to frames starts to lower the count visibly.
	shortLife = 2.0
)

// source is when a runtime makes particles, and for how long they live.
type source struct {
	runtime Runtime
	cap     float64
	rate    float64      // tries a second, which may be infinite
	life    effect.Range // a draw at or below 0 wastes its try
	frames  float64      // of emission; infinite for an endless emitter
}

func (f *file) source() source {
	s := source{runtime: f.runtime, cap: math.Trunc(f.number("maxParticles")), frames: math.Inf(1)}
	lifespan, duration := f.number("particleLifespan"), f.number("duration")
	// A frame's time is a float32 in Cocos2d, and just above a sixtieth.
	const epsilon = 1e-6
	if f.runtime == Starling {
		s.cap, lifespan = min(s.cap, starlingCap), max(lifespan, starlingMinLifespan)
		s.rate = (s.cap - 1) / lifespan
		if f.has("duration") && duration >= 0 {
			s.frames = math.Ceil(duration/convert.Frame - epsilon)
		}
	} else {
		s.rate = s.cap / max(lifespan, 0)
		if duration != -1 {
			s.frames = math.Floor(max(duration, 0)/convert.Frame+epsilon) + 1
		}
	}
	if rate := f.number("emissionRate"); rate > 0 {
		f.warnOfRate(rate, s.rate)
		s.rate = rate
	}
	s.life = convert.Around(lifespan, f.number("particleLifespanVariance"))
	return s
}

// warnOfRate warns that runtimes differ on emissionRate, if it is not the rate that they derive without it.
func (f *file) warnOfRate(given, derived float64) {
	if math.Abs(given-derived) <= 0.01*given {
		return
	}
	other, rate := "cocos2d-x", "fills every free place in each frame"
	if f.runtime == Starling {
		other = "Starling"
	}
	if derived < math.Inf(1) {
		rate = "emits " + convert.Format(convert.Round(derived)) + " a second, from maxParticles and particleLifespan"
	}
	f.Warn("emissionRate", "its "+convert.Format(given)+" a second is used, as in Cocos Creator; "+
		other+" ignores it and "+rate+". Remove the key to match "+other)
}

// whyEmpty returns the setting that keeps a runtime from showing anything, and its fault.
func (s source) whyEmpty() (key, fault string) {
	switch {
	case s.cap < 1:
		return "maxParticles", "is 0 or less"
	case s.life.Max <= 0:
		return "particleLifespan", "is 0 or less, even with its variance"
	case s.rate <= 0:
		return "maxParticles", "is 1, which gives Starling a rate of 0"
	case s.frames < 1:
		return "duration", "is 0"
	}
	return "", ""
}

func (f *file) emission(e *effect.Emitter) {
	s := f.source()
	if key, fault := s.whyEmpty(); key != "" {
		f.Warn(key, fault+", so the original shows nothing, and neither does the import")
		return
	}
	e.Lifetime = convert.Between(max(s.life.Min, convert.MinLifetime), max(s.life.Max, convert.MinLifetime))
	rate := s.rate * s.outlives(0)
	fills := s.rate*convert.Frame >= s.cap
	// mote holds this many with the file's own numbers.
	count := s.cap
	if !fills {
		count = min(count, rate*s.meanLifeWithin(s.frames*convert.Frame))
	}
	limit := s.cap
	if s.life.Max < shortLife || s.frames == 1 {
		if share := s.shownCount() / count; math.Abs(share-1) > 0.04 {
			rate, limit = rate*share, math.Ceil(limit*min(share, 1))
		}
	}
	switch {
	case fills && s.frames == 1:
		// A burst is a frame old when it is first seen, so some of it has gone.
		count := min(math.Round(limit*s.outlives(0)/s.outlives(convert.Frame)), s.cap)
		if limit == 0 {
			count = 1
		}
		e.Bursts = []effect.Burst{{Count: int(count)}}
		return
	case fills:
		e.MinParticles = int(max(limit, 1))
	default:
		e.Rate, e.MaxParticles = convert.Round(rate), int(max(limit, 1))
	}
	if !math.IsInf(s.frames, 1) {
		e.Duration = convert.Round(s.frames*convert.Frame + 1e-5) // rounded up, to keep the last birth
	}
}

// outlives returns the share of tries whose life is longer than age.
func (s source) outlives(age float64) float64 {
	switch {
	case age >= s.life.Max:
		return 0
	case age < s.life.Min:
		return 1
	}
	return (s.life.Max - age) / convert.Width(s.life)
}

// meanLifeWithin returns the mean of the lives above 0, each cut to at most limit.
func (s source) meanLifeWithin(limit float64) float64 {
	low, high := max(s.life.Min, 0), s.life.Max
	if limit <= low || low == high {
		return min(limit, low)
	}
	cut := min(limit, high)
	return ((cut-low)*(cut+low)/2 + (high-cut)*cut) / (high - low)
}

// shownCount returns how many particles the runtime shows on average: at the peak
// of an emitter that ends, or once an endless one has settled. It follows each
// frame's tries as a cohort, since the runtimes fill free slots once a frame.
func (s source) shownCount() float64 {
	const settled, watched = 360, 120 // frames, for lives under shortLife
	var tries, counts []float64
	live := 0.0
	for frame := range int(min(s.frames, settled)) {
		survivors := 0.0
		for born, n := range tries {
			survivors += n * s.shown(frame-born)
		}
		// Cocos2d adds before it removes, and Starling after.
		free := s.cap - live
		if s.runtime == Starling {
			free = s.cap - survivors
		}
		tries = append(tries, min(s.rate*convert.Frame, free))
		live = survivors + tries[frame]*s.shown(0)
		counts = append(counts, live)
	}
	if !math.IsInf(s.frames, 1) {
		return slices.Max(counts)
	}
	sum := 0.0
	for _, n := range counts[settled-watched:] {
		sum += n
	}
	return sum / watched
}

// shown returns the share of a frame's tries that are drawn some frames later.
// Cocos2d ages a particle by a whole frame at birth. Starling ages it by half
// of one on average, and draws it once more after its life has run out.
func (s source) shown(later int) float64 {
	if s.runtime == Starling {
		return s.outlives(max(float64(later)-0.5, 0) * convert.Frame)
	}
	return s.outlives(float64(later+1) * convert.Frame)
}
