package enginetest

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
)

func TestErrNamesTheCauseOfARefusal(t *testing.T) {
	fx, layers := fx2D(t, single+`"lifetime": 9`), []mote.Layer{{Name: "front"}}
	for _, c := range []struct {
		word   string
		layers []mote.Layer
		call   func(w *mote.World)
	}{
		{"3", nil, func(w *mote.World) { w.Play(fx3D(t, `"rate": 1`), mote.PlayOptions{}) }},
		{"frnot", layers, func(w *mote.World) { w.Play(fx, mote.PlayOptions{Layer: "frnot"}) }},
		{"frnot", layers, func(w *mote.World) { w.Play(fx2D(t, `"layer": "frnot"`), mote.PlayOptions{}) }},
		{"frnot", layers, func(w *mote.World) { w.SetLayerVisible("frnot", false) }},
		{"frnot", layers, func(w *mote.World) { w.ClearLayer("frnot") }},
		{"frnot", layers, func(w *mote.World) {
			equal(t, "batches", len(w.Select(mote.Camera{}, mote.Selection{Layer: "frnot"})), 0)
		}},
		{"front", nil, func(w *mote.World) {
			equal(t, "batches", len(w.Select(mote.Camera{}, mote.Selection{Layer: "front"})), 0)
		}},
		{"heat", nil, func(w *mote.World) { w.Play(fx, mote.PlayOptions{Parameters: map[string]float64{"heat": 1}}) }},
		{"finite", nil, func(w *mote.World) { w.Play(fx, mote.PlayOptions{Scale: math.NaN()}) }},
	} {
		w := newWorld(t, mote.Config{Layers: c.layers}, fx)
		w.Play(fx, mote.PlayOptions{})
		steps(w, 2)
		must(t, w.Err())
		c.call(w)
		if err := w.Err(); err == nil || !strings.Contains(err.Error(), c.word) {
			t.Errorf("got %v, want an error with %q", err, c.word)
		}
		must(t, w.Err()) // reading clears it
		equal(t, c.word+": instances", w.Stats().Instances, 1)
	}
}

func TestErrSaysThatTheWorldIsFull(t *testing.T) {
	fx := fx2D(t, `"rate": 1`)
	w := newWorld(t, mote.Config{MaxInstances: 1}, fx)
	w.Play(fx, mote.PlayOptions{})
	w.Play(fx, mote.PlayOptions{})
	equal(t, "ErrFull", errors.Is(w.Err(), mote.ErrFull), true)
	equal(t, "refused", w.Stats().Refused, 1)
}

func TestASelectionWithBoundsIsRanged(t *testing.T) {
	fx := fx2D(t, single+`"lifetime": 9`)
	w := newWorld(t, mote.Config{}, fx)
	for _, key := range []float64{-5, 5, 15, 25} {
		w.Play(fx, mote.PlayOptions{SortKey: key})
	}
	steps(w, 2)
	for s, want := range map[mote.Selection]int{{}: 4, {From: 10, To: 30}: 2, {To: 10}: 1, {From: -10}: 1, {Ranged: true}: 0} {
		got := 0
		for _, b := range w.Select(mote.Camera{}, s) {
			got += b.Len()
		}
		if got != want {
			t.Errorf("%+v: got %d sprites, want %d", s, got, want)
		}
	}
}

func TestAHugeNeedForInstancesIsAnErrorBeforeItAllocates(t *testing.T) {
	fx := fx2D(t, slices.Repeat([]string{`"rate": 1`}, 256)...)
	w := newWorld(t, mote.Config{MaxInstances: 1_000_000})
	var before, now runtime.MemStats
	runtime.ReadMemStats(&before)
	err := w.Preload(fx)
	runtime.ReadMemStats(&now)
	if err == nil || !strings.Contains(err.Error(), "MaxInstances") {
		t.Errorf("got %v, want an error that names MaxInstances", err)
	}
	near(t, "megabytes allocated", float64(now.TotalAlloc-before.TotalAlloc)/1e6, 0, 50)
}
