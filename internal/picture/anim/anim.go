// Package anim encodes rendered frames as PNG, GIF and animated WebP.
package anim

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// Encoder builds an animation that repeats for ever.
type Encoder interface {
	// Add appends a frame, and keeps no reference to it. All frames have the
	// same bounds, which start at 0,0.
	Add(frame *image.RGBA)
	// Bytes returns the file. There must be at least one frame.
	Bytes() ([]byte, error)
}

// PNG encodes one picture.
func PNG(picture image.Image) ([]byte, error) {
	if frame, ok := picture.(*image.RGBA); ok {
		picture = Straight(frame, frame.Rect)
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// Straight returns part of a frame with straight alpha. Light that is brighter
// than its alpha, which straight alpha cannot hold, raises the alpha.
func Straight(frame *image.RGBA, part image.Rectangle) *image.NRGBA {
	out := image.NewNRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		from, to := frame.Pix[frame.PixOffset(part.Min.X, y):], out.Pix[out.PixOffset(part.Min.X, y):]
		for i := 0; i < 4*part.Dx(); i += 4 {
			r, g, b := uint32(from[i]), uint32(from[i+1]), uint32(from[i+2])
			a := max(uint32(from[i+3]), r, g, b)
			if a != 0 && a != 255 {
				r, g, b = (r*255+a/2)/a, (g*255+a/2)/a, (b*255+a/2)/a
			}
			to[i], to[i+1], to[i+2], to[i+3] = uint8(r), uint8(g), uint8(b), uint8(a)
		}
	}
	return out
}

// DrawnBounds returns the smallest rectangle outside which a frame is all background.
func DrawnBounds(frame *image.RGBA, background color.RGBA) image.Rectangle {
	blank := bytes.Repeat([]byte{background.R, background.G, background.B, background.A}, frame.Rect.Dx())
	var drawn image.Rectangle
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		row := frame.Pix[frame.PixOffset(frame.Rect.Min.X, y):][:len(blank)]
		if bytes.Equal(row, blank) {
			continue
		}
		first, last := 0, len(row)-1
		for row[first] == blank[first] {
			first++
		}
		for row[last] == blank[last] {
			last--
		}
		drawn = drawn.Union(image.Rect(frame.Rect.Min.X+first/4, y, frame.Rect.Min.X+last/4+1, y+1))
	}
	return drawn
}

// sequence is what the animated formats share: frames that are stored as the
// rectangle that has changed, and timed in whole ticks.
type sequence struct {
	fps        float64
	background color.RGBA
	frames     int
	lastDrawn  image.Rectangle
}

// next returns the part of the frame to store, and how long it is shown. The
// rounding to ticks does not build up.
func (s *sequence) next(frame *image.RGBA, ticksPerSecond float64) (changed image.Rectangle, ticks int) {
	drawn := DrawnBounds(frame, s.background)
	changed = drawn.Union(s.lastDrawn)
	if s.frames == 0 {
		changed = frame.Rect
	} else if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	at := func(frame int) int { return int(math.Round(float64(frame) * ticksPerSecond / s.fps)) }
	s.frames++
	s.lastDrawn = drawn
	return changed, at(s.frames) - at(s.frames-1)
}
