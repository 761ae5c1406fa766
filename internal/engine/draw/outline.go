package draw

import (
	"cmp"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// pen draws in 2D, or in 3D if Is3D. Its methods call line for each line.
type pen struct{ Is3D bool }

var xAxis, yAxis, zAxis = geom.Vec{X: 1}, geom.Vec{Y: 1}, geom.Vec{Z: 1}

// mark returns the length of marks that have no size of their own.
func (p pen) mark() float64 {
	if p.Is3D {
		return 0.05
	}
	return 5
}

func circle(center, u, v geom.Vec, radius float64, line func(from, to geom.Vec)) {
	arc(center, u, v, radius, 0, 360, line)
}

func arc(center, u, v geom.Vec, radius, start, degrees float64, line func(from, to geom.Vec)) {
	const sides = 32
	var last geom.Vec
	for i := 0; i <= sides && radius > 0; i++ {
		sin, cos := geom.SinCos(start + float64(degrees*float64(i)/sides))
		next := center.Add(u.Scale(radius * cos)).Add(v.Scale(radius * sin))
		if i > 0 {
			line(last, next)
		}
		last = next
	}
}

func (p pen) ball(center geom.Vec, radius float64, line func(from, to geom.Vec)) {
	circle(center, xAxis, yAxis, radius, line)
	if p.Is3D {
		circle(center, xAxis, zAxis, radius, line)
		circle(center, yAxis, zAxis, radius, line)
	}
}

// across returns the directions at right angles to a unit vector. In 2D the second is zero.
func (p pen) across(v geom.Vec) (a, b geom.Vec) {
	if p.Is3D {
		return v.Across()
	}
	return geom.Vec{X: -v.Y, Y: v.X}, geom.Vec{}
}

// Box draws the box between two corners.
func (p pen) Box(low, high geom.Vec, line func(from, to geom.Vec)) {
	corners := 8
	if !p.Is3D {
		corners, low.Z = 4, 0
	}
	corner := func(i int) geom.Vec {
		return geom.Vec{X: [2]float64{low.X, high.X}[i&1], Y: [2]float64{low.Y, high.Y}[i>>1&1], Z: [2]float64{low.Z, high.Z}[i>>2]}
	}
	for i := range corners {
		for bit := 1; bit < corners; bit *= 2 {
			if i&bit == 0 {
				line(corner(i), corner(i|bit))
			}
		}
	}
}

// Shape draws where an emitter's particles are born, and a line along their direction.
func (p pen) Shape(e *program.Program, line func(from, to geom.Vec)) {
	s, at, ahead := e.Shape, geom.Vec(e.Offset), e.Heading()
	line(at.Sub(xAxis.Scale(p.mark())), at.Add(xAxis.Scale(p.mark())))
	if !e.Direction.Outward {
		line(at, at.Add(ahead.Scale(6*p.mark())))
	}
	line(at.Sub(yAxis.Scale(p.mark())), at.Add(yAxis.Scale(p.mark())))
	switch u, v := e.Plane(); s.Type {
	case effect.ShapeSphere, effect.ShapeCircle, effect.ShapeRing:
		for _, radius := range [...]float64{s.Radius, s.InnerRadius} {
			if s.Type == effect.ShapeSphere && s.Arc == 0 {
				p.ball(at, radius, line)
			} else {
				arc(at, u, v, radius, s.ArcStart, cmp.Or(s.Arc, 360), line)
			}
		}
	case effect.ShapeLine, effect.ShapeRect, effect.ShapeBox, effect.ShapeView:
		half := geom.Vec(s.Size).Scale(0.5)
		p.Box(at.Sub(half), at.Add(half), line)
	case effect.ShapeCone:
		a, b := p.across(ahead)
		base := at.Add(ahead.Scale(s.Length))
		circle(base, a, b, s.Radius, line)
		for _, side := range [...]geom.Vec{a, b, a.Scale(-1), b.Scale(-1)} {
			line(at, base.Add(side.Scale(s.Radius)))
		}
	default:
		for i, point := range e.Points {
			from := at.Add(geom.Vec(point))
			if s.Type == effect.ShapePoints {
				line(from, from.Add(xAxis.Scale(p.mark()/5)))
			} else if s.Closed || i+1 < len(e.Points) {
				line(from, at.Add(geom.Vec(e.Points[(i+1)%len(e.Points)])))
			}
		}
	}
}

// Collider draws a collider. A plane, which has no end, gets a patch and its normal.
func (p pen) Collider(s lane.Collider, line func(from, to geom.Vec)) {
	switch at, normal := program.Wide(s.Center), program.Wide(s.Normal); {
	case s.Box:
		p.Box(at.Sub(program.Wide(s.Half)), at.Add(program.Wide(s.Half)), line)
	case s.Ball:
		p.ball(at, float64(s.Radius), line)
	default:
		a, b := p.across(normal)
		a, b = a.Scale(100*p.mark()), b.Scale(100*p.mark())
		line(at, at.Add(normal.Scale(4*p.mark())))
		line(at.Sub(a), at.Add(a))
		if p.Is3D {
			line(at.Sub(b), at.Add(b))
			circle(at, a, b, 1, line)
		}
	}
}

// Tiles draws a grid's solid cells.
func (p pen) Tiles(t *lane.Grid, line func(from, to geom.Vec)) {
	side, columns, rows := 1/float64(t.PerCell), int(t.Size.X), int(t.Size.Y)
	for i, solid := range t.Cells {
		if solid > 0 {
			cell := geom.Vec{X: float64(i % columns), Y: float64(i / columns % rows), Z: float64(i / columns / rows)}
			low := program.Wide(t.Origin).Add(cell.Scale(side))
			p.Box(low, low.Add(geom.Vec{X: side, Y: side, Z: side}), line)
		}
	}
}
