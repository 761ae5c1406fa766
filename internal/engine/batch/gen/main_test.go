package main

import (
	"slices"
	"strings"
	"testing"
)

func TestNewPropertyReachesEveryOutput(t *testing.T) {
	glow := property{Name: "Glow", Doc: "the glow. It is nil if unused.", Columns: []column{{Name: "Glow"}}, Sprites: true}
	files, err := generate([]property{properties[0], glow})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"internal/engine/batch/columns_gen.go": "\tGlow\n\tNumColumns",
		"batch_gen.go":                         "// Glow returns the glow. It is nil if unused.\nfunc (b Batch) Glow() []float32",
		"internal/picture/quad/batch_gen.go":   "o.Glow = b.Glow()",
		"cmd/mote-wasm/columns_gen.go":         "at(columnGlow)",
		"web/src/core/columns.gen.ts":          "The glow. It is null if unused.\n   */\n  readonly glow: Float32Array | null;",
		"web/src/draw/attributes.gen.ts":       `{ column: "glow", integer: false }`,
	} {
		if !strings.Contains(string(files[path]), want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestTooManyAttributesAreRefused(t *testing.T) {
	wide := property{Name: "Wide", Doc: "too much.", Columns: slices.Repeat([]column{{Name: "C"}}, maxAttributes+1), Sprites: true}
	if _, err := generate([]property{wide}); err == nil || !strings.Contains(err.Error(), "room for 12") {
		t.Errorf("got %v, want an error that gives the limit", err)
	}
}
