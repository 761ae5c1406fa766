package lane

// Curve is a value over t from 0 to 1. It is computed, not looked up, as
// WebAssembly has no gather. The commonest curves, straight lines with one
// corner, need no Ramps.
type Curve struct {
	Start, Slope float32
	Corner, Bend float32 // Bend joins the slope at t = Corner
	Ramps        []Ramp
}

// Ramp adds Rise to a curve as t crosses it.
type Ramp struct {
	Crossing
	Rise float32
}

// Crossing is a stretch of t.
type Crossing struct {
	From, PerT float32
	Smooth     bool
}

func (c Crossing) at(t float32) float32 {
	u := clamp((t-c.From)*c.PerT, 0, 1)
	if c.Smooth {
		u = u * u * (3 - 2*u)
	}
	return u
}

func (c Curve) line(t float32) float32 { return c.Start + c.Slope*t }
func (c Curve) bend(t float32) float32 { return c.Bend * most(t-c.Corner, 0) }

func (c Curve) at(t float32) float32 {
	v := c.line(t) + c.bend(t)
	for _, r := range c.Ramps {
		v += r.Rise * r.at(t)
	}
	return v
}

// Color has straight alpha.
type Color struct{ R, G, B, A float32 }

func (c Color) add(d Color) Color     { return Color{c.R + d.R, c.G + d.G, c.B + d.B, c.A + d.A} }
func (c Color) mul(d Color) Color     { return Color{c.R * d.R, c.G * d.G, c.B * d.B, c.A * d.A} }
func (c Color) times(k float32) Color { return Color{c.R * k, c.G * k, c.B * k, c.A * k} }

func (c Color) lerp(d Color, t float32) Color {
	return Color{lerp(c.R, d.R, t), lerp(c.G, d.G, t), lerp(c.B, d.B, t), lerp(c.A, d.A, t)}
}

func (c Color) clamped() Color {
	return Color{clamp(c.R, 0, 1), clamp(c.G, 0, 1), clamp(c.B, 0, 1), clamp(c.A, 0, 1)}
}

func unpack(u uint32) Color {
	c := Color{float32(int32(u & 255)), float32(int32(u >> 8 & 255)), float32(int32(u >> 16 & 255)), float32(int32(u >> 24))}
	return c.times(1.0 / 255)
}

// pack premultiplies a colour whose red, green and blue run to 1 and whose
// alpha runs to 255, and rounds it to bytes. Adding 2^23 leaves the rounded
// value in a float's low bits. The shifts drop the exponents, except red's,
// which the 181 added to alpha cancels.
func (c Color) pack() float32 {
	const round = 1 << 23
	return float(bits(c.R*c.A+round) + bits(c.G*c.A+round)<<8 + bits(c.B*c.A+round)<<16 + bits(c.A+(round+181))<<24)
}

// Gradient is a [Curve] of colours.
type Gradient struct {
	Start, Slope, Bend Color
	Corner             float32
	Ramps              []ColorRamp
}

// ColorRamp is a [Ramp] of a gradient.
type ColorRamp struct {
	Crossing
	Rise Color
}

func (g Gradient) line(t float32) Color { return g.Start.add(g.Slope.times(t)) }
func (g Gradient) bend(t float32) Color { return g.Bend.times(most(t-g.Corner, 0)) }

func (g Gradient) at(t float32) Color {
	c := g.line(t).add(g.bend(t))
	for _, r := range g.Ramps {
		c = c.add(r.Rise.times(r.at(t)))
	}
	return c
}

const tableSteps = 1024

// Table returns a gradient that is ready for pack at even steps of t. It returns
// nil for a steep one, whose nearest entry could be more than 1 in 255 away.
func (g Gradient) Table() []uint32 {
	table, last := make([]uint32, tableSteps+1), g.at(0)
	for i := range table {
		c := g.at(float32(i) / tableSteps)
		if max(abs(c.R*c.A-last.R*last.A), abs(c.G*c.A-last.G*last.A), abs(c.B*c.A-last.B*last.A), abs(c.A-last.A)) > 1 {
			return nil
		}
		table[i], last = bits(c.pack()), c
	}
	return table
}

// Sample writes a curve's value, or each particle's own mix of two, to a scratch column.
type Sample struct {
	Curve, Or Curve
	Mixed     bool
	Mix       Range
	At, To    Col
}

// Lane describes the kernel.
func (p *Sample) Lane(b, s Columns) {
	t := s[p.At]
	v := p.Curve.at(t)
	if p.Mixed {
		v = lerp(v, p.Or.at(t), p.Mix.of(bits(b[Key])))
	}
	s[p.To] = v
}
