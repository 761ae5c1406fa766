package effect_test

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/effecttest"
)

// randomEffects yields the same effects on every run, of both dimensions.
func randomEffects(seeds uint64, visit func(effect.Definition)) {
	for seed := range seeds {
		visit(effecttest.Random(seed, 2+int(seed%2)))
		visit(effecttest.RandomHosted(seed, 3-int(seed%2)))
	}
}

func marshal(t testing.TB, def effect.Definition) []byte {
	t.Helper()
	data, err := effect.Marshal(def)
	if err != nil {
		t.Fatalf("%s: %v", def.Name, err)
	}
	return data
}

func roundTrip(t testing.TB, def effect.Definition) {
	t.Helper()
	data := marshal(t, def)
	back, err := effect.Parse("written", data)
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	if !reflect.DeepEqual(back, def) {
		t.Fatalf("wrote %+v\nread  %+v\n%s", def, back, data)
	}
}

func TestRandomEffectsRoundTrip(t *testing.T) {
	randomEffects(300, func(def effect.Definition) { roundTrip(t, def) })
}

// walk visits v and everything beneath it. An owner is the struct type and the
// field that hold a value, as in "Emitter.Rate".
func walk(v reflect.Value, owner string, visit func(v reflect.Value, owner string)) {
	visit(v, owner)
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			walk(v.Elem(), owner, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			walk(v.Index(i), owner, visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			walk(v.Field(i), v.Type().Name()+"."+v.Type().Field(i).Name, visit)
		}
	default:
	}
}

// With the round trip, this proves that the table has a row for every field of every type.
func TestRandomEffectsVaryEveryField(t *testing.T) {
	first, varied := map[string]any{}, map[string]bool{"Sprite.Font": true, "Points.Font": true} // those need files
	randomEffects(300, func(def effect.Definition) {
		walk(reflect.ValueOf(def), "Definition", func(v reflect.Value, owner string) {
			key := owner + " " + v.Type().String()
			if before, seen := first[key]; !seen {
				first[key] = v.Interface()
			} else if !varied[owner] && !reflect.DeepEqual(before, v.Interface()) {
				varied[owner] = true
			}
		})
	})
	for key := range first {
		if owner, _, _ := strings.Cut(key, " "); !varied[owner] {
			t.Errorf("%s never varies", owner)
		}
	}
}

func TestAwkwardValuesRoundTrip(t *testing.T) {
	e := effect.DefaultEmitter()
	e.Name = "a \"b\" \\ \n\u2028 😀"
	e.Rate, e.Drag, e.Delay = 0.1+math.SmallestNonzeroFloat64, 1.0/3, math.SmallestNonzeroFloat64
	e.Sprite.Builtin, e.Sprite.Glyphs, e.Sprite.Font = "", "01", "fonts/digits.ttf"
	e.Sprite.FPS = 30 // which in a file implies another Play
	e.Shape = effect.Shape{Type: effect.ShapePoints, Points: effect.Points{Text: "A", Font: "../a.otf", Size: 64, Spacing: 4}}
	e.KillMargin, e.EndSize, e.EndColor = new(0.0), new(effect.Range), new(effect.Color)
	e.Calm, e.Orbit, e.VelocityOverLife = new(effect.Calm), new(effect.Orbit), new(effect.VelocityCurves)
	e.Priority, e.WorldForces, e.Brightness, e.Direction, e.Color = 0, 0, 0, effect.Direction{}, effect.ColorRange{}
	roundTrip(t, effect.Definition{Dimensions: 2, Emitters: []effect.Emitter{e}})
}

func TestCloneIsEqualAndSharesNothing(t *testing.T) {
	memory := func(def effect.Definition) map[uintptr]string {
		owners := map[uintptr]string{}
		walk(reflect.ValueOf(def), "", func(v reflect.Value, owner string) {
			if (v.Kind() == reflect.Pointer || v.Kind() == reflect.Slice) && !v.IsNil() {
				owners[v.Pointer()] = owner
			}
		})
		return owners
	}
	randomEffects(200, func(def effect.Definition) {
		clone := def.Clone()
		if !reflect.DeepEqual(clone, def) {
			t.Fatalf("%s: the clone differs", def.Name)
		}
		original := memory(def)
		for address, owner := range memory(clone) {
			if _, shared := original[address]; shared {
				t.Fatalf("%s is shared", owner)
			}
		}
	})
}

// An Effect is shared between goroutines, so nothing may write to its Definition.
func TestDefinitionIsSafeToShare(t *testing.T) {
	def := effecttest.RandomHosted(7, 3)
	want := marshal(t, def)
	results := make(chan []byte)
	for range 4 {
		go func() {
			_ = effect.Check(def)
			data, _ := effect.Marshal(def.Clone())
			results <- data
		}()
	}
	for range 4 {
		if got := <-results; !bytes.Equal(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMarshalIsCompactAndReadable(t *testing.T) {
	const file = `{
  "version": 1,
  "parameters": {"power": 0.5},
  "emitters": [
    {
      "name": "flames",
      "rate": 300,
      "bursts": [{"count": 5, "repeat": "forever", "interval": 0.25}],
      "shape": {"type": "circle", "radius": 10},
      "speed": [120, 240],
      "lifetime": "forever",
      "colliders": [
        {"type": "plane", "point": [0, 300], "normal": [0, -1], "friction": 0.1},
        {"type": "sphere", "radius": 40}
      ],
      "sizeOverLife": [
        [0, 0], [0.1, 0.1], [0.2, 0.2], [0.3, 0.3], [0.4, 0.4], [0.5, 0.5], [0.6, 0.6],
        [0.7, 0.7], [1, 1]
      ],
      "colorOverLife": {"keys": [[0, "#fff2b0"], [1, "#80100000"]], "ease": "smoothstep"},
      "sprite": "fire"
    },
    {}
  ]
}
`
	if got := marshal(t, parse(t, file)); string(got) != file {
		t.Errorf("got\n%s\nwant\n%s", got, file)
	}
}

func TestMarshalRefusesWhatCannotBeReadBack(t *testing.T) {
	e := effect.DefaultEmitter()
	e.Sprite.Builtin, e.Sprite.Image = "", "data:"+strings.Repeat("A", 32<<20)
	_, err := effect.Marshal(effect.Definition{Emitters: []effect.Emitter{e}})
	wantError(t, err, "as a file, the effect is larger than the limit of 32 MiB")
	_, err = effect.Marshal(effect.Definition{})
	wantError(t, err, "emitters: must not be empty")
}
