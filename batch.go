package mote

import (
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
)

// Batch is a run of sprites, ribbon points or meshes that one draw call can
// draw. Its columns are parallel, each [Batch.Len] long, and nil where the
// batch has no use for them. The memory belongs to the world, and is valid
// for as long as [World.Batches] says.
//
// Positions and sizes are in world units. [Batch.View] takes them to the screen.
type Batch struct {
	material *Material
	view     *View
	span     batch.Span
	frame    uint32
}

// Material is what the entries of a batch share.
type Material struct {
	Kind Kind
	// Sheet is the texture. It is nil for cubes and shards.
	Sheet  *atlas.Sheet
	Filter effect.Filter
	// Anchor is the point of a sprite that sits at its position and that it
	// turns about, from 0,0 (top left) to 1,1.
	Anchor [2]float32
	// Native means that widths and heights are multiples of the frame's own.
	Native bool
	Blend  effect.Blend
	// Factors takes the place of Blend unless it is the zero value.
	Factors effect.BlendFactors
	// Brightness multiplies red, green and blue.
	Brightness float32
	// Facing is how sprites stand in 3D. See [Batch.Axis] and [Batch.Orientation].
	Facing effect.Facing
	Mesh   effect.Mesh
	// Shading is nil unless the effect gives the entries a material. See [Batch.Shading].
	Shading *Shading
	// Geometry is the shape of each mesh. It is nil for sprites and ribbons.
	Geometry *Geometry
}

// Kind is what a batch holds.
type Kind uint8

// The kinds of batch.
const (
	Sprites Kind = iota
	Ribbons
	Meshes
)

// View is how a batch's layer meets the screen.
type View struct {
	// Layer is the layer's name.
	Layer string
	// Camera is the one asked for, after the layer's projection ratio, and with
	// its defaults filled in.
	Camera Camera
	// Flat means that the batch has no z, and that Matrix places it on the
	// screen. Otherwise it is seen through Camera, in perspective. Screen-space
	// batches are flat in a 3D world too.
	Flat bool
	// Matrix is a, b, c, d, e, f: a point lands on the pixel
	// a*x + c*y + e, b*x + d*y + f. It only moves, turns and zooms.
	Matrix [6]float32
	// Detail is the level of the sheet to sample: 0 is full size, and each
	// further level halves it. It follows the world's quality.
	Detail int
}

// Len returns the number of entries.
func (b Batch) Len() int { return int(b.span.End - b.span.Start) }

// Material returns what the entries share. Do not change it.
func (b Batch) Material() *Material { return b.material }

// View returns how the batch meets the screen. Do not change it.
func (b Batch) View() *View { return b.view }

// FirstFrame returns the frame of every entry where [Batch.Frame] is nil.
func (b Batch) FirstFrame() int { return int(b.frame) }

// Axis returns, for [effect.FacingAxis], the unit vector that is each sprite's
// up before its rotation. The sprite turns about it to face the camera.
func (b Batch) Axis() (x, y, z []float32) {
	x, y, z, _ = b.Orientation()
	return x, y, z
}
