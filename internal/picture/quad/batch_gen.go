// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.

package quad

import "github.com/motefx/mote"

// Batch is a [mote.Batch] with a field for each column.
type Batch struct {
	Material   *mote.Material
	View       *mote.View
	FirstFrame int

	X            []float32
	Y            []float32
	Z            []float32
	Width        []float32
	Height       []float32
	Depth        []float32
	Rotation     []float32
	Color        []uint32
	Frame        []uint32
	OrientationX []float32
	OrientationY []float32
	OrientationZ []float32
	OrientationW []float32
	Along        []float32
	Joined       []uint32
	TextureU     []float32
	Age          []float32
	Random       []float32
	Custom       []float32
	Dissolve     []float32
}

// BatchOf returns the columns of b.
func BatchOf(b mote.Batch) Batch {
	o := Batch{Material: b.Material(), View: b.View(), FirstFrame: b.FirstFrame()}
	o.X, o.Y, o.Z = b.Position()
	o.Width = b.Width()
	o.Height = b.Height()
	o.Depth = b.Depth()
	o.Rotation = b.Rotation()
	o.Color = b.Color()
	o.Frame = b.Frame()
	o.OrientationX, o.OrientationY, o.OrientationZ, o.OrientationW = b.Orientation()
	o.Along, o.Joined = b.Ribbon()
	o.TextureU = b.TextureU()
	o.Age, o.Random, o.Custom, o.Dissolve = b.Shading()
	return o
}
