package flash

import (
	"image"
	"slices"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/film"
)

// trial is one way of playing the effect, with the runs that screen it.
type trial struct {
	scene   film.Scene
	played  string // how it differs from what the options ask for
	spans   []film.Span
	partial bool
	seen    []string // the emitters that drew
	runs    []run
}

// burstRate is how many times a second a game is taken to call Burst, as it would for a rapid gun.
const burstRate = 5

// planTrials returns the ways of playing the effect that between them show all that it does.
func planTrials(fx *mote.Effect, opts Options) ([]*trial, error) {
	asked := film.Scene{Effect: fx, Seed: 1, Move: opts.Move, ReducedMotion: opts.ReducedMotion, Replays: opts.Replays, View: opts.View, Sprites: opts.Sprites}
	asked.Controls = film.Controls{End: opts.End, Target: opts.Target, Swing: opts.Swing}
	asked = asked.Filling(image.Pt(viewWidth, viewHeight), opts.Scale)
	trials, err := trialsOf(asked, opts.Scale)
	if err != nil {
		return nil, err
	}
	if opts.Replays > 0 && asked.Endless() { // a replay stops it, perhaps before a late emitter starts
		once := asked
		once.Replays = 0
		more, err := trialsOf(once, opts.Scale, "played once")
		if err != nil {
			return nil, err
		}
		trials = append(trials, more...)
	}
	for _, t := range trials {
		if err := t.plan(opts); err != nil {
			return nil, err
		}
	}
	if opts.ReducedMotion {
		return trials, nil
	}
	// Fewer births can turn a steady light into a flicker, so the calm version is screened too.
	// One seed is enough, unless it has emitters of its own.
	for _, t := range trials {
		calm := &trial{scene: t.scene, played: join(t.played, "with reduced motion")}
		calm.scene.ReducedMotion = true
		calmOpts, usual := opts, t.scene.Emitters()
		if !slices.ContainsFunc(calm.scene.Emitters(), func(name string) bool { return !slices.Contains(usual, name) }) {
			calmOpts.Seeds = 1
		}
		if err := calm.plan(calmOpts); err != nil {
			return nil, err
		}
		trials = append(trials, calm)
	}
	return trials, nil
}

// trialsOf returns the scene as it is, and with the input of a game if it needs any.
func trialsOf(scene film.Scene, scale float64, notes ...string) ([]*trial, error) {
	trials := []*trial{{scene: scene, played: join(notes...)}}
	driven, err := scene.Driven(scale, true)
	driven = driven.WithFullParameters().WithPointer()
	if err != nil || driven.DescribeInput() == "" {
		return trials, err
	}
	driven.Input.BurstRate = 0
	if len(driven.Input.Bursts) > 0 && scene.Replays == 0 {
		driven.Input.BurstRate = burstRate
	}
	scenes := []film.Scene{driven}
	if driven.Input.Moves {
		// The camera follows only at the lowest speed. Faster, any trail would flicker as it scrolled by.
		slow, fast := driven, driven
		slow.Move.X, fast.Move.X = driven.Move.X/3, driven.Move.X*3
		scenes = []film.Scene{slow, driven.Circling(scale), fast.Circling(scale)}
	}
	for _, s := range scenes {
		trials = append(trials, &trial{scene: s, played: join(append(notes, s.DescribeInput())...)})
	}
	return trials, nil
}

func join(notes ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(notes), func(note string) bool { return note == "" }), "; ")
}

// plan chooses the times and views, and makes a run of each for every seed and background.
func (t *trial) plan(opts Options) error {
	spans, complete := t.scene.ActiveSpans()
	t.spans, t.partial = spans, !complete
	if opts.Seconds > 0 {
		t.spans = []film.Span{{End: opts.Seconds}}
		t.partial = opts.Seconds < spans[len(spans)-1].End || !complete
	}
	for _, span := range t.spans {
		clip := t.scene.Over(span, frameRate)
		for seed := range opts.Seeds {
			clip.Seed = uint64(seed + 1)
			cover, err := clip.Cover(image.Pt(viewWidth, viewHeight), opts.Scale)
			if err != nil {
				return err
			}
			t.seen = append(t.seen, cover.Seen...)
			for _, view := range cover.Views {
				for _, background := range backgrounds {
					t.runs = append(t.runs, run{clip: clip, view: view, background: background.name, color: background.color})
				}
			}
		}
	}
	return nil
}
