package plan

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// shape is the one kernel that places an emitter's newborns. With none set, it is box.
type shape struct {
	disc *lane.Disc
	ball *lane.Ball
	cone *lane.Cone
	path *lane.Path
	box  lane.Box
}

// Heading returns the unit vector of the emitter's direction. For "outward" it is up.
func (e *Emitter) Heading() geom.Vec {
	switch d := e.Direction; {
	case e.Solid && d.Outward:
		return geom.Vec{Y: 1}
	case e.Solid:
		return geom.Vec(d.Vector).Unit()
	case d.Outward:
		return geom.Vec{Y: -1}
	}
	sin, cos := geom.SinCos(e.Direction.Angle)
	return geom.Vec{X: cos, Y: sin}
}

// Plane returns the axes that circles and orbits turn from and to.
func (e *Emitter) Plane() (u, v effect.Vec3) {
	if e.Solid {
		return effect.Vec3{X: 1}, effect.Vec3{Z: -1}
	}
	return effect.Vec3{X: 1}, effect.Vec3{Y: 1}
}

// pole returns the axis that turns u towards v.
func (e *Emitter) pole() lane.Vec {
	u, v := e.Plane()
	return Vec(effect.Vec3(geom.Vec(u).Cross(geom.Vec(v))))
}

func (e *Emitter) planShape() (s shape) {
	def := e.Shape
	outer, inner := def.Radius, def.InnerRadius
	u, v := e.Plane()
	disc := lane.Disc{Around: spread("disc around", 0, 1), U: Vec(u), V: Vec(v)}
	switch def.Type {
	case effect.ShapeRing:
		inner = outer
		fallthrough
	case effect.ShapeCircle, effect.ShapeSphere:
		if def.Type == effect.ShapeSphere && e.Solid && outer > 0 {
			hole := inner / outer
			s.ball = &lane.Ball{Cube: e.random("radius", float64(hole*hole*hole), 1), Radius: float32(outer), Sphere: anywhere("ball", true)}
		} else {
			disc.Square = e.random("radius", float64(inner*inner), float64(outer*outer))
			s.disc = &disc
		}
	case effect.ShapeCone:
		axis := e.Heading()
		a, b := axis.Across()
		if !e.Solid {
			a = geom.Vec{X: 0 - axis.Y, Y: axis.X}
		}
		disc.Square, disc.U, disc.V = e.random("radius", 0, 1), Vec(effect.Vec3(a.Scale(outer))), Vec(effect.Vec3(b.Scale(outer)))
		s.cone = &lane.Cone{
			Depth: lane.Depth{Deep: e.Solid}, Axis: Vec(effect.Vec3(axis.Scale(def.Length))),
			Along: e.random("along", 0, 1), Side: e.random("side", -1, 1), Base: disc,
		}
	case effect.ShapePoints, effect.ShapePolyline:
		if edges := e.edges(); len(edges) > 0 {
			s.path = &lane.Path{
				Edges: edges, Last: float32(len(edges) - 1),
				Which: spread("edge", 0, float64(len(edges))), Keep: spread("keep", 0, 1), Along: spread("along", 0, 1),
			}
		}
	default:
		half := geom.Vec(def.Size).Scale(0.5)
		s.box = lane.Box{X: e.random("x", -half.X, half.X), Y: e.random("y", -half.Y, half.Y), Z: e.random("z", -half.Z, half.Z)}
	}
	return s
}

// edges returns the shape's points, or its polyline as an alias table.
func (e *Emitter) edges() (edges []lane.Edge) {
	var weights []float64
	total := 0.0
	for i, p := range e.Points {
		way := geom.Vec{}
		if e.Shape.Type == effect.ShapePolyline && (e.Shape.Closed || i+1 < len(e.Points)) {
			way = geom.Vec(e.Points[(i+1)%len(e.Points)]).Sub(geom.Vec(p))
		}
		edges = append(edges, lane.Edge{From: Vec(p), Way: Vec(effect.Vec3(way)), Keep: 2})
		weights, total = append(weights, way.Len()), total+way.Len()
	}
	if total == 0 {
		return edges
	}
	// Each light edge gives the rest of its turn to a heavy one.
	var light, heavy []int
	sort := func(i int) {
		if weights[i] < 1 {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for i := range weights {
		weights[i] = weights[i] * float64(len(edges)) / total
		sort(i)
	}
	for len(light) > 0 && len(heavy) > 0 {
		l, h := light[len(light)-1], heavy[len(heavy)-1]
		light, heavy = light[:len(light)-1], heavy[:len(heavy)-1]
		edges[l].Keep, edges[l].Other = float32(weights[l]), uint32(h)
		weights[h] -= 1 - weights[l]
		sort(h)
	}
	return edges
}

func (e *Emitter) place(b, s lane.Columns, n int) {
	switch shape := &e.shape; {
	case shape.disc != nil:
		e.run.Disc(shape.disc, b, s, n)
	case shape.ball != nil:
		e.run.Ball(shape.ball, b, s, n)
	case shape.cone != nil:
		e.run.Cone(shape.cone, b, s, n)
	case shape.path != nil:
		e.run.Path(shape.path, b, s, n)
	default:
		e.run.Box(&shape.box, b, s, n)
	}
}
