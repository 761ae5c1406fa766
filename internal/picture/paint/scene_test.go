package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
	white = color.RGBA{255, 255, 255, 255}
)

func canvas(width, height int, c color.RGBA) *image.RGBA {
	m := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(m, m.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return m
}

// flag is red and green above blue and white.
func flag() *image.RGBA {
	m := canvas(2, 2, white)
	m.SetRGBA(0, 0, red)
	m.SetRGBA(1, 0, green)
	m.SetRGBA(0, 1, blue)
	return m
}

func pack(c color.RGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

// sprite returns a flat batch of one white sprite, which shows the picture given to paint.
func sprite(x, y, width float32) quad.Batch {
	return quad.Batch{
		Material: &mote.Material{
			Sheet:  &atlas.Sheet{Name: "picture", Frames: []atlas.Frame{{U1: 1, V1: 1}}},
			Filter: effect.FilterNearest, Anchor: [2]float32{0.5, 0.5}, Blend: effect.BlendNormal, Brightness: 1,
			Facing: effect.FacingCamera,
		},
		View: &mote.View{Flat: true, Matrix: [6]float32{1, 0, 0, 1, 0, 0}},
		X:    []float32{x}, Y: []float32{y}, Width: []float32{width}, Color: []uint32{pack(white)},
	}
}

// standing returns a sprite in 3D. The camera is at the origin, and on a canvas
// 100 pixels high a metre spans 50 pixels at a depth of one.
func standing(x, y, z, width float32) quad.Batch {
	b := sprite(x, y, width)
	b.Z, b.View = []float32{z}, &mote.View{Camera: mote.Camera{FOV: 90, Near: 0.05}}
	return b
}

func paint(tb testing.TB, dst *image.RGBA, b quad.Batch, picture image.Image) *image.RGBA {
	tb.Helper()
	paintWith(tb, Renderer{Sprites: map[string]image.Image{"picture": picture}}, dst, b)
	return dst
}

func paintWith(tb testing.TB, r Renderer, dst *image.RGBA, b quad.Batch) {
	tb.Helper()
	p := newPainter(dst)
	defer p.release()
	if err := r.draw(p, b); err != nil {
		tb.Fatal(err)
	}
}

// letters writes a picture as text, a word for each row.
func letters(m *image.RGBA) string {
	names := map[color.RGBA]byte{red: 'r', green: 'g', blue: 'b', white: 'w', {}: '.'}
	var text []byte
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		for x := m.Rect.Min.X; x < m.Rect.Max.X; x++ {
			name, ok := names[m.RGBAAt(x, y)]
			if !ok {
				name = '?'
			}
			text = append(text, name)
		}
		text = append(text, ' ')
	}
	return string(text[:len(text)-1])
}

// inked returns the bounds of what is drawn on a clear canvas, and its area weighted by alpha.
func inked(m *image.RGBA) (bounds image.Rectangle, area float64) {
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		for x := m.Rect.Min.X; x < m.Rect.Max.X; x++ {
			if a := m.RGBAAt(x, y).A; a > 0 {
				bounds, area = bounds.Union(image.Rect(x, y, x+1, y+1)), area+float64(a)/255
			}
		}
	}
	return bounds, area
}

func channels(c color.RGBA) [4]float64 {
	return [4]float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
}

// near reports whether a pixel is within some 255ths of a colour.
func near(got color.RGBA, want [4]float64, levels float64) bool {
	for i, v := range channels(got) {
		if !(math.Abs(v-want[i])*255 <= levels) {
			return false
		}
	}
	return true
}
