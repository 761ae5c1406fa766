package enginetest

import (
	"sync"
	"testing"

	"github.com/motefx/mote"
)

func TestGoroutinesShareAnEffect(t *testing.T) {
	fx := fixture(t, "flat")
	var worlds [3]*mote.World
	var group sync.WaitGroup
	for i := range worlds {
		w := newWorld(t, mote.Config{})
		worlds[i] = w
		group.Go(func() {
			w.Play(fx, mote.PlayOptions{})
			for range 30 {
				steps(w, 1)
				w.Batches(screen)
			}
		})
	}
	group.Wait()
	for _, w := range worlds {
		equal(t, "the hash", w.Hash(), worlds[0].Hash())
		equal(t, "it has particles", w.Stats().Active > 0, true)
	}
}
