package paint

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// ribbon returns a white ribbon through pairs of x and y, from its head.
func ribbon(width float32, points ...float32) quad.Batch {
	b := sprite(0, 0, 0)
	b.Material.Kind = mote.Ribbons
	b.X, b.Y, b.Width, b.Color = nil, nil, nil, nil
	n := len(points) / 2
	for i := range n {
		b.X, b.Y, b.Width = append(b.X, points[2*i]), append(b.Y, points[2*i+1]), append(b.Width, width)
		b.Color, b.Along = append(b.Color, pack(white)), append(b.Along, float32(i)/float32(n-1))
		b.Joined = append(b.Joined, uint32(min(i, 1)))
	}
	return b
}

func TestRibbonCarriesItsFrameWithTheRightEdgeAtTheHead(t *testing.T) {
	tailFirst := ribbon(2, 0, 2, 4, 2)
	slices.Reverse(tailFirst.Along)
	for name, b := range map[string]quad.Batch{
		"head first": ribbon(2, 4, 2, 0, 2), "tail first": tailFirst, "doubled points": ribbon(2, 4, 2, 4, 2, 2, 2, 2, 2, 0, 2, 0, 2),
	} {
		if name == "doubled points" {
			b.Along = []float32{0, 0, 0.5, 0.5, 1, 1}
		}
		if got, want := letters(paint(t, canvas(4, 4, color.RGBA{}), b, flag())), ".... rrgg bbww ...."; got != want {
			t.Errorf("%s: drew %q, want %q", name, got, want)
		}
	}
}

func TestNoSegmentJoinsTwoRibbons(t *testing.T) {
	b := ribbon(1, 4, 0.5, 0, 0.5, 2, 2, 4, 3.5, 0, 3.5)
	b.Joined, b.Along = []uint32{0, 1, 0, 0, 1}, []float32{0, 1, 0, 0, 1}
	if got, want := letters(paint(t, canvas(4, 4, color.RGBA{}), b, canvas(1, 1, white))), "wwww .... .... wwww"; got != want {
		t.Errorf("drew %q, want %q", got, want)
	}
}

func TestRibbonJoinsAreCoveredExactlyOnce(t *testing.T) {
	paths := map[string]func(s float64) (x, y float64){
		"wave":         func(s float64) (float64, float64) { return 10 + 80*s, 50 + 20*math.Sin(s*9) },
		"right angle":  func(s float64) (float64, float64) { return 10 + 100*min(s, 0.5), 20 + 100*max(s-0.5, 0) },
		"other corner": func(s float64) (float64, float64) { return 10 + 100*min(s, 0.5), 80 - 100*max(s-0.5, 0) },
		"on centres":   func(s float64) (float64, float64) { return 10.5 + 80*s, 10.5 + 80*s },
	}
	const width, alpha = 14, 100
	for name, path := range paths {
		for _, n := range []int{10, 40, 200} {
			var points []float32
			for i := range n + 1 {
				x, y := path(float64(i) / float64(n))
				points = append(points, float32(x), float32(y))
			}
			b := ribbon(width, points...)
			b.Material.Blend = effect.BlendAdd
			got := paint(t, canvas(100, 100, color.RGBA{}), b, canvas(1, 1, color.RGBA{A: alpha}))
			for i := range 100 * 100 {
				if a := got.Pix[4*i+3]; a != 0 && a != alpha {
					t.Fatalf("%s in %d steps: pixel %d, %d has alpha %d, want one layer of %d", name, n, i%100, i/100, a, alpha)
				}
			}
			for i := n / 10; i <= n*9/10; i++ {
				for k := range 25 {
					if x, y := int(b.X[i])+k%5-2, int(b.Y[i])+k/5-2; got.RGBAAt(x, y).A == 0 {
						t.Fatalf("%s in %d steps: a gap at %d, %d", name, n, x, y)
					}
				}
			}
		}
	}
}

func TestRibbonThatDoublesBackHasNoSpike(t *testing.T) {
	bounds, _ := inked(paint(t, canvas(100, 100, color.RGBA{}), ribbon(4, 10, 50, 60, 50, 30, 50), canvas(1, 1, white)))
	if want := image.Rect(10, 48, 60, 52); bounds != want {
		t.Errorf("it covers %v, want %v", bounds, want)
	}
}

func TestRibbonColorIsLinearBetweenPoints(t *testing.T) {
	b := ribbon(4, 0, 2, 100, 2)
	b.Color = []uint32{pack(red), 0}
	got := paint(t, canvas(100, 4, color.RGBA{}), b, canvas(1, 1, white))
	for i := range 400 {
		v := 1 - (float64(i%100)+0.5)/100
		if c := got.RGBAAt(i%100, i/100); !near(c, [4]float64{v, 0, 0, v}, 0.52) {
			t.Fatalf("pixel %d, %d = %v, want red at %.3f", i%100, i/100, c, v)
		}
	}
}
