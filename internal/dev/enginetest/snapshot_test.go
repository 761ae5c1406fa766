package enginetest

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/worldtest"
	"github.com/motefx/mote/internal/engine/save"
)

const sparksFields = `"rate": 100, "speed": [50, 90], "spread": 360, "trail": {}`

// refuses checks that a snapshot gives an error with some words, and changes nothing.
func refuses(t *testing.T, w *mote.World, data []byte, words string) {
	t.Helper()
	before, stats := w.Snapshot(nil), w.Stats()
	if err := w.Restore(data); err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want an error with %q", err, words)
	}
	if !bytes.Equal(w.Snapshot(nil), before) || w.Stats() != stats {
		t.Fatalf("a refusal for %q changed the world", words)
	}
}

func TestHandlesWorkAgainAfterARestore(t *testing.T) {
	fx := fx2D(t, sparksFields)
	w, in := play(t, fx, mote.PlayOptions{Position: xy(5, 6)})
	run(w, 1)
	saved := w.Snapshot([]byte("a game's own header"))[len("a game's own header"):]
	in.Kill()
	later := w.Play(fx, mote.PlayOptions{})
	must(t, w.Restore(saved))
	equal(t, "the saved instance, and a later one", [2]bool{in.Alive(), later.Alive()}, [2]bool{true, false})

	other := newWorld(t, mote.Config{Capacity: 100}, fx2D(t, `"rate": 1`), fx2D(t, sparksFields))
	must(t, other.Restore(saved))
	equal(t, "its position, by ID, in another world", other.Instance(in.ID()).Position(), xy(5, 6))
}

func TestSnapshotsInAReusedBufferDoNotAllocate(t *testing.T) {
	g := newGame(t, worldtest.RandomConfig(3))
	hashes(t, g, 200)
	saved := g.World.Snapshot(nil)
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		saved = g.World.Snapshot(saved[:0])
		must(t, g.World.Restore(saved))
	}), 0)
}

func TestADamagedSnapshotLeavesTheWorldAlone(t *testing.T) {
	w := after(t, fx2D(t, sparksFields), 0.05)
	saved := w.Snapshot(nil)
	run(w, 0.1)
	for n := 1; n < len(saved); n++ {
		refuses(t, w, saved[:n], "cut short")
		flipped := slices.Clone(saved)
		flipped[n] ^= 1 << (n % 8)
		refuses(t, w, flipped, "cannot restore the snapshot")
	}
	refuses(t, w, nil, "not a mote snapshot")
	refuses(t, w, []byte(`{"version": 1}`), "not a mote snapshot")
	refuses(t, w, append(slices.Clone(saved), 0), "corrupt")
	saved[len("MOTESNAP")] = save.Version + 1
	refuses(t, w, saved, "upgrade mote")
}

func TestASnapshotNamesWhatTheWorldLacks(t *testing.T) {
	fx := fxWith(t, `"name": "sparks"`, sparksFields)
	saved := after(t, fx, 1).Snapshot(nil)
	for words, w := range map[string]*mote.World{
		"step rate is 60":                  newWorld(t, mote.Config{StepRate: 30}, fx),
		"dimensions is 2":                  newWorld(t, mote.Config{Dimensions: 3}, fx),
		"layers is 1":                      newWorld(t, mote.Config{Layers: threeLayers}, fx),
		"100 particles, and the world has": newWorld(t, mote.Config{Capacity: 99}, fx),
		"the layer \"default\" has room":   newWorld(t, mote.Config{Layers: []mote.Layer{{Name: "default", Capacity: 99}}}, fx),
	} {
		w.Play(fx2D(t, `"rate": 20`), mote.PlayOptions{})
		run(w, 0.5)
		refuses(t, w, saved, words)
	}
}

// restoreForged gives a damaged snapshot a true checksum. The world must refuse it, or play on soundly.
func restoreForged(t *testing.T, g *worldtest.Game, data []byte) {
	t.Helper()
	save.Seal(data)
	before := g.World.Snapshot(nil)
	if g.World.Restore(data) != nil {
		if !bytes.Equal(g.World.Snapshot(nil), before) {
			t.Fatal("a refusal changed the world")
		}
		return
	}
	for range 3 {
		g.World.Step()
		g.World.Batches(screen)
	}
	must(t, g.World.Restore(before))
}

func TestForgedSnapshotsAreRefusedOrHarmless(t *testing.T) {
	eachGame(t, func(t *testing.T, config mote.Config) {
		config.Capacity = 40
		g, r := newGame(t, config), rand.New(rand.NewPCG(config.Seed, 9))
		hashes(t, g, 60)
		saved := g.World.Snapshot(nil)
		for range 100 {
			data := slices.Clone(saved)
			data[r.IntN(len(data))] = byte([]int{0, 1, 0x7f, 0xff, r.IntN(256)}[r.IntN(5)])
			restoreForged(t, g, data)
		}
	})
}

func FuzzRestore(f *testing.F) {
	config := worldtest.RandomConfig(3)
	config.Capacity = 40
	g := newGame(f, config)
	for range 4 {
		hashes(f, g, 40)
		f.Add(g.World.Snapshot(nil))
	}
	empty := save.Begin(nil).Data
	f.Fuzz(func(t *testing.T, data []byte) {
		restoreForged(t, g, append(slices.Clone(data), empty[min(len(data), len(empty)):]...))
	})
}
