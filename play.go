package mote

import (
	"cmp"
	"image/color"
	"math"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// PlayOptions place and vary one instance. The zero value plays the effect as it is, at the origin.
type PlayOptions struct {
	Position Vec3
	// End is where its beams end, in the world: see [Instance.SetEnd].
	End *Vec3
	// Rotation turns it clockwise, in degrees. In 3D that is about its own z, before Orientation.
	Rotation float64
	// Orientation turns it in a 3D world. See [ToNormal].
	Orientation Quat
	// Scale multiplies its sizes, distances, speeds and accelerations. 0 means 1.
	Scale float64
	// Mirror flips it left to right.
	Mirror bool
	// Tint multiplies its colours. The zero value changes nothing.
	Tint color.NRGBA
	// Seed fixes its pattern. 0 derives one from the world's seed and the count of plays.
	Seed uint64
	// Layer takes the place of the layers that its emitters name.
	Layer string
	// SortKey orders it within its layer: lower keys are drawn first.
	SortKey float64
	// Apart leaves it out of all batches but those of a [Selection] that names it.
	Apart bool
	// Parameters are the first values of the effect's parameters, by name. Its prewarm and its first burst see them.
	Parameters map[string]float64
}

const maxScale = 1e6

func within(v float64) bool { return math.Abs(v) <= scene.MaxNumber }

func (q Quat) valid() bool { return within(q.X) && within(q.Y) && within(q.Z) && within(q.W) }

func validScale(scale float64) bool { return scale >= 0 && within(scale) }

func clampScale(scale float64) float64 {
	if scale == 0 {
		return 0
	}
	return min(max(scale, store.MinScale), maxScale)
}

func clampParameter(value float64) float32 { return float32(min(max(value, 0), maxScale)) }

func (w *World) orientation(q Quat) geom.Quat {
	if !w.sim.Target.Is3D || q == (Quat{}) {
		return geom.Identity
	}
	return geom.Quat(q).Unit()
}

// Play starts an instance of an effect. Its first particles come with the next step.
//
// What cannot start gives an instance that has already ended, and is counted in
// [Stats.Refused]. [World.Err] then says why: the world has no room for another
// instance, an option is not valid, or [World.Preload] would give an error.
func (w *World) Play(fx *Effect, options PlayOptions) Instance {
	var start sim.Start
	loaded, err := w.sim.EffectToPlay(fx.source())
	if err != nil {
		w.refusal = refusal{err: err}
	} else if w.prepare(&start, loaded, &options) {
		if slot := w.sim.Play(loaded, &start); slot != store.None {
			return w.handle(slot)
		}
		w.refusal = refusal{err: ErrFull}
	}
	w.sim.Refuse(loaded)
	return Instance{world: w}
}

// prepare fills in how an instance starts, and reports whether its options are valid.
func (w *World) prepare(start *sim.Start, fx *store.Effect, o *PlayOptions) bool {
	at, ok := w.sim.Scene.Point(geom.Vec(o.Position))
	if ok && o.End != nil {
		start.End, ok = w.sim.Scene.Point(geom.Vec(*o.End))
		start.HasEnd = true
	}
	if !w.accepts(ok && within(o.Rotation) && o.Orientation.valid() && validScale(o.Scale) && within(o.SortKey), "Play", badNumber, "") {
		return false
	}
	start.Position, start.Seed, start.Layer, start.SortKey, start.Apart = at, o.Seed, store.None, o.SortKey, o.Apart
	start.Orientation, start.Rotation, start.Mirror = w.orientation(o.Orientation), geom.Wrap(o.Rotation), o.Mirror
	start.Scale, start.Tint = clampScale(cmp.Or(o.Scale, 1)), cmp.Or(program.Pack(o.Tint), program.White)
	if o.Layer != "" {
		start.Layer = w.sim.Scene.LayerFor(o.Layer)
		ok = w.accepts(start.Layer != store.None, "Play", missingLayer, o.Layer)
	}
	for i := range fx.Def.Parameters {
		start.Parameters[i] = float32(fx.Def.Parameters[i].Default)
	}
	if len(o.Parameters) == 0 {
		return ok
	}
	for name, value := range o.Parameters {
		i := fx.Parameter(name)
		if !w.accepts(i != store.None, "Play", missingParameter, name) || !w.accepts(within(value), "Play", badNumber, "") {
			return false
		}
		start.Parameters[i] = clampParameter(value)
	}
	return ok
}

// Clear kills every instance.
func (w *World) Clear() { w.sim.Clear() }

// ClearLayer removes a layer's particles, and kills the instances that play on it alone.
func (w *World) ClearLayer(name string) {
	if layer := w.sim.Scene.FindLayer(name); w.accepts(layer != store.None, "ClearLayer", missingLayer, name) {
		w.sim.ClearLayer(layer)
	}
}
