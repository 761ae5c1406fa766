package atlas

import "image"

// Sheet is one texture and the frames on it. It is immutable, so a renderer
// can key what it uploads by the pointer.
type Sheet struct {
	// Name is set when the host supplies the texture. The sheet then has no
	// pixels, and its frames are parts of the host's picture.
	Name   string
	Frames []Frame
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
