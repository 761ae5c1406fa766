package flash

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/motefx/mote/internal/picture/film"
)

// Kind is one of the criterion's two kinds of flash.
type Kind string

// The kinds of flash.
const (
	General Kind = "general"
	Red     Kind = "red"
)

// Report is the result of a [Check].
type Report struct {
	// Passed means that there are no Failures, that no emitter is Unseen, and that the
	// runs were not cut short, except by [Options.Seconds].
	Passed bool `json:"passed"`
	// Seconds is how much of the effect was screened, with each seed and background.
	Seconds float64 `json:"seconds"`
	// Partial means that the effect had more to show when the runs ended.
	// [Options.Seconds] makes them longer.
	Partial bool `json:"partial"`
	// Area is the largest share of any 10 degree field that flashed more than
	// three times in a second. The limit is 0.25.
	Area float64 `json:"area"`
	// Scale is the one used. See [Options.Scale].
	Scale float64 `json:"scale"`
	// Driven says, in words, each way in which the check stood in for a game.
	Driven []string `json:"driven"`
	// Unseen names the emitters that never drew, and so could not be screened.
	Unseen []string `json:"unseen"`
	// Failures are in order of seed, background and time. They are all from
	// the first way of playing the effect that fails.
	Failures []Failure `json:"failures"`

	// What Plot draws: the trial that flashed most.
	runs  []run
	spans []film.Span
}

// Failure is an unbroken stretch of time over a threshold.
type Failure struct {
	Kind       Kind   `json:"kind"`
	Background string `json:"background"` // "dark" or "light"
	Seed       uint64 `json:"seed"`
	// Start and End are seconds since the effect was first played. They cover
	// every one-second period that fails.
	Start float64 `json:"start"`
	End   float64 `json:"end"`
	// Flashes is the most in one second, in halves.
	Flashes float64 `json:"flashes"`
	// Area is the largest share of a field that flashed more than three times in a second.
	Area float64 `json:"area"`
	// X and Y are that field's middle, in screen pixels right of and below the
	// place where the effect is played.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Played says how the effect was played, where that differs from the options.
	Played string `json:"played,omitempty"`
}

// run is one period of the effect, from one view, on one background and with one seed.
type run struct {
	clip       film.Clip
	view       film.View
	background string
	color      color.RGBA
	readings   []reading // one for each frame
}

// newReport returns what is known before anything is drawn.
func newReport(trials []*trial, opts Options) *Report {
	r := &Report{Scale: opts.Scale, Driven: []string{}, Unseen: []string{}, Failures: []Failure{}}
	var seen []string
	for _, t := range trials {
		seen, r.Partial = append(seen, t.seen...), r.Partial || t.partial
		if input := t.scene.DescribeInput(); input != "" && !slices.Contains(r.Driven, input) {
			r.Driven = append(r.Driven, input)
		}
	}
	for _, t := range trials {
		for _, name := range t.scene.Emitters() {
			if !slices.Contains(seen, name) && !slices.Contains(r.Unseen, name) {
				r.Unseen = append(r.Unseen, name)
			}
		}
	}
	return r
}

// addTrial takes in a trial whose runs have been analysed.
func (r *Report) addTrial(t *trial) {
	before := r.Area
	for _, run := range t.runs {
		r.add(run, t.played)
	}
	slices.SortStableFunc(r.Failures, func(a, b Failure) int {
		return cmp.Or(cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.Background, b.Background), cmp.Compare(a.Start, b.Start))
	})
	if len(r.runs) == 0 || r.Area > before || len(r.Failures) > 0 {
		r.runs, r.spans, r.Seconds = t.runs, t.spans, 0
		for _, span := range t.spans {
			r.Seconds += span.Length()
		}
	}
}

func (r *Report) add(run run, played string) {
	var open [len(kinds)]int // one more than the index of each kind's latest failure in this run
	for frame, reading := range run.readings {
		end := run.clip.Start + float64(frame)/frameRate
		start := max(run.clip.Start, end-1)
		for kind, f := range reading.worst {
			r.Area = max(r.Area, f.area)
			if f.flashes == 0 {
				continue
			}
			if open[kind] == 0 || r.Failures[open[kind]-1].End < start {
				r.Failures = append(r.Failures, Failure{Kind: kinds[kind], Background: run.background, Seed: run.clip.Seed, Start: start, Played: played})
				open[kind] = len(r.Failures)
			}
			failure := &r.Failures[open[kind]-1]
			failure.End, failure.Flashes = end, max(failure.Flashes, f.flashes)
			if f.area > failure.Area {
				middle := f.bounds.Min.Add(f.bounds.Max).Div(2).Sub(run.view.Origin)
				failure.Area, failure.X, failure.Y = f.area, float64(middle.X), float64(middle.Y)
			}
		}
	}
}
