package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Plane returns the axes that circles and orbits turn from and to.
func (p *Program) Plane() (u, v geom.Vec) {
	if p.Effect3D {
		return geom.Vec{X: 1}, geom.Vec{Z: -1}
	}
	return geom.Vec{X: 1}, geom.Vec{Y: 1}
}

// planeNormal returns the axis that turns u towards v.
func (p *Program) planeNormal() lane.Vec {
	u, v := p.Plane()
	return Vec(u.Cross(v))
}

func (p *Program) compileShape() {
	shape, birth := &p.Shape, &p.Birth
	outer, inner := shape.Radius, shape.InnerRadius
	switch {
	case shape.Type == effect.ShapeSphere && p.Effect3D && outer > 0:
		ball, hole := &birth.Ball, inner/outer
		ball.On, ball.Cube, ball.Radius = true, p.coordinate("radius", float64(hole*hole*hole), 1), float32(outer)
		ball.Sphere = lane.Sphere{Rise: p.unpinned("ball rise", -1, 1), Around: p.around("ball around")}
		ball.AboutY = p.IsOrdered() || shape.Arc != 0
	case shape.Type == effect.ShapeRing || shape.Type == effect.ShapeCircle || shape.Type == effect.ShapeSphere:
		if shape.Type == effect.ShapeRing {
			inner = outer
		}
		u, v := p.Plane()
		p.setDisc(&birth.Disc, float64(inner*inner), float64(outer*outer), u, v)
	case shape.Type == effect.ShapeCone:
		cone, axis := &birth.Cone, p.Heading()
		u, v := axis.Across()
		if !p.Effect3D {
			u = geom.Vec{X: 0 - axis.Y, Y: axis.X}
		}
		p.setDisc(&cone.Base, 0, 1, u.Scale(outer), v.Scale(outer))
		cone.On, cone.Effect3D, cone.Axis = true, p.Effect3D, Vec(axis.Scale(shape.Length))
		cone.Along, cone.Side = p.coordinate("along", 0, 1), p.coordinate("side", -1, 1)
	case p.HasPoints(), shape.Type == effect.ShapePolyline && p.IsOrdered(): // the spawner finds the place
	case shape.Type == effect.ShapePolyline:
		p.CompilePath()
	default:
		box, half := &birth.Box, geom.Vec(shape.Size).Scale(0.5)
		box.On = half != geom.Vec{}
		box.X, box.Y, box.Z = p.coordinate("x", -half.X, half.X), p.coordinate("y", -half.Y, half.Y), p.coordinate("z", -half.Z, half.Z)
	}
}

func (p *Program) setDisc(disc *lane.Disc, innerSquared, outerSquared float64, u, v geom.Vec) {
	disc.On, disc.U, disc.V = true, Vec(u), Vec(v)
	disc.Square, disc.Around = p.coordinate("radius", innerSquared, outerSquared), p.around("disc around")
}

// CompilePath turns on the stage that picks a place on the shape's polyline, or one of its points.
func (p *Program) CompilePath() {
	path, edges := &p.Birth.Path, p.edges()
	path.On, path.Edges, path.Last = len(edges) > 0, edges, float32(len(edges)-1)
	path.Which, path.Keep, path.Along = uniform("edge", 0, float64(len(edges))), uniform("keep", 0, 1), uniform("along", 0, 1)
}

// Side returns the way from corner i of a polyline to the next, which is zero if there is none.
func (p *Program) Side(i int) geom.Vec {
	if p.Shape.Type != effect.ShapePolyline || !p.Shape.Closed && i+1 == len(p.Points) {
		return geom.Vec{}
	}
	return geom.Vec(p.Points[(i+1)%len(p.Points)]).Sub(geom.Vec(p.Points[i]))
}

// edges returns the shape's points, or its polyline as an alias table.
func (p *Program) edges() (edges []lane.Edge) {
	var weights []float64
	total := 0.0
	for i, point := range p.Points {
		way := p.Side(i)
		edges = append(edges, lane.Edge{From: vec(point), Vector: Vec(way), Keep: 2})
		weights, total = append(weights, way.Len()), total+way.Len()
	}
	if total == 0 {
		return edges
	}
	// Each short edge gives what is left of its share of the table to a long one.
	var short, long []int
	sort := func(i int) {
		if weights[i] < 1 {
			short = append(short, i)
		} else {
			long = append(long, i)
		}
	}
	for i := range weights {
		weights[i] = weights[i] * float64(len(edges)) / total
		sort(i)
	}
	for len(short) > 0 && len(long) > 0 {
		l, h := short[len(short)-1], long[len(long)-1]
		short, long = short[:len(short)-1], long[:len(long)-1]
		edges[l].Keep, edges[l].Other = float32(weights[l]), uint32(h)
		weights[h] -= 1 - weights[l]
		sort(h)
	}
	return edges
}
