package shader

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/motefx/mote/atlas"
)

const (
	// coarsestLevel is the smallest level of a texture that is sampled.
	coarsestLevel = 4
	// maxSide is the size of texture that every device has.
	maxSide = 2048
	// pixelZero is the character that stands for a value that is as predicted.
	pixelZero = 'P'
)

// picture is a texture that holds the frames of one sprite.
type picture struct {
	pixels *image.RGBA
	frames []frame
}

// frame is a frame's edges in its picture's pixels, and its own size.
type frame struct{ Left, Top, Right, Bottom, Width, Height float32 }

// addPicture returns the picture of some frames of a sheet, and the index that each has in it.
func (c *compiler) addPicture(sheet *atlas.Sheet, frames []uint32) (p *picture, indices []uint32) {
	var distinct []uint32
	for _, f := range frames {
		if !slices.Contains(distinct, f) {
			distinct = append(distinct, f)
		}
		indices = append(indices, uint32(slices.Index(distinct, f)))
	}
	p = cut(sheet, distinct)
	for _, other := range c.pictures {
		if slices.Equal(p.frames, other.frames) && bytes.Equal(p.pixels.Pix, other.pixels.Pix) {
			return other, indices
		}
	}
	c.pictures = append(c.pictures, p)
	return p, indices
}

// cut copies frames into a grid, whose cells share no texel at any level.
func cut(sheet *atlas.Sheet, frames []uint32) *picture {
	whole := sheet.Image(0)
	size := whole.Rect.Size()
	pixel := func(share float32, side int) int { return int(math.Round(float64(share) * float64(side))) }
	var parts []image.Rectangle
	var cell image.Point
	for _, i := range frames {
		f := sheet.Frames[i]
		part := image.Rect(pixel(f.U0, size.X), pixel(f.V0, size.Y), pixel(f.U1, size.X), pixel(f.V1, size.Y))
		parts, cell = append(parts, part), image.Pt(max(cell.X, part.Dx()), max(cell.Y, part.Dy()))
	}
	if len(frames) > 1 {
		const texel = 1 << coarsestLevel
		cell = cell.Add(image.Pt(texel-1, texel-1)).Div(texel).Mul(texel)
	}
	columns := min(int(math.Ceil(math.Sqrt(float64(len(frames)*cell.Y)/float64(cell.X)))), len(frames))
	p := &picture{pixels: image.NewRGBA(image.Rect(0, 0, columns*cell.X, (len(frames)+columns-1)/columns*cell.Y))}
	for i, part := range parts {
		to, own := part.Sub(part.Min).Add(image.Pt(i%columns*cell.X, i/columns*cell.Y)), sheet.Frames[frames[i]]
		for k := range cell.X * cell.Y { // its outermost pixels fill the rest of its cell, so that small levels keep their light
			x, y := k%cell.X, k/cell.X
			p.pixels.SetRGBA(to.Min.X+x, to.Min.Y+y, whole.RGBAAt(min(part.Min.X+x, part.Max.X-1), min(part.Min.Y+y, part.Max.Y-1)))
		}
		p.frames = append(p.frames, frame{float32(to.Min.X), float32(to.Min.Y), float32(to.Max.X), float32(to.Max.Y), own.Width, own.Height})
	}
	return p
}

func (p *picture) tooLarge() bool { return max(p.pixels.Rect.Dx(), p.pixels.Rect.Dy()) > maxSide }

// at returns a channel of a pixel, or 0 to the left of the picture and above it.
func (p *picture) at(x, y, channel int) uint8 {
	if x < 0 || y < 0 {
		return 0
	}
	return p.pixels.Pix[p.pixels.PixOffset(x, y)+channel]
}

// every reports whether something holds for each channel of each pixel.
func (p *picture) every(holds func(x, y, channel int) bool) bool {
	for i := range p.pixels.Pix {
		if !holds(i/4%p.pixels.Rect.Dx(), i/4/p.pixels.Rect.Dx(), i%4) {
			return false
		}
	}
	return true
}

// literal returns the picture as player.js reads it. It is text, which a server's gzip compresses as it would a PNG's rows.
func (p *picture) literal() string {
	width, height := p.pixels.Rect.Dx(), p.pixels.Rect.Dy()
	columns, rows := width, height
	if p.every(func(x, y, c int) bool { return p.at(x, y, c) == p.at(width-1-x, y, c) }) {
		columns = (width + 1) / 2
	}
	if p.every(func(x, y, c int) bool { return p.at(x, y, c) == p.at(x, height-1-y, c) }) {
		rows = (height + 1) / 2
	}
	var channels []int
	var planes, text strings.Builder
	for c := range 4 {
		plane := slices.IndexFunc(channels, func(other int) bool {
			return p.every(func(x, y, _ int) bool { return p.at(x, y, c) == p.at(x, y, other) })
		})
		if plane < 0 {
			plane, channels = len(channels), append(channels, c)
		}
		fmt.Fprint(&planes, plane)
	}
	predicted := pick(p.isSmooth(), uint8(1), 0)
	for _, c := range channels {
		for i := range columns * rows {
			x, y := i%columns, i/columns
			code := rune(p.at(x, y, c) - predicted*p.predict(x, y, c) + pixelZero)
			if code < ' ' || code >= 0x7f && code <= 0xa0 || strings.ContainsRune(`"\<`, code) {
				code += 256 // which is the same byte, and needs no escape
			}
			text.WriteRune(code)
		}
	}
	return fmt.Sprintf(`[%d,%d,%d,%d,"%s",%d,"%s"]`, width, height, columns, rows, planes.String(), predicted, text.String())
}

func (p *picture) predict(x, y, channel int) uint8 {
	return p.at(x-1, y, channel) + p.at(x, y-1, channel) - p.at(x-1, y-1, channel)
}

// isSmooth reports whether its values are more often near their predictions than they are clear or full.
func (p *picture) isSmooth() bool {
	balance := 0
	for i, value := range p.pixels.Pix {
		miss := int8(value - p.predict(i/4%p.pixels.Rect.Dx(), i/4/p.pixels.Rect.Dx(), i%4))
		balance += pick(miss >= -2 && miss <= 2, 1, 0) - pick(value == 0 || value == 255, 1, 0)
	}
	return balance > 0
}
