package sim

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// listFollowers finds the emitters that follow the view or the pointer, so that the others cost nothing.
func (w *World) listFollowers() {
	w.followers = nil
	for _, e := range w.Store.Emitters {
		if e.FollowsView() {
			w.followers = append(w.followers, e)
		}
	}
}

// updateSurroundings brings what acts on each emitter up to date.
func (w *World) updateSurroundings() {
	if w.Scene.Changed {
		w.Bind()
	}
	for _, e := range w.followers {
		w.follow(e)
	}
}

// follow gives an emitter the view and the pointer, as they are on the layer of its oldest instance.
func (w *World) follow(e *store.Emitter) {
	layer := e.Layer
	if first := e.Effect.First; first != store.None {
		layer = w.Store.Slots[first].LayerOf(e)
	}
	s, frustum, pointer := &e.Surroundings, w.Scene.Layers[layer].Watched.For(e.Program), &w.Scene.Pointer
	s.HasView, s.ViewFactor, s.Pointer = w.Scene.Camera.HasSize(), 1, w.Scene.PointerIn(frustum)
	if s.HasView {
		s.View = frustum.Box()
		s.ViewFactor = e.ViewFactor(&s.View)
	}
	s.Pointing = pointer.Present && e.Pointer != nil && (pointer.Down || e.Pointer.When == effect.WhenHover) && !e.IsStill() && !w.seeking()
	e.Bind(s, &e.Call)
}

// SetView changes what the simulation's camera sees, and fits the particles that fill the view to its new size.
func (w *World) SetView(camera *scene.Camera) {
	old := &w.Scene.Camera
	if *camera == *old {
		return
	}
	resized := camera.Width != old.Width || camera.Height != old.Height
	w.updateSurroundings()
	*old = *camera
	w.Scene.Watch()
	for _, e := range w.followers {
		s := &e.Surroundings
		hadView, view, factor := s.HasView, s.View, s.ViewFactor
		w.follow(e)
		refits := resized && s.HasView && e.Shape.Type == effect.ShapeView && e.Shape.Edge == "" && e.Shape.Part == nil
		if refits {
			w.stretch(e, hadView, &view)
		}
		if s.ViewFactor < factor && (e.MinParticles > 0 || refits && !e.Forever) {
			w.removeSurplus(e, s.ViewFactor/factor)
		}
	}
	var last *store.Effect
	for _, e := range w.followers {
		for slot := e.Effect.First; slot != store.None && e.Effect != last && resized; slot = w.Store.Slots[slot].Next {
			w.Changed(slot)
		}
		last = e.Effect
	}
}

// stretch moves an emitter's particles to the places in the present view that they had in the last one, if there was one.
func (w *World) stretch(e *store.Emitter, hadView bool, view *program.Box) {
	w.Store.Sweep()
	from, to := e.BirthBox(view), e.BirthBox(&e.Surroundings.View)
	if !hadView {
		from = boxRound(e)
	}
	for i := range e.Particles.Len {
		b := e.Particles.At(i)
		at := program.Wide(e.Read(b, program.Position))
		within := at.Sub(from.Center)
		within = geom.Vec{X: within.X * to.Half.X / max(from.Half.X, 1), Y: within.Y * to.Half.Y / max(from.Half.Y, 1)}
		if by := to.Center.Add(within).Sub(at); by.Within(scene.MaxNumber) {
			shiftParticle(e, b, program.Vec(by), false)
		}
	}
}

// boxRound returns the least box that holds an emitter's particles.
func boxRound(e *store.Emitter) program.Box {
	low, high := geom.Vec{X: lane.Never, Y: lane.Never}, geom.Vec{X: -lane.Never, Y: -lane.Never}
	for i := range e.Particles.Len {
		b := e.Particles.At(i)
		x, y := float64(b[lane.X]), float64(b[lane.Y])
		low.X, low.Y, high.X, high.Y = min(low.X, x), min(low.Y, y), max(high.X, x), max(high.Y, y)
	}
	return program.Box{Center: low.Add(high).Scale(0.5), Half: high.Sub(low).Scale(0.5)}
}

// removeSurplus keeps a share of an emitter's particles or, if it has standing populations, just those.
func (w *World) removeSurplus(e *store.Emitter, share float64) {
	st, kept := &w.Store, 0
	st.Sweep()
	for i := range e.Particles.Len {
		slot := store.OwnerOf(e.Particles.At(i))
		in, surplus := &st.Slots[slot], float64(kept)+0.5 > float64(float64(i+1)*share)
		if e.MinParticles > 0 {
			surplus = float64(*st.Live(slot, e)) > spawn.Standing(in, e)
		}
		if surplus {
			st.Evict(e, &e.Particles, i)
			e.Counters[in.LayerOf(e)].Replaced-- // it has not made room for another
		} else {
			kept++
		}
	}
	st.Sweep()
}

// SetPointer moves the pointer. If that presses it, it makes the bursts that a press asks for.
func (w *World) SetPointer(pointer *scene.Pointer) {
	pressed := pointer.Down && !w.Scene.Pointer.Down
	w.Scene.Pointer = *pointer
	if !pressed || w.standsStill() {
		return
	}
	w.updateSurroundings()
	for _, e := range w.followers {
		if !e.Surroundings.Pointing || e.Pointer.Burst == 0 || e.IsChild {
			continue
		}
		for slot := e.Effect.First; slot != store.None; slot = w.Store.Slots[slot].Next {
			if in := &w.Store.Slots[slot]; in.Emits() && in.Hold == 0 && in.TimeScale > 0 && in.Clock(w.Steps) <= e.Schedule.End {
				w.endPrewarm(slot)
				w.Spawner.Burst(slot, e, e.Pointer.Burst, true)
			}
		}
	}
	w.spawnRequested()
}

// wrapAtEdges sizes an axis along which an emitter wraps at the edges of a view, if it does.
func wrapAtEdges(e *store.Emitter, axis *lane.WrapAxis, view *scene.Frustum) {
	if index := e.Columns[axis.Position/lane.Pitch].Axis - 1; e.WrapsAtEdges(index) {
		box := view.Box()
		half := box.Grown(e.Edges.Margin).Half
		axis.Size = float32(max(2*[2]float64{half.X, half.Y}[index], 1e-6))
	}
}
