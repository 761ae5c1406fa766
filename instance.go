package mote

import (
	"image/color"
	"iter"
	"slices"
	"time"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Instance is one playing of an effect. It is a small value that can be copied
// and compared. Once it has ended, its methods do nothing, and so do the zero value's.
//
// Until its first step, an instance of an effect with a prewarm is prewarmed again
// whenever it is teleported, or given another pose, tint, parameter, targets or points.
type Instance struct {
	world  *World
	serial uint64
	slot   int32
	token  uint32
}

func (w *World) handle(slot int32) Instance {
	in := &w.sim.Store.Slots[slot]
	return Instance{w, in.Serial, slot, in.Token}
}

// state returns nil if the instance has ended.
func (i Instance) state() *store.Instance {
	if i.serial == 0 {
		return nil
	}
	st := &i.world.sim.Store
	if in := &st.Slots[i.slot]; in.Serial == i.serial && in.Token == i.token && st.IsAlive(i.slot) {
		return in
	}
	return nil
}

// changing is state for a call whose numbers are valid if ok is set.
func (i Instance) changing(call string, ok bool) *store.Instance {
	if in := i.state(); in != nil && i.world.accepts(ok, call, badNumber, "") {
		return in
	}
	return nil
}

// Alive reports whether it has particles or will emit more.
func (i Instance) Alive() bool { return i.state() != nil }

// ID returns a number that no other instance of the world has, or 0 if it never
// started. It survives a snapshot: see [World.Instance]. The plays after a
// [World.Restore] take the IDs of those that it undid, so that a rollback repeats itself.
func (i Instance) ID() uint64 { return i.serial<<lane.SlotBits | uint64(i.slot) }

// Token tells apart the instances that have had one ID, before and after a
// [World.Restore]. Only a host that keeps IDs in place of handles needs it.
func (i Instance) Token() uint32 { return i.token }

// Instance returns the instance with an ID. If there is none, the result has ended.
func (w *World) Instance(id uint64) Instance {
	slot, serial := id&(1<<lane.SlotBits-1), id>>lane.SlotBits
	if slot >= uint64(len(w.sim.Store.Slots)) {
		return Instance{world: w}
	}
	if w.sim.Store.Slots[slot].Serial != serial {
		return Instance{w, serial, int32(slot), 0}
	}
	return w.handle(int32(slot))
}

// Instances yields the instances that are alive.
func (w *World) Instances() iter.Seq[Instance] {
	return func(yield func(Instance) bool) {
		for slot := range int32(len(w.sim.Store.Slots)) {
			if w.sim.Store.IsAlive(slot) && !yield(w.handle(slot)) {
				return
			}
		}
	}
}

// Effect returns what it plays, or nil once it has ended.
func (i Instance) Effect() *Effect {
	if in := i.state(); in != nil {
		return as[Effect](in.Effect.Source)
	}
	return nil
}

// Seed returns the [PlayOptions.Seed] that plays the same pattern again.
func (i Instance) Seed() uint64 {
	if in := i.state(); in != nil {
		return in.Seed
	}
	return 0
}

// Position returns where it was last put.
func (i Instance) Position() Vec3 {
	if in := i.state(); in != nil {
		return Vec3(in.Goal)
	}
	return Vec3{}
}

// Active returns the number of its live particles.
func (i Instance) Active() int {
	if i.Alive() {
		return int(i.world.sim.Store.LiveOf(i.slot))
	}
	return 0
}

// Bounds returns a box that holds the instance's position and all that it draws
// until the next step. It measures the particles, so its cost follows their number.
// In a 3D world it leaves out screen-space emitters.
func (i Instance) Bounds() (low, high Vec3) {
	if !i.Alive() {
		return low, high
	}
	box := i.world.drawer.Bounds(i.slot, i.world.sim.Probe)
	return Vec3(box.Low), Vec3(box.High)
}

// destination returns p as the world takes it, and reports whether a call can move the instance there.
func (i Instance) destination(call string, p Vec3) (geom.Vec, bool) {
	if !i.Alive() {
		return geom.Vec{}, false
	}
	to, ok := i.world.sim.Scene.Point(geom.Vec(p))
	return to, i.world.accepts(ok, call, badNumber, "")
}

// MoveTo moves it evenly to p during the next Update, so that births spread along
// the way. While it is paused or the world is frozen, that is a [Instance.Teleport].
func (i Instance) MoveTo(p Vec3) {
	if to, ok := i.destination("MoveTo", p); ok {
		i.world.sim.MoveTo(i.slot, to)
	}
}

// Teleport puts it at p at once. Nothing is born on the way, and its ribbon breaks.
// A turn that it is given in the same frame takes effect at once too.
func (i Instance) Teleport(p Vec3) {
	if to, ok := i.destination("Teleport", p); ok {
		i.world.sim.Teleport(i.slot, to)
	}
}

// Shift moves it and the particles that it has by an offset, as if it had always been
// there. That keeps an effect with something that scrolls.
func (i Instance) Shift(offset Vec3) {
	if by, ok := i.destination("Shift", offset); ok {
		i.world.sim.Shift(i.slot, by)
	}
}

// SetEnd puts the end of its beams at p, in the world, at once. The end then stays there
// however the instance moves. Until it is set, it is the "end" in the effect's file, which moves with the instance.
func (i Instance) SetEnd(p Vec3) {
	if to, ok := i.destination("SetEnd", p); ok {
		i.world.sim.SetEnd(i.slot, to)
	}
}

// End returns where its beams end.
func (i Instance) End() Vec3 {
	if in := i.state(); in != nil {
		return Vec3(i.world.sim.Store.EndOf(i.slot, in.Effect.Emitters[0]))
	}
	return Vec3{}
}

// SetRotation changes [PlayOptions.Rotation]. Like the other changes of pose and
// tint, it reaches new particles, and all those in local space. The instance turns
// evenly during the next Update, the shorter way round, so that births spread along the arc.
func (i Instance) SetRotation(degrees float64) {
	if in := i.changing("SetRotation", within(degrees)); in != nil {
		pose := in.Pose
		pose.Rotation = geom.Wrap(degrees)
		i.world.sim.SetPose(i.slot, &pose)
	}
}

// SetOrientation changes [PlayOptions.Orientation].
func (i Instance) SetOrientation(q Quat) {
	if in := i.changing("SetOrientation", q.valid()); in != nil {
		pose := in.Pose
		pose.Orientation = i.world.orientation(q)
		i.world.sim.SetPose(i.slot, &pose)
	}
}

// SetScale changes [PlayOptions.Scale]. Here 0 means 0: what it reaches is not drawn.
func (i Instance) SetScale(scale float64) {
	if in := i.changing("SetScale", validScale(scale)); in != nil {
		pose := in.Pose
		pose.Scale = clampScale(scale)
		i.world.sim.SetPose(i.slot, &pose)
	}
}

// SetMirror changes [PlayOptions.Mirror].
func (i Instance) SetMirror(mirror bool) {
	if in := i.state(); in != nil {
		pose := in.Pose
		pose.Mirror = mirror
		i.world.sim.SetPose(i.slot, &pose)
	}
}

// SetTint changes [PlayOptions.Tint]. Here the zero value is transparent: what it reaches is not drawn.
func (i Instance) SetTint(tint color.NRGBA) {
	if in := i.state(); in != nil {
		pose := in.Pose
		pose.Tint = program.Pack(tint)
		i.world.sim.SetPose(i.slot, &pose)
	}
}

// SetOpacity fades all of its particles, born or not, from 1, where it starts, down to 0.
// It changes only what is drawn.
func (i Instance) SetOpacity(opacity float64) {
	if i.changing("SetOpacity", within(opacity)) != nil {
		i.world.sim.SetOpacity(i.slot, min(max(opacity, 0), 1))
	}
}

// SetSortKey changes [PlayOptions.SortKey].
func (i Instance) SetSortKey(key float64) {
	if in := i.changing("SetSortKey", within(key)); in != nil {
		in.SortKey = key
		i.world.sim.Store.Publish(i.slot)
	}
}

// SetApart changes [PlayOptions.Apart].
func (i Instance) SetApart(apart bool) {
	if in := i.state(); in != nil {
		in.Apart = apart
		i.world.sim.Store.Publish(i.slot)
	}
}

// SetParameter sets one of the effect's parameters, from 0 to a million. It
// reports whether the instance is alive and has a parameter of that name.
func (i Instance) SetParameter(name string, value float64) bool {
	in := i.changing("SetParameter", within(value))
	if in == nil {
		return false
	}
	index := in.Effect.Parameter(name)
	if index != store.None && in.Parameters[index] != clampParameter(value) {
		in.Parameters[index] = clampParameter(value)
		i.world.sim.Changed(i.slot)
	}
	return i.world.accepts(index != store.None, "SetParameter", missingParameter, name)
}

// SetTimeScale makes its time run that many times as fast as the world's, up to 1,000.
// Its particles keep their paths: above 1 they take each step in parts, which costs
// that many times as much for all of the effect's particles, up to 64 times.
func (i Instance) SetTimeScale(scale float64) {
	if in := i.changing("SetTimeScale", validScale(scale)); in != nil {
		in.TimeScale = min(scale, sim.MaxTimeScale)
		i.world.sim.Store.Wake(i.slot)
	}
}

// Pause holds it and its particles still. They are still drawn.
func (i Instance) Pause() { i.setPaused(true) }

// Resume undoes [Instance.Pause].
func (i Instance) Resume() { i.setPaused(false) }

func (i Instance) setPaused(paused bool) {
	if i.Alive() {
		i.world.sim.SetPaused(i.slot, paused)
	}
}

// Stop ends its emission. Its particles live on, and still have their children.
func (i Instance) Stop() {
	if i.Alive() {
		i.world.sim.Stop(i.slot)
	}
}

// FadeOut is [Instance.Stop] with a fade: all that it draws fades evenly to nothing over a
// span of its own time, and it is then killed. A second call can only shorten the fade.
func (i Instance) FadeOut(over time.Duration) {
	if i.Alive() {
		i.world.sim.FadeOut(i.slot, over.Seconds())
	}
}

// Kill ends it and removes its particles, which start no children.
func (i Instance) Kill() {
	if i.Alive() {
		i.world.sim.Kill(i.slot)
	}
}

// Burst makes count particles at once, where the instance was last put. They
// come from the named emitter, or with an empty name from each emitter that is
// not a child. An effect with no rates or bursts of its own waits for this
// until it is stopped.
func (i Instance) Burst(emitter string, count int) {
	if i.Alive() && count > 0 {
		i.world.accepts(i.world.sim.Burst(i.slot, emitter, count), "Burst", missingEmitter, emitter)
	}
}

// Seek puts it in the state that playing for d would give, as it is now placed,
// with no events. Seek(0) replays it from its seed.
//
// The work follows its longest lifetime. Where its past matters, it is simulated
// from its start, for at most ten minutes. That is so with particles that live
// forever, with groups, targets, minParticles, places that are taken in turn, beams or an
// instance's ribbon with a textureLength, and where some births find no room.
func (i Instance) Seek(d time.Duration) {
	if i.changing("Seek", d >= 0) != nil {
		i.world.sim.Seek(i.slot, float64(d/i.world.sim.StepTime))
	}
}

// Target is a point for particles to fly to.
type Target struct {
	Position Vec3
	// Group is the group that it recruits from, where the emitter recruits.
	Group int
}

// SetTargets takes the place of the points in the effect's file, for each
// emitter with targets. They are in world coordinates, and are copied.
//
// Where points are dealt, particles turn towards their new ones. Where they
// recruit, a particle stays if its point is still there, and otherwise is
// released. SetTargets reports false, and changes nothing, if the effect has no
// targets, a point is not finite, or [Config.MaxTargets] leaves no room.
func (i Instance) SetTargets(points []Target) bool {
	in, w := i.state(), i.world
	if in == nil || !slices.ContainsFunc(in.Effect.Emitters, func(e *store.Emitter) bool { return e.Targets != nil }) {
		return false
	}
	for _, p := range points {
		if _, ok := w.sim.Scene.Point(geom.Vec(p.Position)); !w.accepts(ok && p.Group >= 0 && p.Group < sim.MaxGroups, "SetTargets", badNumber, "") {
			return false
		}
	}
	stored, ok := w.sim.SetTargets(i.slot, len(points))
	for j := range stored {
		at, _ := w.sim.Scene.Point(geom.Vec(points[j].Position))
		stored[j] = lane.Target{Position: program.Vec(at), Group: uint32(points[j].Group)}
	}
	if ok {
		w.sim.Changed(i.slot)
	}
	return w.accepts(ok, "SetTargets", "the points do not fit in the world's MaxTargets", "")
}

// ReleaseTargets lets go of its targets: all its particles that fly or hold are
// free again, and new ones have no targets until [Instance.SetTargets].
func (i Instance) ReleaseTargets() { i.SetTargets(nil) }
