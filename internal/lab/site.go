package lab

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/presets"
)

// site is every file of the editor, by its path. Pictures are drawn when first asked for.
type site map[string]func() ([]byte, error)

// siteInfo is lab.json, which the page reads first.
type siteInfo struct {
	Server bool   `json:"server"`
	Path   string `json:"path,omitempty"`
	Name   string `json:"name,omitempty"`
	// Relative is Path from the folder where the lab was started, with slashes.
	Relative string          `json:"relative,omitempty"`
	Schema   json.RawMessage `json:"schema"`
}

// relativePath returns a path from the working folder, if there is a way from there.
func relativePath(name string) string {
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, name); err == nil {
			name = relative
		}
	}
	return filepath.ToSlash(name)
}

func newSite(web fs.FS, info siteInfo) site {
	s := site{}
	_ = fs.WalkDir(web, ".", func(name string, _ fs.DirEntry, err error) error {
		read := func() ([]byte, error) { return fs.ReadFile(web, name) }
		if name == "lab/index.html" {
			s["index.html"] = read
		} else if siteTypes[path.Ext(name)] != "" {
			s[name] = read
		}
		return err
	})
	info.Schema = effect.Schema()
	if info.Path != "" {
		info.Relative = relativePath(info.Path)
	}
	for _, name := range presets.Names() {
		s["presets/"+name+".png"] = sync.OnceValues(func() ([]byte, error) { return presetPicture(name) })
	}
	for _, sprite := range builtin.Sprites {
		s["sprites/"+sprite.Name+".png"] = func() ([]byte, error) { return spritePicture(sprite.First) }
	}
	s["lab.json"] = func() ([]byte, error) { return json.Marshal(info) }
	return s
}

// siteTypes stands in for package mime, which follows the machine's own, sometimes wrong, table.
var siteTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css", ".js": "text/javascript", ".json": "application/json",
	".wasm": "application/wasm", ".png": "image/png", ".svg": "image/svg+xml",
}

func (s site) serve(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	read, found := s[name]
	if !found {
		return os.ErrNotExist
	}
	data, err := read()
	if err != nil {
		return err
	}
	send(w, siteTypes[path.Ext(name)], data)
	return nil
}

// Export writes the editor into a folder, as a site that any web server can
// host. It replaces files of the same names, and leaves others alone.
func Export(web fs.FS, dir string) error {
	s := newSite(web, siteInfo{})
	var files []atomicfile.File
	for _, name := range slices.Sorted(maps.Keys(s)) {
		data, err := s[name]()
		if err != nil {
			return err
		}
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		files = append(files, atomicfile.File{Path: file, Data: data})
	}
	return atomicfile.Write(files...)
}
