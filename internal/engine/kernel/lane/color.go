package lane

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

// pack rounds a colour to bytes, after multiplying red, green and blue by k.
// All four must then run to 255.
//
// Adding 2^23 leaves the rounded value in a float's low bits. The shifts drop
// the exponents, except red's, which the 181<<8 added to blue cancels. That
// number is even, so all four round a half the same way, and no colour ends above its alpha.
func (c Color) pack(k float32) float32 {
	const round = 1 << 23
	return float((bits(c.A+round)<<24 + bits(c.R*k+round)) + (bits(c.G*k+round)<<8 + bits(c.B*k+(round+181<<8))<<16))
}

// premultiplied packs a colour whose red, green and blue run to 1 and whose alpha runs to 255.
func (c Color) premultiplied() float32 { return c.pack(c.A) }

// Gradient is a [Curve] of colours.
type Gradient struct {
	Start, Slope Color
	Bent, Long   bool
	First        ColorCorner
	Corners      []ColorCorner
	Ramps        []ColorRamp
}

// ColorCorner is a [Corner] of a gradient.
type ColorCorner struct {
	At    float32
	Slope Color
}

// ColorRamp is a [Ramp] of a gradient.
type ColorRamp struct {
	Interval
	Rise Color
}

func (c ColorCorner) at(t float32) Color { return c.Slope.times(maxOf(t-c.At, 0)) }

func (g Gradient) at(t float32) Color {
	c := g.Start.add(g.Slope.times(t))
	if g.Bent {
		c = c.add(g.First.at(t))
	}
	if g.Long {
		for _, corner := range g.Corners {
			c = c.add(corner.at(t))
		}
		for _, r := range g.Ramps {
			c = c.add(r.Rise.times(r.crossed(t)))
		}
	}
	return c
}

const tableSteps = 1024

// Table returns a gradient's premultiplied colours at even steps of t. It returns
// nil for a steep one, whose nearest entry could be more than 1 in 255 away.
func (g *Gradient) Table() []uint32 {
	var last Color
	table := make([]uint32, tableSteps+1)
	for i := range table {
		c := g.at(float32(i) / tableSteps)
		if i > 0 && max(abs(c.R*c.A-last.R*last.A), abs(c.G*c.A-last.G*last.A), abs(c.B*c.A-last.B*last.A), abs(c.A-last.A)) > 1 {
			return nil
		}
		table[i], last = bits(c.premultiplied()), c
	}
	return table
}

// tableIndex returns the entry of a table that is nearest to t.
func tableIndex(t float32) uint32 { return bits(t+(1<<23)/tableSteps) & (2*tableSteps - 1) }

// Gradients is one gradient, or two that each particle mixes in its own proportion.
type Gradients struct {
	Gradient, Or Gradient
	Mixed        bool
	Mix          Range
}

func (g Gradients) at(b Columns, t float32) Color {
	c := g.Gradient.at(t)
	if g.Mixed {
		c = c.lerp(g.Or.at(t), g.Mix.of(bits(b[Key])))
	}
	return c
}

// RandomColor is a colour whose channels are each random.
type RandomColor struct{ R, G, B, A Range }

func (v RandomColor) of(key uint32) Color {
	return Color{v.R.of(key), v.G.of(key), v.B.of(key), v.A.of(key)}
}

// BaseColor multiplies the colour by each particle's own.
type BaseColor struct {
	Optional
	From, To             Color
	Between              Range
	Variance, End        RandomColor
	Varies, Ends         bool
	Picks, Grouped       bool
	Palette, GroupColors []uint32
	Pick                 Range
	Last                 float32 // index of Palette
	Group                Col
}

// Run is the stage.
func (p *BaseColor) Run(_ *DrawCall, b, _ Columns, s *Sprite) {
	key := bits(b[Key])
	c := p.From.lerp(p.To, p.Between.of(key))
	if p.Varies {
		c = c.add(p.Variance.of(key)).clamped()
	}
	if p.Picks {
		c = c.mul(unpack(p.Palette[toIndex(clamp(floor(p.Pick.of(key)), 0, p.Last))]))
	}
	if p.Ends {
		c = c.lerp(p.End.of(key).clamped(), s.T)
	}
	if p.Grouped {
		c = c.mul(unpack(p.GroupColors[toIndex(b[p.Group])]))
	}
	s.Color = s.Color.mul(c)
}

// ColorOverLife multiplies the colour by a gradient, whose alpha runs to 255.
type ColorOverLife struct {
	Gradients
	Table []uint32 // from [Gradient.Table], for calls that are [DrawCall.Tabled]
}

// Run is the stage.
func (p *ColorOverLife) Run(c *DrawCall, b, _ Columns, s *Sprite) {
	if c.Tabled {
		s.Packed = float(p.Table[tableIndex(s.T)])
	} else {
		s.Color = s.Color.mul(p.at(b, s.T))
	}
}
