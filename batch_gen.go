// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.

package mote

import "github.com/motefx/mote/internal/engine/batch"

// Position returns where the entries are. In a flat view z is nil.
func (b Batch) Position() (x []float32, y []float32, z []float32) {
	return b.span.Floats(batch.X), b.span.Floats(batch.Y), b.span.Floats(batch.Z)
}

// Width returns the width of each sprite, ribbon point or mesh. A negative
// width mirrors a sprite or a textured mesh about its anchor. It is 0 for a
// particle that is born after the moment drawn.
func (b Batch) Width() []float32 {
	return b.span.Floats(batch.Width)
}

// Height returns the height of each sprite or textured mesh. It is nil if
// sprites all keep their frames' proportions, and then the height is never
// negative.
func (b Batch) Height() []float32 {
	return b.span.Floats(batch.Height)
}

// Depth returns the size of each textured mesh along its own z. It is nil for
// anything else.
func (b Batch) Depth() []float32 {
	return b.span.Floats(batch.Depth)
}

// Rotation returns the rotation of each sprite in its own plane, in radians,
// clockwise as seen from its front. It is nil if none is rotated. A mesh has
// its Orientation instead.
func (b Batch) Rotation() []float32 {
	return b.span.Floats(batch.Rotation)
}

// Color returns each entry's premultiplied sRGB colour, with red in the lowest
// byte and alpha in the highest.
func (b Batch) Color() []uint32 {
	return b.span.Words(batch.Color)
}

// Frame returns each entry's index into its sheet's frames. It is nil if they
// all show [Batch.FirstFrame].
func (b Batch) Frame() []uint32 {
	return b.span.Words(batch.Frame)
}

// Orientation returns a unit quaternion for each mesh, and for each sprite
// whose facing is "plane". Before it is applied, such a sprite faces +y, with
// its right along +x and its up along -z. For sprites whose facing is "axis", w
// is nil, and x, y and z are the axis. Ribbons that do not face the camera have
// each point's side vector here, which points at the frame's bottom edge. Then
// w is nil, and so is z in a flat view.
func (b Batch) Orientation() (x []float32, y []float32, z []float32, w []float32) {
	return b.span.Floats(batch.TurnX), b.span.Floats(batch.TurnY), b.span.Floats(batch.TurnZ), b.span.Floats(batch.TurnW)
}

// Ribbon returns where each point of a ribbon lies in it: along is 0 at the
// head and 1 at the tail, and joined is 1 if the point is joined to the one
// before it, or 0 if it starts a ribbon. The frame's right edge is at the head.
// Neighbouring points may coincide.
func (b Batch) Ribbon() (along []float32, joined []uint32) {
	return b.span.Floats(batch.Along), b.span.Words(batch.Joined)
}

// TextureU returns where each point of a ribbon lies across its texture, in
// frames, if that follows the ribbon's length. Otherwise it is nil.
func (b Batch) TextureU() []float32 {
	return b.span.Floats(batch.TextureU)
}

// Shading returns the values that a material's shading reads: age in seconds, a
// random number from 0 up to 1, the material's custom curve, and how much has
// dissolved, from 0 to 1. Age and random are the same all along a ribbon. Each
// is nil if the material has no shading.
func (b Batch) Shading() (age []float32, random []float32, custom []float32, dissolve []float32) {
	return b.span.Floats(batch.Age), b.span.Floats(batch.Random), b.span.Floats(batch.Custom), b.span.Floats(batch.Dissolve)
}
