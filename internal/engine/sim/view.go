package sim

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// wrapping holds, for each emitter, the axes along which its particles wrap round the view.
type wrapping [][]lane.WrapAxis

func (w *World) reserveWrapping() {
	w.wrapping = make(wrapping, len(w.Store.Emitters))
	for i, e := range w.Store.Emitters {
		for axis, size := range [3]float64{e.Wrap.X, e.Wrap.Y, e.Wrap.Z} {
			if size > 0 && !e.Local || e.WrapsAtEdges(axis) { // particles in local space do not wrap
				places := e.Places(axis + 1)
				w.wrapping[i] = append(w.wrapping[i], lane.WrapAxis{Position: places[0].Col, Size: float32(max(size*e.Unit(), 1e-6)), Places: places})
			}
		}
	}
}

// isFar reports whether an instance is beyond its effect's pause distance from the view.
func (w *World) isFar(in *store.Instance) bool {
	if !w.Scene.Camera.HasSize() {
		return false
	}
	for _, e := range in.Effect.Emitters {
		if w.Scene.Layers[in.LayerOf(e)].Watched.For(e.Program).Outside(in.At) <= in.Effect.PauseDistance*e.Unit() {
			return false
		}
	}
	return true
}

func (w *World) confines(e *store.Emitter) bool {
	return w.Scene.Camera.HasSize() && (e.KillMargin != nil || len(w.wrapping[e.Number]) > 0)
}

// confine wraps an emitter's particles from an index on round the view, and marks those too far outside it.
func (w *World) confine(e *store.Emitter, from int) {
	for layer := range e.Counters {
		if e.Counters[layer].Active == 0 {
			continue
		}
		view, search, axes := w.Scene.Layers[layer].Watched.For(e.Program), w.Store.Search(e, layer), w.wrapping[e.Number]
		center := program.Vec(view.Camera.Position)
		for i := range axes {
			axes[i].Center = [4]float32{0, center.X, center.Y, center.Z}[e.Columns[axes[i].Position/lane.Pitch].Axis]
			wrapAtEdges(e, &axes[i], view)
		}
		search.Wrap.On, search.Wrap.Axes = true, axes
		if e.KillMargin != nil {
			search.Strayed.On, search.Strayed.View, search.Strayed.Margin = true, view.Bounds, float32(*e.KillMargin*e.Unit())
		}
		w.Store.Mark(e, &e.Particles, from)
	}
}
