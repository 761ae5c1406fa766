package lab

import (
	"encoding/json"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/presets"
)

func TestTheEditorsFilesAreServedWithTheirTypes(t *testing.T) {
	f := newFixture(t, slow)
	for path, want := range map[string]string{
		"/": "text/html; charset=utf-8", "/lab/main.js": "text/javascript", "/mote.wasm": "application/wasm", "/sprites/glow.png": "image/png",
	} {
		if got := f.ask("GET "+path, "", http.StatusOK).Header().Get("Content-Type"); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
	f.ask("GET /types/index.d.ts", "", http.StatusNotFound)
	var info siteInfo
	must(t, json.Unmarshal(f.ask("GET /lab.json", "", http.StatusOK).Body.Bytes(), &info))
	if !info.Server || info.Path != f.path || info.Name != "fx.mote.json" || !strings.Contains(string(info.Schema), "emitter3d") {
		t.Errorf("got server %v, path %q, name %q and %d bytes of schema", info.Server, info.Path, info.Name, len(info.Schema))
	}
}

func TestAnExportHasAPictureOfEveryPresetAndSprite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	must(t, Export(web, dir))
	f := fixture{t: t, path: filepath.Join(dir, "index.html")}
	f.wantFile("index.html", "the page")
	f.wantFile("mote.wasm", "the core")
	if data, err := os.ReadFile(f.beside("lab.json")); err != nil || !strings.HasPrefix(string(data), `{"server":false,"schema":`) {
		t.Errorf("lab.json starts %.60q (%v), want no server and no path", data, err)
	}

	var pictures []string
	for _, name := range presets.Names() {
		pictures = append(pictures, "presets/"+name)
	}
	for _, sprite := range builtin.Sprites {
		pictures = append(pictures, "sprites/"+sprite.Name)
	}
	for _, name := range pictures {
		data, err := os.ReadFile(f.beside(name + ".png"))
		must(t, err)
		picture, err := png.Decode(strings.NewReader(string(data)))
		must(t, err)
		lit, box := 0, picture.Bounds()
		for i := range box.Dx() * box.Dy() {
			if r, g, b, _ := picture.At(i%box.Dx(), i/box.Dx()).RGBA(); max(r, g, b) > 0x3000 {
				lit++
			}
		}
		if lit < 20 {
			t.Errorf("%s has only %d lit pixels", name, lit)
		}
	}
}
