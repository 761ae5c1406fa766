package ebitenfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/internal/picture/quad"
)

// chunk is the most vertices that go to Ebitengine at once. It copies them
// twice, and this many stay in the cache meanwhile.
const chunk = max(4*quad.MaxRects, 2*quad.MaxSections)

// stream turns shapes into vertices, and hands them to Ebitengine in chunks.
type stream struct {
	dst        *ebiten.Image
	texture    *texture
	shader     *ebiten.Shader
	options    ebiten.DrawTrianglesShaderOptions
	brightness float32

	shaders  [programs]*ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32           // of a chunk of quads
	clipped  [2][10]quad.Vertex // a polygon's six corners, and one for each side of dst
}

func (s *stream) begin(dst *ebiten.Image, t *texture, p program, blend ebiten.Blend) {
	if s.vertices == nil {
		s.vertices, s.indices = make([]ebiten.Vertex, 0, chunk), make([]uint32, 0, chunk/4*6)
		for i := uint32(0); i < chunk; i += 4 {
			s.indices = append(s.indices, i, i+1, i+2, i, i+2, i+3)
		}
	}
	if s.shaders[p] == nil {
		s.shaders[p] = p.compile()
	}
	s.dst, s.texture, s.shader, s.brightness = dst, t, s.shaders[p], 1
	s.options.Images[source], s.options.Blend = t.image, blend
}

func (s *stream) end() {
	s.flush()
	s.dst, s.texture = nil, nil
	clear(s.options.Images[:])
}

// flush hands over the quads that [stream.next] made room for.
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
	paint(v, c, w.limits)
}

func paint(v *ebiten.Vertex, c quad.Color, l limits) {
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = l.left, l.top, l.right, l.bottom
}

func (s *stream) brighten(c quad.Color) quad.Color {
	return quad.Color{R: c.R * s.brightness, G: c.G * s.brightness, B: c.B * s.brightness, A: c.A}
}

// rects hands over flat sprites.
func (s *stream) rects(rects []quad.Rect) {
	s.vertices = s.vertices[:4*len(rects)]
	vertices, regions := s.vertices, s.texture.regions
	for i := range rects {
		r, v := &rects[i], (*[4]ebiten.Vertex)(vertices[4*i:])
		x, y := r.X+r.AcrossX, r.Y+r.AcrossY
		v[0].DstX, v[0].DstY, v[1].DstX, v[1].DstY = r.X, r.Y, x, y
		v[2].DstX, v[2].DstY, v[3].DstX, v[3].DstY = x+r.DownX, y+r.DownY, r.X+r.DownX, r.Y+r.DownY

		w := &regions[r.Frame][r.Level]
		left, top, right, bottom := w.x, w.y, w.x+w.width, w.y+w.height
		v[0].SrcX, v[0].SrcY, v[1].SrcX, v[1].SrcY = left, top, right, top
		v[2].SrcX, v[2].SrcY, v[3].SrcX, v[3].SrcY = right, bottom, left, bottom

		c, limits := s.brighten(quad.Unpack(r.Color, r.Fade)), w.limits
		paint(&v[0], c, limits)
		paint(&v[1], c, limits)
		paint(&v[2], c, limits)
		paint(&v[3], c, limits)
	}
	s.flush()
}

// strip hands over flat ribbons.
func (s *stream) strip(strip quad.Strip) {
	vertices, regions := s.vertices[:2*len(strip.Sections)], s.texture.regions
	for i := range strip.Sections {
		r, v := &strip.Sections[i], (*[2]ebiten.Vertex)(vertices[2*i:])
		v[0].DstX, v[0].DstY, v[1].DstX, v[1].DstY = r.TopX, r.TopY, r.BottomX, r.BottomY

		w := &regions[r.Frame][r.Level]
		x := w.x + r.U*w.width
		v[0].SrcX, v[0].SrcY, v[1].SrcX, v[1].SrcY = x, w.y, x, w.y+w.height

		c, limits := s.brighten(quad.Unpack(r.Color, r.Fade)), w.limits
		paint(&v[0], c, limits)
		paint(&v[1], c, limits)
	}
	s.dst.DrawTrianglesShader32(vertices, strip.Indices, s.shader, &s.options)
}

// box adds a rectangle, textured by the same-sized one at src, which is measured from the image's top left.
func (s *stream) box(area image.Rectangle, src image.Point, c quad.Color) {
	v := s.next()
	for i, p := range [4]image.Point{area.Min, {area.Max.X, area.Min.Y}, area.Max, {area.Min.X, area.Max.Y}} {
		from := p.Sub(area.Min).Add(src)
		place(&v[i], float32(p.X), float32(p.Y), float32(from.X), float32(from.Y), c, &unbounded)
	}
}

var unbounded = region{limits: limits{right: 1 << 20, bottom: 1 << 20}}

func (s *stream) quad(a, b, c, d *quad.Vertex, w *region) {
	v := s.next()
	for i, p := range [4]*quad.Vertex{a, b, c, d} {
		place(&v[i], p.X, p.Y, w.x+p.U*w.width, w.y+p.V*w.height, s.brighten(p.Color), w)
	}
}
