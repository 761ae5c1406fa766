package mote

import (
	"github.com/motefx/mote/internal/engine/crew"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
)

// minShared is the fewest particles of one emitter that are worth waking workers for.
const minShared = 16 * lane.Lanes

type threads struct {
	crew      *crew.Crew
	scratches []*plan.Scratch // one for each worker
	task      task
	shown     []int // the sprites that each block had in view
}

// task is advancing an emitter's blocks or, with a canvas, drawing them from a row on.
type task struct {
	emitter *emitter
	canvas  *plan.Canvas
	row     int
	foresee bool
}

func (w *World) startThreads() {
	if w.config.Threads > 1 {
		w.crew, w.lateFrom = crew.New(w.config.Threads), minShared
		w.scratches = append(w.scratches, w.scratch)
		for range w.config.Threads - 1 {
			w.scratches = append(w.scratches, plan.NewScratch())
		}
	}
}

// Close ends the workers of [Config.Threads]. The world goes on working, on one thread.
func (w *World) Close() {
	if w.crew != nil {
		w.crew.Close()
		w.crew, w.lateFrom = nil, minLate
	}
}

func (w *World) shares(e *emitter) bool { return w.crew != nil && e.pool.Len >= minShared }

func (w *World) share(t task, blocks int) {
	w.task = t
	w.crew.Run((*worker)(&w.threads), blocks)
	w.task = task{}
}

type worker threads

func (t *worker) Do(worker, block int) {
	e, scratch := t.task.emitter, t.scratches[worker]
	if t.task.canvas != nil {
		t.shown[block] = e.drawBlock(block, t.task.canvas, t.task.row+block*lane.Lanes, scratch, t.task.foresee)
		return
	}
	b, n := e.pool.Blocks[block], min(lane.Lanes, e.pool.Len-block*lane.Lanes)
	e.Advance(b.Mem, scratch, n, false, nil)
	b.Marks = scratch.Hits
}
