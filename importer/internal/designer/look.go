package designer

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/picture"
)

func (f *file) look(e *effect.Emitter) {
	e.Size = f.varied("startParticleSize")
	e.EndSize = f.end("finishParticleSize", e.Size)
	e.Size = f.visible("startParticleSize", e.Size)
	if e.EndSize != nil {
		*e.EndSize = f.visible("finishParticleSize", *e.EndSize)
	}

	start, end := f.color("startColor"), f.color("finishColor")
	f.blend(e, &start, &end)
	e.Color = effect.ColorRange{From: start.value.Color(), To: start.value.Color()}
	e.ColorVariance, e.EndColorVariance = start.variance.Color(), end.variance.Color()
	if start != end || start.variance != (convert.RGBA{}) {
		e.EndColor = new(end.value.Color())
	}
	e.Sprite, _ = f.Sprite("texture", convert.Tight, f.pictures())
}

// visible returns sizes with none below 0. The runtimes draw such a size as 0,
// so the range shrinks until its particles cover the same area on average.
func (f *file) visible(key string, size effect.Range) effect.Range {
	switch {
	case size.Max <= 0:
		return effect.Range{}
	case size.Min >= 0:
		return size
	}
	same := convert.Between(0, size.Max*math.Sqrt(size.Max/convert.Width(size)))
	f.Warn(key, "its variance reaches below 0, so sizes are drawn from 0 to "+convert.Format(same.Max)+", which covers the same area")
	return same
}

// tint is one end of a particle's colour.
type tint struct{ value, variance convert.RGBA }

func (f *file) color(key string) tint {
	var t tint
	for c, channel := range []string{"Red", "Green", "Blue", "Alpha"} {
		value, variance := f.number(key+channel), math.Abs(f.number(key+"Variance"+channel))
		t.value[c], t.variance[c] = value, variance
		switch {
		case variance > 1 || (variance > 0 && (value < 0 || value > 1)):
			f.Warn(key, "a value or a variance outside 0 to 1 is cut to it")
		case f.runtime == Starling && math.Abs(value-0.5)+variance > 0.6:
			f.Warn(key, "draws outside 0 to 1 are cut at birth, where Starling cuts them as it draws")
		}
	}
	return t
}

// pictures returns the texture: the named file, or else the embedded data.
func (f *file) pictures() []convert.Picture {
	name := f.text("textureFileName")
	img := f.Find("texture", name)
	if img == nil && f.has("textureImageData") {
		var err error
		img, err = picture.Unpack(f.text("textureImageData"))
		if err != nil {
			img = nil
			f.Warn("texture", "the embedded picture cannot be read: "+err.Error())
		}
	}
	pictures := []convert.Picture{{Name: name, Image: img}}
	if img == nil {
		pictures = f.Pictures("texture", convert.Base(name))
	}
	if len(pictures) > 1 {
		f.Warn("texture", "an emitter of this format has one texture, so only the first is used")
		pictures = pictures[:1]
	}
	if f.runtime == Cocos && len(pictures) == 1 {
		pictures[0] = square(pictures[0])
	}
	return pictures
}

// square stretches a picture as Cocos2d does, whose particles are always square.
func square(p convert.Picture) convert.Picture {
	size := p.Size()
	if size.X == size.Y {
		return p
	}
	// The longer side keeps its detail, unless a sliver would become a vast square.
	const generous = 1024
	side := max(min(max(size.X, size.Y), generous), min(size.X, size.Y))
	stretched := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Scale(stretched, stretched.Rect, p.Image, p.Image.Bounds(), draw.Src, nil)
	return convert.Picture{Name: convert.Stem(p.Name) + "-square.png", Image: stretched}
}
