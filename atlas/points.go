package atlas

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/motefx/mote/effect"
)

const (
	maxPoints = 1 << 16
	// rankBits is the bits of a row or column of the lattice that a mask is sampled on.
	rankBits   = 12
	maxLattice = 1 << rankBits
	// maskFontSize is the size in pixels at which text is drawn to be sampled.
	maskFontSize = 128
)

var errSpacing = errors.New("the spacing is too fine: the limits are 65,536 points, and 4,096 along a side")

// Points returns the places that p describes. A list comes back as it is.
//
// An image or a text gives the points of a square lattice at which it is at
// least half opaque: centred on the origin, with y down, in the units of
// p.Size. Any first part of them is spread over the whole picture, so that it
// stays legible with fewer particles than points.
func (l *Loader) Points(p effect.Points) ([]effect.Vec3, error) {
	points, _, err := l.ColoredPoints(p)
	return points, err
}

// ColoredPoints is [Loader.Points], and also gives the colour of each point's pixel. A list has no colours.
func (l *Loader) ColoredPoints(p effect.Points) ([]effect.Vec3, []effect.Color, error) {
	if p.Image == "" && p.Text == "" {
		return slices.Clone(p.List), nil, nil
	}
	if !(p.Size > 0 && p.Spacing > 0) {
		return nil, nil, errors.New("points from an image or a text need a size and a spacing above 0")
	}
	if p.Image != "" {
		img, err := l.image(p.Image)
		if err != nil {
			return nil, nil, err
		}
		return sample(img, p.Size/float64(img.Bounds().Dy()), p.Spacing)
	}
	mask, err := l.text(p.Font, p.Text, maskFontSize)
	if err != nil {
		return nil, nil, err
	}
	return sample(mask, p.Size/maskFontSize, p.Spacing)
}

// sample takes points from a mask whose pixels are each one unit wide.
func sample(mask image.Image, unit, spacing float64) ([]effect.Vec3, []effect.Color, error) {
	bounds := mask.Bounds()
	step := spacing / unit
	columns, rows := math.Round(float64(bounds.Dx())/step), math.Round(float64(bounds.Dy())/step)
	if !(columns <= maxLattice && rows <= maxLattice) {
		return nil, nil, errSpacing
	}
	pixel := func(offset float64, length int) int {
		return min(int(float64(offset*step)+float64(float64(length)/2)), length-1)
	}
	colorAt := func(x, y float64) effect.Color {
		return straight(mask.At(bounds.Min.X+pixel(x, bounds.Dx()), bounds.Min.Y+pixel(y, bounds.Dy())).RGBA())
	}
	var found []uint64 // each is a rank, a row and a column
	left, top := float64((1-columns)/2), float64((1-rows)/2)
	for row := range int(rows) {
		for column := range int(columns) {
			if colorAt(left+float64(column), top+float64(row)).A >= 0x80 {
				found = append(found, uint64(ditherRank(column, row))<<32|uint64(row)<<16|uint64(column))
			}
		}
		if len(found) > maxPoints {
			return nil, nil, errSpacing
		}
	}
	if len(found) == 0 {
		return nil, nil, errors.New("no point falls on an opaque part: try a finer spacing")
	}
	slices.Sort(found)
	points, colors := make([]effect.Vec3, len(found)), make([]effect.Color, len(found))
	for i, f := range found {
		x, y := left+float64(uint16(f)), top+float64(uint16(f>>16))
		points[i], colors[i] = effect.Vec3{X: x * spacing, Y: y * spacing}, colorAt(x, y)
	}
	return points, colors, nil
}

// straight returns a premultiplied colour with straight alpha. It starts from 8 bits a channel, which is all that a browser gives.
func straight(r, g, b, a uint32) effect.Color {
	a >>= 8
	channel := func(c uint32) uint8 { return uint8(min((c>>8*255+a/2)/max(a, 1), 255)) }
	return effect.Color{R: channel(r), G: channel(g), B: channel(b), A: uint8(a)}
}

// ditherRank is a cell's turn in an ordered dither, which fills a lattice evenly.
func ditherRank(column, row int) int {
	rank := 0
	for bit := range rankBits {
		rank = rank<<2 | ((column^row)>>bit&1)<<1 | row>>bit&1
	}
	return rank
}
