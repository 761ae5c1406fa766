// Package crew shares a job's parts among persistent goroutines, without allocating.
package crew

import (
	"runtime"
	"sync/atomic"
)

// Job is work in independent parts.
type Job interface {
	// Do does one part. Worker 0 is the caller of [Crew.Run].
	Do(worker, part int)
}

// Crew is the goroutines. Only one goroutine may call its methods.
type Crew struct {
	job    Job
	shares []share
	round  atomic.Uint64 // odd while a job is open
	inside atomic.Int32
	wake   []chan struct{}
}

// share is the parts that one worker starts with. It gets the same ones in
// each frame, so that they are still in its cache.
type share struct {
	next atomic.Int64
	end  int64
	_    [112]byte // the counters lie on different cache lines
}

// patience is how many times a worker looks for the next job before it sleeps.
// It bridges the gaps inside a frame, as waking a goroutine takes as long as a job.
const patience = 200_000

// New starts all but one of n workers.
func New(n int) *Crew {
	c := &Crew{shares: make([]share, n)}
	for worker := 1; worker < n; worker++ {
		wake := make(chan struct{}, 1)
		c.wake = append(c.wake, wake)
		start(func() { c.serve(worker, wake) })
	}
	return c
}

func (c *Crew) serve(worker int, wake <-chan struct{}) {
	var done uint64
	for range wake {
		for idle := 0; idle < patience; idle++ {
			if round := c.round.Load(); round&1 == 1 && round != done {
				c.inside.Add(1)
				if c.round.Load() == round {
					c.work(worker)
				}
				c.inside.Add(-1)
				done, idle = round, 0
			}
		}
	}
}

// work does a worker's own parts, and then what the others have left.
func (c *Crew) work(worker int) {
	for i := range c.shares {
		s := &c.shares[(worker+i)%len(c.shares)]
		for part := s.next.Add(1) - 1; part < s.end; part = s.next.Add(1) - 1 {
			c.job.Do(worker, int(part))
		}
	}
}

// Run returns once every part of the job is done.
func (c *Crew) Run(job Job, parts int) {
	c.job = job
	for i := range c.shares {
		c.shares[i].next.Store(int64(parts * i / len(c.shares)))
		c.shares[i].end = int64(parts * (i + 1) / len(c.shares))
	}
	c.round.Add(1)
	for _, wake := range c.wake {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
	c.work(0)
	c.round.Add(1)
	for spins := 0; c.inside.Load() != 0; spins++ {
		if spins > patience/10 {
			runtime.Gosched()
		}
	}
}

// Close ends the workers.
func (c *Crew) Close() {
	for _, wake := range c.wake {
		close(wake)
	}
	c.wake = nil
}
