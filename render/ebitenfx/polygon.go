package ebitenfx

import (
	"math"

	"github.com/motefx/mote/internal/picture/quad"
)

func (s *stream) polygon(p *quad.Polygon) {
	vertices, w := p.Vertices(), &s.texture.regions[p.Frame][p.Level]
	tolerance := float32(0.25)
	if s.material != nil {
		s.useFrame(w)
		if s.material.batch.TextureU != nil {
			tolerance /= 8 // the shader cannot correct these for perspective, and a dissolve's edge shows the least shift
		}
	}
	pieces := 1
	if s.texture.image != nil && subdivisions(vertices, tolerance) > 1 {
		vertices = s.clip(vertices)
		pieces = subdivisions(vertices, tolerance)
	}
	for i := 1; i < len(vertices)-1; i += 2 {
		s.grid(&vertices[0], &vertices[i], &vertices[i+1], &vertices[min(i+2, len(vertices)-1)], pieces, w)
	}
}

// clip returns the part of a polygon that lies on dst, so that no pieces are
// spent on the rest: a floor that passes the eye is mostly off screen.
func (s *stream) clip(vertices []quad.Vertex) []quad.Vertex {
	b := s.dst.Bounds()
	for i, side := range [4][3]int{{1, 0, -b.Min.X}, {-1, 0, b.Max.X}, {0, 1, -b.Min.Y}, {0, -1, b.Max.Y}} {
		depth := func(v quad.Vertex) float32 { return float32(side[0])*v.X + float32(side[1])*v.Y + float32(side[2]) }
		kept := s.clipped[i%2][:0]
		for k, from := range vertices {
			to := vertices[(k+1)%len(vertices)]
			d, next := depth(from), depth(to)
			if d >= 0 {
				kept = append(kept, from)
			}
			if (d >= 0) != (next >= 0) {
				kept = append(kept, quad.Interpolate(from, to, d/(d-next)))
			}
		}
		vertices = kept
	}
	return vertices
}

// subdivisions returns how many pieces each side of a polygon needs. Ebitengine
// interpolates without perspective, which shifts a texture along an edge by a
// quarter of its length times its relative change in depth. Cutting the edge
// in n divides that by n squared. The tolerance is in pixels.
func subdivisions(vertices []quad.Vertex, tolerance float32) int {
	const most = 32
	var shift float32
	for i := range vertices {
		if first, v := &vertices[0], &vertices[i]; v.Q != first.Q {
			length := max(v.X-first.X, first.X-v.X) + max(v.Y-first.Y, first.Y-v.Y)
			shift = max(shift, length/4*(max(v.Q, first.Q)/min(v.Q, first.Q)-1))
		}
	}
	if !(shift > tolerance) {
		return 1
	}
	return int(min(math.Ceil(math.Sqrt(float64(shift/tolerance))), most))
}

// grid adds the quad a, b, c, d in n by n pieces.
func (s *stream) grid(a, b, c, d *quad.Vertex, n int, w *region) {
	if n == 1 {
		s.quad(a, b, c, d, w)
		return
	}
	at := func(column, row int) quad.Vertex {
		across, down := float32(column)/float32(n), float32(row)/float32(n)
		return quad.Interpolate(quad.Interpolate(*a, *d, down), quad.Interpolate(*b, *c, down), across)
	}
	for row := range n {
		top, bottom := at(0, row), at(0, row+1)
		for column := range n {
			nextTop, nextBottom := at(column+1, row), at(column+1, row+1)
			s.quad(&top, &nextTop, &nextBottom, &bottom, w)
			top, bottom = nextTop, nextBottom
		}
	}
}
