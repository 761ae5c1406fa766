package atlas

import (
	"image"
	"image/color"
	"iter"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/motefx/mote/effect"
)

// picture serves one image under every name, and text as a solid block that
// is size pixels tall and one pixel wide for each letter's place in the alphabet.
type picture struct{ img image.Image }

func (p picture) Image(string) (image.Image, error) { return p.img, nil }

func (picture) Text(_, text string, size float64) (*image.Alpha, error) {
	mask := image.NewAlpha(image.Rect(0, 0, int(text[0]-'a'+1), int(size)))
	for i := range mask.Pix {
		mask.Pix[i] = 255
	}
	return mask, nil
}

func load(t *testing.T, assets Assets, s effect.Sprite) (*Sheet, []int) {
	t.Helper()
	sheet, frames, err := NewLoader(assets).Sprite(s)
	if err != nil {
		t.Fatal(err)
	}
	return sheet, frames
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func pointsOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

func framePixels(s *Sheet, frame int) *image.RGBA {
	img, f := *s.Image(0), s.Frames[frame]
	at := func(fraction float32, length int) int { return int(math.Round(float64(fraction) * float64(length))) }
	w, h := img.Rect.Dx(), img.Rect.Dy()
	r := image.Rect(at(f.U0, w), at(f.V0, h), at(f.U1, w), at(f.V1, h))
	return &image.RGBA{Pix: img.Pix[img.PixOffset(r.Min.X, r.Min.Y):], Stride: img.Stride, Rect: r.Sub(r.Min)}
}

// numbered has each pixel's place, from its top left, in its red and green.
func numbered(r image.Rectangle) *image.NRGBA {
	img := image.NewNRGBA(r)
	for p := range pointsOf(r) {
		img.SetNRGBA(p.X, p.Y, color.NRGBA{R: uint8(p.X - r.Min.X), G: uint8(p.Y - r.Min.Y), A: 255})
	}
	return img
}

func TestFramesHoldTheirPartOfTheImage(t *testing.T) {
	assets := picture{numbered(image.Rect(-3, 5, 7, 11))}
	for name, c := range map[string]struct {
		sprite effect.Sprite
		want   []image.Rectangle
	}{
		"whole":       {effect.Sprite{}, []image.Rectangle{image.Rect(0, 0, 10, 6)}},
		"grid":        {effect.Sprite{Grid: [2]int{2, 2}}, []image.Rectangle{image.Rect(0, 0, 5, 3), image.Rect(5, 0, 10, 3), image.Rect(0, 3, 5, 6), image.Rect(5, 3, 10, 6)}},
		"uneven grid": {effect.Sprite{Grid: [2]int{3, 1}}, []image.Rectangle{image.Rect(0, 0, 3, 6), image.Rect(3, 0, 6, 6), image.Rect(6, 0, 10, 6)}},
		"regions":     {effect.Sprite{Regions: []effect.Region{{X: 9, Y: 5, Width: 1, Height: 1}, {X: 1, Width: 9, Height: 6}}}, []image.Rectangle{image.Rect(9, 5, 10, 6), image.Rect(1, 0, 10, 6)}},
		"both":        {effect.Sprite{Regions: []effect.Region{{X: 2, Y: 1, Width: 8, Height: 2}}, Grid: [2]int{2, 1}}, []image.Rectangle{image.Rect(2, 1, 6, 3), image.Rect(6, 1, 10, 3)}},
	} {
		c.sprite.Image = "a.png"
		sheet, frames := load(t, assets, c.sprite)
		if len(frames) != len(c.want) {
			t.Fatalf("%s: got %d frames, want %d", name, len(frames), len(c.want))
		}
		for i, want := range c.want {
			got, f := framePixels(sheet, frames[i]), sheet.Frames[frames[i]]
			if got.Rect.Size() != want.Size() || image.Pt(int(f.Width), int(f.Height)) != want.Size() {
				t.Fatalf("%s: frame %d is %+v, want a size of %v", name, i, f, want.Size())
			}
			for p := range pointsOf(got.Rect) {
				if c := got.RGBAAt(p.X, p.Y); image.Pt(int(c.R), int(c.G)) != want.Min.Add(p) {
					t.Fatalf("%s: frame %d shows pixel %d,%d at %v", name, i, c.R, c.G, p)
				}
			}
		}
	}
}

func TestHiddenColourDoesNotReachLowerLevels(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	img.Pix = slices.Repeat([]byte{0, 255, 0, 0}, 64)
	img.SetNRGBA(0, 0, color.NRGBA{R: 255, A: 160})
	sheet, _ := load(t, picture{img}, effect.Sprite{Image: "a.png"})
	for level, want := range []color.RGBA{{R: 160, A: 160}, {R: 40, A: 40}} {
		pixels := sheet.Image(level)
		corner := int(sheet.Frames[0].U0*float32(pixels.Rect.Dx()) + 0.5)
		if got := pixels.RGBAAt(corner, corner); got != want {
			t.Errorf("level %d has %v, want %v", level, got, want)
		}
	}
}

func TestFilteringNeverMeetsAnotherFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		// Touching strips of any size, each of one colour.
		side := 1 + random.IntN(100)
		img := image.NewRGBA(image.Rect(0, 0, 20*side, side))
		sprite := effect.Sprite{Image: "a.png"}
		for i, x := 0, 0; i < 20; i++ {
			r := effect.Region{X: x, Width: 1 + random.IntN(side), Height: 1 + random.IntN(side)}
			for p := range pointsOf(image.Rect(x, 0, x+r.Width, r.Height)) {
				img.SetRGBA(p.X, p.Y, color.RGBA{R: uint8(12 * i), A: 255})
			}
			sprite.Regions, x = append(sprite.Regions, r), x+r.Width
		}
		sheet, _ := load(t, picture{img}, sprite)
		for level := range maxLevel + 1 {
			pixels := sheet.Image(level)
			w, h := float32(pixels.Rect.Dx()), float32(pixels.Rect.Dy())
			for i, f := range sheet.Frames {
				// Bilinear filtering reads up to half a pixel past a point.
				for p := range pointsOf(image.Rect(int(f.U0*w-0.5), int(f.V0*h-0.5), int(f.U1*w+1.49), int(f.V1*h+1.49))) {
					if got := pixels.RGBAAt(p.X, p.Y); got != (color.RGBA{R: uint8(12 * i), A: 255}) {
						t.Fatalf("level %d: frame %d meets %v at %v", level, i, got, p)
					}
				}
			}
		}
	}
}

func TestPixelArtHasOneLevel(t *testing.T) {
	sheet, _ := load(t, picture{numbered(image.Rect(0, 0, 8, 8))}, effect.Sprite{Image: "a.png", Filter: effect.FilterNearest})
	if sheet.Image(2) != sheet.Image(0) {
		t.Error("pixel art was shrunk")
	}
}

func TestTheWidestImageStillFitsATexture(t *testing.T) {
	sheet, _ := load(t, picture{numbered(image.Rect(0, 0, 8192, 2))}, effect.Sprite{Image: "a.png", Grid: [2]int{1, 2}})
	want := Frame{U0: 0.5 / 8192, V0: 0.75, U1: 8191.5 / 8192, V1: 0.75, Width: 8192, Height: 1}
	if got := sheet.Image(1); got.Rect.Size() != image.Pt(8192, 2) || got.RGBAAt(7, 1).R != 7 || sheet.Frames[1] != want {
		t.Errorf("got a sheet of %v with %+v, want the image itself with %+v", got.Rect, sheet.Frames[1], want)
	}
}

func TestHostSheets(t *testing.T) {
	for _, c := range []struct {
		sprite   effect.Sprite
		last     Frame
		inPixels bool
	}{
		{effect.Sprite{}, Frame{U1: 1, V1: 1}, false},
		{effect.Sprite{Grid: [2]int{4, 2}}, Frame{U0: 0.75, V0: 0.5, U1: 1, V1: 1}, false},
		{effect.Sprite{Regions: []effect.Region{{X: 16, Y: 8, Width: 32, Height: 4}}}, Frame{16, 8, 48, 12, 32, 4}, true},
	} {
		c.sprite.Name = "coin"
		sheet, frames := load(t, nil, c.sprite)
		if got := sheet.Frames[frames[len(frames)-1]]; got != c.last || sheet.InPixels != c.inPixels || sheet.Name != "coin" || sheet.Image(0) != nil {
			t.Errorf("got %+v, want no pixels and a last frame of %+v", sheet, c.last)
		}
	}
}

func TestGlyphsAreCentredInEqualFrames(t *testing.T) {
	sheet, _ := load(t, picture{}, effect.Sprite{Glyphs: "aec", FontSize: 4})
	for i, want := range []string{"..#..", "#####", ".###."} {
		frame := framePixels(sheet, i)
		var got []byte
		for x := range frame.Rect.Dx() {
			got = append(got, ".#"[frame.RGBAAt(x, 3).R/255])
		}
		if string(got) != want {
			t.Errorf("glyph %d is %s, want %s", i, got, want)
		}
	}
}

func TestAMissingGlyphMayBeADot(t *testing.T) {
	sheet, _ := load(t, Files(nil, "."), effect.Sprite{Glyphs: "🍁", FontSize: 16, DotIfMissing: true})
	if frame := framePixels(sheet, 0); frame.RGBAAt(8, 8).A != 255 || frame.RGBAAt(0, 0).A != 0 {
		t.Errorf("the middle is %v and the corner %v, want a disc", frame.RGBAAt(8, 8), frame.RGBAAt(0, 0))
	}
}

func TestSheetsAreSharedWithinALoaderAndFreedWithIt(t *testing.T) {
	assets := picture{numbered(image.Rect(0, 0, 8, 8))}
	loader := NewLoader(assets)
	var sheets []*Sheet
	for _, s := range []effect.Sprite{
		{Image: "a.png", Grid: [2]int{2, 2}},
		{Image: "a.png", Grid: [2]int{2, 2}, Frames: []int{1}, Play: effect.PlayLoop},
		{Image: "a.png", Grid: [2]int{2, 1}},
		{Image: "b.png", Grid: [2]int{2, 2}},
	} {
		sheet, _, err := loader.Sprite(s)
		if err != nil {
			t.Fatal(err)
		}
		sheets = append(sheets, sheet)
	}
	if sheets[0] != sheets[1] || slices.Contains(sheets[2:], sheets[0]) {
		t.Errorf("got sheets %v, want only the first two the same", sheets)
	}
	pixels := weak.Make(sheets[0].Image(0))
	runtime.GC()
	if pixels.Value() != nil {
		t.Error("a sheet outlived its loader")
	}
	runtime.KeepAlive(assets)
}

func TestBadSprites(t *testing.T) {
	small := picture{numbered(image.Rect(0, 0, 8, 6))}
	for _, c := range []struct {
		assets Assets
		sprite effect.Sprite
		want   string
	}{
		{nil, effect.Sprite{Builtin: "glwo"}, `no built-in sprite named "glwo"`},
		{nil, effect.Sprite{Builtin: "fire", Frames: []int{4}}, "no frame 4: the sprite's frames go from 0 to 3"},
		{nil, effect.Sprite{Builtin: "fire", Frames: []int{-1}}, "no frame -1"},
		{nil, effect.Sprite{Image: "a.png"}, "a.png: the effect was compiled with no assets"},
		{nil, effect.Sprite{Glyphs: "a"}, "no assets to draw text"},
		{nil, effect.Sprite{Name: "a", Grid: [2]int{math.MaxInt, math.MaxInt}}, "limit of 4,096 frames"},
		{small, effect.Sprite{Image: "a.png", Grid: [2]int{9, 1}}, "a.png: a grid of 9x1 is finer than its 8x6 pixels"},
		{small, effect.Sprite{Image: "a.png", Regions: []effect.Region{{X: 4, Width: 5, Height: 1}}}, "regions[0], 5x1 at 4,0, is not within 8x6"},
		{small, effect.Sprite{Image: "a.png", Regions: []effect.Region{{Y: math.MaxInt, Width: 1, Height: math.MaxInt}}}, "is not within"},
		{small, effect.Sprite{Glyphs: strings.Repeat("z", 4097), FontSize: 1}, "limit of 4,096 frames"},
		{small, effect.Sprite{Glyphs: strings.Repeat("z", 4000), FontSize: 600}, "lower fontSize"},
		{picture{image.Rect(0, 0, 8193, 1)}, effect.Sprite{Image: "a.png"}, "a.png: is 8193x1 pixels, over the limit of 8,192"},
		{picture{image.Rectangle{}}, effect.Sprite{Image: "a.png"}, "has no pixels"},
	} {
		_, _, err := NewLoader(c.assets).Sprite(c.sprite)
		wantError(t, err, c.want)
	}
}

func TestAnEffectsImagesAreBounded(t *testing.T) {
	loader := NewLoader(picture{image.Rect(0, 0, 8192, 8192)})
	for i, name := range []string{"a", "b", "c", "d", "a", "e"} {
		_, err := loader.Points(effect.Points{Image: name, Size: 1, Spacing: 1})
		if i == 5 {
			wantError(t, err, "limit of 1 GiB")
		} else if err != nil {
			t.Fatal(err)
		}
	}
}
