package quad

import (
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// MaxLevel is the smallest level of a sheet that is ever sampled.
const MaxLevel = 4

// Region is where a frame lies on one level of its texture, in texels.
type Region struct {
	X, Y, Width, Height float32
	// Texels holds those that the frame touches. No others are sampled.
	Texels image.Rectangle
}

// RegionOf returns the place of a sheet's frame on a picture with the given bounds.
func RegionOf(sheet *atlas.Sheet, frame int, bounds image.Rectangle) Region {
	f := &sheet.Frames[frame]
	w, h := float32(bounds.Dx()), float32(bounds.Dy())
	if sheet.InPixels {
		w, h = 1, 1
	}
	x0, x1 := texelRange(f.U0*w, f.U1*w, bounds.Dx())
	y0, y1 := texelRange(f.V0*h, f.V1*h, bounds.Dy())
	return Region{
		X: float32(bounds.Min.X) + f.U0*w, Width: (f.U1 - f.U0) * w,
		Y: float32(bounds.Min.Y) + f.V0*h, Height: (f.V1 - f.V0) * h,
		Texels: image.Rect(x0, y0, x1, y1).Add(bounds.Min),
	}
}

// texelRange returns the texels, of n, between two edges: always at least one.
func texelRange(from, to float32, n int) (first, end int) {
	const slack = 1.0 / 64 // a frame's edges are rounded fractions
	first = min(max(int(from+slack), 0), n-1)
	return first, min(max(int(to+1-slack), first+1), n)
}

// levels is the range of levels that a batch may sample.
type levels struct{ lowest, highest int }

func levelsOf(m *mote.Material, v *mote.View) levels {
	if m.Sheet.Name != "" || m.Filter == effect.FilterNearest {
		return levels{}
	}
	return levels{min(v.Detail, MaxLevel), MaxLevel}
}

// pick returns the level whose texels are nearest in size to a pixel. It takes
// the [log2Ratio] of a length in texels of level 0 to the same in pixels.
func (l levels) pick(log2 int) int { return min(max(log2, l.lowest), l.highest) }

// log2Ratio returns log2(a / |b|), rounded. Subtracting the bits of two floats subtracts their
// exponents, and takes 1 more if the first has the smaller fraction.
func log2Ratio(a, b float32) int {
	return int(int32(math.Float32bits(a*math.Sqrt2)-math.Float32bits(b)&^(1<<31)) >> 23)
}

// frames gives the sizes of a sheet's frames. Where only the host knows a frame's
// size, it is the distance between the frame's edges, times perU or perV.
type frames struct {
	list       []atlas.Frame
	perU, perV float32
}

func (t *Tessellator) frames() frames {
	sheet := t.Material.Sheet
	if sheet.InPixels {
		return frames{sheet.Frames, 1, 1}
	}
	return frames{sheet.Frames, float32(t.Texture.X), float32(t.Texture.Y)}
}

// size returns a frame's own size in pixels.
func (s frames) size(frame int) (w, h float32) {
	f := &s.list[frame]
	if f.Width > 0 && f.Height > 0 {
		return f.Width, f.Height
	}
	return (f.U1 - f.U0) * s.perU, (f.V1 - f.V0) * s.perV
}
