package mote

import (
	"math"

	"github.com/motefx/mote/internal/engine/budget"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// rank orders what competes for room: by priority, and then the essential first.
func rank(priority int, essential bool) int {
	if essential {
		return 2*priority + 1
	}
	return 2 * priority
}

// yields reports whether something may be replaced by a newcomer.
func yields(priority int, essential bool, newPriority int, newEssential bool) bool {
	return priority <= newPriority && (newEssential || !essential)
}

// limit returns what the quality tier leaves of a capacity. Essential particles may use all of it.
func (w *World) limit(capacity int, essential bool) int {
	if essential || w.quality == High {
		return capacity
	}
	return max(int(float64(capacity)*tiers[w.quality].capacity), 1)
}

// admit cuts each request of the wave down to what there is room for, and counts its particles as live.
func (w *World) admit() {
	wanted, ordered := int64(0), false
	for i := range w.wave {
		r := &w.requests[i]
		wanted, ordered = wanted+int64(r.count), ordered || r.mindsOrder()
	}
	room := w.limit(w.capacity, false) - w.active
	for i := range w.layers {
		room = min(room, w.layerRoom(i, false))
	}
	if ordered || wanted > int64(room) {
		w.sortRequests(w.requests[:w.wave])
	}
	for from, to := 0, 0; from < w.wave; from = to {
		// Neighbours of one rank and layer are admitted together.
		lead := w.requests[from].emitter
		layer, wanted := w.slots[w.requests[from].slot].layerOf(lead), 0
		for ; to < w.wave; to++ {
			r := &w.requests[to]
			e, live := r.emitter, w.liveIn(r.slot, r.emitter)
			if e.Priority != lead.Priority || e.Essential != lead.Essential || w.slots[r.slot].layerOf(e) != layer {
				break
			}
			if r.begotten { // only now is its turn known
				t := w.track(r.slot, e)
				r.ordinal, t.ordinal = t.ordinal, t.ordinal+uint64(r.count)
			}
			if e.MaxParticles > 0 {
				r.cut(layer, e.MaxParticles-int(*live))
			}
			r.cut(layer, w.config.MaxCapacity-wanted)
			*live, wanted = *live+r.count, wanted+int(r.count)
		}
		room := w.makeRoom(lead, layer, wanted)
		for i := from; i < to; i++ {
			r := &w.requests[i]
			if int(r.count) > room {
				*w.liveIn(r.slot, r.emitter) -= r.count - int32(room)
				r.cut(layer, room)
			}
			room -= int(r.count)
			r.emitter.on[layer].emitted += int64(r.count)
			w.count(r.emitter, layer, int(r.count))
		}
	}
}

// mindsOrder reports whether the request's place in its wave decides anything
// while there is room. That place must then owe nothing to other instances.
func (r *request) mindsOrder() bool {
	e := r.emitter
	return e.Targets != nil || e.MaxParticles > 0 && (r.begotten || e.streams() > 1) || e.Groups != nil && r.begotten
}

// cut drops all but n of a request's births.
func (r *request) cut(layer, n int) {
	if n = max(n, 0); int(r.count) > n {
		r.emitter.on[layer].dropped += int64(int(r.count) - n)
		r.count = int32(n)
	}
}

func (w *World) layerRoom(layer int, essential bool) int {
	if l := &w.layers[layer]; l.Capacity > 0 {
		return w.limit(l.Capacity, essential) - l.active
	}
	return maxCapacity
}

// makeRoom applies the policy for births like e's on a layer, and returns how many of them fit.
func (w *World) makeRoom(e *emitter, layer, wanted int) int {
	worldRoom := func() int { return w.limit(w.capacity, e.Essential) - w.active }
	wanted = min(wanted, w.layerRoom(layer, e.Essential)+w.layers[layer].active)
	switch {
	case w.config.Policy == Grow && min(wanted, w.layerRoom(layer, e.Essential)) > worldRoom() && w.capacity < w.config.MaxCapacity:
		for wanted > worldRoom() && w.capacity < w.config.MaxCapacity {
			w.capacity = min(2*w.capacity, w.config.MaxCapacity)
		}
		w.reserve()
	case w.config.Policy == Replace && !w.seeking && wanted > 0:
		w.evict(e, layer, wanted-w.layerRoom(layer, e.Essential))
		wanted = min(wanted, w.layerRoom(layer, e.Essential))
		w.evict(e, none, wanted-worldRoom())
	}
	return max(min(wanted, worldRoom(), w.layerRoom(layer, e.Essential)), 0)
}

// present returns how many particles the emitter's pool holds on a layer, or on any if that is none.
func (w *World) present(e *emitter, layer int) int {
	if layer == none {
		return e.pool.Len
	}
	return min(e.on[layer].active, e.pool.Len)
}

// evict removes up to n particles that yield to newcomer's: the lowest rank first, and the oldest within a rank.
func (w *World) evict(newcomer *emitter, layer, n int) {
	for done := none; n > 0; {
		w.payAll()
		lowest := math.MaxInt
		for _, e := range w.emitters {
			r := rank(e.Priority, e.Essential)
			if r > done && r < lowest && w.present(e, layer) > 0 && yields(e.Priority, e.Essential, newcomer.Priority, newcomer.Essential) {
				lowest = r
			}
		}
		if lowest == math.MaxInt {
			return
		}
		n, done = n-w.evictOldest(lowest, layer, n), lowest
	}
}

// seniority orders particles by age, and those of one age by key.
func seniority(b lane.Columns) uint64 {
	return uint64(math.Float32bits(b[lane.Age]))<<32 | uint64(math.Float32bits(b[lane.Key]))
}

// evictOldest removes up to n particles of one rank, and returns how many.
//
// A vector pass marks those above an age a little under the last cut, which
// under steady pressure is few more than n. Only those are ranked.
func (w *World) evictOldest(level, layer, n int) int {
	victims := func(yield func(*emitter) bool) {
		for _, e := range w.emitters {
			if rank(e.Priority, e.Essential) == level && w.present(e, layer) > 0 && !yield(e) {
				return
			}
		}
	}
	ranks := w.ranks[:0]
	for age := float32(w.cutoff*0.98) - 1; ; age = float32(age*0.7) - 2 {
		ranks = ranks[:0]
		for e := range victims {
			older := lane.Older{Age: min(age, 1<<14)}
			if layer != none {
				older.OnLayer = e.onLayer(layer)
			}
			for run := range e.pool.Runs(0) {
				w.setting.Kernels.Older(&older, run.Mem, run.N, &run.Marks)
				for i := range run.Marks.All {
					ranks = append(ranks, seniority(run.Mem[i:]))
				}
			}
		}
		if len(ranks) >= n || age <= 0 {
			break
		}
	}
	if n = min(n, len(ranks)); n == 0 {
		return 0
	}
	youngest, ties := budget.Largest(ranks, n), n
	for _, r := range ranks {
		if r > youngest {
			ties--
		}
	}
	w.cutoff = min(math.Float32frombits(uint32(youngest>>32)), 1<<14)
	for e := range victims {
		for run := range e.pool.Runs(0) {
			for i := range run.Marks.All {
				if r := seniority(run.Mem[i:]); r < youngest || r == youngest && ties == 0 {
					run.Marks.Remove(i)
				} else if r == youngest {
					ties--
				}
			}
		}
		w.discard(e, 0, true)
	}
	return n
}

// onLayer returns the filter for an emitter's particles on a layer that has some.
func (e *emitter) onLayer(layer int) lane.OnLayer {
	return lane.OnLayer{Owners: e.Owners, Split: e.fx.special > 0, Layer: float32(layer), Usual: float32(e.layer)}
}
