package store

// Index lists particles by instance. Instances share blocks, so that stepping runs
// in long loops. Whatever deals with one instance finds its particles through an
// index, which takes one pass over an emitter when it is first needed after a change.
type Index struct {
	order    []int32 // indices into the pools
	ends     []int32 // for each track, where its stretch of order ends
	emitters []emitterIndex
	stamp    uint64
}

type emitterIndex struct {
	offset int // in order
	stamp  uint64
	// The particles of instances that are not separate come first, and number shared.
	// If split is set each instance has its own stretch; otherwise they are in the pool's order.
	shared int
	split  bool
}

// Reserve sizes the index for a store with room for some particles.
func (x *Index) Reserve(s *Store, room int) {
	tracks := 0
	if room > 0 {
		tracks = s.TrackCount()
	}
	x.order, x.ends, x.emitters, x.stamp = Sized(x.order, room), Sized(x.ends, tracks), Sized(x.emitters, len(s.Emitters)), 0
	clear(x.emitters)
}

// Of returns the indices of one instance's live particles in an emitter, in the pool's order. The caller may reorder them.
func (x *Index) Of(s *Store, e *Emitter, slot int32) []int32 {
	order := x.sorted(s, e, !s.Slots[slot].Separate(), false)
	end := x.ends[s.trackIndex(slot, e)]
	return order[end-*s.Live(slot, e) : end]
}

// Shared returns the indices of the live particles of all instances that are not
// separate: instance by instance if split is set, and otherwise in the pool's order.
func (x *Index) Shared(s *Store, e *Emitter, split bool) []int32 {
	return x.sorted(s, e, split, !split)[:x.emitters[e.Number].shared]
}

func (x *Index) sorted(s *Store, e *Emitter, mustSplit, mustNotSplit bool) []int32 {
	if x.stamp != s.Stamp {
		x.stamp = s.Stamp
		offset := 0
		for i, other := range s.Emitters {
			x.emitters[i].offset, offset = offset, offset+other.Particles.Len
		}
	}
	own := &x.emitters[e.Number]
	order := x.order[own.offset:][:e.Particles.Len]
	if own.stamp != s.Stamp || mustSplit && !own.split || mustNotSplit && own.split {
		own.stamp, own.split = s.Stamp, mustSplit
		x.sort(s, e, own, order)
	}
	return order
}

// sort is a counting sort.
func (x *Index) sort(s *Store, e *Emitter, own *emitterIndex, order []int32) {
	at := int32(0)
	for _, separate := range [2]bool{false, true} {
		own.shared = int(at)
		for slot := e.Effect.First; slot != None; slot = s.Slots[slot].Next {
			if s.Slots[slot].Separate() == separate && (s.Alone == None || s.Alone == slot) {
				x.ends[s.trackIndex(slot, e)], at = at, at+*s.Live(slot, e)
			}
		}
	}
	shared, orphans := int32(0), e.HasOrphans()
	for run := e.Particles.RunAt(0); run.N > 0; run = e.Particles.Next(run) {
		for i := range run.N {
			b := run.Mem[run.From+i:]
			if orphans && s.IsOrphan(b) {
				continue
			}
			next := &shared
			if slot := OwnerOf(b); own.split || s.Slots[slot].Separate() {
				next = &x.ends[s.trackIndex(slot, e)]
			}
			order[*next] = int32(run.Index + i)
			*next++
		}
	}
}
