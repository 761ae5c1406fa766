package paint

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

var (
	once      = mote.Mapping{Tiles: [2]float32{1, 1}}
	namedMask = mote.Mask{Sheet: &atlas.Sheet{Name: "mask", Frames: []atlas.Frame{{U1: 1, V1: 1}}}, Filter: effect.FilterNearest}
)

// shaded returns a sprite with a material that changes nothing yet, which covers a square canvas.
func shaded(side float32) (quad.Batch, *mote.Shading) {
	b := sprite(side/2, side/2, side)
	b.Height, b.Material.Shading = []float32{side}, &mote.Shading{Mapping: once}
	b.Age, b.Random, b.Custom, b.Dissolve = []float32{0}, []float32{0}, []float32{0}, []float32{0}
	return b, b.Material.Shading
}

func paintMasked(t *testing.T, side int, b quad.Batch, picture, mask image.Image) *image.RGBA {
	t.Helper()
	dst := canvas(side, side, color.RGBA{})
	paintWith(t, Renderer{Sprites: map[string]image.Image{"picture": picture, "mask": mask}}, dst, b)
	return dst
}

// greys is one opaque row, whose pixel i has the level i.
func greys() *image.RGBA {
	m := canvas(256, 1, white)
	for i := range 256 {
		m.SetRGBA(i, 0, color.RGBA{uint8(i), uint8(i), uint8(i), 255})
	}
	return m
}

func TestTilesScrollAndOffsets(t *testing.T) {
	both := [2]bool{true, true}
	for name, c := range map[string]struct {
		mapping     mote.Mapping
		age, random float32
		want        string
	}{
		"nothing":         {once, 5, 0.5, "rrgg rrgg bbww bbww"},
		"tiles":           {mote.Mapping{Tiles: [2]float32{2, 1}, Repeat: both}, 0, 0, "rgrg rgrg bwbw bwbw"},
		"part of a frame": {mote.Mapping{Tiles: [2]float32{1, 0.5}}, 0, 0, "rrgg rrgg rrgg rrgg"},
		"right":           {mote.Mapping{Tiles: once.Tiles, Scroll: [2]float32{0.5, 0}, Repeat: both}, 0.5, 0, "grrg grrg wbbw wbbw"},
		"up, after hours": {mote.Mapping{Tiles: once.Tiles, Scroll: [2]float32{0, -1}, Repeat: both}, 36000.25, 0, "rrgg bbww bbww rrgg"},
		"a random offset": {mote.Mapping{Tiles: once.Tiles, RandomOffset: [2]float32{1, 1}, Repeat: both}, 0, 0.25 + 0.5/256, "bwwb bwwb rggr rggr"},
	} {
		b, s := shaded(4)
		s.Mapping, b.Age[0], b.Random[0] = c.mapping, c.age, c.random
		if got := letters(paintMasked(t, 4, b, flag(), nil)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFilteringCrossesTheSeamOnlyOnAnAxisThatRepeats(t *testing.T) {
	b, s := shaded(4)
	b.Material.Filter, s.Mapping.Repeat = effect.FilterLinear, [2]bool{true, false}
	got := paintMasked(t, 4, b, flag(), nil)
	for at, want := range map[image.Point][4]float64{{0, 0}: {0.75, 0.25, 0, 1}, {3, 0}: {0.25, 0.75, 0, 1}, {0, 3}: {0.25, 0.25, 1, 1}} {
		if !near(got.RGBAAt(at.X, at.Y), want, 1) {
			t.Errorf("at %v: got %v, want %v", at, got.RGBAAt(at.X, at.Y), want)
		}
	}
}

func TestAMasksBrightnessMultipliesAndStaysStill(t *testing.T) {
	b, s := shaded(2)
	s.Mask, s.Mapping.Scroll, s.Mapping.Repeat, b.Age[0] = namedMask, [2]float32{1, 1}, [2]bool{true, true}, 0.5
	got := paintMasked(t, 2, b, canvas(1, 1, white), flag())
	for i, want := range []float64{0.2126, 0.7152, 0.0722, 1} {
		if c := got.RGBAAt(i%2, i/2); !near(c, [4]float64{want, want, want, want}, 1) {
			t.Errorf("pixel %d: got %v, want %v", i, c, want)
		}
	}
}

func TestBrightnessPicksFromTheGradient(t *testing.T) {
	for _, firstAlpha := range []float32{0, 1} {
		b, s := shaded(1)
		for i := range 32 {
			s.Gradient = append(s.Gradient, [4]float32{float32(i) / 31, 0, 1 - float32(i)/31, 1})
		}
		s.Gradient[0] = [4]float32{3: firstAlpha}
		want := [4]float64{0.4, 0, 0.6, 1}
		if firstAlpha > 0 { // the sprite keeps its own opacity
			want = [4]float64{0.4 * 0.8, 0, 0.6 * 0.8, 0.8}
		}
		if got := paintMasked(t, 1, b, canvas(1, 1, color.RGBA{102, 102, 102, 204}), nil).RGBAAt(0, 0); !near(got, want, 1) {
			t.Errorf("with a first alpha of %v: got %v, want %v", firstAlpha, got, want)
		}
	}
}

func TestADissolveHasAClearASoftAndAGlowingPart(t *testing.T) {
	const softness, edge = 0.1, 0.15
	for _, c := range []struct {
		amount float32
		level  int // of the mask
		want   [4]float64
	}{
		{0, 0, [4]float64{0, 0, 1, 1}},
		{1, 255, [4]float64{}},
		// The mask is gone below 0.6*1.25 - 0.25 = 0.5, whole from 0.6, and free of the edge's colour from 0.75.
		{0.6, 127, [4]float64{}},
		{0.6, 140, [4]float64{0.49, 0, 0, 0.49}},
		{0.6, 153, [4]float64{1, 0, 0, 1}},
		{0.6, 172, [4]float64{0.503, 0, 0.497, 1}},
		{0.6, 192, [4]float64{0, 0, 1, 1}},
	} {
		b, s := shaded(256)
		s.Dissolve = &mote.Dissolve{Mask: namedMask, Mapping: once, Softness: softness, EdgeWidth: edge, EdgeColor: [4]float32{1, 0, 0, 1}}
		b.Color[0], b.Dissolve[0], b.Height[0] = pack(blue), c.amount, 2
		if got := paintMasked(t, 256, b, canvas(1, 1, white), greys()).RGBAAt(c.level, 128); !near(got, c.want, 1) {
			t.Errorf("at %v and level %d: got %v, want %v", c.amount, c.level, got, c.want)
		}
	}
}

func TestADissolveByBrightnessRemovesTheDarkColours(t *testing.T) {
	b, s := shaded(2)
	s.Dissolve, b.Dissolve[0] = &mote.Dissolve{Softness: 0.01}, 0.5
	if got := letters(paintMasked(t, 2, b, flag(), nil)); got != ".g .w" {
		t.Errorf("got %q", got)
	}
}

func TestARibbonsValuesChangeAlongIt(t *testing.T) {
	b, s := shaded(8)
	b.Material.Kind, b.Height, b.Joined = mote.Ribbons, nil, []uint32{0, 1}
	b.X, b.Y, b.Width, b.Color, b.Along = []float32{8, 0}, []float32{1, 1}, []float32{2, 2}, []uint32{pack(white), pack(white)}, []float32{0, 1}
	b.Age, b.Random, b.Custom, b.Dissolve, b.TextureU = []float32{0, 0}, []float32{0, 0}, []float32{0, 0}, []float32{0, 1}, []float32{3, -1}
	s.Mapping.Repeat[0], s.Dissolve = true, &mote.Dissolve{Mask: namedMask, Mapping: once, Softness: 1.0 / 256}
	got := letters(paintMasked(t, 8, b, flag(), canvas(1, 1, color.RGBA{191, 191, 191, 255})))
	if want := "..rgrgrg ..bwbwbw ........"; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q first", got, want)
	}
}

func TestAMissingMaskIsNamed(t *testing.T) {
	b, s := shaded(2)
	s.Mask = namedMask
	p := newPainter(canvas(2, 2, white))
	defer p.release()
	if err := (Renderer{Sprites: map[string]image.Image{"picture": flag()}}).draw(p, b); err == nil || !strings.Contains(err.Error(), `"mask"`) {
		t.Errorf("got %v, want an error that names the mask", err)
	}
}
