package spawn

import "github.com/motefx/mote/internal/engine/store"

// recycleOldest makes room under maxParticles for the wave's births, in the emitters that recycle.
// It counts the births as live, evicts the oldest particles of each instance that is then over
// the cap, and takes the births off the counts again.
func (s *Spawner) recycleOldest() {
	v := &s.victims
	over, excess := false, 0
	for i := range s.wave {
		r := &s.requests[i]
		if e := s.emitterOf(r); e.Recycle {
			s.cut(r, e.MaxParticles)
			live := s.Store.Live(slotOf(r), e)
			*live += r.Count
			over = over || int(*live) > e.MaxParticles
		}
	}
	if over {
		v.heap, v.moves = v.heap[:0], s.Store.Moves-1 // the next eviction makes its own heap
		for _, e := range s.Store.Emitters {
			if e.Recycle {
				excess += s.listRecyclable(e)
			}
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
// It returns by how many they are over.
func (s *Spawner) listRecyclable(e *store.Emitter) (excess int) {
	for slot := e.Effect.First; slot != store.None; slot = s.Store.Slots[slot].Next {
		excess += max(int(*s.Store.Live(slot, e))-e.MaxParticles, 0)
	}
	for run := e.Particles.RunAt(0); run.N > 0 && excess > 0; run = e.Particles.Next(run) {
		for i := range run.N {
			if b := run.Mem[run.From+i:]; !s.Store.IsOrphan(b) && int(*s.Store.Live(store.OwnerOf(b), e)) > e.MaxParticles {
				s.victims.heap = append(s.victims.heap, victim{AgeOrder(b), int32(2 * e.Number), int32(run.Index + i)})
			}
		}
	}
	return excess
}
