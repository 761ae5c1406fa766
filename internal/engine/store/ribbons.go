package store

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// EndOf returns where an instance's end is in the world, for one of its emitters.
func (s *Store) EndOf(slot int32, e *Emitter) geom.Vec {
	if in := &s.Slots[slot]; in.HasEnd {
		return in.End
	}
	return e.PointToWorld(slot, e.DefaultEnd)
}

// SameRibbon reports whether the particles at the start of a and of b are points of one ribbon.
func (e *Emitter) SameRibbon(a, b lane.Columns) bool {
	return OwnerOf(a) == OwnerOf(b) && a[e.Strand] == b[e.Strand]
}

// ScaleAtBirth returns the pool's length of one of the effect's units, for the particle
// at the start of b. It is negative if the particle was born mirrored.
func (e *Emitter) ScaleAtBirth(b lane.Columns) float32 {
	if e.InUse&program.Posed == 0 {
		return 1
	}
	return b[lane.Unit]
}
