package quad

import (
	"cmp"
	"math"
	"slices"

	"github.com/motefx/mote/internal/geom"
)

// maxTriangles is the most that one batch of textured meshes draws.
const maxTriangles = 1 << 19

var towardsLight = geom.Vec{X: 2.0 / 7, Y: 6.0 / 7, Z: 3.0 / 7}

// meshDistance is an entry of a batch of meshes, and its distance from the eye.
type meshDistance struct {
	entry    int
	distance float64
}

func (t *Tessellator) meshes(fill func(*Polygon)) {
	if t.Material.Sheet == nil {
		t.solids(fill)
		return
	}
	levels := levelsOf(t.Material, t.View)
	for i := max(len(t.X)-3*maxTriangles/len(t.Material.Geometry.Triangles), 0); i < len(t.X); i++ {
		pixels := t.meshPixels(i)
		if !(pixels >= 0.5) || t.Width[i] == 0 {
			continue
		}
		t.polygon.Frame = t.frameOf(i)
		_, frameH := t.frames().size(t.polygon.Frame)
		t.polygon.Level = levels.pick(log2Ratio(frameH, pixels))
		t.placeMesh(i)
		// The side that faces away is behind the other. A mirror swaps the two.
		t.triangles(fill, -float64(t.Width[i]))
		t.triangles(fill, float64(t.Width[i]))
	}
}

// solids draws the farthest first, because there is no depth buffer.
func (t *Tessellator) solids(fill func(*Polygon)) {
	if t.projection.flat {
		return
	}
	t.meshOrder = t.meshOrder[:0]
	for i := range t.X {
		if t.meshPixels(i) >= 0.5 {
			t.meshOrder = append(t.meshOrder, meshDistance{i, t.position(i).Len()})
		}
	}
	slices.SortFunc(t.meshOrder, func(a, b meshDistance) int { return cmp.Or(cmp.Compare(b.distance, a.distance), a.entry-b.entry) })
	t.polygon.Frame, t.polygon.Level = 0, 0
	for _, m := range t.meshOrder {
		t.placeMesh(m.entry)
		t.triangles(fill, 1)
	}
}

// meshSize returns an entry's scale along each axis.
func (t *Tessellator) meshSize(i int) (w, h, d float64) {
	w = float64(t.Width[i])
	if t.Depth == nil {
		return math.Abs(w), math.Abs(w), math.Abs(w)
	}
	return w, float64(t.Height[i]), float64(t.Depth[i])
}

// meshPixels returns the largest of an entry's sizes, in pixels.
func (t *Tessellator) meshPixels(i int) float32 {
	w, h, d := t.meshSize(i)
	largest := max(math.Abs(w), h, d)
	if t.projection.flat {
		return float32(largest) * zoomOf(t.View)
	}
	return float32(largest * t.projection.pixels(t.position(i)))
}

// placeMesh sets t.meshCorners to the vertices of an entry.
func (t *Tessellator) placeMesh(i int) {
	g, view := t.Material.Geometry, &t.projection
	at, turn, color := t.position(i), t.orientation(i), Unpack(t.Color[i], 1)
	w, h, d := t.meshSize(i)
	t.meshCorners = t.meshCorners[:0]
	for k := range g.Vertices {
		v := &g.Vertices[k]
		p := at.Add(view.direction(turn.Turn(scaled(v.Position, w, h, d))))
		fade := float32(1)
		if g.OutlineFade > 0 {
			normal := turn.Turn(scaled(v.Normal, h*d, w*d, w*h)).Unit()
			cosine := normal.Z
			if !view.flat {
				cosine = view.direction(normal).Dot(p.Unit())
			}
			share := min(abs(float32(cosine))/g.OutlineFade, 1)
			share *= share
			fade = share * share * (3 - 2*share)
		}
		tint := Color{color.R * v.Color[0] * fade, color.G * v.Color[1] * fade, color.B * v.Color[2] * fade, color.A * v.Color[3] * fade}
		t.meshCorners = append(t.meshCorners, corner{at: p, u: v.U, v: v.V, color: tint, row: float32(i)})
	}
}

func scaled(v [3]float32, x, y, z float64) geom.Vec {
	return geom.Vec{X: float64(v[0]) * x, Y: float64(v[1]) * y, Z: float64(v[2]) * z}
}

// triangles draws those of t.meshCorners that face the eye if side is positive, or else those that face away.
func (t *Tessellator) triangles(fill func(*Polygon), side float64) {
	for indices := t.Material.Geometry.Triangles; len(indices) > 0; indices = indices[3:] {
		corners := [3]corner{t.meshCorners[indices[0]], t.meshCorners[indices[1]], t.meshCorners[indices[2]]}
		first := corners[0].at
		normal := corners[1].at.Sub(first).Cross(corners[2].at.Sub(first))
		if !(normal.Dot(first)*side < 0) {
			continue
		}
		if t.Material.Sheet == nil {
			shade := float32(0.65 + 0.35*normal.Unit().Dot(t.projection.direction(towardsLight)))
			for k := range corners {
				c := &corners[k].color
				c.R, c.G, c.B = c.R*shade, c.G*shade, c.B*shade
			}
		}
		t.emit(fill, corners[:]...)
	}
}
