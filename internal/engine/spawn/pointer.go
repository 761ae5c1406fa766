package spawn

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/store"
)

// StreamPointer lies beyond the streams of any emitter's bursts.
const StreamPointer = 1 << 16

// Standing returns how many particles an instance keeps of an emitter with a least count, in the present view.
func Standing(in *store.Instance, e *store.Emitter) float64 {
	count := Thin(e.MinParticles, Density(in, e)*e.Surroundings.ViewFactor)
	if e.MaxParticles > 0 && e.PerView.X+e.PerView.Y > 0 {
		count = min(count, float64(e.MaxParticles))
	}
	return count
}

// emitAtPointer asks for the births that the pointer's rate has from start to end.
func (s *Spawner) emitAtPointer(m *emission, start, end float64) {
	perStep := m.e.Pointer.Rate * Density(m.in, m.e) / s.StepRate
	m.atPointer = true
	s.emitStream(m, StreamPointer, schedule.Between(float64(start*perStep), float64(end*perStep)), start, end)
	m.atPointer = false
}

// placeAtPointer makes a request's particles start at the pointer.
func placeAtPointer(r *lane.Request, e *store.Emitter, slot int32) {
	at := e.Surroundings.Pointer
	if e.Local {
		at = e.VectorFromWorld(slot, at.Sub(program.Wide(e.Owners[slot].Shown)))
	}
	r.Source, r.Position = r.Source|lane.AtPointer, program.Vec(at)
}
