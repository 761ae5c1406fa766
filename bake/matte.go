package bake

import (
	"image"
	"image/color"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

// commonBlend returns the blend that a sheet of the effect is drawn with, and
// whether that is exact. It is when all emitters share one of the blends whose
// layers can be merged before the background is known.
func commonBlend(def effect.Definition) (blend effect.Blend, exact bool) {
	blend = def.Emitters[0].Blend
	for _, e := range def.Emitters {
		if e.Blend != blend || e.BlendFactors != nil || blend == effect.BlendOverlay {
			return effect.BlendNormal, false
		}
	}
	for _, e := range def.Emitters {
		// Extra brightness can put more light in a pixel than its alpha covers.
		if e.Brightness > 1 && (blend == effect.BlendNormal || blend == effect.BlendMultiply) {
			return blend, false
		}
	}
	return blend, true
}

// trimmedFrame is a trimmed frame.
type trimmedFrame struct {
	bounds  image.Rectangle // on the canvas
	picture *image.NRGBA    // nil once the frames so far cannot fit the sheet
}

var black, white = color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}

// render draws each frame on black, which shows the light that it gives, and
// on white, which then shows how much of the background it hides.
func render(clip film.Clip, view film.View, blend effect.Blend, opts Options) ([]trimmedFrame, error) {
	recorder, err := clip.Record(view)
	if err != nil {
		return nil, err
	}
	canvas := image.Rectangle{Max: view.Size}
	onBlack, onWhite := image.NewRGBA(canvas), image.NewRGBA(canvas)
	frames, room := make([]trimmedFrame, clip.Frames()), opts.MaxSize*opts.MaxSize
	for frame := range frames {
		var drawn image.Rectangle
		if blend != effect.BlendMultiply {
			if err := recorder.Draw(onBlack, frame, black); err != nil {
				return nil, err
			}
			drawn = anim.DrawnBounds(onBlack, black)
		}
		if blend == effect.BlendMultiply || blend == effect.BlendNormal {
			if err := recorder.Draw(onWhite, frame, white); err != nil {
				return nil, err
			}
			drawn = drawn.Union(anim.DrawnBounds(onWhite, white))
		}
		room -= drawn.Dx() * drawn.Dy()
		if drawn.Empty() {
			drawn = image.Rectangle{view.Origin, view.Origin.Add(image.Pt(1, 1))}
			frames[frame].picture = image.NewNRGBA(drawn)
		} else if room >= 0 {
			frames[frame].picture = matte(blend, onBlack, onWhite, drawn)
		}
		frames[frame].bounds = drawn
		if opts.Progress != nil {
			opts.Progress(frame+1, len(frames))
		}
	}
	return frames, nil
}

// matte returns the layer that gives the two pictures when it is drawn with blend.
func matte(blend effect.Blend, onBlack, onWhite *image.RGBA, part image.Rectangle) *image.NRGBA {
	layer := image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			b, w := onBlack.RGBAAt(x, y), onWhite.RGBAAt(x, y)
			switch blend {
			case effect.BlendMultiply: // the background is multiplied by colour + 1 - alpha
				least := min(w.R, w.G, w.B)
				b = color.RGBA{w.R - least, w.G - least, w.B - least, 255 - least}
			case effect.BlendNormal:
				through := (int(w.R) + int(w.G) + int(w.B) - int(b.R) - int(b.G) - int(b.B) + 1) / 3
				b.A = uint8(255 - max(through, 0))
			default: // pure light, which needs just enough alpha to hold it
				b.A = 0
			}
			layer.SetRGBA(x, y, b)
		}
	}
	return anim.Straight(layer, part)
}
