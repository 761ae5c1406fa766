package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

func TestSpritePlacement(t *testing.T) {
	for name, c := range map[string]struct {
		change func(b *quad.Batch)
		want   string
	}{
		"centred":   {func(*quad.Batch) {}, ".... .rg. .bw. ...."},
		"mirrored":  {func(b *quad.Batch) { b.Width[0] = -2 }, ".... .gr. .wb. ...."},
		"flipped":   {func(b *quad.Batch) { b.Height = []float32{-2} }, ".... .bw. .rg. ...."},
		"tall":      {func(b *quad.Batch) { b.Height = []float32{4} }, ".rg. .rg. .bw. .bw."},
		"clockwise": {func(b *quad.Batch) { b.Rotation = []float32{math.Pi / 2} }, ".... .br. .wg. ...."},
		"anchored":  {func(b *quad.Batch) { b.Material.Anchor = [2]float32{0, 1} }, "..rg ..bw .... ...."},
		"mirrored about its anchor": {
			func(b *quad.Batch) { b.Material.Anchor, b.Width[0] = [2]float32{0, 1}, -2 }, "gr.. wb.. .... ....",
		},
		"turned about its anchor": {
			func(b *quad.Batch) { b.Material.Anchor, b.Rotation = [2]float32{0, 1}, []float32{math.Pi / 2} },
			".... .... ..br ..wg",
		},
		"native": {func(b *quad.Batch) { b.Material.Native = true }, "rrgg rrgg bbww bbww"},
		"native with a height": {
			func(b *quad.Batch) { b.Material.Native, b.Height = true, []float32{1} }, ".... rrgg bbww ....",
		},
		"zoomed and turned by the view": {
			func(b *quad.Batch) { b.View.Matrix = [6]float32{0, 2, -2, 0, 6, -2} }, "bbrr bbrr wwgg wwgg",
		},
		"a frame keeps its proportions": {func(b *quad.Batch) {
			b.Material.Sheet.Frames = append(b.Material.Sheet.Frames, atlas.Frame{V0: 0.5, U1: 1, V1: 1})
			b.Frame, b.Width[0] = []uint32{1}, 4
		}, ".... bbww bbww ...."},
		"a region in pixels": {func(b *quad.Batch) {
			b.Material.Sheet.InPixels, b.Material.Sheet.Frames[0] = true, atlas.Frame{U0: 1, U1: 2, V1: 2}
		}, ".gg. .gg. .ww. .ww."},
		"filtering meets no other frame": {func(b *quad.Batch) {
			b.Material.Sheet.Frames[0] = atlas.Frame{U0: 0.5, U1: 1, V1: 0.5}
			b.Material.Filter, b.Width[0] = effect.FilterLinear, 4
		}, "gggg gggg gggg gggg"},
		"off the corner":     {func(b *quad.Batch) { b.X[0], b.Y[0] = 0, 0 }, "w... .... .... ...."},
		"under half a pixel": {func(b *quad.Batch) { b.X[0], b.Y[0], b.Width[0] = 1.5, 1.5, 0.49 }, ".... .... .... ...."},
		"not yet born":       {func(b *quad.Batch) { b.Width[0], b.Height = 0, []float32{4} }, ".... .... .... ...."},
	} {
		b := sprite(2, 2, 2)
		c.change(&b)
		if got := letters(paint(t, canvas(4, 4, color.RGBA{}), b, flag())); got != c.want {
			t.Errorf("%s: drew %q, want %q", name, got, c.want)
		}
	}
}

func TestLinearFilteringMatchesTheFormula(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	picture := canvas(5, 3, color.RGBA{})
	for i := range 15 {
		picture.SetRGBA(i%5, i/5, randomColor(r))
	}
	for range 30 {
		b := sprite(150+r.Float32(), 20+r.Float32(), 10+300*r.Float32())
		b.Material.Filter, b.Rotation = effect.FilterLinear, []float32{r.Float32()*40 - 20}
		got := paint(t, canvas(300, 40, color.RGBA{}), b, picture)
		sin, cos := math.Sincos(float64(b.Rotation[0]))
		for i := range 300 * 40 {
			dx, dy := float64(i%300)+0.5-float64(b.X[0]), float64(i/300)+0.5-float64(b.Y[0])
			k := 5 / float64(b.Width[0])
			u, v := (dx*cos+dy*sin)*k+2.5, (dy*cos-dx*sin)*k+1.5
			inside := min(u, 5-u, v, 3-v)
			var want [4]float64
			if inside > 0 {
				want = bilinear(picture, u, v)
			}
			if c := got.RGBAAt(i%300, i/300); math.Abs(inside) > 1e-4 && !near(c, want, 1.5) {
				t.Fatalf("pixel %d, %d = %v, want %.4f", i%300, i/300, c, want)
			}
		}
	}
}

// bilinear sums a tent over every texel.
func bilinear(m *image.RGBA, u, v float64) (sum [4]float64) {
	u, v = min(max(u-0.5, 0), float64(m.Rect.Dx()-1)), min(max(v-0.5, 0), float64(m.Rect.Dy()-1))
	for y := range m.Rect.Dy() {
		for x := range m.Rect.Dx() {
			for i, c := range channels(m.RGBAAt(x, y)) {
				sum[i] += c * max(1-math.Abs(u-float64(x)), 0) * max(1-math.Abs(v-float64(y)), 0)
			}
		}
	}
	return sum
}

func TestSnapPutsTexelsOnPixels(t *testing.T) {
	b := sprite(2.3, 1.6, 2)
	b.Material.Filter = effect.FilterLinear
	dst := canvas(4, 4, color.RGBA{})
	paintWith(t, Renderer{Snap: true, Sprites: map[string]image.Image{"picture": flag()}}, dst, b)
	if got, want := letters(dst), ".... .rg. .bw. ...."; got != want {
		t.Errorf("drew %q, want %q", got, want)
	}
	if b.X[0] != 2.3 {
		t.Errorf("snapping moved the particle to %v", b.X[0])
	}
}

func TestThinSpritesKeepTheirLight(t *testing.T) {
	for step := range 10 {
		b := sprite(5+float32(step)/10, 10, 0.25)
		b.Height = []float32{12}
		if _, area := inked(paint(t, canvas(10, 20, color.RGBA{}), b, canvas(1, 1, white))); math.Abs(area-3) > 0.05 {
			t.Errorf("at x = %v it covers %v pixels, want 3", b.X[0], area)
		}
	}
}

func TestSubImages(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 6, 6))
	draw.Draw(sheet, image.Rect(3, 2, 5, 4), flag(), image.Point{}, draw.Src)
	dst := canvas(4, 4, color.RGBA{})
	paint(t, dst.SubImage(image.Rect(1, 1, 4, 3)).(*image.RGBA), sprite(2, 2, 4), sheet.SubImage(image.Rect(3, 2, 5, 4)))
	if got, want := letters(dst), ".... .rgg .bww ...."; got != want {
		t.Errorf("drew %q, want %q", got, want)
	}
}

func TestMissingSpriteIsNamed(t *testing.T) {
	p := newPainter(canvas(4, 4, color.RGBA{}))
	defer p.release()
	if err := (Renderer{}).draw(p, sprite(2, 2, 2)); err == nil || !strings.Contains(err.Error(), `"picture"`) {
		t.Errorf("got %v, want an error that names the sprite", err)
	}
}

func TestExtremeNumbersStayInsideTheTarget(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	values := []float32{0, 1, 2, -1, -3, 8, 1e-30, 1e9, -1e9, 3e38, inf, -inf, nan}
	column := func() []float32 {
		return []float32{values[r.IntN(len(values))], values[r.IntN(len(values))], values[r.IntN(6)]}
	}
	dst := canvas(12, 12, color.RGBA{})
	window := dst.SubImage(image.Rect(2, 2, 10, 10)).(*image.RGBA)
	for i := range 6000 {
		b := []quad.Batch{sprite(0, 0, 0), standing(0, 0, 0, 0), ribbon(1, 0, 0, 1, 1, 2, 2), mesh(effect.MeshCube, 0, 0, 0)}[i%4]
		b.X, b.Y, b.Width, b.Rotation, b.Color = column(), column(), column(), column(), slices.Repeat(b.Color[:1], 3)
		b.Material.Filter = effect.FilterLinear
		if !b.View.Flat {
			b.Z = column()
		}
		paint(t, window, b, flag())
	}
	if bounds, _ := inked(dst); bounds != window.Rect {
		t.Errorf("drew on %v, want all of %v and no more", bounds, window.Rect)
	}
}
