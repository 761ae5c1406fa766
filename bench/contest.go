package main

import (
	"cmp"
	"runtime"
	"time"

	"github.com/motefx/mote/internal/dev/workload"
)

// contestant is one way to do a row's work.
type contestant struct {
	name string
	// turn does the work again and again, for about so long.
	turn   func(time.Duration) workload.Timing
	memory workload.Memory // zero if not measured
}

// contest is a row's contestants. The others are measured against the first.
type contest struct {
	workers     *workers
	contestants []contestant
	// finish holds what ends each contestant, and says if it did not do the work that it should have.
	finish []func() error
	err    error
}

// ok keeps the contest's first error, and reports whether there has been none.
func (c *contest) ok(err error) bool {
	c.err = cmp.Or(c.err, err)
	return c.err == nil
}

// enter adds a contestant that runs in this process.
func (c *contest) enter(name string, frame func() (particles int), memory workload.Memory) {
	turn := func(length time.Duration) workload.Timing { return workload.Time(frame, length) }
	c.contestants = append(c.contestants, contestant{name: name, turn: turn, memory: memory})
}

// schedule is how long a row is timed: in each round, every contestant has one turn.
type schedule struct {
	rounds int
	turn   time.Duration
	// limit ends a row early if its work is so slow that turns overrun, but not before fewestRounds.
	limit time.Duration
}

const fewestRounds = 3

func (s schedule) run(r row, cost bool, w *workers) (rowResult, error) {
	c := contest{workers: w}
	r.enter(&c)
	runtime.GC()
	turns := make([][]workload.Timing, len(c.contestants))
	start := time.Now()
	for round := 0; round < s.rounds && c.err == nil && (round < fewestRounds || time.Since(start) < s.limit); round++ {
		for i := range c.contestants {
			i = (i + round) % len(c.contestants) // nobody always goes first
			turns[i] = append(turns[i], c.contestants[i].turn(s.turn))
		}
	}
	for _, finish := range c.finish {
		c.ok(finish())
	}
	if c.err != nil {
		return rowResult{}, c.err
	}
	result := rowResult{Name: r.name, Cost: cost}
	for i, who := range c.contestants {
		result.Entries = append(result.Entries, summarize(who, turns[i], turns[0], cost))
	}
	return result, nil
}

// summarize compares each of a contestant's turns with the reference's in the same round.
func summarize(c contestant, turns, reference []workload.Timing, cost bool) entry {
	var all workload.Timing
	var ratios, perParticle, perFrame []float64
	for round, t := range turns {
		all.Frames, all.Particles = append(all.Frames, t.Frames...), all.Particles+t.Particles
		ratio, each := reference[round].PerParticle()/t.PerParticle(), t.PerParticle()
		if cost {
			ratio, each = t.Mean()/reference[round].Mean(), 0
		}
		ratios, perParticle, perFrame = append(ratios, ratio), append(perParticle, each), append(perFrame, t.Mean())
	}
	return entry{
		Name: c.name, Particles: all.Live(), Bytes: c.memory.Bytes, FixedBytes: c.memory.FixedBytes,
		NsPerParticle: workload.Quantile(perParticle, 0.5),
		FrameNs:       workload.Quantile(perFrame, 0.5),
		P99Ns:         workload.Quantile(all.Frames, 0.99),
		Ratio:         workload.Quantile(ratios, 0.5),
		RatioLow:      workload.Quantile(ratios, 0.25),
		RatioHigh:     workload.Quantile(ratios, 0.75),
	}
}
