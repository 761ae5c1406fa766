// Package quad cuts batches into convex polygons on the screen, by the rules
// in docs/rendering.md. The Go renderers share it, and only fill what it gives them.
package quad

import (
	"image"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Batch is a [mote.Batch] with its columns laid open.
type Batch struct {
	Material                *mote.Material
	View                    *mote.View
	X, Y, Z                 []float32
	Width, Height, Rotation []float32
	Color, Frame            []uint32
	FirstFrame              int
	TurnX, TurnY, TurnZ     []float32 // an axis, or with TurnW a quaternion
	TurnW                   []float32
	Along                   []float32
	Joined                  []uint32
}

// Open returns the columns of b.
func Open(b mote.Batch) Batch {
	o := Batch{
		Material: b.Material(), View: b.View(),
		Width: b.Width(), Height: b.Height(), Rotation: b.Rotation(),
		Color: b.Color(), Frame: b.Frame(), FirstFrame: b.FirstFrame(),
	}
	o.X, o.Y, o.Z = b.Position()
	o.TurnX, o.TurnY, o.TurnZ, o.TurnW = b.Orientation()
	o.Along, o.Joined = b.Ribbon()
	return o
}

// Cutter cuts one batch at a time. It keeps its memory from batch to batch.
type Cutter struct {
	Batch
	// Target is the bounds of what is drawn on.
	Target image.Rectangle
	// Texture is the size of the host's picture, if the batch names one.
	Texture image.Point
	// Snap puts flat sprites on whole pixels.
	Snap bool

	lens    lens
	polygon Polygon
	rects   [128]Rect
	solids  []solid
}

// Polygons calls fill with each polygon of the batch, in drawing order. The
// polygon is valid until fill returns.
func (c *Cutter) Polygons(fill func(*Polygon)) {
	c.lens = newLens(c.View, c.Target)
	switch {
	case c.Material.Kind == mote.Ribbons:
		c.ribbons(fill)
	case c.Material.Kind == mote.Meshes:
		c.meshes(fill)
	case c.View.Flat:
		c.flatSprites(fill)
	default:
		c.standingSprites(fill)
	}
}

// IsLight reports whether a material's blend only adds light. Brightness may
// then take a colour past its alpha.
func IsLight(m *mote.Material) bool {
	return m.Factors == effect.BlendFactors{} && (m.Blend == effect.BlendAdd || m.Blend == effect.BlendScreen)
}

func (c *Cutter) frameOf(i int) int {
	if c.Frame == nil {
		return c.FirstFrame
	}
	return int(c.Frame[i])
}
