package store

import (
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
)

// Search returns the stages for [Store.Find] and [Store.Mark], all off. With a
// layer other than None, they skip the emitter's particles on other layers.
func (s *Store) Search(e *Emitter, layer int) *lane.Mark {
	s.mark = lane.Mark{}
	if layer != None && e.Effect.Separate > 0 {
		s.mark.Layer = lane.OnLayer{Optional: lane.Optional{On: true}, Layer: float32(layer), Usual: float32(e.Layer)}
	}
	return &s.mark
}

// Find runs the last [Store.Search] on a run, and returns the lanes that it marks, from the run's first.
func (s *Store) Find(e *Emitter, run Run) []uint16 {
	s.Kernels.Mark(&s.mark, &e.Pool, run.Columns(), run.Mem, run.N, &s.result)
	return s.result.Marked.List(&s.lanes)
}

// Mark runs the last [Store.Search] on a pool from an index on, and marks what it finds for removal.
func (s *Store) Mark(e *Emitter, p *Pool, from int) {
	for run := p.RunAt(from); run.N > 0; run = p.Next(run) {
		s.Kernels.Mark(&s.mark, &e.Pool, run.Columns(), run.Mem, run.N, &s.result)
		run.Mark(&s.result.Marked)
	}
}

// Discard removes an emitter's marked particles, which must be alive, and takes them
// off the counts. None of them is before index from, and no particle before that moves.
func (s *Store) Discard(e *Emitter, from int) { s.remove(e, &e.Particles, from, true) }

// DiscardBlocks is [Store.Discard] for some blocks of a pool that keeps no order. No later block may have marks.
func (s *Store) DiscardBlocks(e *Emitter, first, end int) {
	s.removeUnordered(e, &e.Particles, first, end, true)
	s.removed(e, 0)
}

// Ordered reports whether removal keeps the emitter's particles in order.
func (e *Emitter) Ordered() bool { return e.Particles.ordered }

func (s *Store) remove(e *Emitter, p *Pool, from int, alive bool) {
	before, firstBlock := p.Len, (p.head+from)/lane.Lanes
	if p.ordered {
		s.removeOrdered(e, p, firstBlock, from == 0, alive)
	} else {
		s.removeUnordered(e, p, firstBlock, len(p.Blocks), alive)
	}
	if p.Len < before {
		s.removed(e, from)
	}
}

func (s *Store) removeUnordered(e *Emitter, p *Pool, first, end int, alive bool) {
	for k := end - 1; k >= first; k-- {
		b := p.Blocks[k]
		if b.Marks.Empty() {
			continue
		}
		gaps := b.Marks.List(&s.lanes)
		if alive {
			s.countOff(e, b, gaps)
		}
		b.Marks = kernel.Mask{}
		p.fillGaps(&s.Arena, b, gaps)
	}
}

func (s *Store) removeOrdered(e *Emitter, p *Pool, firstBlock int, mayRaise, alive bool) {
	first, last := None, None
	for k := firstBlock; k < len(p.Blocks); k++ {
		b := p.Blocks[k]
		if b.Marks.Empty() {
			continue
		}
		gaps, start := b.Marks.List(&s.lanes), k*lane.Lanes-p.head
		if alive {
			s.countOff(e, b, gaps)
		}
		if first == None {
			first = start + int(gaps[0])
		}
		last = start + int(gaps[len(gaps)-1])
	}
	if first != None {
		p.closeGaps(&s.Arena, first, last, mayRaise, &s.lanes)
	}
}

func (s *Store) removed(e *Emitter, from int) {
	if e.InUse != 0 && e.Particles.Len+e.Parked.Len == 0 {
		e.setInUse(0)
	}
	e.Recruits = true
	s.Stamp++
	if from == 0 {
		s.Moves++
	}
}

// countOff takes some of a block's particles off the counts, and wakes the instances that have no more.
func (s *Store) countOff(e *Emitter, b *Block, gone []uint16) {
	live, row := s.live[e.Index:], s.row
	if only := e.Effect.First; e.Effect.Instances == 1 { // the owner column can then stay out of the cache
		live[int(only)*row] -= int32(len(gone))
		if live[int(only)*row] == 0 {
			s.Wake(only)
		}
		s.Count(e, s.Slots[only].LayerOf(e), -len(gone))
		return
	}
	first, owners := b.address(0), s.owners[:len(gone)]
	for k, i := range gone { // a loop of its own, so that the cache misses overlap
		owners[k] = *cell(first, lane.Owner+lane.Col(i))
	}
	for _, slot := range owners {
		left := &live[int(slot)*row]
		*left--
		if *left == 0 {
			s.Wake(int32(slot))
		}
	}
	if e.Effect.Separate == 0 {
		s.Count(e, e.Layer, -len(gone))
		return
	}
	for _, slot := range owners {
		s.Count(e, s.Slots[slot].LayerOf(e), -1)
	}
}

// Evict makes particle i of a pool an orphan, to give its room to another.
func (s *Store) Evict(e *Emitter, p *Pool, i int) {
	b, at := p.Find(i)
	slot := OwnerOf(b.Mem[at:])
	layer, live := s.Slots[slot].LayerOf(e), s.Live(slot, e)
	*live--
	if *live == 0 {
		s.Wake(slot)
	}
	s.Count(e, layer, -1)
	e.Counters[layer].Replaced++
	b.Mem[int(lane.Owner)+at] = program.Float(1<<32 - 1) // kernels take it for the last owner, which is always killed
	b.Evicted.Add(at)
	e.Effect.evicted = true
	s.Orphans++
	s.Stamp++
}

// Sweep removes the orphans.
func (s *Store) Sweep() {
	if s.Orphans == 0 {
		return
	}
	for _, fx := range s.Effects {
		for i := 0; i < len(fx.Emitters) && (fx.killed || fx.evicted); i++ {
			s.sweep(fx.Emitters[i], &fx.Emitters[i].Particles)
			s.sweep(fx.Emitters[i], &fx.Emitters[i].Parked)
		}
		fx.killed, fx.evicted = false, false
	}
	s.Orphans = 0
}

func (s *Store) sweep(e *Emitter, p *Pool) {
	for _, b := range p.Blocks {
		b.Marks, b.Evicted = b.Evicted, kernel.Mask{}
	}
	if e.Effect.killed {
		s.Search(e, None).Orphaned.On = true
		s.Mark(e, p, 0)
	}
	s.remove(e, p, 0, false)
}

// Empty removes all of an emitter's particles.
func (s *Store) Empty(e *Emitter) { s.EmptyLayer(e, None) }

// EmptyLayer removes an emitter's particles on a layer, or on all if that is None.
func (s *Store) EmptyLayer(e *Emitter, layer int) {
	s.Sweep()
	s.Search(e, layer).Older.On = true
	s.Mark(e, &e.Particles, 0)
	s.Discard(e, 0)
}

// RemoveOwned removes one instance's particles from an emitter. It looks from the
// end, so that those of an instance that has just been prewarmed are found at once.
func (s *Store) RemoveOwned(e *Emitter, slot int32) {
	s.Sweep()
	left, from := int(*s.Live(slot, e)), e.Particles.Len
	s.Search(e, None).Owned = lane.Owned{Optional: lane.Optional{On: true}, Owner: uint32(slot)}
	for k := len(e.Particles.Blocks) - 1; left > 0; k-- {
		run := e.Particles.BlockRun(k)
		left, from = left-len(s.Find(e, run)), run.Index
		run.Mark(&s.result.Marked)
	}
	s.Discard(e, from)
	s.Moves++
}

// Forget removes all of an emitter's particles, with no effect on their instances.
func (s *Store) Forget(e *Emitter) {
	s.Sweep()
	e.Particles.dropLast(&s.Arena, e.Particles.Len)
	for layer := range e.Counters {
		s.Count(e, layer, -e.Counters[layer].Active)
	}
	s.removed(e, 0)
}
