package mote

import (
	"image/color"
	"iter"
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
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
		w.settle()
		s := w.aside
		for _, e := range w.emitters {
			e.ready()
			for run := range e.pool.Runs(0) {
				e.Dress(run.Mem, s.Columns, run.N, 0, true)
				e.Roll(run.Mem, s.Columns, run.N)
				for i := range run.N {
					if !yield(w.particle(e, run.Mem[i:], ownerOf(run.Block, i), i)) {
						return
					}
				}
			}
		}
	}
}

func (w *World) particle(e *emitter, b lane.Columns, slot int32, i int) Particle {
	s, rate := w.aside, w.setting.StepRate
	p := Particle{
		Instance: w.handle(slot), Emitter: e.ID, Age: float64(b[lane.Age]) / rate, Lifetime: float64(b[lane.Life]) / rate,
		Position: Vec3(vecOf(s.Vec(lane.PX, i))), Size: math.Abs(float64(s.At(lane.Width, i))),
		Rotation: float64(s.At(lane.Rotation, i)) / radians, Color: s.Color(i), Group: int(e.groupOf(b)),
	}
	if b[lane.Life] >= lane.Never {
		p.Lifetime = math.Inf(1)
	}
	if e.Native && e.NativeWidth() > 0 {
		p.Size *= float64(e.NativeWidth())
	}
	v := vecOf(e.Read(b, plan.Velocity))
	if o := &e.Owners[slot]; e.Local {
		v = turnToWorld(o, v).Scale(float64(o.Scale))
	}
	if e.Stuck == 0 || b[e.Stuck] == 0 {
		p.Velocity = Vec3(v.Scale(float64(e.Tempo())))
	}
	return p
}

// Hash returns a hash of the simulated state. It does not depend on the CPU, the
// threads, how time was cut into frames, or the order in which particles are stored.
func (w *World) Hash() uint64 {
	w.settle()
	var sum uint64
	for _, in := range w.each {
		// Its place counts as particles take it: the finer bits depend on where frames cut a steady move.
		h, at := in.seed, vecOf(plan.Vec(Vec3(in.at)))
		for _, v := range [...]float64{w.now(in), at.X, at.Y, at.Z} {
			h = plan.Join(h, math.Float64bits(v+0))
		}
		sum += h
	}
	for _, e := range w.emitters {
		for run := range e.pool.Runs(0) {
			for i := range run.N {
				h := e.Salt
				for _, c := range e.All {
					word := run.Word(c.Col, i)
					if c.Col == lane.Owner || c.Col == e.Strand && e.Strand != 0 || !c.Word && word == 1<<31 {
						word = 0 // a slot is storage, and -0 is 0
					}
					h = (h<<23 | h>>41 ^ uint64(word)) * 0x9e3779b97f4a7c15
				}
				sum += plan.Mix(h)
			}
		}
	}
	return plan.Join(sum, uint64(w.active))
}

// Bounds returns a box that holds the instance's position and all that it draws
// until the next step. It measures the particles, so its cost follows their number.
// In a 3D world it leaves out screen-space emitters.
func (i Instance) Bounds() (low, high Vec3) {
	in, w := i.state(), i.world
	if in == nil {
		return low, high
	}
	w.settle()
	low, high = Vec3(in.goal), Vec3(in.goal)
	include := func(p geom.Vec, r float64) {
		low = Vec3{X: min(low.X, p.X-r), Y: min(low.Y, p.Y-r), Z: min(low.Z, p.Z-r)}
		high = Vec3{X: max(high.X, p.X+r), Y: max(high.Y, p.Y+r), Z: max(high.Z, p.Z+r)}
	}
	s := w.aside
	for _, e := range in.fx.emitters {
		if e.Deep != w.setting.Deep || *w.liveIn(i.slot, e) == 0 {
			continue
		}
		e.ready()
		for b, n := range w.blocks(e, w.indices(e, i.slot)) {
			for _, back := range [...]float32{0, 0.5, 1} {
				e.Dress(b, s.Columns, n, back, true)
				for j := range n {
					r := e.Radius(s, j)
					include(vecOf(s.Vec(lane.PX, j)), r)
					for _, point := range e.History() {
						p := vecOf(e.Read(b[j:], point))
						if e.Local {
							p = toWorld(&e.Owners[i.slot], p)
						}
						include(p, r)
					}
				}
			}
		}
	}
	if !w.setting.Deep {
		low.Z, high.Z = 0, 0
	}
	return low, high
}
