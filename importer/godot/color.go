package godot

import (
	"math"
	"slices"

	"github.com/motefx/mote/importer/internal/convert"
)

// surface is what a node and its material do to a particle's own colour.
type surface struct {
	tint, light  convert.RGBA // one multiplies it, and the other is added
	ignoresColor bool
	opaque       bool
}

// paletteSize is how many colours stand for a random one.
const paletteSize = 32

// setColor joins all that gives a particle its colour. What is above 1 goes into the brightness.
func (s *system) setColor(paint surface) {
	e := &s.e
	base, ramp, initial := s.process.color("color", white), s.ramp("color_ramp"), s.ramp("color_initial_ramp")
	alpha, emission, hue := s.process.curve("alpha_curve"), s.process.curve("emission_curve"), s.param("hue_variation")
	if paint.ignoresColor {
		if base != white || ramp.at != nil || initial.at != nil {
			s.Warn("color", "is left out, as in Godot, since the material does not have vertex_color_use_as_albedo")
		}
		base, ramp, initial, alpha, emission, hue = white, gradient{}, gradient{}, curve{}, curve{}, param{}
	}
	times := sampleTimes(ramp.corners, alpha.corners, emission.corners, hue.corners)
	overLife := func(t float64) convert.RGBA {
		c := multiply(ramp.factor(t), convert.RGBA{1, 1, 1, alpha.factor(t)})
		if emission.at != nil {
			c = multiply(c, grey(1+emission.at(t)))
		}
		if paint.opaque {
			c[3] = 1
		}
		return c
	}
	finish := func(c convert.RGBA, turns float64) convert.RGBA {
		c = turnHue(multiply(c, base), turns)
		if s.isCPU && s.isGodot3 { // which keeps eight bits a channel
			c = limited(c)
		}
		c = multiply(c, paint.tint)
		for i := range 3 {
			c[i] += paint.light[i]
		}
		if paint.opaque {
			c[3] = 1
		}
		return c
	}

	// A ramp of greys commutes with a turn of the hue, so all that is random can then go into a palette.
	colored := slices.ContainsFunc(times, func(t float64) bool {
		c := overLife(t)
		return max(c[0], c[1], c[2])-min(c[0], c[1], c[2]) > 0.01
	})
	pick, first, second := initial.factor, overLife, overLife
	if hue.low != hue.high && hue.at == nil && !colored && paint.light == (convert.RGBA{}) {
		pick = func(u float64) convert.RGBA {
			return finish(initial.factor(halton(int(u*paletteSize), 2)+0.5/paletteSize), hue.value(u, 0))
		}
	} else {
		// Between far hues a mix would be grey.
		const widest = 0.25
		if middle := hue.middle(); math.Abs(hue.high-hue.low) > widest {
			hue.low, hue.high = middle-widest/2, middle+widest/2
			s.Warn("hue_variation", "with a ramp of colours, it varies by at most a quarter of a turn")
		}
		first = func(t float64) convert.RGBA { return finish(overLife(t), hue.value(0, t)) }
		second = func(t float64) convert.RGBA { return finish(overLife(t), hue.value(1, t)) }
	}

	pickPeak, lifePeak := brightest(sampleTimes(), pick), max(brightest(times, first), brightest(times, second))
	e.Brightness = convert.Round(pickPeak * lifePeak)
	for i := range paletteSize {
		e.Colors = append(e.Colors, dimmed(pick, pickPeak)((float64(i)+0.5)/paletteSize).Color())
	}
	if only := slices.Compact(slices.Clone(e.Colors)); len(only) == 1 && only[0] == white.Color() {
		e.Colors = nil
	}
	convert.SetColors(e, times, dimmed(first, lifePeak), dimmed(second, lifePeak))
}

// brightest returns the highest red, green or blue of some colours, or 1 if that is more.
func brightest(times []float64, f func(float64) convert.RGBA) float64 {
	return convert.Peak(times, func(t float64) float64 {
		c := f(t)
		return max(c[0], c[1], c[2], 1)
	})
}

func dimmed(f func(float64) convert.RGBA, by float64) func(float64) convert.RGBA {
	return func(t float64) convert.RGBA { return limited(multiply(f(t), grey(1/by))) }
}

// turnHue applies the rotation of hue in YIQ. Godot applies that matrix transposed, which also tints greys.
func turnHue(c convert.RGBA, turns float64) convert.RGBA {
	if turns == 0 {
		return c
	}
	luma := [3]float64{0.299, 0.587, 0.114}
	quarterTurn := [3][3]float64{{0.168, 0.330, -0.497}, {-0.328, 0.035, 0.292}, {1.250, -1.050, -0.203}}
	sin, cos := math.Sincos(2 * math.Pi * turns)
	turned := c
	for to := range 3 {
		turned[to] = c[to] * cos
		for from := range 3 {
			turned[to] += c[from] * (luma[to]*(1-cos) + quarterTurn[from][to]*sin)
		}
		turned[to] = max(turned[to], 0)
	}
	return turned
}
