package sim

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/engine/workers"
)

// minShared is the fewest particles of one emitter that are worth waking workers for.
const minShared = 16 * lane.Lanes

// stepper runs one emitter's step kernel over blocks, on one goroutine or on several.
type stepper struct {
	world   *World
	emitter *store.Emitter
	// rounds is how many it takes the fastest instance to have its step in parts of the usual length.
	rounds  int
	scratch []scratch // for each worker
	job     workers.Job
	lanes   kernel.Lanes
}

// scratch is the memory in which one goroutine's kernels work.
type scratch struct {
	columns lane.Columns
	call    lane.StepCall
	result  kernel.Result
}

func (s *stepper) start(w *World) {
	s.world, s.scratch = w, make([]scratch, w.Workers.Len())
	s.job = func(worker, block int) { s.run(worker, block, s.emitter.Particles.BlockRun(block)) }
}

func (s *stepper) reserve(n *store.Needs) {
	s.emitter = nil
	for i := range s.scratch {
		s.scratch[i] = scratch{columns: store.Sized(s.scratch[i].columns, n.Scratch)}
	}
}

// begin prepares for an emitter's particles, or for its newborns.
func (s *stepper) begin(e *store.Emitter, newborn bool) {
	st, fastest := &s.world.Store, 1.0
	for slot := e.Effect.First; slot != store.None && e.Effect.TimeScaled > 0 && !s.world.seeking(); slot = st.Slots[slot].Next {
		fastest = max(fastest, st.Slots[slot].Pace)
	}
	s.emitter, s.rounds = e, int(min(math.Ceil(fastest), lane.MaxRounds))
	if s.rounds > 1 {
		e.Use(program.Fast)
	}
	c := &e.Call
	e.Describe(&c.Pool)
	c.Local = e.Local && e.Step.Frame.On // without a frame, a local particle moves like any other
	c.Newborn, c.Prefetch, c.First, c.Later = newborn, e.Particles.Len >= store.LargePool && !newborn, true, 0
	if newborn {
		c.Sources = nil
	}
}

func (s *stepper) blocks(first, end int) {
	for k := first; k < end; k++ {
		s.run(0, store.None, s.emitter.Particles.BlockRun(k))
	}
}

func (s *stepper) shareBlocks() {
	s.world.Workers.Run(s.job, len(s.emitter.Particles.Blocks), s.emitter.Step.End.Notes)
}

// run steps some particles, marks the dead, and triggers what the kernel notes.
// A worker gives the number of its part, and triggers only when its turn has come.
func (s *stepper) run(worker, part int, run store.Run) {
	e, own := s.emitter, &s.scratch[worker]
	call := &e.Call
	if s.rounds > 1 {
		own.call, call = e.Call, &own.call
	}
	for later := s.rounds - 1; later >= 0; later-- {
		if s.rounds > 1 {
			call.First, call.Later = later == s.rounds-1, float32(later)
		}
		s.world.Store.Kernels.Step(&e.Step, call, run.Columns(), own.columns, run.N, &own.result)
		run.Mark(&own.result.Marked)
		if own.result.Noted.Empty() {
			continue
		}
		if part != store.None {
			s.world.Workers.WaitForTurn(part)
		}
		for _, i := range own.result.Noted.List(&s.lanes) {
			s.world.triggerNoted(e, run.Mem[run.From+int(i):], own.columns[i:], call.Later)
		}
	}
}
