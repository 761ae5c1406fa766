package main

import (
	"runtime"
	"time"

	"github.com/motefx/mote/internal/dev/workload"
)

// row is a comparison. Its first contestant is the one that the others are measured against.
type row struct {
	name string
	// cost compares the time of whole frames. Otherwise it is the speed for each particle.
	cost  bool
	enter func(*field)
}

// contestant is one way to run a frame.
type contestant struct {
	name  string
	frame func() (particles int)
	// The heap for each particle of capacity, and at any capacity; 0 if not measured.
	bytes, fixedBytes float64
}

// field is a row's contestants.
type field struct {
	contestants []contestant
	// finish holds what ends each contestant, and says if it did not do the work that it should have.
	finish []func() error
	err    error
}

// schedule is how long a row is timed: in each round, every contestant has one turn.
type schedule struct {
	rounds int
	turn   time.Duration
}

func (s schedule) run(r row) (rowResult, error) {
	var f field
	if r.enter(&f); f.err != nil {
		return rowResult{}, f.err
	}
	runtime.GC()
	turns := make([][]workload.Timing, len(f.contestants))
	for round := range s.rounds {
		for i := range f.contestants {
			i = (i + round) % len(f.contestants) // nobody always goes first
			turns[i] = append(turns[i], workload.Time(f.contestants[i].frame, s.turn))
		}
	}
	for _, finish := range f.finish {
		if err := finish(); err != nil {
			return rowResult{}, err
		}
	}
	result := rowResult{Name: r.name, Cost: r.cost}
	for i, c := range f.contestants {
		result.Entries = append(result.Entries, summarize(c, turns[i], turns[0], r.cost))
	}
	return result, nil
}

// summarize compares each of a contestant's turns with the reference's in the same round.
func summarize(c contestant, turns, reference []workload.Timing, cost bool) entry {
	var all workload.Timing
	var ratios, perParticle, perFrame []float64
	for round, t := range turns {
		all.Frames, all.Particles = append(all.Frames, t.Frames...), all.Particles+t.Particles
		perParticle, perFrame = append(perParticle, t.PerParticle()), append(perFrame, t.Mean())
		if cost {
			ratios = append(ratios, t.Mean()/reference[round].Mean())
		} else {
			ratios = append(ratios, reference[round].PerParticle()/t.PerParticle())
		}
	}
	return entry{
		Name: c.name, Particles: all.Live(), Bytes: c.bytes, FixedBytes: c.fixedBytes,
		NsPerParticle: workload.Quantile(perParticle, 0.5),
		FrameNs:       workload.Quantile(perFrame, 0.5),
		P99Ns:         workload.Quantile(all.Frames, 0.99),
		Ratio:         workload.Quantile(ratios, 0.5),
		RatioLow:      workload.Quantile(ratios, 0.25),
		RatioHigh:     workload.Quantile(ratios, 0.75),
	}
}
