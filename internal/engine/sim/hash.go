package sim

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// Hash returns a hash of the simulated state. It adds up a hash of each instance
// and each particle, so that the order in which they are stored does not count.
func (w *World) Hash() uint64 {
	st := &w.Store
	var sum uint64
	for _, fx := range st.Effects {
		for slot := fx.First; slot != store.None; slot = st.Slots[slot].Next {
			// Its place counts as particles take it, because the finer bits depend on where frames cut a steady move.
			in := &st.Slots[slot]
			h, at := in.Seed, program.Wide(program.Vec(in.At))
			for _, v := range [...]float64{in.Clock(w.Steps), at.X, at.Y, at.Z} {
				h = program.Join(h, math.Float64bits(v+0))
			}
			sum += h
		}
	}
	for _, e := range st.Emitters {
		for i := range e.Particles.Len {
			if b := e.Particles.At(i); !st.IsOrphan(b) {
				sum += hashParticle(e, b)
			}
		}
	}
	return program.Join(sum, uint64(st.Active))
}

func hashParticle(e *store.Emitter, b lane.Columns) uint64 {
	h := e.Salt
	for i := range e.Columns {
		c := &e.Columns[i]
		if c.Col == lane.Owner || c.Col != 0 && (c.Col == e.Strand || c.Col == e.Segment) || c.Group == program.Fast {
			continue // these serve storage and drawing
		}
		word := program.Word(c.Start)
		if e.Uses(c) {
			word = program.Word(b[c.Col])
		}
		if !c.Word && word == 1<<31 {
			word = 0 // -0 is 0
		}
		h = (h<<23 | h>>41 ^ uint64(word)) * 0x9e3779b97f4a7c15
	}
	return program.Mix(h)
}
