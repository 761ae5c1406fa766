package flash

import "image"

// Kind is one of the criterion's two kinds of flash.
type Kind string

// The kinds of flash.
const (
	General Kind = "general"
	Red     Kind = "red"
)

// Report is the result of a [Check].
type Report struct {
	// Passed means that there are no Failures.
	Passed bool `json:"passed"`
	// Seconds is how long each run was.
	Seconds float64 `json:"seconds"`
	// Partial means that the effect had more to show when the runs ended.
	// [Options.Seconds] makes them longer.
	Partial bool `json:"partial"`
	// Area is the largest share of any 10 degree field that flashed more than
	// three times in a second. The limit is 0.25.
	Area float64 `json:"area"`
	// Failures are in order of seed, background and time.
	Failures []Failure `json:"failures"`

	runs []run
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
}

// run is the effect on one background with one seed.
type run struct {
	background string
	seed       uint64
	readings   []reading // one for each frame, from time 0
}

// add takes in a run whose effect was played at a pixel of the view.
func (r *Report) add(run run, origin image.Point) {
	r.runs = append(r.runs, run)
	var open [len(kinds)]int // one more than the index of each kind's latest failure in this run
	for frame, reading := range run.readings {
		end := float64(frame) / frameRate
		start := max(0, end-1)
		for kind, f := range reading.worst {
			r.Area = max(r.Area, f.area)
			if f.flashes == 0 {
				continue
			}
			if open[kind] == 0 || r.Failures[open[kind]-1].End < start {
				r.Failures = append(r.Failures, Failure{Kind: kinds[kind], Background: run.background, Seed: run.seed, Start: start})
				open[kind] = len(r.Failures)
			}
			failure := &r.Failures[open[kind]-1]
			failure.End, failure.Flashes = end, max(failure.Flashes, f.flashes)
			if f.area > failure.Area {
				middle := f.bounds.Min.Add(f.bounds.Max).Div(2).Sub(origin)
				failure.Area, failure.X, failure.Y = f.area, float64(middle.X), float64(middle.Y)
			}
		}
	}
	r.Passed = len(r.Failures) == 0
}
