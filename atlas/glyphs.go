package atlas

import (
	"errors"
	"image"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/characters"
	"github.com/motefx/mote/internal/picture/pack"
)

// colorAssets are assets that draw a colour font's glyphs in their own colours, and all others in white.
type colorAssets interface {
	ColorText(font, text string, size float64) (image.Image, error)
}

// glyph draws one character.
func (l *Loader) glyph(font, character string, size float64) (image.Image, error) {
	assets, ok := l.assets.(colorAssets)
	if !ok {
		return l.text(font, character, size)
	}
	img, err := assets.ColorText(font, character, size)
	if err != nil {
		return nil, err
	}
	return img, l.spend(img.Bounds().Size())
}

// dot returns a disc that fills a square.
func dot(side int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range mask.Pix {
		x, y := 2*(i%side)+1-side, 2*(i/side)+1-side
		if x*x+y*y <= side*side {
			mask.Pix[i] = 255
		}
	}
	return mask
}

// glyphSheet draws each character in the middle of a frame. The
// frames are all one size, so that an "i" and a "W" keep one scale.
func (l *Loader) glyphSheet(s effect.Sprite) (*Sheet, error) {
	pieces := characters.Split(s.Glyphs)
	if len(pieces) > maxFrames {
		return nil, errFrames
	}
	glyphs := make([]image.Image, len(pieces))
	size := image.Pt(1, 1)
	var packed pack.Layout
	for i, c := range pieces {
		glyph, err := l.glyph(s.Font, c, s.FontSize)
		if err != nil && s.DotIfMissing && s.Font == "" {
			glyph = dot(int(s.FontSize))
			err = l.spend(glyph.Bounds().Size())
		}
		if err != nil {
			return nil, err
		}
		glyphs[i] = glyph
		grown := image.Pt(max(size.X, glyph.Bounds().Dx()), max(size.Y, glyph.Bounds().Dy()))
		if i > 0 && grown == size {
			continue
		}
		size = grown
		packed = pack.Arrange(slices.Repeat([]image.Point{size}, len(glyphs)), lowestLevel(&s))
		if !packed.Fits() {
			return nil, errors.New("the glyphs need a sheet of " + dimensions(packed.Size) +
				" pixels, over the limit of 8,192 a side: lower fontSize")
		}
	}
	return l.paintSheet(packed, func(dst *image.RGBA, i int, place image.Rectangle) {
		glyph := glyphs[i].Bounds()
		at := place.Min.Add(size.Sub(glyph.Size()).Div(2))
		blit(dst, image.Rectangle{Min: at, Max: at.Add(glyph.Size())}, glyphs[i], glyph.Min)
	})
}
