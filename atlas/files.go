//go:build !wasip1 || motedecoders

package atlas

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"

	"github.com/motefx/mote/internal/picture/decode"
)

const maxFileSize = 32 << 20

var errFileSize = errors.New("is over the limit of 32 MiB for a file")

// Files returns assets that come from data: URIs, and from paths relative to
// the folder dir of fsys. With a nil fsys, paths are errors.
//
// Images are PNG, JPEG, GIF (the first frame) or still WebP, and fonts are
// TrueType or OpenType. The built-in font is Go Bold. Files is not available
// for GOOS=wasip1, the web package's build, where the browser does this work.
func Files(fsys fs.FS, dir string) Assets { return &files{fsys: fsys, dir: dir} }

type files struct {
	fsys  fs.FS
	dir   string
	fonts sync.Map // *sfnt.Font by its ref, since a glyph sheet asks once for each character
}

func (f *files) Image(ref string) (image.Image, error) {
	data, err := f.read(ref)
	if err != nil {
		return nil, err
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, fmt.Errorf("%s: is not a PNG, JPEG, GIF or WebP image", describe(ref))
	}
	var img image.Image
	size := image.Pt(config.Width, config.Height)
	if err == nil {
		if err := checkSize(describe(ref), size); err != nil {
			return nil, err
		}
		img, err = decode.Image(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be read as %s: %w", describe(ref), strings.ToUpper(format), err)
	}
	// A GIF's first frame may cover only a part of its canvas.
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(canvas, img.Bounds(), img, img.Bounds().Min, draw.Src)
	return canvas, nil
}

func (f *files) read(ref string) (data []byte, err error) {
	if isDataURI(ref) {
		data, err = decodeURI(ref)
	} else {
		data, err = f.readFile(ref)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", describe(ref), err)
	}
	return data, nil
}

func (f *files) readFile(ref string) ([]byte, error) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	name := path.Join(f.dir, ref)
	switch {
	case path.IsAbs(ref) || strings.Contains(ref, ":/"):
		return nil, errors.New("must be a path relative to the effect, or a data: URI")
	case f.fsys == nil:
		return nil, errors.New("the effect was compiled with no folder to read files from")
	case !fs.ValidPath(name):
		return nil, errors.New("is outside the folder that the effect was loaded from")
	}
	info, err := fs.Stat(f.fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("is not a file")
	case info.Size() > maxFileSize:
		return nil, errFileSize
	}
	return fs.ReadFile(f.fsys, name)
}

// decodeURI returns what a data: URI holds. As in a browser, base64 may have
// white space in it, and may lack its padding.
func decodeURI(uri string) ([]byte, error) {
	if len(uri) > maxFileSize {
		return nil, errFileSize
	}
	header, body, ok := strings.Cut(uri, ",")
	if !ok {
		return nil, errors.New("has no comma before its data")
	}
	body, err := url.PathUnescape(body)
	if err != nil || !strings.HasSuffix(strings.ToLower(header), ";base64") {
		return []byte(body), err
	}
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(body), ""), "="))
}
