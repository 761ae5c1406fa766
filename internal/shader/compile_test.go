package shader

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/effecttest"
	"github.com/motefx/mote/presets"
)

// The tests that play modules are in web/test, as compiled-*.test.ts.

func compileText(t *testing.T, text string) ([]byte, error) {
	t.Helper()
	def, err := effect.Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return Compile(def, atlas.Files(nil, ""), Options{})
}

func withEmitters(emitters string) string { return `{"version": 1, "emitters": [` + emitters + `]}` }

func paths(err error) (all []string) {
	faults, _ := errors.AsType[effect.Errors](err)
	for _, f := range faults {
		all = append(all, f.Path)
	}
	return all
}

func TestWhatTheGPUCannotPlayIsNamed(t *testing.T) {
	const child = `, {"name": "child"}`
	const parent = `{"bursts": [{"count": 10}], "children": [{"on": "death", "emitter": "child", "count": 3}]}, `
	points := strings.Repeat("[1,2],[3,5],", 150) + "[0,0]"
	for _, c := range []struct{ emitters, path string }{
		{`{"rate": 1, "blend": "overlay"}`, "emitters[0].blend"},
		{`{"rate": 1}, {"rate": 1, "sprite": {"name": "coin"}}`, "emitters[1].sprite.name"},
		{`{"rate": 1, "shape": {"type": "ring", "order": "even"}}`, "emitters[0].shape.order"},
		{`{"rate": 1, "children": [{"on": "death", "emitter": "1"}]}, {"shape": {"type": "points", "points": [[0, 0], [1, 1]]}}`, "emitters[1].shape.points"},
		{`{"rate": 1, "targets": {"points": [[0, 0]]}}`, "emitters[0].targets"},
		{`{"rate": 1, "duration": 1, "rateOverTime": {"keys": [[0, 1]], "or": [[0, 2]]}}`, "emitters[0].rateOverTime.or"},
		{`{"minParticles": 5}`, "emitters[0].minParticles"},
		{`{"rate": 100, "lifetime": 1, "maxParticles": 50}`, "emitters[0].maxParticles"},
		{`{"rate": 1, "lifetime": "forever"}`, "emitters[0].lifetime"},
		{`{"bursts": [{"count": 1, "repeat": "forever", "interval": 1}], "lifetime": "forever"}`, "emitters[0].lifetime"},
		{`{"rate": 1, "lifetime": 4000}`, "emitters[0].lifetime"},
		{`{"rate": 10000, "lifetime": 1, "links": {}}`, "emitters[0].links"},
		{`{"rate": 100, "lifetime": 1, "links": {"max": 40}}`, "emitters[0].links.max"},
		{`{"rate": 1, "trail": {}, "wrap": [100, 0]}`, "emitters[0].trail"},
		{`{"rate": 1}, {"rate": 1, "space": "screen"}`, "emitters[1].space"},
		{`{"rate": 1, "shape": {"type": "points", "points": [` + points + `]}}`, "emitters[0].shape.points"},
		{`{"rate": 1, "edges": "bounce", "children": [{"on": "collision", "emitter": "child"}]}` + child, "emitters[0].children[0]"},
		{`{"rate": 1, "inheritVelocity": 1, "children": [{"on": "path", "spacing": 5, "emitter": "child"}]}` + child, "emitters[0].children[0]"},
		{parent + parent + `{"name": "child", "maxParticles": 35}`, "emitters[2].maxParticles"},
		{parent + parent + `{"name": "child", "links": {}}`, "emitters[2].links"},
		{`{"size": 3}`, "emitters"},
	} {
		module, err := compileText(t, withEmitters(c.emitters))
		if got := paths(err); module != nil || len(got) != 1 || got[0] != c.path || !strings.Contains(err.Error(), "the GPU cannot play") {
			t.Errorf("%.100s: got the error %v, want one for %s", c.emitters, err, c.path)
		}
	}
}

func TestLimitsThatAreNeverReachedCompile(t *testing.T) {
	for _, emitters := range []string{
		`{"rate": 100, "lifetime": 1, "maxParticles": 110}`,
		`{"bursts": [{"count": 30}, {"time": 1, "count": 20}], "maxParticles": 50}`,
		`{"rate": 100, "lifetime": "forever", "maxParticles": 50}`,
	} {
		if _, err := compileText(t, withEmitters(emitters)); err != nil {
			t.Errorf("%s: %v", emitters, err)
		}
	}
}

func TestWhatTheFormatGainsIsRefusedUntilItIsListed(t *testing.T) {
	later := `{"version": 1, "wind": 1, "emitters": [{"rate": 1, "glow": 2, "align": "spiral", "shape": {"type": "heart"},
		"noise": {"strength": 1, "octaves": 3}, "forces": [{"type": "wind"}, {"type": "magnet"}], "sprite": {"frames": [1], "mirror": true}}]}`
	want := "emitters[0].align emitters[0].forces[1].type emitters[0].glow emitters[0].noise.octaves emitters[0].shape.type emitters[0].sprite.mirror wind"
	if got := strings.Join(paths(checkFields([]byte(later))), " "); got != want {
		t.Errorf("got faults at %s, want %s", got, want)
	}
}

// leftOver matches what must not be in a module, outside its pictures: a placeholder, a column with no place, or a bad number.
var (
	pictureText = regexp.MustCompile(`"\d{4}",\d,"[^"]*"`)
	leftOver    = regexp.MustCompile(`[$@]\w+|%!|NaN|Inf`)
)

func TestRandomEffectsCompileOrNameAField(t *testing.T) {
	compiled := 0
	for seed := range uint64(120) {
		def := effecttest.RandomHosted(seed, 2+int(seed%2))
		for i := range def.Emitters { // most effects would be refused for these alone
			def.Emitters[i].MinParticles, def.Emitters[i].MaxParticles = 0, 0
		}
		module, err := Compile(def, atlas.Files(nil, ""), Options{Is3D: seed%4 == 2})
		if err == nil {
			compiled++
		}
		if found := leftOver.Find(pictureText.ReplaceAll(module, nil)); found != nil {
			t.Errorf("seed %d: the module holds %s", seed, found)
		}
		for _, path := range paths(err) {
			if !strings.HasPrefix(path, "emitters") {
				t.Errorf("seed %d: %v", seed, err)
			}
		}
		if err != nil && len(paths(err)) == 0 {
			t.Errorf("seed %d: %v names no field", seed, err)
		}
	}
	t.Logf("%d effects compiled", compiled)
	if compiled < 5 {
		t.Errorf("only %d effects compiled", compiled)
	}
}

func TestAModuleIsTheSameEachTime(t *testing.T) {
	for _, name := range []string{"firework", "constellation"} {
		text, _ := presets.Source(name)
		first, err := compileText(t, string(text))
		if err != nil {
			t.Fatal(err)
		}
		for range 3 {
			if again, _ := compileText(t, string(text)); !bytes.Equal(first, again) {
				t.Fatalf("%s gave two different modules", name)
			}
		}
	}
}

func TestAModuleHoldsOnlyTheStagesThatItUses(t *testing.T) {
	size := func(fields string) int {
		module, err := compileText(t, withEmitters(fmt.Sprintf(`{"rate": 10, "speed": 50 %s}`, fields)))
		if err != nil {
			t.Fatal(err)
		}
		return len(module)
	}
	plain := size("")
	for _, fields := range []string{`"noise": {"strength": 9}`, `"edges": "bounce"`, `"trail": {}`, `"orbit": {"radius": [3, 9], "speed": 50}`} {
		if with := size(", " + fields); with < plain+200 {
			t.Errorf("with %s the module has %d bytes, and without it %d", fields, with, plain)
		}
	}
}
