package sim

import (
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Shift moves one instance and its particles by an offset.
func (w *World) Shift(slot int32, by geom.Vec) {
	st := &w.Store
	st.Sweep()
	for _, e := range st.Slots[slot].Effect.Emitters {
		for i := range e.Particles.Len {
			if b := e.Particles.At(i); store.OwnerOf(b) == slot {
				shiftParticle(e, b, program.Vec(by), e.Owners[slot].Aimed > 0)
			}
		}
	}
	w.shiftInstance(slot, by)
}

// shiftInstance moves an instance's own positions and its targets.
func (w *World) shiftInstance(slot int32, by geom.Vec) {
	in := &w.Store.Slots[slot]
	in.From, in.Goal, in.Before, in.At = in.From.Add(by), in.Goal.Add(by), in.Before.Add(by), in.At.Add(by)
	points := w.Store.GameTargets(in)
	for i := range points {
		points[i].Position = sum(points[i].Position, program.Vec(by))
	}
	w.Store.PublishPlace(slot)
}
