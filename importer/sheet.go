package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/picture"
)

// sheet is a sprite sheet in TexturePacker's JSON Hash or JSON Array format.
type sheet struct {
	file   file // of the picture
	frames map[string]frame
	pixels image.Image // nil until decoded
}

type frame struct {
	Filename         string
	Frame            box // its size is before rotation
	Rotated          bool
	SpriteSourceSize box // where the trimmed part stands in the whole
	SourceSize       box
}

type box struct{ X, Y, W, H int }

// frame returns a sheet's frame, as it was before it was trimmed and rotated.
func (l *library) frame(name string) (image.Image, error) {
	if l.sheets == nil {
		l.sheets = []sheet{}
		for _, f := range l.files {
			if s, ok := readSheet(f); ok {
				l.sheets = append(l.sheets, s)
			}
		}
	}
	for _, key := range []string{name, convert.Base(name)} {
		for i := range l.sheets {
			if f, ok := l.sheets[i].frames[key]; ok {
				return l.cut(&l.sheets[i], f)
			}
		}
	}
	return nil, fs.ErrNotExist
}

// readSheet reports false for any other file, which a folder has many of.
func readSheet(f file) (sheet, bool) {
	if !strings.EqualFold(path.Ext(f.name), ".json") {
		return sheet{}, false
	}
	var described struct {
		Frames json.RawMessage
		Meta   struct{ Image string }
	}
	data, err := f.read()
	if err != nil || json.Unmarshal(convert.Text(data), &described) != nil || described.Meta.Image == "" {
		return sheet{}, false
	}
	s := sheet{file: file{f.folder, convert.Base(described.Meta.Image)}, frames: map[string]frame{}}
	var list []frame
	if json.Unmarshal(described.Frames, &list) != nil {
		return s, json.Unmarshal(described.Frames, &s.frames) == nil
	}
	for _, f := range list {
		s.frames[f.Filename] = f
	}
	return s, true
}

func (l *library) cut(s *sheet, f frame) (image.Image, error) {
	if s.pixels == nil {
		i := slices.IndexFunc(l.files, func(f file) bool { return strings.EqualFold(f.name, s.file.name) })
		if i < 0 {
			return nil, fmt.Errorf("its sheet %s is missing", convert.Quote(s.file.name))
		}
		pixels, err := s.file.decode()
		if errors.Is(err, fs.ErrNotExist) {
			pixels, err = l.files[i].decode()
		}
		if err != nil {
			return nil, fmt.Errorf("its sheet %s: %w", convert.Quote(s.file.name), err)
		}
		s.pixels = pixels
	}
	whole, part := f.SourceSize, f.Frame
	if whole == (box{}) {
		whole = part
	}
	if err := errors.Join(picture.CheckSize(whole.W, whole.H), picture.CheckSize(part.W, part.H)); err != nil {
		return nil, err
	}
	out := image.NewNRGBA(image.Rect(0, 0, whole.W, whole.H))
	for y := range part.H {
		for x := range part.W {
			from := image.Pt(x, y)
			if f.Rotated { // a quarter turn clockwise
				from = image.Pt(part.H-1-y, x)
			}
			out.Set(f.SpriteSourceSize.X+x, f.SpriteSourceSize.Y+y, s.pixels.At(part.X+from.X, part.Y+from.Y))
		}
	}
	return out, nil
}
