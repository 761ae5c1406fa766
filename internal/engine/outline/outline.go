// Package outline draws shapes and colliders as lines, for debug views.
package outline

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// Pen draws in 2D, or in 3D if Solid. Its methods call draw for each line.
type Pen struct{ Solid bool }

var x, y, z = geom.Vec{X: 1}, geom.Vec{Y: 1}, geom.Vec{Z: 1}

func vec(v lane.Vec) geom.Vec { return geom.Vec{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

// mark returns the length of marks that have no size of their own.
func (p Pen) mark() float64 {
	if p.Solid {
		return 0.05
	}
	return 5
}

func circle(center, u, v geom.Vec, radius float64, draw func(from, to geom.Vec)) {
	const sides = 32
	last := center.Add(u.Scale(radius))
	for i := 1; i <= sides && radius > 0; i++ {
		sin, cos := geom.SinCos(360 * float64(i) / sides)
		next := center.Add(u.Scale(radius * cos)).Add(v.Scale(radius * sin))
		draw(last, next)
		last = next
	}
}

func (p Pen) ball(center geom.Vec, radius float64, draw func(from, to geom.Vec)) {
	if circle(center, x, y, radius, draw); p.Solid {
		circle(center, x, z, radius, draw)
		circle(center, y, z, radius, draw)
	}
}

// across returns the directions at right angles to a unit vector. In 2D the second is zero.
func (p Pen) across(v geom.Vec) (a, b geom.Vec) {
	if p.Solid {
		return v.Across()
	}
	return geom.Vec{X: -v.Y, Y: v.X}, geom.Vec{}
}

// Box draws the box between two corners.
func (p Pen) Box(low, high geom.Vec, draw func(from, to geom.Vec)) {
	corners := 8
	if !p.Solid {
		corners, low.Z = 4, 0
	}
	corner := func(i int) geom.Vec {
		return geom.Vec{X: [2]float64{low.X, high.X}[i&1], Y: [2]float64{low.Y, high.Y}[i>>1&1], Z: [2]float64{low.Z, high.Z}[i>>2]}
	}
	for i := range corners {
		for bit := 1; bit < corners; bit *= 2 {
			if i&bit == 0 {
				draw(corner(i), corner(i|bit))
			}
		}
	}
}

// Shape draws where an emitter's particles are born, and a line along their direction.
func (p Pen) Shape(e *plan.Emitter, draw func(from, to geom.Vec)) {
	s, at, ahead := e.Shape, geom.Vec(e.Offset), e.Heading()
	if draw(at.Sub(x.Scale(p.mark())), at.Add(x.Scale(p.mark()))); !e.Direction.Outward {
		draw(at, at.Add(ahead.Scale(6*p.mark())))
	}
	draw(at.Sub(y.Scale(p.mark())), at.Add(y.Scale(p.mark())))
	switch u, v := e.Plane(); s.Type {
	case effect.ShapeSphere:
		p.ball(at, s.Radius, draw)
		p.ball(at, s.InnerRadius, draw)
	case effect.ShapeCircle, effect.ShapeRing:
		circle(at, geom.Vec(u), geom.Vec(v), s.Radius, draw)
		circle(at, geom.Vec(u), geom.Vec(v), s.InnerRadius, draw)
	case effect.ShapeLine, effect.ShapeRect, effect.ShapeBox:
		half := geom.Vec(s.Size).Scale(0.5)
		p.Box(at.Sub(half), at.Add(half), draw)
	case effect.ShapeCone:
		a, b := p.across(ahead)
		base := at.Add(ahead.Scale(s.Length))
		circle(base, a, b, s.Radius, draw)
		for _, side := range [...]geom.Vec{a, b, a.Scale(-1), b.Scale(-1)} {
			draw(at, base.Add(side.Scale(s.Radius)))
		}
	default:
		for i, point := range e.Points {
			from := at.Add(geom.Vec(point))
			if s.Type == effect.ShapePoints {
				draw(from, from.Add(x.Scale(p.mark()/5)))
			} else if s.Closed || i+1 < len(e.Points) {
				draw(from, at.Add(geom.Vec(e.Points[(i+1)%len(e.Points)])))
			}
		}
	}
}

// Collider draws a solid. A plane, which has no end, gets a patch and its normal.
func (p Pen) Collider(s lane.Solid, draw func(from, to geom.Vec)) {
	switch at, normal := vec(s.Center), vec(s.Normal); {
	case s.Box:
		p.Box(at.Sub(vec(s.Half)), at.Add(vec(s.Half)), draw)
	case s.Ball:
		p.ball(at, float64(s.Radius), draw)
	default:
		a, b := p.across(normal)
		a, b = a.Scale(100*p.mark()), b.Scale(100*p.mark())
		draw(at, at.Add(normal.Scale(4*p.mark())))
		if draw(at.Sub(a), at.Add(a)); p.Solid {
			draw(at.Sub(b), at.Add(b))
			circle(at, a, b, 1, draw)
		}
	}
}

// Tiles draws a grid's solid cells.
func (p Pen) Tiles(t *lane.CastTiles, draw func(from, to geom.Vec)) {
	side, columns, rows := 1/float64(t.PerCell.X), int(t.Size.X), int(t.Size.Y)
	for i, solid := range t.Cells {
		if solid > 0 {
			cell := geom.Vec{X: float64(i % columns), Y: float64(i / columns % rows), Z: float64(i / columns / rows)}
			low := vec(t.Origin).Add(cell.Scale(side))
			p.Box(low, low.Add(geom.Vec{X: side, Y: side, Z: side}), draw)
		}
	}
}
