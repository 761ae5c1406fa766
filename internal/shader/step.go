package shader

import (
	"fmt"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
	"github.com/motefx/mote/internal/shader/glsl"
)

// addColumn gives a pool a column that the engine does not have.
func (p *pool) addColumn(name string) lane.Col {
	c := lane.Col(p.Width())
	p.Columns = append(p.Columns, program.Column{Name: name, Col: c})
	return c
}

// keepNewestPlace makes a particle record only the newest place of its trail, and its age then. history.glsl keeps the rest.
func (p *pool) keepNewestPlace() {
	if len(p.History) == 0 {
		return
	}
	recorded, newest, trail := p.addColumn("recorded"), p.History[0], &p.Step.Trail
	older := func(c lane.ColumnCopy) bool {
		return slices.ContainsFunc(p.History, func(h lane.Cols) bool { return h != newest && (c.To == h.X || c.To == h.Y || c.To == h.Z) })
	}
	trail.Shifts = append(slices.DeleteFunc(trail.Shifts, older), lane.ColumnCopy{To: recorded, From: lane.Age})
	p.Birth.Store.Copies = slices.DeleteFunc(p.Birth.Store.Copies, older)
	p.Birth.Store.Constants = append(p.Birth.Store.Constants, lane.ColumnValue{To: recorded})
}

// keepFirstContact makes a step note only the contacts that start children. A particle that has such children stops at its first.
func (p *pool) keepFirstContact() {
	collide := &p.Step.Collide
	collide.Notes = collide.On && slices.ContainsFunc(p.children, func(child *pool) bool { return child.trigger().On == effect.OnCollision })
	if !p.bounces() {
		collide.Contacts = collide.Contacts[:min(len(collide.Contacts), 1)]
	}
	for i := 0; i < len(collide.Contacts) && !collide.Notes; i++ {
		collide.Contacts[i] = lane.ContactRecord{Last: collide.Contacts[i].Last}
	}
}

// step returns a particle's columns after a step, of which it lives through the variable share.
func (b *builder) step() *glsl.Memory {
	m := newMemory(func(name string) *glsl.Node { return storedColumn(b.Graph, name) })
	share := b.float("share")
	m.Columns[scratchName(lane.Share)] = share
	for i := range b.paths() { // marks counts those that were passed before this step
		marks := fmt.Sprint("path.marks.", i)
		m.Columns[marks] = b.add(m.Get(marks), b.Op("floor", glsl.Float, m.Get(fmt.Sprint("path.after.", i))))
	}
	m.Columns["gained"], m.Columns["contact"] = share, b.Number(-1)
	m.Columns["born.share"] = b.Pick(b.Text(glsl.Bool, "born"), m.Get("born.share"), b.Number(-1))

	in := b.ownerInputs()
	b.edgeInputs(in)
	in["c.Pointing"] = b.less(b.floats(func(p *pool) float64 { return p.pointing() - 1 }), b.instance(instancePointer, 3))
	in.setVector("c.PointerAt", 2, func(axis int) *glsl.Node { return b.instance(instancePointer, axis) })
	b.Run("Step", glsl.Call{
		Params: func(row int) any { return &b.pool(row).Step },
		Args: func(row int) any {
			p := b.pool(row)
			call := p.call
			call.Pool, call.Newborn, call.First = p.describe(), true, true
			call.Local = p.Local && p.Step.Frame.On
			return &call
		},
		Inputs: in, Column: b.kernelColumn,
	}, m)

	// A particle that ends before its time has lived its whole life, so that its children start where it stopped.
	ended := b.both(b.flag(func(p *pool) bool { return p.Stuck != 0 }), m.Get("marked"))
	m.Columns["life"] = b.Pick(ended, b.Op("minOf", glsl.Float, m.Get("life"), m.Get("age")), m.Get("life"))
	b.confine(m)
	m.Columns["shade"] = b.shade(m)
	return m
}

// pointing returns the least state of the pointer at which it acts on the pool: 1 when it hovers, 2 when it is down, 3 never.
func (p *pool) pointing() float64 {
	switch {
	case p.Pointer == nil || p.IsStill() || p.Is3D:
		return 3
	case p.Pointer.When == effect.WhenHover:
		return 1
	}
	return 2
}

// edgeInputs places the colliders that follow the view. They are the first set of a pool that has any.
func (b *builder) edgeInputs(in inputs) {
	const far = 1e12
	for i := 0; b.any(func(p *pool) bool { return len(p.ViewPlanes) > i }); i++ {
		b.Where(func(row int) bool {
			return len(b.pool(row).call.Colliders) > 0 && len(b.pool(row).call.Colliders[0].List) > i
		}, func() {
			in.setVector(fmt.Sprintf("c.Colliders[0].List[%d].Center", i), 2, func(axis int) *glsl.Node {
				ofPlane := func(of func(p *pool, plane *program.ViewPlane) geom.Vec) *glsl.Node {
					return b.floats(func(p *pool) float64 {
						if len(p.ViewPlanes) == 0 {
							return 0
						}
						return component(of(p, &p.ViewPlanes[i]), axis)
					})
				}
				side := ofPlane(func(_ *pool, plane *program.ViewPlane) geom.Vec { return unitView.Along(plane.Edge).Center })
				inView := b.add(b.instance(instanceViewCenter, axis), b.times(b.instance(instanceViewHalf, axis), side))
				// With no view, a file's plane counts from the instance, and the edges are out of reach.
				away := ofPlane(func(p *pool, plane *program.ViewPlane) geom.Vec {
					if len(slices.DeleteFunc(slices.Clone(p.Colliders), func(c effect.Collider) bool { return c.Edge == "" })) > i {
						return geom.Vec{}
					}
					return program.Wide(plane.Normal).Scale(-far)
				})
				from := b.Pick(b.hasView(), inView, b.add(b.instance(instanceOrigin, axis), away))
				own := b.floats(func(p *pool) float64 { return component(program.Wide(p.call.Colliders[0].List[i].Center), axis) })
				return b.add(b.Pick(b.flag(func(p *pool) bool { return len(p.ViewPlanes) > 0 }), from, b.Number(0)), own)
			})
		})
	}
}

// confine wraps a particle round the view, and ends it if it is too far outside.
func (b *builder) confine(m *glsl.Memory) {
	in, marks := b.ownerInputs(), make([]lane.Mark, len(b.pools))
	for axis := range b.axes() {
		wraps := func(p *pool) bool { return p.wraps(axis) }
		if !b.any(wraps) {
			continue
		}
		path := fmt.Sprintf("p.Wrap.Axes[%d].", len(marks[0].Wrap.Axes))
		for row, p := range b.pools {
			places := p.Places(axis + 1)
			marks[row].Wrap.On = marks[row].Wrap.On || wraps(p)
			marks[row].Wrap.Axes = append(marks[row].Wrap.Axes, lane.WrapAxis{Position: places[0].Col, Places: places})
		}
		b.Where(func(row int) bool { return b.pool(row).wrapsAtAll() }, func() {
			size := b.floats(func(p *pool) float64 { return component(geom.Vec(p.Wrap), axis) * p.Unit() })
			half := b.grown(b.instance(instanceViewHalf, axis), func(p *pool) float64 {
				if p.Edges == nil {
					return 0
				}
				return p.Edges.Margin
			})
			atEdges := b.Op("maxOf", glsl.Float, b.add(half, half), b.Number(1e-6))
			size = b.Pick(b.flag(func(p *pool) bool { return p.WrapsAtEdges(axis) }), atEdges, size)
			in[path+"Size"] = b.Pick(b.both(b.flag(wraps), b.hasView()), size, b.Number(lane.Never))
			in[path+"Center"] = b.instance(instanceViewCenter, axis)
		})
	}
	for row, p := range b.pools {
		if p.KillMargin != nil {
			strayed := &marks[row].Strayed
			strayed.On, strayed.Right.X, strayed.Margin = true, 1, float32(*p.KillMargin)
		}
	}
	in.setVector("p.Strayed.Center", 2, func(axis int) *glsl.Node { return b.instance(instanceViewCenter, axis) })
	in.setVector("p.Strayed.Half", 2, func(axis int) *glsl.Node { return b.instance(instanceViewHalf, axis) })
	b.Run("Mark", glsl.Call{
		Params: func(row int) any { return &marks[row] },
		Args:   func(row int) any { return b.pool(row).describe() },
		Inputs: in, Column: b.kernelColumn,
	}, m)
	// One that strays has no children, so it goes at once.
	strayed := b.both(b.both(m.Get("marked"), b.hasView()), b.less(m.Get("age"), m.Get("life")))
	if b.any(func(p *pool) bool { return p.KillMargin != nil }) {
		m.Columns["life"] = b.Pick(strayed, b.Number(0), m.Get("life"))
	}
}

// shade returns a particle's colour after its step, for the children that take it.
func (b *builder) shade(stepped *glsl.Memory) (color *glsl.Node) {
	gives := func(row int) bool {
		return slices.ContainsFunc(b.pool(row).children, func(child *pool) bool { return child.trigger().InheritColor })
	}
	b.Where(gives, func() {
		m, in := newMemory(stepped.Get), b.ownerInputs()
		b.Run("Draw", glsl.Call{
			Params: func(row int) any { return &b.pool(row).Draw },
			Args: func(row int) any {
				call := drawCall(b.pool(row))
				call.Straight = true
				return call
			},
			Inputs: in, Column: b.drawColumn,
		}, m)
		color = b.Text(glsl.Uint, "pack(%s)", m.Get("out.color"))
	})
	return color
}

// stepValues returns what step.glsl and history.glsl read of each pool.
func (b *builder) stepValues() map[string]*glsl.Node {
	whole := func(kind string, of func(*pool) uint32) *glsl.Node {
		return b.Words(kind, func(row int) uint32 { return of(b.pool(row)) })
	}
	values := map[string]*glsl.Node{
		"saltLow":  whole(glsl.Uint, func(p *pool) uint32 { return uint32(p.Salt) }),
		"saltHigh": whole(glsl.Uint, func(p *pool) uint32 { return uint32(p.Salt >> 32) }),
		"isChild":  b.flag(isChild),
		"stepRate": b.Number(stepRate),
	}
	b.Where(func(row int) bool { return len(b.pool(row).History) > 0 }, func() {
		values["places"] = whole(glsl.Int, func(p *pool) uint32 { return uint32(len(p.History)) })
	})
	b.Where(func(row int) bool { return isChild(b.pool(row)) }, func() {
		for name, on := range triggers {
			values[name] = b.flag(func(p *pool) bool { return p.trigger().On == on })
		}
		for name, column := range map[string]string{"pathBefore": "path.before.", "pathAfter": "path.after.", "pathMarks": "path.marks."} {
			for i := range b.paths() {
				own := b.flag(func(p *pool) bool { return p.pathIndex() == i })
				values[name] = b.Pick(own, storedColumn(b.Graph, fmt.Sprint(column, i)), values[name])
			}
		}
		values["childrenEach"] = whole(glsl.Int, func(p *pool) uint32 { return uint32(p.each()) })
		values["childIndex"] = whole(glsl.Int, func(p *pool) uint32 { return uint32(p.childIndex) })
		values["childVelocity"] = b.floats(func(p *pool) float64 { return p.trigger().InheritVelocity })
		values["parentDeflected"] = b.flag(func(p *pool) bool { return p.parent.Deflected })
		values["parentSeconds"] = b.floats(func(p *pool) float64 { return float64(p.parent.Seconds) })
	})
	return values
}

// triggers are the moments that start children, by their names in step.glsl.
var triggers = map[string]effect.Trigger{
	"onBirth": effect.OnBirth, "onDeath": effect.OnDeath, "onPath": effect.OnPath, "onCollision": effect.OnCollision,
}
