package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWildcardsAreExpanded(t *testing.T) {
	const emitter = `"rate": 5`
	inFolder(t, map[string]string{"a.json": emitter, "b.json": emitter, "C.JSON": emitter, "fx[1]/d.json": emitter, "fx1/e.json": emitter})
	for pattern, want := range map[string]string{
		"*.json": "C.JSON a.json b.json", "c*": "C.JSON", "?.Json": "C.JSON a.json b.json",
		"fx[1]/*.json": "fx[1]/d.json", "FX*/*": "fx1/e.json fx[1]/d.json", "*.plist": "*.plist", "fire": "fire",
	} {
		if got := expand(pattern, true); !slices.Equal(got, strings.Fields(filepath.FromSlash(want))) {
			t.Errorf("%s: got %q, want %s", pattern, got, want)
		}
	}
	if got := expand("c*", false); !slices.Equal(got, []string{"c*"}) {
		t.Errorf("where case counts, c* gave %q", got)
	}

	var checked []string
	for _, v := range decoded[[]verdict](t, succeed(t, "check a*.json fire fx?/* --json").out) {
		checked = append(checked, filepath.ToSlash(v.File))
	}
	if want := []string{"a.json", "fire", "fx1/e.json"}; !slices.Equal(checked, want) {
		t.Errorf("checked %q, want %q", checked, want)
	}
	put(t, "old/one.json", `{"maxParticles": 5, "particleLifespan": 1, "duration": -1}`)
	put(t, "old/two.json", `{"maxParticles": 9, "particleLifespan": 1, "duration": -1}`)
	succeed(t, "import old/*.json -o new")
	succeed(t, "check new/one.mote.json new/two.mote.json")
	for _, command := range []string{"check", "import"} {
		if got := invoke(command, "*.plist"); got.status != 1 || got.log != "*.plist: no file matches\n" {
			t.Errorf("%s with no match: %+v", command, got)
		}
	}
}
