package plan

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// gentle is the shortest stretch whose slope keeps its precision in a float32.
const gentle = 1.0 / 64

// curve returns keys, times a factor, as kernels compute them.
func curve(keys []effect.Key, ease effect.Ease, times float64) lane.Curve {
	at := func(i int) float64 { return float64(keys[i].Value * times) }
	slope := func(i int) float64 { return (at(i+1) - at(i)) / (keys[i+1].T - keys[i].T) }
	c, last := lane.Curve{Start: float32(at(0))}, len(keys)-1
	if ease == effect.EaseLinear && keys[0].T == 0 && keys[last].T == 1 {
		if last == 1 {
			c.Slope = float32(slope(0))
			return c
		}
		if last == 2 && keys[1].T >= gentle && keys[1].T <= 1-gentle {
			c.Slope, c.Corner, c.Bend = float32(slope(0)), float32(keys[1].T), float32(slope(1)-slope(0))
			return c
		}
	}
	for i := range last {
		crossing := lane.Crossing{From: float32(keys[i].T), Smooth: ease == effect.EaseSmoothstep}
		if width := keys[i+1].T - keys[i].T; width > 1e-6 {
			crossing.PerT = float32(1 / width)
		} else {
			crossing.From, crossing.PerT = crossing.From-2e-7, 1e9 // a step, taken by its key's time
		}
		c.Ramps = append(c.Ramps, lane.Ramp{Crossing: crossing, Rise: float32(at(i+1) - at(i))})
	}
	return c
}

// sample returns the kernel that writes a curve, or else a constant, from one scratch column to another.
func (e *Emitter) sample(name string, c effect.Curve, times, otherwise float64, at, to lane.Col) lane.Sample {
	s := lane.Sample{Curve: lane.Curve{Start: float32(otherwise)}, At: at, To: to}
	if len(c.Keys) > 0 {
		s.Curve = curve(c.Keys, c.Ease, times)
	}
	if s.Mixed = len(c.Or) > 0; s.Mixed {
		s.Or, s.Mix = curve(c.Or, c.Ease, times), e.random(name, 0, 1)
	}
	return s
}

// gradient returns stops as kernels compute them, with each channel's 255 scaled to that channel of full.
func gradient(stops []effect.Stop, ease effect.Ease, full lane.Color) lane.Gradient {
	if len(stops) == 0 {
		return lane.Gradient{Start: full}
	}
	var parts [4]lane.Curve
	keys := make([]effect.Key, len(stops))
	for channel, top := range [4]float32{full.R, full.G, full.B, full.A} {
		for i, s := range stops {
			keys[i] = effect.Key{T: s.T, Value: float64([4]uint8{s.Color.R, s.Color.G, s.Color.B, s.Color.A}[channel]) / 255}
		}
		parts[channel] = curve(keys, ease, float64(top))
	}
	r, g, b, a := parts[0], parts[1], parts[2], parts[3]
	whole := lane.Gradient{
		Start:  lane.Color{R: r.Start, G: g.Start, B: b.Start, A: a.Start},
		Slope:  lane.Color{R: r.Slope, G: g.Slope, B: b.Slope, A: a.Slope},
		Bend:   lane.Color{R: r.Bend, G: g.Bend, B: b.Bend, A: a.Bend},
		Corner: r.Corner,
	}
	for i, ramp := range r.Ramps {
		rise := lane.Color{R: ramp.Rise, G: g.Ramps[i].Rise, B: b.Ramps[i].Rise, A: a.Ramps[i].Rise}
		whole.Ramps = append(whole.Ramps, lane.ColorRamp{Crossing: ramp.Crossing, Rise: rise})
	}
	return whole
}

func (e *Emitter) shading(name string, g effect.Gradient, at lane.Col) lane.Shade {
	white := color(effect.White)
	return lane.Shade{
		Gradient: gradient(g.Keys, g.Ease, white), Or: gradient(g.Or, g.Ease, white),
		Mixed: len(g.Or) > 0, Mix: e.random(name, 0, 1), At: at,
	}
}

func color(c effect.Color) lane.Color {
	return lane.Color{R: float32(c.R) / 255, G: float32(c.G) / 255, B: float32(c.B) / 255, A: float32(c.A) / 255}
}

// Pack returns a colour as a Tint column holds it.
func Pack(c effect.Color) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}
