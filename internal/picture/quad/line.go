package quad

import (
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/geom"
)

// Line calls fill with a band one pixel wide along a line, unless it is out of
// view. A line with no view is in pixels.
func (t *Tessellator) Line(line mote.Line, fill func(*Polygon)) {
	view, straight := line.View, line.Color
	if view == nil {
		view = &mote.View{Flat: true, Matrix: [6]float32{1, 0, 0, 1, 0, 0}}
	}
	l := newProjection(view, t.Target)
	var near, far [3]corner
	ends := [2]corner{{at: l.point(geom.Vec(line.From))}, {at: l.point(geom.Vec(line.To))}}
	kept := clip(near[:0], ends[:], l.near, 1)
	if len(kept) < 2 {
		return
	}
	if kept = clip(far[:0], kept[:2], l.far, -1); len(kept) < 2 {
		return
	}
	a, b := l.project(kept[0]), l.project(kept[1])

	// One pixel along the nearer axis, not at right angles, leaves no doubled pixels on a slope.
	var dx, dy float32 = 0, 0.5
	if math.Abs(float64(b.Y-a.Y)) > math.Abs(float64(b.X-a.X)) {
		dx, dy = dy, dx
	}
	k := float32(straight.A) / 255
	color := Color{float32(straight.R) / 255 * k, float32(straight.G) / 255 * k, float32(straight.B) / 255 * k, k}
	t.polygon = Polygon{n: 4, vertices: [maxCorners]Vertex{
		{X: a.X - dx, Y: a.Y - dy, Q: 1, Color: color},
		{X: b.X - dx, Y: b.Y - dy, Q: 1, Color: color},
		{X: b.X + dx, Y: b.Y + dy, Q: 1, Color: color},
		{X: a.X + dx, Y: a.Y + dy, Q: 1, Color: color},
	}}
	fill(&t.polygon)
}
