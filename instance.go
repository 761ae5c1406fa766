package mote

import (
	"image/color"
	"iter"
	"math"
	"time"
)

// Instance is one playing of an effect. It is a small value that can be copied
// and compared. Once it has ended, its methods do nothing, and so do the zero value's.
type Instance struct {
	world  *World
	serial uint64
	slot   int32
}

func (w *World) handle(slot int32) Instance { return Instance{w, w.slots[slot].serial, slot} }

// state returns nil if the instance has ended.
func (i Instance) state() *instance {
	if i.serial == 0 {
		return nil
	}
	if in := &i.world.slots[i.slot]; in.serial == i.serial && (in.emitting || i.world.liveOf(i.slot) > 0) {
		return in
	}
	return nil
}

// Alive reports whether it has particles or will emit more.
func (i Instance) Alive() bool { return i.state() != nil }

// slotBits is the part of an ID that holds the slot.
const slotBits = 20

// ID returns a number that no other instance of the world has, or 0 if it never
// started. It survives a snapshot: see [World.Instance].
func (i Instance) ID() uint64 { return i.serial<<slotBits | uint64(i.slot) }

// Instance returns the instance with an ID. If there is none, the result has ended.
func (w *World) Instance(id uint64) Instance {
	if slot := id & (1<<slotBits - 1); slot < uint64(len(w.slots)) {
		return Instance{w, id >> slotBits, int32(slot)}
	}
	return Instance{world: w}
}

// Instances yields the instances that are alive.
func (w *World) Instances() iter.Seq[Instance] {
	return func(yield func(Instance) bool) {
		for slot := range int32(len(w.slots)) {
			if i := w.handle(slot); i.Alive() && !yield(i) {
				return
			}
		}
	}
}

// Effect returns what it plays, or nil once it has ended.
func (i Instance) Effect() *Effect {
	if in := i.state(); in != nil {
		return in.fx.Effect
	}
	return nil
}

// Seed returns the [PlayOptions.Seed] that plays the same pattern again.
func (i Instance) Seed() uint64 {
	if in := i.state(); in != nil {
		return in.seed
	}
	return 0
}

// Position returns where it was last put.
func (i Instance) Position() Vec3 {
	if in := i.state(); in != nil {
		return Vec3(in.goal)
	}
	return Vec3{}
}

// Active returns the number of its live particles.
func (i Instance) Active() int {
	if i.Alive() {
		return int(i.world.liveOf(i.slot))
	}
	return 0
}

// MoveTo moves it evenly to p during the next Update, so that births spread along the way.
func (i Instance) MoveTo(p Vec3) {
	if in := i.state(); in != nil {
		if to, ok := i.world.point(p); ok {
			in.goal = to
			i.world.moved(i.slot)
			i.world.wake(i.slot)
		}
	}
}

// Teleport puts it at p at once. Nothing is born on the way, and its ribbon breaks.
func (i Instance) Teleport(p Vec3) {
	if in := i.state(); in != nil {
		if to, ok := i.world.point(p); ok {
			in.from, in.goal, in.before, in.at = to, to, to, to
			in.strand++
			i.world.moved(i.slot)
		}
	}
}

// change applies a valid change to the instance, if it is alive.
func (i Instance) change(valid bool, apply func(*instance)) {
	if in := i.state(); in != nil && valid {
		apply(in)
		i.world.publish(i.slot)
	}
}

// SetRotation changes [PlayOptions.Rotation]. Like the other changes of pose and
// tint, it reaches new particles, and all those in local space.
func (i Instance) SetRotation(degrees float64) {
	i.change(within(degrees), func(in *instance) { in.rotation = math.Mod(degrees, 360) })
}

// SetOrientation changes [PlayOptions.Orientation].
func (i Instance) SetOrientation(q Quat) {
	i.change(q.valid(), func(in *instance) { in.turn = i.world.orientation(q) })
}

// SetScale changes [PlayOptions.Scale].
func (i Instance) SetScale(scale float64) {
	i.change(validScale(scale), func(in *instance) { in.scale = clampScale(scale) })
}

// SetMirror changes [PlayOptions.Mirror].
func (i Instance) SetMirror(mirror bool) { i.change(true, func(in *instance) { in.mirror = mirror }) }

// SetTint changes [PlayOptions.Tint].
func (i Instance) SetTint(tint color.NRGBA) {
	i.change(true, func(in *instance) { in.tint = tintOf(tint) })
}

// SetSortKey changes [PlayOptions.SortKey].
func (i Instance) SetSortKey(key float64) {
	i.change(within(key), func(in *instance) { in.sortKey = key })
}

// SetApart changes [PlayOptions.Apart].
func (i Instance) SetApart(apart bool) { i.change(true, func(in *instance) { in.apart = apart }) }

// SetParameter sets one of the effect's parameters, from 0 to a million. It
// reports whether the instance is alive and has a parameter of that name.
func (i Instance) SetParameter(name string, value float64) bool {
	if in := i.state(); in != nil && within(value) {
		for j, p := range in.fx.source.Def.Parameters {
			if p.Name == name {
				in.params[j] = float32(min(max(value, 0), maxScale))
				return true
			}
		}
	}
	return false
}

// SetTimeScale makes its time run that many times as fast as the world's, up to 1,000.
func (i Instance) SetTimeScale(scale float64) {
	i.change(validScale(scale), func(in *instance) {
		in.timeScale = min(scale, maxTimeScale)
		i.world.wake(i.slot)
	})
}

// Pause holds it and its particles still. They are still drawn.
func (i Instance) Pause() { i.setPaused(true) }

// Resume undoes [Instance.Pause].
func (i Instance) Resume() { i.setPaused(false) }

func (i Instance) setPaused(paused bool) {
	if in := i.state(); in != nil {
		in.paused = paused
		i.world.wake(i.slot)
	}
}

// Stop ends its emission. Its particles live on, and still have their children.
func (i Instance) Stop() {
	if in := i.state(); in != nil {
		in.stopped, in.emitting = true, false
		i.world.wake(i.slot)
	}
}

// Kill ends it and removes its particles, which start no children.
func (i Instance) Kill() {
	if i.state() != nil {
		i.world.kill(i.slot)
	}
}

// Burst makes count particles at once, where the instance was last put. They
// come from the named emitter, or with an empty name from each emitter that is
// not a child. An effect with no rates or bursts of its own waits for this
// until it is stopped.
func (i Instance) Burst(emitter string, count int) {
	if i.state() != nil && count > 0 {
		i.world.burst(i.slot, emitter, count)
	}
}

// Seek puts it in the state that playing for d would give, as it is now placed,
// with no events. Seek(0) replays it from its seed.
//
// The work follows its longest lifetime. An effect whose past matters (with
// particles that live forever, caps on their number, groups or targets) is
// simulated from its start, for at most ten minutes.
func (i Instance) Seek(d time.Duration) {
	if i.state() != nil && d >= 0 {
		i.world.seek(i.slot, float64(d/i.world.stepTime))
	}
}
