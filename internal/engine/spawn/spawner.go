// Package spawn decides which particles are born, and starts them.
//
// Schedules, the game and parent particles ask for runs of births. The requests
// are admitted in waves, because a wave's newborns may ask for children, who form the next.
package spawn

import (
	"cmp"

	"github.com/motefx/mote/internal/engine/events"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// MaxCapacity is the most particles in any world.
const MaxCapacity = 1 << 24

// MaxFirings bounds the requests of one burst, or of one particle's path, in a step.
const MaxFirings = 64

// maxRequests bounds the runs of births in one step.
const maxRequests = 1 << 18

// Spawner holds the births that have been asked for.
type Spawner struct {
	Store  *store.Store
	Events *events.Queue
	// StepRate is the steps in a second, and Pin is as in [program.Target].
	StepRate float64
	Pin      int
	// Steps is the world's count of steps.
	Steps *uint64
	// FirstStep is what Steps was in the first step of this Update.
	FirstStep uint64

	// Replaces means that a birth may evict its equals, and not only what is less important.
	Replaces bool
	// HardCapacity is what the store's capacity may grow to. OnGrow is called after it has.
	HardCapacity int
	OnGrow       func()
	// Share is what the quality leaves of each capacity, for all but essential particles.
	Share float64
	// Shortages counts the times that a birth was dropped or a particle evicted.
	Shortages uint64

	queue
	room    int              // for stored particles
	waiting []*store.Emitter // that have requests in the wave
	lists   []requestList    // by emitter
	victims victims
	recycle bool     // some emitter recycles its particles
	normal  geom.Vec // of the surface of the request that is being started
	call    lane.BirthCall
	result  kernel.Result
}

// Reserve sizes the spawner for a store's effects.
func (s *Spawner) Reserve(n *store.Needs) {
	streams := 0
	for _, fx := range s.Store.Effects {
		own := 0
		for _, e := range fx.Emitters {
			own += requestsPerStep(e)
		}
		streams = max(streams, own)
	}
	s.room = n.Room(s.Store.Capacity)
	requests := min(int64(store.SlotsFor(s.Store.Limit))*int64(streams), int64(s.room))
	if n.Children {
		requests = int64(s.Store.Capacity)
	}
	size := max(int(min(requests+1024, maxRequests)), len(s.requests))
	s.requests, s.keys = store.Resize(s.requests, size), store.Resize(s.keys, size)
	s.waiting, s.lists = make([]*store.Emitter, 0, n.Pools), make([]requestList, n.Pools)
	s.recycle = n.Recycle
	victims := 0
	if s.Replaces || n.Ranks || n.Recycle {
		victims = s.room
	}
	s.victims.heap = store.Resize(s.victims.heap[:0], victims)
}

// requestsPerStep returns how many requests an instance makes of an emitter in a step, at the usual pace.
func requestsPerStep(e *store.Emitter) (n int) {
	for i := range e.Schedule.Bursts {
		n += int(min(e.Schedule.Bursts[i].PerStep(), MaxFirings))
	}
	for _, stream := range [...]bool{e.Rate > 0, e.RatePerDistance > 0, e.MinParticles > 0, e.AddsAtPointer()} {
		if stream {
			n++
		}
	}
	return n
}

// Thin returns what a density leaves of a burst, which is never nothing unless the density is.
func Thin(count int, density float64) float64 {
	if density == 1 || density == 0 || count == 0 {
		return float64(count) * density
	}
	return max(float64(int64(float64(float64(count)*density)+0.5)), 1)
}

// Density returns what the player's settings and an instance's parameter leave of an emitter's births.
// Where those are for each point, it includes the number of points.
func Density(in *store.Instance, e *store.Emitter) float64 {
	density := float64(e.Density * float64(in.Parameter(e.RateParameter)))
	if e.Shape.PerPoint {
		density *= float64(cmp.Or(int(in.Points.Count), len(e.Points)))
	}
	return density
}

// Cue tells the game that an essential emitter of the instance in a slot has begun or burst at a place.
func (s *Spawner) Cue(slot int32, e *store.Emitter, at geom.Vec) {
	in := &s.Store.Slots[slot]
	if event := s.RaiseCue(in.Serial, e); event != nil {
		event.Slot, event.Token, event.Position = slot, in.Token, at
	}
}

// RaiseCue returns a cue that lacks only its instance and position, or nil if there is no room for it.
func (s *Spawner) RaiseCue(serial uint64, e *store.Emitter) *events.Event {
	event := s.Events.Raise(&events.Key{Kind: events.Cue, Serial: serial, Rank: e.Rank, Emitter: uint16(e.Index)})
	if event != nil {
		event.EmitterName, event.Color = e.ID, e.Color.From
	}
	return event
}

// Ask starts a request for some births, whose keys come from a seed and a first number. It
// reports false if there is nothing to do. Otherwise the caller places r and gives it to [Spawner.Add].
func (s *Spawner) Ask(r *lane.Request, e *store.Emitter, slot int32, count float64, seed uint64, first uint32) bool {
	if !(count >= 1) {
		return false
	}
	track, n := s.Store.Track(slot, e), int64(min(count, 1e15))
	if e.Essential && !track.Cued {
		track.Cued = true
		s.Cue(slot, e, s.Store.Slots[slot].At)
	}
	if n > MaxCapacity {
		s.Drop(e, slot, n-MaxCapacity)
	}
	*r = lane.Request{}
	r.Source, r.First, r.Salt = uint32(slot)|uint32(e.Index)<<lane.SlotBits, first+uint32(seed), uint32(seed>>32)
	r.Count, r.LifetimeFactor, r.Tint = int32(min(n, MaxCapacity)), 1, e.Owners[slot].Tint
	if e.Local {
		r.Tint = program.White // its instance's is applied as it is drawn
	}
	return true
}

// Drop counts births that are refused.
func (s *Spawner) Drop(e *store.Emitter, slot int32, n int64) {
	e.Counters[s.Store.Slots[slot].LayerOf(e)].Dropped += n
	s.Shortages++
}

func slotOf(r *lane.Request) int32 { return int32(r.Source & (1<<lane.SlotBits - 1)) }

//go:inline
func (s *Spawner) emitterOf(r *lane.Request) *store.Emitter {
	return s.Store.Slots[slotOf(r)].Effect.Emitters[uint8(r.Source>>lane.SlotBits)]
}

// cut drops all but n of a request's births.
func (s *Spawner) cut(r *lane.Request, n int) {
	if excess := int(r.Count) - max(n, 0); excess > 0 {
		s.Drop(s.emitterOf(r), slotOf(r), int64(excess))
		r.Count -= int32(excess)
	}
}
