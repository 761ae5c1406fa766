package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

type renderCmd struct {
	Effect     string   `arg:"" help:"An effect file, or a preset's name."`
	Output     string   `short:"o" required:"" placeholder:"OUT" help:"A .png, .gif or .webp file."`
	Seconds    *float64 `help:"The moment of a PNG, or the length of an animation. By default, what suits the effect."`
	Size       size     `placeholder:"WxH" help:"The picture's size in pixels. By default that of --view, or else 640x480."`
	Background paint    `default:"#000" help:"A colour, or transparent."`
	FPS        float64  `default:"25" help:"An animation's frames a second."`
	Loop       bool     `default:"true" negatable:"" help:"Show an endless effect as a seamless loop, not from its start."`
	Zoom       *float64 `help:"Picture pixels for each pixel of the effect, or centimetre in 3D. By default, what fits."`
	Seed       seed     `default:"1" help:"The world's seed."`
	Snap       bool     `help:"Draw sprites on whole pixels, at a whole zoom, for pixel art."`
	Debug      bool     `help:"Outline emitter shapes, colliders and bounds."`
	playFlags
	spriteFlags
	loadFlags
}

// maxPixels bounds an animation, which is held in memory until it is whole.
const maxPixels = 2e9

func (c *renderCmd) format() string { return strings.ToLower(filepath.Ext(c.Output)) }

func (c *renderCmd) Validate() error {
	fastest := float64(film.MaxFPS)
	switch c.format() {
	case ".png", ".webp":
	case ".gif":
		fastest = anim.MaxGIFRate
	default:
		return fmt.Errorf("--output must name a .png, .gif or .webp file, got %q", c.Output)
	}
	return errors.Join(
		optional("--seconds", c.Seconds, 0, film.MaxSeconds),
		film.Within("--fps", c.FPS, 1, fastest),
		optional("--zoom", c.Zoom, film.MinZoom, film.MaxZoom),
	)
}

func (c *renderCmd) Run(con *console) error {
	c.Size = cmp.Or(c.Size, c.View, size{640, 480})
	fx, err := c.loadFor(c.Output, c.Effect)
	if err != nil {
		return err
	}
	sprites, err := c.sprites(c.Output, fx)
	if err != nil {
		return err
	}
	scene, err := film.Scene{
		Effect: fx, Seed: uint64(c.Seed), Move: c.Move.Vec3, ReducedMotion: c.ReducedMotion, View: image.Point(c.View),
		Controls: c.controls(), Sprites: sprites, Snap: c.Snap, Debug: c.Debug,
	}.Driven(film.NaturalZoom(fx), !c.motionGiven())
	if err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
	}
	describeInput(con, c.Effect, scene.DescribeInput())
	encode := c.animation
	if c.format() == ".png" {
		encode = c.still
	}
	file, err := encode(con, scene)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
	}
	return atomicfile.Write(atomicfile.File{Path: c.Output, Data: file})
}

// measure finds where a clip's particles go.
func (c *renderCmd) measure(con *console, clip film.Clip) (*film.Measurement, error) {
	bar := con.progress("framing")
	defer bar.end()
	clip.Progress = bar.set
	return clip.Measure(float64(c.Size.X) / float64(c.Size.Y))
}

// wholeZoom rounds a fitted view's zoom down for --snap, so that a sprite's pixels all have one size.
func (c *renderCmd) wholeZoom(measured *film.Measurement, fitted film.View) film.View {
	if !c.Snap || fitted.Zoom < 1 {
		return fitted
	}
	return measured.Centre(fitted.Size, math.Floor(fitted.Zoom))
}

func (c *renderCmd) still(con *console, scene film.Scene) ([]byte, error) {
	size := image.Point(c.Size)
	clip, err := scene.Clip(c.FPS)
	if err != nil {
		return nil, err
	}
	moment := or(c.Seconds, 0)
	if c.Seconds == nil {
		bar := con.progress("choosing a moment")
		clip.Progress = bar.set
		moment, err = clip.BestMoment(size)
		bar.end()
		if err != nil {
			return nil, err
		}
	}
	still := scene.Still(moment)
	measured, err := c.measure(con, still)
	if err != nil {
		return nil, err
	}
	if !measured.Visible {
		con.logf("%s: nothing shows at %.6g s", c.Effect, moment)
	}
	view := c.wholeZoom(measured, measured.FitStill(size))
	if c.Zoom != nil {
		whole, err := c.measure(con, clip)
		if err != nil {
			return nil, err
		}
		// Stills of different moments line up, as long as the whole clip fits.
		view = whole.Centre(size, *c.Zoom)
		if measured.Visible && !(whole.Fits(size, *c.Zoom) && moment <= clip.Start+clip.Seconds) {
			view = measured.Centre(size, *c.Zoom)
		}
	}
	picture, err := still.Picture(view, color.RGBA(c.Background))
	if err != nil {
		return nil, err
	}
	return anim.PNG(picture)
}

// animatedClip chooses the times of an animation's frames, and its view.
func (c *renderCmd) animatedClip(con *console, scene film.Scene, fastest float64) (film.Clip, film.View, error) {
	clip, err := scene.Animation(c.FPS, or(c.Seconds, 0), c.Loop)
	if err != nil {
		return clip, film.View{}, err
	}
	if c.Seconds != nil && *c.Seconds == 0 {
		clip.Seconds, clip.Loop = 0, false
	}
	clip.LimitRate(fastest)
	if c.FPS > fastest {
		con.logf("%s: has %.3g frames a second, since browsers slow down anything faster", c.Output, clip.Rate())
	}
	if most := min(film.MaxFrames, maxPixels/(c.Size.X*c.Size.Y)); clip.Frames() > most {
		return clip, film.View{}, fmt.Errorf("%d frames are over the limit of %d at this size; lower --seconds, --fps or --size", clip.Frames(), most)
	}
	measured, err := c.measure(con, clip)
	if err != nil {
		return clip, film.View{}, err
	}
	if !measured.Visible {
		con.logf("%s: nothing shows from %.6g s to %.6g s", c.Effect, clip.Start, clip.Start+clip.Seconds)
	} else if !clip.Loop && clip.Start > 0 {
		con.logf("%s: starts at %.6g s, since nothing shows before", c.Output, clip.Start)
	}
	if !clip.Endless() && c.Seconds == nil {
		const pause = 0.2 // seconds before it plays again
		if clip.Remaining() > 0 {
			con.logf("%s: leaves out the effect's last %.3g seconds; --seconds sets that", c.Output, clip.Remaining())
		} else {
			clip.Seconds = measured.End - clip.Start + pause
		}
	}
	if c.Zoom != nil {
		return clip, measured.Centre(image.Point(c.Size), *c.Zoom), nil
	}
	return clip, c.wholeZoom(measured, measured.Fit(image.Point(c.Size))), nil
}

func (c *renderCmd) animation(con *console, scene film.Scene) ([]byte, error) {
	newEncoder, fastest := anim.NewWebP, float64(anim.MaxWebPRate)
	if c.format() == ".gif" {
		newEncoder, fastest = anim.NewGIF, anim.MaxGIFRate
	}
	clip, view, err := c.animatedClip(con, scene, fastest)
	if err != nil {
		return nil, err
	}
	recorder, err := clip.Record(view)
	if err != nil {
		return nil, err
	}
	recorder.Threads = runtime.GOMAXPROCS(0)
	background := color.RGBA(c.Background)
	encoder := newEncoder(clip.Rate(), background)
	bar := con.progress("rendering")
	defer bar.end()
	// One picture is encoded while the next is drawn.
	pictures := [2]*image.RGBA{image.NewRGBA(image.Rectangle{Max: view.Size}), image.NewRGBA(image.Rectangle{Max: view.Size})}
	var encoding sync.WaitGroup
	for frame := range clip.Frames() {
		picture := pictures[frame%2]
		err := recorder.Draw(picture, frame, background)
		encoding.Wait()
		if err != nil {
			return nil, err
		}
		encoding.Go(func() { encoder.Add(picture) })
		bar.set(frame+1, clip.Frames())
	}
	encoding.Wait()
	return encoder.Bytes()
}
