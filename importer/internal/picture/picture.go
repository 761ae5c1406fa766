// Package picture decodes the textures of imported effects, within limits.
package picture

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"strings"

	_ "golang.org/x/image/tiff" // Particle Designer embeds its textures as TIFF

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/picture/decode"
)

// Read returns all of r, up to the limit of a file's size.
func Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, convert.MaxFileSize+1))
	if len(data) > convert.MaxFileSize {
		return nil, errors.New("it is over the limit of 32 MiB")
	}
	return data, err
}

// ReadFile is [Read] for a file in a folder.
func ReadFile(folder fs.FS, name string) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(folder, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	r, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return Read(r)
}

// Decode returns the picture in data, whose first bytes tell its format.
func Decode(data []byte) (image.Image, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if err := CheckSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	return decode.Image(data)
}

// CheckSize refuses a picture that is empty or too large for an effect.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > convert.MaxImageSide {
		return fmt.Errorf("it is %d by %d pixels, and a side must be from 1 to %d", width, height, convert.MaxImageSide)
	}
	return nil
}

// Unpack returns the picture in base64 text, which may hold it compressed.
func Unpack(text string) (image.Image, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	if err != nil {
		return nil, err
	}
	var r io.Reader = bytes.NewReader(data)
	switch {
	case bytes.HasPrefix(data, []byte{0x1f, 0x8b}):
		r, err = gzip.NewReader(r)
	case bytes.HasPrefix(data, []byte{0x78}):
		r, err = zlib.NewReader(r)
	}
	if err != nil {
		return nil, err
	}
	data, err = Read(r)
	if err != nil {
		return nil, err
	}
	return Decode(data)
}
