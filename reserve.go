package mote

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/pool"
)

// maxBytes bounds a world's particles and draw buffer.
const maxBytes = 2 << 30

// maxRequests bounds the runs of births in one step.
const maxRequests = 1 << 18

// needs is the most that some emitters ask of a world.
type needs struct {
	pools, width, rows          int
	columns                     batch.Set
	children, targets, sortable bool
}

func needsOf(lists ...[]*emitter) (n needs) {
	for _, list := range lists {
		for _, e := range list {
			n.pools, n.width, n.rows = n.pools+1, max(n.width, e.Width()), max(n.rows, e.Rows())
			n.columns |= e.Sprites | e.Ribbons | batch.Of(batch.Rotation)
			n.children = n.children || len(e.Children) > 0
			n.targets = n.targets || e.Targets != nil
			n.sortable = n.sortable || e.SortByDepth
		}
	}
	if n.pools > 1 {
		n.columns |= batch.Of(batch.Frame) // for batches that merge
	}
	return n
}

func (n needs) bytes(capacity int) int64 {
	return 4 * (int64(pool.Slabs(n.pools, capacity))*int64(n.width) + batch.Size(capacity, n.columns)*int64(n.rows))
}

// streams returns how many requests an instance makes of the emitter in a step, at the usual pace.
func (e *emitter) streams() (n int) {
	for i := range e.Schedule.Bursts {
		n += int(min(e.Schedule.Bursts[i].PerStep(), maxFirings))
	}
	for _, stream := range [...]bool{e.Rate > 0, e.RatePerDistance > 0, e.MinParticles > 0} {
		if stream {
			n++
		}
	}
	return n
}

// sized returns a list of length n, which is list if that already has it.
func sized[T any](list []T, n int) []T {
	if cap(list) == n {
		return list[:n]
	}
	return append(make([]T, 0, n), list[:min(n, len(list))]...)[:n]
}

// reserve sizes all of the world's memory for its effects and limits, up or down.
func (w *World) reserve() {
	w.emitters = nil
	var pools []*pool.Pool
	widest, streams := 0, 0
	for i, l := range w.effects {
		l.order, w.emitters, widest = i, append(w.emitters, l.emitters...), max(widest, len(l.emitters))
		own := 0
		for _, e := range l.emitters {
			pools, own = append(pools, &e.pool), own+e.streams()
		}
		streams = max(streams, own)
	}
	n, capacity := needsOf(w.emitters), w.capacity
	if n.pools == 0 {
		capacity = 0
	}
	w.arena.Reserve(pools, capacity)
	w.reserveTracks(widest)

	requests := min(int64(len(w.slots))*int64(streams), int64(capacity)) + 1024
	if n.children {
		requests += 2 * int64(capacity)
	}
	pending := len(w.requests)
	w.requests = sized(w.requests, max(int(min(requests, maxRequests)), pending))[:pending]
	w.waiting = sized(w.waiting, n.pools)[:0]
	clear(w.requests[pending:cap(w.requests)]) // so that they hold on to no effect
	clear(w.waiting[:cap(w.waiting)])
	if !n.sortable && w.config.Policy != Replace {
		w.ranks = nil
	} else {
		w.ranks = sized(w.ranks, capacity)
	}
	w.reserveTargets(n.targets)
	w.reserveDrawing(n, capacity, int(min(int64(len(w.slots))*int64(widest), int64(capacity)))+n.pools)
	for _, e := range w.emitters {
		if e.Owners = w.owners[0]; e.Space == effect.SpaceScreen {
			e.Owners = w.owners[1]
		}
	}
	w.rebind()
	w.stamp++
}
