// Package paint is the software renderer, which render/raster exports.
package paint

import (
	"fmt"
	"image"
	"image/draw"
	"sync"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// Renderer is raster.Renderer, and can also draw just some of the pixels.
type Renderer struct {
	Snap    bool
	Sprites map[string]image.Image
	// Mask, if set, picks the pixels. dst must then come from [Mask.NewImage].
	Mask *Mask
}

// Draw blends batches into dst, and returns an error that names the first missing sprite.
func (r Renderer) Draw(dst *image.RGBA, batches []mote.Batch) error {
	p := newPainter(dst)
	defer p.release()
	p.mask = r.Mask
	if p.mask != nil {
		p.tessellator.Target = p.mask.view
	}
	var first error
	for _, b := range batches {
		if err := r.draw(p, quad.BatchOf(b)); first == nil {
			first = err
		}
	}
	return first
}

func (r Renderer) draw(p *painter, b quad.Batch) error {
	if len(b.X) == 0 {
		return nil
	}
	p.use(b.Material)
	if sheet := b.Material.Sheet; sheet != nil && sheet.Name != "" {
		picture, err := p.named(sheet.Name, r.Sprites)
		if err != nil {
			return err
		}
		p.levels[0], p.tessellator.Texture = picture, picture.Rect.Size()
	}
	if err := p.useShading(b.Material.Shading, r.Sprites); err != nil {
		return err
	}
	p.tessellator.Batch, p.tessellator.Snap = b, r.Snap
	p.tessellator.Polygons(p.fill)
	return nil
}

// painter holds the state and the scratch memory of one call.
type painter struct {
	dst         *image.RGBA
	mask        *Mask
	tessellator quad.Tessellator
	converted   map[string]*image.RGBA
	span        [256]fragment

	// The material in use.
	sheet      *atlas.Sheet
	levels     [quad.MaxLevel + 1]*image.RGBA
	nearest    bool
	light      bool
	brightness float32
	blend      blender
	material   material
}

var painters = sync.Pool{New: func() any { return &painter{converted: map[string]*image.RGBA{}} }}

func newPainter(dst *image.RGBA) *painter {
	p := painters.Get().(*painter)
	p.dst, p.tessellator.Target = dst, dst.Rect
	return p
}

// release returns the painter to the pool, holding on to nothing of the caller's.
func (p *painter) release() {
	p.dst, p.mask, p.sheet, p.tessellator.Batch = nil, nil, nil, quad.Batch{}
	p.material = material{}
	clear(p.levels[:])
	clear(p.converted)
	painters.Put(p)
}

func (p *painter) use(m *mote.Material) {
	p.sheet, p.nearest, p.light = m.Sheet, m.Filter == effect.FilterNearest, quad.IsAdditive(m)
	p.brightness, p.blend = m.Brightness, blender{m.Blend, m.Factors}
	clear(p.levels[:])
}

func (p *painter) named(name string, sprites map[string]image.Image) (*image.RGBA, error) {
	picture := sprites[name]
	if picture == nil || picture.Bounds().Empty() {
		return nil, fmt.Errorf("the effect draws a sprite named %q, and the renderer's Sprites has no picture for it", name)
	}
	if rgba, ok := picture.(*image.RGBA); ok {
		return rgba, nil
	}
	if p.converted[name] == nil {
		rgba := image.NewRGBA(picture.Bounds())
		draw.Draw(rgba, rgba.Rect, picture, rgba.Rect.Min, draw.Src)
		p.converted[name] = rgba
	}
	return p.converted[name], nil
}

func (p *painter) level(n int) *image.RGBA {
	if p.levels[n] == nil {
		p.levels[n] = p.sheet.Image(n)
	}
	return p.levels[n]
}
