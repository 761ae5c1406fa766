package store

import (
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Needs is the most that some emitters ask of a world.
type Needs struct {
	Pools, Width, Rows int
	Emitters           int // in one effect
	Scratch            int
	LinkRows           int // for all of them, beside Rows for each particle
	Columns            batch.Set
	Shaped             bool // some emitter's ribbons are shaped
	// Children, Targets, DepthSort and Recycle say that some emitter has these. Ranks says that their ranks differ.
	Children, Targets, DepthSort, Recycle, Ranks bool
	// Points says that some emitter's shape is a set of points.
	Points bool

	rank uint8
}

// Add adds the needs of one effect's emitters.
func (n *Needs) Add(emitters []*Emitter) {
	n.Emitters = max(n.Emitters, len(emitters))
	for _, e := range emitters {
		n.Ranks, n.rank = n.Ranks || n.Pools > 0 && e.Rank != n.rank, e.Rank
		n.Pools, n.Width, n.Rows, n.Scratch = n.Pools+1, max(n.Width, e.Width()), max(n.Rows, e.Rows()), max(n.Scratch, e.Scratch)
		n.Recycle = n.Recycle || e.Recycle
		n.LinkRows += e.LinkRows()
		n.Shaped = n.Shaped || e.Shaped
		n.Points = n.Points || e.HasPoints()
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
	return capacity + capacity/16
}

// SpareRows returns the rows of the draw buffer that all smooth ribbons and beams share, for the points that they add.
func (n *Needs) SpareRows(capacity int) int {
	if !n.Shaped {
		return 0
	}
	return 16384 + 2*capacity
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
	return 4 * (int64(n.slabs(capacity))*int64(n.Width) + batch.Size(n.Room(capacity), n.Columns)*int64(n.Rows) + batch.Size(n.LinkRows+n.SpareRows(capacity), n.Columns))
}
