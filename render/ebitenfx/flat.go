package ebitenfx

import (
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/internal/picture/quad"
)

// vertex is an [ebiten.Vertex] with its fields grouped in arrays. Go copies an array
// in one instruction, which halves the stores, and stores are what limit these loops.
type vertex struct {
	x, y   float32
	src    [2]float32
	color  [4]float32
	limits limits
}

// grouped returns the same memory as groups of vertices. A test compares the two layouts.
func grouped[G [2]vertex | [4]vertex](vertices []ebiten.Vertex) []G {
	var group G
	n := len(vertices) * int(unsafe.Sizeof(ebiten.Vertex{})) / int(unsafe.Sizeof(group))
	return unsafe.Slice((*G)(unsafe.Pointer(unsafe.SliceData(vertices))), n)
}

func (v *vertex) set(x, y float32, src *[2]float32, p *quad.Paint, w *region) {
	v.x, v.y = x, y
	v.src = *src
	v.color = p.RGBA
	v.limits = w.limits
}

// rects hands over flat sprites.
func (s *stream) rects(rects []quad.Rect) {
	if s.brightness != 1 {
		for i := range rects {
			s.brightenPaint(&rects[i].Paint)
		}
	}
	s.vertices = s.vertices[:4*len(rects)]
	quads, regions := grouped[[4]vertex](s.vertices)[:len(rects)], s.texture.regions
	for i := range rects {
		r, v := &rects[i], &quads[i]
		w := &regions[r.Frame][r.Level]
		x, y, downX, downY := r.X, r.Y, r.DownX, r.DownY
		rightX, rightY := x+r.AcrossX, y+r.AcrossY
		v[0].set(x, y, &w.corners[0], &r.Paint, w)
		v[1].set(rightX, rightY, &w.corners[1], &r.Paint, w)
		v[2].set(rightX+downX, rightY+downY, &w.corners[2], &r.Paint, w)
		v[3].set(x+downX, y+downY, &w.corners[3], &r.Paint, w)
	}
	s.flush()
}

// strip hands over flat ribbons.
func (s *stream) strip(strip quad.Strip) {
	sections := strip.Sections
	if s.brightness != 1 {
		for i := range sections {
			s.brightenPaint(&sections[i].Paint)
		}
	}
	vertices := s.vertices[:2*len(sections)]
	pairs, regions := grouped[[2]vertex](vertices)[:len(sections)], s.texture.regions
	for i := range sections {
		r, v := &sections[i], &pairs[i]
		w := &regions[r.Frame][r.Level]
		v[0].set(r.TopX, r.TopY, &w.corners[0], &r.Paint, w)
		v[1].set(r.BottomX, r.BottomY, &w.corners[3], &r.Paint, w)
		x := w.corners[0][0] + r.U*w.width
		v[0].src[0], v[1].src[0] = x, x
	}
	s.dst.DrawTrianglesShader32(vertices, strip.Indices, s.shader, &s.options)
}

func (s *stream) brightenPaint(p *quad.Paint) {
	p.RGBA[0], p.RGBA[1], p.RGBA[2] = p.RGBA[0]*s.brightness, p.RGBA[1]*s.brightness, p.RGBA[2]*s.brightness
}
