package importer

import (
	"errors"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/picture"
)

var extensions = []string{".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".webp"}

// Folders returns the textures that lie directly in some folders, for one
// goroutine. Only a name's last part counts, so none leads out of them; use
// [os.Root.FS] to keep symbolic links in as well.
//
// It prefers a file of that very name, then one in another letter case, then a
// frame of a sprite sheet that a TexturePacker JSON file there describes, and
// last a picture with another extension. Among equals, the earlier folder wins.
func Folders(folders ...fs.FS) Textures { return &library{folders: folders} }

type library struct {
	folders []fs.FS
	files   []file  // nil until listed
	sheets  []sheet // nil until read
}

type file struct {
	folder fs.FS
	name   string
}

func (l *library) Texture(name string) (image.Image, error) {
	if err := l.list(); err != nil {
		return nil, err
	}
	base := convert.Base(name)
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(l.files, func(f file) bool { return same(f.name, base) }); i >= 0 {
			return l.files[i].decode()
		}
	}
	if img, err := l.frame(name); !errors.Is(err, fs.ErrNotExist) {
		return img, err
	}
	for _, f := range l.files {
		stem := convert.Stem(f.name)
		if slices.Contains(extensions, strings.ToLower(path.Ext(f.name))) &&
			(strings.EqualFold(stem, base) || strings.EqualFold(stem, convert.Stem(base))) {
			return f.decode()
		}
	}
	return nil, fs.ErrNotExist
}

func (l *library) list() error {
	if l.files != nil {
		return nil
	}
	files := []file{}
	for _, folder := range l.folders {
		entries, err := fs.ReadDir(folder, ".")
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if !entry.IsDir() {
				files = append(files, file{folder, entry.Name()})
			}
		}
	}
	l.files = files
	return nil
}

func (f file) read() ([]byte, error) { return picture.ReadFile(f.folder, f.name) }

func (f file) decode() (image.Image, error) {
	data, err := f.read()
	if err != nil {
		return nil, err
	}
	return picture.Decode(data)
}
