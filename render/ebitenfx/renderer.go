// Package ebitenfx draws particles in an Ebitengine game.
//
// Keep one [Renderer] in the game, and give it a world's batches in Draw:
//
//	g.renderer.Draw(screen, g.world.Batches(camera))
//
// [mote.World.Select] gives it one layer or one instance instead.
package ebitenfx

import (
	"time"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// Renderer draws batches, and holds the textures and shaders that they need.
// The zero value is ready to use. It belongs to one goroutine, and must not be
// copied once it has drawn.
type Renderer struct {
	// Snap draws sprites in flat views on whole pixels.
	Snap bool
	// Sprites holds the game's images or sub-images that effects ask for by
	// name. They stay the game's, and may change between draws.
	Sprites map[string]*ebiten.Image
	// Shaders holds the game's shaders that materials ask for by name. A
	// material whose shader is missing is drawn without it.
	Shaders map[string]*Shader

	tessellator quad.Tessellator
	stream      stream
	textures    map[weak.Pointer[atlas.Sheet]]*texture
	material    material
	overlay     overlay
	hud         hud
	err         error
}

// Draw blends batches into dst, in order. Screen pixels are dst's own
// coordinates, so a sub-image clips the picture and does not move it.
//
// It allocates only when it first meets a sheet or a blend. A batch that it
// cannot draw is left out, and [Renderer.Err] gives the reason.
func (r *Renderer) Draw(dst *ebiten.Image, batches []mote.Batch) {
	start := time.Now()
	r.tessellator.Target, r.tessellator.Snap = dst.Bounds(), r.Snap
	for _, b := range batches {
		if b.Len() > 0 {
			r.tessellator.Batch = quad.BatchOf(b)
			r.draw(dst)
		}
	}
	r.tessellator.Batch = quad.Batch{}
	r.material.forget()
	r.hud.drawing += time.Since(start)
}

// DrawLines draws the lines of [mote.World.DebugLines], one pixel thick.
func (r *Renderer) DrawLines(dst *ebiten.Image, lines []mote.Line) {
	r.tessellator.Target = dst.Bounds()
	r.stream.begin(dst, &noTexture, untextured, ebiten.BlendSourceOver)
	for _, l := range lines {
		r.tessellator.Line(l, r.stream.polygon)
	}
	r.stream.end()
}

// Err returns why a batch was first left out since the last call, such as a
// name that Sprites lacks, or nil if none was. A game can return it from Update.
func (r *Renderer) Err() error {
	err := r.err
	r.err = nil
	return err
}

// Release frees the renderer's textures, shaders and buffers at once, and
// leaves Sprites and Shaders alone. The renderer may draw again afterwards.
func (r *Renderer) Release() {
	for _, t := range r.textures {
		t.release()
	}
	r.stream.release()
	r.overlay.release()
	r.hud.release()
	*r = Renderer{Snap: r.Snap, Sprites: r.Sprites, Shaders: r.Shaders}
}

// draw draws the tessellator's batch.
func (r *Renderer) draw(dst *ebiten.Image) {
	m := r.tessellator.Material
	t, ok := r.texture(m.Sheet)
	if !ok || m.Shading != nil && !r.useMaterial(dst, t) {
		return
	}
	if t.image != nil {
		r.tessellator.Texture = t.image.Bounds().Size()
	}
	switch {
	case m.Factors != effect.BlendFactors{}:
		r.submit(dst, t, blendOf(factors[m.Factors.Source], factors[m.Factors.Destination]))
	case m.Blend == effect.BlendAdd:
		r.submit(dst, t, ebiten.BlendLighter)
	case m.Blend == effect.BlendScreen:
		r.submit(dst, t, blendOf(ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceColor))
	case m.Blend == effect.BlendMultiply:
		r.multiply(dst, t)
	case m.Blend == effect.BlendOverlay:
		r.drawOverlay(dst, t)
	default:
		r.submit(dst, t, ebiten.BlendSourceOver)
	}
}

// submit hands the tessellator's batch to Ebitengine, which joins its chunks into one draw call.
func (r *Renderer) submit(dst *ebiten.Image, t *texture, blend ebiten.Blend) {
	c, s := &r.tessellator, &r.stream
	s.begin(dst, t, programOf(c.Material), blend)
	s.brightness = c.Material.Brightness
	switch {
	case c.Material.Shading != nil:
		s.shadeWith(&r.material)
		c.Polygons(s.polygon)
	case c.View.Flat && c.Material.Kind == mote.Sprites:
		c.Rects(s.rects)
	case c.View.Flat && c.Material.Kind == mote.Ribbons:
		c.Strips(s.strip)
	default:
		c.Polygons(s.polygon)
	}
	s.end()
}
