package quad

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// shape is a convex solid of width 1. Its faces wind anticlockwise from outside.
type shape struct {
	points []geom.Vec
	faces  [][]int
}

var (
	cube = shape{
		points: []geom.Vec{
			{X: -.5, Y: -.5, Z: -.5}, {X: .5, Y: -.5, Z: -.5}, {X: -.5, Y: .5, Z: -.5}, {X: .5, Y: .5, Z: -.5},
			{X: -.5, Y: -.5, Z: .5}, {X: .5, Y: -.5, Z: .5}, {X: -.5, Y: .5, Z: .5}, {X: .5, Y: .5, Z: .5},
		},
		faces: [][]int{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}},
	}
	shard = shape{
		points: []geom.Vec{
			{X: .05, Y: .5}, {X: -.05, Y: -.5},
			{X: -.3, Y: -.1, Z: .12}, {X: .32, Y: -.2, Z: .1}, {Y: -.05, Z: -.2},
		},
		faces: [][]int{{0, 2, 3}, {0, 3, 4}, {0, 4, 2}, {1, 3, 2}, {1, 4, 3}, {1, 2, 4}},
	}
	towardsLight = geom.Vec{X: 2.0 / 7, Y: 6.0 / 7, Z: 3.0 / 7}
)

// meshDistance is an entry of a batch of meshes, and its distance from the eye.
type meshDistance struct {
	entry    int
	distance float64
}

// meshes draws the farthest first, because there is no depth buffer.
func (t *Tessellator) meshes(fill func(*Polygon)) {
	if t.projection.flat {
		return
	}
	t.meshOrder = t.meshOrder[:0]
	for i := range t.X {
		if at := t.position(i); float64(abs(t.Width[i]))*t.projection.pixels(at) >= 0.5 {
			t.meshOrder = append(t.meshOrder, meshDistance{i, at.Len()})
		}
	}
	slices.SortFunc(t.meshOrder, func(a, b meshDistance) int { return cmp.Or(cmp.Compare(b.distance, a.distance), a.entry-b.entry) })

	s := &cube
	if t.Material.Mesh == effect.MeshShard {
		s = &shard
	}
	t.polygon.Frame, t.polygon.Level = 0, 0
	for _, m := range t.meshOrder {
		t.mesh(fill, s, m.entry)
	}
}

func (t *Tessellator) mesh(fill func(*Polygon), s *shape, i int) {
	at, turn, width := t.position(i), t.orientation(i), float64(abs(t.Width[i]))
	var points [8]geom.Vec
	for k, p := range s.points {
		points[k] = at.Add(t.projection.direction(turn.Turn(p)).Scale(width))
	}
	light := t.projection.direction(towardsLight)
	for _, face := range s.faces {
		first := points[face[0]]
		normal := points[face[1]].Sub(first).Cross(points[face[2]].Sub(first))
		if !(normal.Dot(first) < 0) {
			continue
		}
		color := Unpack(t.Color[i], 1)
		shade := float32(0.65 + 0.35*normal.Unit().Dot(light))
		color.R, color.G, color.B = color.R*shade, color.G*shade, color.B*shade
		var corners [4]corner
		for k, point := range face {
			corners[k] = corner{at: points[point], color: color}
		}
		t.emit(fill, corners[:len(face)]...)
	}
}
