package paint

import "github.com/motefx/mote/effect"

// blender combines a material's fragments with the pixels behind them.
type blender struct {
	mode    effect.Blend
	factors effect.BlendFactors
}

// apply blends a span into the pixels at the start of row.
func (b *blender) apply(row []byte, span []fragment) {
	switch {
	case b.factors != effect.BlendFactors{}:
		byFactors(row, span, weights[b.factors.Source], weights[b.factors.Destination])
	case b.mode == effect.BlendAdd:
		add(row, span)
	case b.mode == effect.BlendScreen:
		separable(row, span, screen)
	case b.mode == effect.BlendMultiply:
		separable(row, span, multiply)
	case b.mode == effect.BlendOverlay:
		separable(row, span, overlay)
	default:
		over(row, span)
	}
}

func over(row []byte, span []fragment) {
	for i := range span {
		s := &span[i]
		if s.a == 0 {
			continue
		}
		d := row[i*4 : i*4+4 : i*4+4]
		rest := 1<<16 - (s.a + s.a>>8)
		d[0] = byte((s.r<<8 + uint32(d[0])*rest + 1<<15) >> 16)
		d[1] = byte((s.g<<8 + uint32(d[1])*rest + 1<<15) >> 16)
		d[2] = byte((s.b<<8 + uint32(d[2])*rest + 1<<15) >> 16)
		d[3] = byte((s.a<<8 + uint32(d[3])*rest + 1<<15) >> 16)
	}
}

func add(row []byte, span []fragment) {
	for i := range span {
		s := &span[i]
		if s.a == 0 {
			continue
		}
		d := row[i*4 : i*4+4 : i*4+4]
		d[0] = saturate(uint32(d[0]) + (s.r+128)>>8)
		d[1] = saturate(uint32(d[1]) + (s.g+128)>>8)
		d[2] = saturate(uint32(d[2]) + (s.b+128)>>8)
		d[3] = saturate(uint32(d[3]) + (s.a+128)>>8)
	}
}

// saturate limits a value under 512 to 255, with no branch.
func saturate(v uint32) byte { return byte(v | -(v >> 8)) }

// separable composites source-over with one of the W3C's separable blend
// functions. Its arguments are premultiplied, and so its result is the W3C's
// times both alphas.
func separable(row []byte, span []fragment, blend func(s, sa, d, da float32) float32) {
	for i, f := range span {
		if f.a == 0 {
			continue
		}
		pixel := row[i*4 : i*4+4 : i*4+4]
		sa, da := float32(f.a)*(1.0/opaque), float32(pixel[3])*(1.0/255)
		for c, channel := range [3]uint32{f.r, f.g, f.b} {
			s, d := float32(channel)*(1.0/opaque), float32(pixel[c])*(1.0/255)
			pixel[c] = toByte(s*(1-da) + d*(1-sa) + blend(s, sa, d, da))
		}
		pixel[3] = max(toByte(sa+da-sa*da), pixel[0], pixel[1], pixel[2])
	}
}

func multiply(s, _, d, _ float32) float32 { return s * d }

func screen(s, sa, d, da float32) float32 { return s*da + d*sa - s*d }

func overlay(s, sa, d, da float32) float32 {
	if 2*d <= da {
		return 2 * s * d
	}
	return sa*da - 2*(sa-s)*(da-d)
}

// weight is a blend factor, as a constant plus multiples of the source, its
// alpha, the destination and its alpha.
type weight struct{ one, s, sa, d, da float32 }

var weights = map[effect.Factor]weight{
	effect.FactorZero:                     {},
	effect.FactorOne:                      {one: 1},
	effect.FactorSourceColor:              {s: 1},
	effect.FactorOneMinusSourceColor:      {one: 1, s: -1},
	effect.FactorSourceAlpha:              {sa: 1},
	effect.FactorOneMinusSourceAlpha:      {one: 1, sa: -1},
	effect.FactorDestinationColor:         {d: 1},
	effect.FactorOneMinusDestinationColor: {one: 1, d: -1},
	effect.FactorDestinationAlpha:         {da: 1},
	effect.FactorOneMinusDestinationAlpha: {one: 1, da: -1},
}

func (w *weight) of(s, sa, d, da float32) float32 { return w.one + w.s*s + w.sa*sa + w.d*d + w.da*da }

// byFactors touches clear fragments too, as a GPU does. Some factors leave more
// colour than alpha, which an image.RGBA cannot hold, so the alpha rises to fit.
func byFactors(row []byte, span []fragment, source, destination weight) {
	for i, f := range span {
		pixel := row[i*4 : i*4+4 : i*4+4]
		sa, da := float32(f.a)*(1.0/opaque), float32(pixel[3])*(1.0/255)
		for c, channel := range [4]uint32{f.r, f.g, f.b, f.a} {
			s, d := float32(channel)*(1.0/opaque), float32(pixel[c])*(1.0/255)
			pixel[c] = toByte(s*source.of(s, sa, d, da) + d*destination.of(s, sa, d, da))
		}
		pixel[3] = max(pixel[0], pixel[1], pixel[2], pixel[3])
	}
}

func toByte(v float32) byte { return byte(min(max(int32(v*255+0.5), 0), 255)) }
