// Package quad turns batches into convex polygons on the screen, by the rules
// in docs/rendering.md. The Go renderers share it, and only fill what it gives them.
package quad

import (
	"image"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Tessellator turns one batch at a time into polygons. It reuses its memory from batch to batch.
type Tessellator struct {
	Batch
	// Target is the bounds of what is drawn on.
	Target image.Rectangle
	// Texture is the size of the host's picture, if the batch names one.
	Texture image.Point
	// Snap puts flat sprites on whole pixels.
	Snap bool

	projection  projection
	polygon     Polygon
	rects       [MaxRects]Rect
	turns       [MaxRects]struct{ sin, cos float32 }
	strip       stripBuilder
	meshOrder   []meshDistance
	meshCorners []corner
}

// Polygons calls fill with each polygon of the batch, in drawing order. The
// polygon is valid until fill returns.
func (t *Tessellator) Polygons(fill func(*Polygon)) {
	t.projection = newProjection(t.View, t.Target)
	switch {
	case t.Material.Kind == mote.Ribbons && t.View.Flat:
		t.flatRibbons(fill)
	case t.Material.Kind == mote.Ribbons:
		t.eachRibbon(func(head, end, step int) { t.perspectiveRibbon(fill, head, end, step) })
	case t.Material.Kind == mote.Meshes:
		t.meshes(fill)
	case t.View.Flat:
		t.flatSprites(fill)
	default:
		t.perspectiveSprites(fill)
	}
}

// IsAdditive reports whether a material's blend only adds light. Brightness may
// then raise a colour above its alpha.
func IsAdditive(m *mote.Material) bool {
	return m.Factors == effect.BlendFactors{} && (m.Blend == effect.BlendAdd || m.Blend == effect.BlendScreen)
}

func (t *Tessellator) frameOf(i int) int {
	if t.Frame == nil {
		return t.FirstFrame
	}
	return int(t.Frame[i])
}
