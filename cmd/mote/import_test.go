package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
)

// importFolder makes a folder of files the working one. A number is a PNG of
// that width, and a string is text, in which "pex:NAME" is an emitter with that texture.
func importFolder(t *testing.T, files map[string]any) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		var data bytes.Buffer
		switch content := content.(type) {
		case int:
			if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, content, content))); err != nil {
				t.Fatal(err)
			}
		case string:
			if texture, ok := strings.CutPrefix(content, "pex:"); ok {
				content = `<particleEmitterConfig><texture name="` + texture + `"/><maxParticles value="9"/><particleLifeSpan value="1"/></particleEmitterConfig>`
			}
			data.WriteString(content)
		}
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, data.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func runImport(t *testing.T, args string, status int, log string) {
	t.Helper()
	if got := invoke(strings.Fields("import " + args)...); got.status != status || !strings.Contains(got.log, log) || got.out != "" {
		t.Fatalf("import %s: got %+v, want status %d and %q", args, got, status, log)
	}
}

// importedSprite returns an effect file's sprite, and the width of its image file if it has one.
func importedSprite(t *testing.T, path string) (effect.Sprite, int) {
	t.Helper()
	def, _, err := effect.Read(os.DirFS("."), path)
	if err != nil {
		t.Fatal(err)
	}
	sprite := def.Emitters[0].Sprite
	data, _ := os.ReadFile(filepath.Join(filepath.Dir(path), sprite.Image))
	config, _ := png.DecodeConfig(bytes.NewReader(data))
	return sprite, config.Width
}

func wantImage(t *testing.T, path, name string, width int) {
	t.Helper()
	if sprite, got := importedSprite(t, path); sprite.Image != name || got != width {
		t.Errorf("%s shows %q of width %d, want %q of width %d", path, sprite.Image, got, name, width)
	}
}

func TestImportGoesOnPastABadFile(t *testing.T) {
	importFolder(t, map[string]any{"a/one.pex": "pex:dot.png", "a/dot.png": 3, "bad.pex": "<oops", "b/two.pex": "pex:dot.png", "b/dot.png": 5})
	runImport(t, "a/one.pex bad.pex gone.p b/two.pex -o out", 1, "2 of 4 files were not imported")
	wantImage(t, "out/one.mote.json", "dot.png", 3)
	wantImage(t, "out/two.mote.json", "dot-2.png", 5)
	runImport(t, "a/one.pex b/two.pex -o both.mote.json", 2, "must be a folder")
}

func TestImportReplacesOnlyEffectsAndOnlyByForce(t *testing.T) {
	importFolder(t, map[string]any{"one.pex": "pex:dot.png", "dot.png": 3, "one.mote.json": "mine", "out/dot.png": 7, "b/one.pex": "pex:"})
	runImport(t, "one.pex", 1, "use --force")
	if data, _ := os.ReadFile("one.mote.json"); string(data) != "mine" {
		t.Fatalf("the old file became %q", data)
	}
	runImport(t, "one.pex --force", 0, "one.pex -> one.mote.json")
	wantImage(t, "one.mote.json", "dot.png", 3)
	runImport(t, "one.pex -o one.pex --force", 1, "this same import")
	runImport(t, "one.pex b/one.pex -o out --force", 1, "this same import")
	wantImage(t, "out/one.mote.json", "dot-2.png", 3)
}

func TestImportFindsOrIsGivenAMissingTexture(t *testing.T) {
	importFolder(t, map[string]any{"one.pex": `pex:D:\art\dot.png`, "art/dot.png": 3, "art/other.png": 5})
	runImport(t, "one.pex -o glow.json", 0, `one.pex: warning: texture: texture "dot.png" is missing`)
	wantImage(t, "glow.json", "", 0)
	runImport(t, "one.pex -o found/x.json --texture-dir art --texture art/other.png", 0, "--texture: is not used")
	wantImage(t, "found/x.json", "dot.png", 3)
	runImport(t, "one.pex -o given.json --texture art/other.png", 0, "")
	wantImage(t, "given.json", "other.png", 5)
	runImport(t, "one.pex --texture art/gone.png", 1, "--texture")

	runImport(t, "one.pex -o named.json --keep-names", 0, "")
	runImport(t, "one.pex -o whole.json --texture-dir art --embed", 0, "")
	named, _ := importedSprite(t, "named.json")
	if whole, _ := importedSprite(t, "whole.json"); named.Name != "dot.png" || !strings.HasPrefix(whole.Image, "data:image/png") {
		t.Errorf("got the name %q and the image %q", named.Name, whole.Image)
	}
}

func TestATextureNameStaysInsideItsFolder(t *testing.T) {
	importFolder(t, map[string]any{"in/up.pex": "pex:../secret.png", "in/link.pex": "pex:link.png", "secret.png": 3})
	runImport(t, "in/up.pex -o out/", 0, "is missing")
	wantImage(t, "out/up.mote.json", "", 0)
	if err := os.Symlink("../secret.png", "in/link.png"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	runImport(t, "in/link.pex -o out/", 0, "cannot be read")
	wantImage(t, "out/link.mote.json", "", 0)
}

func TestAGodotSceneReadsItsProjectAndNothingOutside(t *testing.T) {
	scene := func(texture string) string {
		return "[gd_scene format=3]\n[ext_resource path=\"" + texture + "\" id=\"1\"]\n[node name=\"P\" type=\"CPUParticles2D\"]\ntexture = ExtResource(\"1\")\n"
	}
	importFolder(t, map[string]any{
		"secret.png": 9, "game/project.godot": "", "game/art/dot.png": 3, "game/fx/dot.png": 4, "loose/dot.png": 5,
		"game/fx/a.tscn": scene("res://art/dot.png"), "game/fx/near.tscn": scene("../art/dot.png"), "loose/a.tscn": scene("res://art/dot.png"),
		"game/fx/up.tscn": scene("res://../secret.png"), "game/fx/link.tscn": scene("res://out/secret.png"), "loose/up.tscn": scene("../secret.png"),
	})
	for source, width := range map[string]int{"game/fx/a.tscn": 3, "game/fx/near.tscn": 3, "loose/a.tscn": 5} {
		out := "out-" + strings.ReplaceAll(source, "/", "-") + "/a.json"
		runImport(t, source+" -o "+out, 0, "")
		wantImage(t, out, "dot.png", width)
	}
	for _, source := range []string{"game/fx/up.tscn", "loose/up.tscn"} {
		runImport(t, source+" -o up.json --force", 0, "outside the project's folder")
		wantImage(t, "up.json", "", 0)
	}
	if err := os.Symlink("..", "game/out"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	runImport(t, "game/fx/link.tscn -o link.json", 0, "cannot be read")
	wantImage(t, "link.json", "", 0)
}
