package paint

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// builtin returns a sprite of the default sheet.
func builtin(tb testing.TB, name string, x, y, width float32) quad.Batch {
	tb.Helper()
	s := effect.DefaultSprite()
	s.Builtin = name
	sheet, frames, err := atlas.NewLoader(nil).Sprite(s)
	if err != nil {
		tb.Fatal(err)
	}
	b := sprite(x, y, width)
	b.Material.Sheet, b.Material.Filter, b.FirstFrame = sheet, effect.FilterLinear, frames[0]
	return b
}

func TestSmallSpritesDoNotSparkleAsTheyMove(t *testing.T) {
	for _, name := range []string{"sparkle", "ring", "snowflake", "star"} {
		_, whole := inked(paint(t, canvas(400, 400, color.RGBA{}), builtin(t, name, 200, 200, 360), nil))
		want := whole / (60 * 60)
		for step := range 49 {
			b := builtin(t, name, 8+float32(step%7)/7, 8+float32(step/7)/7, 6)
			if _, got := inked(paint(t, canvas(16, 16, color.RGBA{}), b, nil)); got < want*0.8 || got > want*1.2 {
				t.Fatalf("%s at %v, %v gives %.2f pixels of light, want within a fifth of %.2f", name, b.X[0], b.Y[0], got, want)
			}
		}
	}
}

func TestDetailSamplesASmallerLevel(t *testing.T) {
	for detail := range 3 {
		b := builtin(t, "star", 0, 0, 1)
		b.Material.Native, b.Material.Anchor, b.View.Detail = true, [2]float32{}, detail
		frame := b.Material.Sheet.Frames[b.FirstFrame]
		got := paint(t, canvas(int(frame.Width), int(frame.Height), color.RGBA{}), b, nil)

		level := b.Material.Sheet.Image(detail)
		texels := level.SubImage(quad.RegionOf(b.Material.Sheet, b.FirstFrame, level.Rect).Texels).(*image.RGBA)
		texels.Rect = texels.Rect.Sub(texels.Rect.Min)
		y, scale := got.Rect.Dy()/3, float64(int(1)<<detail)
		for x := range got.Rect.Dx() {
			if want := bilinear(texels, (float64(x)+0.5)/scale, (float64(y)+0.5)/scale); !near(got.RGBAAt(x, y), want, 0.6) {
				t.Fatalf("detail %d: pixel %d = %v, want %.3f", detail, x, got.RGBAAt(x, y), want)
			}
		}
	}
}

func BenchmarkSprites(b *testing.B) {
	for _, blend := range []effect.Blend{effect.BlendNormal, effect.BlendAdd, effect.BlendScreen} {
		b.Run(string(blend), func(b *testing.B) {
			const n, size = 300, 48
			r := rand.New(rand.NewPCG(5, 5))
			random := func(low, high float32) []float32 {
				column := make([]float32, n)
				for i := range column {
					column[i] = low + (high-low)*r.Float32()
				}
				return column
			}
			batch := builtin(b, "fire", 0, 0, 0)
			batch.X, batch.Y, batch.Width, batch.Rotation = random(50, 590), random(50, 430), random(size, size), random(0, 7)
			batch.Color, batch.Material.Blend = slices.Repeat([]uint32{0x80102080}, n), blend
			dst := canvas(640, 480, color.RGBA{A: 255})
			for b.Loop() {
				paintWith(b, Renderer{}, dst, batch)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n*size*size), "ns/pixel")
		})
	}
}
