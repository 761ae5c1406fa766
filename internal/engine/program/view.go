package program

import (
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Box is an upright rectangle in the world, such as the view.
type Box struct{ Center, Half geom.Vec }

// Grown returns the box with a margin on every side. A negative one shrinks it, at most to a point.
func (b *Box) Grown(margin float64) Box {
	return Box{b.Center, geom.Vec{X: max(b.Half.X+margin, 0), Y: max(b.Half.Y+margin, 0)}}
}

// Along returns the box with no thickness that lies along an edge. For no edge it returns the whole box.
func (b *Box) Along(edge effect.Edge) Box {
	along := *b
	switch edge {
	case effect.EdgeLeft:
		along.Center.X, along.Half.X = b.Center.X-b.Half.X, 0
	case effect.EdgeRight:
		along.Center.X, along.Half.X = b.Center.X+b.Half.X, 0
	case effect.EdgeTop:
		along.Center.Y, along.Half.Y = b.Center.Y-b.Half.Y, 0
	case effect.EdgeBottom:
		along.Center.Y, along.Half.Y = b.Center.Y+b.Half.Y, 0
	}
	return along
}

// ViewPlane is a collider that the view places.
type ViewPlane struct {
	lane.Collider // its Center counts from the middle of Edge
	Edge          effect.Edge
}

// maxViewFactor bounds what a view multiplies births by, so that their counts stay finite.
const maxViewFactor = 1e6

// FillsView reports whether the emitter's particles are spread over the view, or kept within it.
func (e *SourceEmitter) FillsView() bool { return e.Shape.Type == effect.ShapeView || e.Edges != nil }

// FollowsView reports whether the view or the pointer decides anything of the emitter's births or motion.
func (p *Program) FollowsView() bool {
	return !p.Is3D && (p.FillsView() || p.PerView != effect.Vec3{} || p.Pointer != nil || len(p.ViewPlanes) > 0)
}

// AddsAtPointer reports whether particles are born at the pointer.
func (e *SourceEmitter) AddsAtPointer() bool { return e.Pointer != nil && e.Pointer.Adds() }

// BirthBox returns where in a view the particles of a view shape are born.
func (p *Program) BirthBox(view *Box) Box {
	box := *view
	if part := p.Shape.Part; part != nil {
		box.Center.X += float64(view.Half.X * (2*part.Center[0] - 1))
		box.Center.Y += float64(view.Half.Y * (2*part.Center[1] - 1))
		box.Half = geom.Vec{X: float64(view.Half.X * part.Size[0]), Y: float64(view.Half.Y * part.Size[1])}
	}
	grown := box.Grown(p.Shape.Margin)
	return grown.Along(p.Shape.Edge)
}

// ViewFactor returns what a view multiplies the emitter's rates, bursts and least count by.
func (p *Program) ViewFactor(view *Box) float64 {
	half, factor := view.Grown(p.Shape.Margin).Half, 1.0
	if p.PerView.X > 0 {
		factor = min(2*half.X/p.PerView.X, maxViewFactor)
	}
	if p.PerView.Y > 0 {
		factor *= min(2*half.Y/p.PerView.Y, maxViewFactor)
	}
	return min(factor, maxViewFactor)
}

// EdgePlanes appends the emitter's [ViewPlane] colliders, as a view places them.
func (p *Program) EdgePlanes(dst []lane.Collider, view *Box) []lane.Collider {
	for i := range p.ViewPlanes {
		plane := &p.ViewPlanes[i]
		dst = append(dst, plane.Collider)
		dst[len(dst)-1].Center = Vec(view.Along(plane.Edge).Center.Add(Wide(plane.Center)))
	}
	return dst
}

// WrapsAtEdges reports whether the emitter's edges wrap along an axis: 0 for x and 1 for y.
func (p *Program) WrapsAtEdges(axis int) bool {
	if p.Edges == nil || p.Is3D || axis > 1 {
		return false
	}
	modes := p.Edges.Modes()
	return slices.Contains(modes[2*axis:][:2], effect.EdgeWrap)
}

// compileView must come before the colliders are compiled.
func (p *Program) compileView() {
	if p.Shape.Type == effect.ShapeView {
		in := &p.Birth.InView
		in.On, in.X, in.Y, in.Offset = true, p.coordinate("x", -1, 1), p.coordinate("y", -1, 1), vec(p.Offset)
	}
	if p.Is3D {
		return
	}
	if p.Pointer != nil && p.Pointer.Repel != p.Pointer.Attract {
		push := &p.Step.Pointer
		push.On, push.Space, push.Radius, push.Speed = true, p.WorldSpace(), float32(p.Pointer.Radius), float32(p.Pointer.Repel-p.Pointer.Attract)
		p.Deflected = true
	}
	for i := range p.Colliders {
		if c := &p.Colliders[i]; c.Edge != "" {
			p.ViewPlanes = append(p.ViewPlanes, ViewPlane{Collider(c, false), c.Edge})
		}
	}
	if p.Edges == nil {
		return
	}
	edges := [4]effect.Edge{effect.EdgeLeft, effect.EdgeRight, effect.EdgeTop, effect.EdgeBottom}
	inward := [4]geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
	for i, mode := range p.Edges.Modes() {
		if mode != effect.EdgeBounce && mode != effect.EdgeDie {
			continue
		}
		plane := ViewPlane{Edge: edges[i]}
		plane.Normal, plane.Center, plane.Bounce = Vec(inward[i]), Vec(inward[i].Scale(-p.Edges.Margin)), float32(p.Edges.Bounce)
		if mode == effect.EdgeDie {
			plane.Response = lane.Die
		}
		p.ViewPlanes = append(p.ViewPlanes, plane)
	}
}

func (p *Program) compileCycle() {
	if p.Cycle == nil {
		return
	}
	cycle := &p.Draw.Cycle
	cycle.On, cycle.Period = true, p.steps("cycle", p.Cycle.Period)
	if p.Cycle.RandomStart {
		cycle.Start = uniform("cycle start", 0, 1)
	}
}
