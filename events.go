package mote

import (
	"image/color"
	"slices"
)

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

type eventBuffer struct {
	events     []Event
	priorities []uint8
	lowest     int // no event has a lower priority
	published  int // the events up to here are the last Update's
}

// Events returns what happened in the last Update or Step, and in the calls
// just before it. It is valid until the next one. What did not fit in
// [Config.MaxEvents] is counted in [Stats.DroppedEvents].
func (w *World) Events() []Event { return w.events[:w.published:w.published] }

// limitEvents makes room for n events in an Update, and for as many raised while the game reads those.
func (w *World) limitEvents(n int) {
	held := len(w.events)
	w.events, w.priorities = sized(w.events, 2*n)[:held], sized(w.priorities, 2*n)[:held]
}

func (w *World) forgetEvents() {
	if w.published > 0 {
		w.events = w.events[:copy(w.events, w.events[w.published:])]
		w.priorities = w.priorities[:copy(w.priorities, w.priorities[w.published:])]
		w.published = 0
		w.noteLowest()
	}
}

func (w *World) noteLowest() {
	if w.lowest = 100; len(w.priorities) > w.published {
		w.lowest = int(slices.Min(w.priorities[w.published:]))
	}
}

// roomForEvent applies the policy for a full buffer, or counts the event as dropped.
// An event replaces only one of lower priority, so that a flood does little work.
func (w *World) roomForEvent(priority int) bool {
	limit := cap(w.events) / 2
	switch hard := w.config.grown(w.config.MaxEvents, 1<<20); {
	case w.seeking:
		return false
	case len(w.events)-w.published < limit:
		return true
	case limit < hard:
		w.limitEvents(min(2*limit, hard))
		return true
	}
	w.window.droppedEvents++
	if w.config.Policy != Replace || priority <= w.lowest {
		return false
	}
	i := w.published + slices.Index(w.priorities[w.published:], uint8(w.lowest))
	w.events, w.priorities = slices.Delete(w.events, i, i+1), slices.Delete(w.priorities, i, i+1)
	w.noteLowest()
	return true
}

func (w *World) raise(e Event, priority int) {
	if len(w.events)-w.published < cap(w.events)/2 && !w.seeking || w.roomForEvent(priority) {
		if len(w.events) == w.published || priority < w.lowest {
			w.lowest = priority
		}
		w.events, w.priorities = append(w.events, e), append(w.priorities, uint8(priority))
	}
}
