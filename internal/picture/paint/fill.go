package paint

import (
	"math"

	"github.com/motefx/mote/internal/picture/quad"
)

// fill blends the pixels whose centres lie in a polygon. A centre on a top or
// left edge is inside, so polygons that share an edge neither overlap nor gap.
func (p *painter) fill(polygon *quad.Polygon) {
	vertices := polygon.Vertices()
	bounds := p.tessellator.Target
	minX, maxX, minY, maxY := vertices[0].X, vertices[0].X, vertices[0].Y, vertices[0].Y
	for i := range vertices {
		v := &vertices[i]
		minX, maxX, minY, maxY = min(minX, v.X), max(maxX, v.X), min(minY, v.Y), max(maxY, v.Y)
	}
	if !(maxX-minX+maxY-minY <= math.MaxFloat32) {
		return
	}
	top, bottom := pixels(float64(minY), float64(maxY), bounds.Min.Y, bounds.Max.Y)
	if left, right := pixels(float64(minX), float64(maxX), bounds.Min.X, bounds.Max.X); top == bottom || left == right {
		return
	}
	var s shader
	if !s.prepare(p, polygon) {
		return
	}
	var store [8]edge
	edges := edgesOf(store[:0], vertices)
	for y := top; y < bottom; y++ {
		from, to := crossings(edges, float64(y)+0.5)
		for x, end := pixels(from, to, bounds.Min.X, bounds.Max.X); x < end; x += len(p.span) {
			span, place := p.span[:min(end-x, len(p.span))], x
			if p.mask == nil {
				s.shade(span, x, y)
			} else {
				var columns []uint16
				place, columns = p.mask.within(x, x+len(span), y)
				span = s.shadeOnly(span, x, y, columns)
			}
			if p.brightness > 1 {
				limit(span, p.light)
			}
			p.blend.apply(p.dst.Pix[p.dst.PixOffset(place, y):], span)
		}
	}
}

// pixels returns those, from low up to high, whose centres lie from one edge up to another.
func pixels(from, to float64, low, high int) (first, end int) {
	at := func(edge float64) int {
		if edge <= float64(low) {
			return low
		}
		if edge >= float64(high) {
			return high
		}
		return int(math.Ceil(edge - 0.5))
	}
	return at(from), at(to)
}

// edge runs down the screen from x, top.
type edge struct{ x, top, bottom, slope float64 }

func edgesOf(edges []edge, vertices []quad.Vertex) []edge {
	previous := &vertices[len(vertices)-1]
	for i := range vertices {
		a, b := previous, &vertices[i]
		previous = b
		if a.Y > b.Y {
			a, b = b, a
		}
		if a.Y < b.Y {
			x, top, bottom := float64(a.X), float64(a.Y), float64(b.Y)
			edges = append(edges, edge{x, top, bottom, (float64(b.X) - x) / (bottom - top)})
		}
	}
	return edges
}

// crossings returns where a row enters and leaves a convex polygon.
func crossings(edges []edge, y float64) (from, to float64) {
	from, to = math.MaxFloat64, -math.MaxFloat64
	for i := range edges {
		if e := &edges[i]; y >= e.top && y < e.bottom {
			x := e.x + (y-e.top)*e.slope
			if x < from {
				from = x
			}
			if x > to {
				to = x
			}
		}
	}
	return from, to
}
