package draw

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/store"
)

// The columns of a material are filled here and not in the Draw kernel, so that other emitters pay nothing for them.

// shadedBy returns the material whose columns the item fills, or nil.
func (it *item) shadedBy() *effect.Material {
	return [...]*effect.Material{nil, it.emitter.RibbonSource, it.emitter.Material}[it.part]
}

// shadeRun fills the material's columns for n particles, which take count rows each, but for those that are hidden.
func (d *Drawer) shadeRun(b lane.Columns, n int, hidden *kernel.Mask, row, count int) {
	for i := 0; i < n && d.material != nil; i++ {
		if !hidden.Has(i) {
			d.shadeRows(b[i:], row, count)
			row += count
		}
	}
}

// shadeRows writes the values of the particle at the start of b to count rows. It does nothing for an item with no material.
func (d *Drawer) shadeRows(b lane.Columns, row, count int) {
	e, m, slot := d.emitter, d.material, store.OwnerOf(b)
	if m == nil {
		return
	}
	back := float32(d.call.Back * e.Owners[slot].TimeScale)
	age, key := max(b[lane.Age]-back, 0), program.Word(b[lane.Key])
	t, cycle := age/b[lane.Life], &e.Draw.Cycle
	if cycle.On {
		cycles := float32(age*cycle.Tempo)/max(valueOf(&cycle.Period, key), 1e-6) + valueOf(&cycle.Start, key)
		t = cycles - float32(math.Floor(float64(cycles)))
	}
	hash := program.Mix(uint64(key))
	custom, dissolve := overLife(&m.Custom, uint16(hash>>16), t), float32(0)
	if m.Dissolve != nil {
		dissolve = min(overLife(&m.Dissolve.Amount, uint16(hash>>32), t), 1)
	}
	if e.JoinsParticles() { // the picture must move as one along the whole ribbon
		in := &d.store.Slots[slot]
		age, hash = max(float32(in.Clock(d.steps))-back, 0), program.Join(in.Seed, e.Salt)
	}
	for i, value := range [...]float32{age * e.ShadingSeconds, float32(uint16(hash)) / (1 << 16), custom, dissolve} {
		column := d.floats(batch.Age + batch.Column(i))[row:][:count]
		for k := range column {
			column[k] = value
		}
	}
}

// valueOf returns a particle's value of a range, as the kernels find it.
func valueOf(r *lane.Range, key uint32) float32 {
	return r.Middle + float32(float32(int32(key*r.Salt))*r.Step)
}

// overLife returns a curve's value at t, or t itself if the curve has no keys.
func overLife(c *effect.Curve, random uint16, t float32) float32 {
	if len(c.Keys) == 0 {
		return min(t, 1)
	}
	return float32(schedule.CurveAt(c, float64(random)/(1<<16), float64(t)))
}
