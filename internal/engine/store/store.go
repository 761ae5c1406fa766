// Package store holds a world's state: its loaded effects, its instances, and
// their particles as packed columns. It keeps them consistent with each other and
// with their counts, and decides nothing about what is born or how it moves.
package store

import (
	"time"

	"github.com/motefx/mote/internal/engine/batch"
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
	TimeScaled, Posed, Separate int
	// Turning means that one of them turned during the last step.
	Turning bool

	End           float64 // on an instance's clock, when it emits no more
	PauseDistance float64
	Rank          uint8 // of its highest emitter
	Off           bool
	// Kept means that it stays loaded while nothing plays it. Otherwise LastPlay says how recently it was used.
	Kept     bool
	LastPlay uint64
	// Aliases are the versions of it that mean it: the first, the one before a reload, and an equal one.
	Aliases [3]*program.Source

	killed, evicted bool // its pools hold such orphans
}

// Needs is the most that some emitters ask of a world.
type Needs struct {
	Pools, Width, Rows int
	Emitters           int // in one effect
	Scratch            int
	LinkRows           int // for all of them, beside Rows for each particle
	Columns            batch.Set
	// Children, Targets and DepthSort say that some emitter has these. Ranks says that their ranks differ.
	Children, Targets, DepthSort, Ranks bool

	rank uint8
}

// Add adds the needs of one effect's emitters.
func (n *Needs) Add(emitters []*Emitter) {
	n.Emitters = max(n.Emitters, len(emitters))
	for _, e := range emitters {
		n.Ranks, n.rank = n.Ranks || n.Pools > 0 && e.Rank != n.rank, e.Rank
		n.Pools, n.Width, n.Rows, n.Scratch = n.Pools+1, max(n.Width, e.Width()), max(n.Rows, e.Rows()), max(n.Scratch, e.Scratch)
		n.LinkRows += e.LinkRows()
		n.Columns |= e.Sprites | e.Ribbons | e.Lines | batch.Of(batch.Rotation)
		n.Children, n.Targets, n.DepthSort = n.Children || len(e.Children) > 0, n.Targets || e.Targets != nil, n.DepthSort || e.SortByDepth
	}
	if n.Pools > 1 {
		n.Columns |= batch.Of(batch.Frame) // for batches that merge
	}
}

// Room returns how many particles are stored for a capacity. The excess is for
// orphans, so that a full world need not sweep after every eviction.
func (n *Needs) Room(capacity int) int {
	if n.Pools == 0 {
		return 0
	}
	return capacity + capacity/32
}

// slabs returns how many slabs let the pools share some particles in any way. Each
// pool may have two blocks that are partly filled, and a seek uses a second pool for each of one effect's emitters.
func (n *Needs) slabs(capacity int) int {
	if n.Pools == 0 {
		return 0
	}
	return (n.Room(capacity)/lane.Lanes + 2*(n.Pools+n.Emitters) + lane.Slab) / lane.Slab
}

// ParticleBytes returns the memory for a capacity's particles and their draw buffer.
func (n *Needs) ParticleBytes(capacity int) int64 {
	return 4 * (int64(n.slabs(capacity))*int64(n.Width) + batch.Size(n.Room(capacity), n.Columns)*int64(n.Rows) + batch.Size(n.LinkRows, n.Columns))
}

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

var epoch = time.Now()

// Now returns a time to measure from, or 0 unless the store is timed.
func (s *Store) Now() time.Duration {
	if !s.Timed {
		return 0
	}
	return time.Since(epoch)
}
