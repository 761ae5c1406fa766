package spawn

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// victims is a heap of the particles of one rank and layer that are at least some age,
// with the oldest on top. It serves one eviction after another until particles next move.
type victims struct {
	heap  []victim
	rank  uint8
	layer int
	age   float32
	moves uint64 // the store's, when the heap was made
	// lastAge is, for each rank, the age of the last particle that was evicted.
	lastAge [256]float32
}

// branches is how many children each victim has in the heap. Four fill a cache line, and halve the heap's depth.
const branches = 4

type victim struct {
	ageOrder uint64
	pool     int32 // twice its emitter's number, plus one if it is parked
	index    int32
}

// AgeOrder orders particles by age, and those of one age by key.
func AgeOrder(b lane.Columns) uint64 {
	return uint64(program.Word(b[lane.Age]))<<32 | uint64(program.Word(b[lane.Key]))
}

// evict removes up to n particles that give way to a rank, from a layer or from all: the
// lowest rank first, and the oldest within a rank.
func (s *Spawner) evict(newcomer uint8, layer, n int) {
	highest := int(newcomer) - 1
	if s.Replaces {
		highest++
	}
	for done := -1; n > 0; {
		lowest := highest + 1
		for _, e := range s.Store.Emitters {
			if rank := int(e.Rank); rank > done && rank < lowest && hasParticles(e, layer) {
				lowest = rank
			}
		}
		if lowest > highest {
			return
		}
		n, done = s.evictOldest(uint8(lowest), layer, n), lowest
	}
}

func hasParticles(e *store.Emitter, layer int) bool {
	return e.Particles.Len+e.Parked.Len > 0 && (layer == store.None || e.Counters[layer].Active > 0)
}

// evictOldest removes up to n particles of one rank, and returns how many more are wanted.
//
// A vector pass finds those above an age a little under that of the last one
// evicted, which under steady pressure is few more than n. Only those are ranked.
func (s *Spawner) evictOldest(rank uint8, layer, n int) int {
	v := &s.victims
	if v.moves != s.Store.Moves || v.rank != rank || v.layer != layer {
		v.moves, v.rank, v.layer = s.Store.Moves, rank, layer
		s.findVictims(float32(v.lastAge[rank]*0.98) - 1)
	}
	for n > 0 && (len(v.heap) > 0 || v.age > 0) {
		if len(v.heap) == 0 {
			s.findVictims(float32(v.age*0.7) - 2)
			continue
		}
		oldest := s.popVictim()
		if e, pool := s.poolOf(&oldest); !s.Store.IsOrphan(pool.At(int(oldest.index))) {
			s.Store.Evict(e, pool, int(oldest.index))
			n, v.lastAge[rank] = n-1, min(program.Float(uint32(oldest.ageOrder>>32)), 1<<14)
			s.Shortages++
		}
	}
	return n
}

func (s *Spawner) popVictim() victim {
	v := &s.victims
	oldest, last := v.heap[0], len(v.heap)-1
	v.heap[0], v.heap = v.heap[last], v.heap[:last]
	s.lowerVictim(0)
	return oldest
}

func (s *Spawner) poolOf(v *victim) (*store.Emitter, *store.Pool) {
	e := s.Store.Emitters[v.pool>>1]
	if v.pool&1 == 1 {
		return e, &e.Parked
	}
	return e, &e.Particles
}

func (s *Spawner) findVictims(age float32) {
	v := &s.victims
	v.heap, v.age = v.heap[:0], age
	for _, e := range s.Store.Emitters {
		s.listVictims(e, int32(2*e.Number), 0)
		s.listVictims(e, int32(2*e.Number+1), 0)
	}
	s.heapifyVictims()
}

func (s *Spawner) heapifyVictims() {
	for i := (len(s.victims.heap)+branches-2)/branches - 1; i >= 0; i-- {
		s.lowerVictim(i)
	}
}

// listVictims appends a pool's victims from an index on.
func (s *Spawner) listVictims(e *store.Emitter, number int32, from int) {
	v := &s.victims
	if e.Rank != v.rank || !hasParticles(e, v.layer) {
		return
	}
	_, pool := s.poolOf(&victim{pool: number})
	s.Store.Search(e, v.layer).Older = lane.Older{Optional: lane.Optional{On: true}, Age: v.age}
	for run := pool.RunAt(from); run.N > 0; run = pool.Next(run) {
		for _, i := range s.Store.Find(e, run) {
			if b := run.Mem[run.From+int(i):]; !e.HasOrphans() || !s.Store.IsOrphan(b) {
				v.heap = append(v.heap, victim{AgeOrder(b), number, int32(run.Index + int(i))})
			}
		}
	}
}

// NoteBorn tells the spawner that an emitter's particles from an index on are newborn, and in their final places.
func (s *Spawner) NoteBorn(e *store.Emitter, from int) {
	v := &s.victims
	if v.moves != s.Store.Moves {
		return
	}
	held := len(v.heap)
	s.listVictims(e, int32(2*e.Number), from)
	for added := held; added < len(v.heap); added++ {
		for i := added; i > 0 && s.older(&v.heap[i], &v.heap[(i-1)/branches]); i = (i - 1) / branches {
			v.heap[i], v.heap[(i-1)/branches] = v.heap[(i-1)/branches], v.heap[i]
		}
	}
}

func (s *Spawner) lowerVictim(i int) {
	heap := s.victims.heap
	for child := branches*i + 1; child < len(heap); i, child = child, branches*child+1 {
		for other, end := child+1, min(child+branches, len(heap)); other < end; other++ {
			if s.older(&heap[other], &heap[child]) {
				child = other
			}
		}
		if !s.older(&heap[child], &heap[i]) {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}

func (s *Spawner) older(a, b *victim) bool {
	return a.ageOrder > b.ageOrder || a.ageOrder == b.ageOrder && s.playedEarlier(a, b)
}

// playedEarlier orders the particles of instances that have one seed and one age.
func (s *Spawner) playedEarlier(a, b *victim) bool {
	serial := func(v *victim) uint64 {
		_, pool := s.poolOf(v)
		return s.Store.Slots[store.OwnerOf(pool.At(int(v.index)))].Serial
	}
	return serial(a) < serial(b)
}
