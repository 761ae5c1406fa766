package main

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/flash"
	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

type checkCmd struct {
	Files fileList `arg:"" name:"file" help:"Effect files, or presets' names."`
	JSON  bool     `help:"Print a list with a result for each file."`
	loadFlags

	Flash bool       `help:"Also apply the WCAG 2.3.1 flash thresholds. It is a screening aid, not a certification."`
	Game  flashFlags `embed:"" group:"With --flash"`
}

type flashFlags struct {
	Scale   *float64 `help:"Pixels of a 1024x768 screen for each pixel of the effect, or centimetre in 3D. By default 1, or more for an effect in world units."`
	Replays float64  `placeholder:"N" help:"How many times a second the game plays it. By default, once only."`
	Seeds   int      `default:"3" help:"How many seeds to try."`
	Seconds *float64 `help:"The length of each run. By default, all that the effect does."`
	Plot    string   `placeholder:"FILE.png" help:"Plot luminance and flashing area over time."`
	playFlags
	spriteFlags
}

func (c *checkCmd) Validate() error {
	g := c.Game
	switch {
	case !c.Flash && (g.Scale != nil || g.Replays != 0 || g.Seeds != 3 || g.Seconds != nil || g.Plot != "" || g.playFlags != playFlags{} || len(g.Sprite) > 0):
		return errors.New("those options need --flash")
	case g.Plot != "" && len(c.Files) > 1:
		return errors.New("--plot takes one effect at a time")
	case g.Plot != "" && !strings.EqualFold(filepath.Ext(g.Plot), ".png"):
		return fmt.Errorf("--plot must end in .png, got %q", g.Plot)
	}
	return errors.Join(
		optional("--scale", g.Scale, film.MinZoom, film.MaxZoom),
		film.Within("--replays", g.Replays, 0, 60),
		film.Within("--seeds", g.Seeds, 1, 100),
		optional("--seconds", g.Seconds, 1, film.MaxSeconds),
	)
}

// verdict is what --json prints for one file.
type verdict struct {
	File   string        `json:"file"`
	OK     bool          `json:"ok"`
	Errors []fault       `json:"errors"`
	Flash  *flash.Report `json:"flash,omitempty"`
}

type fault struct {
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Path   string `json:"path,omitempty"`
	Cause  string `json:"cause"`
}

func (c *checkCmd) Run(con *console) error {
	var verdicts []verdict
	var outcome error
	for _, file := range c.Files {
		v := c.check(con, file)
		verdicts = append(verdicts, v)
		if !v.OK {
			outcome = errReported
		}
	}
	if c.JSON {
		if err := con.printJSON(verdicts); err != nil {
			return err
		}
	}
	return outcome
}

func (c *checkCmd) check(con *console, file string) verdict {
	v := verdict{File: file, Errors: []fault{}}
	fx, err := c.loadFor(c.Game.Plot, file)
	if err == nil && c.Flash {
		v.Flash, err = c.Game.screen(con, file, fx)
		if err != nil {
			err = fmt.Errorf("%s: %w", file, err)
		}
	}
	if v.Flash != nil {
		c.Game.describe(con, file, v.Flash)
	}
	v.OK = err == nil && (v.Flash == nil || v.Flash.Passed)
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		for _, f := range faults {
			v.Errors = append(v.Errors, fault{f.Line, f.Column, f.Path, f.Cause})
		}
	} else if err != nil {
		v.Errors = append(v.Errors, fault{Cause: err.Error()})
	}
	if err != nil {
		con.logf("%v", err)
	} else if !c.Flash {
		con.logf("%s: ok", file)
	}
	return v
}

func (g flashFlags) screen(con *console, file string, fx *mote.Effect) (*flash.Report, error) {
	sprites, err := g.sprites(g.Plot, fx)
	if err != nil {
		return nil, err
	}
	bar := con.progress(file)
	defer bar.end()
	report, err := flash.Check(fx, flash.Options{
		Scale: or(g.Scale, 0), Replays: g.Replays, Seeds: g.Seeds, Seconds: or(g.Seconds, 0),
		Move: g.Move.Vec3, End: g.End.pointer(), Target: g.Target.pointer(), Swing: or(g.Swing, 0),
		ReducedMotion: g.ReducedMotion, View: image.Point(g.View), Sprites: sprites, Progress: bar.set,
	})
	if err != nil || g.Plot == "" {
		return report, err
	}
	plot, err := anim.PNG(report.Plot())
	if err != nil {
		return report, err
	}
	return report, atomicfile.Write(atomicfile.File{Path: g.Plot, Data: plot})
}

func (g flashFlags) describe(con *console, file string, report *flash.Report) {
	const shown = 6
	if g.Scale == nil && report.Scale != 1 {
		con.logf("%s: the effect is in world units, so each is %g pixels; --scale sets that", file, report.Scale)
	}
	for _, input := range report.Driven {
		describeInput(con, file, input)
	}
	for _, f := range report.Failures[:min(len(report.Failures), shown)] {
		played := ""
		if f.Played != "" {
			played = " (" + f.Played + ")"
		}
		con.logf("%s: %g %s flashes a second (limit 3) from %.2f s to %.2f s, over %.0f%% of the field around %g,%g (limit 25%%), on a %s background with seed %d%s",
			file, f.Flashes, f.Kind, f.Start, f.End, 100*f.Area, f.X, f.Y, f.Background, f.Seed, played)
	}
	if more := len(report.Failures) - shown; more > 0 {
		con.logf("%s: and %d more failures, which --json lists", file, more)
	}
	for _, name := range report.Unseen {
		con.logf("%s: cannot pass: emitter %q never drew anything, so it was not screened", file, name)
	}
	if report.Passed {
		con.logf("%s: ok: at most %.0f%% of a field flashes more than 3 times a second (limit 25%%)", file, 100*report.Area)
	}
	if report.Partial && g.Seconds != nil {
		con.logf("%s: only the first %.6g s were screened; --seconds sets that", file, report.Seconds)
	} else if report.Partial {
		con.logf("%s: cannot pass: it keeps changing for more than the %d s that were screened; --seconds sets that", file, film.MaxActiveSeconds)
	}
}
