package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/schedule"
)

// shortestSlope is the shortest stretch whose slope keeps its precision in a float32.
const shortestSlope = 1.0 / 64

// setCurve sets c to keys, times a factor. Keys with the same times give the same corners and ramps.
func setCurve(c *lane.Curve, keys []effect.Key, ease effect.Ease, times float64) {
	c.Start = float32(keys[0].Value * times)
	slope := 0.0
	bendTo := func(at, next float64) {
		corner := lane.Corner{At: float32(at), Slope: float32(next - slope)}
		switch {
		case at == 0:
			c.Slope += corner.Slope
		case at == 1:
		case c.Bent:
			c.Corners = append(c.Corners, corner)
		default:
			c.Bent, c.First = true, corner
		}
		slope = next
	}
	sloping := false
	for i, from := range keys[:len(keys)-1] {
		to := keys[i+1]
		width, rise := to.T-from.T, float64(to.Value*times)-float64(from.Value*times)
		if ease == effect.EaseLinear && width >= shortestSlope {
			bendTo(from.T, rise/width)
			sloping = true
			continue
		}
		if sloping {
			bendTo(from.T, 0)
		}
		interval := lane.Interval{From: float32(from.T), PerT: float32(1 / width), Smooth: ease == effect.EaseSmoothstep}
		if width <= 1e-6 {
			interval.From, interval.PerT = interval.From-2e-7, 1e9 // a jump, complete at its key's time
		}
		c.Ramps, sloping = append(c.Ramps, lane.Ramp{Interval: interval, Rise: float32(rise)}), false
	}
	if sloping {
		bendTo(keys[len(keys)-1].T, 0)
	}
	c.Long = len(c.Corners)+len(c.Ramps) > 0
}

// curves sets to to a curve times a factor, or to a constant if the curve has no keys.
func (p *Program) curves(to *lane.Curves, name string, c *effect.Curve, times, otherwise float64) {
	to.Curve.Start = float32(otherwise)
	if len(c.Keys) > 0 {
		setCurve(&to.Curve, c.Keys, c.Ease, times)
	}
	if len(c.Or) > 0 {
		setCurve(&to.Or, c.Or, c.Ease, times)
		to.Mixed, to.Mix = true, p.random(name, 0, 1)
	}
}

// Peak returns the highest value of a curve that multiplies something.
func Peak(c *effect.Curve) (highest float64) {
	if len(c.Keys) == 0 {
		return 1
	}
	for _, keys := range [2][]effect.Key{c.Keys, c.Or} {
		for _, k := range keys {
			highest = max(highest, k.Value)
		}
	}
	return highest
}

// setGradient sets g to stops, with each channel's 255 scaled to that channel of full.
func setGradient(g *lane.Gradient, stops []effect.Stop, ease effect.Ease, full lane.Color) {
	if len(stops) == 0 {
		g.Start = full
		return
	}
	for channel, top := range [4]float32{full.R, full.G, full.B, full.A} {
		var c lane.Curve
		setCurve(&c, channelKeys(stops, channel), ease, float64(top))
		if channel == 0 {
			g.Bent, g.Long, g.First.At = c.Bent, c.Long, c.First.At
			g.Corners, g.Ramps = make([]lane.ColorCorner, len(c.Corners)), make([]lane.ColorRamp, len(c.Ramps))
		}
		*channelOf(&g.Start, channel), *channelOf(&g.Slope, channel), *channelOf(&g.First.Slope, channel) = c.Start, c.Slope, c.First.Slope
		for i, corner := range c.Corners {
			g.Corners[i].At, *channelOf(&g.Corners[i].Slope, channel) = corner.At, corner.Slope
		}
		for i, ramp := range c.Ramps {
			g.Ramps[i].Interval, *channelOf(&g.Ramps[i].Rise, channel) = ramp.Interval, ramp.Rise
		}
	}
}

// channelKeys returns one channel of a gradient's stops, from 0 to 1, as the keys of a curve.
func channelKeys(stops []effect.Stop, channel int) []effect.Key {
	keys := make([]effect.Key, len(stops))
	for i, s := range stops {
		keys[i] = effect.Key{T: s.T, Value: float64(Pack(s.Color)>>(8*channel)&255) / 255}
	}
	return keys
}

func channelOf(c *lane.Color, i int) *float32 { return [4]*float32{&c.R, &c.G, &c.B, &c.A}[i] }

func (p *Program) gradients(to *lane.Gradients, name string, g *effect.Gradient, full lane.Color) {
	setGradient(&to.Gradient, g.Keys, g.Ease, full)
	if len(g.Or) > 0 {
		setGradient(&to.Or, g.Or, g.Ease, full)
		to.Mixed, to.Mix = true, p.random(name, 0, 1)
	}
}

// FactorAt is [schedule.CurveAt] for a curve that multiplies something. It is never negative, and is 1 if the curve has no keys.
func FactorAt(c *effect.Curve, mix, t float64) float64 {
	if len(c.Keys) == 0 {
		return 1
	}
	return max(schedule.CurveAt(c, mix, t), 0)
}
