package flash_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/flash"
	"github.com/motefx/mote/internal/picture/film/filmtest"
	"github.com/motefx/mote/presets"
)

// blink shows a square of 160 pixels, 29% of a field, for a tenth of a second.
func blink(t *testing.T, fields string) *mote.Effect {
	return filmtest.Effect(t, `{"bursts": [{"count": 1}], "lifetime": 0.1, "size": 160, "sprite": "square"`+fields+`}`)
}

func check(t *testing.T, fx *mote.Effect, opts flash.Options) *flash.Report {
	t.Helper()
	report, err := flash.Check(fx, opts)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestHowTheGameShowsAnEffectDecidesTheResult(t *testing.T) {
	const strobe = `, "duration": 0.2, "loop": true`
	for name, c := range map[string]struct {
		fx   *mote.Effect
		opts flash.Options
		want string
	}{
		"once":                  {blink(t, ""), flash.Options{}, ""},
		"three times a second":  {blink(t, ""), flash.Options{Replays: 3}, ""},
		"four times a second":   {blink(t, ""), flash.Options{Replays: 4}, "general/dark "},
		"and smaller":           {blink(t, ""), flash.Options{Replays: 4, Scale: 0.9}, ""},
		"smaller on the screen": {blink(t, `, "space": "screen"`), flash.Options{Replays: 4, Scale: 0.9}, ""},
		"on the screen":         {blink(t, `, "space": "screen"`), flash.Options{Replays: 4}, "general/dark "},
		"a black strobe":        {blink(t, strobe+`, "color": "#000"`), flash.Options{}, "general/light "},
		"a dark red strobe":     {blink(t, strobe+`, "color": "#900"`), flash.Options{}, "red/dark general/light red/light "},
		"a late strobe":         {blink(t, strobe+`, "delay": 4`), flash.Options{}, "general/dark "},
		"a strobe far off":      {blink(t, strobe+`, "offset": [3000, 0]`), flash.Options{}, "general/dark "},
		"a strobe in 3D": {filmtest.File(t, `{"version": 1, "dimensions": 3, "emitters": [{"bursts": [{"count": 1}],
			"lifetime": 0.1, "size": 1.6, "sprite": "square"`+strobe+`}]}`), flash.Options{}, "general/dark "},
	} {
		c.opts.Seeds = 1
		report, got := check(t, c.fx, c.opts), ""
		for _, f := range report.Failures {
			got += string(f.Kind) + "/" + f.Background + " "
		}
		if got != c.want || report.Passed != (c.want == "") || report.Partial {
			t.Errorf("%s: failed %q, want %q; %+v", name, got, c.want, report.Failures)
		}
	}
}

const (
	bright  = `"sprite": "square", "size": 200, "lifetime": 0.05`
	flicker = `"bursts": [{"count": 1, "repeat": "forever", "interval": 0.1}]`
	steady  = `{"rate": 20, "size": 4, "speed": 20}`
)

func TestAStrobeFailsWheneverItStarts(t *testing.T) {
	burstsFrom := func(time string) string {
		return `{` + bright + `, "bursts": [{"time": ` + time + `, "count": 1, "repeat": "forever", "interval": 0.1}]}`
	}
	sparse := func(interval string) string {
		return `{` + bright + `, "bursts": [{"count": 1, "repeat": "forever", "interval": ` + interval + `}]}`
	}
	for name, c := range map[string]struct {
		emitters string
		from     float64 // when the strobe starts
	}{
		"a late burst":               {burstsFrom("3"), 3},
		"beside a steady emitter":    {steady + "," + burstsFrom("3"), 3},
		"after days":                 {steady + "," + burstsFrom("900000"), 900000},
		"a delay":                    {steady + `, {` + bright + `, "delay": 500, ` + flicker + `}`, 500},
		"a few repeats":              {`{` + bright + `, "bursts": [{"count": 1}, {"time": 200, "count": 1, "repeat": 5, "interval": 0.1}]}`, 200},
		"late in a loop":             {`{` + bright + `, "duration": 100, "loop": true, "bursts": [{"time": 70, "count": 1, "repeat": 5, "interval": 0.1}]}`, 70},
		"a rate's curve":             {`{` + bright + `, "rate": 10, "duration": 1000, "rateOverTime": [[0.73, 0], [0.73, 1], [0.732, 1], [0.732, 0]]}`, 730},
		"children of a long life":    {`{"size": 0, "lifetime": 100, "rate": 10, "duration": 1, "children": [{"on": "death", "emitter": "c"}]}, {"name": "c", ` + bright + `}`, 100},
		"far from the rest":          {`{"rate": 200, "size": 40}, {` + bright + `, "offset": [3000, 0], ` + flicker + `}`, 0},
		"a rate for each small view": {`{` + bright + `, "rate": 0.125, "perView": [128, 96], "duration": 2}`, 0},
		"a calm stand-in":            {`{"rate": 9, "calm": {"emitter": "c"}}, {"name": "c", "delay": 20, ` + bright + `, ` + flicker + `}`, 20},
		// Each flashes under twice a second. They start in step, and take seconds to separate.
		"rhythms that drift apart": {sparse("0.6") + "," + sparse("0.62") + "," + sparse("0.64"), -1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := check(t, filmtest.Effect(t, c.emitters), flash.Options{Seeds: 1})
			if report.Passed || len(report.Failures) == 0 || len(report.Unseen) > 0 {
				t.Fatalf("got %+v and unseen %v, want a failure", report.Failures, report.Unseen)
			}
			// A failure covers the second that ends with the fourth flash.
			if start := report.Failures[0].Start; c.from >= 0 && math.Abs(start-c.from) > 1 {
				t.Errorf("it fails from %v s, want about %v", start, c.from)
			}
			report.Plot()
		})
	}
}

func TestAnEmitterThatNeedsAGameIsDriven(t *testing.T) {
	const child = `{"name": "c", SIZE}`
	for name, c := range map[string]struct{ file, says string }{
		"by distance":        {`"emitters": [{SIZE, "ratePerDistance": 0.05}]`, "moved"},
		"beside another":     {`"emitters": [` + steady + `, {SIZE, "ratePerDistance": 0.02}]`, "moved"},
		"on Burst":           {`"emitters": [{SIZE}]`, "Burst"},
		"on Burst, as well":  {`"emitters": [` + steady + `, {SIZE}]`, "Burst"},
		"under the pointer":  {`"emitters": [{SIZE, "rate": 0.1, "pointer": {"rate": 8}}]`, "pointer"},
		"at a click":         {`"emitters": [{SIZE, "rate": 0.1, "pointer": {"burst": 1}, "space": "screen"}]`, "pointer"},
		"with a parameter":   {`"parameters": {"heat": 0}, "emitters": [{SIZE, "rate": 10, "scaleBy": {"rate": "heat"}}]`, `"heat"`},
		"on a game's ground": {`"emitters": [{"rate": 10, "gravity": [0, 400], "collidesWith": ["ground"], "children": [{"on": "collision", "emitter": "c"}]}, ` + child + `]`, "collider"},
		"at a game's target": {`"emitters": [{"rate": 10, "targets": {"duration": 0.5}, "children": [{"on": "arrival", "emitter": "c"}]}, ` + child + `]`, "targets"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for look, safe := range map[string]bool{bright: false, `"size": 20, "lifetime": 0.05`: true} {
				fx := filmtest.File(t, `{"version": 1, `+strings.ReplaceAll(c.file, "SIZE", look)+`}`)
				report := check(t, fx, flash.Options{Seeds: 1, Seconds: 1.6})
				if report.Passed != safe || len(report.Unseen) > 0 || !strings.Contains(strings.Join(report.Driven, ""), c.says) {
					t.Errorf("with %s: passed %v, unseen %v, driven %q", look, report.Passed, report.Unseen, report.Driven)
				}
			}
		})
	}
}

func TestAnEmitterThatNeverDrawsCannotPass(t *testing.T) {
	for emitters, want := range map[string]string{
		`{"name": "c", "rate": 9, "size": 0}`:                                                  "c",
		`{"rate": 9, "children": [{"on": "collision", "emitter": "c"}]}, {"name": "c"}`:        "c",
		`{"rate": 9, "size": 0, "children": [{"on": "birth", "emitter": "c"}]}, {"name": "c"}`: "",
	} {
		report := check(t, filmtest.Effect(t, emitters), flash.Options{Seeds: 1, Seconds: 1})
		if got := strings.Join(report.Unseen, ""); got != want || report.Passed != (want == "") {
			t.Errorf("%s: unseen %q, passed %v", emitters, got, report.Passed)
		}
	}
}

func TestAFailureIsPlacedInTheEffectAndPlotted(t *testing.T) {
	fx := blink(t, `, "duration": 0.2, "loop": true, "offset": [300, -100]`)
	report := check(t, fx, flash.Options{Seeds: 2, Seconds: 1})
	if len(report.Failures) != 2 || !report.Partial {
		t.Fatalf("got %+v, want a failure for each seed of a partial run", report.Failures)
	}
	if f := report.Failures[1]; f.Seed != 2 || f.Flashes != 5 || math.Hypot(f.X-300, f.Y+100) > 2 {
		t.Errorf("got %+v, want 5 flashes a second at 300,-100", f)
	}
	shaded := func(plot *image.RGBA) bool { return plot.RGBAAt(400, 440).B < 240 }
	if !shaded(report.Plot()) || shaded(check(t, blink(t, ""), flash.Options{Seeds: 1}).Plot()) {
		t.Error("the plot should shade failures, and nothing else")
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, opts := range map[string]flash.Options{
		"Scale": {Scale: math.NaN()}, "Replays": {Replays: 61}, "Seeds": {Seeds: -1}, "Seconds": {Seconds: math.Inf(1)},
	} {
		if _, err := flash.Check(blink(t, ""), opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one about %s", err, want)
		}
	}
}

func TestEveryPresetPasses(t *testing.T) {
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fx, err := presets.Load(name)
			if err != nil {
				t.Fatal(err)
			}
			if report := check(t, fx, flash.Options{Seeds: 1}); !report.Passed || report.Partial {
				t.Errorf("partial: %v; failures: %+v", report.Partial, report.Failures)
			}
		})
	}
}
