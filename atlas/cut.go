package atlas

import (
	"errors"
	"image"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/pack"
)

var errFrames = errors.New("the sprite has more than the limit of 4,096 frames")

// imageSheet repacks a picture's frames with room between them.
func (l *Loader) imageSheet(s effect.Sprite) (*Sheet, error) {
	img, err := l.image(s.Image)
	if err != nil {
		return nil, err
	}
	bounds := img.Bounds()
	parts, err := cut(s, bounds.Size())
	if err != nil {
		return nil, errors.New(describe(s.Image) + ": " + err.Error())
	}
	sizes := make([]image.Point, len(parts))
	for i, part := range parts {
		sizes[i] = part.Size()
	}
	packed := pack.Arrange(sizes, lowestLevel(&s))
	if !packed.Fits() {
		return l.unpadded(img, parts)
	}
	return l.paintSheet(packed, func(dst *image.RGBA, i int, place image.Rectangle) {
		blit(dst, place, img, bounds.Min.Add(parts[i].Min))
	})
}

// paintSheet paints at once, so that the sheet keeps none of its sources alive.
func (l *Loader) paintSheet(packed pack.Layout, fill func(*image.RGBA, int, image.Rectangle)) (*Sheet, error) {
	if err := l.spend(packed.Size); err != nil {
		return nil, err
	}
	pixels := packed.Paint(fill)
	return newSheet(framesOf(packed, 0), func() *image.RGBA { return pixels }, packed.Lowest), nil
}

// unpadded uses a picture as it is, where padding would take it past the size
// of a texture. Frames then stop at the middle of their outermost pixels, and
// there are no lower levels, which keeps them apart as well.
func (l *Loader) unpadded(img image.Image, parts []image.Rectangle) (*Sheet, error) {
	whole := pack.Layout{Size: img.Bounds().Size(), Places: parts}
	if err := l.spend(whole.Size); err != nil {
		return nil, err
	}
	pixels := image.NewRGBA(image.Rectangle{Max: whole.Size})
	blit(pixels, pixels.Rect, img, img.Bounds().Min)
	return newSheet(framesOf(whole, 0.5), func() *image.RGBA { return pixels }, 0), nil
}

// hostSheet cuts a picture of unknown size.
func hostSheet(s effect.Sprite) (*Sheet, error) {
	// Without regions, a picture with one pixel for each cell gives the fractions.
	size := gridOf(s)
	if len(s.Regions) > 0 {
		size = image.Pt(maxSide, maxSide)
	}
	parts, err := cut(s, size)
	if err != nil {
		return nil, errors.New(s.Name + ": " + err.Error())
	}
	if len(s.Regions) > 0 {
		return &Sheet{Name: s.Name, InPixels: true, Frames: framesOf(pack.Layout{Size: image.Pt(1, 1), Places: parts}, 0)}, nil
	}
	frames := framesOf(pack.Layout{Size: size, Places: parts}, 0)
	for i := range frames {
		frames[i].Width, frames[i].Height = 0, 0
	}
	return &Sheet{Name: s.Name, Frames: frames}, nil
}

func gridOf(s effect.Sprite) image.Point { return image.Pt(max(s.Grid[0], 1), max(s.Grid[1], 1)) }

// cut returns a sprite's frames on a picture of the given size. The grid
// divides each region, or the whole picture if there are none.
func cut(s effect.Sprite, size image.Point) ([]image.Rectangle, error) {
	regions := s.Regions
	if len(regions) == 0 {
		regions = []effect.Region{{Width: size.X, Height: size.Y}}
	}
	grid := gridOf(s)
	if grid.X > maxFrames/grid.Y/len(regions) {
		return nil, errFrames
	}
	var parts []image.Rectangle
	for i, r := range regions {
		area := image.Pt(r.Width, r.Height)
		if r.X < 0 || r.Y < 0 || r.Width <= 0 || r.Height <= 0 || r.Width > size.X-r.X || r.Height > size.Y-r.Y {
			return nil, errors.New("regions[" + strconv.Itoa(i) + "], " + dimensions(area) + " at " +
				strconv.Itoa(r.X) + "," + strconv.Itoa(r.Y) + ", is not within " + dimensions(size) + " pixels")
		}
		if grid.X > r.Width || grid.Y > r.Height {
			return nil, errors.New("a grid of " + dimensions(grid) + " is finer than its " + dimensions(area) + " pixels")
		}
		corner := func(column, row int) image.Point {
			return image.Pt(r.X+column*r.Width/grid.X, r.Y+row*r.Height/grid.Y)
		}
		for row := range grid.Y {
			for column := range grid.X {
				parts = append(parts, image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1)})
			}
		}
	}
	return parts, nil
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
