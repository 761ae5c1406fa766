package convert

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
)

// maxKeys is the most keys that an effect's curve may have.
const maxKeys = 256

// sample is up to four channels at one time.
type sample struct {
	t     float64
	value RGBA
}

// Smooth returns enough times to follow a function that bends everywhere.
func Smooth() []float64 {
	const steps = 1000
	times := make([]float64, steps)
	for i := range times {
		times[i] = float64(i) / steps
	}
	return times
}

// Interpolate returns the value at t of the line through (times[i], values[i]),
// level beyond its ends. Times must not fall, and there must be at least one.
func Interpolate(times, values []float64, t float64) float64 {
	next, _ := slices.BinarySearch(times, t)
	switch next {
	case 0:
		return values[0]
	case len(times):
		return values[next-1]
	}
	share := (t - times[next-1]) / (times[next] - times[next-1])
	return values[next-1] + (values[next]-values[next-1])*share
}

// Keys returns a few keys that follow f from 0 to 1, given the times at which
// it bends or jumps. They stray from it by at most a share of its reach.
func Keys(times []float64, share float64, f func(t float64) float64) []effect.Key {
	samples := trace(times, func(t float64) RGBA { return RGBA{f(t)} })
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range samples {
		low, high = min(low, s.value[0]), max(high, s.value[0])
	}
	var keys []effect.Key
	for _, s := range simplify(samples, max((high-low)*share, 1e-6)) {
		keys = append(keys, effect.Key{T: Round(s.t), Value: Round(s.value[0])})
	}
	return keys
}

// Stops is [Keys] for a colour.
func Stops(times []float64, f func(t float64) RGBA) []effect.Stop {
	var stops []effect.Stop
	for _, s := range simplify(trace(times, f), 0.5/255) {
		stops = append(stops, effect.Stop{T: Round(s.t), Color: s.value.Color()})
	}
	return stops
}

// Mix returns the curve that draws each particle's values between those of f
// and g. It has no keys where both are always the neutral value.
func Mix(times []float64, neutral float64, f, g func(t float64) float64) effect.Curve {
	const unseen = 0.002
	curve := effect.Curve{Keys: Keys(times, unseen, f), Or: Keys(times, unseen, g)}
	if !slices.Equal(curve.Keys, curve.Or) {
		return curve
	}
	if !slices.ContainsFunc(curve.Keys, func(k effect.Key) bool { return k.Value != neutral }) {
		return effect.Curve{}
	}
	return effect.Curve{Keys: curve.Keys}
}

// Curve is [Mix] for a value that all particles share.
func Curve(times []float64, neutral float64, f func(t float64) float64) effect.Curve {
	return Mix(times, neutral, f, f)
}

// SetColors gives an emitter colours drawn between those of f and g, as a plain
// colour where they do not change over the life.
func SetColors(e *effect.Emitter, times []float64, f, g func(t float64) RGBA) {
	from, to := Stops(times, f), Stops(times, g)
	changes := func(stops []effect.Stop) bool {
		return slices.ContainsFunc(stops, func(s effect.Stop) bool { return s.Color != stops[0].Color })
	}
	switch {
	case !changes(from) && !changes(to):
		e.Color = effect.ColorRange{From: from[0].Color, To: to[0].Color}
	case slices.Equal(from, to):
		e.ColorOverLife = effect.Gradient{Keys: from}
	default:
		e.ColorOverLife = effect.Gradient{Keys: from, Or: to}
	}
}

// Peak returns the value of f that is farthest from 0, at the given times and both ends.
func Peak(times []float64, f func(t float64) float64) float64 {
	peak := 0.0
	for _, s := range trace(times, func(t float64) RGBA { return RGBA{f(t)} }) {
		if math.Abs(s.value[0]) > math.Abs(peak) {
			peak = s.value[0]
		}
	}
	return peak
}

// trace samples f at both ends, and just before and after each time between.
func trace(times []float64, f func(t float64) RGBA) []sample {
	const epsilon = 1e-11
	samples := []sample{{0, f(epsilon)}}
	for _, t := range slices.Compact(slices.Sorted(slices.Values(times))) {
		if t > 0 && t < 1 {
			samples = append(samples, sample{t, f(t - epsilon)}, sample{t, f(t + epsilon)})
		}
	}
	return append(samples, sample{1, f(1 - epsilon)})
}

// simplify starts from the two ends and adds the sample that strays most from
// the line through those kept, until none strays past tolerance.
func simplify(samples []sample, tolerance float64) []sample {
	kept := []int{0, len(samples) - 1}
	for len(kept) < maxKeys {
		worst, place, most := 0, 0, tolerance
		for k := 1; k < len(kept); k++ {
			for i := kept[k-1] + 1; i < kept[k]; i++ {
				if d := stray(samples[kept[k-1]], samples[i], samples[kept[k]]); d > most {
					worst, place, most = i, k, d
				}
			}
		}
		if worst == 0 {
			break
		}
		kept = slices.Insert(kept, place, worst)
	}
	out := make([]sample, len(kept))
	for k, i := range kept {
		out[k] = samples[i]
	}
	return out
}

// stray returns how far s is from the line between a and b, in its worst channel.
func stray(a, s, b sample) float64 {
	share, most := (s.t-a.t)/(b.t-a.t), 0.0
	for c, v := range s.value {
		most = max(most, math.Abs(a.value[c]+(b.value[c]-a.value[c])*share-v))
	}
	return most
}
