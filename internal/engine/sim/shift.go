package sim

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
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
	in.End = in.End.Add(by)
	points := w.Store.GameTargets(in)
	for i := range points {
		points[i].Position = sum(points[i].Position, program.Vec(by))
	}
	w.Store.PublishPlace(slot)
}

// ShiftOrigin moves everything in the world by an offset, as if it had always been there.
func (w *World) ShiftOrigin(by geom.Vec) {
	st := &w.Store
	st.Sweep()
	for _, e := range st.Emitters {
		for i := range e.Particles.Len {
			b := e.Particles.At(i)
			slot := store.OwnerOf(b)
			shiftParticle(e, b, program.Vec(w.shiftOf(&st.Slots[slot], e, by)), e.Owners[slot].Aimed > 0)
		}
	}
	for _, fx := range st.Effects {
		for slot := fx.First; slot != store.None; slot = st.Slots[slot].Next {
			w.shiftInstance(slot, w.shiftOf(&st.Slots[slot], fx.Emitters[0], by))
		}
	}
	w.Scene.Shift(by)
}

// shiftOf returns the part of a shift that an instance's particles from an emitter take.
func (w *World) shiftOf(in *store.Instance, e *store.Emitter, by geom.Vec) geom.Vec {
	if e.Screen {
		return geom.Vec{}
	}
	return by.Scale(w.Scene.Layers[in.LayerOf(e)].Projection)
}

func sum(a, b lane.Vec) lane.Vec { return lane.Vec{X: a.X + b.X, Y: a.Y + b.Y, Z: a.Z + b.Z} }

// shiftParticle moves what the particle at the start of b has in world coordinates. Its goal is among those if aimed.
func shiftParticle(e *store.Emitter, b lane.Columns, by lane.Vec, aimed bool) {
	if goal := e.Step.Fly.Goal; aimed && e.Targets != nil {
		e.Write(b, goal, sum(e.Read(b, goal), by))
	}
	if !e.Local {
		shiftPlaces(e, b, by)
	}
}

// shiftPlaces moves the particle at the start of b, with the places that it remembers.
func shiftPlaces(e *store.Emitter, b lane.Columns, by lane.Vec) {
	for i := range e.Columns {
		if c := &e.Columns[i]; c.Axis != 0 {
			b[c.Col] += [4]float32{0, by.X, by.Y, by.Z}[c.Axis]
		}
	}
}
