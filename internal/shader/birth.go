package shader

import (
	"cmp"
	"fmt"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/geom"
	"github.com/motefx/mote/internal/shader/glsl"
)

// scratchName names a column of the scratch memory of births and steps.
func scratchName(c lane.Col) string { return fmt.Sprint("scratch", c) }

// kernelColumn names the columns of births and steps. The scratch columns that children read become their parent's own.
func (b *builder) kernelColumn(row int, block bool, c lane.Col) string {
	p := b.pool(row)
	if block {
		return p.columnName(c)
	}
	names, start := map[lane.Col]string{}, p.Step.Distance.Start
	for i, counter := range p.Step.Distance.Counters {
		names[counter.Before], names[counter.After] = fmt.Sprint("path.before.", i), fmt.Sprint("path.after.", i)
		names[start.X], names[start.Y], names[start.Z] = "path.start.x", "path.start.y", "path.start.z"
	}
	if p.Step.Collide.Notes {
		names[p.Step.Collide.Contacts[0].Left] = "contact"
	}
	return cmp.Or(names[c], scratchName(c))
}

// paths returns the most kinds of children along one particle's path.
func (c *compiler) paths() (n int) {
	for _, p := range c.pools {
		n = max(n, len(p.Step.Distance.Counters))
	}
	return n
}

// birth returns a newborn's columns, and its share of the step. It reads the variables of step.glsl, in which V[launch] is as that says.
func (b *builder) birth(launch int) *glsl.Memory {
	launched := func(axis int) *glsl.Node { return b.float(fmt.Sprintf("V[%d].%c", launch, "xyzw"[axis])) }
	m := newMemory(func(string) *glsl.Node { return nil })
	m.Columns[scratchName(lane.Number)] = b.Text(glsl.Uint, "number")
	m.Columns[scratchName(lane.SpreadAngle)] = b.float("spread")
	m.Columns[scratchName(lane.SizeFactor)] = b.parameter(func(p *pool) int { return p.SizeParameter })
	m.Columns[scratchName(lane.SpeedFactor)] = b.times(launched(3), b.parameter(func(p *pool) int { return p.SpeedParameter }))

	in := b.ownerInputs()
	b.requestInputs(in)
	b.birthBoxInputs(in)
	b.pointInputs(in)
	in["p.Launch.ByParameter"] = b.flag(func(*pool) bool { return true })
	if !b.source.Is3D() {
		in.setVector("p.Launch.Axis", 2, launched)
		in["p.Launch.Spread.Step"] = b.Op("/", glsl.Float, launched(2), b.Number(1<<32))
		undirected := b.Op("==", glsl.Bool, b.Text(glsl.Float, fmt.Sprintf("length(V[%d].xy)", launch)), b.Number(0))
		in["p.Launch.Outward"] = b.both(b.flag(func(p *pool) bool { return p.Direction.Outward }), undirected)
	}
	b.Run("Birth", glsl.Call{
		Params: func(row int) any { return &b.pool(row).Birth },
		Args:   func(row int) any { return &lane.BirthCall{Pool: b.pool(row).describe()} },
		Inputs: in, Column: b.kernelColumn,
	}, m)

	share := m.Get(scratchName(lane.Share))
	perStep := b.floats(func(p *pool) float64 { return -float64(p.Step.Forces.Noise.PerStep) })
	groups := b.Words(glsl.Int, func(row int) uint32 { return uint32(b.pool(row).GroupCount()) })
	m.Columns["share"], m.Columns["born.share"] = share, share
	m.Columns["born"] = b.add(b.float("V[1].x"), b.times(share, perStep))
	m.Columns["group"] = b.Text(glsl.Float, "float((slot+int(V[1].y))%%%s)", groups)
	for i := range b.paths() {
		m.Columns[fmt.Sprint("path.marks.", i)], m.Columns[fmt.Sprint("path.after.", i)] = b.Number(0), b.Number(0)
	}
	for _, axis := range b.axes() {
		m.Columns["born.position."+axis], m.Columns["born.velocity."+axis] = m.Get("position."+axis), m.Get("velocity."+axis)
	}
	return m
}

// pointCount returns how many points the pool's births take turns over, which is at least one.
func (p *pool) pointCount() int {
	if !p.HasPoints() {
		return 1
	}
	return len(p.Points)
}

// pointInputs makes a shape of points take them in the spawner's order.
func (b *builder) pointInputs(in inputs) {
	if !b.any(func(p *pool) bool { return p.HasPoints() }) {
		return
	}
	count := b.Words(glsl.Uint, func(row int) uint32 { return uint32(b.pool(row).pointCount()) })
	width := b.Words(glsl.Int, func(row int) uint32 { return program.ShuffleBits(uint32(b.pool(row).pointCount())) })
	point := b.Text(glsl.Float, "shuffle(uint(slot)+uint(V[1].y),%s,%s,salt)", count, width)
	in["p.Path.Which.Middle"] = b.Pick(b.flag(func(p *pool) bool { return p.HasPoints() }), point, b.floats(func(p *pool) float64 { return float64(p.Birth.Path.Which.Middle) }))
}

// launchValues returns a pool's V[launch], before play's options change it. An outward one has no direction.
func (p *pool) launchValues() []float32 {
	axis := p.Birth.Launch.Axis
	if p.Direction.Outward {
		axis = lane.Vec{}
	}
	return []float32{axis.X, axis.Y, float32(p.Spread / 360), 1}
}

func isChild(p *pool) bool { return p.parent != nil }

func (b *builder) requestInputs(in inputs) {
	const prefix = "c.Requests."
	child, pointed := b.flag(isChild), b.flag(func(*pool) bool { return false })
	if b.any(func(p *pool) bool { return p.AddsAtPointer() }) {
		pointed = b.less(b.Number(spawn.StreamPointer-1), b.float("stream.x"))
	}
	in[prefix+"Source"] = b.Pick(pointed, b.Constant(glsl.Uint, lane.AtPointer), b.Words(glsl.Uint, func(row int) uint32 {
		if p := b.pool(row); p.Local || isChild(p) {
			return 0
		}
		return lane.OnTheWay
	}))
	in[prefix+"First"], in[prefix+"Salt"] = b.Text(glsl.Uint, "seed.x"), b.Text(glsl.Uint, "seed.y")
	in[prefix+"Share"], in[prefix+"ShareStep"], in[prefix+"LifetimeFactor"] = b.float("timing.y"), b.float("timing.z"), b.float("timing.w")

	inherits := func(p *pool) bool { return p.trigger().InheritColor }
	own := b.Pick(b.flag(func(p *pool) bool { return p.Local }), b.Constant(glsl.Uint, program.White), b.Text(glsl.Uint, "pack(I[3])"))
	in[prefix+"Tint"] = b.Pick(b.flag(inherits), b.Text(glsl.Uint, "inherited"), own)

	perStep := b.floats(func(p *pool) float64 { return p.InheritVelocity * stepRate })
	in.setVector(prefix+"Position", 3, func(axis int) *glsl.Node {
		return b.Pick(child, b.float("place."+"xyz"[axis:axis+1]), b.Pick(pointed, b.instance(instancePointer, axis), b.Number(0)))
	})
	in.setVector(prefix+"Velocity", 3, func(axis int) *glsl.Node {
		return b.Pick(child, b.float("velocity."+"xyz"[axis:axis+1]), b.times(b.instance(instanceMoved, axis), perStep))
	})
}

// unitView is a view from which the side of an edge can be read: its centre is then -1, 0 or 1 along each axis.
var unitView = program.Box{Half: geom.Vec{X: 1, Y: 1}}

// grown returns half of a size, with a margin.
func (b *builder) grown(half *glsl.Node, margin func(*pool) float64) *glsl.Node {
	return b.Op("maxOf", glsl.Float, b.add(half, b.floats(margin)), b.Number(0))
}

// birthBoxInputs places the box of a view shape, as [program.Program.BirthBox] does.
func (b *builder) birthBoxInputs(in inputs) {
	in["c.InView"] = b.hasView()
	part := func(p *pool) *effect.ViewPart {
		return cmp.Or(p.Shape.Part, &effect.ViewPart{Center: [2]float64{0.5, 0.5}, Size: [2]float64{1, 1}})
	}
	b.Where(func(row int) bool { return b.pool(row).Shape.Type == effect.ShapeView }, func() {
		for axis, name := range []string{"X", "Y"} {
			whole := b.instance(instanceViewHalf, axis)
			center := b.add(b.instance(instanceViewCenter, axis), b.times(whole, b.floats(func(p *pool) float64 { return 2*part(p).Center[axis] - 1 })))
			half := b.grown(b.times(whole, b.floats(func(p *pool) float64 { return part(p).Size[axis] })), func(p *pool) float64 { return p.Shape.Margin })
			side := b.floats(func(p *pool) float64 { return component(unitView.Along(p.Shape.Edge).Center, axis) })
			in["c.ViewCenter."+name] = b.add(center, b.times(half, side))
			in["c.ViewHalf."+name] = b.times(half, b.floats(func(p *pool) float64 { return component(unitView.Along(p.Shape.Edge).Half, axis) }))
		}
	})
}
