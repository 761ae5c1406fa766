package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/motefx/mote/bake"
	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

type bakeCmd struct {
	Effect  string   `arg:"" help:"An effect file, or a preset's name."`
	Output  string   `short:"o" required:"" placeholder:"SHEET.png" help:"The image. Its description goes beside it, as SHEET.json."`
	FPS     float64  `default:"30" help:"Frames a second."`
	Seconds *float64 `help:"The length. By default, all of a one-shot, or about 2 seconds of an endless effect."`
	Loop    bool     `default:"true" negatable:"" help:"Bake an endless effect as a seamless loop, not from its start."`
	Scale   *float64 `help:"Sheet pixels for each pixel of the effect, or centimetre in 3D. By default 1, or more for an effect in world units."`
	MaxSize int      `default:"2048" help:"The most pixels on a side of the sheet. The scale is lowered to fit."`
	Snap    bool     `help:"Draw sprites on whole pixels, for pixel art."`
	Seed    seed     `default:"1" help:"The world's seed."`
	playFlags
	spriteFlags
	loadFlags
}

func (c *bakeCmd) Validate() error {
	if !strings.EqualFold(filepath.Ext(c.Output), ".png") {
		return fmt.Errorf("--output must name a .png file, got %q", c.Output)
	}
	return errors.Join(
		film.Within("--fps", c.FPS, 1, film.MaxFPS),
		optional("--seconds", c.Seconds, 0.001, film.MaxSeconds),
		optional("--scale", c.Scale, film.MinZoom, film.MaxZoom),
		film.Within("--max-size", c.MaxSize, 1, film.MaxSide),
	)
}

func (c *bakeCmd) Run(con *console) error {
	stem := strings.TrimSuffix(c.Output, filepath.Ext(c.Output))
	jsonPath := stem + ".json"
	if sameFile(jsonPath, c.Effect) {
		return fmt.Errorf("%s: the sheet's JSON would replace the effect; choose another --output", jsonPath)
	}
	if err := checkSheet(jsonPath); err != nil {
		return err
	}
	fx, err := c.loadFor(c.Output, c.Effect)
	if err != nil {
		return err
	}
	sprites, err := c.sprites(c.Output, fx)
	if err != nil {
		return err
	}
	scale := or(c.Scale, film.NaturalZoom(fx))
	bar := con.progress("baking")
	sheet, err := bake.Bake(fx, bake.Options{
		FPS: c.FPS, Seconds: or(c.Seconds, 0), NoLoop: !c.Loop, Scale: scale, MaxSize: c.MaxSize, Seed: uint64(c.Seed),
		Move: c.Move.Vec3, AtRest: c.motionGiven(), End: c.End.pointer(), Target: c.Target.pointer(), Swing: or(c.Swing, 0),
		ReducedMotion: c.ReducedMotion, View: image.Point(c.View),
		Sprites: sprites, Snap: c.Snap, Progress: bar.set,
	})
	bar.end()
	if err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
	}
	picture, err := anim.PNG(sheet.Image)
	if err != nil {
		return err
	}
	description, err := sheet.JSON(cmp.Or(fx.Name(), filepath.Base(stem)), filepath.Base(c.Output))
	if err != nil {
		return err
	}
	if err := atomicfile.Write(atomicfile.File{Path: c.Output, Data: picture}, atomicfile.File{Path: jsonPath, Data: description}); err != nil {
		return err
	}

	con.logf("%s: %d frames in %dx%d pixels; draw them at %.4g a second with blend %q",
		c.Output, len(sheet.Frames), sheet.Image.Rect.Dx(), sheet.Image.Rect.Dy(), sheet.FPS, sheet.Blend)
	if sheet.Scale < scale {
		con.logf("%s: scaled by %.3g to fit --max-size %d", c.Output, sheet.Scale, c.MaxSize)
	}
	if c.Scale == nil && scale > 1 {
		con.logf("%s: the effect is in world units, so each is %.4g pixels; --scale sets that", c.Output, sheet.Scale)
	}
	describeInput(con, c.Effect, sheet.Driven)
	if !sheet.Loop && sheet.Start > 0 {
		con.logf("%s: starts at %.6g s, since nothing shows before", c.Output, sheet.Start)
	}
	if c.Seconds == nil && sheet.Omitted > 0 {
		con.logf("%s: leaves out the effect's last %.3g seconds; --seconds sets that", c.Output, sheet.Omitted)
	}
	if !sheet.Exact {
		con.logf("%s: no one blend can draw this effect, so the sheet is exact on black only", c.Output)
	}
	return nil
}
