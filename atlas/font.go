//go:build !wasip1 || motedecoders

package atlas

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

func (f *files) Text(ref, text string, size float64) (*image.Alpha, error) {
	if !(size >= 1 && size <= maxSide) {
		return nil, fmt.Errorf("a font's size must be from 1 to 8,192 pixels, got %g", size)
	}
	face, err := f.font(ref)
	if err != nil {
		return nil, err
	}
	t := typesetter{face: face, size: fixed.Int26_6(size * 64)}
	mask, err := t.draw(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", describeFont(ref), err)
	}
	return mask, nil
}

func describeFont(ref string) string {
	if ref == "" {
		return "the built-in font"
	}
	return describe(ref)
}

func (f *files) font(ref string) (face *sfnt.Font, err error) {
	cached, _ := f.fonts.Load(ref)
	if face, ok := cached.(*sfnt.Font); ok {
		return face, nil
	}
	data := gobold.TTF
	if ref != "" {
		data, err = f.read(ref)
		if err != nil {
			return nil, err
		}
	}
	faces, err := sfnt.ParseCollection(data)
	if err == nil {
		face, err = faces.Font(0)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: is not a TrueType or OpenType font: %w", describeFont(ref), err)
	}
	f.fonts.Store(ref, face)
	return face, nil
}

// typesetter sets centred lines of text, left to right, with kerning.
type typesetter struct {
	face   *sfnt.Font
	size   fixed.Int26_6
	buffer sfnt.Buffer
}

// placedGlyph is a glyph, the point on the baseline where it starts, and the pixels that it touches.
type placedGlyph struct {
	index  sfnt.GlyphIndex
	dot    fixed.Point26_6
	bounds fixed.Rectangle26_6
}

func (g placedGlyph) pixels() image.Rectangle {
	r := g.bounds.Add(g.dot)
	return image.Rect(r.Min.X.Floor(), r.Min.Y.Floor(), r.Max.X.Ceil(), r.Max.Y.Ceil())
}

var errTextSize = errors.New("the text is over the limit of 8,192 pixels a side")

func (t *typesetter) draw(text string) (*image.Alpha, error) {
	metrics, err := t.face.Metrics(&t.buffer, t.size, font.HintingNone)
	if err != nil {
		return nil, err
	}
	var glyphs []placedGlyph
	var box image.Rectangle
	baseline := fixed.I(metrics.Ascent.Ceil())
	for line := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\t", " ").Replace(text), "\n") {
		placed, width, err := t.line(line, baseline)
		if err != nil {
			return nil, err
		}
		half := max((width / 2).Ceil(), 1)
		box = box.Union(image.Rect(-half, 0, half, (baseline + metrics.Descent).Ceil()))
		for _, g := range placed {
			g.dot.X -= width / 2
			glyphs = append(glyphs, g)
			box = box.Union(g.pixels()) // accents and italics overhang their line
		}
		if box.Dx() > maxSide || box.Dy() > maxSide {
			return nil, errTextSize
		}
		baseline += fixed.I(metrics.Height.Ceil())
	}
	mask := image.NewAlpha(box)
	for _, g := range glyphs {
		if err := t.fill(mask, g); err != nil {
			return nil, err
		}
	}
	mask.Rect = box.Sub(box.Min)
	return mask, nil
}

func (t *typesetter) line(text string, baseline fixed.Int26_6) (glyphs []placedGlyph, width fixed.Int26_6, err error) {
	for _, c := range text {
		index, err := t.face.GlyphIndex(&t.buffer, c)
		if err != nil || index == 0 {
			return nil, 0, fmt.Errorf("has no glyph for %q (%U)", c, c)
		}
		bounds, advance, err := t.face.GlyphBounds(&t.buffer, index, t.size, font.HintingNone)
		if err != nil {
			return nil, 0, fmt.Errorf("cannot draw %q: %w", c, err)
		}
		if len(glyphs) > 0 {
			// A pair with no kerning is reported as an error.
			if kern, err := t.face.Kern(&t.buffer, glyphs[len(glyphs)-1].index, index, t.size, font.HintingNone); err == nil {
				width += kern
			}
		}
		glyphs = append(glyphs, placedGlyph{index, fixed.Point26_6{X: width, Y: baseline}, bounds})
		width += advance
		if width > fixed.I(maxSide) || len(glyphs) > maxSide {
			return nil, 0, errTextSize
		}
	}
	return glyphs, width, nil
}

// fill draws one glyph. Points are taken from text, so it must come out the
// same on every CPU. The rasteriser's lines do, but its curves use arithmetic
// that Go may fuse, so curves are flattened here, in integers.
func (t *typesetter) fill(mask *image.Alpha, g placedGlyph) error {
	segments, err := t.face.LoadGlyph(&t.buffer, g.index, t.size, nil)
	area := g.pixels()
	if err != nil || area.Empty() {
		return err
	}
	z := vector.NewRasterizer(area.Dx(), area.Dy())
	shift := g.dot.Sub(fixed.P(area.Min.X, area.Min.Y))
	at := func(p fixed.Point26_6) (x, y float32) { return float32(p.X+shift.X) / 64, float32(p.Y+shift.Y) / 64 }
	var pen fixed.Point26_6
	for _, s := range segments {
		controls := s.Args[:1]
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			z.MoveTo(at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			z.LineTo(at(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			controls = s.Args[:2]
		case sfnt.SegmentOpCubeTo:
			controls = s.Args[:3]
		}
		for along := fixed.Int26_6(4); len(controls) > 1 && along <= 64; along += 4 {
			z.LineTo(at(bezier(pen, controls, along)))
		}
		pen = controls[len(controls)-1]
	}
	z.Draw(mask, area, image.Opaque, image.Point{})
	return nil
}

// bezier returns the point of a curve at t, from 0 to 1, by De Casteljau's method.
func bezier(start fixed.Point26_6, controls []fixed.Point26_6, t fixed.Int26_6) fixed.Point26_6 {
	p := [4]fixed.Point26_6{start}
	for n := copy(p[1:], controls); n > 0; n-- {
		for i := range n {
			p[i] = p[i].Add(p[i+1].Sub(p[i]).Mul(t))
		}
	}
	return p[0]
}
