// Package bake renders an effect to a sprite sheet, for engines that play
// flipbooks and not particles.
package bake

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/film"
)

// Options says what to bake. The zero value gives a one-shot from start to
// end, or a seamless loop of an endless effect.
type Options struct {
	// FPS is the frames for each second. 0 means 30.
	FPS float64
	// Seconds is the length. 0 means all of a one-shot, up to 10 seconds, and
	// about 2 seconds of an endless effect.
	Seconds float64
	// NoLoop bakes an endless effect from its start, with no loop.
	NoLoop bool
	// Scale is the sheet's pixels for each pixel of a 2D effect, or each
	// centimetre of a 3D one. 0 means 1, or more for a 2D effect in world units,
	// whose particles would be under a pixel wide. It is lowered if MaxSize needs that.
	Scale float64
	// MaxSize is the most pixels on a side of the sheet, up to 8,192. 0 means 2,048.
	MaxSize int
	Seed    uint64
	// End is where beams end, and Target a point for particles to fly to. Both are from the instance, and may be nil.
	End, Target *mote.Vec3
	// Swing swings the instance through so many degrees, and back a second later. At 0, a blade's trail gets a swing of its own.
	Swing float64
	// Circle, if above 0, is the radius of a circle that the instance goes round every two seconds, in place of Move.
	Circle float64
	// Floor, if set, is the y of a floor that the emitters with CollidesWith hit.
	Floor *float64
	// Move is the instance's velocity. The frames follow it. At zero, an effect that
	// emits by distance is moved at a usual speed, unless AtRest is set.
	Move          mote.Vec3
	AtRest        bool
	ReducedMotion bool
	// View is the size of the world's view, centred on the instance. The frames of a 2D effect show just that.
	View image.Point
	// Sprites are the textures that the effect expects of its host, by name.
	Sprites map[string]image.Image
	// Snap draws the sprites of a 2D effect on whole pixels, for pixel art.
	Snap bool
	// Progress, if set, is called after each frame. It starts over if the scale is lowered.
	Progress func(done, total int)
}

// Sheet is a baked animation.
type Sheet struct {
	// Image has straight alpha, and two pixels between frames.
	Image  *image.NRGBA
	Frames []Frame
	// Size is that of every frame before it was trimmed.
	Size image.Point
	// Anchor is where the effect's position is in an untrimmed frame.
	Anchor image.Point
	// Blend is what to draw the frames with.
	Blend effect.Blend
	// Exact means that drawing a frame with Blend gives what drawing the
	// particles would, on any background. Otherwise that holds on black.
	Exact bool
	// FPS and Scale are the ones used, which can differ from the ones asked for.
	FPS, Scale float64
	// Loop means that the last frame leads into the first.
	Loop bool
	// Start is the time of the first frame, in seconds since the effect was played.
	Start float64
	// Omitted is how many seconds a one-shot goes on after the last frame.
	Omitted float64
	// Driven says, in words, what was done in a game's place for emitters that need one, or is empty.
	Driven string
}

// Frame is one trimmed picture of a [Sheet].
type Frame struct {
	// Rect is its place in the sheet's image. An empty frame is one clear pixel.
	Rect image.Rectangle
	// Offset is its top left corner in the untrimmed frame.
	Offset image.Point
}

// Bake renders the effect, and packs its frames.
func Bake(fx *mote.Effect, opts Options) (*Sheet, error) {
	if fx == nil {
		return nil, errors.New("bake: the effect is nil")
	}
	opts.FPS, opts.Scale, opts.MaxSize = cmp.Or(opts.FPS, 30), cmp.Or(opts.Scale, film.NaturalZoom(fx)), cmp.Or(opts.MaxSize, 2048)
	if err := errors.Join(
		film.Within("FPS", opts.FPS, 1, film.MaxFPS),
		film.Within("Seconds", opts.Seconds, 0, film.MaxSeconds),
		film.Within("Scale", opts.Scale, film.MinZoom, film.MaxZoom),
		film.Within("View.X", opts.View.X, 0, film.MaxSide),
		film.Within("View.Y", opts.View.Y, 0, film.MaxSide),
		film.Within("MaxSize", opts.MaxSize, 1, film.MaxSide),
	); err != nil {
		return nil, err
	}
	scene := film.Scene{Effect: fx, Seed: opts.Seed, Move: opts.Move, ReducedMotion: opts.ReducedMotion, View: opts.View, Sprites: opts.Sprites, Snap: opts.Snap}
	scene.Controls = film.Controls{End: opts.End, Target: opts.Target, Swing: opts.Swing, Circle: opts.Circle, Floor: opts.Floor}
	scene, err := scene.Driven(film.NaturalZoom(fx), !opts.AtRest)
	if err != nil {
		return nil, err
	}
	clip, err := scene.Animation(opts.FPS, opts.Seconds, !opts.NoLoop)
	if err != nil {
		return nil, err
	}
	if err := film.Within("the number of frames", clip.Frames(), 1, film.MaxFrames); err != nil {
		return nil, err
	}
	measured, err := clip.Measure(1)
	if err != nil {
		return nil, err
	}
	if !measured.Visible {
		return nil, fmt.Errorf("the effect shows nothing from %.3g to %.3g seconds", clip.Start, clip.Start+clip.Seconds)
	}
	sheet := &Sheet{FPS: clip.Rate(), Loop: clip.Loop, Start: clip.Start, Driven: scene.DescribeInput()}
	if !clip.Endless() {
		sheet.Omitted = clip.Remaining()
		if opts.Seconds == 0 {
			clip.Seconds = measured.End - clip.Start
		}
	}
	sheet.Blend, sheet.Exact = commonBlend(fx.Definition())
	if err := sheet.fill(clip, measured, opts); err != nil {
		return nil, err
	}
	return sheet, nil
}

// fill renders the frames at lower and lower scales, until they fit.
func (s *Sheet) fill(clip film.Clip, measured *film.Measurement, opts Options) error {
	// Frames that are each small may still lie far apart, but the canvas has a limit too.
	s.Scale = min(opts.Scale, float64(min(2*opts.MaxSize, film.MaxSide))/measured.Extent())
	for {
		view := measured.Whole(s.Scale)
		frames, err := render(clip, view, s.Blend, opts)
		if err != nil {
			return err
		}
		sizes := make([]image.Point, len(frames))
		for i, c := range frames {
			sizes[i] = c.bounds.Size()
		}
		if places, size, ok := pack(sizes, opts.MaxSize); ok {
			s.assemble(frames, places, size, view.Origin)
			return nil
		}
		factor := shrinkToFit(sizes, opts.MaxSize)
		if factor == 0 {
			return fmt.Errorf("%d frames do not fit a sheet of %d pixels a side at any scale", len(frames), opts.MaxSize)
		}
		s.Scale *= factor
	}
}

func (s *Sheet) assemble(frames []trimmedFrame, places []image.Point, size, origin image.Point) {
	whole := image.Rectangle{origin, origin.Add(image.Pt(1, 1))}
	for _, c := range frames {
		whole = whole.Union(c.bounds)
	}
	s.Image, s.Size, s.Anchor = image.NewNRGBA(image.Rectangle{Max: size}), whole.Size(), origin.Sub(whole.Min)
	for i, c := range frames {
		rect := image.Rectangle{places[i], places[i].Add(c.bounds.Size())}
		for y := range rect.Dy() { // image/draw would round through premultiplied alpha
			copy(s.Image.Pix[s.Image.PixOffset(rect.Min.X, rect.Min.Y+y):], c.picture.Pix[y*c.picture.Stride:][:4*rect.Dx()])
		}
		s.Frames = append(s.Frames, Frame{Rect: rect, Offset: c.bounds.Min.Sub(whole.Min)})
	}
	bleed(s.Image)
}

// bleed gives each clear pixel the colour of its visible neighbours. An engine
// that filters straight alpha would otherwise mix black into every edge.
func bleed(picture *image.NRGBA) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			pixel := picture.Pix[picture.PixOffset(x, y):][:4]
			if pixel[3] != 0 {
				continue
			}
			var r, g, b, weight int
			for i := range 9 {
				near := picture.NRGBAAt(x+i%3-1, y+i/3-1)
				a := int(near.A)
				r, g, b, weight = r+a*int(near.R), g+a*int(near.G), b+a*int(near.B), weight+a
			}
			if weight > 0 {
				pixel[0], pixel[1], pixel[2] = uint8(r/weight), uint8(g/weight), uint8(b/weight)
			}
		}
	}
}
