package atlas

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// maxSide is the most pixels along a side of an image or a sheet.
const maxSide = 8192

// layout is where frames go on a sheet.
type layout struct {
	size   image.Point
	places []image.Rectangle
	lowest int // the lowest level of detail at which the frames stay apart
}

// margin is one pixel of the lowest level. Cells start on multiples of it, and
// keep that much of their frame's edge colour all round.
func (l layout) margin() image.Point { return image.Pt(1<<l.lowest, 1<<l.lowest) }

// cell returns the room that a frame of this size takes.
func (l layout) cell(size image.Point) image.Point {
	m := l.margin()
	return size.Add(m.Mul(3)).Sub(image.Pt(1, 1)).Div(m.X).Mul(m.X)
}

// arrange puts frames on shelves, tallest first, in a sheet that is about square.
// It allows for levels down to lowest, while the largest frame keeps 4 pixels.
func arrange(sizes []image.Point, lowest int) layout {
	l := layout{places: make([]image.Rectangle, len(sizes))}
	for _, size := range sizes {
		for l.lowest < lowest && max(size.X, size.Y)>>(l.lowest+1) >= 4 {
			l.lowest++
		}
	}
	order := make([]int, len(sizes))
	width, area := 0, 0.0
	for i, size := range sizes {
		order[i] = i
		c := l.cell(size)
		width = max(width, c.X)
		area += float64(float64(c.X) * float64(c.Y))
	}
	width = max(width, int(min(math.Sqrt(area)*1.1, maxSide)))
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(sizes[b].Y-sizes[a].Y, a-b) })

	var at image.Point
	for _, i := range order {
		c := l.cell(sizes[i])
		if at.X+c.X > width {
			at = image.Pt(0, l.size.Y)
		}
		l.places[i] = image.Rectangle{Max: sizes[i]}.Add(at).Add(l.margin())
		at.X += c.X
		l.size = image.Pt(max(l.size.X, at.X), max(l.size.Y, at.Y+c.Y))
	}
	return l
}

func (l layout) fits() bool { return l.size.X <= maxSide && l.size.Y <= maxSide }

// frames returns the places as fractions of the sheet, drawn in by inset pixels.
func (l layout) frames(inset float32) []Frame {
	frames := make([]Frame, len(l.places))
	w, h := float32(l.size.X), float32(l.size.Y)
	for i, r := range l.places {
		frames[i] = Frame{
			U0: (float32(r.Min.X) + inset) / w, V0: (float32(r.Min.Y) + inset) / h,
			U1: (float32(r.Max.X) - inset) / w, V1: (float32(r.Max.Y) - inset) / h,
			Width: float32(r.Dx()), Height: float32(r.Dy()),
		}
	}
	return frames
}

// paint makes the sheet's pixels. It calls fill for each frame's place, and
// then pads it.
func (l layout) paint(fill func(dst *image.RGBA, frame int, place image.Rectangle)) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: l.size})
	for i, place := range l.places {
		fill(dst, i, place)
		l.extrude(dst, place)
	}
	return dst
}

// extrude repeats a frame's outermost pixels to the edges of its cell, so that
// a solid frame stays solid under filtering.
func (l layout) extrude(dst *image.RGBA, place image.Rectangle) {
	outer := image.Rectangle{Max: l.cell(place.Size())}.Add(place.Min).Sub(l.margin())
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

// blit fills place with the pixels of src that start at from, premultiplied.
// It stands in for image/draw, which would make the wasm file larger.
func blit(dst *image.RGBA, place image.Rectangle, src image.Image, from image.Point) {
	rgba, same := src.(*image.RGBA)
	for y := range place.Dy() {
		row := dst.Pix[dst.PixOffset(place.Min.X, place.Min.Y+y):][:4*place.Dx()]
		if same {
			copy(row, rgba.Pix[rgba.PixOffset(from.X, from.Y+y):])
			continue
		}
		for x := range place.Dx() {
			r, g, b, a := src.At(from.X+x, from.Y+y).RGBA()
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = uint8(r>>8), uint8(g>>8), uint8(b>>8), uint8(a>>8)
		}
	}
}
