package atlas

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
)

const (
	maxFrames = 4096
	// maxPixels bounds what one effect's images and sheets take together: 1 GiB.
	maxPixels = 4 * maxSide * maxSide
)

// Loader makes the sheets and the points of one effect. Sprites that cut one
// picture in the same way get the same sheet. Nothing else holds on to a
// sheet, so it is freed with the effect. A Loader belongs to one goroutine.
type Loader struct {
	assets Assets
	images map[string]image.Image
	made   []madeSheet
	pixels int
}

type madeSheet struct {
	sprite effect.Sprite
	sheet  *Sheet
}

// NewLoader returns a loader that reads from assets. If that is nil, images
// and text are errors, and everything else works.
func NewLoader(assets Assets) *Loader {
	return &Loader{assets: assets, images: map[string]image.Image{}}
}

// Sprite returns a sprite's sheet, and the frames that it plays, in order, as
// indices into the sheet's frames.
func (l *Loader) Sprite(s effect.Sprite) (sheet *Sheet, frames []int, err error) {
	var first, count int
	if s.Image == "" && s.Name == "" && s.Glyphs == "" {
		sheet = Default()
		first, count, err = findBuiltin(s.Builtin)
	} else if sheet, err = l.sheet(s); err == nil {
		count = len(sheet.Frames)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, frame := range s.Frames {
		if frame < 0 || frame >= count {
			return nil, nil, errors.New("there is no frame " + strconv.Itoa(frame) +
				": the sprite's frames go from 0 to " + strconv.Itoa(count-1))
		}
		frames = append(frames, first+frame)
	}
	if len(frames) == 0 {
		for i := range count {
			frames = append(frames, first+i)
		}
	}
	return sheet, frames, nil
}

func (l *Loader) sheet(s effect.Sprite) (sheet *Sheet, err error) {
	for _, m := range l.made {
		if sameSheet(&m.sprite, &s) {
			return m.sheet, nil
		}
	}
	switch {
	case s.Image != "":
		sheet, err = l.imageSheet(s)
	case s.Name != "":
		sheet, err = hostSheet(s)
	default:
		sheet, err = l.glyphSheet(s)
	}
	if err == nil {
		s.Regions = slices.Clone(s.Regions)
		l.made = append(l.made, madeSheet{s, sheet})
	}
	return sheet, err
}

func sameSheet(a, b *effect.Sprite) bool {
	return a.Image == b.Image && a.Name == b.Name &&
		a.Glyphs == b.Glyphs && a.Font == b.Font && a.FontSize == b.FontSize && a.DotIfMissing == b.DotIfMissing &&
		a.Grid == b.Grid && slices.Equal(a.Regions, b.Regions) && lowestLevel(a) == lowestLevel(b)
}

// lowestLevel keeps pixel art from being blurred at low quality.
func lowestLevel(s *effect.Sprite) int {
	if s.Filter == effect.FilterNearest {
		return 0
	}
	return maxLevel
}

// image reads each picture once.
func (l *Loader) image(ref string) (image.Image, error) {
	if img, ok := l.images[ref]; ok {
		return img, nil
	}
	if l.assets == nil {
		return nil, errors.New(describe(ref) + ": the effect was compiled with no assets to read images from")
	}
	img, err := l.assets.Image(ref)
	if err != nil {
		return nil, err
	}
	size := img.Bounds().Size()
	if err := checkSize(describe(ref), size); err != nil {
		return nil, err
	}
	l.images[ref] = img
	return img, l.spend(size)
}

func (l *Loader) text(font, text string, size float64) (*image.Alpha, error) {
	if l.assets == nil {
		return nil, errors.New("the effect was compiled with no assets to draw text with")
	}
	mask, err := l.assets.Text(font, text, size)
	if err != nil {
		return nil, err
	}
	return mask, l.spend(mask.Rect.Size())
}

func (l *Loader) spend(size image.Point) error {
	l.pixels += size.X * size.Y
	if l.pixels > maxPixels {
		return errors.New("the effect's images and text take more than the limit of 1 GiB once decoded")
	}
	return nil
}

func checkSize(what string, size image.Point) error {
	switch {
	case size.X <= 0 || size.Y <= 0:
		return errors.New(what + ": has no pixels")
	case size.X > maxSide || size.Y > maxSide:
		return errors.New(what + ": is " + dimensions(size) + " pixels, over the limit of 8,192 a side")
	}
	return nil
}

func dimensions(p image.Point) string { return strconv.Itoa(p.X) + "x" + strconv.Itoa(p.Y) }

// isDataURI ignores case without strings.EqualFold, which would add Unicode's tables to the web core.
func isDataURI(ref string) bool {
	const lower = 'a' - 'A'
	return len(ref) >= 5 && string([]byte{ref[0] | lower, ref[1] | lower, ref[2] | lower, ref[3] | lower, ref[4]}) == "data:"
}

// describe names a file for a message, in which a data: URI would be too long.
func describe(ref string) string {
	if isDataURI(ref) {
		return "the data: URI"
	}
	return ref
}
