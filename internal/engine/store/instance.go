package store

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// Phase is how far an instance is through its emission.
type Phase uint8

// The phases. An instance in one of the first two emits.
const (
	Starting  Phase = iota // it has not had a step yet
	Emitting               // its schedule is running
	Exhausted              // its schedule is over
	Stopped                // the game has stopped it
)

// Aim says where an instance's targets come from.
type Aim uint8

// The sources of targets. With the last two, the next step gives the game's points to the particles.
const (
	FileTargets Aim = iota
	GameTargets
	NewTargets
	NewTargetsAfterRelease
)

// Hold is a set of reasons why an instance's time stands still.
type Hold uint8

// The reasons.
const (
	Paused Hold = 1 << iota // by the game
	Far                     // from the view
)

// Instance is one playing of an effect.
type Instance struct {
	Serial uint64 // counts the world's plays; 0 if the slot is free
	Effect *Effect
	Next   int32 // among its effect's
	prev   int32
	// Token tells it from an instance that had its slot and serial before a restore.
	Token uint32
	Layer int16 // None for each emitter's own
	Phase Phase
	Hold  Hold
	Aim   Aim
	// Prewarmed means that it has been prewarmed, and that nothing has happened to its particles since.
	Prewarmed bool
	// Jumped means that it has been put in a new place during this frame, so that a new pose takes effect at once too.
	Jumped bool
	Apart  bool
	awake  bool
	kinds  kinds

	Seed    uint64
	SortKey float64

	// Its clock reads Base at step Since, and gains Pace in each step.
	Base, Pace, TimeScale float64
	Since                 uint64

	// During an Update it moves from From to Goal. The last step took it from Before to At.
	From, Goal, Before, At geom.Vec
	Pose
	// Opacity multiplies the alpha of all its particles. While it fades out, so does a
	// level that loses FadeRate in each step, and reaches 0 at FadeEnd on its clock.
	Opacity, FadeEnd, FadeRate float64

	Strand uint32 // counts the breaks in its ribbons
	// HasEnd means that the game has put its beams' end at End.
	HasEnd bool
	End    geom.Vec

	FirstTarget, TargetCount int32
	Points                   GivenPoints
	Parameters               [8]float32
}

// Pose is how an instance is turned, scaled and tinted.
type Pose struct {
	Orientation     geom.Quat
	Rotation, Scale float64
	Tint            uint32
	Mirror          bool
}

// MinScale is the scale at which an instance whose scale is 0 is simulated.
const MinScale = 1e-6

// kinds says in which of its effect's counts an instance is.
type kinds uint8

const (
	timeScaled kinds = 1 << iota
	posed
	separate
	dimmed
)

// Emits reports whether it may have more births of its own.
func (in *Instance) Emits() bool { return in.Phase <= Emitting }

// Fades reports whether it is fading out.
func (in *Instance) Fades() bool { return in.FadeRate > 0 }

// FadeLevel returns what its fading out has left of its opacity, after some steps of the world.
func (in *Instance) FadeLevel(steps uint64) float64 {
	if !in.Fades() {
		return 1
	}
	return min(max((in.FadeEnd-in.Clock(steps))*in.FadeRate, 0), 1)
}

// Posed reports whether it is turned, mirrored or scaled.
func (in *Instance) Posed() bool { return in.kinds&posed != 0 }

// Separate reports whether it is drawn apart from its effect's other instances.
func (in *Instance) Separate() bool { return in.kinds&separate != 0 }

// LayerOf returns the layer of its particles from an emitter.
func (in *Instance) LayerOf(e *Emitter) int {
	if in.Layer == None {
		return e.Layer
	}
	return int(in.Layer)
}

// Clock returns its time, in steps, after some steps of the world.
func (in *Instance) Clock(steps uint64) float64 {
	return in.Base + float64(float64(int64(steps-in.Since))*in.Pace)
}

// Parameter returns a parameter's value, or 1 for None.
func (in *Instance) Parameter(index int) float32 {
	if index == None {
		return 1
	}
	return in.Parameters[index]
}

// classify keeps its effect's counts.
func (s *Store) classify(in *Instance, now kinds) {
	if now == in.kinds {
		return
	}
	for i, count := range [...]*int{&in.Effect.TimeScaled, &in.Effect.Posed, &in.Effect.Separate, &in.Effect.Dimmed} {
		*count += int(now>>i&1) - int(in.kinds>>i&1)
	}
	if (now^in.kinds)&separate != 0 {
		s.Stamp++
	}
	in.kinds = now
}

// Publish brings the kernels' view of an instance's pose and settings up to date.
func (s *Store) Publish(slot int32) {
	in := &s.Slots[slot]
	upright := s.Is3D && !in.Effect.Is3D()
	var now kinds
	if in.Pace != 1 {
		now |= timeScaled
	}
	if upright || in.Scale != 1 || in.Mirror || in.Rotation != 0 || in.Orientation != geom.Identity {
		now |= posed
	}
	if in.Layer != None || in.SortKey != 0 || in.Apart {
		now |= separate
	}
	if in.Opacity != 1 || in.Fades() {
		now |= dimmed
	}
	s.classify(in, now)

	roll := geom.Identity
	if in.Rotation != 0 {
		roll.Z, roll.W = geom.SinCos(in.Rotation / 2)
	}
	if !s.Is3D {
		in.publish(&s.Owners[0][slot], roll, 1)
		return
	}
	in.publish(&s.Owners[1][slot], roll, 1)
	roll.Z = 0 - roll.Z // clockwise as seen from +z, where y runs up
	if upright {
		in.publish(&s.Owners[0][slot], in.Orientation.Mul(roll), 1.0/program.PixelsPerMetre)
	} else {
		in.publish(&s.Owners[0][slot], in.Orientation.Mul(roll), 1)
	}
}

func (in *Instance) publish(o *lane.Instance, turn geom.Quat, unit float64) {
	o.Scale, o.Turn, o.Angle = float32(max(in.Scale, MinScale)*unit), Quat(turn), 0
	o.Tint, o.TimeScale, o.Layer, o.Killed = in.Tint, float32(in.Pace), float32(in.Layer), 0
	if in.Mirror {
		o.Scale = -o.Scale
	}
	if in.Scale == 0 {
		o.Tint = 0 // which hides its particles
	}
	if !in.Effect.Is3D() {
		o.Angle = float32(in.Rotation * (math.Pi / 180))
	}
}

// Views returns the kernels' views of the instances: in the world and, if that is 3D, on the screen.
func (t *Instances) Views() [][]lane.Instance {
	if t.Is3D {
		return t.Owners[:]
	}
	return t.Owners[:1]
}

// PublishPlace tells the kernels where an instance is.
func (t *Instances) PublishPlace(slot int32) {
	in := &t.Slots[slot]
	origin, shown, before := program.Vec(in.At), program.Vec(in.Goal), program.Vec(in.Before)
	for _, owners := range t.Views() {
		o := &owners[slot]
		o.Origin, o.Shown, o.Moved = origin, shown, lane.Vec{X: origin.X - before.X, Y: origin.Y - before.Y, Z: origin.Z - before.Z}
	}
}

// PublishOpacity tells the kernels an instance's opacity, after some steps of the world.
func (t *Instances) PublishOpacity(slot int32, steps uint64) {
	in := &t.Slots[slot]
	level := in.FadeLevel(steps)
	for _, owners := range t.Views() {
		// A moment between two steps is drawn with more opacity than the last step's, but never with more than the whole.
		o := &owners[slot]
		o.Opacity, o.Fade = float32(in.Opacity*level), float32(in.Opacity*min(in.FadeRate, (1-level)/max(in.Pace, 1)))
	}
}

// SnapTurn makes an instance's orientation take effect at once, with no births on the way to it.
func (t *Instances) SnapTurn(slot int32) {
	for _, owners := range t.Views() {
		o := &owners[slot]
		o.TurnStart, o.TurnBefore, o.TurnAfter = o.Turn, o.Turn, o.Turn
	}
}

// Quat returns q as kernels take it.
func Quat(q geom.Quat) lane.Quat {
	return lane.Quat{X: float32(q.X), Y: float32(q.Y), Z: float32(q.Z), W: float32(q.W)}
}

// WideQuat is the inverse of [Quat].
func WideQuat(q lane.Quat) geom.Quat {
	return geom.Quat{X: float64(q.X), Y: float64(q.Y), Z: float64(q.Z), W: float64(q.W)}
}

// TurnVector returns a vector of an instance's frame, turned by q and mirrored, in the world's axes.
func (e *Emitter) TurnVector(o *lane.Instance, q lane.Quat, v geom.Vec) geom.Vec {
	if o.Scale < 0 {
		v.X = -v.X
	}
	v.Y *= float64(e.YSign)
	return WideQuat(q).Turn(v)
}

// VectorToWorld returns a vector of an instance's frame in the world.
func (e *Emitter) VectorToWorld(slot int32, v geom.Vec) geom.Vec {
	o := &e.Owners[slot]
	return e.TurnVector(o, o.Turn, v).Scale(math.Abs(float64(o.Scale)))
}

// VectorFromWorld is the inverse of [Emitter.VectorToWorld].
func (e *Emitter) VectorFromWorld(slot int32, v geom.Vec) geom.Vec {
	o := &e.Owners[slot]
	axis := func(a geom.Vec) float64 { return v.Dot(e.TurnVector(o, o.Turn, a)) / math.Abs(float64(o.Scale)) }
	return geom.Vec{X: axis(geom.Vec{X: 1}), Y: axis(geom.Vec{Y: 1}), Z: axis(geom.Vec{Z: 1})}
}

// PointToWorld returns where a point of an instance's frame is drawn.
func (e *Emitter) PointToWorld(slot int32, p geom.Vec) geom.Vec {
	return e.VectorToWorld(slot, p).Add(program.Wide(e.Owners[slot].Shown))
}
