package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

type renderCmd struct {
	Effect     string   `arg:"" help:"An effect file, or a preset's name."`
	Output     string   `short:"o" required:"" placeholder:"OUT" help:"A .png, .gif or .webp file."`
	Seconds    *float64 `help:"The moment of a PNG, or the length of an animation. By default, what suits the effect."`
	Size       size     `default:"640x480" help:"The picture's size in pixels."`
	Background paint    `default:"#000" help:"A colour, or transparent."`
	FPS        float64  `default:"25" help:"An animation's frames a second."`
	Loop       bool     `default:"true" negatable:"" help:"Show an endless effect as a seamless loop, not from its start."`
	Zoom       *float64 `help:"Picture pixels for each pixel of the effect, or centimetre in 3D. By default, what fits."`
	Seed       seed     `default:"1" help:"The world's seed."`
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
	fx, err := c.loadFor(c.Output, c.Effect)
	if err != nil {
		return err
	}
	sprites, err := c.sprites(c.Output, fx)
	if err != nil {
		return err
	}
	clip := film.Scene{
		Effect: fx, Seed: uint64(c.Seed), Move: mote.Vec3(c.Move), ReducedMotion: c.ReducedMotion, Sprites: sprites, Debug: c.Debug,
	}.Clip(c.FPS)
	encode := c.animation
	if c.format() == ".png" {
		encode = c.still
	}
	file, err := encode(con, clip)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
	}
	return atomicfile.Write(atomicfile.File{Path: c.Output, Data: file})
}

// frame surveys a clip, and chooses the shot.
func (c *renderCmd) frame(con *console, clip film.Clip) (*film.Survey, film.Shot, error) {
	bar := con.progress("framing")
	clip.Surveyed = bar.set
	survey, err := clip.Survey(float64(c.Size.X) / float64(c.Size.Y))
	bar.end()
	if err != nil {
		return nil, film.Shot{}, err
	}
	if !survey.Visible {
		con.logf("%s: nothing shows from %.3g s to %.3g s; an effect that emits by distance needs --move", c.Effect, clip.Start, clip.Start+clip.Seconds)
	}
	if c.Zoom != nil {
		return survey, survey.Centre(image.Point(c.Size), *c.Zoom), nil
	}
	return survey, survey.Fit(image.Point(c.Size)), nil
}

// still is framed like the effect's usual clip, so that stills of different moments line up.
func (c *renderCmd) still(con *console, clip film.Clip) ([]byte, error) {
	if length, finite := clip.Effect.Duration(); c.Seconds != nil && *c.Seconds > clip.Start+clip.Seconds && (!finite || *c.Seconds < length.Seconds()) {
		clip.Start = *c.Seconds - clip.Seconds
	}
	survey, shot, err := c.frame(con, clip)
	if err != nil {
		return nil, err
	}
	reel, err := film.Clip{Scene: clip.Scene, Start: or(c.Seconds, survey.Fullest), FPS: c.FPS}.Roll(shot)
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: shot.Size})
	if err := reel.Draw(picture, 0, color.RGBA(c.Background)); err != nil {
		return nil, err
	}
	return anim.PNG(picture)
}

func (c *renderCmd) animation(con *console, clip film.Clip) ([]byte, error) {
	if !c.Loop {
		clip.Start, clip.Loop = 0, false
	}
	clip.Seconds = or(c.Seconds, clip.Seconds)
	if most := min(film.MaxFrames, maxPixels/(c.Size.X*c.Size.Y)); clip.Frames() > most {
		return nil, fmt.Errorf("%d frames are over the limit of %d at this size; lower --seconds, --fps or --size", clip.Frames(), most)
	}
	survey, shot, err := c.frame(con, clip)
	if err != nil {
		return nil, err
	}
	if length, finite := clip.Effect.Duration(); finite && c.Seconds == nil {
		const rest = 0.2 // seconds of quiet before it plays again
		if length.Seconds() > clip.Seconds {
			con.logf("%s: showing %.3g of its %.3g seconds; --seconds sets that", c.Effect, clip.Seconds, length.Seconds())
		} else {
			clip.Seconds = survey.End + rest
		}
	}
	reel, err := clip.Roll(shot)
	if err != nil {
		return nil, err
	}
	reel.Threads = runtime.GOMAXPROCS(0)
	background, newEncoder := color.RGBA(c.Background), anim.NewWebP
	if c.format() == ".gif" {
		newEncoder = anim.NewGIF
	}
	encoder := newEncoder(c.FPS, background)
	bar := con.progress("rendering")
	defer bar.end()
	// One picture is encoded while the next is drawn.
	pictures := [2]*image.RGBA{image.NewRGBA(image.Rectangle{Max: shot.Size}), image.NewRGBA(image.Rectangle{Max: shot.Size})}
	var encoding sync.WaitGroup
	for frame := range clip.Frames() {
		picture := pictures[frame%2]
		err := reel.Draw(picture, frame, background)
		if encoding.Wait(); err != nil {
			return nil, err
		}
		encoding.Go(func() { encoder.Add(picture) })
		bar.set(frame+1, clip.Frames())
	}
	encoding.Wait()
	return encoder.Bytes()
}
