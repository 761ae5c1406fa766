package main

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCompileWritesAModule(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.js")
	for args, want := range map[string]string{"confetti": "is3D:false", "confetti --3d": "is3D:true", "motes-3d": "is3D:true"} {
		got := invoke(append([]string{"compile", "-o", out}, strings.Fields(args)...)...)
		if module, _ := os.ReadFile(out); got.status != 0 || !strings.Contains(string(module), "export default") || !strings.Contains(string(module), want) {
			t.Errorf("%s: got %+v, want a module with %s", args, got, want)
		}
	}
}

func TestCompileReadsImagesAndNamesWhatItCannotPlay(t *testing.T) {
	folder := t.TempDir()
	file, out := filepath.Join(folder, "a.mote.json"), filepath.Join(folder, "out.js")
	var picture strings.Builder
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 7, 5))); err != nil {
		t.Fatal(err)
	}
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write(filepath.Join(folder, "dot.png"), picture.String())

	write(file, "{\"version\": 1, \"emitters\": [{\"rate\": 5,\n\"blend\": \"overlay\"}]}")
	got := invoke("compile", file, "-o", out)
	if _, err := os.Stat(out); got.status != 1 || !strings.Contains(got.log, file+":2:10: emitters[0].blend: the GPU cannot play") || err == nil {
		t.Errorf("got %+v, want the field's place and no module", got)
	}

	write(file, `{"version": 1, "emitters": [{"rate": 5, "sprite": {"image": "dot.png"}}]}`)
	got = invoke("compile", file, "-o", out)
	if module, _ := os.ReadFile(out); got.status != 0 || !strings.Contains(string(module), "[[7,5,") {
		t.Errorf("got %+v, want a module with a picture of 7 by 5 pixels", got)
	}
	if got := invoke("compile", file, "-o", file); got.status != 1 || !strings.Contains(got.log, "would replace") {
		t.Errorf("writing over the effect: %+v", got)
	}
}
