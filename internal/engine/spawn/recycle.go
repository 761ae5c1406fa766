package spawn

import "github.com/motefx/mote/internal/engine/store"

// recycleOldest makes room under maxParticles for the wave's births, in the emitters that recycle.
// It counts the births as live, evicts the oldest particles of each instance that is then over
// the cap, and takes the births off the counts again.
func (s *Spawner) recycleOldest() {
	v := &s.victims
	var excess int64
	for i := range s.wave {
		r := &s.requests[i]
		if e := s.emitterOf(r); e.Recycle {
			s.cut(r, e.MaxParticles)
			live, limit := s.Store.Live(slotOf(r), e), int32(e.MaxParticles)
			before := max(*live, limit)
			*live += r.Count
			excess += int64(max(*live, limit) - before)
		}
	}
	if excess > 0 {
		v.heap, v.moves = v.heap[:0], s.Store.Moves-1 // the next eviction makes its own heap
		for _, e := range s.Store.Emitters {
			s.listRecyclable(e)
		}
		s.heapifyVictims()
	}
	for excess > 0 && len(v.heap) > 0 {
		oldest := s.popVictim()
		e, pool := s.poolOf(&oldest)
		if slot := store.OwnerOf(pool.At(int(oldest.index))); int(*s.Store.Live(slot, e)) > e.MaxParticles {
			s.Store.Evict(e, pool, int(oldest.index))
			s.Store.Wake(slot)
			excess--
		}
	}
	for i := range s.wave {
		r := &s.requests[i]
		if e := s.emitterOf(r); e.Recycle {
			*s.Store.Live(slotOf(r), e) -= r.Count
		}
	}
}

// listRecyclable appends, as victims, an emitter's particles of the instances that are over its cap.
func (s *Spawner) listRecyclable(e *store.Emitter) {
	for run := e.Particles.RunAt(0); run.N > 0 && e.Recycle; run = e.Particles.Next(run) {
		for i := range run.N {
			if b := run.Mem[run.From+i:]; !s.Store.IsOrphan(b) && int(*s.Store.Live(store.OwnerOf(b), e)) > e.MaxParticles {
				s.victims.heap = append(s.victims.heap, victim{AgeOrder(b), int32(2 * e.Number), int32(run.Index + i)})
			}
		}
	}
}
