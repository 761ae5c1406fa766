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
