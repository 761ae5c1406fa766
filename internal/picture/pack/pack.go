// Package pack lays frames out on a sheet, far enough apart to be filtered at every level of detail.
package pack

import (
	"image"
	"math"
	"slices"
)

// MaxSide is the most pixels along a side of an image or a sheet.
const MaxSide = 8192

// MaxLevel is the lowest level of detail: a sixteenth of the size.
const MaxLevel = 4

// Layout is where frames go on a sheet.
type Layout struct {
	Size   image.Point
	Places []image.Rectangle
	Lowest int // the lowest level of detail at which the frames stay apart
}

// margin is one pixel of the lowest level. Cells start on multiples of it, and
// keep that much of their frame's edge colour all round.
func (l Layout) margin() image.Point { return image.Pt(1<<l.Lowest, 1<<l.Lowest) }

// cell returns the room that a frame of this size takes.
func (l Layout) cell(size image.Point) image.Point {
	m := l.margin()
	return size.Add(m.Mul(3)).Sub(image.Pt(1, 1)).Div(m.X).Mul(m.X)
}

// Arrange puts frames on shelves, tallest first, in a sheet that is about square.
// It allows for levels down to lowest, while the largest frame keeps 4 pixels.
func Arrange(sizes []image.Point, lowest int) Layout {
	l := Layout{Places: make([]image.Rectangle, len(sizes))}
	for _, size := range sizes {
		for l.Lowest < lowest && max(size.X, size.Y)>>(l.Lowest+1) >= 4 {
			l.Lowest++
		}
	}
	order := make([]uint64, len(sizes)) // the tallest first, and then by index
	width, area := 0, 0.0
	for i, size := range sizes {
		order[i] = uint64(math.MaxInt32-size.Y)<<32 | uint64(i)
		c := l.cell(size)
		width = max(width, c.X)
		area += float64(float64(c.X) * float64(c.Y))
	}
	width = max(width, int(min(math.Sqrt(area)*1.1, MaxSide)))
	slices.Sort(order)

	var at image.Point
	for _, key := range order {
		i := uint32(key)
		c := l.cell(sizes[i])
		if at.X+c.X > width {
			at = image.Pt(0, l.Size.Y)
		}
		l.Places[i] = image.Rectangle{Max: sizes[i]}.Add(at).Add(l.margin())
		at.X += c.X
		l.Size = image.Pt(max(l.Size.X, at.X), max(l.Size.Y, at.Y+c.Y))
	}
	return l
}

// Fits reports whether the sheet is within [MaxSide].
func (l Layout) Fits() bool { return l.Size.X <= MaxSide && l.Size.Y <= MaxSide }

// Paint makes the sheet's pixels. It calls fill for each frame's place, and
// then pads it.
func (l Layout) Paint(fill func(dst *image.RGBA, frame int, place image.Rectangle)) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: l.Size})
	for i, place := range l.Places {
		fill(dst, i, place)
		l.extrude(dst, place)
	}
	return dst
}

// PaintCell is Paint for one frame and its margin. The image's bounds are their place on the sheet.
func (l Layout) PaintCell(frame int, fill func(dst *image.RGBA, frame int, place image.Rectangle)) *image.RGBA {
	dst := image.NewRGBA(l.outer(l.Places[frame]))
	fill(dst, frame, l.Places[frame])
	l.extrude(dst, l.Places[frame])
	return dst
}

// outer returns the cell around a frame's place.
func (l Layout) outer(place image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: l.cell(place.Size())}.Add(place.Min).Sub(l.margin())
}

// extrude repeats a frame's outermost pixels to the edges of its cell, so that
// a solid frame stays solid under filtering.
func (l Layout) extrude(dst *image.RGBA, place image.Rectangle) {
	outer := l.outer(place)
	for y := place.Min.Y; y < place.Max.Y; y++ {
		for x := outer.Min.X; x < place.Min.X; x++ {
			dst.SetRGBA(x, y, dst.RGBAAt(place.Min.X, y))
		}
		for x := place.Max.X; x < outer.Max.X; x++ {
			dst.SetRGBA(x, y, dst.RGBAAt(place.Max.X-1, y))
		}
	}
	for y := outer.Min.Y; y < outer.Max.Y; y++ {
		if from := min(max(y, place.Min.Y), place.Max.Y-1); from != y {
			copy(dst.Pix[dst.PixOffset(outer.Min.X, y):][:4*outer.Dx()], dst.Pix[dst.PixOffset(outer.Min.X, from):])
		}
	}
}

// Halve averages each square of four pixels. Both sides must be even.
func Halve(src *image.RGBA) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, src.Rect.Dx()/2, src.Rect.Dy()/2))
	for y := range dst.Rect.Dy() {
		upper, lower := src.Pix[2*y*src.Stride:], src.Pix[(2*y+1)*src.Stride:]
		row := dst.Pix[y*dst.Stride:][:dst.Stride]
		for i := range row {
			j := i + i&^3
			row[i] = uint8((int(upper[j]) + int(upper[j+4]) + int(lower[j]) + int(lower[j+4]) + 2) / 4)
		}
	}
	return dst
}
