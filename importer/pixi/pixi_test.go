package pixi

import (
	"image/color"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

var (
	converter = importtest.Converter(Convert)
	textures  = Options{
		Textures: importtest.Images{"dot.png": importtest.Solid(4, 4, color.White), "bar.png": importtest.Solid(8, 2, color.White)},
		Fallback: []string{"dot.png"},
	}
)

// old returns the old fixture with each first text swapped for its second.
func old(t testing.TB, pairs ...string) string {
	t.Helper()
	return importtest.Replace(t, importtest.Read(t, "testdata/old.json"), pairs...)
}

// made returns a configuration of top-level keys, and behaviours written "type {config}".
func made(keys string, behaviors ...string) string {
	var list []string
	for _, b := range behaviors {
		kind, settings, _ := strings.Cut(b, " ")
		list = append(list, `{"type": "`+kind+`", "config": `+settings+`}`)
	}
	return `{"lifetime": {"min": 1, "max": 1}, "frequency": 0.001, ` + keys + ` "behaviors": [` + strings.Join(list, ",") + `]}`
}

func TestEveryWayToSaveReadsAlike(t *testing.T) {
	text := old(t)
	converter.ReadsAlike(t, text, map[string]string{
		"version 5":          importtest.Read(t, "testdata/behaviors.json"),
		"numbers as strings": regexp.MustCompile(`: (-?[\d.]+|false)`).ReplaceAllString(text, `: "$1"`),
		"upper case":         strings.ToUpper(text[:strings.Index(text, "noRotation")]) + text[strings.Index(text, "noRotation"):],
		"nulls":              old(t, `{"x": 0, "y": 0}`, "null", `"maxSpeed": 0`, `"maxSpeed": null`),
		"spaces":             old(t, `"add"`, `" Add "`),
		"colours":            old(t, `"#ff8000"`, "16744448", `"0000ff"`, `"#00f"`),
		"a value list":       old(t, `"start": 0.9, "end": 0.1`, `"isStepped": true, "list": [{"time": 0, "value": 0.9}, {"time": 1, "value": 0.1}]`),
	})
}

func TestKeptNamesGoToTheHost(t *testing.T) {
	text := made(`"particlesPerWave": 5,`, `textureRandom {"textures": ["fx/a.png", "b"]}`, `scaleStatic {"min": 0.5, "max": 2}`)
	result := converter.Import(t, text, Options{KeepNames: true})
	importtest.Warns(t, result, "take turns")
	for i, want := range []struct {
		name  string
		count int
	}{{"fx/a.png", 3}, {"b", 2}} {
		e := result.Definition.Emitters[i]
		if e.Sprite.Name != want.name || e.Bursts[0].Count != want.count || !e.NativeSize || e.SizeOverLife.Keys[0].Value != 0.5 || e.SizeOverLife.Or[0].Value != 2 {
			t.Errorf("emitter %d is not %v at 0.5 to 2 times its size:\n%s", i, want, importtest.Text(t, result))
		}
	}
	if got := converter.Import(t, old(t), Options{KeepNames: true, Fallback: []string{"spark"}}).Definition.Emitters[0].Sprite.Name; got != "spark" {
		t.Errorf("an old configuration shows %q, want the fallback", got)
	}
	animated := converter.Import(t, made("", `animatedSingle {"anim": {"framerate": 9, "textures": ["a", "b"]}}`), Options{KeepNames: true})
	importtest.Warns(t, animated, `only "a" is shown`)
}

func TestTexturesBecomeFramesOfOneScale(t *testing.T) {
	const two = `"textures": ["dot.png", "bar.png"]`
	for behavior, want := range map[string]effect.Sprite{
		`textureRandom {` + two + `}`:                                          {Play: effect.PlayRandom, FPS: 12},
		`textureOrdered {"textures": ["dot.png", "bar.png", "dot.png"]}`:       {Play: effect.PlayGroup, FPS: 12, Frames: []int{0, 1, 0}},
		`animatedSingle {"anim": {"framerate": 0, ` + two + `}}`:               {Play: effect.PlayOnce, FPS: 60},
		`animatedSingle {"anim": {"framerate": 8, "loop": true, ` + two + `}}`: {Play: effect.PlayLoop, FPS: 8},
		`animatedRandom {"anims": [{"framerate": -1, "textures": [{"texture": "dot.png", "count": 2}, "bar.png"]}]}`: {
			Play: effect.PlayLife, FPS: 12, Frames: []int{0, 0, 1},
		},
	} {
		result := converter.Import(t, made("", behavior), textures)
		importtest.Warns(t, result)
		e := result.Definition.Emitters[0]
		if e.Sprite.Play != want.Play || e.Sprite.FPS != want.FPS || !slices.Equal(e.Sprite.Frames, want.Frames) || e.Size.Max != 8 {
			t.Errorf("%s: got %+v of size %v", behavior, e.Sprite, e.Size)
		}
		// The dot, 4 wide, stands in the middle of a cell as wide as the bar.
		sheet := result.Images[e.Sprite.Image]
		for x, want := range map[int]uint32{1: 0, 2: 0xffff, 5: 0xffff, 6: 0, 8: 0xffff} {
			if _, _, _, alpha := sheet.At(x, 1).RGBA(); alpha != want {
				t.Errorf("%s: alpha is %d at x = %d, want %d", behavior, alpha, x, want)
			}
		}
	}
}

func TestWhatIsLostIsNamed(t *testing.T) {
	text := made(`"emit": false, "addAtBack": true, "spawnChance": 0.5, "sound": "pop", "maxSpeed": 3,`,
		`sparkle {"a": 1}`, `alphaStatic {"alpha": 1, "flicker": 2}`, `blendMode {"blendMode": "hue"}`,
		`movePath {"path": "alert(1)"}`, `textureSingle {"texture": "gone.png"}`)
	importtest.Warns(t, converter.Import(t, text, Options{}), "emit", "addAtBack", "spawnChance", `"sound"`, "older versions",
		`"sparkle"`, "behaviors[1].config.flicker", `"hue"`, `cannot read "alert(1)"`, `"gone.png" is missing`)
}

func TestBadFilesAreRefusedByPlace(t *testing.T) {
	converter.Refuses(t, old(t, "0.02", `"often"`), `test:13:16: frequency: must be a number, got "often"`)
	converter.Refuses(t, old(t, "#ff8000", "orangey"), `test:4:22: color.start: must be a colour`)
	converter.Refuses(t, old(t, `{"x": 7, "y": 11}`, "[7, 11]"), "test:16:10: pos: must be an object, got a list")
	converter.Refuses(t, old(t, `"point"`, `"point",`), "test:18:23: cannot read the JSON")
	converter.Refuses(t, old(t)+"{}", "more follows")
	converter.Refuses(t, strings.Repeat("[", 1000), "32 levels")
	converter.Refuses(t, `{"frames": {}}`, "not a PixiJS emitter")
	converter.Refuses(t, made("", `textureRandom {"textures": [{"texture": "a", "count": 1e9}]}`), "over 4096")
}

func TestPathsAreArithmetic(t *testing.T) {
	for text, want := range map[string]float64{
		"":                           3,
		"1 + 2*x - 12/x/2":           5,
		"-(x - 5) * -.5":             -1,
		"2**x**2 / 64":               8,
		"Math.sin(PI/2) * SQRT1_2":   math.Sqrt(0.5),
		"max(1, x, 2) + pow(x, 2)":   12,
		"hypot(x, 4) + atan2(0, -1)": 5 + math.Pi,
		"round(-2.5) + sign(-x)":     -3,
		"(9, x) * random()":          1.5,
	} {
		p, err := parsePath(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		importtest.Near(t, text, p.at(3), want, 1e-12)
	}
	for _, text := range []string{"x;fetch(1)", "window", "sin x", "sin(x", "1..2", "x x", "2 *", "x.constructor", strings.Repeat("(", 2000)} {
		if _, err := parsePath(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestCSSColoursAreRead(t *testing.T) {
	converter.ReadsAlike(t, old(t), map[string]string{"rgb()": old(t, "#ff8000", "rgb(255, 128, 0)")})
}

func TestThePackageStaysSmallInWebAssembly(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Skip("the go command is not at hand:", err)
	}
	for _, heavy := range []string{"fmt", "reflect", "os", "image/png"} {
		if slices.Contains(strings.Fields(string(out)), heavy) {
			t.Errorf("it links %s", heavy)
		}
	}
}

func FuzzConvert(f *testing.F) {
	converter.Fuzz(f, old(f), importtest.Read(f, "testdata/behaviors.json"),
		made(`"ease": [{"s": 0, "cp": 0.9, "e": 1}], "particlesPerWave": 4, "emitterLifetime": 2,`,
			`movePath {"path": "sin(x/9)*max(2,x)", "speed": {"start": 9, "end": 2}}`, `spawnBurst {"spacing": 20, "distance": 3}`,
			`animatedRandom {"anims": [{"textures": ["dot.png", "bar.png"]}, {"textures": ["a"]}]}`),
		made("", `spawnShape {"type": "polygonalChain", "data": [[{"x": 0}, {"x": 5}], [{"y": 2}, {"y": 9}]]}`))
}

func FuzzPath(f *testing.F) {
	f.Add("-sin(x/10)*20 + max(x, 2**E, (1, .5))")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := parsePath(text)
		if err != nil || strings.TrimSpace(text) == "" || len(text) > maxPathLength-3 {
			return
		}
		negated, err := parsePath("-(" + text + ")")
		if err != nil {
			t.Fatal(err)
		}
		if a, b := p.at(2), negated.at(2); a != -b && !math.IsNaN(a) {
			t.Fatalf("%q is %v, and %v when negated", text, a, b)
		}
	})
}
