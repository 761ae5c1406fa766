// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a path and what it is to hold.
type File struct {
	Path string
	Data []byte
}

// Write replaces the files. Each is first written beside its place, and none
// is moved there until all have been, so a full disk or a missing folder leaves
// the old ones as they were. A replaced file keeps its permissions, and a
// symbolic link keeps pointing at it. On Windows it waits a few seconds for
// another program to close a file.
func Write(files ...File) error {
	type move struct{ from, to string }
	var moves []move
	defer func() {
		for _, m := range moves {
			os.Remove(m.from)
		}
	}()
	for _, f := range files {
		target := f.Path
		if real, err := filepath.EvalSymlinks(target); err == nil {
			target = real
		}
		draft := filepath.Join(filepath.Dir(target), ".mote-"+rand.Text())
		moves = append(moves, move{draft, target})
		if err := writeDraft(draft, target, f.Data); err != nil {
			return failure(f.Path, err)
		}
	}
	for i, m := range moves {
		if err := replace(m.from, m.to); err != nil {
			return failure(files[i].Path, err)
		}
	}
	return nil
}

func writeDraft(draft, target string, data []byte) error {
	old, err := os.Stat(target)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if replacing {
		err = copyPermissions(f, target, old)
	}
	if err == nil {
		_, err = f.Write(data)
	}
	if err == nil {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	return err
}

// failure names the user's path in place of the draft's.
func failure(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
