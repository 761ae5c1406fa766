package effect_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/effecttest"
)

func withEmitters(emitters string) string { return `{"version": 1, "emitters": [` + emitters + `]}` }

// badFiles each have one mistake. A ^ marks the place that the error must give.
// The schema leaves the rules between fields, and JSON's own, to Parse.
var badFiles = []struct {
	file, want string
	schemaSees bool
}{
	// JSON.
	{`^`, `is empty`, false},
	{"^\xff\xfe\x00\x00{\x00\x00\x00}\x00\x00\x00", `is not UTF-8 text, or UTF-16 with a byte-order mark`, false},
	{"^\x00{\x00}", `is not UTF-8 text, or UTF-16 with a byte-order mark`, false},
	{`{"version": 1, "emitters": [^`, `is not valid JSON: the file ends too soon`, false},
	{"{\n  ^// fire\n}", `is not valid JSON: comments are not allowed`, false},
	{"{\"version\": 1^,\n}", `is not valid JSON: a comma is not allowed before }`, false},
	{in2D(``) + "\n^{}", `is not valid JSON: there is more text after the end of the effect`, false},
	{in2D(`"rate": ^NaN`), `is not valid JSON: invalid character 'N' at start of value`, false},
	{in2D("\"name\": \"caf^\xe9\""), `is not valid JSON: invalid UTF-8`, false},
	{in2D(`"rate": 1, ^"rate": 2`), `emitters[0].rate: is given twice`, false},

	// The effect.
	{`^[]`, `must be an object, got an empty list`, true},
	{`^{"emitters": [{}]}`, `version: is missing; it must be 1`, true},
	{`{"version": ^"1", "emitters": [{}]}`, `version: must be a whole number, got "1"`, true},
	{`{"version": ^0, "emitters": [{}]}`, `version: must be at least 1, got 0`, true},
	{`{"layers": {}, "version": ^2}`, `version: the file is version 2, and this mote reads up to version 1; upgrade mote`, true},
	{`^{"version": 1}`, `emitters: is missing; it must be a list of emitters`, true},
	{`{"version": 1, "emitters": ^[]}`, `emitters: must not be empty`, true},
	{`{"version": 1, "emitters": [{}], "dimensions": ^4}`, `dimensions: must be at most 3, got 4`, true},
	{`{"version": 1, "emitters": [{}], "parameters": {"a": ^true}}`, `parameters.a: must be a number, got true`, true},
	{`{"version": 1, "emitters": [{}], "parameters": {"a.b": ^-1}}`, `parameters."a.b": must be at least 0, got -1`, true},
	{`{"version": 1, "emitters": [{}], "parameters": {"": ^1}}`, `parameters."": the name must not be empty`, true},
	{`{"version": 1, "emitters": [{}], "parameters": {"a": ^1, "a": 2}}`, `parameters.a: is given twice`, false},
	{`{"version": 1, "emitters": [{}], "parameters": ^["a"]}`, `parameters: must be an object of names and numbers, got a list of 1`, true},
	{`{"version": 1, "emitters": [{}], "name": ^"` + strings.Repeat("é", 257) + `"}`, `name: has more than the limit of 256 characters`, true},

	// Names.
	{in2D(`"name": "]}\\\",:\\", ^"xyzzy": 1`), `emitters[0].xyzzy: unknown field`, true},
	{in2D(`^"lifetme": 1`), `emitters[0].lifetme: unknown field; did you mean "lifetime"?`, true},
	{in2D(`^"colour": "#fff"`), `emitters[0].colour: unknown field; did you mean "color"?`, true},
	{in2D(`^"size_over_life": 1`), `emitters[0].size_over_life: unknown field; did you mean "sizeOverLife"?`, true},
	{in2D(`^"RATE": 1`), `emitters[0].RATE: unknown field; did you mean "rate"?`, true},
	{in2D(`^"raet": 1`), `emitters[0].raet: unknown field; did you mean "rate"?`, true},
	{in2D(`^"blendMode": 1`), `emitters[0].blendMode: unknown field; did you mean "blend"?`, true},
	{in2D(`^"xyzzy": 1`), `emitters[0].xyzzy: unknown field`, true},
	{in2D(`^"\u001b[2J": 1`), `emitters[0]."\x1b[2J": unknown field`, true},
	{in2D(`"name": "é😀", ^"xyzzy": 1`), `emitters[0].xyzzy: unknown field`, true},
	{in2D(`"blend": ^"additive"`), `emitters[0].blend: must be "normal", "add", "screen", "multiply" or "overlay", got "additive"; did you mean "add"?`, true},
	{in2D(`"align": ^""`), `emitters[0].align: must be "none", "velocity" or "launch", got ""`, true},
	{in2D(`"events": [^"birth"]`), `emitters[0].events[0]: must be "death" or "collision", got "birth"`, true},
	{in2D(`"lifetime": ^"forevr"`), `emitters[0].lifetime: must be a number or [min, max] or "forever", got "forevr"; did you mean "forever"?`, true},
	{in2D(`"direction": ^"outwards"`), `emitters[0].direction: must be a number of degrees or "outward", got "outwards"; did you mean "outward"?`, true},

	// Types and ranges.
	{in2D(`"rate": ^"300"`), `emitters[0].rate: must be a number, got "300"`, true},
	{in2D(`"rate": ^null`), `emitters[0].rate: must be a number, got null`, true},
	{in2D(`"rate": ^-1`), `emitters[0].rate: must be at least 0 a second, got -1`, true},
	{in2D(`"rate": ^1e999`), `emitters[0].rate: must be a finite number, got +Inf`, true},
	{in2D(`"loop": ^1`), `emitters[0].loop: must be true or false, got 1`, true},
	{in2D(`"priority": ^1.5`), `emitters[0].priority: must be a whole number, got 1.5`, true},
	{in2D(`"priority": ^1e30`), `emitters[0].priority: must be at most 100, got 1e+30`, true},
	{in2D(`"lifetime": ^-2`), `emitters[0].lifetime: must be above 0 seconds, got -2`, true},
	{in2D(`"lifetime": ^[0, 1]`), `emitters[0].lifetime: must be above 0 seconds, got 0`, true},
	{in2D(`"speed": ^[2, 1]`), `emitters[0].speed: must be [min, max] with the smaller first, got [2, 1]`, false},
	{in2D(`"speed": ^[1, 2, 3]`), `emitters[0].speed: must be a number or [min, max], got a list of 3`, true},
	{in2D(`"speed": [1, ^{}]`), `emitters[0].speed: must be a number or [min, max], got an object`, true},
	{in2D(`"color": ^"oragne"`), `emitters[0].color: must be a CSS colour (#rrggbb, a name, rgb() or hsl()) or a list of two, got "oragne"; did you mean "orange"?`, true},
	{in2D(`"endColor": ^"rgb(255, 0)"`), `emitters[0].endColor: must be a CSS colour (#rrggbb, a name, rgb() or hsl()), got "rgb(255, 0)"`, true},
	{in2D(`"colorVariance": ^"lightblue"`), `emitters[0].colorVariance: must be #rrggbbaa or rgba(), with all four channels, got "lightblue"`, true},
	{in2D(`"endColor": ^"#+12"`), `emitters[0].endColor: must be a CSS colour (#rrggbb, a name, rgb() or hsl()), got "#+12"`, true},
	{in2D(`"colorVariance": ^"#202020"`), `emitters[0].colorVariance: must be #rrggbbaa or rgba(), with all four channels, got "#202020"`, true},
	{in2D(`"bursts": ^{"count": 1}`), `emitters[0].bursts: must be a list of bursts, got an object`, true},

	// Dimensions.
	{in2D(`"gravity": ^[0, 1, 2]`), `emitters[0].gravity: z applies only in 3D, with "dimensions": 3`, true},
	{in3D(`"gravity": ^[0, 1]`), `emitters[0].gravity: must be [x, y, z], got a list of 2`, true},
	{in3D(`"gravity": ^[0, 2e6, 0]`), `emitters[0].gravity: y must be at most 1000000 metres a second squared, got 2000000`, true},
	{in3D(`"direction": ^-90`), `emitters[0].direction: must be [x, y, z] or "outward", got -90`, true},
	{in2D(`"direction": ^[0, 1]`), `emitters[0].direction: must be a number of degrees or "outward", got a list of 2`, true},
	{in2D(`"mesh": {"type": "ring", "angle": ^90}`), `emitters[0].mesh.angle: applies only where "type" is "arc", not "ring"`, true},
	{in2D(`"mesh": {"type": "ring", "innerRadius": ^1}`), `emitters[0].mesh.innerRadius: must be below 1, or there is nothing to draw`, false},
	{
		in2D(`"mesh": {"type": "arc", "taper": {"keys": [[0, 1]], "or": ^[[0, 2]]}}`),
		`emitters[0].mesh.taper.or: does not apply, as all of an emitter's particles share one mesh`, false,
	},
	{in2D(`"mesh": ^"ring", "trail": {"hideParticle": true}`), `emitters[0].mesh: is drawn for each particle, and this trail hides them`, false},
	{in2D(`"mesh": ^"cube"`), `emitters[0].mesh: "cube" applies only in 3D, with "dimensions": 3`, true},
	{in2D(`"facing": ^"plane"`), `emitters[0].facing: applies only in 3D, with "dimensions": 3`, true},
	{in2D(`"axis": ^[1, 0]`), `emitters[0].axis: applies only in 3D, with "dimensions": 3`, true},
	{in2D(`"sortByDepth": ^true`), `emitters[0].sortByDepth: applies only in 3D, with "dimensions": 3`, true},
	{in2D(`"forces": [{"type": "vortex", "strength": 1, "axis": ^[1, 0]}]`), `emitters[0].forces[0].axis: applies only in 3D, with "dimensions": 3`, true},
	{in3D(`"evenSpread": ^true`), `emitters[0].evenSpread: applies only in 2D`, true},
	{in3D(`"space": ^"screen"`), `emitters[0].space: "screen" applies only in 2D`, true},
	{in3D(`"align": ^"launch"`), `emitters[0].align: "launch" applies only in 2D`, true},
	{in3D(`"direction": ^[0, 0, 0]`), `emitters[0].direction: must point somewhere, but its length is 0`, false},
	{in3D(`"axis": ^[0, 1e-30, 0]`), `emitters[0].axis: must point somewhere, but its length is 0`, false},
	{in2D(`"colliders": [{"type": "plane", "normal": ^[0, 0]}]`), `emitters[0].colliders[0].normal: must point somewhere, but its length is 0`, false},

	// Curves.
	{in2D(`"sizeOverLife": ^1`), `emitters[0].sizeOverLife: must be a list of keys or an object, got 1`, true},
	{in2D(`"sizeOverLife": [^1]`), `emitters[0].sizeOverLife[0]: must be [t, value], got 1`, true},
	{in2D(`"sizeOverLife": [[0, 1], ^[2, 1]]`), `emitters[0].sizeOverLife[1]: its time must be at most 1, got 2`, true},
	{in2D(`"sizeOverLife": {"keys": [^[0, -1]]}`), `emitters[0].sizeOverLife.keys[0]: its value must be at least 0, got -1`, true},
	{in2D(`"colorOverLife": [[0.5, "#fff"], ^[0.25, "#000"]]`), `emitters[0].colorOverLife[1]: keys must be in order of time, got 0.25 after 0.5`, false},
	{in2D(`"sizeOverLife": ^{"or": [[0, 1]]}`), `emitters[0].sizeOverLife.keys: must not be empty where there is an "or" or an "ease"`, false},

	// Time.
	{in2D(`"loop": ^true`), `emitters[0].loop: needs a "duration" above 0`, false},
	{in2D(`"loop": true, "duration": ^"1"`), `emitters[0].duration: must be a number, got "1"`, true},
	{in2D(`"loop": true, "duration": ^1e-4`), `emitters[0].duration: must be at least 0.001 seconds to loop, got 0.0001`, false},
	{in2D(`"rateOverTime": ^[[0, 1]]`), `emitters[0].rateOverTime: needs a "duration" above 0`, false},
	{in2D(`"lifetimeOverTime": ^[[0, 1]]`), `emitters[0].lifetimeOverTime: needs a "duration" above 0`, false},
	{in2D(`"bursts": [^{"time": 1}]`), `emitters[0].bursts[0].count: is missing; it must be a whole number`, true},
	{in2D(`"bursts": [{"count": 1, "time": ^2}], "duration": 1`), `emitters[0].bursts[0].time: must be no later than "duration", which is 1, got 2`, false},
	{in2D(`"bursts": [^{"count": 1, "repeat": "forever"}]`), `emitters[0].bursts[0].interval: must be at least 0.001 seconds to repeat, got 0`, false},
	{in2D(`"bursts": [{"count": 1, "repeat": ^-1, "interval": 1}]`), `emitters[0].bursts[0].repeat: must be at least 0, got -1`, true},
	{in2D(`"minParticles": ^5, "maxParticles": 4`), `emitters[0].minParticles: must be at most "maxParticles", which is 4, got 5`, false},
	{in2D(`"recycle": ^true`), `emitters[0].recycle: needs a "maxParticles" above 0`, false},

	// Ribbons and beams.
	{in2D(`"trail": {"facing": "plane", "axis": ^[0, 1]}`), `emitters[0].trail.axis: needs "facing" to be "axis"`, false},
	{in2D(`"trail": {"follow": "beam", "strikeRate": ^5}`), `emitters[0].trail.strikeRate: needs "jitter" or "branches"`, false},
	{in2D(`"trail": {"follow": "beam"}, "bornAt": ^"end"`), `emitters[0].bornAt: has no effect on a beam, which runs from "offset" to the instance's end`, false},
	{in2D(`"trail": {"follow": "beam"}, "shape": ^{"type": "ring"}`), `emitters[0].shape: has no effect on a beam, which runs from "offset" to the instance's end`, false},
	{in2D(`"children": [{"on": "death", "emitter": ^"b"}]}, {"name": "b", "bornAt": "end"`), `emitters[0].children[0].emitter: "b" has "bornAt", but a child is born at its parent`, false},

	// Shapes.
	{in2D(`"shape": ^"circle"`), `emitters[0].shape: must be an object, got "circle"`, true},
	{in2D(`"forces": [{"type": ^"vortx", "strength": 1, "radius": 5}]`), `emitters[0].forces[0].type: must be "attractor", "vortex" or "wind", got "vortx"; did you mean "vortex"?`, true},
	{in2D(`"colliders": [^{"radius": 5}]`), `emitters[0].colliders[0].type: is missing; it must be "plane", "box" or "sphere"`, true},
	{in2D(`"shape": {"type": "ring", "size": ^5}`), `emitters[0].shape.size: applies only where "type" is "line", "rect", "box" or "view", not "ring"`, true},
	{in2D(`"shape": {"type": "rect", "size": ^5}`), `emitters[0].shape.size: must be [x, y], got 5`, true},
	{in2D(`"shape": {"type": "line", "size": ^[5, 5]}`), `emitters[0].shape.size: a line lies along x, so its size is one number`, true},
	{in3D(`"shape": {"type": "rect", "size": ^[5, 0, 5]}`), `emitters[0].shape.size: must be [x, z], got a list of 3`, true},
	{in2D(`"shape": {"type": "circle", "radius": 1, "innerRadius": ^2}`), `emitters[0].shape.innerRadius: must be at most "radius", which is 1, got 2`, false},
	{in2D(`"shape": ^{"type": "points"}`), `emitters[0].shape.points: is missing; it must be a list of points or an object`, true},
	{in2D(`"shape": {"type": "points", "points": ^[]}`), `emitters[0].shape.points: must not be empty`, false},
	{in2D(`"shape": {"type": "polyline", "points": ^[[0, 0]]}`), `emitters[0].shape.points: must be a list of at least 2 corners`, false},
	{in2D(`"targets": {"points": ^{"text": "a", "image": "a.png"}}`), `emitters[0].targets.points: must have only one of "list", "image" and "text"`, true},
	{in2D(`"targets": {"points": {"image": "a.png", "font": ^"a.ttf"}}`), `emitters[0].targets.points.font: applies only with "text"`, true},

	// Sprites.
	{in2D(`"sprite": ^"smok"`), `emitters[0].sprite: no built-in sprite is called "smok"; did you mean "smoke"?`, true},
	{in2D(`"sprite": ^"smoke.png"`), `emitters[0].sprite: no built-in sprite is called "smoke.png"; for a file, write {"image": "smoke.png"}`, true},
	{in2D(`"sprite": ^{"fps": 1}`), `emitters[0].sprite: must have exactly one of "builtin", "image", "name" and "glyphs"`, true},
	{in2D(`"sprite": ^{"name": "a", "image": "a.png"}`), `emitters[0].sprite: must have exactly one of "builtin", "image", "name" and "glyphs"`, true},
	{in2D(`"sprite": {^"imag": "a.png"}`), `emitters[0].sprite.imag: unknown field; did you mean "image"?`, true},
	{in2D(`"sprite": {"image": ^"/a.png"}`), `emitters[0].sprite.image: must be a relative path or a data: URI, got "/a.png"`, true},
	{in2D(`"sprite": {"image": ^"C:/a.png"}`), `emitters[0].sprite.image: must be a relative path or a data: URI, got "C:/a.png"`, true},
	{in2D(`"sprite": {"glyphs": "a", "font": ^"file:a.ttf"}`), `emitters[0].sprite.font: must be a relative path or a data: URI, got "file:a.ttf"`, true},
	{in2D(`"sprite": {"image": ^"art\\a.png"}`), `emitters[0].sprite.image: must have / between folders, not a backslash, got "art\\a.png"`, true},
	{in2D(`"sprite": {"builtin": "fire", "grid": ^[2, 2]}`), `emitters[0].sprite.grid: applies only with "image" or "name"`, true},
	{in2D(`"sprite": {"builtin": "fire", "frames": [3, ^4]}`), `emitters[0].sprite.frames[1]: must be below the sprite's frame count of 4, got 4`, false},
	{in2D(`"sprite": {"glyphs": "éé", "frames": [^2]}`), `emitters[0].sprite.frames[0]: must be below the sprite's frame count of 2, got 2`, false},
	{in2D(`"sprite": {"name": "a", "grid": ^[2, 0], "frames": [1]}`), `emitters[0].sprite.grid: must have at least 1 column and 1 row`, false},
	{in2D(`"sprite": {"name": "a", "grid": ^[1, 1], "regions": [{"width": 1, "height": 1}]}`), `emitters[0].sprite.grid: cannot be given together with "regions"`, false},
	{in2D(`"trail": {"follow": "instance", "length": ^1}`), `emitters[0].trail.length: applies only where "follow" is "particle", not "instance"`, true},

	// Groups.
	{in2D(`"groups": {"count": 2, "colors": ^["#fff"]}`), `emitters[0].groups.colors: must have a colour for each of the 2 groups, got 1`, false},
	{in2D(`"targets": {"sources": {"strength": ^[[1, 2], [3, 4]]}}`), `emitters[0].targets.sources.strength: must be one number, since the emitter has no "groups"`, false},
	{in2D(`"groups": {"count": 2}, "targets": {"sources": {"strength": ^[[1, 2], [3]]}}`), `emitters[0].targets.sources.strength: must be one number, or 2 rows of 2 to match "groups"`, false},

	// References.
	{withEmitters(`{"name": "a"}, {"name": ^"a"}`), `emitters[1].name: "a" is already the name of emitters[0]`, false},
	{withEmitters(`{"name": "1"}, ^{}`), `emitters[1].name: "1" is already the name of emitters[0]`, false},
	{withEmitters(`{"children": [{"on": "death", "emitter": ^"spark"}]}, {"name": "sparks"}`), `emitters[0].children[0].emitter: no emitter is called "spark"; did you mean "sparks"?`, false},
	{withEmitters(`{"children": [^{"on": "death"}]}`), `emitters[0].children[0].emitter: is missing; it must be a string`, true},
	{withEmitters(`{"children": [^{"on": "path", "emitter": "1"}]}, {}`), `emitters[0].children[0].spacing: is missing; it must be a number`, true},
	{withEmitters(`{"children": [{"on": "path", "emitter": "1", "spacing": ^0}]}, {}`), `emitters[0].children[0].spacing: must be at least 0.000001 pixels, got 0`, true},
	{withEmitters(`{"children": [{"on": "birth", "emitter": ^"0"}]}`), `emitters[0].children[0].emitter: makes a cycle: "0" -> "0"`, false},
	{
		withEmitters(`{"children": [{"on": "birth", "emitter": "a"}]}, {"name": "a", "children": [{"on": "death", "emitter": "b"}]},
		{"name": "b", "children": [{"on": "death", "emitter": ^"a"}]}`),
		`emitters[2].children[0].emitter: makes a cycle: "a" -> "b" -> "a"`, false,
	},
	{withEmitters(`{"space": "local", "children": [{"on": "birth", "emitter": ^"1"}]}, {}`), `emitters[0].children[0].emitter: a child must have its parent's space, "local", but "1" has "world"`, false},
	{withEmitters(`{"calm": {"emitter": ^"0"}}`), `emitters[0].calm.emitter: must name another emitter`, false},
	{withEmitters(`{"calm": {"emitter": ^"still"}}`), `emitters[0].calm.emitter: no emitter is called "still"`, false},
	{withEmitters(`{"calm": {"emitter": ^"2"}}, {"children": [{"on": "birth", "emitter": "2"}]}, {}`), `emitters[0].calm.emitter: "2" is a child, so it cannot also be a calm emitter`, false},
	{withEmitters(`{"calm": {"emitter": ^"1"}}, {"calm": {"emitter": "2"}}, {}`), `emitters[0].calm.emitter: "1" has a calm emitter of its own`, false},
	{`{"version": 1, "emitters": [{"scaleBy": {"size": ^"powr"}}], "parameters": {"power": 1}}`, `emitters[0].scaleBy.size: "powr" is not one of the effect's "parameters"; did you mean "power"?`, false},
}

func TestEachMistakeGivesOneErrorAtItsPlace(t *testing.T) {
	for _, test := range badFiles {
		before, after, _ := strings.Cut(test.file, "^")
		lines := strings.Split(before, "\n")
		want := fmt.Sprintf("f:%d:%d: %s", len(lines), len([]rune(lines[len(lines)-1]))+1, test.want)
		for _, file := range []string{before + after, "\ufeff" + strings.ReplaceAll(before+after, "\n", "\r\n")} {
			if _, err := effect.Parse("f", []byte(file)); err == nil || err.Error() != want {
				t.Errorf("%q\ngot  %v\nwant %s", file, err, want)
			}
		}
	}
}

func TestErrorsComeTogetherInTheFilesOrder(t *testing.T) {
	_, err := effect.Parse("sparks.mote.json", []byte(`{
  "emitters": [
    {"priority": 101, "loop": true},
    {
      "lifetime": -2,
      "sped": 3
    }
  ],
  "version": 1, "name": 5
}`))
	wantError(t, err, `sparks.mote.json:3:18: emitters[0].priority: must be at most 100, got 101
sparks.mote.json:3:31: emitters[0].loop: needs a "duration" above 0
sparks.mote.json:5:19: emitters[1].lifetime: must be above 0 seconds, got -2
sparks.mote.json:6:7: emitters[1].sped: unknown field; did you mean "speed"?
sparks.mote.json:9:25: name: must be a string, got 5`)
	want := effect.Error{File: "sparks.mote.json", Line: 3, Column: 18, Path: "emitters[0].priority", Cause: "must be at most 100, got 101"}
	if first, _ := errors.AsType[effect.Error](err); first != want {
		t.Errorf("got %#v", first)
	}
}

func TestErrorsAreBounded(t *testing.T) {
	for count, want := range map[int]int{100: 100, 101: 101, 5000: 101} {
		_, err := effect.Parse("f", []byte(in2D(strings.Repeat(`"`+strings.Repeat("x", 500)+`": 0,`, count)+`"rate": 1`)))
		list, _ := errors.AsType[effect.Errors](err)
		if len(list) != want || len(err.Error()) > 101*120 {
			t.Fatalf("%d mistakes gave %d errors in %d bytes", count, len(list), len(err.Error()))
		}
		if says := strings.Contains(list[want-1].Cause, "more errors"); says != (count > 100) {
			t.Errorf("%d mistakes end with %v", count, list[want-1])
		}
	}
}

func TestCheck(t *testing.T) {
	for want, change := range map[string]func(e *effect.Emitter){
		`emitters[0].lifetime: must be above 0 seconds, got -2`:                                func(e *effect.Emitter) { e.Lifetime.Min = -2 },
		`emitters[0].loop: needs a "duration" above 0`:                                         func(e *effect.Emitter) { e.Loop = true },
		`emitters[0].name: must be valid UTF-8`:                                                func(e *effect.Emitter) { e.Name = "\xff" },
		`emitters[0].sprite: no built-in sprite is called "glo"; did you mean "glow"?`:         func(e *effect.Emitter) { e.Sprite.Builtin = "glo" },
		`emitters[0].mesh: "cube" applies only in 3D, with "dimensions": 3`:                    func(e *effect.Emitter) { e.Mesh = effect.MeshCube },
		`emitters[0].offset: z applies only in 3D, with "dimensions": 3`:                       func(e *effect.Emitter) { e.Offset.Z = 1 },
		`emitters[0].direction: a vector applies only in 3D, with "dimensions": 3`:             func(e *effect.Emitter) { e.Direction.Vector.X = 1 },
		`emitters[0].align: must be the empty string in Go, where a file has "none"`:           func(e *effect.Emitter) { e.Align = "none" },
		`emitters[0].bursts[0].repeat: must be at least 0, got -2`:                             func(e *effect.Emitter) { e.Bursts = []effect.Burst{{Repeat: -2, Interval: 1}} },
		`emitters[0].sizeOverLife[0]: its time must be at least 0, got -1`:                     func(e *effect.Emitter) { e.SizeOverLife.Keys = []effect.Key{{T: -1}} },
		`emitters[0].shape.length: applies only where "type" is "cone", not "point"`:           func(e *effect.Emitter) { e.Shape.Length = 1 },
		`emitters[0].sprite: must have exactly one of "builtin", "image", "name" and "glyphs"`: func(e *effect.Emitter) { e.Sprite.Image = "a.png" },
	} {
		e := effect.DefaultEmitter()
		change(&e)
		wantError(t, effect.Check(effect.Definition{Emitters: []effect.Emitter{e}}), want)
	}
}

func TestCheckRefusesAHeightForAFlatRect(t *testing.T) {
	e := effect.DefaultEmitter3D()
	e.Shape = effect.Shape{Type: effect.ShapeRect, Size: effect.Vec3{X: 1, Y: 1}}
	wantError(t, effect.Check(effect.Definition{Dimensions: 3, Emitters: []effect.Emitter{e}}),
		"emitters[0].shape.size: a rect lies across x and z, so y must be 0")
}

func TestCheckExplainsA2DEmitterInA3DEffect(t *testing.T) {
	wantError(t, effect.Check(effect.Definition{Dimensions: 3, Emitters: []effect.Emitter{effect.DefaultEmitter()}}),
		"emitters[0].direction: must be a vector in 3D, not an angle; start from DefaultEmitter3D")
}

func TestCheckLeavesUnusedFieldsFreeToBeZero(t *testing.T) {
	e := effect.DefaultEmitter()
	e.Forever, e.Lifetime, e.NativeSize, e.Size = true, effect.Range{}, true, effect.Range{}
	e.Facing, e.Axis, e.Sprite.FontSize = "", effect.Vec3{}, 0
	e.Trail = &effect.Trail{Follow: effect.FollowInstance, Width: 1, Sprite: effect.DefaultSprite()}
	if err := effect.Check(effect.Definition{Emitters: []effect.Emitter{e}}); err != nil {
		t.Error(err)
	}
}

// No number of a Definition, in use or not, can carry NaN or an infinity into the engine.
func TestCheckFindsEveryNumberThatIsNotFinite(t *testing.T) {
	tried := map[string]int{}
	randomEffects(150, func(def effect.Definition) {
		walk(reflect.ValueOf(&def), "", func(v reflect.Value, owner string) {
			key := fmt.Sprint(owner, def.Dimensions, v.IsZero())
			if v.Kind() != reflect.Float64 || tried[key] > 20 {
				return
			}
			tried[key]++
			before := v.Float()
			v.SetFloat([]float64{math.NaN(), math.Inf(1), math.Inf(-1)}[tried[key]%3])
			if effect.Check(def) == nil {
				t.Fatalf("%s of %v passes in %+v", owner, v, def)
			}
			v.SetFloat(before)
		})
	})
}

func TestCheckGivesThePathsOfTheWrittenFile(t *testing.T) {
	const marker = 0.123456 // a value that nearly every number can take
	located := 0
	for seed := range uint64(6) {
		def := effecttest.RandomHosted(seed, 2+int(seed%2))
		walk(reflect.ValueOf(&def), "", func(v reflect.Value, owner string) {
			if v.Kind() != reflect.Float64 || v.IsZero() {
				return
			}
			defer v.SetFloat(v.Float())
			v.SetFloat(marker)
			data, err := effect.Marshal(def)
			if err != nil || !strings.Contains(string(data), "0.123456") {
				return
			}
			v.SetFloat(math.Inf(1))
			_, parsed := effect.Parse("f", []byte(strings.Replace(string(data), "0.123456", "1e999", 1)))
			checked, _ := errors.AsType[effect.Errors](effect.Check(def))
			if got := checked.Locate("f", data); parsed == nil || got.Error() != parsed.Error() {
				t.Fatalf("%s: Check gives %v\nParse gives %v", owner, got, parsed)
			}
			located++
		})
	}
	if located < 100 {
		t.Errorf("only %d numbers were tried", located)
	}
}

func TestLocate(t *testing.T) {
	list := effect.Errors{
		{Path: "emitters[0].sprite.image", Cause: "a"},
		{Path: "emitters[0].sizeOverLife[1]", Cause: "b"},
		{Path: "emitters[7].rate", Cause: "c"},
		{Cause: "d"},
	}
	wantError(t, list.Locate("f", []byte("\ufeff"+campfire)), `f:1:1: d
f:4:15: emitters[7].rate: c
f:10:50: emitters[0].sizeOverLife[1]: b
f:12:15: emitters[0].sprite.image: a`)
	wantError(t, effect.Errors{{Path: "name", Cause: "a"}}.Locate("f", nil), "f: name: a")
}
