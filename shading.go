package mote

import (
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// Shading is an [effect.Material] as a renderer needs it. It never changes, so a
// renderer can key what it prepares by the pointer. docs/rendering.md gives the rule.
type Shading struct {
	// Mapping lays the batch's own frames over each entry.
	Mapping Mapping
	// Mask multiplies them, if it has a sheet.
	Mask Mask
	// Gradient is nil, or 32 premultiplied colours for evenly spaced brightnesses from 0 to 1.
	Gradient [][4]float32
	// Dissolve is nil if the entries do not dissolve.
	Dissolve *Dissolve
	// Shader names one of the game's shaders, or is empty.
	Shader string
}

// Mapping says where on a frame a point of an entry samples. Each pair is across and down.
type Mapping struct {
	Tiles, Scroll, RandomOffset [2]float32
	// Repeat means that the frame starts again past its edges.
	Repeat [2]bool
}

// Mask is a frame of which only the brightness counts. It is sampled at level 0.
type Mask struct {
	Sheet  *atlas.Sheet
	Frame  int
	Filter effect.Filter
}

// Dissolve is what the entries of a batch share of an [effect.Dissolve].
type Dissolve struct {
	// Mask has no sheet if entries dissolve by their own brightness.
	Mask    Mask
	Mapping Mapping
	// Softness is at least 1/256.
	Softness, EdgeWidth float32
	// EdgeColor is not premultiplied. Its alpha is 0 if EdgeWidth is.
	EdgeColor [4]float32
}
