package effect_test

import (
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/motefx/mote/effect"
)

const campfire = `{
  "version": 1,
  "name": "campfire",
  "emitters": [{
    "name": "flames",
    "rate": 300,
    "shape": {"type": "circle", "radius": 10},
    "direction": -90, "spread": 25, "speed": [120, 240],
    "lifetime": [0.5, 1], "drag": 0.5,
    "size": [16, 32], "sizeOverLife": [[0, 0.6], [0.2, 1], [1, 0]],
    "colorOverLife": [[0, "#fff2b0"], [0.4, "#ff7a1a"], [1, "#80100000"]],
    "sprite": "fire", "blend": "add"
  }]
}`

// in2D and in3D return a file of one emitter with the given fields.
func in2D(fields string) string { return `{"version": 1, "emitters": [{` + fields + `}]}` }
func in3D(fields string) string {
	return `{"version": 1, "emitters": [{` + fields + `}], "dimensions": 3}`
}

func parse(t testing.TB, file string) effect.Definition {
	t.Helper()
	def, err := effect.Parse("test", []byte(file))
	if err != nil {
		t.Fatalf("%.300s\n%v", file, err)
	}
	return def
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func TestCampfire(t *testing.T) {
	e := effect.DefaultEmitter()
	e.Name, e.Rate, e.Spread, e.Drag = "flames", 300, 25, 0.5
	e.Shape = effect.Shape{Type: effect.ShapeCircle, Radius: 10}
	e.Speed, e.Lifetime, e.Size = effect.Range{Min: 120, Max: 240}, effect.Range{Min: 0.5, Max: 1}, effect.Range{Min: 16, Max: 32}
	e.SizeOverLife.Keys = []effect.Key{{T: 0, Value: 0.6}, {T: 0.2, Value: 1}, {T: 1, Value: 0}}
	e.ColorOverLife.Keys = []effect.Stop{
		{T: 0, Color: effect.Color{R: 0xff, G: 0xf2, B: 0xb0, A: 0xff}},
		{T: 0.4, Color: effect.Color{R: 0xff, G: 0x7a, B: 0x1a, A: 0xff}},
		{T: 1, Color: effect.Color{R: 0x80, G: 0x10}},
	}
	e.Sprite.Builtin, e.Blend = "fire", effect.BlendAdd
	want := effect.Definition{Name: "campfire", Dimensions: 2, Emitters: []effect.Emitter{e}}

	for name, file := range map[string]string{
		"clean":           campfire,
		"byte-order mark": "\ufeff" + campfire,
		"CRLF":            strings.ReplaceAll(campfire, "\n", "\r\n") + "\r\n",
		"tabs and blanks": "\n\n" + strings.ReplaceAll(campfire, "  ", "\t") + "\n \n",
		"escapes":         strings.NewReplacer(`"rate"`, `"r\u0061te"`, `"add"`, `"\u0061dd"`).Replace(campfire),
		"other numbers":   strings.NewReplacer(`300`, `3.0E2`, `"version": 1`, `"version": 1.0`, `[1, 0]`, `[1, -0]`).Replace(campfire),
		"capital digits":  strings.ReplaceAll(campfire, "#fff2b0", "#FFF2B0"),
		"version last":    strings.NewReplacer(`"version": 1,`, "", "}]\n", `}], "version": 1`).Replace(campfire),
		"type last":       strings.ReplaceAll(campfire, `"type": "circle", "radius": 10`, `"radius": 10, "type": "circle"`),
	} {
		if got := parse(t, file); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestForms(t *testing.T) {
	type (
		emitter = effect.Emitter
		vec     = effect.Vec3
	)
	ribbon := effect.DefaultSprite()
	ribbon.Builtin = "ribbon"
	for _, test := range []struct {
		file   string
		change func(e *emitter)
	}{
		{in2D(``), func(*emitter) {}},
		{in3D(``), func(*emitter) {}},
		{in2D(`"lifetime": "forever", "size": "native"`), func(e *emitter) { e.Forever, e.NativeSize = true, true }},
		{in2D(`"direction": "outward"`), func(e *emitter) { e.Direction = effect.Direction{Outward: true} }},
		{in3D(`"direction": [1, 2, 3]`), func(e *emitter) { e.Direction.Vector = vec{X: 1, Y: 2, Z: 3} }},
		{in2D(`"gravity": [1, 2, 0]`), func(e *emitter) { e.Gravity = vec{X: 1, Y: 2} }},
		{in2D(`"align": "none", "sizeOverLife": [], "bursts": []`), func(*emitter) {}},
		{in2D(`"color": ["#1a9", "#01020304"]`), func(e *emitter) {
			e.Color = effect.ColorRange{From: effect.Color{R: 0x11, G: 0xaa, B: 0x99, A: 0xff}, To: effect.Color{R: 1, G: 2, B: 3, A: 4}}
		}},
		{in2D(`"shape": {"type": "line", "size": 7}`), func(e *emitter) { e.Shape = effect.Shape{Type: "line", Size: vec{X: 7}} }},
		{in2D(`"shape": {"type": "line", "size": [7, 0]}`), func(e *emitter) { e.Shape = effect.Shape{Type: "line", Size: vec{X: 7}} }},
		{in2D(`"shape": {"type": "rect", "size": [7, 8]}`), func(e *emitter) { e.Shape = effect.Shape{Type: "rect", Size: vec{X: 7, Y: 8}} }},
		{in3D(`"shape": {"type": "rect", "size": [7, 8]}`), func(e *emitter) { e.Shape = effect.Shape{Type: "rect", Size: vec{X: 7, Z: 8}} }},
		{in3D(`"shape": {"type": "points", "points": {"text": "A"}}`), func(e *emitter) {
			e.Shape = effect.Shape{Type: "points", Points: effect.Points{Text: "A", Size: 0.64, Spacing: 0.04}}
		}},
		{in2D(`"bursts": [{"count": 1e2, "repeat": "forever", "interval": 0.001}]`), func(e *emitter) {
			e.Bursts = []effect.Burst{{Count: 100, Repeat: -1, Interval: 0.001}}
		}},
		{in2D(`"sprite": {"builtin": "fire", "fps": 12}`), func(e *emitter) { e.Sprite.Builtin, e.Sprite.Play = "fire", "loop" }},
		{in2D(`"sprite": {"play": "once", "builtin": "fire", "fps": 12}`), func(e *emitter) { e.Sprite.Builtin, e.Sprite.Play = "fire", "once" }},
		{in2D(`"sprite": {"name": "coin", "regions": [{"x": 1, "y": 2, "width": 3, "height": 4}]}`), func(e *emitter) {
			e.Sprite.Builtin, e.Sprite.Name, e.Sprite.Regions = "", "coin", []effect.Region{{X: 1, Y: 2, Width: 3, Height: 4}}
		}},
		{in2D(`"colliders": [{"type": "plane", "point": [0, 300]}]`), func(e *emitter) {
			e.Colliders = []effect.Collider{{Type: "plane", Point: vec{Y: 300}, Normal: vec{Y: -1}, Bounce: 0.5}}
		}},
		{in2D(`"forces": [{"type": "vortex", "strength": 9}], "noise": {}`), func(e *emitter) {
			e.Forces = []effect.Force{{Type: "vortex", Strength: 9, Radius: 20}}
			e.Noise = &effect.Noise{Strength: 100, Scale: 100, Speed: 0.5}
		}},
		{in3D(`"forces": [{"type": "vortex", "strength": 9}], "noise": {}`), func(e *emitter) {
			e.Forces = []effect.Force{{Type: "vortex", Axis: vec{Y: 1}, Strength: 9, Radius: 0.2}}
			e.Noise = &effect.Noise{Strength: 1, Scale: 1, Speed: 0.5}
		}},
		{in2D(`"targets": {"sources": {"strength": -3}}`), func(e *emitter) {
			e.Targets = &effect.Targets{
				Duration: effect.Range{Min: 1, Max: 1}, Arrive: "die",
				Sources: &effect.Sources{Max: 64, Radius: 20, Strength: [][]float64{{-3}}},
			}
		}},
		{in2D(`"trail": {}`), func(e *emitter) {
			e.Trail = &effect.Trail{Follow: "particle", Length: 0.3, Points: 12, Segments: 24, Width: 1, Sprite: ribbon}
		}},
	} {
		def := parse(t, test.file)
		want := effect.DefaultEmitter()
		if strings.Contains(test.file, "dimensions") {
			want = effect.DefaultEmitter3D()
		}
		test.change(&want)
		if got := def.Emitters[0]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngot  %+v\nwant %+v", test.file, got, want)
		}
	}
}

func TestChildrenAndParameters(t *testing.T) {
	def := parse(t, `{"version": 1, "emitters": [{"children": [{"on": "death", "emitter": "1"}]}, {}], "parameters": {"z": 1, "a": 2}}`)
	if got, want := def.Emitters[0].Children[0], (effect.Child{On: effect.OnDeath, Emitter: "1", Count: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if want := []effect.Parameter{{Name: "z", Default: 1}, {Name: "a", Default: 2}}; !reflect.DeepEqual(def.Parameters, want) {
		t.Errorf("got %+v, want %+v", def.Parameters, want)
	}
}

func TestParseNeitherChangesNorKeepsItsInput(t *testing.T) {
	data := []byte(campfire)
	def, err := effect.Parse("test", data)
	if err != nil || string(data) != campfire {
		t.Fatalf("%v\n%s", err, data)
	}
	clear(data)
	if !reflect.DeepEqual(def, parse(t, campfire)) {
		t.Error("the Definition changed with the bytes")
	}
}

func TestRead(t *testing.T) {
	files := fstest.MapFS{
		"fx/fire.mote.json": {Data: []byte(campfire)},
		"fx/bad.mote.json":  {Data: []byte(`{"emitters": [{}]}`)},
	}
	def, data, err := effect.Read(files, "fx/fire.mote.json")
	if err != nil || def.Name != "campfire" || string(data) != campfire {
		t.Errorf("got %q, %d bytes, %v", def.Name, len(data), err)
	}
	_, _, err = effect.Read(files, "fx/bad.mote.json")
	wantError(t, err, "fx/bad.mote.json:1:1: version: is missing; it must be 1")
	if _, _, err = effect.Read(files, "fx/none.mote.json"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	if _, _, err = effect.Read(files, "fx"); err == nil || !strings.Contains(err.Error(), "fx") {
		t.Errorf("a folder gave %v", err)
	}
}
