package mote

import "image/color"

// Event is something that happened in a step, for the game to answer with a sound or a score.
type Event struct {
	Kind     EventKind
	Instance Instance
	// Emitter is the emitter's name. It is empty for [Finished].
	Emitter  string
	Position Vec3
	// Normal is the surface's, for a [Collision].
	Normal Vec3
	// Color is the particle's at that moment.
	Color color.NRGBA
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event. An emitter raises Collision and Death only if its "events" list them.
const (
	Collision EventKind = iota + 1 // a particle hit a surface; resting on one is no hit
	Death                          // a particle reached the end of its life
	Arrival                        // a particle reached its target
	Finished                       // an instance ended, in any way
	Cue                            // an essential emitter began or burst, whether or not there was room for its particles
)

// eventBuffer holds the last Update's events, and after them those raised since.
// Events come in the order in which particles are stored, so their tickets
// alone decide which are kept, and in what order the game reads them.
type eventBuffer struct {
	events    []Event
	tickets   []ticket // as many as events, in another order
	published int      // the events up to here are the last Update's
	turn      uint64   // counts the steps, and the events raised between them
	stepping  bool
	sorted    bool // the published events are in order
	heaped    bool // the other tickets are a heap, with the least deserving on top
}

// ticket is an event's claim to a place.
type ticket struct {
	turn, serial uint64
	seniority    uint64 // its particle's
	ordinal      uint32 // among that particle's, highest first
	at           int32  // its event's place, among the published or among the rest
	emitter      uint16
	rank         uint8
	kind         EventKind
}

// phases gives the order of the kinds within a step.
var phases = [...]uint8{Cue: 0, Collision: 1, Arrival: 2, Death: 3, Finished: 4}

// after reports whether the game reads a's event after b's.
func (a *ticket) after(b *ticket) bool {
	switch {
	case a.turn != b.turn:
		return a.turn > b.turn
	case a.kind != b.kind:
		return phases[a.kind] > phases[b.kind]
	case a.serial != b.serial:
		return a.serial > b.serial
	case a.emitter != b.emitter:
		return a.emitter > b.emitter
	case a.seniority != b.seniority:
		return a.seniority < b.seniority
	}
	return a.ordinal < b.ordinal
}

// weaker reports whether a gives way to b when there is room for only one.
func (w *World) weaker(a, b *ticket) bool {
	replace := w.config.Policy == Replace
	switch {
	case (a.kind == Cue) != (b.kind == Cue):
		return b.kind == Cue
	case a.turn != b.turn && (!replace || a.rank == b.rank):
		return a.turn > b.turn != replace
	case a.rank != b.rank:
		return a.rank < b.rank
	case a.kind != b.kind:
		return a.kind < b.kind
	}
	return a.after(b)
}

// Events returns what happened in the last Update or Step, and in the calls
// just before it. It is valid until the next one. What did not fit in
// [Config.MaxEvents] is counted in [Stats.DroppedEvents].
//
// Steps come in order. Within one come cues, collisions, arrivals, deaths and
// then ends, each by instance, emitter and the oldest particle first.
func (w *World) Events() []Event {
	events, tickets := w.events[:w.published:w.published], w.tickets[:w.published]
	if !w.sorted {
		w.sorted = true
		heapify(tickets, (*ticket).after)
		for n := len(tickets) - 1; n > 0; n-- {
			tickets[0], tickets[n] = tickets[n], tickets[0]
			sink(tickets[:n], 0, (*ticket).after)
		}
		for first := range int32(len(events)) { // each cycle of places moves round by one
			held, i := events[first], first
			for tickets[i].at != first && tickets[i].at != i {
				from := tickets[i].at
				events[i], tickets[i].at, i = events[from], i, from
			}
			events[i], tickets[i].at = held, i
		}
	}
	return events
}

func heapify(heap []ticket, above func(a, b *ticket) bool) {
	for i := len(heap)/2 - 1; i >= 0; i-- {
		sink(heap, i, above)
	}
}

// sink moves a ticket down a heap to where it belongs.
func sink(heap []ticket, i int, above func(a, b *ticket) bool) {
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && above(&heap[child+1], &heap[child]) {
			child++
		}
		if !above(&heap[child], &heap[i]) {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}

// limitEvents makes room for n events in an Update, and for as many raised while the game reads those.
func (w *World) limitEvents(n int) {
	held := len(w.events)
	w.events, w.tickets = sized(w.events, 2*n)[:held], sized(w.tickets, 2*n)[:held]
}

func (w *World) publishEvents() {
	if len(w.events) > w.published {
		w.published, w.sorted, w.heaped = len(w.events), false, false
	}
}

func (w *World) forgetEvents() {
	if w.published > 0 {
		w.events = w.events[:copy(w.events, w.events[w.published:])]
		w.tickets = w.tickets[:copy(w.tickets, w.tickets[w.published:])]
		w.published = 0
	}
}

// raise returns the event to fill in for a ticket, or nil if the policy leaves it no room.
func (w *World) raise(slot int32, t ticket) *Event {
	if w.seeking {
		return nil
	}
	if !w.stepping {
		w.turn++
	}
	held, limit := len(w.events)-w.published, cap(w.events)/2
	t.turn, t.serial, t.at = w.turn, w.slots[slot].serial, int32(held)
	if held == limit && w.config.Policy == Grow {
		limit = min(2*limit, w.config.grown(w.config.MaxEvents, 1<<20))
		w.limitEvents(limit)
	}
	if held < limit {
		w.events, w.tickets = w.events[:len(w.events)+1], append(w.tickets, t)
	} else {
		w.window.droppedEvents++
		heap := w.tickets[w.published:]
		if !w.heaped {
			heapify(heap, w.weaker)
			w.heaped = true
		}
		if !w.weaker(&heap[0], &t) {
			return nil
		}
		t.at = heap[0].at
		heap[0] = t
		sink(heap, 0, w.weaker)
	}
	e := &w.events[w.published+int(t.at)]
	*e = Event{Kind: t.kind, Instance: w.handle(slot)}
	return e
}
