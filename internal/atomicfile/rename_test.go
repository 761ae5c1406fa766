package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestARenameWaitsOnlyForAFileInUse(t *testing.T) {
	busy := errors.New("busy")
	for _, c := range []struct {
		failure, want error
		lasts, waits  time.Duration
	}{
		{busy, nil, 2 * time.Second, 2 * time.Second},
		{busy, errInUse, time.Hour, patience},
		{fs.ErrNotExist, fs.ErrNotExist, time.Hour, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := retry(func() error {
				if time.Since(start) < c.lasts {
					return c.failure
				}
				return nil
			}, func(err error) bool { return errors.Is(err, busy) })
			if waited := time.Since(start); !errors.Is(err, c.want) || (waited-c.waits).Abs() > 100*time.Millisecond {
				t.Errorf("%v for %v: got %v after %v, want %v after %v", c.failure, c.lasts, err, waited, c.want, c.waits)
			}
		})
	}
}

// Only on Windows does the open file hold the rename up.
func TestAFileThatAGameIsReadingIsReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fx.mote.json")
	must(t, os.WriteFile(path, []byte("old"), 0o666))
	game, err := os.Open(path)
	must(t, err)
	time.AfterFunc(200*time.Millisecond, func() { _ = game.Close() })

	must(t, Write(File{path, []byte("new")}))
	if got, _ := os.ReadFile(path); string(got) != "new" {
		t.Errorf("the file holds %q, want new", got)
	}
}
