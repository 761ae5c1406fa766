package ebitenfx

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// The layers of material.kage.
const (
	maskLayer = iota
	dissolveLayer
	behindLayer
	firstImageLayer
	firstFrameLayer = firstImageLayer + len(Shader{}.Images)
	frameLayers     = 16
	layerFloats     = 12
)

// material holds what material.kage needs for a batch that has a [mote.Shading].
type material struct {
	batch *quad.Batch
	game  *Shader // or nil
	// images are the batch's, in the shader's four places. crowded means that it has more.
	images  [4]*ebiten.Image
	crowded bool
	corner  image.Point // of the image in place 0, from which Ebitengine measures a vertex's source
	// frames are those that the vertices waiting in the stream use, and frame is the index of the current polygon's.
	frames []*region
	frame  int

	// The uniforms, which material.kage describes.
	layers                    [layerFloats * (firstFrameLayer + frameLayers)]float32
	mappings                  [16]float32
	gradient                  [4 * 32]float32
	edgeColor, origins, flags [4]float32
	dissolve                  [3]float32
	// own has slices of those arrays, and uniforms adds the game's values to them.
	own, uniforms map[string]any
}

// useMaterial prepares for the tessellator's batch, or notes why it cannot be drawn.
func (r *Renderer) useMaterial(dst *ebiten.Image, sheet *texture) bool {
	m, shading := &r.material, r.tessellator.Material.Shading
	m.reset(&r.tessellator.Batch, r.Shaders[shading.Shader])
	m.images[source] = sheet.image
	ok := r.useMask(maskLayer, &shading.Mask, [2]bool{})
	if d := shading.Dissolve; d != nil {
		ok = r.useMask(dissolveLayer, &d.Mask, d.Mapping.Repeat) && ok
	}
	if m.game != nil && ok {
		r.useGameImages(dst)
	}
	if m.crowded && r.err == nil {
		r.err = fmt.Errorf("a material with the shader %q reads more than Ebitengine's limit of 4 images: "+
			"count its sheet, masks on other sheets, what is behind, and the shader's Images", shading.Shader)
	}
	return ok && !m.crowded
}

// reset sets the uniforms of a batch, with no layers yet.
func (m *material) reset(b *quad.Batch, game *Shader) {
	if m.own == nil {
		m.uniforms, m.own = map[string]any{}, map[string]any{
			"MoteLayers": m.layers[:], "MoteMappings": m.mappings[:], "MoteGradient": m.gradient[:], "MoteOrigins": m.origins[:],
			"MoteEdgeColor": m.edgeColor[:], "MoteDissolve": m.dissolve[:], "MoteFlags": m.flags[:],
		}
		m.frames = make([]*region, 0, frameLayers)
	}
	m.forget()
	m.batch = b
	if game != nil && game.compiled != nil {
		m.game = game
		maps.Copy(m.uniforms, game.Uniforms)
	}
	maps.Copy(m.uniforms, m.own)
	for layer := range firstFrameLayer {
		m.setLayer(layer, nil, &region{}, effect.FilterLinear, [2]bool{})
	}

	s := b.Material.Shading
	setMapping(m.mappings[:], &s.Mapping)
	for i := range s.Gradient {
		copy(m.gradient[4*i:], s.Gradient[i][:])
	}
	m.flags = [4]float32{oneIf(s.Gradient != nil), oneIf(b.TextureU != nil), oneIf(quad.IsAdditive(b.Material)), b.Material.Brightness}
	m.dissolve = [3]float32{}
	if d := s.Dissolve; d != nil {
		setMapping(m.mappings[8:], &d.Mapping)
		m.dissolve, m.edgeColor = [3]float32{1, d.Softness, d.EdgeWidth}, d.EdgeColor
	}
}

// forget lets go of all that belongs to a batch or to the game.
func (m *material) forget() {
	clear(m.uniforms)
	clear(m.frames)
	m.batch, m.game, m.images, m.crowded, m.frames = nil, nil, [4]*ebiten.Image{}, false, m.frames[:0]
}

func setMapping(to []float32, m *mote.Mapping) {
	copy(to, []float32{m.Tiles[0], m.Tiles[1], m.Scroll[0], m.Scroll[1], m.RandomOffset[0], m.RandomOffset[1]})
}

func oneIf(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func (r *Renderer) useMask(layer int, mask *mote.Mask, repeat [2]bool) bool {
	t, ok := r.texture(mask.Sheet)
	if ok {
		r.material.setLayer(layer, t.image, &t.regions[mask.Frame][0], mask.Filter, repeat)
	}
	return ok
}

// useGameImages gives the game's shader its images, and a copy of dst if it reads what is behind.
func (r *Renderer) useGameImages(dst *ebiten.Image) {
	m := &r.material
	for i, picture := range m.game.Images {
		if picture != nil {
			whole := wholeRegion(image.Rectangle{Max: picture.Bounds().Size()})
			m.setLayer(firstImageLayer+i, picture, &whole, effect.FilterLinear, [2]bool{true, true})
		}
	}
	if m.game.readsBehind && !dst.Bounds().Empty() {
		r.overlay.fit(dst.Bounds())
		backdrop := r.overlay.backdrop
		r.blendArea(backdrop, dst.Bounds(), dst, ebiten.BlendCopy)
		corner := backdrop.Bounds().Min
		part := wholeRegion(dst.Bounds().Sub(corner))
		m.setLayer(behindLayer, backdrop, &part, effect.FilterLinear, [2]bool{})
		m.origins[2], m.origins[3] = float32(corner.X), float32(corner.Y)
	}
}

func wholeRegion(r image.Rectangle) region {
	return regionOf(quad.Region{X: float32(r.Min.X), Y: float32(r.Min.Y), Width: float32(r.Dx()), Height: float32(r.Dy()), Texels: r})
}

// setLayer points a layer at a part of an image. Without an image, the layer is absent.
func (m *material) setLayer(layer int, picture *ebiten.Image, w *region, filter effect.Filter, repeat [2]bool) {
	copy(m.layers[layerFloats*layer:], []float32{
		w.corners[0][0], w.corners[0][1], w.width, w.height,
		w.limits[0], w.limits[1], w.limits[2], w.limits[3],
		float32(m.placeOf(picture)), oneIf(filter == effect.FilterNearest), oneIf(repeat[0]), oneIf(repeat[1]),
	})
}

// placeOf returns an image's place in the shader, and gives it one if it has none. It returns -1 for nil.
func (m *material) placeOf(picture *ebiten.Image) int {
	for _, place := range [...]int{source, 2, 3, 0} { // 0 costs the most: see source
		if picture != nil && (m.images[place] == nil || m.images[place] == picture) {
			m.images[place] = picture
			return place
		}
	}
	m.crowded = m.crowded || picture != nil
	return -1
}

// shadeWith makes the stream, which has just begun, draw with a material.
func (s *stream) shadeWith(m *material) {
	s.material, s.options.Images, s.options.Uniforms = m, m.images, m.uniforms
	if m.game != nil {
		s.shader = m.game.compiled
	}
	m.corner = image.Point{}
	if first := m.images[0]; first != nil {
		m.corner = first.Bounds().Min
	}
	corner := s.dst.Bounds().Min
	m.origins[0], m.origins[1] = float32(corner.X), float32(corner.Y)
}

// useFrame gives a frame a layer. If none is free, it first hands over the vertices that use them.
func (s *stream) useFrame(w *region) {
	m := s.material
	m.frame = slices.Index(m.frames, w)
	if m.frame >= 0 {
		return
	}
	if len(m.frames) == frameLayers {
		s.flush()
		m.frames = m.frames[:0]
	}
	m.frame, m.frames = len(m.frames), append(m.frames, w)
	shared := m.batch.Material
	m.setLayer(firstFrameLayer+m.frame, m.images[source], w, shared.Filter, shared.Shading.Mapping.Repeat)
}

// place fills in a vertex for material.kage. A vertex has too few numbers, so the two bytes of the random
// value and the frame's index, which are the same at all of a polygon's corners, are added to the colour in steps of 2.
func (m *material) place(v *ebiten.Vertex, p *quad.Vertex) {
	const curveScale = 1024 // keeps their precision when Ebitengine adds an image's origin
	in := m.batch.InputsAt(p)
	random := int(in.Random * (1 << 16))
	v.DstX, v.DstY, v.SrcX, v.SrcY = p.X, p.Y, in.Custom*curveScale, in.Dissolve*curveScale
	v.SrcX, v.SrcY = v.SrcX+float32(m.corner.X), v.SrcY+float32(m.corner.Y)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = p.Color.R+float32(random>>8*2), p.Color.G+float32(random&255*2), p.Color.B+float32(m.frame*2), p.Color.A
	if m.batch.TextureU != nil {
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = p.U, p.V, in.TextureU, in.Age
	} else {
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = p.U*p.Q, p.V*p.Q, p.Q, in.Age
	}
}
