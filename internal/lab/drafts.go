package lab

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/motefx/mote/internal/atomicfile"
)

// draftStore is a folder of unsaved work, with a subfolder for each effect file.
// A browser's own storage belongs to one port, so it would not find the work
// after a restart on another. Only the page knows what a draft's JSON means.
type draftStore string

var draftID = regexp.MustCompile(`^[0-9a-z-]{1,64}$`)

// folder returns the folder for the file that the page shows, which need not be the server's.
func (d draftStore) folder(r *http.Request) string {
	hash := sha256.Sum256([]byte(r.URL.Query().Get("file")))
	return filepath.Join(string(d), fmt.Sprintf("%x", hash[:8]))
}

func (d draftStore) path(r *http.Request) (string, error) {
	id := r.PathValue("id")
	if !draftID.MatchString(id) {
		return "", fmt.Errorf("%q is not a draft's id", id)
	}
	return filepath.Join(d.folder(r), id+".json"), nil
}

// list sends all of a file's drafts as a JSON array.
func (d draftStore) list(w http.ResponseWriter, r *http.Request) error {
	entries, err := os.ReadDir(d.folder(r))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	drafts := []json.RawMessage{}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		// One that is damaged, or that another lab has just removed, must not hide the rest.
		data, err := os.ReadFile(filepath.Join(d.folder(r), entry.Name()))
		if err == nil && json.Valid(data) {
			drafts = append(drafts, data)
		}
	}
	body, err := json.Marshal(drafts)
	if err != nil {
		return err
	}
	send(w, "application/json", body)
	return nil
}

func (d draftStore) put(_ http.ResponseWriter, r *http.Request) error {
	path, err := d.path(r)
	if err != nil {
		return err
	}
	data, err := readBody(r)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(atomicfile.File{Path: path, Data: data})
}

func (d draftStore) remove(_ http.ResponseWriter, r *http.Request) error {
	path, err := d.path(r)
	if err != nil {
		return err
	}
	if err := os.Remove(path); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
