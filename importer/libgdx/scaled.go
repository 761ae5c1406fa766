package libgdx

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// scaled is a value that a curve moves between two draws, low and high. An
// inactive one is always 0.
type scaled struct {
	title                         string
	active, relative, independent bool
	low, high                     effect.Range
	times, scaling                []float64
}

func (v scaled) scale(t float64) float64 { return convert.Interpolate(v.times, v.scaling, t) }

// weights returns how much of each draw is in the value at t.
func (v scaled) weights(t float64) (low, high float64) {
	high = v.scale(t)
	if v.relative {
		return 1, high
	}
	return 1 - high, high
}

func (v scaled) at(t, low, high float64) float64 {
	a, b := v.weights(t)
	return a*low + b*high
}

func (v scaled) least(t float64) float64 { return v.at(t, v.low.Min, v.high.Min) }
func (v scaled) most(t float64) float64  { return v.at(t, v.low.Max, v.high.Max) }
func (v scaled) mean(t float64) float64  { return (v.least(t) + v.most(t)) / 2 }

// draws returns the range of the value at t.
func (v scaled) draws(t float64) effect.Range {
	a, b := v.weights(t)
	return convert.Sum(convert.Scale(v.low, a), convert.Scale(v.high, b))
}

// level reports whether the value stays as it starts.
func (v scaled) level() bool {
	fixed := !v.relative && v.low == v.high && convert.Width(v.low) == 0
	return fixed || slices.Min(v.scaling) == slices.Max(v.scaling)
}

func (v scaled) random() bool {
	return convert.Width(v.draws(0))+convert.Width(v.draws(1)) > 0 || v.twiceRandom()
}

func (v scaled) twiceRandom() bool {
	return !v.level() && convert.Width(v.low) > 0 && convert.Width(v.high) > 0
}

// straight reports whether the value goes evenly from the low draw to the high one.
func (v scaled) straight() bool {
	return !v.relative && slices.Equal(v.times, []float64{0, 1}) && slices.Equal(v.scaling, []float64{0, 1})
}

// multiplied returns the value multiplied by k.
func (v scaled) multiplied(k float64) scaled {
	v.low, v.high = convert.Scale(v.low, k), convert.Scale(v.high, k)
	return v
}

// held returns the value with its curve held at its mean over some moments.
func (v scaled) held(moments []float64) scaled {
	sum := 0.0
	for _, t := range moments {
		sum += v.scale(t)
	}
	v.times, v.scaling = []float64{0}, []float64{sum / float64(len(moments))}
	return v
}

// stretch returns times as they fall once the part before start is cut off.
func stretch(times []float64, start float64) []float64 {
	out := make([]float64, len(times))
	for i, t := range times {
		out[i] = (t - start) / (1 - start)
	}
	return out
}

const oneDraw = "low and high are drawn apart in libGDX, and together here"

// curve returns the value itself over a particle's life.
func (s *source) curve(v scaled) effect.Curve {
	if v.twiceRandom() {
		s.Warn(v.title, oneDraw)
	}
	return convert.Mix(v.times, 0, v.least, v.most)
}

// product returns the value as a draw and a curve that multiplies it.
func (s *source) product(v scaled) (effect.Range, effect.Curve) {
	if v.level() {
		return v.draws(0), effect.Curve{}
	}
	if v.low == (effect.Range{}) {
		peak := convert.Peak(v.times, v.scale)
		if peak == 0 {
			return effect.Range{}, effect.Curve{}
		}
		return convert.Scale(v.high, peak), convert.Curve(v.times, 1, func(t float64) float64 { return v.scale(t) / peak })
	}
	peak := max(math.Abs(convert.Peak(v.times, v.least)), math.Abs(convert.Peak(v.times, v.most)))
	if peak == 0 {
		return effect.Range{}, effect.Curve{}
	}
	if v.twiceRandom() {
		s.Warn(v.title, oneDraw)
	}
	return convert.Between(peak, peak), convert.Mix(v.times, 1,
		func(t float64) float64 { return v.least(t) / peak },
		func(t float64) float64 { return v.most(t) / peak })
}

// sum returns the value as a draw and a curve that is added to it.
func (s *source) sum(v scaled) (effect.Range, effect.Curve) {
	if v.level() {
		return v.draws(0), effect.Curve{}
	}
	start := v.scale(0)
	var base effect.Range
	var least, most func(t float64) float64
	switch {
	case v.relative:
		shift := convert.Middle(v.high) * start
		base = convert.Between(v.low.Min+shift, v.low.Max+shift)
		least = func(t float64) float64 { return v.high.Min*v.scale(t) - shift }
		most = func(t float64) float64 { return v.high.Max*v.scale(t) - shift }
	case v.twiceRandom():
		s.Warn(v.title, "the change over a particle's life is drawn without regard to where it starts")
		change := convert.Sum(v.high, convert.Scale(v.low, -1))
		base = v.draws(0)
		least = func(t float64) float64 { return change.Min * (v.scale(t) - start) }
		most = func(t float64) float64 { return change.Max * (v.scale(t) - start) }
	default:
		shift := v.mean(0)
		base = convert.Between(shift, shift)
		least = func(t float64) float64 { return v.least(t) - shift }
		most = func(t float64) float64 { return v.most(t) - shift }
	}
	return base, convert.Mix(v.times, 0, least, most)
}
