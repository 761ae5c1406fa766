package paint

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/motefx/mote/effect"
)

func randomColor(r *rand.Rand) color.RGBA {
	a := [...]int{0, 255, 255, r.IntN(256), r.IntN(256), r.IntN(256)}[r.IntN(6)]
	return color.RGBA{uint8(r.IntN(a + 1)), uint8(r.IntN(a + 1)), uint8(r.IntN(a + 1)), uint8(a)}
}

// w3c is Compositing and Blending Level 1, in its own terms of straight colour.
func w3c(mode effect.Blend, source, backdrop [4]float64) (out [4]float64) {
	as, ab := source[3], backdrop[3]
	fa, fb := 1.0, 1-as
	if mode == effect.BlendAdd {
		fb = 1
	}
	for i := range 3 {
		cs, cb := source[i]/max(as, 1e-9), backdrop[i]/max(ab, 1e-9)
		mixed := cs
		switch {
		case mode == effect.BlendMultiply:
			mixed = cb * cs
		case mode == effect.BlendScreen:
			mixed = cb + cs - cb*cs
		case mode == effect.BlendOverlay && cb <= 0.5:
			mixed = cs * 2 * cb
		case mode == effect.BlendOverlay:
			mixed = cs + (2*cb - 1) - cs*(2*cb-1)
		}
		cs = (1-ab)*cs + ab*mixed
		out[i] = min(as*fa*cs+ab*fb*cb, 1)
	}
	out[3] = min(as*fa+ab*fb, 1)
	return out
}

func TestBlendsFollowTheW3C(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, mode := range []effect.Blend{effect.BlendNormal, effect.BlendAdd, effect.BlendScreen, effect.BlendMultiply, effect.BlendOverlay} {
		for range 3000 {
			texel, tint, backdrop := randomColor(r), randomColor(r), randomColor(r)
			b := sprite(0.5, 0.5, 1)
			b.Material.Blend, b.Material.Filter, b.Color[0] = mode, effect.FilterLinear, pack(tint)
			got := paint(t, canvas(1, 1, backdrop), b, canvas(1, 1, texel)).RGBAAt(0, 0)

			source := channels(texel)
			for i, v := range channels(tint) {
				source[i] *= v
			}
			if want := w3c(mode, source, channels(backdrop)); !near(got, want, 0.52) || max(got.R, got.G, got.B) > got.A {
				t.Fatalf("%s of %v times %v on %v = %v, want %.4f", mode, texel, tint, backdrop, got, want)
			}
		}
	}
}

func TestBlendFactorsFollowOpenGL(t *testing.T) {
	factors := func(s, sa, d, da float64) map[effect.Factor]float64 {
		return map[effect.Factor]float64{
			"zero": 0, "one": 1, "src-color": s, "one-minus-src-color": 1 - s, "src-alpha": sa, "one-minus-src-alpha": 1 - sa,
			"dst-color": d, "one-minus-dst-color": 1 - d, "dst-alpha": da, "one-minus-dst-alpha": 1 - da,
		}
	}
	for from := range factors(0, 0, 0, 0) {
		for to := range factors(0, 0, 0, 0) {
			r := rand.New(rand.NewPCG(2, 2))
			for range 20 {
				source, backdrop := randomColor(r), randomColor(r)
				b := sprite(0.5, 0.5, 1)
				b.Material.Factors = effect.BlendFactors{Source: from, Destination: to}
				got := paint(t, canvas(1, 1, backdrop), b, canvas(1, 1, source)).RGBAAt(0, 0)

				var want [4]float64
				s, d := channels(source), channels(backdrop)
				for i := range want {
					f := factors(s[i], s[3], d[i], d[3])
					want[i] = min(s[i]*f[from]+d[i]*f[to], 1)
				}
				want[3] = max(want[0], want[1], want[2], want[3])
				if !near(got, want, 0.52) {
					t.Fatalf("%s, %s of %v on %v = %v, want %.4f", from, to, source, backdrop, got, want)
				}
			}
		}
	}
}

func TestBrightness(t *testing.T) {
	for _, c := range []struct {
		blend      effect.Blend
		brightness float32
		want       color.RGBA
	}{
		{effect.BlendNormal, 0.5, color.RGBA{40, 10, 0, 100}},
		{effect.BlendNormal, 2, color.RGBA{100, 40, 0, 100}},
		{effect.BlendAdd, 2, color.RGBA{160, 40, 0, 160}},
		{effect.BlendScreen, 4, color.RGBA{255, 80, 0, 255}},
		{effect.BlendAdd, 1e30, color.RGBA{255, 255, 0, 255}},
	} {
		b := sprite(0.5, 0.5, 1)
		b.Material.Blend, b.Material.Brightness = c.blend, c.brightness
		if got := paint(t, canvas(1, 1, color.RGBA{}), b, canvas(1, 1, color.RGBA{80, 20, 0, 100})).RGBAAt(0, 0); got != c.want {
			t.Errorf("%s at brightness %v = %v, want %v", c.blend, c.brightness, got, c.want)
		}
	}
}
