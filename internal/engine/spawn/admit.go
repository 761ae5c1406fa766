package spawn

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/store"
)

// Limit returns what the quality leaves of a capacity. Essential particles may use all of it.
func (s *Spawner) Limit(capacity int, essential bool) int {
	if essential || s.Share == 1 {
		return capacity
	}
	return max(int(float64(capacity)*s.Share), 1)
}

func (s *Spawner) worldRoom(essential bool) int {
	return s.Limit(s.Store.Capacity, essential) - s.Store.Active
}

func (s *Spawner) layerRoom(layer int, essential bool) int {
	if l := &s.Store.Layers[layer]; l.Capacity > 0 {
		return s.Limit(l.Capacity, essential) - l.Active
	}
	return MaxCapacity
}

// admit cuts each request of the wave down to what there is room for, and counts its particles as live.
func (s *Spawner) admit() {
	if s.recycle {
		s.recycleOldest()
	}
	room := s.worldRoom(false)
	for i := range s.Store.Layers {
		room = min(room, s.layerRoom(i, false))
	}
	if s.wanted(0, s.wave) <= int64(room) && !s.orderMatters(0, s.wave) {
		s.accept(0, s.wave, room)
		return
	}
	s.sort(0, s.wave, true)
	for from, to := 0, 0; from < s.wave; from = to {
		for to < s.wave && s.keys[to]>>timeBits == s.keys[from]>>timeBits {
			to++
		}
		s.admitGroup(from, to)
	}
}

// admitGroup admits some requests of one rank and layer.
func (s *Spawner) admitGroup(from, to int) {
	ordered := s.orderMatters(from, to)
	if ordered {
		s.sort(from, to, false)
		s.applyCaps(from, to)
	}
	first := &s.requests[from]
	e, wanted := s.emitterOf(first), s.wanted(from, to)
	room := s.makeRoom(e, s.Store.Slots[slotOf(first)].LayerOf(e), int(min(wanted, int64(s.HardCapacity))))
	if !ordered && room > 0 && int64(room) < wanted {
		s.selectBest(from, to, room)
	}
	s.accept(from, to, room)
}

// orderMatters reports whether the order of some requests decides anything even if the world has room for all.
func (s *Spawner) orderMatters(from, to int) (matters bool) {
	capped := false
	for i := from; i < to; i++ {
		r := &s.requests[i]
		e := s.emitterOf(r)
		capped = capped || e.MaxParticles > 0
		if e.Targets != nil || r.Source&lane.FromParticle != 0 && (e.Group != 0 || e.TakesTurns()) {
			return true
		}
	}
	if !capped {
		return false
	}
	end := from
	for ; end < to && !matters; end++ {
		r := &s.requests[end]
		if e := s.emitterOf(r); e.MaxParticles > 0 {
			live := s.Store.Live(slotOf(r), e)
			*live += r.Count
			matters = int(*live) > e.MaxParticles
		}
	}
	s.uncount(from, end)
	return matters
}

// applyCaps cuts requests, in order, to their emitters' maxParticles.
func (s *Spawner) applyCaps(from, to int) {
	for i := from; i < to; i++ {
		r := &s.requests[i]
		if e := s.emitterOf(r); e.MaxParticles > 0 {
			live := s.Store.Live(slotOf(r), e)
			s.cut(r, e.MaxParticles-int(*live))
			*live += r.Count
		}
	}
	s.uncount(from, to)
}

// uncount takes back what was added to the capped emitters' counts, to try some requests.
func (s *Spawner) uncount(from, to int) {
	for i := from; i < to; i++ {
		r := &s.requests[i]
		if e := s.emitterOf(r); e.MaxParticles > 0 {
			*s.Store.Live(slotOf(r), e) -= r.Count
		}
	}
}

// accept admits requests in order, until there is no more room.
func (s *Spawner) accept(from, to, room int) {
	for i := from; i < to; i++ {
		r := &s.requests[i]
		e, slot := s.emitterOf(r), slotOf(r)
		if r.Source&lane.FromParticle != 0 { // only now is a child's turn known
			track := s.Store.Track(slot, e)
			r.Ordinal, track.Ordinal = ordinalOf(track.Ordinal, e), track.Ordinal+uint64(r.Fan)
		}
		if int(r.Count) > room {
			s.cut(r, room)
		}
		layer := s.Store.Slots[slot].LayerOf(e)
		room -= int(r.Count)
		*s.Store.Live(slot, e) += r.Count
		e.Counters[layer].Emitted += int64(r.Count)
		s.Store.Count(e, layer, int(r.Count))
	}
}

// makeRoom grows or evicts for births like e's on a layer, and returns how many of them fit.
func (s *Spawner) makeRoom(e *store.Emitter, layer, wanted int) int {
	st, essential := s.Store, e.Protected
	wanted = min(wanted, s.layerRoom(layer, essential)+st.Layers[layer].Active)
	s.evict(e.Rank, layer, wanted-s.layerRoom(layer, essential))
	wanted = min(wanted, s.layerRoom(layer, essential))
	if wanted <= 0 {
		return 0
	}
	if wanted > s.worldRoom(essential) && st.Capacity < s.HardCapacity {
		for wanted > s.worldRoom(essential) && st.Capacity < s.HardCapacity {
			st.Capacity = min(2*st.Capacity, s.HardCapacity)
		}
		s.OnGrow()
	}
	s.evict(e.Rank, store.None, wanted-s.worldRoom(essential))
	return max(min(wanted, s.worldRoom(essential)), 0)
}
