package lab

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/textfile"
)

// errChanged refuses a save that would replace a version which the editor has not seen.
var errChanged = errors.New("the file has changed on disk")

// absent is the version of a file that does not exist.
const absent = `"absent"`

// effectFile is the file being edited. Its version, a hash of its bytes, is its ETag.
type effectFile struct {
	path   string // absolute
	saving sync.Mutex
}

func openEffectFile(name string) (*effectFile, error) {
	if !strings.EqualFold(filepath.Ext(name), ".json") {
		return nil, fmt.Errorf("%s: the lab edits a *.mote.json file; to start from a preset or another tool's file, name a new one", name)
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	file := &effectFile{path: path}
	if _, _, err := file.text(); err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// text returns the file as UTF-8, which need not be a good effect, and its version.
func (f *effectFile) text() (data []byte, version string, err error) {
	info, err := os.Stat(f.path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, absent, nil
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular():
		return nil, "", fmt.Errorf("%s: is not a file", f.path)
	case info.Size() > maxRequest:
		return nil, "", fmt.Errorf("%s: is over the limit of %d MiB", f.path, maxRequest>>20)
	}
	stored, err := os.ReadFile(f.path)
	if err != nil {
		return nil, "", err
	}
	data = textfile.UTF8(stored)
	if !utf8.Valid(data) {
		// The browser would replace the bytes that it cannot read, and save that.
		return nil, "", fmt.Errorf("%s: is not UTF-8 or UTF-16 text", f.path)
	}
	return data, versionOf(stored), nil
}

func versionOf(data []byte) string { return fmt.Sprintf(`"%x"`, sha256.Sum256(data)) }

// get sends the file unless the editor has this version. A missing one is empty.
func (f *effectFile) get(w http.ResponseWriter, r *http.Request) error {
	data, version, err := f.text()
	if err != nil {
		return err
	}
	w.Header().Set("ETag", version)
	if r.Header.Get("If-None-Match") == version {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	send(w, "text/plain; charset=utf-8", data)
	return nil
}

// put saves a good effect over the version named by If-Match, so that a game
// which watches the file never meets a broken or half-written one.
func (f *effectFile) put(w http.ResponseWriter, r *http.Request) error {
	data, err := readBody(r)
	if err != nil {
		return err
	}
	if err := checkForSaving(filepath.Base(f.path), data); err != nil {
		return err
	}
	f.saving.Lock()
	defer f.saving.Unlock()
	_, version, err := f.text()
	if err != nil {
		return err
	}
	if r.Header.Get("If-Match") != version {
		return errChanged
	}
	if err := f.restoreFolder(); err != nil {
		return err
	}
	if err := atomicfile.Write(atomicfile.File{Path: f.path, Data: data}); err != nil {
		return err
	}
	w.Header().Set("ETag", versionOf(data))
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// restoreFolder makes the file's folder again, if something has removed it.
func (f *effectFile) restoreFolder() error { return os.MkdirAll(filepath.Dir(f.path), 0o777) }

// backup keeps a text in a file beside the effect, and sends that file's name.
// It replaces nothing, and makes no second copy of the same text.
func (f *effectFile) backup(w http.ResponseWriter, r *http.Request) error {
	data, err := readBody(r)
	if err != nil {
		return err
	}
	if err := f.restoreFolder(); err != nil {
		return err
	}
	for n := 1; ; n++ {
		path := fmt.Sprintf("%s.%d.bak", f.path, n)
		err := writeNew(path, data)
		taken := errors.Is(err, os.ErrExist)
		if err != nil && !taken {
			return err
		}
		if !taken || holds(path, data) {
			send(w, "text/plain; charset=utf-8", []byte(filepath.Base(path)))
			return nil
		}
	}
}

// writeNew fails with os.ErrExist if anything has the path, even a link.
func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func holds(path string, data []byte) bool {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	stored, err := os.ReadFile(path)
	return err == nil && bytes.Equal(stored, data)
}
