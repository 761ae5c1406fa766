package enginetest

import (
	"runtime"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/presets"
)

// allocations counts what a scene allocates from its very first frame, which
// [testing.AllocsPerRun] would leave out. The runtime now and then allocates
// for itself, so the count is the least of some tries.
func allocations(t *testing.T, config mote.Config, fx *mote.Effect, frames int) uint64 {
	least := ^uint64(0)
	for try := 0; try < 10 && least > 0; try++ {
		s := newScene(t, config, fx)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for n := range frames {
			s.frame(n)
			s.Select(mote.Camera{}, mote.Selection{Instance: s.a})
			s.a.Bounds()
			s.Hash()
		}
		runtime.ReadMemStats(&after)
		least = min(least, after.Mallocs-before.Mallocs)
		if s.Stats().Emitted == 0 {
			t.Fatal("the scene has no particles")
		}
		s.Close()
	}
	return least
}

func TestFramesDoNotAllocate(t *testing.T) {
	flat := fixture(t, "flat")
	for name, c := range map[string]struct {
		fx     *mote.Effect
		config mote.Config
	}{
		"2D":        {flat, mote.Config{Capacity: 2000, Timed: true}},
		"3D":        {fixture(t, "solid"), mote.Config{Capacity: 2000, Dimensions: 3}},
		"upright":   {flat, mote.Config{Capacity: 2000, Dimensions: 3, ReducedMotion: true}},
		"dropping":  {flat, mote.Config{Capacity: 100, MaxEvents: 1, Scalar: true}},
		"replacing": {flat, mote.Config{Capacity: 100, MaxEvents: 1, Policy: mote.Replace}},
		"ribbons":   {fixture(t, "ribbons"), mote.Config{Capacity: 2000}},
		"threads":   {crowd(t), mote.Config{Capacity: 20_000, Threads: 2}},
	} {
		if testing.Short() && c.config.Threads > 1 {
			continue
		}
		equal(t, name+": allocations", allocations(t, c.config, c.fx, sceneFrames), 0)
	}
}

func TestPresetsDoNotAllocate(t *testing.T) {
	if testing.Short() {
		t.Skip("the fixtures have every feature")
	}
	for _, name := range presets.Names() {
		fx, err := presets.Load(name)
		must(t, err)
		equal(t, name+": allocations", allocations(t, mote.Config{Capacity: 3000, Dimensions: fx.Dimensions()}, fx, 64), 0)
	}
}

func TestManyShortInstancesDoNotAllocate(t *testing.T) {
	fx := fx2D(t, burstOf(5)+`"lifetime": [0.02, 0.1], "events": ["death"]`)
	for _, policy := range []mote.Policy{mote.Drop, mote.Replace} {
		w := newWorld(t, mote.Config{Capacity: 900, MaxInstances: 300, Policy: policy}, fx)
		equal(t, "allocations", testing.AllocsPerRun(1, func() {
			for i := range 3000 {
				if instance := w.Play(fx, mote.PlayOptions{SortKey: float64(i % 3)}); i%7 == 0 {
					instance.Kill()
				}
				if i%100 == 0 {
					w.Update(frame)
					w.Batches(mote.Camera{})
				}
			}
		}), 0)
	}
}

// heldBytes returns the memory that is in use.
func heldBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only moves what sync.Pools hold to their second line
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func TestFountainTakesAtMost128BytesAParticle(t *testing.T) {
	const capacity = 100_000
	fx := workload.Fountain(capacity).Kept[0]
	before := heldBytes()
	w := newWorld(t, mote.Config{Capacity: capacity}, fx)
	w.Play(fx, mote.PlayOptions{}).Burst("", capacity)
	steps(w, 1)
	equal(t, "sprites", soleBatch(t, w).Len(), capacity)
	if each := (heldBytes() - before) / capacity; each > 128 || each < 32 {
		t.Errorf("the whole world takes %.1f bytes for each particle, want at most 128, and at least its eight columns", each)
	}
	runtime.KeepAlive(w)
}
