package importer

import (
	"errors"
	"image"
	"image/color"
	"io/fs"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/importer/internal/importtest"
)

var fixtures = []string{"plist/testdata/jet.plist", "plist/testdata/jet.json", "pex/testdata/jet.pex", "libgdx/testdata/jet.p", "pixi/testdata/behaviors.json"}

func picturesOf(t testing.TB, widths map[string]int) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, width := range widths {
		folder[name] = &fstest.MapFile{Data: importtest.PNG(t, importtest.Solid(width, width, color.White))}
	}
	return folder
}

func TestContentsTellTheFormat(t *testing.T) {
	options := Options{Textures: Folders(picturesOf(t, map[string]int{"dot.png": 4}))}
	for _, fixture := range fixtures {
		for _, name := range []string{path.Base(fixture), "jet", "jet.JSON", "jet.plist"} {
			result, err := Convert(name, []byte("\ufeff"+importtest.Read(t, fixture)), options)
			if err != nil || len(result.Warnings) > 0 || result.Images["dot.png"] == nil {
				t.Errorf("%s as %s: got %v, %q and %d images", fixture, name, err, result.Warnings, len(result.Images))
			}
		}
	}
	converter := importtest.Converter(Convert)
	converter.Refuses(t, "hello", "test: not a Cocos2d")
	converter.Refuses(t, "", "test: the file is empty")
	converter.Refuses(t, strings.Repeat(" ", 32<<20+1), "limit of 32 MiB")
}

func TestTexturesAreFoundByBaseName(t *testing.T) {
	textures := Folders(
		picturesOf(t, map[string]int{"Dot.PNG": 1, "smoke.png": 2, "deep/secret.png": 3, "notes.txt": 4}),
		picturesOf(t, map[string]int{"dot.png": 5, "smoke.png": 6, "a.b.png": 7}),
	)
	for name, want := range map[string]int{
		"dot.png": 5, "DOT.png": 1, `C:\Users\art\smoke.png`: 2, "../../smoke.png": 2, "smoke": 2, "smoke.tga": 2, "a.b": 7,
		"deep/secret.png": 0, "deep": 0, "notes": 0, "..": 0, "": 0,
	} {
		img, err := textures.Texture(name)
		if want == 0 && !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q: got %v, want it not to exist", name, err)
		} else if want > 0 && (err != nil || img.Bounds().Dx() != want) {
			t.Errorf("%q: got another picture than that of width %d, or the error %v", name, want, err)
		}
	}
}

const sheetFrame = `"frame": {"x": 1, "y": 0, "w": 3, "h": 2}, "rotated": true,
	"spriteSourceSize": {"x": 2, "y": 1, "w": 3, "h": 2}, "sourceSize": {"w": 6, "h": 4}`

func sheetOf(t testing.TB, description string) Textures {
	// A quarter turn clockwise takes a picture's top left corner to the top right.
	pixels := image.NewNRGBA(image.Rect(0, 0, 3, 3))
	pixels.Set(2, 0, color.White)
	return Folders(fstest.MapFS{
		"effect.json": {Data: []byte(`{"lifetime": 1}`)},
		"sheet.json":  {Data: []byte(description)},
		"sheet.png":   {Data: importtest.PNG(t, pixels)},
	})
}

func TestSheetFramesAreUntrimmedAndTurnedBack(t *testing.T) {
	for _, frames := range []string{`{"fx/coin": {` + sheetFrame + `}}`, `[{"filename": "fx/coin", ` + sheetFrame + `}]`} {
		img, err := sheetOf(t, `{"frames": `+frames+`, "meta": {"image": "../sheet.png"}}`).Texture("fx/coin")
		if err != nil || img.Bounds() != image.Rect(0, 0, 6, 4) {
			t.Fatalf("got %v, want a picture of 6 by 4", err)
		}
		for i := range 24 {
			if _, _, _, alpha := img.At(i%6, i/6).RGBA(); (alpha > 0) != (i == 1*6+2) {
				t.Errorf("alpha is %d at %d, %d, and only 2, 1 should be set", alpha, i%6, i/6)
			}
		}
	}
}

func TestAnEmbeddedEffectNeedsNoFiles(t *testing.T) {
	options := Options{Textures: Folders(picturesOf(t, map[string]int{"dot.png": 5}))}
	result := importtest.Converter(Convert).Import(t, importtest.Read(t, fixtures[1]), options)
	def, err := Embed(result)
	if err != nil {
		t.Fatal(err)
	}
	if img, err := atlas.Files(nil, "").Image(def.Emitters[0].Sprite.Image); err != nil || img.Bounds().Dx() != 5 {
		t.Errorf("the sprite is not the texture: %v", err)
	}
	if got := result.Definition.Emitters[0].Sprite.Image; got != "dot.png" {
		t.Errorf("the result's own sprite became %q", got)
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(`{"frames": {"coin": {` + sheetFrame + `}}, "meta": {"image": "sheet.png"}}`)
	f.Fuzz(func(t *testing.T, description string) {
		if img, err := sheetOf(t, description).Texture("coin"); err == nil && (img.Bounds().Empty() || img.Bounds().Dx() > 8192) {
			t.Fatalf("got a picture of %v", img.Bounds())
		}
	})
}
