// Package raster draws particles into an image, with no GPU and no display. It
// is the reference that the other renderers are tested against, and
// docs/rendering.md gives its rules.
package raster

import (
	"image"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/paint"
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
	return paint.Renderer{Snap: r.Snap, Sprites: r.Sprites}.Draw(dst, batches)
}

// DrawLines draws the lines of [mote.World.DebugLines], one pixel thick.
func (Renderer) DrawLines(dst *image.RGBA, lines []mote.Line) { paint.Lines(dst, lines) }
