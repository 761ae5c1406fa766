package ebitenfx

import (
	"errors"
	"io/fs"
	"time"

	"github.com/motefx/mote"
)

// Watcher keeps a playing effect in step with its file, for use while a game
// is being made. It belongs to its world's goroutine.
type Watcher struct {
	world  *mote.World
	files  fs.FS
	name   string
	effect *mote.Effect
	stamps map[string]stamp // of each file that the last load opened
	locked bool             // the last load could not open a file that exists
	next   time.Time
}

// pollInterval is the least time between two looks at the files.
const pollInterval = 250 * time.Millisecond

// Watch loads an effect as [mote.Load] does, and preloads it in world.
func Watch(world *mote.World, files fs.FS, name string) (*Watcher, error) {
	w := &Watcher{world: world, files: files, name: name}
	fx, err := w.load()
	if err != nil {
		return nil, err
	}
	if err := world.Preload(fx); err != nil {
		return nil, err
	}
	w.effect = fx
	return w, nil
}

// Effect returns the latest version that loaded. Ask for it at each Play.
func (w *Watcher) Effect() *mote.Effect { return w.effect }

// Poll reloads the effect if its file, or an image or a font that it uses, has
// changed. Instances play on in the new version. A broken edit gives its error
// once, and the old version plays on. A file that cannot be opened, as on
// Windows while an editor saves it, is tried again. None is kept open.
//
// Call it in each Update. It looks at the files four times a second, and
// allocates only then.
func (w *Watcher) Poll() error {
	now := time.Now()
	if now.Before(w.next) {
		return nil
	}
	w.next = now.Add(pollInterval)
	changed := w.changed()
	if !changed && !w.locked {
		return nil
	}
	fx, err := w.load()
	if !changed && w.locked {
		return nil // the error has been given
	}
	if err != nil {
		return err
	}
	if err := w.world.Reload(w.effect, fx); err != nil {
		return err
	}
	w.effect = fx
	return nil
}

func (w *Watcher) changed() bool {
	for name, last := range w.stamps {
		if stampOf(w.files, name) != last {
			return true
		}
	}
	return false
}

func (w *Watcher) load() (*mote.Effect, error) {
	w.stamps = map[string]stamp{w.name: stampOf(w.files, w.name)}
	w.locked = false
	return mote.Load(stamping{w}, w.name)
}

// stamp tells versions of a file apart. A missing file has the zero value.
type stamp struct{ size, modified int64 }

func stampOf(files fs.FS, name string) stamp {
	info, err := fs.Stat(files, name)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// stamping notes each file before it is read, so that a write during the read
// shows as another change.
type stamping struct{ *Watcher }

func (s stamping) Open(name string) (fs.File, error) {
	if _, seen := s.stamps[name]; !seen {
		s.stamps[name] = stampOf(s.files, name)
	}
	file, err := s.files.Open(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.locked = true
	}
	return file, err
}
