package lane

// Varied is a colour whose channels are each drawn on their own.
type Varied struct{ R, G, B, A Range }

func (v Varied) of(key uint32) Color {
	return Color{v.R.of(key), v.G.of(key), v.B.of(key), v.A.of(key)}
}

// Tone multiplies the colour by each particle's own.
type Tone struct {
	From, To             Color
	Between              Range
	Variance, End        Varied
	Varies, Ends         bool
	Picks, Grouped       bool
	Palette, GroupColors []uint32
	Pick                 Range
	Last                 float32 // of Palette
	Group                Col
}

// Lane describes the kernel.
func (p *Tone) Lane(b, s Columns) {
	key := bits(b[Key])
	c := p.From.lerp(p.To, p.Between.of(key))
	if p.Varies {
		c = c.add(p.Variance.of(key)).clamped()
	}
	if p.Picks {
		c = c.mul(unpack(p.Palette[whole(clamp(floor(p.Pick.of(key)), 0, p.Last))]))
	}
	if p.Ends {
		c = c.lerp(p.End.of(key).clamped(), s[T])
	}
	if p.Grouped {
		c = c.mul(unpack(p.GroupColors[whole(b[p.Group])]))
	}
	setColor(s, colorOf(s).mul(c))
}

// Shade multiplies the colour by a gradient, or by each particle's own mix of
// two, and packs the result into Ink.
type Shade struct {
	Gradient, Or Gradient
	Mixed        bool
	Keep         bool // the result is also the colour from now on
	Mix          Range
	At           Col
	Opacity      float32 // from 0 to 255, for Ink alone
}

// Lane describes the kernel.
func (p *Shade) Lane(b, s Columns) {
	t := s[p.At]
	c := p.Gradient.at(t)
	if p.Mixed {
		c = c.lerp(p.Or.at(t), p.Mix.of(bits(b[Key])))
	}
	c = c.mul(colorOf(s)).clamped()
	if p.Keep {
		setColor(s, c)
	}
	s[Ink] = Color{c.R, c.G, c.B, c.A * p.Opacity}.pack()
}
