package sim

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// SetEnd puts an instance's end at a point of the world.
func (w *World) SetEnd(slot int32, p geom.Vec) {
	if in := &w.Store.Slots[slot]; !in.HasEnd || in.End != p {
		in.End, in.HasEnd = p, true
		w.Changed(slot)
	}
}

// moveTowardsEnd takes the newborn at the start of b from its instance to the end, or to a random place along the beam.
func (w *World) moveTowardsEnd(e *store.Emitter, b lane.Columns) {
	slot := store.OwnerOf(b)
	way := w.Store.EndOf(slot, e).Sub(w.Store.Slots[slot].Goal)
	if e.BornAt == effect.BornAtBeam {
		t := float64(float64(program.Mix(uint64(program.Word(b[lane.Key])))>>40) / (1 << 24))
		own := e.BeamCurve.Scale(4 * (1 - t)).Sub(geom.Vec(e.Offset))
		way = way.Add(e.VectorToWorld(slot, own)).Scale(t)
	}
	if e.Local {
		way = e.VectorFromWorld(slot, way)
	}
	shiftPlaces(e, b, program.Vec(way))
}
