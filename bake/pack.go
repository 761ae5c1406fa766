package bake

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// gutter is the clear pixels around each frame, so that filtering reads no neighbour.
const gutter = 1

// pack places rectangles on shelves, tallest first, in the smallest of the
// sheets that it tries. It reports whether any was within limit.
func pack(sizes []image.Point, limit int) (places []image.Point, sheet image.Point, ok bool) {
	order := make([]int, len(sizes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sizes[b].Y, sizes[a].Y) })
	// Among sheets of much the same area, a squarer one suits more GPUs.
	cost := func(size image.Point) int { return size.X*size.Y + max(size.X, size.Y)*max(size.X, size.Y)/8 }
	for width := limit; width > 0; width = width * 15 / 16 {
		tried, size := shelve(sizes, order, width)
		if size.X > width || size.Y > limit {
			break
		}
		if !ok || cost(size) < cost(sheet) {
			places, sheet, ok = tried, size, true
		}
	}
	return places, sheet, ok
}

func shelve(sizes []image.Point, order []int, width int) (places []image.Point, sheet image.Point) {
	var shelves []image.Point // where the next rectangle goes on each
	places = make([]image.Point, len(sizes))
	for _, i := range order {
		padded := sizes[i].Add(image.Pt(2*gutter, 2*gutter))
		shelf := slices.IndexFunc(shelves, func(at image.Point) bool { return at.X+padded.X <= width })
		if shelf < 0 {
			shelf, shelves = len(shelves), append(shelves, image.Pt(0, sheet.Y))
			sheet.Y += padded.Y
		}
		places[i] = shelves[shelf].Add(image.Pt(gutter, gutter))
		shelves[shelf].X += padded.X
		sheet.X = max(sheet.X, shelves[shelf].X)
	}
	return places, sheet
}

// shrinkToFit returns a factor below 1 by which the rectangles are likely to
// fit, or 0 if they cannot.
func shrinkToFit(sizes []image.Point, limit int) float64 {
	shrunk := make([]image.Point, len(sizes))
	for factor := 0.97; ; factor *= 0.97 {
		largest := 0
		for i, size := range sizes {
			shrunk[i] = image.Pt(int(math.Ceil(float64(size.X)*factor)), int(math.Ceil(float64(size.Y)*factor)))
			largest = max(largest, shrunk[i].X, shrunk[i].Y)
		}
		if _, _, ok := pack(shrunk, limit); ok {
			return factor
		}
		if largest == 1 {
			return 0
		}
	}
}
