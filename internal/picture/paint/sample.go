package paint

import (
	"encoding/binary"
	"image"
)

// texture is the texels of one frame. Samples past its edges repeat them.
type texture struct {
	pix          []byte
	stride       int
	lastX, lastY int64 // in fixed point
	nearest      bool
}

// point is the number of fractional bits in a place on a texture.
const point = 24

const one = 1 << point

func textureOf(picture *image.RGBA, texels image.Rectangle, nearest bool) texture {
	return texture{
		pix: picture.Pix[picture.PixOffset(texels.Min.X, texels.Min.Y):], stride: picture.Stride,
		lastX: int64(texels.Dx()-1) << point, lastY: int64(texels.Dy()-1) << point, nearest: nearest,
	}
}

// sample fills span with tinted samples, from u, v in steps of du, dv.
func (t *texture) sample(span []fragment, u, v, du, dv float64, by *tint) {
	if t.nearest {
		// The small offset decides samples that fall exactly between two texels.
		t.sampleNearest(span, int64(u*one)+one>>10, int64(v*one)+one>>10, int64(du*one), int64(dv*one), by)
		return
	}
	x, y, dx, dy := linearSteps(u, v, du, dv)
	t.sampleLinear(span, x, y, dx, dy, nil, by)
}

// linearSteps returns a start and a step in the fixed point of sampleLinear.
func linearSteps(u, v, du, dv float64) (x, y, dx, dy int64) {
	const toCenter = one>>9 - one>>1 // with rounding to the weights' 8 bits
	return int64(u*one) + toCenter, int64(v*one) + toCenter, int64(du * one), int64(dv * one)
}

func (t *texture) sampleNearest(span []fragment, u, v, du, dv int64, by *tint) {
	for i := range span {
		at := int(min(max(v, 0), t.lastY)>>point)*t.stride + int(min(max(u, 0), t.lastX)>>point)*4
		c := t.pix[at : at+4 : at+4]
		span[i] = by.times(fragment{uint32(c[0]) << 8, uint32(c[1]) << 8, uint32(c[2]) << 8, uint32(c[3]) << 8})
		u, v = u+du, v+dv
	}
}

// sampleLinear takes each fragment at its number of steps from u0, v0: its index, or else what steps gives.
func (t *texture) sampleLinear(span []fragment, u0, v0, du, dv int64, steps []uint16, by *tint) {
	for i := range span {
		n := int64(i)
		if i < len(steps) {
			n = int64(steps[i])
		}
		u, v := u0+n*du, v0+n*dv
		var topLeft, topRight, bottomLeft, bottomRight uint32
		if uint64(u) < uint64(t.lastX) && uint64(v) < uint64(t.lastY) {
			at := int(v>>point)*t.stride + int(u>>point)*4
			top, bottom := binary.LittleEndian.Uint64(t.pix[at:at+8]), binary.LittleEndian.Uint64(t.pix[at+t.stride:at+t.stride+8])
			topLeft, topRight, bottomLeft, bottomRight = uint32(top), uint32(top>>32), uint32(bottom), uint32(bottom>>32)
		} else {
			topLeft, topRight, bottomLeft, bottomRight = t.texel(u, v), t.texel(u+one, v), t.texel(u, v+one), t.texel(u+one, v+one)
		}
		fx, fy := uint64(u)>>(point-8)&255, uint64(v)>>(point-8)&255
		if topLeft|topRight|bottomLeft|bottomRight == 0 {
			span[i] = fragment{}
			continue
		}
		// All four channels mix at once across, and two at once down.
		const pair = 0x0000ffff_0000ffff
		top, bottom := mix(spread(topLeft), spread(topRight), fx), mix(spread(bottomLeft), spread(bottomRight), fx)
		rg, ba := mix(top&pair, bottom&pair, fy), mix(top>>16&pair, bottom>>16&pair, fy)
		span[i] = fragment{
			uint32(rg & 0xffffffff * by.r >> 24), uint32(rg >> 32 * by.g >> 24),
			uint32(ba & 0xffffffff * by.b >> 24), uint32(ba >> 32 * by.a >> 24),
		}
	}
}

func (t *texture) texel(u, v int64) uint32 {
	return binary.LittleEndian.Uint32(t.pix[int(min(max(v, 0), t.lastY)>>point)*t.stride+int(min(max(u, 0), t.lastX)>>point)*4:])
}

// spread gives each channel of a texel 16 bits, in the order red, blue, green, alpha.
func spread(c uint32) uint64 { return (uint64(c) | uint64(c)<<24) & 0x00ff00ff_00ff00ff }

// mix returns a*(256-t) + b*t in each lane. Borrows between lanes cancel.
func mix(a, b, t uint64) uint64 { return a<<8 + (b-a)*t }
