package atomicfile

import (
	"errors"
	"os"
	"time"
)

// patience is how long a rename waits for other programs to close a file.
const patience = 5 * time.Second

// replace renames a draft to its target. Windows refuses that while another
// program has either open, as a game or a virus scanner does to read it.
func replace(draft, target string) error {
	return retry(func() error { return os.Rename(draft, target) }, isInUse)
}

func retry(attempt func() error, isInUse func(error) bool) error {
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		err := attempt()
		if err == nil || !isInUse(err) {
			return err
		}
		if time.Now().After(deadline) {
			return errInUse
		}
		time.Sleep(pause)
	}
}

var errInUse = errors.New("another program keeps it open, or it is read-only")
