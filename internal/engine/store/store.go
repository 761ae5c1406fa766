// Package store holds a world's state: its loaded effects, its instances, and
// their particles as packed columns. It keeps them consistent with each other and
// with their counts, and decides nothing about what is born or how it moves.
package store

import (
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
)

// None is the index of nothing.
const None = -1

// Store is the state of one world.
type Store struct {
	Kernels  kernel.Set
	Effects  []*Effect  // in drawing order
	Emitters []*Emitter // of all the effects
	Layers   []Layer
	Instances
	Arena Arena

	// Capacity is the most particles that may be alive.
	Capacity int
	Tally
	// Orphans counts the particles that are stored but not alive, because their
	// instance was killed or they were evicted. Readers skip them until [Store.Sweep] removes them.
	Orphans int
	// Stamp changes whenever particles come, go or are regrouped.
	Stamp uint64
	// Moves changes whenever living particles age, or change their index.
	Moves uint64
	// Alone is the instance whose effect's other particles are parked, or None.
	Alone int32
	// Timed turns [Store.Now] on.
	Timed bool

	pool   pointPool
	result kernel.Result
	mark   lane.Mark
	lanes  kernel.Lanes
	owners [lane.Lanes]uint32
}

// Layer is the budget and the counts of one layer.
type Layer struct {
	Capacity int // 0 for none of its own
	Tally
	Retired Counters // of effects that are gone
}

// Effect is an effect in one world.
type Effect struct {
	*program.Source
	Emitters []*Emitter
	Order    int
	Tally
	Refused int64

	First, Last int32 // its instances, oldest first
	Instances   int
	// These count its instances that need more than the usual work.
	TimeScaled, Posed, Separate, Dimmed int
	// Turning means that one of them turned during the last step.
	Turning bool

	End           float64 // on an instance's clock, when it emits no more
	PauseDistance float64
	Rank          uint8 // of its highest emitter
	Off           bool
	// Kept means that it stays loaded while nothing plays it. Otherwise LastPlay says how recently it was used.
	Kept     bool
	LastPlay uint64
	// Aliases are the other sources that the game may name it by. Any but the first may be nil.
	Aliases [3]*program.Source

	killed, evicted bool // its pools hold such orphans
}

// The indices of [Effect.Aliases].
const (
	FirstVersion    = iota // the source that it was loaded from
	PreviousVersion        // the source that the last reload replaced
	EqualSource            // one with the same content, which was played without being preloaded
)

// Reserve sizes the store for its effects and limits, up or down, and adds up their needs.
func (s *Store) Reserve(n *Needs) {
	s.Emitters = nil
	var pools []*Pool
	for i, fx := range s.Effects {
		fx.Order, s.Emitters = i, append(s.Emitters, fx.Emitters...)
		n.Add(fx.Emitters)
	}
	blocks := n.Room(s.Capacity)/lane.Lanes + 2
	for i, e := range s.Emitters {
		e.Number, e.Owners, pools = i, s.Owners[0], append(pools, &e.Particles, &e.Parked)
		if e.Screen {
			e.Owners = s.Owners[1]
		}
		e.Particles.Blocks, e.Parked.Blocks = Resize(e.Particles.Blocks, blocks), Resize(e.Parked.Blocks, blocks)
	}
	s.Arena.onDemand = s.OnDemand
	s.Arena.reserve(pools, n.slabs(s.Capacity), n.Width)
	s.reserveTracks(n.Emitters)
	s.Stamp++
	s.Moves++
}
