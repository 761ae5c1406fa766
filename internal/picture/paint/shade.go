package paint

import (
	"math"

	"github.com/motefx/mote/internal/picture/quad"
)

// fragment is a premultiplied colour that is yet to be blended. It has 8 bits more
// than the image, so that it is rounded only once, as on a GPU.
type fragment struct{ r, g, b, a uint32 }

// opaque is a fragment's channel at full strength.
const opaque = 255 << 8

// plane is a value that is linear on the screen.
type plane struct{ origin, dx, dy float64 }

func (p plane) at(x, y float64) float64 { return p.origin + p.dx*x + p.dy*y }

// shader gives the fragments of one polygon.
type shader struct {
	textured, perspective, colorVaries bool

	texture    texture
	x, y       float64  // the planes' origin
	q, u, v    plane    // u and v are in texels, times q
	color      [4]plane // times q, if colorVaries
	tint       tint     // if not colorVaries
	brightness float32
	material   *material // if the batch has a shading
}

// prepare reports whether the polygon has any area.
func (s *shader) prepare(p *painter, polygon *quad.Polygon) bool {
	vertices := polygon.Vertices()
	a := &vertices[0]
	s.x, s.y, s.brightness = float64(a.X), float64(a.Y), p.brightness

	// Clipping can leave very thin triangles, so the planes come from the largest triangle.
	var (
		b, c                 *quad.Vertex
		bx, by, cx, cy, area float64
	)
	for i := 1; i < len(vertices); i++ {
		v, w := &vertices[i-1], &vertices[i]
		s.perspective = s.perspective || w.Q != a.Q
		s.colorVaries = s.colorVaries || w.Color != a.Color
		vx, vy, wx, wy := float64(v.X)-s.x, float64(v.Y)-s.y, float64(w.X)-s.x, float64(w.Y)-s.y
		if size := vx*wy - vy*wx; math.Abs(size) > math.Abs(area) {
			b, c, bx, by, cx, cy, area = v, w, vx, vy, wx, wy, size
		}
	}
	if b == nil {
		return false
	}
	qb, qc, perArea := float64(b.Q)/float64(a.Q), float64(c.Q)/float64(a.Q), 1/area
	through := func(atA, atB, atC float32) plane {
		toB, toC := float64(atB)*qb-float64(atA), float64(atC)*qc-float64(atA)
		return plane{float64(atA), (toB*cy - toC*by) * perArea, (toC*bx - toB*cx) * perArea}
	}

	s.q = through(1, 1, 1)
	if p.material.Shading != nil {
		s.material, s.colorVaries = &p.material, true
		s.material.prepare(&p.tessellator.Batch, a, b, c, through)
	}
	if s.colorVaries {
		s.tint = tintOf(quad.Color{R: 1, G: 1, B: 1, A: 1}, 1)
		s.color = [4]plane{
			through(a.Color.R, b.Color.R, c.Color.R), through(a.Color.G, b.Color.G, c.Color.G),
			through(a.Color.B, b.Color.B, c.Color.B), through(a.Color.A, b.Color.A, c.Color.A),
		}
	} else {
		s.tint = tintOf(a.Color, p.brightness)
	}
	s.textured = p.sheet != nil
	if s.textured {
		picture := p.level(polygon.Level)
		w := quad.RegionOf(p.sheet, polygon.Frame, picture.Rect)
		p.material.sprite.picture, p.material.sprite.region = picture, w
		s.texture = textureOf(picture, w.Texels, p.nearest)
		x, y := w.X-float32(w.Texels.Min.X), w.Y-float32(w.Texels.Min.Y)
		s.u = through(x+a.U*w.Width, x+b.U*w.Width, x+c.U*w.Width)
		s.v = through(y+a.V*w.Height, y+b.V*w.Height, y+c.V*w.Height)
	}
	return true
}

// shade fills span with the fragments from a pixel rightwards.
func (s *shader) shade(span []fragment, column, row int) {
	x, y := float64(column)+0.5-s.x, float64(row)+0.5-s.y
	switch {
	case s.material != nil:
		for i := range span {
			span[i] = s.material.fragment(s, x+float64(i), y)
		}
		return
	case !s.textured:
		for i := range span {
			span[i] = s.tint.times(fragment{opaque, opaque, opaque, opaque})
		}
	case s.perspective:
		s.samplePerspective(span, x, y)
	default:
		s.texture.sample(span, s.u.at(x, y), s.v.at(x, y), s.u.dx, s.v.dx, &s.tint)
	}
	if s.colorVaries {
		s.applyVertexColors(span, x, y)
	}
}

// shadeOnly returns the fragments that shade would give for some of a span's columns.
func (s *shader) shadeOnly(span []fragment, column, row int, columns []uint16) []fragment {
	x, y := float64(column)+0.5-s.x, float64(row)+0.5-s.y
	switch {
	case s.material != nil:
		for i, picked := range columns {
			span[i] = s.material.fragment(s, x+float64(int(picked)-column), y)
		}
	case s.textured && !s.perspective && !s.colorVaries && !s.texture.nearest:
		u, v, du, dv := linearSteps(s.u.at(x, y), s.v.at(x, y), s.u.dx, s.v.dx)
		s.texture.sampleLinear(span[:len(columns)], u-du*int64(column), v-dv*int64(column), du, dv, columns, &s.tint)
	default:
		s.shade(span, column, row)
		for i, x := range columns {
			span[i] = span[int(x)-column]
		}
	}
	return span[:len(columns)]
}

// samplePerspective samples the texture in straight runs, each short enough to
// differ from the exact path by less than 1/64 of a pixel.
func (s *shader) samplePerspective(span []fragment, x, y float64) {
	q, u, v := s.q.at(x, y), s.u.at(x, y), s.v.at(x, y)
	for len(span) > 0 {
		n := len(span)
		if most := math.Sqrt(math.Abs(q/s.q.dx)) / 4; most < float64(n) {
			n = max(int(most), 1)
		}
		run := float64(n)
		nextQ, nextU, nextV := q+s.q.dx*run, u+s.u.dx*run, v+s.v.dx*run
		s.texture.sample(span[:n], u/q, v/q, (nextU/nextQ-u/q)/run, (nextV/nextQ-v/q)/run, &s.tint)
		span, q, u, v = span[n:], nextQ, nextU, nextV
	}
}

// applyVertexColors multiplies a span by a colour that changes along it.
func (s *shader) applyVertexColors(span []fragment, x, y float64) {
	for i := range span {
		k := 1 / s.q.at(x, y)
		t := tintOf(quad.Color{
			R: float32(s.color[0].at(x, y) * k), G: float32(s.color[1].at(x, y) * k),
			B: float32(s.color[2].at(x, y) * k), A: float32(s.color[3].at(x, y) * k),
		}, s.brightness)
		span[i] = t.times(span[i])
		x++
	}
}

// tint multiplies a colour. 1<<16 leaves a channel as it is.
type tint struct{ r, g, b, a uint64 }

func tintOf(c quad.Color, brightness float32) tint {
	fixed := func(v, k float32) uint64 {
		if !(v > 0) {
			return 0
		}
		if v > 1 {
			v = 1
		}
		return uint64(int64(v*k*(1<<16) + 0.5))
	}
	if brightness > maxBrightness {
		brightness = maxBrightness
	}
	return tint{fixed(c.R, brightness), fixed(c.G, brightness), fixed(c.B, brightness), fixed(c.A, 1)}
}

// maxBrightness keeps a fragment's channels within 32 bits.
const maxBrightness = 1 << 16

func (t *tint) times(f fragment) fragment {
	return fragment{
		uint32(uint64(f.r) * t.r >> 16), uint32(uint64(f.g) * t.g >> 16),
		uint32(uint64(f.b) * t.b >> 16), uint32(uint64(f.a) * t.a >> 16),
	}
}

// limit makes brightened fragments valid colours again. An additive material raises its alpha
// to fit; any other has its colour clamped to its alpha.
func limit(span []fragment, light bool) {
	for i, f := range span {
		if light {
			f.a = min(max(f.r, f.g, f.b, f.a), opaque)
		}
		span[i] = fragment{min(f.r, f.a), min(f.g, f.a), min(f.b, f.a), f.a}
	}
}
