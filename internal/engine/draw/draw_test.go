package draw_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/draw"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/engine/workers"
)

func newDrawer(w *sim.World, threads int) *draw.Drawer {
	d := &draw.Drawer{}
	d.Start(&w.Store, &w.Scene, threads)
	w.OnReserve = d.Reserve
	return d
}

var everything = draw.Selection{Layer: store.None, Slot: store.None}

func drawnX(batches []draw.Batch) (x []float32) {
	for _, b := range batches {
		x = append(x, b.Span.Floats(batch.X)...)
	}
	return x
}

func TestBatchesHoldTheLiveParticlesInViewInThePoolsOrder(t *testing.T) {
	for _, group := range []*workers.Group{nil, workers.New(2)} {
		r := rand.New(rand.NewPCG(1, 0))
		w := simtest.World(sim.Limits{Capacity: 20_000, Instances: 200})
		d := newDrawer(w, group.Len())
		fx := simtest.Load(t, w, `"rate": 0, "speed": 0, "size": 2, "lifetime": 9`)
		var want []float32
		for range 150 {
			x, count := float32(r.IntN(41)-20)*10, 1+r.IntN(200)
			slot := simtest.Play(w, fx, float64(x))
			w.Burst(slot, "", count)
			if r.IntN(5) == 0 {
				w.Kill(slot)
			} else if x >= -100 && x <= 100 { // the view reaches 105 each way
				want = append(want, slices.Repeat([]float32{x}, count)...)
			}
		}
		hash, stored := w.Hash(), fx.Emitters[0].Particles.Len
		batches := d.Batches(&draw.Frame{Camera: scene.Camera{Width: 210, Height: 100}, Selection: everything, Workers: group})
		if got := drawnX(batches); len(batches) != 1 || !slices.Equal(got, want) {
			t.Errorf("%d workers: %d batches hold %d rows, want one with %d", group.Len(), len(batches), len(got), len(want))
		}
		if culled := fx.Emitters[0].Counters[0].Culled; culled != w.Store.Active-len(want) {
			t.Errorf("%d are counted as culled, want %d", culled, w.Store.Active-len(want))
		}
		if w.Hash() != hash || fx.Emitters[0].Particles.Len != stored {
			t.Error("drawing changed the particles")
		}
		if group != nil {
			group.Close()
		}
	}
}

func TestSelectionPicksInstancesInTheOrderOfTheirSortKeys(t *testing.T) {
	w := simtest.World(sim.Limits{})
	d := newDrawer(w, 1)
	fx := simtest.Load(t, w, `"rate": 0, "speed": 0`)
	for _, key := range []float64{3, -1, 0, 2, 5} { // each stands at its key
		slot := simtest.Play(w, fx, key)
		w.Store.Slots[slot].SortKey, w.Store.Slots[slot].Apart = key, key == 5
		w.Store.Publish(slot)
		w.Burst(slot, "", 1)
	}
	for selection, want := range map[draw.Selection][]float32{
		everything: {-1, 0, 2, 3},
		{Layer: store.None, Slot: store.None, Ranged: true, From: 0, To: 3}: {0, 2},
		{Layer: store.None, Slot: 4}:                                        {5},
	} {
		if got := drawnX(d.Batches(&draw.Frame{Selection: selection})); !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, want %v", selection, got, want)
		}
	}
}

func TestBoundsHoldAnInstancesOwnParticles(t *testing.T) {
	const size = 4
	w := simtest.World(sim.Limits{})
	d := newDrawer(w, 1)
	fx := simtest.Load(t, w, `"rate": 0, "speed": 0, "size": 4, "shape": {"type": "box", "size": [100, 100]}`)
	own := simtest.Play(w, fx, 500)
	w.Burst(own, "", 700)
	w.Burst(simtest.Play(w, fx, 0), "", 700)
	var x []float64
	for i := range 700 {
		x = append(x, float64(fx.Emitters[0].Particles.At(i)[lane.X]))
	}
	box := d.Bounds(own, w.Probe)
	for _, margin := range []float64{slices.Min(x) - box.Low.X, box.High.X - slices.Max(x)} {
		if margin < size/2 || margin > size {
			t.Errorf("the box %v leaves %v round the particles' centres, want from half their size to all of it", box, margin)
		}
	}
}
