package effect

import "image/color"

// Vec3 is a point or a direction. In 2D, Z is 0.
type Vec3 struct{ X, Y, Z float64 }

// Range is a number drawn evenly from Min to Max, once for each particle.
type Range struct{ Min, Max float64 }

// Color is an sRGB colour with straight alpha.
type Color = color.NRGBA

// White leaves what it multiplies unchanged.
var White = Color{R: 255, G: 255, B: 255, A: 255}

// ColorRange is a colour drawn evenly from the line between two.
type ColorRange struct{ From, To Color }

// Key is a curve's value at T, from 0 to 1.
type Key struct{ T, Value float64 }

// Curve is a value over time. It is level before its first key and after its
// last, and two keys at one time make a step.
type Curve struct {
	Keys []Key
	Or   []Key // if set, each particle takes a random mix of Keys and Or
	Ease Ease
}

// Stop is a gradient's colour at T, from 0 to 1.
type Stop struct {
	T     float64
	Color Color
}

// Gradient is a [Curve] of colours. Each channel is interpolated on its own,
// with straight alpha.
type Gradient struct {
	Keys []Stop
	Or   []Stop
	Ease Ease
}

// Ease is how a curve moves from one key to the next.
type Ease string

// The eases. The zero value is linear, and is written "linear" in a file.
const (
	EaseLinear     Ease = ""
	EaseSmoothstep Ease = "smoothstep"
)
