// Package raster draws particles into an image, with no GPU and no display. It
// is the reference that the other renderers are tested against, and
// docs/rendering.md gives its rules.
package raster

import (
	"fmt"
	"image"
	"image/draw"
	"sync"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/quad"
)

// Renderer draws batches. The zero value is ready to use. Several goroutines
// may draw with one at once, each into its own image.
type Renderer struct {
	// Snap draws sprites in flat views on whole pixels.
	Snap bool
	// Sprites holds the pictures that effects ask for by name. An *image.RGBA,
	// or a sub-image of one, is read in place; others are converted in each Draw.
	Sprites map[string]image.Image
}

// Draw blends batches into dst, in order. Screen pixels are dst's own
// coordinates, so a sub-image clips the picture and does not move it.
//
// A batch whose named sprite is missing is left out. Draw draws the rest, and
// returns an error that names the first such sprite.
func (r Renderer) Draw(dst *image.RGBA, batches []mote.Batch) error {
	p := newPainter(dst)
	defer p.release()
	var first error
	for _, b := range batches {
		if err := r.draw(p, quad.Open(b)); first == nil {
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
		p.levels[0], p.cutter.Texture = picture, picture.Rect.Size()
	}
	p.cutter.Batch, p.cutter.Snap = b, r.Snap
	p.cutter.Polygons(p.fill)
	return nil
}

// painter holds the state and the scratch memory of one call.
type painter struct {
	dst       *image.RGBA
	cutter    quad.Cutter
	converted map[string]*image.RGBA
	span      [256]fragment

	// The material in use.
	sheet      *atlas.Sheet
	levels     [quad.MaxLevel + 1]*image.RGBA
	nearest    bool
	light      bool
	brightness float32
	blend      blender
}

var painters = sync.Pool{New: func() any { return &painter{converted: map[string]*image.RGBA{}} }}

func newPainter(dst *image.RGBA) *painter {
	p := painters.Get().(*painter)
	p.dst, p.cutter.Target = dst, dst.Rect
	return p
}

// release returns the painter to the pool, holding on to nothing of the caller's.
func (p *painter) release() {
	p.dst, p.sheet, p.cutter.Batch = nil, nil, quad.Batch{}
	clear(p.levels[:])
	clear(p.converted)
	painters.Put(p)
}

func (p *painter) use(m *mote.Material) {
	p.sheet, p.nearest, p.light = m.Sheet, m.Filter == effect.FilterNearest, quad.IsLight(m)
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
