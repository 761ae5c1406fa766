//go:build !wasip1

package atlas

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"net/url"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var orange = color.NRGBA{R: 240, G: 120, B: 40, A: 255}

func encoded(tb testing.TB, encode func(io.Writer, image.Image) error) []byte {
	tb.Helper()
	var b bytes.Buffer
	if err := encode(&b, image.NewPaletted(image.Rect(0, 0, 6, 4), color.Palette{orange})); err != nil {
		tb.Fatal(err)
	}
	return b.Bytes()
}

// imageFiles returns a 6x4 orange picture in each format.
func imageFiles(tb testing.TB) fstest.MapFS {
	tb.Helper()
	webp, err := os.ReadFile("testdata/orange.webp")
	if err != nil {
		tb.Fatal(err)
	}
	return fstest.MapFS{
		"fx/a.png":      {Data: encoded(tb, png.Encode)},
		"fx/art/a.gif":  {Data: encoded(tb, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) })},
		"fx/really.png": {Data: encoded(tb, func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) })},
		"my art/é.webp": {Data: webp},
	}
}

func TestImagesAsUsersNameThem(t *testing.T) {
	data := encoded(t, png.Encode)
	text := base64.StdEncoding.EncodeToString(data)
	assets := Files(imageFiles(t), "fx")
	for _, ref := range []string{
		"a.png", "./a.png", "art/a.gif", `art\a.gif`, "really.png", "../my art/é.webp",
		"data:image/png;base64," + text,
		"DATA:;BASE64," + text[:9] + "\r\n " + strings.TrimRight(text[9:], "="),
		"data:image/png;base64," + url.QueryEscape(text),
		"data:image/png," + url.PathEscape(string(data)),
	} {
		img, err := assets.Image(ref)
		if err != nil {
			t.Errorf("%q: %v", ref, err)
			continue
		}
		r, g, b, a := img.At(5, 3).RGBA()
		if near := func(got uint32, want uint8) bool { return uint8(got>>8)-want+3 <= 6 }; img.Bounds() != image.Rect(0, 0, 6, 4) ||
			!near(r, orange.R) || !near(g, orange.G) || !near(b, orange.B) || a != 0xffff {
			t.Errorf("%q: got %v of %v, want 6x4 of %v", ref, img.Bounds(), img.At(5, 3), orange)
		}
	}
}

func TestAGIFKeepsItsCanvas(t *testing.T) {
	var b bytes.Buffer
	part := image.NewPaletted(image.Rect(2, 1, 3, 2), color.Palette{orange})
	if err := gif.EncodeAll(&b, &gif.GIF{Image: []*image.Paletted{part}, Delay: []int{0}, Config: image.Config{Width: 5, Height: 4}}); err != nil {
		t.Fatal(err)
	}
	img, err := Files(fstest.MapFS{"a.gif": {Data: b.Bytes()}}, ".").Image("a.gif")
	if err != nil {
		t.Fatal(err)
	}
	if img.Bounds() != image.Rect(0, 0, 5, 4) || img.At(2, 1) != color.RGBA(orange) || img.At(0, 0) != (color.RGBA{}) {
		t.Errorf("got %v with %v at 2,1", img.Bounds(), img.At(2, 1))
	}
}

func TestBadImages(t *testing.T) {
	good := encoded(t, png.Encode)
	// A header alone, so that the size can only be refused before decoding.
	wide := bytes.Clone(good[:len(good)-30])
	binary.BigEndian.PutUint32(wide[16:], 8193)
	binary.BigEndian.PutUint32(wide[29:], crc32.ChecksumIEEE(wide[12:29]))
	assets := Files(fstest.MapFS{
		"wide.png": {Data: wide}, "cut.png": {Data: good[:len(good)-20]}, "empty.png": {}, "folder/a": {},
		"huge.png": {Data: make([]byte, maxFileSize+1)},
	}, "")
	for ref, want := range map[string]string{
		"wide.png":         "wide.png: is 8193x4 pixels, over the limit of 8,192",
		"cut.png":          "cut.png: cannot be read as PNG",
		"empty.png":        "empty.png: is not a PNG, JPEG, GIF or WebP",
		"huge.png":         "huge.png: is over the limit of 32 MiB",
		"missing.png":      "missing.png: file does not exist",
		"folder":           "folder: is not a file",
		"../a.png":         "outside the folder",
		"/a.png":           "must be a path relative",
		`C:\art\a.png`:     "must be a path relative",
		"data:image/png":   "the data: URI: has no comma",
		"data:;base64,*!*": "the data: URI: illegal base64",
	} {
		_, err := assets.Image(ref)
		wantError(t, err, want)
	}
	_, err := Files(nil, "").Image("a.png")
	wantError(t, err, "no folder to read files from")
}

func FuzzImage(f *testing.F) {
	for _, file := range imageFiles(f) {
		f.Add(file.Data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		img, err := Files(fstest.MapFS{"a": {Data: data}}, "").Image("a")
		if err == nil {
			err = checkSize("decoded", img.Bounds().Size())
		}
		if err != nil && !strings.HasPrefix(err.Error(), "a: ") {
			t.Error(err)
		}
	})
}
