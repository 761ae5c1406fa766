// Package flash screens an effect for flashing that can cause seizures.
//
// [Check] renders the effect and applies the general and red flash thresholds
// of WCAG 2.2, success criterion 2.3.1. It is a screening aid, not a
// certification: it sees one effect on a plain background, and not the game.
package flash

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/film"
)

// Options says how the game shows the effect. The zero value plays it once, at its own size.
type Options struct {
	// Scale is the pixels of a 1024 x 768 screen for each pixel of a 2D effect,
	// or each centimetre of a 3D one. 0 means 1.
	Scale float64
	// Replays is how many times a second the game plays it in the same place,
	// up to 60. 0 plays it once.
	Replays float64
	// Seeds is how many seeds are tried, counting from 1. 0 means 3.
	Seeds int
	// Seconds is the length of each run. 0 means long enough to see all that
	// the effect does, up to a minute.
	Seconds float64
	// Move is the instance's velocity. The view follows it.
	Move          mote.Vec3
	ReducedMotion bool
	// Sprites are the textures that the effect expects of its host, by name.
	Sprites map[string]image.Image
	// Progress, if set, is called after each frame, from one goroutine at a time.
	Progress func(done, total int)
}

var backgrounds = [...]struct {
	name  string
	color color.RGBA
}{{"dark", color.RGBA{A: 255}}, {"light", color.RGBA{255, 255, 255, 255}}}

// Check plays the effect on black and on white with each seed. An effect that
// flashes too much is not an error: see [Report.Passed].
func Check(fx *mote.Effect, opts Options) (*Report, error) {
	if fx == nil {
		return nil, errors.New("flash: the effect is nil")
	}
	opts.Scale, opts.Seeds = cmp.Or(opts.Scale, 1), cmp.Or(opts.Seeds, 3)
	if err := errors.Join(
		film.Within("Scale", opts.Scale, film.MinZoom, film.MaxZoom),
		film.Within("Replays", opts.Replays, 0, frameRate),
		film.Within("Seeds", opts.Seeds, 1, 100),
		film.Within("Seconds", opts.Seconds, 0, film.MaxSeconds),
	); err != nil {
		return nil, err
	}
	scene := film.Scene{Effect: fx, Move: opts.Move, ReducedMotion: opts.ReducedMotion, Replays: opts.Replays, Sprites: opts.Sprites}
	const longestRun = 60
	needed := lengthNeeded(scene)
	report := &Report{Seconds: cmp.Or(opts.Seconds, min(needed, longestRun)), Failures: []Failure{}}
	report.Partial = report.Seconds < needed

	clip := film.Clip{Scene: scene, Seconds: report.Seconds, FPS: frameRate}
	survey, err := clip.Survey(float64(viewWidth) / viewHeight)
	if err != nil {
		return nil, err
	}
	shot := survey.Centre(image.Pt(viewWidth, viewHeight), opts.Scale)
	runs, err := watchAll(clip, shot, opts)
	if err != nil {
		return nil, err
	}
	for _, run := range runs {
		report.add(run, shot.Origin)
	}
	return report, nil
}

// lengthNeeded returns how long the scene takes to show all that it does.
func lengthNeeded(scene film.Scene) float64 {
	length, finite := scene.Effect.Duration()
	seconds := length.Seconds()
	if !finite {
		seconds = scene.Effect.Warmup().Seconds() + scene.Period() + 2
	}
	if scene.Replays > 0 {
		seconds += 1/scene.Replays + 1
	}
	return math.Ceil(seconds*frameRate+1) / frameRate
}

// watchAll makes a run for each seed and background, on as many threads as there are.
func watchAll(clip film.Clip, shot film.Shot, opts Options) ([]run, error) {
	runs := make([]run, opts.Seeds*len(backgrounds))
	errs := make([]error, len(runs))
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
		lock    sync.Mutex
		done    int
	)
	tick := func() {
		lock.Lock()
		defer lock.Unlock()
		if done++; opts.Progress != nil {
			opts.Progress(done, len(runs)*clip.Frames())
		}
	}
	for range min(runtime.GOMAXPROCS(0), len(runs)) {
		workers.Go(func() {
			var a analyzer
			for i := int(taken.Add(1) - 1); i < len(runs); i = int(taken.Add(1) - 1) {
				clip, background := clip, backgrounds[i%len(backgrounds)]
				clip.Seed = uint64(1 + i/len(backgrounds))
				runs[i] = run{background: background.name, seed: clip.Seed}
				runs[i].readings, errs[i] = watch(&a, clip, shot, background.color, tick)
			}
		})
	}
	workers.Wait()
	return runs, cmp.Or(errs...)
}

func watch(a *analyzer, clip film.Clip, shot film.Shot, background color.RGBA, tick func()) (readings []reading, err error) {
	reel, err := clip.Roll(shot)
	if err != nil {
		return nil, err
	}
	reel.Mask = samples()
	picture := reel.Mask.NewImage()
	film.Fill(picture, background) // the effect's appearing is a transition too
	a.start(picture)
	for frame := range clip.Frames() {
		if err := reel.Draw(picture, frame, background); err != nil {
			return nil, err
		}
		readings = append(readings, a.next(picture))
		tick()
	}
	return readings, nil
}
