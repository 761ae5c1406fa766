package godot

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/picture"
)

// maxProjectBytes bounds all that one import reads from its project.
const maxProjectBytes = 128 << 20

var errOutside = errors.New("it is outside the project's folder")

// project is the folder that res:// paths start from.
type project struct {
	folder fs.FS
	start  string // the path of the file being imported
	bytes  int    // read so far
	files  map[string]loaded
}

// loaded is a parsed file, or why it could not be read.
type loaded struct {
	file *file
	err  error
}

// resolve returns the place in the project of a path that a file wrote.
func resolve(from *file, written string) (string, error) {
	place, fromTop := strings.CutPrefix(strings.ReplaceAll(written, `\`, "/"), "res://")
	if path.IsAbs(place) || strings.Contains(place, ":") {
		return "", errOutside
	}
	if !fromTop {
		place = path.Dir(from.path) + "/" + place
	}
	place = path.Clean(place)
	if !fs.ValidPath(place) {
		return "", errOutside
	}
	return place, nil
}

// read returns the file at a place.
func (p *project) read(place string) ([]byte, error) {
	switch {
	case p.folder == nil:
		return nil, fs.ErrNotExist
	case p.bytes > maxProjectBytes:
		return nil, errors.New("the files of this scene are over the limit of 128 MiB")
	}
	data, err := picture.ReadFile(p.folder, place)
	p.bytes += len(data)
	return data, err
}

// find is read that also looks beside the imported file, for files that were taken out of their project together.
func (p *project) find(place string) ([]byte, error) {
	data, err := p.read(place)
	if errors.Is(err, fs.ErrNotExist) && path.Base(place) != path.Base(p.start) {
		return p.read(path.Join(path.Dir(p.start), path.Base(place)))
	}
	return data, err
}

// hasSetting reports whether a file of settings, such as project.godot, has a line.
func (p *project) hasSetting(place, line string) bool {
	data, _ := p.read(place) // a file that is missing sets nothing
	for own := range strings.Lines(string(convert.Text(data))) {
		if strings.TrimSpace(own) == line {
			return true
		}
	}
	return false
}

// load returns the scene or the resource that a file names.
func (c *converter) load(from *file, written string) (*file, error) {
	place, err := resolve(from, written)
	if err != nil {
		return nil, err
	}
	if known, ok := c.project.files[place]; ok {
		return known.file, known.err
	}
	var f *file
	if isText(place) {
		var data []byte
		data, err = c.project.find(place)
		if err == nil {
			f, err = c.parse(convert.Shorten(written), place, data)
		}
	} else {
		err = errors.New("only .tscn and .tres files are read")
	}
	c.project.files[place] = loaded{f, err}
	return f, err
}

// isText reports whether a path is that of a scene or a resource in the text format.
func isText(place string) bool {
	extension := strings.ToLower(path.Ext(place))
	return extension == ".tscn" || extension == ".tres" || extension == ".escn"
}

// unreadable says why a file that another names cannot be used.
func unreadable(written string, err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return convert.Quote(written) + " is missing"
	}
	if inner := (*fs.PathError)(nil); errors.As(err, &inner) {
		err = inner.Err
	}
	return convert.Quote(written) + " cannot be read: " + err.Error()
}
