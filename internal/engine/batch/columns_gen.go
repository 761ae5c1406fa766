// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.

package batch

// The columns.
const (
	X Column = iota
	Y
	Z
	Width
	Height
	Depth
	Rotation
	Color
	Frame
	TurnX
	TurnY
	TurnZ
	TurnW
	Along
	Joined
	TextureU
	Age
	Random
	Custom
	Dissolve
	NumColumns
)
