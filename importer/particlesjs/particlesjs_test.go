package particlesjs

import (
	"encoding/base64"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

var importer = importtest.Converter(Convert)

func oldFile(t testing.TB) string { return importtest.Read(t, "testdata/old.json") }
func newFile(t testing.TB) string { return importtest.Read(t, "testdata/new.json") }

// under imports the members of "particles", and then any of the root's, for a named runtime.
func under(t *testing.T, runtime, particles string, more ...string) Result {
	t.Helper()
	text := `{` + strings.Join(append(more, `"particles": {`+particles+`}`), ", ") + `}`
	return importer.Import(t, text, Options{Runtime: runtime})
}

// play returns the particles after some seconds in a view.
func play(t *testing.T, result Result, width, height, seconds float64) []importtest.Particle {
	t.Helper()
	return importtest.PlayInView(t, result, width, height, seconds)
}

func TestCountFollowsEachRuntimesFormula(t *testing.T) {
	for _, test := range []struct {
		runtime, number string
		width, height   float64
		want            int
	}{
		{"particles.js", ``, 800, 600, 240},
		{"particles.js", `"value": 7`, 800, 600, 5}, // 4.2, rounded up
		{"particles.js", `"value": 70, "density": {"enable": false}`, 800, 600, 70},
		{"particles.js", `"value": 50, "density": {"value_area": 400}`, 1600, 1000, 200},
		{"tsparticles2", `"value": 70`, 800, 600, 70},
		{"tsparticles2", `"value": 8, "density": {"enable": true}`, 800, 600, 4}, // 4.8, rounded down
		{"tsparticles2", `"value": 50, "density": {"enable": true, "area": 400, "factor": 2000}`, 1600, 1000, 100},
		{"tsparticles3", `"value": 80, "density": {"enable": true, "area": 400}`, 800, 600, 18},
		{"tsparticles3", `"value": 80, "density": {"enable": true}`, 1920, 1080, 80},
		{"tsparticles3", `"value": 30, "density": {"enable": true, "width": 400, "height": 300}`, 800, 600, 120},
		{"tsparticles3", `"value": 30, "limit": {"value": 20}`, 800, 600, 20},
	} {
		result := under(t, test.runtime, `"number": {`+test.number+`}`)
		if got := len(play(t, result, test.width, test.height, 0.1)); got != test.want {
			t.Errorf("%s, %s: got %d particles, want %d", test.runtime, test.number, got, test.want)
		}
	}
}

func TestTheAssumedRuntimeIsNamed(t *testing.T) {
	for particles, want := range map[string]string{
		`"number": {"value": 9}, "move": {"attract": {"rotateX": 1}}`:   "particles.js was assumed",
		`"number": {"value": 9}, "rotate": {}, "line_linked": {}`:       "tsParticles 1 or 2 was assumed",
		`"number": {"value": 9, "density": {"area": 800}}`:              "tsParticles 1 or 2 was assumed",
		`"number": {"value": 9}, "links": {}, "size": {"random": true}`: "tsParticles 1 or 2 was assumed",
		`"number": {"value": 9, "density": {}}, "links": {}`:            "tsParticles 3 was assumed",
		`"number": {"value": 9, "density": {"width": 9}}`:               "tsParticles 3 was assumed",
	} {
		if got := under(t, "", particles).Warnings[0]; !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", particles, got, want)
		}
	}
	if _, err := Convert("test", []byte(oldFile(t)), Options{Runtime: "ts"}); err == nil || !strings.Contains(err.Error(), "must be one of") {
		t.Errorf("an unknown runtime gave %v", err)
	}
}

func TestLinksAndThePointerCarryOver(t *testing.T) {
	result := importer.Import(t, oldFile(t), Options{})
	importtest.Warns(t, result, "particles.js was assumed")
	e := result.Definition.Emitters[0]
	links := *e.Links
	if *links.Color != (effect.Color{G: 255, A: 255}) {
		t.Errorf("the links are %v", *links.Color)
	}
	links.Color = nil
	if want := (effect.Links{Distance: 120, Width: 2, Opacity: 0.3, PointerDistance: 90, PointerOpacity: 0.6, Max: links.Max}); links != want {
		t.Errorf("got %+v, want %+v", links, want)
	}
	if p := e.Pointer; p.Radius != 130 || p.Repel < 3000 || p.Burst != 3 || p.When != effect.WhenHover {
		t.Errorf("the pointer is %+v", *p)
	}
	if under(t, "particles.js", "").Definition.Emitters[0].Links == nil {
		t.Error("particles.js has links unless the file says otherwise")
	}
	if under(t, "tsparticles2", "").Definition.Emitters[0].Links != nil {
		t.Error("tsParticles has no links unless the file asks")
	}
}

func TestOldAndNewSpellingsGiveOneEffect(t *testing.T) {
	options := Options{Runtime: "tsparticles2"}
	respelt := importtest.Replace(t, oldFile(t), "value_area", "area", "line_linked", "links", "line_linked", "lineLinked",
		`"out_mode": "out"`, `"outModes": {"default": "out"}`, "onhover", "onHover", "onclick", "onClick", "particles_nb", "quantity",
		`"value": 6, "random": true`, `"value": {"min": 1, "max": 6}`)
	got, want := importer.Import(t, respelt, options), importer.Import(t, oldFile(t), options)
	importtest.Warns(t, got)
	if got, want := importtest.Text(t, got), importtest.Text(t, want); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	importer.ReadsAlike(t, oldFile(t), map[string]string{"quoted": importtest.Replace(t, oldFile(t), `: 70`, `: "70"`)})
}

func TestASpeedOfOneIsThirtyPixelsASecond(t *testing.T) {
	result := importer.Import(t, importtest.Replace(t, oldFile(t), `"value": 70`, `"value": 1`), Options{})
	before, after := play(t, result, 800, 600, 0.25)[0], play(t, result, 800, 600, 0.75)[0]
	importtest.Near(t, "x", after.X, before.X, 0.01)
	importtest.Near(t, "fall", math.Mod(after.Y-before.Y+612, 612), 4*30*0.5, 0.01)
}

func TestParticlesJSAddsAHalfToEachAxis(t *testing.T) {
	e := under(t, "particles.js", `"move": {"speed": 1}`).Definition.Emitters[0]
	// The mean distance from the centre of a unit square.
	mean := (math.Sqrt2 + math.Asinh(1)) / 6
	importtest.Near(t, "speed", (e.Speed.Min+e.Speed.Max)/2, 30*mean, 0.05)
	importtest.Near(t, "spread", e.Spread, 360, 0)
}

func TestGravityAndDecayFollowTheRuntimesSteps(t *testing.T) {
	result := under(t, "tsparticles3",
		`"move": {"enable": true, "speed": 20, "straight": true, "decay": 0.05, "gravity": {"enable": true, "acceleration": 12}}`,
		`"emitters": {"direction": "top-right", "position": {"x": 25, "y": 50}, "rate": {"delay": 9}}`)
	x, y, vx, vy := -200.0, 0.0, 10*math.Sqrt(0.5), -10*math.Sqrt(0.5)
	for range 60 {
		vx, vy = vx*0.95, (vy+12.0/60)*0.95
		x, y = x+vx, y+vy
	}
	p := play(t, result, 800, 600, 1)[0]
	importtest.Near(t, "x", p.X, x, 8)
	importtest.Near(t, "y", p.Y, y, 10)
}

func TestEmittersKeepTheirPlacesInAnyView(t *testing.T) {
	result := under(t, "tsparticles3", "", `"emitters": {"position": {"x": 25, "y": 100}, "size": {"width": 10}, "rate": {"quantity": 500, "delay": 9}}`)
	particles := play(t, result, 2000, 1000, 0.1)
	importtest.Spans(t, "x", particles, -600, -400, func(p importtest.Particle) float64 { return p.X })
	importtest.Spans(t, "y", particles, 500, 500, func(p importtest.Particle) float64 { return p.Y })
}

func TestManualParticlesStandWhereTheFileSays(t *testing.T) {
	particles := play(t, under(t, "tsparticles3", "", `"manualParticles": [{"position": {"x": 75, "y": 10}}]`), 400, 1000, 0.1)
	if p := particles[0]; len(particles) != 1 || p.X != 100 || p.Y != -400 {
		t.Errorf("got %v, want one particle at 100, -400", particles)
	}
}

func TestAnAnimationWaitsForItsDelay(t *testing.T) {
	result := under(t, "tsparticles3", `"number": {"value": 1}, "opacity": {"value": {"min": 0, "max": 1},
		"animation": {"enable": true, "speed": 2, "sync": true, "delay": 1, "startValue": "max", "destroy": "min"}}`)
	for seconds, alpha := range map[float64]float64{0.9: 1, 1.5: 0.4} {
		importtest.Near(t, "alpha", play(t, result, 800, 600, seconds)[0].Color[3], alpha, 0.03)
	}
}

func TestEmittersReleaseOnlyWhileTheyLive(t *testing.T) {
	for life, want := range map[string]int{
		``:                              20, // at 0, 0.1, ... 1.9
		`"count": 1, "duration": 0.1`:   1,
		`"count": 1, "duration": 0.45`:  5,
		`"duration": 0.3, "delay": 0.7`: 6,
		`"count": 2, "duration": 0.2, "delay": 0.1`: 4,
		`"duration": 0.05, "delay": 0.2`:            4, // its clock runs for a fifth of the time
		`"wait": true, "delay": 1`:                  10,
	} {
		result := under(t, "tsparticles3", "", `"emitters": {"position": {"x": 50, "y": 50}, "rate": {"quantity": 3}, "life": {`+life+`}}`)
		if got := len(play(t, result, 800, 600, 1.95)); got != 3*want {
			t.Errorf("%s: got %d particles, want %d", life, got, 3*want)
		}
	}
}

func TestABurstWithNoPositionHasOneRandomPlace(t *testing.T) {
	result := under(t, "tsparticles3", "", `"emitters": {"rate": {"quantity": 20}, "life": {"duration": 0.1, "delay": 0.4}}`)
	counts := map[[2]float64]int{}
	for _, p := range play(t, result, 800, 600, 1.25) {
		counts[[2]float64{p.X, p.Y}]++
	}
	for _, count := range counts {
		if len(counts) != 3 || count != 20 {
			t.Fatalf("got %v, want 20 particles at each of 3 places", counts)
		}
	}
}

func TestAnAnimationFadesAndDestroys(t *testing.T) {
	result := importer.Import(t, newFile(t), Options{Runtime: "tsparticles3"})
	importtest.Warns(t, result)
	for _, p := range play(t, result, 800, 600, 1.2) {
		importtest.Near(t, "alpha", p.Color[3], 1-0.6*p.Age, 0.02) // a hundredth each frame
		importtest.Near(t, "lifetime", p.Life, 100.0/60, 0.02)
		if own := p.Emitter == "emitter 2"; own != (p.Color[0] == 0) {
			t.Fatalf("a particle of %s is %v", p.Emitter, p.Color)
		}
	}
}

func TestAnEndlessAnimationGoesBackAndForth(t *testing.T) {
	result := under(t, "particles.js", `"number": {"value": 1}, "size": {"value": 10, "anim": {"enable": true, "speed": 10, "size_min": 4, "sync": true}}`)
	for seconds, radius := range map[float64]float64{0.5: 7, 1: 4, 2: 10, 4.5: 7} { // a tenth each frame
		importtest.Near(t, "radius", play(t, result, 800, 600, seconds)[0].Size/2*0.95, radius, 0.15)
	}
}

func TestParticlesSplitWhenTheirLivesEnd(t *testing.T) {
	result := under(t, "tsparticles3", `"number": {"value": 2}, "size": {"value": 12}, "life": {"count": 1, "duration": {"value": 0.5, "sync": true}},
		"destroy": {"mode": "split", "split": {"factor": {"value": 4}, "rate": {"value": 10}}}`)
	pieces := play(t, result, 800, 600, 0.75)
	importtest.Near(t, "pieces", float64(len(pieces)), 20, 0)
	importtest.Near(t, "radius", pieces[0].Size/2*0.95, 3, 0.01)
}

func TestShapesArePaintedAtTheRuntimesSizes(t *testing.T) {
	for _, test := range []struct {
		runtime, shape string
		area           float64 // for a radius of 1
	}{
		{"particles.js", `"type": "edge"`, 4},
		{"tsparticles3", `"type": "square"`, 2},
		{"particles.js", `"type": "triangle"`, math.Sqrt(3)},
		{"particles.js", `"type": "polygon", "polygon": {"nb_sides": 6}`, 1.5 * math.Sqrt(3) * 1.33 * 1.33},
		{"tsparticles3", `"type": "star", "options": {"star": {"sides": 6, "inset": 2}}`, 6},
		{"particles.js", `"type": "circle", "stroke": {"width": 1}`, math.Pi * 1.5 * 1.5},
	} {
		result := under(t, test.runtime, `"number": {"value": 1}, "size": {"value": 1}, "shape": {`+test.shape+`}`)
		e := result.Definition.Emitters[0]
		img, covered := result.Images[e.Sprite.Image], 0.0
		side := img.Bounds().Dx()
		for i := range side * side {
			_, _, _, alpha := img.At(i%side, i/side).RGBA()
			covered += float64(alpha) / 0xffff / float64(side*side)
		}
		importtest.Near(t, test.shape, covered*e.Size.Max*e.Size.Max, test.area, test.area/50)
	}
}

func TestImagesComeFromTheFileOrFromBesideIt(t *testing.T) {
	red := importtest.Solid(6, 3, color.NRGBA{R: 255, A: 255})
	withImage := func(src string, textures importtest.Images) Result {
		text := `{"particles": {"color": {"value": "#00f"}, "shape": {"type": "image", "image": {"src": "` + src + `"}}}}`
		return importer.Import(t, text, Options{Runtime: "particles.js", Textures: textures})
	}
	for _, result := range []Result{
		withImage("data:image/png;base64,"+base64.StdEncoding.EncodeToString(importtest.PNG(t, red)), nil),
		withImage("img/red.png", importtest.Images{"img/red.png": red}),
		withImage("https://example.com/red.png?v=2", importtest.Images{"/red.png": red}),
	} {
		importtest.Warns(t, result)
		if e := result.Definition.Emitters[0]; result.Images[e.Sprite.Image].Bounds() != red.Rect || e.Color.From != effect.White {
			t.Errorf("got the sprite %+v in %v, want the image in its own colours", e.Sprite, e.Color.From)
		}
	}
	importtest.Warns(t, withImage("https://example.com/a.png", nil), `"https://example.com/a.png" is on another site`, "glow stands in")
	importtest.Warns(t, withImage("data:image/svg+xml;base64,PHN2Zy8+", nil), "image/svg+xml", "glow stands in")
}

func TestEmojiPlayWhereTheFontLacksThem(t *testing.T) {
	result := under(t, "tsparticles3", `"number": {"value": 5}, "shape": {"type": "emoji", "options": {"emoji": {"value": ["🍁", "🎃"]}}}`)
	importtest.Warns(t, result, "outside a browser")
	if got := result.Definition.Emitters[0].Sprite.Glyphs; got != "🍁🎃" {
		t.Errorf("the glyphs are %q", got)
	}
	importtest.Near(t, "particles", float64(len(play(t, result, 800, 600, 0.1))), 5, 0)
}

func TestWhatIsLeftOutIsNamedUnlessItIsOff(t *testing.T) {
	result := under(t, "tsparticles3", `"number": {"value": 5}, "collisions": {"enable": true}, "shadow": {"enable": false, "blur": 4},
		"sped": 3, "shape": {"type": "heart"}, "color": "nocolour", "size": {"random": true}, "move": {"enable": true, "direction": "up"}`,
		`"absorbers": {"size": 4}`, `"background": {"color": "#123"}`, `"pauseOnBlur": true`,
		`"interactivity": {"events": {"onHover": {"enable": true, "mode": "bubble"}, "onClick": {"enable": false, "mode": "remove"}}}`)
	importtest.Warns(t, result, "particles.collisions", "particles.sped", `"heart"`, `"nocolour"`, "particles.size.random", `"up"`,
		"absorbers", `"#123"`, `"bubble"`)
}

func TestBadFilesAreRefusedByPlace(t *testing.T) {
	for text, want := range map[string]string{
		`{"particles": {"number": `: "test:1:26: cannot read the JSON",
		`[]`:                        "test:1:1: must be an object, got a list",
		`{"particles": 4}`:          `test:1:15: particles: must be an object, got "4"`,
		"{\"particles\":\n{\"number\": {\"value\": \"many\"}}}":     `test:2:22: particles.number.value: must be a number, got "many"`,
		`{"particles": {"number": {"value": -4}}}`:                  "particles.number.value: must not be negative",
		`{"particles": {"size": {"value": [1, 2]}}}`:                "particles.size.value: must be a number, got a list",
		`{"particles": {"move": {"speed": {"fast": 1}}}}`:           "particles.move.speed: must be a number, or have a min and a max",
		`{"particles": {"move": {"enable": "perhaps"}}}`:            "particles.move.enable: must be true or false",
		`{"particles": {"number": {"density": {"value_area": 0}}}}`: "particles.number.density: must have an area",
		`{"particles": {"number": {"value": 1e9}}}`:                 "outside mote's limits",
		`{"emitters": [3]}`:    "emitters[0]: must be an object",
		`{"preset": "snow"}`:   "preset: the particles come from a preset",
		`{"fullScreen": true}`: "the file makes no particles",
	} {
		importer.Refuses(t, text, want)
	}
	importer.Refuses(t, `{"emitters": [{}`+strings.Repeat(", {}", 300)+`]}`, "emitters: must have at most 64")
}

func FuzzConvert(f *testing.F) {
	importer.Fuzz(f, oldFile(f), newFile(f),
		`{"particles": {"number": {"value": 3, "limit": 9}, "color": {"value": "random", "animation": {"enable": true, "speed": 9}},
		"shape": {"type": ["image", "polygon"], "image": [{"src": "dot.png"}]}, "stroke": {"width": 1, "color": "red"},
		"roll": {"enable": true, "darken": {"enable": true, "value": 9}}, "wobble": {"enable": true}, "life": {"duration": 2},
		"move": {"enable": true, "outMode": "bounce", "trail": {"enable": true}}, "destroy": {"mode": "split"}},
		"emitters": {"life": {"duration": 1, "delay": 1}, "startCount": 2}}`)
}
