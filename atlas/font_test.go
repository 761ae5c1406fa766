//go:build !wasip1

package atlas

import (
	"bytes"
	"hash/crc32"
	"image"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/motefx/mote/effect"
)

var fonts = Files(fstest.MapFS{"mono.ttf": {Data: gomono.TTF}, "cut.ttf": {Data: gomono.TTF[:2000]}}, "")

func drawText(t *testing.T, ref, text string) *image.Alpha {
	t.Helper()
	mask, err := fonts.Text(ref, text, 64)
	if err != nil {
		t.Fatal(err)
	}
	return mask
}

func TestTextMatchesTheOpenTypeRenderer(t *testing.T) {
	const text = "Mote, 8 é!"
	for ref, data := range map[string][]byte{"": gobold.TTF, "mono.ttf": gomono.TTF} {
		parsed, err := opentype.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 64, DPI: 72})
		if err != nil {
			t.Fatal(err)
		}
		got := drawText(t, ref, text)
		want := image.NewAlpha(got.Rect)
		dot := fixed.P(got.Rect.Dx()/2, face.Metrics().Ascent.Ceil())
		dot.X -= font.MeasureString(face, text) / 2
		(&font.Drawer{Dst: want, Src: image.Opaque, Face: face, Dot: dot}).DrawString(text)
		ink, difference := 0.0, 0.0
		for i, a := range want.Pix {
			ink += float64(a)
			difference += math.Abs(float64(a) - float64(got.Pix[i]))
		}
		if !(difference/ink < 0.02) {
			t.Errorf("font %q differs by %.1f%% of its ink", ref, 100*difference/ink)
		}
	}
}

func TestLinesStackAndLineEndsDoNotMatter(t *testing.T) {
	one, two := drawText(t, "", "wide"), drawText(t, "", "i\nwide")
	if two.Rect.Dx() != one.Rect.Dx() || !bytes.HasSuffix(two.Pix, one.Pix) || two.Rect.Dy() < one.Rect.Dy()+64 {
		t.Errorf("two lines take %v, and the wider alone takes %v", two.Rect, one.Rect)
	}
	if !bytes.Equal(drawText(t, "", "i\r\nwide").Pix, two.Pix) {
		t.Error("CRLF draws differently from LF")
	}
}

// Points from text reach the simulated state, so the pixels are pinned.
func TestTextIsTheSameOnEveryCPU(t *testing.T) {
	const want = 0x619bb792
	if got := crc32.ChecksumIEEE(drawText(t, "", "Sphinx of black quartz, 0123456789").Pix); got != want {
		t.Errorf("got checksum %#x, want %#x", got, want)
	}
}

func TestTextPointsFollowTheFontsSize(t *testing.T) {
	top, bottom := 0.0, 0.0
	for _, p := range loadPoints(t, fonts, effect.Points{Text: "H", Size: 2, Spacing: 0.02}) {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	if want := 2 * 1480.0 / 2048; math.Abs(bottom-top-want) > 0.04 { // Go Bold's cap height
		t.Errorf("an H is %.3f tall, want %.3f", bottom-top, want)
	}
}

func TestBadText(t *testing.T) {
	for _, c := range []struct {
		font, text string
		size       float64
		want       string
	}{
		{"", "火", 32, "the built-in font: has no glyph for '火' (U+706B)"},
		{"cut.ttf", "a", 32, "cut.ttf: is not a TrueType or OpenType font"},
		{"none.ttf", "a", 32, "none.ttf: file does not exist"},
		{"", "a", math.NaN(), "from 1 to 8,192"},
		{"", strings.Repeat("W", 1<<20), 32, "limit of 8,192"},
		{"", strings.Repeat("\n", 1<<20), 32, "limit of 8,192"},
	} {
		_, err := fonts.Text(c.font, c.text, c.size)
		wantError(t, err, c.want)
	}
}
