package libgdx

import (
	"image"
	"image/color"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

func (s *source) look(e *effect.Emitter) {
	if s.additive {
		e.Blend = effect.BlendAdd
	}
	if s.opacity.twiceRandom() {
		s.Warn(s.opacity.title, oneDraw)
	}
	tinted := func(opacity func(t float64) float64) func(t float64) convert.RGBA {
		return func(t float64) convert.RGBA {
			c := convert.RGBA{3: opacity(t)}
			for i, channel := range s.tint {
				c[i] = convert.Interpolate(s.tintTimes, channel, t)
			}
			return c
		}
	}
	convert.SetColors(e, slices.Concat(s.tintTimes, s.opacity.times), tinted(s.opacity.least), tinted(s.opacity.most))

	growX, growY := s.sprite(e)
	width := s.positive(s.xScale).multiplied(growX)
	if width.straight() && width.twiceRandom() && !s.yScale.active {
		e.Size, e.EndSize = width.low, &width.high
	} else {
		e.Size, e.SizeOverLife = s.product(width)
	}
	if s.yScale.active {
		var height effect.Range
		height, e.HeightOverLife = s.product(s.positive(s.yScale).multiplied(growY))
		e.Height = &height
		if len(e.HeightOverLife.Keys) == 0 && len(e.SizeOverLife.Keys) > 0 {
			e.HeightOverLife.Keys = []effect.Key{{T: 0, Value: 1}} // or the width's curve would act on it
		}
	}
}

// positive returns a size that never falls below 0, where libGDX mirrors the sprite.
func (s *source) positive(v scaled) scaled {
	lowest := func(v scaled) float64 {
		return convert.Peak(v.times, func(t float64) float64 {
			return min(v.least(t), v.most(t), v.at(t, v.low.Min, v.high.Max), v.at(t, v.low.Max, v.high.Min), 0)
		})
	}
	if lowest(v) > -1e-6 {
		return v
	}
	if mirrored := v.multiplied(-1); lowest(mirrored) > -1e-6 {
		s.Warn(v.title, "a negative size mirrors the sprite in libGDX, and does not here")
		return mirrored
	}
	s.Warn(v.title, "sizes below 0 mirror the sprite in libGDX, and are raised to 0 here")
	floor := func(r effect.Range, least float64) effect.Range {
		return convert.Between(max(r.Min, least), max(r.Max, least))
	}
	v.low = floor(v.low, 0)
	if v.relative {
		v.high = floor(v.high, -v.low.Min)
	} else {
		v.high = floor(v.high, 0)
	}
	v.scaling = slices.Clone(v.scaling)
	for i, k := range v.scaling {
		v.scaling[i] = min(max(k, 0), 1)
	}
	return v
}

// sprite sets the pictures, and returns how much larger a frame is than the
// picture that the sizes are for: an animation keeps the scale of its first.
func (s *source) sprite(e *effect.Emitter) (growX, growY float64) {
	var names []string
	for _, path := range s.images {
		names = append(names, convert.Base(path))
	}
	if s.spriteMode == "single" {
		names = names[:min(len(names), 1)]
	}
	pictures := s.Pictures("Image Path", names...)
	if s.premultiplied {
		done := map[string]convert.Picture{}
		for i, p := range pictures {
			if _, ok := done[p.Name]; !ok {
				done[p.Name] = straighten(p)
			}
			pictures[i] = done[p.Name]
		}
	}
	if s.spriteMode != "animated" {
		e.Sprite, _ = s.Sprite("Image Path", convert.Tight, pictures)
		if len(e.Sprite.Regions) > 0 {
			e.Sprite.Play = effect.PlayRandom
		}
		return 1, 1
	}
	var cell image.Point
	e.Sprite, cell = s.Sprite("Image Path", convert.Padded, pictures)
	if cell.X == 0 {
		return 1, 1
	}
	first := pictures[0].Size()
	return float64(cell.X) / float64(first.X), float64(cell.Y) / float64(first.Y)
}

// straighten returns, with straight alpha, a picture whose file holds
// premultiplied colour. Where a pixel gives more light than its alpha allows,
// the alpha rises to keep the light.
func straighten(p convert.Picture) convert.Picture {
	if p.Image == nil {
		return p
	}
	bounds := p.Image.Bounds()
	out := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := color.NRGBAModel.Convert(p.Image.At(x, y)).(color.NRGBA)
			out.SetRGBA(x, y, color.RGBA{R: c.R, G: c.G, B: c.B, A: max(c.R, c.G, c.B, c.A)})
		}
	}
	return convert.Picture{Name: convert.Stem(p.Name) + "-straight.png", Image: out}
}
