package ebitenfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

var factors = map[effect.Factor]ebiten.BlendFactor{
	effect.FactorZero:                     ebiten.BlendFactorZero,
	effect.FactorOne:                      ebiten.BlendFactorOne,
	effect.FactorSourceColor:              ebiten.BlendFactorSourceColor,
	effect.FactorOneMinusSourceColor:      ebiten.BlendFactorOneMinusSourceColor,
	effect.FactorSourceAlpha:              ebiten.BlendFactorSourceAlpha,
	effect.FactorOneMinusSourceAlpha:      ebiten.BlendFactorOneMinusSourceAlpha,
	effect.FactorDestinationColor:         ebiten.BlendFactorDestinationColor,
	effect.FactorOneMinusDestinationColor: ebiten.BlendFactorOneMinusDestinationColor,
	effect.FactorDestinationAlpha:         ebiten.BlendFactorDestinationAlpha,
	effect.FactorOneMinusDestinationAlpha: ebiten.BlendFactorOneMinusDestinationAlpha,
}

// blendOf returns the blend with the same factors on all four channels.
func blendOf(source, destination ebiten.BlendFactor) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorSourceAlpha: ofAlpha(source),
		BlendFactorDestinationRGB: destination, BlendFactorDestinationAlpha: ofAlpha(destination),
	}
}

// ofAlpha returns what a factor means for alpha. Direct3D refuses colour factors there.
func ofAlpha(f ebiten.BlendFactor) ebiten.BlendFactor {
	switch f {
	case ebiten.BlendFactorSourceColor:
		return ebiten.BlendFactorSourceAlpha
	case ebiten.BlendFactorOneMinusSourceColor:
		return ebiten.BlendFactorOneMinusSourceAlpha
	case ebiten.BlendFactorDestinationColor:
		return ebiten.BlendFactorDestinationAlpha
	case ebiten.BlendFactorOneMinusDestinationColor:
		return ebiten.BlendFactorOneMinusDestinationAlpha
	}
	return f
}

var white = quad.Color{R: 1, G: 1, B: 1, A: 1}

// multiply is exact on translucent targets too. Over a white background the
// W3C's multiply is a plain product, which a GPU can do. So it adds white behind
// the target's colour, multiplies, and subtracts the white again.
func (r *Renderer) multiply(dst *ebiten.Image, t *texture) {
	area := r.area()
	whiteBehind := ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorOneMinusDestinationAlpha, BlendFactorSourceAlpha: ebiten.BlendFactorZero,
		BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
	r.blendArea(dst, area, nil, whiteBehind)
	product := blendOf(ebiten.BlendFactorDestinationColor, ebiten.BlendFactorOneMinusSourceAlpha)
	product.BlendFactorSourceAlpha = ebiten.BlendFactorOne
	r.submit(dst, t, product)
	whiteBehind.BlendOperationRGB = ebiten.BlendOperationReverseSubtract
	r.blendArea(dst, area, nil, whiteBehind)
}

// overlay holds the two images that the overlay blend works in.
type overlay struct{ particles, backdrop *ebiten.Image }

// drawOverlay flattens the batch, and overlays the result on a copy of the target.
func (r *Renderer) drawOverlay(dst *ebiten.Image, t *texture) {
	area := r.area()
	if area.Empty() {
		return
	}
	o := &r.overlay
	o.fit(dst.Bounds())
	r.blendArea(o.backdrop, area, dst, ebiten.BlendCopy)
	r.blendArea(o.particles, area, nil, ebiten.BlendClear)
	r.submit(o.particles, t, ebiten.BlendSourceOver)

	r.stream.begin(dst, &noTexture, overlaid, ebiten.BlendSourceOver)
	r.stream.options.Images[source], r.stream.options.Images[backdropSource] = o.particles, o.backdrop
	r.stream.box(area, area.Min.Sub(o.particles.Bounds().Min), white)
	r.stream.end()
}

func (o *overlay) fit(bounds image.Rectangle) {
	if o.particles != nil {
		if bounds.In(o.particles.Bounds()) {
			return
		}
		bounds = bounds.Union(o.particles.Bounds())
		o.release()
	}
	options := &ebiten.NewImageOptions{Unmanaged: true}
	o.particles, o.backdrop = ebiten.NewImageWithOptions(bounds, options), ebiten.NewImageWithOptions(bounds, options)
}

func (o *overlay) release() {
	if o.particles != nil {
		o.particles.Deallocate()
		o.backdrop.Deallocate()
	}
}

// blendArea blends the same area of src, or white if that is nil, into an area of dst.
func (r *Renderer) blendArea(dst *ebiten.Image, area image.Rectangle, src *ebiten.Image, blend ebiten.Blend) {
	p, from := untextured, area.Min
	if src != nil {
		p, from = nearest, area.Min.Sub(src.Bounds().Min)
	}
	r.stream.begin(dst, &noTexture, p, blend)
	r.stream.options.Images[source] = src
	r.stream.box(area, from, white)
	r.stream.end()
}

// area returns the part of the target that the tessellator's batch can touch.
func (r *Renderer) area() image.Rectangle {
	target := r.tessellator.Target
	minX, minY, maxX, maxY := float32(target.Max.X), float32(target.Max.Y), float32(target.Min.X), float32(target.Min.Y)
	r.tessellator.Polygons(func(p *quad.Polygon) {
		for _, v := range p.Vertices() {
			minX, minY, maxX, maxY = min(minX, v.X), min(minY, v.Y), max(maxX, v.X), max(maxY, v.Y)
		}
	})
	const far = 1 << 24
	whole := func(v float32) int { return int(min(max(v, -far), far)) }
	return image.Rectangle{image.Pt(whole(minX)-1, whole(minY)-1), image.Pt(whole(maxX)+1, whole(maxY)+1)}.Intersect(target)
}
