package film

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film/filmtest"
	"github.com/motefx/mote/presets"
)

var black = color.RGBA{A: 255}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// frames draws a clip's frames of the given numbers, which must rise.
func frames(t *testing.T, clip Clip, view View, numbers ...int) (pictures []*image.RGBA) {
	t.Helper()
	recorder := must(clip.Record(view))
	for _, n := range numbers {
		picture := image.NewRGBA(image.Rectangle{Max: view.Size})
		if err := recorder.Draw(picture, n, black); err != nil {
			t.Fatal(err)
		}
		pictures = append(pictures, picture)
	}
	return pictures
}

func drawnInAll(t *testing.T, clip Clip, view View) (drawn image.Rectangle) {
	t.Helper()
	var numbers []int
	for n := range clip.Frames() {
		numbers = append(numbers, n)
	}
	for _, picture := range frames(t, clip, view, numbers...) {
		drawn = drawn.Union(anim.DrawnBounds(picture, black))
	}
	return drawn
}

func TestAFrameShowsItsOwnMoment(t *testing.T) {
	const dot = `"bursts": [{"count": 1}], "lifetime": 9, "size": 10, "sprite": "square", "direction": 0, "speed": 60`
	for name, c := range map[string]struct {
		scene Scene
		zoom  float64
		want  image.Rectangle // at 1.5 seconds, about the origin
	}{
		"at rest":     {Scene{Effect: filmtest.Effect(t, `{`+dot+`}`)}, 1, image.Rect(85, -5, 95, 5)},
		"zoomed":      {Scene{Effect: filmtest.Effect(t, `{`+dot+`}`)}, 2, image.Rect(170, -10, 190, 10)},
		"on a screen": {Scene{Effect: filmtest.Effect(t, `{`+dot+`, "space": "screen"}`)}, 2, image.Rect(170, -10, 190, 10)},
		"left behind": {Scene{Effect: filmtest.Effect(t, `{`+dot+`}`), Move: mote.Vec3{Y: 20}}, 1, image.Rect(85, -35, 95, -25)},
		"carried":     {Scene{Effect: filmtest.Effect(t, `{`+dot+`, "space": "local"}`), Move: mote.Vec3{Y: 20}}, 1, image.Rect(85, -5, 95, 5)},
	} {
		clip := Clip{Scene: c.scene, Seconds: 2, FPS: 14}
		view := must(clip.Measure(1)).Centre(image.Pt(300, 300), c.zoom)
		if got := anim.DrawnBounds(frames(t, clip, view, 21)[0], black).Sub(view.Origin); got != c.want {
			t.Errorf("%s: the dot covers %v, want %v", name, got, c.want)
		}
	}
}

func TestFitFillsThePicture(t *testing.T) {
	const spray = `"bursts": [{"count": 300}], "spread": 360, "sprite": "circle"`
	const column = `"bursts": [{"count": 1}], "mesh": "cylinder", "sprite": {"builtin": "square", "anchor": [0.5, 1]}`
	for name, fx := range map[string]*mote.Effect{
		"small":          filmtest.Effect(t, `{`+spray+`, "speed": 40}`),
		"huge":           filmtest.Effect(t, `{`+spray+`, "speed": 9000, "size": 700}`),
		"world units":    filmtest.Effect(t, `{`+spray+`, "speed": 2, "size": 0.1}`),
		"tiny units":     filmtest.Effect(t, `{`+spray+`, "speed": 0.02, "size": 0.001}`),
		"far away":       filmtest.Effect(t, `{`+spray+`, "speed": 200, "offset": [5000, -7000]}`),
		"on screen":      filmtest.Effect(t, `{`+spray+`, "speed": 200, "space": "screen"}`),
		"in 3D":          filmtest.File(t, `{"version": 1, "dimensions": 3, "emitters": [{`+spray+`, "speed": 2}]}`),
		"a column":       filmtest.Effect(t, `{`+column+`, "size": 40, "height": 200}`),
		"a column in 3D": filmtest.File(t, `{"version": 1, "dimensions": 3, "emitters": [{`+column+`, "size": 1, "height": 4}]}`),
		"tiny in 3D":     filmtest.File(t, `{"version": 1, "dimensions": 3, "emitters": [{`+spray+`, "speed": 0.1, "size": 0.01}]}`),
	} {
		clip := must(Scene{Effect: fx}.Clip(10))
		drawn := drawnInAll(t, clip, must(clip.Measure(4.0/3)).Fit(image.Pt(160, 120)))
		if !drawn.In(image.Rect(1, 1, 159, 119)) || drawn.Dy() < 96 {
			t.Errorf("%s: the effect covers %v of 160x120", name, drawn)
		}
	}
}

func TestNaturalZoomCountsAParameterThatEnlargesParticles(t *testing.T) {
	for value, want := range map[string]float64{"0": 100, "1": 100, "6": 1} {
		fx := filmtest.File(t, `{"version": 1, "parameters": {"k": `+value+`}, "emitters": [{"rate": 9, "size": 0.5, "scaleBy": {"size": "k"}}]}`)
		if got := NaturalZoom(fx); got != want {
			t.Errorf("with a default of %s the zoom is %g, want %g", value, got, want)
		}
	}
}

func TestWholeCutsNothingOff(t *testing.T) {
	for _, name := range presets.Names() {
		clip := must(Scene{Effect: must(presets.Load(name)), Seed: 1}.Clip(4))
		measured := must(clip.Measure(1))
		view := measured.Whole(200 / measured.Extent())
		drawn, whole := drawnInAll(t, clip, view), image.Rectangle{Max: view.Size}
		if measured.framed { // a background is cut at the edges of its view, and reaches them
			if drawn != whole {
				t.Errorf("%s covers only %v of %v", name, drawn, view.Size)
			}
		} else if drawn.Empty() || !drawn.In(whole.Inset(1)) {
			t.Errorf("%s covers %v of %v", name, drawn, view.Size)
		}
	}
}

func TestALoopEndsWhereItBegan(t *testing.T) {
	const puffs = `"spread": 90, "speed": [40, 90], "size": 14, "color": ["#f00", "#0ff"]`
	for name, c := range map[string]struct {
		emitters  string
		dissolves bool
	}{
		"a stream":              {`{"rate": 60, "lifetime": [0.5, 1], ` + puffs + `}`, false},
		"longer than the loop":  {`{"rate": 30, "lifetime": [3, 5], ` + puffs + `}`, false},
		"two blends":            {`{"rate": 60, ` + puffs + `}, {"rate": 60, "blend": "add", ` + puffs + `}`, false},
		"in noise":              {`{"rate": 60, "noise": {"strength": 200, "scale": 40, "speed": 1}, ` + puffs + `}`, false},
		"repeating bursts":      {`{"bursts": [{"time": 0.2, "count": 30}], "duration": 0.7, "loop": true, ` + puffs + `}`, false},
		"a delayed stream":      {`{"rate": 60, "delay": 0.5, ` + puffs + `}`, true},
		"an opening burst":      {`{"rate": 60, "bursts": [{"count": 99}], ` + puffs + `}`, true},
		"particles that linger": {`{"bursts": [{"count": 20}], "lifetime": "forever", ` + puffs + `}`, true},
	} {
		clip := must(Scene{Effect: filmtest.Effect(t, c.emitters), Seed: 1}.Clip(10))
		view := must(clip.Measure(1)).Fit(image.Pt(120, 120))
		if got := must(clip.Record(view)).continuation != nil; got != c.dissolves {
			t.Errorf("%s: dissolves = %v", name, got)
		}
		ends := frames(t, clip, view, 0, clip.Frames())
		if worst, _ := filmtest.Difference(ends[0], ends[1]); worst > 1 || anim.DrawnBounds(ends[0], black).Empty() {
			t.Errorf("%s: the frame after the last is %d levels from the first", name, worst)
		}
		clip.Loop = false
		ends = frames(t, clip, view, 0, clip.Frames())
		if worst, _ := filmtest.Difference(ends[0], ends[1]); worst < 100 {
			t.Errorf("%s: it repeats by itself, so it tests nothing", name)
		}
	}
}

func TestALoopHoldsAsManyParticlesAsPlayingDoes(t *testing.T) {
	for emitter, want := range map[string]int{
		`{"rate": 100, "lifetime": 3}`: 300,
		`{"bursts": [{"count": 10}], "duration": 0.5, "loop": true, "lifetime": 1.5}`: 30,
	} {
		clip := must(Scene{Effect: filmtest.Effect(t, emitter)}.Clip(10))
		recorder := must(clip.Record(View{Size: image.Pt(8, 8), Zoom: 1}))
		if err := recorder.Draw(image.NewRGBA(image.Rect(0, 0, 8, 8)), 2, black); err != nil {
			t.Fatal(err)
		}
		got := 0
		for _, cycle := range recorder.cycles {
			got += cycle.world.Stats().Active
		}
		if got != want {
			t.Errorf("%s: %d particles, want %d", emitter, got, want)
		}
	}
}

func TestAnEffectTooWideToSeeIsCroppedToItsDensestPart(t *testing.T) {
	fx := filmtest.Effect(t, `{"rate": 40, "spread": 20, "speed": 100, "lifetime": 8, "gravity": [9000, 4000], "size": 30, "sprite": "square"}`)
	clip := must(Scene{Effect: fx}.Clip(10))
	view := must(clip.Measure(1)).Fit(image.Pt(400, 400))
	if drawn := anim.DrawnBounds(frames(t, clip, view, 0)[0], black); drawn.Dx() < 300 || !view.Origin.In(image.Rect(0, 0, 400, 400)) {
		t.Errorf("the effect covers %v, with its origin at %v", drawn, view.Origin)
	}
}

func TestAnOpaqueBackgroundStaysOpaque(t *testing.T) {
	clip := must(Scene{Effect: filmtest.Effect(t, `{"rate": 9, "color": "#ffffff80", "blendFactors": {"source": "one", "destination": "zero"}}`)}.Clip(10))
	if picture := frames(t, clip, must(clip.Measure(1)).Whole(1), 0)[0]; !picture.Opaque() || anim.DrawnBounds(picture, black).Empty() {
		t.Error("the picture has holes, or is blank")
	}
}

func TestThreadsDoNotChangeThePicture(t *testing.T) {
	for _, name := range []string{"fire", "missile", "debris-3d"} {
		clip := must(Scene{Effect: must(presets.Load(name))}.Clip(5))
		view := must(clip.Measure(1)).Fit(image.Pt(61, 61))
		draw := func(threads int) []uint8 {
			recorder, picture := must(clip.Record(view)), image.NewRGBA(image.Rectangle{Max: view.Size})
			recorder.Threads = threads
			if err := recorder.Draw(picture, 2, black); err != nil || anim.DrawnBounds(picture, black).Empty() {
				t.Fatalf("%s: drew nothing; error: %v", name, err)
			}
			return picture.Pix
		}
		if !slices.Equal(draw(1), draw(3)) {
			t.Errorf("%s differs on three threads", name)
		}
	}
}
