package mote

import (
	"image/color"
	"iter"
	"math"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// Particle is one particle's state after the last step, in world coordinates.
type Particle struct {
	Instance Instance
	Emitter  string
	// Age and Lifetime are seconds. A lifetime of "forever" is infinite.
	Age, Lifetime      float64
	Position, Velocity Vec3
	// Size is its width, and Rotation is in degrees.
	Size, Rotation float64
	Color          color.NRGBA
	Group          int
}

// Particles yields every live particle, for tests and tools. The loop's body must not change the world.
func (w *World) Particles() iter.Seq[Particle] {
	return func(yield func(Particle) bool) {
		st := &w.sim.Store
		for _, e := range st.Emitters {
			for run := e.Particles.RunAt(0); run.N > 0; run = e.Particles.Next(run) {
				w.inspector.Look(st, e, run.Columns(), run.N, 0, true)
				for i := range run.N {
					if b := run.Mem[run.From+i:]; !st.IsOrphan(b) && !yield(w.particle(e, b, i)) {
						return
					}
				}
			}
		}
	}
}

// particle describes the particle at the start of b, which was number i of the inspector's last look.
func (w *World) particle(e *store.Emitter, b lane.Columns, i int) (p Particle) {
	look, slot, rate := w.inspector, store.OwnerOf(b), w.sim.Target.StepRate
	p.Instance, p.Emitter, p.Group = w.handle(slot), e.ID, int(e.GroupOf(b))
	p.Age, p.Lifetime = float64(b[lane.Age])/rate, float64(b[lane.Life])/rate
	p.Position, p.Color = Vec3(look.Position(i)), look.Color(i)
	p.Size, p.Rotation = math.Abs(float64(look.At(batch.Width, i))), float64(look.At(batch.Rotation, i))/(math.Pi/180)
	if b[lane.Life] >= lane.Never {
		p.Lifetime = math.Inf(1)
	}
	if e.SpriteMaterial.Native && e.NativeWidth() > 0 {
		p.Size *= float64(e.NativeWidth())
	}
	v := program.Wide(e.Read(b, program.Velocity))
	if e.Local {
		v = e.VectorToWorld(slot, v)
	}
	if e.Stuck == 0 || b[e.Stuck] == 0 {
		p.Velocity = Vec3(v.Scale(float64(e.Tempo)))
	}
	return p
}

// Hash returns a hash of the simulated state. It does not depend on the CPU, the
// threads, how time was cut into frames, or the order in which particles are stored.
func (w *World) Hash() uint64 { return w.sim.Hash() }
