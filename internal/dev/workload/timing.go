package workload

import (
	"math"
	"slices"
	"time"
)

// Timing is a record of frames.
type Timing struct {
	Frames    []float64 // the nanoseconds that each took
	Particles int       // summed over them
}

// Time runs frames for about so long, and at least a few. Each returns its particles.
func Time(frame func() int, length time.Duration) Timing {
	const fewest = 4
	frame() // brings the caches back from whatever ran before
	var t Timing
	for spent := time.Duration(0); spent < length || len(t.Frames) < fewest; {
		spent += t.add(frame)
	}
	return t
}

// add times one frame.
func (t *Timing) add(frame func() int) time.Duration {
	start := time.Now()
	t.Particles += frame()
	took := time.Since(start)
	t.Frames = append(t.Frames, float64(took))
	return took
}

// Live returns the mean number of particles in a frame.
func (t Timing) Live() float64 { return float64(t.Particles) / float64(len(t.Frames)) }

// Mean returns the mean nanoseconds of a frame.
func (t Timing) Mean() (mean float64) {
	for _, ns := range t.Frames {
		mean += ns / float64(len(t.Frames))
	}
	return mean
}

// PerParticle returns the nanoseconds for each live particle in each frame, or 0 if there were none.
func (t Timing) PerParticle() float64 {
	if t.Particles == 0 {
		return 0
	}
	return t.Mean() / t.Live()
}

// Quantile returns the least of the values that a share q of them do not exceed.
func Quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[max(int(math.Ceil(q*float64(len(values))))-1, 0)]
}
