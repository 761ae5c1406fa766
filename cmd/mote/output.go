package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/motefx/mote/internal/textfile"
)

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// inputs is a folder that a command reads from. It refuses to open the file
// that the command is about to write, as "-o smoke.png" would an effect's own texture.
type inputs struct{ folder, output string }

func (in inputs) Open(name string) (fs.File, error) {
	if sameFile(filepath.Join(in.folder, name), in.output) {
		return nil, errors.New("the output would replace this file; choose another name for the output")
	}
	return os.DirFS(in.folder).Open(name)
}

func (in inputs) Stat(name string) (fs.FileInfo, error) { return fs.Stat(os.DirFS(in.folder), name) }

// checkFolder fails before long work whose result would have nowhere to go.
func checkFolder(output string) error {
	if _, err := os.Stat(filepath.Dir(output)); err != nil {
		return fmt.Errorf("cannot write %s: %w", output, errors.Unwrap(err))
	}
	return nil
}

// checkSheet lets a sheet's JSON replace only an earlier one. The user did not
// name this file, and it may be an effect, or the source of an import.
func checkSheet(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // writing it will say what is wrong
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var sheet struct{ Meta struct{ App string } }
	if json.Unmarshal(textfile.UTF8(text), &sheet) != nil || sheet.Meta.App != "mote" {
		return fmt.Errorf("%s: is not a sheet that mote baked, and the new sheet's JSON would replace it; choose another --output", path)
	}
	return nil
}
