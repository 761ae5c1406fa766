package spawn

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/store"
)

// queue is the requests of the wave that is being born, and after them those of the next.
type queue struct {
	requests []lane.Request
	// keys give the order of admission, lowest first: by rank, then layer, then time
	// of birth. Once a wave is admitted, its keys link each emitter's requests instead.
	keys   []uint32
	wave   int
	heaped bool // the next wave is a heap, with the last in the order of admission on top
}

// timeBits is the part of a key that holds the time of birth. The rest is its group.
const timeBits = 18

// Add queues a request. If the queue is full, it drops the request that would be admitted last.
func (s *Spawner) Add(r *lane.Request, e *store.Emitter) {
	layer := s.Store.Slots[slotOf(r)].LayerOf(e)
	key := uint32(^e.Rank)<<24 | uint32(layer)<<timeBits | uint32(float32(min(max(1-r.Share, 0), 1)*(1<<timeBits-1)))
	if len(s.requests) < cap(s.requests) {
		s.requests, s.keys = append(s.requests, *r), append(s.keys, key)
		return
	}
	first, n := s.wave, len(s.requests)-s.wave
	for i := n/2 - 1; i >= 0 && !s.heaped; i-- {
		s.siftDown(i)
	}
	s.heaped = true
	if n == 0 || s.compare(key, r, s.keys[first], &s.requests[first]) >= 0 {
		s.cut(r, 0)
		return
	}
	s.cut(&s.requests[first], 0)
	s.requests[first], s.keys[first] = *r, key
	s.siftDown(0)
}

// compare orders two requests, in a way that does not depend on how particles are stored.
func (s *Spawner) compare(keyA uint32, a *lane.Request, keyB uint32, b *lane.Request) int64 {
	switch {
	case keyA != keyB:
		return int64(keyA) - int64(keyB)
	case slotOf(a) != slotOf(b):
		return int64(s.Store.Slots[slotOf(a)].Serial - s.Store.Slots[slotOf(b)].Serial)
	case a.Source != b.Source:
		return int64(a.Source) - int64(b.Source)
	case a.Salt != b.Salt:
		return int64(a.Salt) - int64(b.Salt)
	}
	return int64(a.First) - int64(b.First)
}

func (s *Spawner) before(i, j int) bool {
	return s.compare(s.keys[i], &s.requests[i], s.keys[j], &s.requests[j]) < 0
}

func (q *queue) swap(i, j int) {
	q.requests[i], q.requests[j], q.keys[i], q.keys[j] = q.requests[j], q.requests[i], q.keys[j], q.keys[i]
}

func (s *Spawner) siftDown(i int) {
	first, n := s.wave, len(s.requests)-s.wave
	for child := 2*i + 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && s.before(first+child, first+child+1) {
			child++
		}
		if !s.before(first+i, first+child) {
			return
		}
		s.swap(first+i, first+child)
	}
}

// partition reorders some requests round one of them, and returns where those equal to it start and end.
// With byGroup it compares only their groups.
func (s *Spawner) partition(from, to int, byGroup bool) (start, end int) {
	middle := from + int(uint32(from+to)*0x9e3779b9>>8)%(to-from)
	pivot, key := s.requests[middle], s.keys[middle]
	start, end = from, to
	for i := from; i < end; {
		order := int64(s.keys[i]>>timeBits) - int64(key>>timeBits)
		if !byGroup {
			order = s.compare(s.keys[i], &s.requests[i], key, &pivot)
		}
		switch {
		case order > 0:
			end--
			s.swap(i, end)
		case order < 0 && i > start:
			s.swap(i, start)
			i, start = i+1, start+1
		case order < 0:
			i, start = i+1, start+1
		default:
			i++
		}
	}
	return start, end
}

// sort puts some requests in the order of admission. With byGroup it orders only their groups.
func (s *Spawner) sort(from, to int, byGroup bool) {
	for to-from > 1 {
		start, end := s.partition(from, to, byGroup)
		if start-from < to-end {
			s.sort(from, start, byGroup)
			from = end
		} else {
			s.sort(end, to, byGroup)
			to = start
		}
	}
}

// shortList is the most requests that are sorted when only the best of them are wanted.
const shortList = 64

// selectBest reorders some requests so that the first room births are in the order of admission. The rest are in any order.
func (s *Spawner) selectBest(from, to, room int) {
	for to-from > shortList {
		start, end := s.partition(from, to, false)
		better := s.wanted(from, start)
		if better >= int64(room) {
			to = start
		} else {
			from, room = end, int(max(int64(room)-better-s.wanted(start, end), 0))
		}
	}
	s.sort(from, to, false)
}

func (q *queue) wanted(from, to int) (n int64) {
	for i := from; i < to; i++ {
		n += int64(q.requests[i].Count)
	}
	return n
}
