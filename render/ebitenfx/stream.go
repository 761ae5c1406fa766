package ebitenfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/internal/picture/quad"
)

// chunk is the most vertices that go to Ebitengine at once, in whole quads. It
// copies them twice, and this many stay in the cache meanwhile.
const chunk = 4 * max(quad.MaxRects, (quad.MaxSections+1)/2)

// stream turns shapes into vertices, and hands them to Ebitengine in chunks.
type stream struct {
	dst        *ebiten.Image
	texture    *texture
	shader     *ebiten.Shader
	options    ebiten.DrawTrianglesShaderOptions
	brightness float32
	material   *material // if the batch has a shading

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
	s.dst, s.texture, s.material, s.options.Uniforms = nil, nil, nil, nil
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
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = w.limits[0], w.limits[1], w.limits[2], w.limits[3]
}

func (s *stream) brighten(c quad.Color) quad.Color {
	return quad.Color{R: c.R * s.brightness, G: c.G * s.brightness, B: c.B * s.brightness, A: c.A}
}

// box adds a rectangle, textured by the same-sized one at src, which is measured from the image's top left.
func (s *stream) box(area image.Rectangle, src image.Point, c quad.Color) {
	v := s.next()
	for i, p := range [4]image.Point{area.Min, {area.Max.X, area.Min.Y}, area.Max, {area.Min.X, area.Max.Y}} {
		from := p.Sub(area.Min).Add(src)
		place(&v[i], float32(p.X), float32(p.Y), float32(from.X), float32(from.Y), c, &unbounded)
	}
}

var unbounded = region{limits: limits{0, 0, 1 << 20, 1 << 20}}

func (s *stream) quad(a, b, c, d *quad.Vertex, w *region) {
	v := s.next()
	for i, p := range [4]*quad.Vertex{a, b, c, d} {
		if s.material != nil {
			s.material.place(&v[i], p)
			continue
		}
		place(&v[i], p.X, p.Y, w.corners[0][0]+p.U*w.width, w.corners[0][1]+p.V*w.height, s.brighten(p.Color), w)
	}
}
