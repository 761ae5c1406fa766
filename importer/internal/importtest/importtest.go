// Package importtest helps the importers' tests to make inputs and read results.
package importtest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// Converter is the function that each importer has.
type Converter func(name string, data []byte, options convert.Options) (convert.Result, error)

// Images is textures by their exact names. It also serves a result's images to a world.
type Images map[string]image.Image

// Texture implements [convert.Textures].
func (m Images) Texture(name string) (image.Image, error) {
	if img, ok := m[name]; ok {
		return img, nil
	}
	return nil, fs.ErrNotExist
}

// Solid returns a picture of one colour.
func Solid(width, height int, c color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

// PNG returns a picture's file.
func PNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// Read returns a file's text.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Replace swaps each first text for its second, and fails if one is not there.
func Replace(t testing.TB, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the fixture has no %q", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

// Import converts text that must be good.
func (c Converter) Import(t testing.TB, text string, options convert.Options) convert.Result {
	t.Helper()
	result, err := c("test", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Refuses checks that text gives an error which holds want.
func (c Converter) Refuses(t testing.TB, text, want string) {
	t.Helper()
	if _, err := c("test", []byte(text), convert.Options{}); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// ReadsAlike checks that text gives one effect however it is saved, and in each other form.
func (c Converter) ReadsAlike(t *testing.T, text string, forms map[string]string) {
	t.Helper()
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	all := map[string]string{"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": string(wide)}
	for name, form := range forms {
		all[name] = form
	}
	want := Text(t, c.Import(t, text, convert.Options{}))
	for name, form := range all {
		if got := Text(t, c.Import(t, form, convert.Options{})); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

// Fuzz checks that any input is either refused by name or gives a file that mote reads.
func (c Converter) Fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed), false)
	}
	textures := Images{"dot.png": Solid(4, 4, color.White), "bar.png": Solid(8, 2, color.White)}
	f.Fuzz(func(t *testing.T, data []byte, keepNames bool) {
		result, err := c("test", data, convert.Options{Textures: textures, KeepNames: keepNames})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "test:") {
				t.Fatalf("a poor error: %v", err)
			}
			return
		}
		if _, err := effect.Parse("test", []byte(Text(t, result))); err != nil {
			t.Fatal(err)
		}
		for name := range result.Images {
			if !fs.ValidPath(name) || strings.ContainsAny(name, `/\:`) {
				t.Fatalf("the image %q is not a plain name", name)
			}
		}
	})
}

// Text returns a result's effect file.
func Text(t testing.TB, result convert.Result) string {
	t.Helper()
	text, err := effect.Marshal(result.Definition)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Warns checks that there is one warning with each of the texts, and no other.
func Warns(t testing.TB, result convert.Result, want ...string) {
	t.Helper()
	missing := slices.ContainsFunc(want, func(text string) bool {
		return !slices.ContainsFunc(result.Warnings, func(w string) bool { return strings.Contains(w, text) })
	})
	if missing || len(result.Warnings) != len(want) {
		t.Errorf("got the warnings %q, want %q", result.Warnings, want)
	}
}

// Near checks a number, and ends the test if it is off.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s: got %.4g, want %.4g within %.3g", what, got, want, tolerance)
	}
}
