package mote

import (
	"cmp"
	"image/color"
	"math"

	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// PlayOptions place and vary one instance. The zero value plays the effect as it is, at the origin.
type PlayOptions struct {
	Position Vec3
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
}

const (
	radians            = math.Pi / 180
	minScale, maxScale = 1e-6, 1e6
	maxTimeScale       = 1000
	white              = 0xffffffff
)

func within(v float64) bool { return math.Abs(v) <= maxCoordinate }

func (q Quat) valid() bool { return within(q.X) && within(q.Y) && within(q.Z) && within(q.W) }

// point returns p as the world takes it, if it can.
func (w *World) point(p Vec3) (geom.Vec, bool) {
	if !w.setting.Deep {
		p.Z = 0
	}
	return geom.Vec(p), geom.Vec(p).Within(maxCoordinate)
}

func (w *World) orientation(q Quat) geom.Quat {
	if !w.setting.Deep || q == (Quat{}) {
		return geom.Identity
	}
	return geom.Quat(q).Unit()
}

func validScale(scale float64) bool { return scale >= 0 && within(scale) }

func clampScale(scale float64) float64 { return min(max(cmp.Or(scale, 1), minScale), maxScale) }

func tintOf(c color.NRGBA) uint32 { return cmp.Or(plan.Pack(c), white) }

// Play starts an instance of an effect. Its first particles come with the next step.
//
// What cannot start is counted in [Stats.Refused], and gives an instance that has
// already ended. That is so when the world has no room for another instance,
// when an option is not a finite number or names no layer, and when
// [World.Preload] would give an error.
func (w *World) Play(fx *Effect, options PlayOptions) Instance {
	w.plays++
	l := w.byEffect[fx]
	if l == nil && w.Preload(fx) == nil {
		l = w.byEffect[fx]
	}
	at, ok := w.point(options.Position)
	layer := none
	if options.Layer != "" {
		layer = w.findLayer(options.Layer)
		ok = ok && layer != none
	}
	ok = ok && within(options.Rotation) && options.Orientation.valid() && validScale(options.Scale) && within(options.SortKey)
	if l == nil || !ok || w.instances == w.instanceLimit && !w.roomForInstance(l) {
		if w.window.refused++; l != nil {
			l.refused++
		}
		return Instance{world: w}
	}
	slot := w.freeSlot()
	in := &w.slots[slot]
	*in = instance{}
	in.serial, in.fx, in.layer, in.seed, in.sortKey = w.plays, l, int32(layer), options.Seed, options.SortKey
	in.pace, in.timeScale, in.since = 1, 1, w.steps
	in.from, in.goal, in.before, in.at = at, at, at, at
	in.turn, in.scale, in.tint = w.orientation(options.Orientation), clampScale(options.Scale), tintOf(options.Tint)
	in.fresh, in.emitting, in.mirror, in.apart = true, true, options.Mirror, options.Apart
	if options.Rotation != 0 {
		in.rotation = math.Mod(options.Rotation, 360)
	}
	if in.seed == 0 {
		in.seed = plan.Join(plan.Mix(w.config.Seed), w.plays) | 1
	}
	for i, p := range l.source.Def.Parameters {
		in.params[i] = float32(p.Default)
	}
	w.resetTracks(slot)
	w.link(slot)
	w.publish(slot)
	w.wake(slot)
	if l.source.Def.Prewarm > 0 {
		w.seek(slot, 0)
	}
	return w.handle(slot)
}

// roomForInstance applies the policy at the limit on instances.
func (w *World) roomForInstance(l *loaded) bool {
	switch w.config.Policy {
	case Grow:
		if hard := w.config.grown(w.config.MaxInstances, maxInstances); w.instanceLimit < hard {
			w.limitInstances(min(2*w.instanceLimit, hard))
			w.reserve()
			return true
		}
	case Replace:
		var victim *loaded
		for _, v := range w.effects {
			if v.first == none || !yields(v.priority, v.essential, l.priority, l.essential) {
				continue
			}
			if victim == nil || cmp.Or(
				rank(v.priority, v.essential)-rank(victim.priority, victim.essential),
				cmp.Compare(w.slots[v.first].serial, w.slots[victim.first].serial),
			) < 0 {
				victim = v
			}
		}
		if victim != nil {
			for _, e := range victim.emitters {
				e.on[w.slots[victim.first].layerOf(e)].replaced += int64(*w.liveIn(victim.first, e))
			}
			w.kill(victim.first)
			return true
		}
	}
	return false
}
