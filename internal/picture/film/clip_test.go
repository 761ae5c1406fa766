package film

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film/filmtest"
	"github.com/motefx/mote/presets"
)

func TestAClipShowsALateOrDrivenEmitter(t *testing.T) {
	const big, dot = `"sprite": "square", "size": 100, "lifetime": 0.1`, `{"rate": 20, "size": 2}, `
	for _, emitters := range []string{
		`{` + big + `, "bursts": [{"time": 3, "count": 1, "repeat": "forever", "interval": 0.2}]}`,
		dot + `{` + big + `, "bursts": [{"time": 3, "count": 1, "repeat": "forever", "interval": 0.2}]}`,
		dot + `{` + big + `, "delay": 900000, "rate": 20}`,
		`{` + big + `, "bursts": [{"time": 40, "count": 1}]}`,
		`{` + big + `, "bursts": [{"time": 40, "count": 1, "repeat": "forever", "interval": 60}]}`,
		`{` + big + `, "bursts": [{"time": 70, "count": 1}], "duration": 100, "loop": true}`,
		`{` + big + `, "rate": 0.01}`,
		`{"size": 0, "lifetime": 50, "bursts": [{"count": 1}], "children": [{"on": "death", "emitter": "c"}]}, {"name": "c", ` + big + `}`,
		`{` + big + `}`,
		dot + `{` + big + `}`,
		dot + `{` + big + `, "ratePerDistance": 0.001}`,
	} {
		clip := must(must(Scene{Effect: filmtest.Effect(t, emitters)}.Driven(1, true)).Clip(20))
		view := View{Size: image.Pt(120, 120), Origin: image.Pt(60, 60), Zoom: 1}
		if drawn := drawnInAll(t, clip, view); drawn.Dy() != 100 {
			t.Errorf("%s: from %v s it covers %v", emitters, clip.Start, drawn)
		}
	}
}

func TestAnEffectThatChangesForTooLongIsNotCovered(t *testing.T) {
	bursts := `{"count": 1}`
	for i := range 250 {
		bursts += `, {"count": 1, "time": ` + plain(100*i) + `}`
	}
	if _, complete := (Scene{Effect: filmtest.Effect(t, `{"bursts": [`+bursts+`]}`)}).ActiveSpans(); complete {
		t.Error("250 bursts of 4 s each fit in 600 s")
	}
}

func TestWhatAPrewarmPassesIsCoveredInTheNextLoop(t *testing.T) {
	fx := filmtest.File(t, `{"version": 1, "prewarm": 60, "emitters": [{"duration": 100, "loop": true, "bursts": [{"time": 20, "count": 1}]}]}`)
	spans, _ := Scene{Effect: fx}.ActiveSpans()
	if !slices.ContainsFunc(spans, func(s Span) bool { return s.Start <= 60 && s.End >= 61 }) {
		t.Errorf("got %v, want the burst at 60 s", spans)
	}
}

func TestALimitedRateKeepsALoopsLength(t *testing.T) {
	clip := Clip{Seconds: 0.51, FPS: 50, Loop: true}
	clip.LimitRate(50)
	if clip.Frames() != 25 || math.Abs(clip.Rate()-25/0.51) > 1e-9 {
		t.Errorf("got %d frames at %v a second", clip.Frames(), clip.Rate())
	}
}

func TestAStillTakesTheMomentThatShowsMost(t *testing.T) {
	burst := filmtest.Effect(t, `{"bursts": [{"count": 80}], "spread": 360, "speed": [50, 200], "size": 10, "blend": "add",
		"colorOverLife": [[0, "#fff"], [1, "#ff400000"]]}`)
	for name, c := range map[string]struct {
		fx       *mote.Effect
		from, to float64
	}{
		"a burst, once it has opened":    {burst, 0.15, 0.7},
		"the missile, in flight":         {must(presets.Load("missile")), 0.3, 1.4},
		"the explosion, after its flash": {must(presets.Load("explosion")), 0.15, 0.5},
		"the text, while it holds":       {must(presets.Load("text-reveal")), 1.4, 2.4},
	} {
		if got := must(must(Scene{Effect: c.fx, Seed: 1}.Clip(25)).BestMoment(image.Pt(640, 480))); got < c.from || got > c.to {
			t.Errorf("%s: got %v s, want %v to %v", name, got, c.from, c.to)
		}
	}
}

func TestAStillOfALongFallKeepsItsParticlesLarge(t *testing.T) {
	const fall = `"spread": 60, "speed": [100, 300], "gravity": [0, 900], "lifetime": 8, "size": 8, "sprite": "square"`
	size := image.Pt(320, 240)
	for _, emitter := range []string{`{"bursts": [{"count": 60}], ` + fall + `}`, `{"rate": 60, ` + fall + `}`} {
		scene := Scene{Effect: filmtest.Effect(t, emitter), Seed: 1}
		still := scene.Still(must(must(scene.Clip(25)).BestMoment(size)))
		view := must(still.Measure(4.0 / 3)).FitStill(size)
		if drawn := anim.DrawnBounds(must(still.Picture(view, black)), black); 8*view.Zoom < 3 || drawn.Dy() < 160 {
			t.Errorf("%s: particles of %v pixels cover %v", emitter, 8*view.Zoom, drawn)
		}
	}
}

func TestAStillFindsParticlesThatAreFarFromTheirInstance(t *testing.T) {
	const fall = `"dimensions": 3, "emitters": [{"spread": 60, "speed": [1, 2], "gravity": [0, -10, 0], "lifetime": 9, "mesh": "cube", `
	size := image.Pt(320, 240)
	for name, c := range map[string]struct {
		file string
		move float64
	}{
		"a 3D stream":             {fall + `"rate": 60}]`, 0},
		"a 3D burst":              {fall + `"bursts": [{"count": 60}]}]`, 0},
		"a trail over the screen": {`"emitters": [{"ratePerDistance": 0.2, "size": 12, "space": "screen"}]`, 300},
	} {
		still := Scene{Effect: filmtest.File(t, `{"version": 1, `+c.file+`}`), Seed: 1, Move: mote.Vec3{X: c.move}}.Still(8)
		view := must(still.Measure(4.0 / 3)).FitStill(size)
		drawn := anim.DrawnBounds(must(still.Picture(view, black)), black)
		if drawn.Dx() < 200 && drawn.Dy() < 150 || c.move == 0 && 8*view.Zoom < 1 {
			t.Errorf("%s: at zoom %v, particles cover %v", name, view.Zoom, drawn)
		}
	}
}
