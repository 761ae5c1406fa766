package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Geometry is a mesh at a size of 1. The public type of this name has the same fields, and documents them.
type Geometry struct {
	Vertices    []Vertex
	Triangles   []uint16
	OutlineFade float32
}

// Vertex is a point of a Geometry.
type Vertex struct {
	Position, Normal [3]float32
	U, V             float32
	Color            [4]float32
}

var cube = solid(
	[]uint16{0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5},
	[][3]float32{{-.5, -.5, -.5}, {.5, -.5, -.5}, {-.5, .5, -.5}, {.5, .5, -.5}, {-.5, -.5, .5}, {.5, -.5, .5}, {-.5, .5, .5}, {.5, .5, .5}},
)

var shard = solid(
	[]uint16{0, 2, 3, 0, 3, 4, 0, 4, 2, 1, 3, 2, 1, 4, 3, 1, 2, 4},
	[][3]float32{{.05, .5, 0}, {-.05, -.5, 0}, {-.3, -.1, .12}, {.32, -.2, .1}, {0, -.05, -.2}},
)

func solid(triangles []uint16, points [][3]float32) *Geometry {
	g := &Geometry{Vertices: make([]Vertex, len(points)), Triangles: triangles}
	for i := range points {
		g.Vertices[i].Position, g.Vertices[i].Color = points[i], [4]float32{1, 1, 1, 1}
	}
	return g
}

// Solid returns the geometry of a cube or a shard, which all emitters share. For any other mesh it is nil.
func Solid(mesh effect.Mesh) *Geometry {
	switch mesh {
	case effect.MeshCube:
		return cube
	case effect.MeshShard:
		return shard
	default:
		return nil
	}
}

// A row of vertices lies a whole number of rowSteps across a mesh. With the most segments, 16 bits can still number them all.
const rowSteps = 240

// rowsOf marks the steps that have a row: one for each key of a curve, and enough between them to follow
// what is round. Even a straight band has several, or its texture would bend along each diagonal.
func rowsOf(e *effect.Emitter) []bool {
	s, rows, every := &e.MeshShape, make([]bool, rowSteps+1), rowSteps/4
	if e.Mesh == effect.MeshSphere || s.Profile.Ease != effect.EaseLinear || s.ColorAcross.Ease != effect.EaseLinear {
		every = rowSteps / 16
	}
	for step := 0; step <= rowSteps; step += every {
		rows[step] = true
	}
	last := -1
	mark := func(t float64) {
		step := int(float64(t*rowSteps) + 0.5)
		rows[step] = true
		if step == last { // two keys at one place make a sharp edge
			rows[max(step-1, 0)], rows[min(step+1, rowSteps)] = true, true
		}
		last = step
	}
	for _, key := range s.Profile.Keys {
		mark(key.T)
	}
	for _, stop := range s.ColorAcross.Keys {
		mark(stop.T)
	}
	return rows
}

// outline returns the radius, as X, and the height, as Y, a share t of the way up a cylinder, a cone or a sphere.
func outline(e *effect.Emitter, t float64) geom.Vec {
	radius, y := 1.0, t-0.5
	switch e.Mesh {
	case effect.MeshCone:
		radius = 1 - t
	case effect.MeshSphere:
		radius, y = geom.SinCos(180 * t)
		y /= -2
	default:
	}
	return geom.Vec{X: radius * FactorAt(&e.MeshShape.Profile, 0, t) / 2, Y: y}
}

// surfaceAt returns the point of a textured mesh that is a share u of the way around and t across, and its normal.
func surfaceAt(e *effect.Emitter, u, t float64) (point, normal geom.Vec) {
	s, angle := &e.MeshShape, 360.0
	if e.Mesh == effect.MeshArc {
		angle = s.Angle
	}
	sin, cos := geom.SinCos(float64((u - 0.5) * angle))
	if isFlat(e.Mesh) {
		width := min((1-s.InnerRadius)*FactorAt(&s.Taper, 0, u), 1)
		return geom.Vec{X: cos, Y: -sin}.Scale((1 - float64(width*(1-t))) / 2), geom.Vec{Z: 1}
	}
	const step = 0.5 / rowSteps
	at, up := outline(e, t), outline(e, min(t+step, 1)).Sub(outline(e, max(t-step, 0))).Unit()
	return geom.Vec{X: at.X * sin, Y: at.Y, Z: at.X * cos}, geom.Vec{X: up.Y * sin, Y: -up.X, Z: up.Y * cos}
}

// newGeometry builds an emitter's textured mesh, with its sprite's anchor at the origin. It also returns how far the mesh reaches from there.
func newGeometry(e *effect.Emitter) (g *Geometry, reach float64) {
	s := &e.MeshShape
	g = &Geometry{OutlineFade: float32(s.OutlineFade)}
	around, across := gradientTable(&s.ColorAround, s.Segments+1), gradientTable(&s.ColorAcross, rowSteps+1)
	center := geom.Vec{X: 0.5 - e.Sprite.Anchor[0], Y: e.Sprite.Anchor[1] - 0.5}
	for step, isRow := range rowsOf(e) {
		if !isRow {
			continue
		}
		t := float64(step) / rowSteps
		for column := range around {
			u := float64(column) / float64(s.Segments)
			point, normal := surfaceAt(e, u, t)
			point = point.Add(center)
			reach = max(reach, point.Len())
			if step > 0 && column > 0 {
				top := uint16(len(g.Vertices))
				bottom := top - uint16(len(around))
				g.Triangles = append(g.Triangles, bottom-1, bottom, top, bottom-1, top, top-1)
			}
			v := Vertex{Position: floats(point), Normal: floats(normal), U: float32(u), V: float32(1 - t)}
			for k := range v.Color {
				v.Color[k] = around[column][k] * across[step][k]
			}
			g.Vertices = append(g.Vertices, v)
		}
	}
	return g, reach
}

func floats(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
