// Package events keeps what happened in a world, for the game to read.
//
// Events are raised in the order in which particles are stored, which depends on
// history. So each has a key, and the keys alone decide which events are kept and
// in what order the game reads them.
package events

import (
	"image/color"
	"slices"

	"github.com/motefx/mote/internal/geom"
)

// Kind says what happened.
type Kind uint8

// The kinds, with the values of the public constants.
const (
	Collision Kind = iota + 1
	Death
	Arrival
	Finished
	Cue
)

// phases gives the order of the kinds within a step.
var phases = [...]uint8{Cue: 0, Collision: 1, Arrival: 2, Death: 3, Finished: 4}

// Key places an event among the others.
type Key struct {
	turn     uint64 // the queue's, when it was raised
	Serial   uint64 // its instance's
	AgeOrder uint64 // its particle's age and key, so the oldest has the highest
	Ordinal  uint32 // among that particle's, highest first
	Emitter  uint16
	Rank     uint8
	Kind     Kind
}

// Event is one thing that happened.
type Event struct {
	Key
	Step             uint64
	Slot             int32
	Token            uint32
	EmitterName      string
	Position, Normal geom.Vec
	Color            color.NRGBA
}

// Queue holds the last Update's events, and after them those raised since.
type Queue struct {
	// KeepsNewest means that among events of one rank, a later step's take the place of an earlier one's.
	KeepsNewest bool
	// Muted means that nothing is kept or counted.
	Muted bool
	// Dropped counts the events that did not fit.
	Dropped int64
	// Version changes whenever the published events do.
	Version uint64
	// OnGrow is called after the limit has risen.
	OnGrow func()

	events    []Event
	order     []int32 // the published events in any order, and then the others as a heap if heaped is set
	published int
	hardLimit int
	turn      uint64 // counts the steps, and the events raised between them
	step      uint64
	stepping  bool
	heaped    bool
}

// SetLimit makes room for n events in an Update, and for as many raised while the game reads those.
// The queue grows when it must, up to hardLimit.
func (q *Queue) SetLimit(n, hardLimit int) {
	q.hardLimit = hardLimit
	q.events, q.order = append(make([]Event, 0, 2*n), q.events...), append(make([]int32, 0, 2*n), q.order...)
}

// Limit returns the most events in an Update.
func (q *Queue) Limit() int { return cap(q.events) / 2 }

// BeginStep gives the events until [Queue.EndStep] one turn.
func (q *Queue) BeginStep() { q.turn, q.stepping = q.turn+1, true }

// EndStep notes that the world has had some number of steps.
func (q *Queue) EndStep(steps uint64) { q.step, q.stepping = steps, false }

// Raise returns the event to fill in for a key, or nil if there is no room for it.
func (q *Queue) Raise(key *Key) *Event {
	if q.Muted {
		return nil
	}
	if !q.stepping {
		q.turn++
	}
	key.turn = q.turn
	at := len(q.events) - q.published
	if at == q.Limit() && at < q.hardLimit {
		q.SetLimit(min(2*at, q.hardLimit), q.hardLimit)
		q.OnGrow()
	}
	if at < q.Limit() {
		q.events, q.order = q.events[:len(q.events)+1], append(q.order, int32(at))
		return q.fill(at, key)
	}
	q.Dropped++
	heap := q.order[q.published:]
	for i := len(heap)/2 - 1; i >= 0 && !q.heaped; i-- {
		q.siftDown(heap, i)
	}
	q.heaped = true
	if !q.dropsBefore(q.pending(heap[0]), key) {
		return nil
	}
	event := q.fill(int(heap[0]), key)
	q.siftDown(heap, 0)
	return event
}

func (q *Queue) pending(at int32) *Key { return &q.events[q.published+int(at)].Key }

func (q *Queue) fill(at int, key *Key) *Event {
	event := &q.events[q.published+at]
	*event = Event{}
	event.Key, event.Step = *key, q.step+1
	return event
}

// siftDown restores a heap whose top is the event to drop first.
func (q *Queue) siftDown(heap []int32, i int) {
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && q.dropsBefore(q.pending(heap[child+1]), q.pending(heap[child])) {
			child++
		}
		if !q.dropsBefore(q.pending(heap[child]), q.pending(heap[i])) {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}

// dropsBefore reports whether a is dropped, and b kept, when there is room for only one.
func (q *Queue) dropsBefore(a, b *Key) bool {
	switch {
	case (a.Kind == Cue) != (b.Kind == Cue):
		return b.Kind == Cue
	case a.Rank != b.Rank:
		return a.Rank < b.Rank
	case a.turn != b.turn:
		return a.turn > b.turn != q.KeepsNewest
	case a.Kind != b.Kind:
		return a.Kind < b.Kind
	}
	return a.after(b)
}

// after reports whether the game reads k's event after other's.
func (k *Key) after(other *Key) bool {
	switch {
	case k.turn != other.turn:
		return k.turn > other.turn
	case k.Kind != other.Kind:
		return phases[k.Kind] > phases[other.Kind]
	case k.Serial != other.Serial:
		return k.Serial > other.Serial
	case k.Emitter != other.Emitter:
		return k.Emitter > other.Emitter
	case k.AgeOrder != other.AgeOrder:
		return k.AgeOrder < other.AgeOrder
	}
	return k.Ordinal < other.Ordinal
}

// Publish makes the events raised so far those that the game reads.
func (q *Queue) Publish() {
	if len(q.events) > q.published {
		q.published, q.heaped = len(q.events), false
		q.Version++
	}
}

// Forget drops the published events.
func (q *Queue) Forget() {
	if q.published > 0 {
		q.events, q.order = q.events[:copy(q.events, q.events[q.published:])], q.order[:copy(q.order, q.order[q.published:])]
		q.published = 0
		q.Version++
	}
}

// Clear drops all events, in a world that has had some number of steps.
func (q *Queue) Clear(steps uint64) {
	q.Publish()
	q.Forget()
	q.step = steps
}

// Published returns the last Update's events, and the order in which to read them.
func (q *Queue) Published() (events []Event, order []int32) {
	events, order = q.events[:q.published], q.order[:q.published]
	slices.SortFunc(order, func(a, b int32) int {
		if events[a].after(&events[b].Key) {
			return 1
		}
		return -1
	})
	return events, order
}
