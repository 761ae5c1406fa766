package mote

import (
	"image/color"

	"github.com/motefx/mote/internal/engine/store"
)

// Event is something that happened in a step, for the game to answer with a sound or a score.
type Event struct {
	Kind EventKind
	// Step is the number of the step, from 1. What a call raises belongs to the next one. After a
	// [World.Restore] the numbers repeat, so a rollback can skip the events that it has already answered.
	Step uint64
	// Instance has already ended for the [Cue] of a play that found no room.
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
	Cue                            // an essential emitter began or burst, whether or not there was room for it
)

// Events returns what happened in the last Update or Step, and in the calls
// just before it. It is valid until the next one. What did not fit in
// [Config.MaxEvents] is counted in [Stats.DroppedEvents].
//
// Steps come in order. Within one come cues, collisions, arrivals, deaths and
// then ends, each by instance, emitter and the oldest particle first.
func (w *World) Events() []Event {
	if queue := &w.sim.Events; w.eventsVersion != queue.Version {
		raised, order := queue.Published()
		w.events, w.eventsVersion = w.events[:len(order)], queue.Version
		for i, at := range order {
			from, to := &raised[at], &w.events[i]
			to.Kind, to.Step, to.Instance, to.Emitter = EventKind(from.Kind), from.Step, Instance{w, from.Serial, from.Slot, from.Token}, from.EmitterName
			to.Position, to.Normal, to.Color = Vec3(from.Position), Vec3(from.Normal), from.Color
		}
	}
	return w.events[:len(w.events):len(w.events)]
}

func (w *World) reserveEvents() { w.events = store.Resize(w.events, w.sim.Events.Limit()) }
