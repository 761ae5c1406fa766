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
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/film"
)

// Options says how the game shows the effect. The zero value plays it once, at its own size.
//
// An emitter that needs a game gets what it needs: motion, calls to Burst, a parameter, a collider,
// targets or a pointer. [Report.Driven] says what was done.
type Options struct {
	// Scale is the pixels of a 1024 x 768 screen for each pixel of a 2D effect,
	// or each centimetre of a 3D one. 0 means 1, or more for a 2D effect
	// in world units, whose particles would be under a pixel wide.
	Scale float64
	// Replays is how many times a second the game plays it in the same place,
	// up to 60. 0 plays it once.
	Replays float64
	// Seeds is how many seeds are tried, counting from 1. 0 means 3.
	Seeds int
	// Seconds is the length of each run. 0 means every period in which the
	// effect does anything new, however late, up to ten minutes in all.
	Seconds float64
	// End is where beams end, and Target a point for particles to fly to. Both are from the instance, and may be nil.
	End, Target *mote.Vec3
	// Swing swings the instance through so many degrees, and back a second later. At 0, a blade's trail gets a swing of its own.
	Swing float64
	// Move is the instance's velocity. The view follows it. At zero, an effect
	// that emits by distance is tried at rest and at three speeds.
	Move mote.Vec3
	// ReducedMotion screens only the calm version. Otherwise both are screened.
	ReducedMotion bool
	// View is the size of the world's view, for an effect that fills it.
	View image.Point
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
	opts.Scale, opts.Seeds = cmp.Or(opts.Scale, film.NaturalZoom(fx)), cmp.Or(opts.Seeds, 3)
	if err := errors.Join(
		film.Within("Scale", opts.Scale, film.MinZoom, film.MaxZoom),
		film.Within("Replays", opts.Replays, 0, frameRate),
		film.Within("Seeds", opts.Seeds, 1, 100),
		film.Within("Seconds", opts.Seconds, 0, film.MaxSeconds),
	); err != nil {
		return nil, err
	}
	trials, err := planTrials(fx, opts)
	if err != nil {
		return nil, err
	}
	report := newReport(trials, opts)
	var lock sync.Mutex
	done, total := 0, 0
	for _, t := range trials {
		for _, r := range t.runs {
			total += r.clip.Frames()
		}
	}
	afterFrame := func() {
		lock.Lock()
		defer lock.Unlock()
		done++
		if opts.Progress != nil {
			opts.Progress(done, total)
		}
	}
	for _, t := range trials {
		if err := analyzeAll(t.runs, afterFrame); err != nil {
			return nil, err
		}
		report.addTrial(t)
		if len(report.Failures) > 0 {
			break
		}
	}
	tooLong := report.Partial && opts.Seconds == 0
	report.Passed = len(report.Failures) == 0 && len(report.Unseen) == 0 && !tooLong
	return report, nil
}

// analyzeAll fills in the readings of each run, on as many threads as there are.
func analyzeAll(runs []run, afterFrame func()) error {
	errs := make([]error, len(runs))
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
	)
	for range min(runtime.GOMAXPROCS(0), len(runs)) {
		workers.Go(func() {
			var a analyzer
			for i := int(taken.Add(1) - 1); i < len(runs); i = int(taken.Add(1) - 1) {
				errs[i] = runs[i].analyze(&a, afterFrame)
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

func (r *run) analyze(a *analyzer, afterFrame func()) error {
	recorder, err := r.clip.Record(r.view)
	if err != nil {
		return err
	}
	recorder.Mask = samples()
	picture := recorder.Mask.NewImage()
	film.Fill(picture, r.color)
	for frame := range r.clip.Frames() {
		if frame == 0 && r.clip.Start == 0 { // the effect's appearing is a transition too
			a.start(picture)
		}
		if err := recorder.Draw(picture, frame, r.color); err != nil {
			return err
		}
		if frame == 0 && r.clip.Start > 0 {
			a.start(picture)
		}
		r.readings = append(r.readings, a.next(picture))
		afterFrame()
	}
	return nil
}
