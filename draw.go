package mote

import (
	"image/color"

	"github.com/motefx/mote/internal/engine/draw"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

// Selection picks a part of a world to draw. The zero value picks what [World.Batches] draws.
type Selection struct {
	// Layer, if not empty, picks one of the layers in [Config.Layers]. Any other name picks nothing: see [World.Err].
	Layer string
	// From and To pick the instances whose sort keys are From or more, and less than To.
	// If both are 0 they pick all, unless Ranged is set.
	Ranged   bool
	From, To float64
	// Instance, if not the zero value, picks that one, even if it is [PlayOptions.Apart].
	Instance Instance
}

// Batches returns what a camera sees, in drawing order: by layer, sort key,
// effect (as loaded), emitter and birth, except that an emitter whose blend is
// add, screen or multiply keeps no order. Neighbours of one material share a
// batch. The moment drawn lies between the last two steps, so motion is smooth
// at any frame rate.
//
// The memory belongs to the world, and is valid until batches are next asked
// for, effects are loaded or unloaded, or the world grows under [Grow]. Batches
// never changes simulated state.
func (w *World) Batches(camera Camera) []Batch {
	w.newFrame = true
	return w.Select(camera, Selection{})
}

// Select is [World.Batches] for a part of the world, so that a game can draw its own things in between.
func (w *World) Select(camera Camera, s Selection) []Batch {
	if w.newFrame {
		w.newFrame = false
		w.drawer.ResetCounts()
	}
	var f draw.Frame
	w.describeFrame(&f, &camera)
	f.Selection = draw.Selection{Layer: store.None, Ranged: s.Ranged || s.From != 0 || s.To != 0, From: s.From, To: s.To, Slot: store.None}
	if !w.accepts(s.From <= s.To || !f.Ranged, "Select", "From must not be above To", "") {
		return nil
	}
	if s.Layer != "" {
		f.Layer = w.sim.Scene.FindLayer(s.Layer)
		if !w.accepts(f.Layer != store.None, "Select", missingLayer, s.Layer) {
			return nil
		}
	}
	if s.Instance != (Instance{}) {
		if s.Instance.world != w || !s.Instance.Alive() {
			return nil
		}
		f.Slot = s.Instance.slot
	}
	began := w.sim.Store.Now()
	batches := w.drawer.Batches(&f)
	w.fillTime += w.sim.Store.Now() - began
	return asSlice[Batch](batches)
}

func (w *World) describeFrame(f *draw.Frame, camera *Camera) {
	f.Camera, f.Back, f.Detail, f.Workers = *as[scene.Camera](camera), w.sim.Back(), sim.Tiers[w.sim.Quality].Detail, w.sim.Workers
	f.Steps = w.sim.Steps
}

// SetLayerVisible shows or hides a layer. A hidden one is still simulated.
func (w *World) SetLayerVisible(name string, visible bool) {
	if layer := w.sim.Scene.FindLayer(name); w.accepts(layer != store.None, "SetLayerVisible", missingLayer, name) {
		w.sim.Scene.Layers[layer].Hidden = !visible
	}
}

// Line is a line for a debug view, in the coordinates of a [View].
type Line struct {
	From, To Vec3
	Color    color.NRGBA
	View     *View
}

// DebugLines appends to dst the outlines of emitters' shapes (green), colliders
// (red) and instances' bounds (blue), as a camera sees them. Like batches, their
// views are valid until the world is next drawn.
func (w *World) DebugLines(dst []Line, camera Camera) []Line {
	var f draw.Frame
	w.describeFrame(&f, &camera)
	return asSlice[Line](w.drawer.DebugLines(asSlice[draw.Line](dst), &f, w.sim.Probe))
}
