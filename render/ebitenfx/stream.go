package ebitenfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/internal/picture/quad"
)

// chunk is how many quads go to Ebitengine at once. It copies them twice, and
// this many stay in the cache meanwhile.
const chunk = 256

// stream turns polygons into quads, and hands them to Ebitengine in chunks.
type stream struct {
	dst        *ebiten.Image
	texture    *texture
	shader     *ebiten.Shader
	options    ebiten.DrawTrianglesShaderOptions
	brightness float32

	shaders  [programs]*ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
	clipped  [2][10]quad.Vertex // a polygon's six corners, and one for each side of dst
}

func (s *stream) begin(dst *ebiten.Image, t *texture, p program, blend ebiten.Blend) {
	if s.vertices == nil {
		s.vertices, s.indices = make([]ebiten.Vertex, 0, 4*chunk), make([]uint32, 0, 6*chunk)
		for i := uint32(0); i < 4*chunk; i += 4 {
			s.indices = append(s.indices, i, i+1, i+2, i, i+2, i+3)
		}
	}
	if s.shaders[p] == nil {
		s.shaders[p] = p.compile()
	}
	s.dst, s.texture, s.shader, s.brightness = dst, t, s.shaders[p], 1
	s.options.Images[0], s.options.Blend = t.image, blend
}

func (s *stream) end() {
	s.flush()
	s.dst, s.texture = nil, nil
	clear(s.options.Images[:])
}

func (s *stream) flush() {
	s.dst.DrawTrianglesShader32(s.vertices, s.indices[:len(s.vertices)/4*6], s.shader, &s.options)
	s.vertices = s.vertices[:0]
}

func (s *stream) release() {
	for _, shader := range s.shaders {
		if shader != nil {
			shader.Deallocate()
		}
	}
}

// next returns room for one more quad.
func (s *stream) next() *[4]ebiten.Vertex {
	if len(s.vertices) == cap(s.vertices) {
		s.flush()
	}
	n := len(s.vertices)
	s.vertices = s.vertices[:n+4]
	return (*[4]ebiten.Vertex)(s.vertices[n:])
}

func place(v *ebiten.Vertex, x, y, srcX, srcY float32, c quad.Color, w *region) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, srcX, srcY
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = w.left, w.top, w.right, w.bottom
}

func (s *stream) brighten(c quad.Color) quad.Color {
	return quad.Color{R: c.R * s.brightness, G: c.G * s.brightness, B: c.B * s.brightness, A: c.A}
}

func (s *stream) rects(rects []quad.Rect) {
	for i := range rects {
		r := &rects[i]
		v, w, c := s.next(), &s.texture.regions[r.Frame][r.Level], s.brighten(r.Color)
		right, bottom := w.x+w.width, w.y+w.height
		place(&v[0], r.X, r.Y, w.x, w.y, c, w)
		place(&v[1], r.X+r.AcrossX, r.Y+r.AcrossY, right, w.y, c, w)
		place(&v[2], r.X+r.AcrossX+r.DownX, r.Y+r.AcrossY+r.DownY, right, bottom, c, w)
		place(&v[3], r.X+r.DownX, r.Y+r.DownY, w.x, bottom, c, w)
	}
}

// box adds a rectangle, textured by the same-sized one at src.
func (s *stream) box(area image.Rectangle, src image.Point, c quad.Color) {
	v := s.next()
	for i, p := range [4]image.Point{area.Min, {area.Max.X, area.Min.Y}, area.Max, {area.Min.X, area.Max.Y}} {
		from := p.Sub(area.Min).Add(src)
		place(&v[i], float32(p.X), float32(p.Y), float32(from.X), float32(from.Y), c, &unbounded)
	}
}

var unbounded = region{right: 1 << 20, bottom: 1 << 20}

func (s *stream) quad(a, b, c, d *quad.Vertex, w *region) {
	v := s.next()
	for i, p := range [4]*quad.Vertex{a, b, c, d} {
		place(&v[i], p.X, p.Y, w.x+p.U*w.width, w.y+p.V*w.height, s.brighten(p.Color), w)
	}
}
