package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// White is the tint that changes nothing.
const White = 0xffffffff

// Pack returns a colour as a Tint column holds it.
func Pack(c effect.Color) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

// MultiplyTints returns the product of two tints.
func MultiplyTints(a, b uint32) (product uint32) {
	for shift := 0; shift < 32; shift += 8 {
		product |= ((a>>shift&255)*(b>>shift&255) + 127) / 255 << shift
	}
	return product
}

// Unpack is the inverse of [Pack].
func Unpack(word uint32) effect.Color {
	return effect.Color{R: uint8(word), G: uint8(word >> 8), B: uint8(word >> 16), A: uint8(word >> 24)}
}

func packAll(colors []effect.Color) (packed []uint32) {
	for _, c := range colors {
		packed = append(packed, Pack(c))
	}
	return packed
}

func color(c effect.Color) lane.Color {
	return lane.Color{R: float32(c.R) / 255, G: float32(c.G) / 255, B: float32(c.B) / 255, A: float32(c.A) / 255}
}

func (p *Program) randomColor(to *lane.RandomColor, name string, middle, by effect.Color) {
	for i, channel := range [4]*lane.Range{&to.R, &to.G, &to.B, &to.A} {
		middle, by := float64(Pack(middle)>>(8*i)&255), float64(Pack(by)>>(8*i)&255)
		*channel = p.random(name+"rgba"[i:i+1], (middle-by)/255, (middle+by)/255)
	}
}

func (p *Program) compileColor() {
	base := &p.Draw.BaseColor
	base.From, base.To, base.Between = color(p.Color.From), color(p.Color.To), p.random("color", 0, 1)
	base.Varies, base.Picks = p.ColorVariance != effect.Color{}, len(p.Colors) > 0
	p.randomColor(&base.Variance, "color ", effect.Color{}, p.ColorVariance)
	base.Palette, base.Pick, base.Last = packAll(p.Colors), p.random("palette", 0, float64(len(p.Colors))), float32(len(p.Colors)-1)
	if p.EndColor != nil {
		base.Ends = true
		p.randomColor(&base.End, "end color ", *p.EndColor, p.EndColorVariance)
	}
	if p.Groups != nil && len(p.Groups.Colors) > 0 {
		base.Grouped, base.GroupColors, base.Group = true, packAll(p.Groups.Colors), p.Group
	}
	base.On = p.Color.From != p.Color.To || base.Varies || base.Picks || base.Ends || base.Grouped

	// A colour that all particles share is multiplied into the gradient, at no cost in a frame.
	full, over := base.From, &p.Draw.Color
	if base.On {
		full = color(effect.White)
	}
	full.A *= 255
	p.gradients(&over.Gradients, "gradient", &p.ColorOverLife, full)
	if kernel.PrefersTables && !base.On && !over.Mixed && !p.Local && p.Trail == nil && (over.Gradient.Bent || over.Gradient.Long) {
		over.Table = over.Gradient.Table()
	}
}
