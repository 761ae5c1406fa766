package enginetest

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/motefx/mote"
)

// branchingEffect has collisions, children of three kinds, trails and events.
func branchingEffect(t *testing.T, dimensions, rate int) *mote.Effect {
	t.Helper()
	return fxIn(t, dimensions, fmt.Sprint(`"rate": `, rate, `, "spread": 360, "speed": [50, 200], "lifetime": [0.2, 0.4], "events": ["death", "collision"],
		"colliders": [{"type": "plane", "point": [0, 20, 0], "normal": [0, -1, 0]}],
		"children": [{"on": "path", "emitter": "tail", "spacing": 25}, {"on": "collision", "emitter": "chip"}, {"on": "death", "emitter": "chip"}]`),
		`"name": "tail", "lifetime": 0.1, "blend": "add"`, `"name": "chip", "spread": 360, "speed": 30, "lifetime": 0.15, "trail": {"points": 3}`)
}

func TestASeekGivesTheHashOfPlayingInAnyPool(t *testing.T) {
	for name, fx := range map[string]*mote.Effect{
		"steady":     fx2D(t, `"rate": 300, "spread": 360, "speed": [10, 90], "lifetime": [0.3, 0.6]`),
		"priorities": fx2D(t, `"rate": 200, "lifetime": 0.5`, `"bursts": [{"count": 30, "repeat": "forever", "interval": 0.7}], "lifetime": 0.4, "priority": 80`),
		"children":   branchingEffect(t, 2, 200),
	} {
		for _, capacity := range []int{50, 2000} {
			t.Run(fmt.Sprint(name, " in ", capacity), func(t *testing.T) {
				underEachPolicy(t, capacity, func(t *testing.T, config mote.Config) {
					w := newWorld(t, config, fx)
					in := w.Play(fx, mote.PlayOptions{})
					run(w, 3)
					want, sums := w.Hash(), emitterSums(w)
					in.Seek(3 * time.Second)
					compareSums(t, emitterSums(w), sums, 0.01)
					equal(t, "hash", w.Hash(), want)
				})
			})
		}
	}
}

func TestReadingAWorldChangesNothing(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, fx := range []*mote.Effect{branchingEffect(t, dimensions, 300), fxIn(t, dimensions, `"rate": 20000, "speed": [9, 90], "lifetime": 0.1, "blend": "add"`)} {
			read, unread := newWorld(t, mote.Config{Dimensions: dimensions}, fx), newWorld(t, mote.Config{Dimensions: dimensions}, fx)
			var instances [2][3]mote.Instance
			for i := range 3 {
				instances[0][i], instances[1][i] = read.Play(fx, mote.PlayOptions{}), unread.Play(fx, mote.PlayOptions{})
			}
			for n := range 20 {
				for i, w := range []*mote.World{read, unread} {
					w.Update(frame * 3 / 2)
					if n == 12 {
						instances[i][1].Kill()
					}
				}
				before := read.Snapshot(nil)
				read.Batches(mote.Camera{Position: xyz(0, 0, 300), Width: 100, Height: 100})
				read.Hash()
				emitterSums(read)
				instances[0][0].Bounds()
				if !bytes.Equal(read.Snapshot(nil), before) {
					t.Fatalf("reading changed the snapshot in frame %d", n)
				}
			}
			equal(t, "hash beside a world that was never read", read.Hash(), unread.Hash())
		}
	})
}

func TestThreadsChangeNoHashEventOrBatch(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		fx := branchingEffect(t, dimensions, several(60_000))
		record := func(threads int) (hashes []uint64, events []mote.Event, drawn []float32) {
			w := newWorld(t, mote.Config{Dimensions: dimensions, Capacity: 40_000, Threads: threads}, fx)
			w.Play(fx, mote.PlayOptions{})
			for range 20 {
				steps(w, 1)
				hashes = append(hashes, w.Hash())
				for _, e := range w.Events() {
					e.Instance = mote.Instance{}
					events = append(events, e)
				}
			}
			for _, b := range w.Batches(mote.Camera{Position: xyz(0, 0, 500)}) {
				eachColumn(b, func(column []float32) { drawn = append(drawn, column...) })
			}
			return hashes, events, drawn
		}
		hashes, events, drawn := record(1)
		equal(t, "there are events and batches", len(events) > 0 && len(drawn) > 0, true)
		h, e, d := record(3)
		equal(t, "same hashes", slices.Equal(h, hashes), true)
		equal(t, "same events", slices.Equal(e, events), true)
		equal(t, "same batches", slices.Equal(d, drawn), true)
	})
}
