package atlas

import (
	"errors"
	"image"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/pack"
)

// glyphSheet draws each character in white, in the middle of a frame. The
// frames are all one size, so that an "i" and a "W" keep one scale.
func (l *Loader) glyphSheet(s effect.Sprite) (*Sheet, error) {
	characters := []rune(s.Glyphs)
	if len(characters) > maxFrames {
		return nil, errFrames
	}
	masks := make([]*image.Alpha, len(characters))
	size := image.Pt(1, 1)
	var packed pack.Layout
	for i, c := range characters {
		mask, err := l.text(s.Font, string(c), s.FontSize)
		if err != nil {
			return nil, err
		}
		masks[i] = mask
		grown := image.Pt(max(size.X, mask.Rect.Dx()), max(size.Y, mask.Rect.Dy()))
		if i > 0 && grown == size {
			continue
		}
		size = grown
		packed = pack.Arrange(slices.Repeat([]image.Point{size}, len(masks)), lowestLevel(&s))
		if !packed.Fits() {
			return nil, errors.New("the glyphs need a sheet of " + dimensions(packed.Size) +
				" pixels, over the limit of 8,192 a side: lower fontSize")
		}
	}
	return l.paintSheet(packed, func(dst *image.RGBA, i int, place image.Rectangle) {
		glyph := masks[i].Rect
		at := place.Min.Add(size.Sub(glyph.Size()).Div(2))
		blit(dst, image.Rectangle{Min: at, Max: at.Add(glyph.Size())}, masks[i], glyph.Min)
	})
}
