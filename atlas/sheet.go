// Package atlas holds the pictures that particles are drawn with: the built-in
// sprites, users' images and glyphs. Games meet it through the [Sheet] of a
// batch's material.
package atlas

import (
	"image"
	"sync"

	"github.com/motefx/mote/internal/picture/pack"
)

const (
	maxLevel = pack.MaxLevel
	maxSide  = pack.MaxSide
)

// Sheet is one texture and the frames on it. It is immutable, so a renderer
// can key what it uploads by the pointer, and goroutines can share it.
type Sheet struct {
	// Name is set when the host supplies the texture. The sheet then has no
	// pixels, and its frames are parts of the host's picture.
	Name string
	// InPixels means that the frames' edges are pixels, not fractions. It is
	// set where regions cut a host's picture, whose size only the host knows.
	InPixels bool
	Frames   []Frame

	levels []func() *image.RGBA
}

// Image returns the sheet's premultiplied pixels, or nil if the host supplies
// them. Do not change them.
//
// Level 0 is full size, and each level up to 4 halves it. A level that the
// sheet lacks gives the nearest that it has: a sheet of small frames has fewer
// levels, and pixel art has only level 0.
// At every level, filtering up to a frame's edge meets no other frame.
func (s *Sheet) Image(level int) *image.RGBA {
	if len(s.levels) == 0 {
		return nil
	}
	return s.levels[min(max(level, 0), len(s.levels)-1)]()
}

// newSheet returns a sheet whose levels, down to lowest, are made on first use.
func newSheet(frames []Frame, full func() *image.RGBA, lowest int) *Sheet {
	levels := []func() *image.RGBA{sync.OnceValue(full)}
	for i := range lowest {
		larger := levels[i]
		levels = append(levels, sync.OnceValue(func() *image.RGBA { return pack.Halve(larger()) }))
	}
	return &Sheet{Frames: frames, levels: levels}
}

// framesOf returns the places as fractions of the sheet, drawn in by inset pixels.
func framesOf(l pack.Layout, inset float32) []Frame {
	frames := make([]Frame, len(l.Places))
	w, h := float32(l.Size.X), float32(l.Size.Y)
	for i, r := range l.Places {
		frames[i] = Frame{
			U0: (float32(r.Min.X) + inset) / w, V0: (float32(r.Min.Y) + inset) / h,
			U1: (float32(r.Max.X) - inset) / w, V1: (float32(r.Max.Y) - inset) / h,
			Width: float32(r.Dx()), Height: float32(r.Dy()),
		}
	}
	return frames
}

// Frame is one picture on a sheet.
type Frame struct {
	// U0, V0, U1 and V1 are its edges, as fractions of the texture from the top left.
	U0, V0, U1, V1 float32
	// Width and Height are its own size in pixels, or 0 where only the host knows it.
	Width, Height float32
}

// Assets supplies the images and fonts that an effect names.
type Assets interface {
	// Image returns the picture at a relative path or a data: URI.
	Image(ref string) (image.Image, error)
	// Text draws text at a size in pixels, as tall as its lines and as wide as
	// the longest one. An empty font means the built-in one.
	Text(font, text string, size float64) (*image.Alpha, error)
}
