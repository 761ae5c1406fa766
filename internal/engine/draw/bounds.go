package draw

import (
	"math"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Box is the space between two corners.
type Box struct{ Low, High geom.Vec }

func (b *Box) include(p geom.Vec, radius float64) {
	b.Low = geom.Vec{X: min(b.Low.X, p.X-radius), Y: min(b.Low.Y, p.Y-radius), Z: min(b.Low.Z, p.Z-radius)}
	b.High = geom.Vec{X: max(b.High.X, p.X+radius), Y: max(b.High.Y, p.Y+radius), Z: max(b.High.Z, p.Z+radius)}
}

// Bounds returns a box that holds an instance's position and all that it draws until the next step.
func (d *Drawer) Bounds(slot int32, probe *store.Probe) Box {
	in := &d.store.Slots[slot]
	box, smooth := Box{in.Goal, in.Goal}, false
	for _, e := range in.Effect.Emitters {
		if e.Is3D != d.scene.Is3D || *d.store.Live(slot, e) == 0 {
			continue
		}
		d.emitter, d.gathered = e, d.store.Arena.Spare().Mem
		smooth = smooth || e.Trail != nil && e.Trail.Smooth
		for indices := d.index.Of(d.store, e, slot); len(indices) > 0; indices = indices[min(len(indices), lane.Lanes):] {
			n := d.gather(indices)
			for _, back := range [...]float32{0, 0.5, 1} {
				probe.Look(d.store, e, d.gathered, n, back, true)
				for i := range n {
					d.includeParticle(&box, probe, slot, i)
				}
			}
		}
	}
	if smooth {
		margin := float64(box.High.Sub(box.Low).Len() * maxBulge)
		box.include(box.Low, margin)
		box.include(box.High, margin)
	}
	if !d.scene.Is3D {
		box.Low.Z, box.High.Z = 0, 0
	}
	return box
}

func (d *Drawer) includeParticle(box *Box, probe *store.Probe, slot int32, i int) {
	e, width := d.emitter, math.Abs(float64(probe.At(batch.Width, i)))
	height := float64(probe.At(batch.Height, i))
	if e.Draw.Mesh.On {
		height = max(width, height, float64(probe.At(batch.Depth, i)))
	}
	radius := float64(width*float64(e.Draw.Cull.PerWidth)) + float64(height*float64(e.Draw.Cull.PerHeight))
	radius = max(radius, width*float64(e.Draw.Trail.Reach))
	if e.IsBeam() {
		d.includeBeam(box, slot, probe.Position(i), radius)
		return
	}
	box.include(probe.Position(i), radius)
	for _, place := range e.History {
		p := program.Wide(e.Read(d.gathered[i:], place))
		if e.Local {
			p = e.PointToWorld(slot, p)
		}
		box.include(p, radius)
	}
}
