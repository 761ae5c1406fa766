package enginetest

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/worldtest"
	"github.com/motefx/mote/internal/engine/store"
)

// takeMemoryOnDemand makes a world that has played nothing take its memory as the web's core does.
func takeMemoryOnDemand(w *mote.World) {
	e := engineOf(w)
	e.Limits.OnDemand, e.Store.Arena, e.Store.Instances = true, store.Arena{}, store.Instances{Is3D: e.Target.Is3D, OnDemand: true}
	e.Store.SetLimit(e.Limits.Instances)
	e.Reserve()
}

func bytesOf[T float32 | uint32](column []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(column))), 4*len(column))
}

// drawingHash returns a hash of the rows that a camera sees, in their order.
func drawingHash(w *mote.World, camera mote.Camera) uint32 {
	h := fnv.New32a()
	for _, b := range w.Batches(camera) {
		x, y, z := b.Position()
		for _, column := range [][]float32{x, y, z, b.Width(), b.Height(), b.Rotation()} {
			h.Write(bytesOf(column))
		}
		h.Write(bytesOf(b.Color()))
		h.Write(bytesOf(b.Frame()))
	}
	return h.Sum32()
}

// crowdedFrame is a frame of a game that also plays, kills and seeks many instances at once, and reloads effects.
func crowdedFrame(t *testing.T, g *worldtest.Game) {
	r, w := rand.New(&g.Dice), g.World
	alive := slices.Collect(w.Instances())
	switch r.IntN(12) {
	case 0, 1:
		for i := range r.IntN(90) {
			w.Play(g.Effects[r.IntN(len(g.Effects))], mote.PlayOptions{Position: xy(float64(i), 0), SortKey: float64(r.IntN(2))}).Burst("", 20)
		}
	case 2:
		for _, i := range r.Perm(len(alive))[:len(alive)/2] {
			alive[i].Kill()
		}
	case 3:
		for _, in := range alive[max(len(alive)-2, 0):] {
			in.Seek(time.Duration(r.IntN(300)) * time.Millisecond)
		}
	case 4:
		must(t, g.Reload())
	}
	must(t, g.Frame())
}

func TestMemoryOnDemandChangesNoResult(t *testing.T) {
	var addedSlots, addedBlocks bool
	for seed := range uint64(max(several(6), 2)) {
		config := worldtest.RandomConfig(seed)
		config.MaxInstances, config.Capacity, config.CatchUp = []int{300, 70}[seed%2], []int{8000, 8000, 500}[seed%3], mote.Skip
		whole, growing := newGame(t, config), newGame(t, config)
		takeMemoryOnDemand(growing.World)
		var earlier []byte
		for frame := range 60 {
			what := fmt.Sprintf("seed %d, frame %d", seed, frame)
			crowdedFrame(t, whole)
			crowdedFrame(t, growing)
			a, b := whole.World, growing.World
			equal(t, what+": the hash", b.Hash(), a.Hash())
			equal(t, what+": the events", eventsHash(b), eventsHash(a))
			equal(t, what+": the batches", drawingHash(b, growing.Camera()), drawingHash(a, whole.Camera()))
			equal(t, what+": the stats", b.Stats(), a.Stats())
			saved := a.Snapshot(nil)
			equal(t, what+": the snapshots are the same", bytes.Equal(b.Snapshot(nil), saved), true)
			if t.Failed() {
				return
			}
			switch frame % 30 {
			case 15:
				earlier = saved
			case 25:
				must(t, a.Restore(earlier))
				must(t, b.Restore(earlier))
			}
		}
		st := &engineOf(growing.World).Store
		_, blocks := st.Arena.Blocks()
		addedSlots, addedBlocks = addedSlots || len(st.Slots) > 128, addedBlocks || blocks > 8

		// A new world has only its first slots when a snapshot asks for many.
		fresh := newWorld(t, config, whole.Effects...)
		takeMemoryOnDemand(fresh)
		saved := whole.World.Snapshot(nil)
		must(t, fresh.Restore(saved))
		equal(t, "the hash in a new world", fresh.Hash(), whole.World.Hash())
		equal(t, "the next slot in a new world", fresh.Play(whole.Effects[0], mote.PlayOptions{}).ID(), whole.World.Play(whole.Effects[0], mote.PlayOptions{}).ID())
	}
	equal(t, "some world added slots, and some added blocks", addedSlots && addedBlocks, true)
}
