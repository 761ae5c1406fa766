package convert

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
)

// Frame is the step of the runtimes that count in whole frames, in seconds.
// An import matches what they show at this rate.
const Frame = 1.0 / 60

// MinLifetime stands for a life of 0, which an effect cannot have.
const MinLifetime = 0.001

// maxNumber bounds what is read, so that sums and products stay finite.
const maxNumber = 1e9

// Number reads a field's number from text. It takes a lone comma as a decimal
// point and a value that is not finite as 0, with a warning for each.
func (j *Job) Number(line int, field, text string) (float64, error) {
	written := strings.TrimSpace(text)
	text = written
	if strings.Count(text, ",") == 1 && !strings.Contains(text, ".") {
		text = strings.Replace(text, ",", ".", 1)
		j.Warn(field, Quote(written)+" is read as "+Quote(text))
	}
	v, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, j.Error(line, field, "must be a number, got "+Quote(written))
	case math.IsNaN(v) || math.IsInf(v, 0):
		j.Warn(field, Quote(written)+" is not a finite number, and is read as 0")
		return 0, nil
	case math.Abs(v) > maxNumber:
		j.Warn(field, Quote(written)+" is cut to the limit of a thousand million")
		return math.Copysign(maxNumber, v), nil
	}
	return v, nil
}

// Round drops the digits that only make a file hard to read: it keeps five
// decimals, or six figures of a number above 10.
func Round(v float64) float64 {
	scale := 1e5
	for size := math.Abs(v); size >= 10 && scale > 1; size /= 10 {
		scale /= 10
	}
	return math.Round(v*scale)/scale + 0 // the sum turns -0 into 0
}

// Format writes a number for a warning.
func Format(v float64) string { return strconv.FormatFloat(Round(v), 'f', -1, 64) }

// Between returns the range from a to b, in either order.
func Between(a, b float64) effect.Range {
	return effect.Range{Min: Round(min(a, b)), Max: Round(max(a, b))}
}

// Around returns the range that strays from value by up to variance.
func Around(value, variance float64) effect.Range { return Between(value-variance, value+variance) }

// Middle returns a range's mean.
func Middle(r effect.Range) float64 { return (r.Min + r.Max) / 2 }

// Width returns how far a range reaches.
func Width(r effect.Range) float64 { return r.Max - r.Min }

// Scale returns a range multiplied by k.
func Scale(r effect.Range, k float64) effect.Range { return Between(r.Min*k, r.Max*k) }

// Sum returns the range with the mean and the standard deviation of two
// independent draws added together. It is exact when either is a constant.
func Sum(a, b effect.Range) effect.Range {
	return Around(Middle(a)+Middle(b), math.Hypot(Width(a), Width(b))/2)
}

// Point returns a 2D position.
func Point(x, y float64) effect.Vec3 { return effect.Vec3{X: Round(x), Y: Round(y)} }

// Polar returns the position at an angle in degrees and a distance.
func Polar(degrees, distance float64) effect.Vec3 {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point(cos*distance, sin*distance)
}

// Angle returns the same direction from -180 to 180 degrees.
func Angle(degrees float64) float64 { return Round(math.Remainder(degrees, 360)) }

// Aim sends an emitter's particles off at a range of angles.
func Aim(e *effect.Emitter, angles effect.Range) {
	e.Direction.Angle = Angle(Middle(angles))
	e.Spread = Round(min(Width(angles), 360))
}

// Rect returns the shape of a centred rectangle, which may be a point.
func Rect(width, height float64) effect.Shape {
	if size := Point(math.Abs(width), math.Abs(height)); size != (effect.Vec3{}) {
		return effect.Shape{Type: effect.ShapeRect, Size: size}
	}
	return effect.Shape{Type: effect.ShapePoint}
}

// Polyline returns the shape of an open chain of lines.
func Polyline(corners ...effect.Vec3) effect.Shape {
	return effect.Shape{Type: effect.ShapePolyline, Points: effect.Points{List: corners}}
}

// RGBA is a colour with straight alpha, each channel from 0 to 1.
type RGBA [4]float64

// Color returns the nearest colour that an effect can hold.
func (c RGBA) Color() effect.Color {
	channel := func(v float64) uint8 { return uint8(math.Round(255 * min(max(v, 0), 1))) }
	return effect.Color{R: channel(c[0]), G: channel(c[1]), B: channel(c[2]), A: channel(c[3])}
}
