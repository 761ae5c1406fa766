// Package workers shares a job's parts among persistent goroutines, without allocating.
package workers

import (
	"math"
	"runtime"
	"sync/atomic"
)

// Job does one of its independent parts. Worker 0 is the caller of [Group.Run].
type Job func(worker, part int)

// Group is the goroutines. Only one goroutine may call its methods, apart from [Group.WaitForTurn].
type Group struct {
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
	// working is no later than the part that the worker is doing, or idle.
	working atomic.Int64
	_       [104]byte // the workers' counters lie on different cache lines
}

const idle = math.MaxInt64

// spins is how many times a worker looks for the next job before it sleeps. That
// covers the gaps inside a frame, as waking a goroutine takes as long as a job.
const spins = 200_000

// New starts all but one of n workers.
func New(n int) *Group {
	g := &Group{shares: make([]share, n)}
	for worker := range n {
		g.shares[worker].working.Store(idle)
	}
	for worker := 1; worker < n; worker++ {
		wake := make(chan struct{}, 1)
		g.wake = append(g.wake, wake)
		start(func() { g.serve(worker, wake) })
	}
	return g
}

// Len returns the number of workers. A nil group is the calling goroutine alone.
func (g *Group) Len() int {
	if g == nil {
		return 1
	}
	return len(g.shares)
}

func (g *Group) serve(worker int, wake <-chan struct{}) {
	var done uint64
	for range wake {
		for waited := 0; waited < spins; waited++ {
			if round := g.round.Load(); round&1 == 1 && round != done {
				g.inside.Add(1)
				if g.round.Load() == round {
					g.work(worker)
				}
				g.inside.Add(-1)
				done, waited = round, 0
			}
		}
	}
}

// work does a worker's own parts, and then what the others have left.
func (g *Group) work(worker int) {
	working := &g.shares[worker].working
	working.Store(0)
	for i := range g.shares {
		s := &g.shares[(worker+i)%len(g.shares)]
		for part := s.next.Add(1) - 1; part < s.end; part = s.next.Add(1) - 1 {
			working.Store(part)
			g.job(worker, int(part))
		}
	}
	working.Store(idle)
}

// Run returns once every part of the job is done. With inTurn, the parts start
// in order, and may call [Group.WaitForTurn].
func (g *Group) Run(job Job, parts int, inTurn bool) {
	g.job = job
	for i := range g.shares {
		first, end := parts*i/len(g.shares), parts*(i+1)/len(g.shares)
		if inTurn {
			first, end = min(i, 1)*parts, parts
		}
		g.shares[i].next.Store(int64(first))
		g.shares[i].end = int64(end)
	}
	g.round.Add(1)
	for _, wake := range g.wake {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
	g.work(0)
	g.round.Add(1)
	for waited := 0; g.inside.Load() != 0; waited++ {
		yieldAfter(waited)
	}
}

// WaitForTurn returns once every earlier part is done. Until it ends, the part
// may then change what the parts share, in the order that one goroutine would.
func (g *Group) WaitForTurn(part int) {
	for i := range g.shares {
		for waited := 0; g.shares[i].working.Load() < int64(part); waited++ {
			yieldAfter(waited)
		}
	}
}

func yieldAfter(waited int) {
	if waited > spins/10 {
		runtime.Gosched()
	}
}

// Close ends the workers.
func (g *Group) Close() {
	for _, wake := range g.wake {
		close(wake)
	}
	g.wake = nil
}
