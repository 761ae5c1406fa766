package sim

import (
	"math"

	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// place puts an instance somewhere at once.
func (w *World) place(slot int32, p geom.Vec) {
	in := &w.Store.Slots[slot]
	in.From, in.Goal, in.Before, in.At, in.Jumped = p, p, p, p, true
	w.Store.PublishPlace(slot)
	w.Store.SnapTurn(slot)
	w.Store.Wake(slot)
}

// Teleport puts an instance somewhere at once, and breaks its ribbons.
func (w *World) Teleport(slot int32, p geom.Vec) {
	in := &w.Store.Slots[slot]
	moved := p != in.At
	in.Strand++
	w.place(slot, p)
	if moved {
		w.Changed(slot)
	}
}

// heldStill reports whether the game has stopped an instance's time.
func heldStill(in *store.Instance) bool { return in.Hold&store.Paused != 0 || in.TimeScale == 0 }

// MoveTo moves an instance evenly during the next Update. While its time stands still, that is a teleport.
func (w *World) MoveTo(slot int32, p geom.Vec) {
	switch in := &w.Store.Slots[slot]; {
	case p == in.Goal:
	case heldStill(in):
		w.Teleport(slot, p)
	default:
		in.Goal = p
		w.Store.PublishPlace(slot)
		w.Store.Wake(slot)
	}
}

// finishMoves completes at once the moves and turns that were asked for while the world's time stood still.
func (w *World) finishMoves() {
	for _, slot := range w.Store.Awake {
		in, o := &w.Store.Slots[slot], &w.Store.Owners[0][slot]
		if in.Serial != 0 && (in.From != in.Goal || o.TurnStart != o.Turn) {
			w.Teleport(slot, in.Goal)
		}
	}
}

// skipMoves takes moving instances a share of their way at once, for time that passes with no
// steps. They cover the rest at their true speed.
func (w *World) skipMoves(share float64) {
	for _, slot := range w.Store.Awake {
		if in := &w.Store.Slots[slot]; in.Serial != 0 && in.From != in.Goal {
			by := in.Goal.Sub(in.From).Scale(share)
			in.From, in.Before, in.At = in.From.Add(by), in.Before.Add(by), in.At.Add(by)
			in.Strand++
			w.Store.PublishPlace(slot)
		}
	}
}

// SetPose changes how an instance is turned, scaled and tinted. It turns evenly during the next Update.
func (w *World) SetPose(slot int32, pose *store.Pose) {
	in := &w.Store.Slots[slot]
	if in.Pose == *pose {
		return
	}
	in.Pose = *pose
	w.Store.Publish(slot)
	o := &w.Store.Owners[0][slot]
	const halfTurn = 0.01 // such a turn has no shorter way round
	if in.Jumped || heldStill(in) || math.Abs(store.WideQuat(o.TurnStart).Dot(store.WideQuat(o.Turn))) < halfTurn {
		w.Store.SnapTurn(slot)
	}
	w.Store.Wake(slot)
	w.Changed(slot)
}

// Changed notes that the game has changed an instance. If nothing has happened
// to it since it was prewarmed, it is prewarmed again as it now is.
func (w *World) Changed(slot int32) {
	if w.Store.Slots[slot].Prewarmed {
		w.prewarm(slot)
	}
}

// SetPaused stops or restarts an instance's time.
func (w *World) SetPaused(slot int32, paused bool) {
	in := &w.Store.Slots[slot]
	in.Hold &^= store.Paused
	if paused {
		in.Hold |= store.Paused
	}
	w.Store.Wake(slot)
}

// Stop ends an instance's emission.
func (w *World) Stop(slot int32) {
	w.endPrewarm(slot)
	w.Store.Slots[slot].Phase = store.Stopped
	w.Store.Wake(slot)
}

// SetOpacity changes the factor on the alpha of all of an instance's particles.
func (w *World) SetOpacity(slot int32, opacity float64) {
	w.Store.Slots[slot].Opacity = opacity
	w.Store.Publish(slot)
	w.Store.PublishOpacity(slot, w.Steps)
}

// FadeOut stops an instance, fades it over some seconds of its own time, and then kills it. It never prolongs a fade.
func (w *World) FadeOut(slot int32, seconds float64) {
	in, steps := &w.Store.Slots[slot], schedule.Steps(seconds, w.Target.StepRate)
	now, level := in.Clock(w.Steps), in.FadeLevel(w.Steps)
	switch {
	case !(now+steps > now):
		w.Kill(slot)
	case !in.Fades() || now+steps < in.FadeEnd:
		w.Stop(slot)
		in.FadeEnd, in.FadeRate = now+steps, level/steps
		w.SetOpacity(slot, in.Opacity)
	}
}

// Burst makes particles between steps, from the named emitter or from each that is not a child.
// It reports whether there is such an emitter.
func (w *World) Burst(slot int32, name string, count int) (found bool) {
	w.endPrewarm(slot)
	for _, e := range w.Store.Slots[slot].Effect.Emitters {
		if name == e.ID || name == "" && !e.IsChild && !e.IsCalm {
			w.Spawner.Burst(slot, w.playing(e), count, false)
			found = true
		}
	}
	w.updateSurroundings()
	w.spawnRequested()
	return found
}

// moveInstance takes an instance to where it is at the end of a step, which is a share of the way through an Update.
func (w *World) moveInstance(slot int32, share float64) {
	in := &w.Store.Slots[slot]
	if in.Before != in.At || in.At != in.Goal || in.From != in.Goal {
		in.Before, in.At = in.At, in.From.Lerp(in.Goal, share)
		w.Store.PublishPlace(slot)
	}
	if !w.isTurning(slot) {
		return
	}
	in.Effect.Turning = true
	for _, owners := range w.Store.Views() {
		o := &owners[slot]
		after := store.WideQuat(o.TurnStart).Towards(store.WideQuat(o.Turn), share)
		o.TurnBefore, o.TurnAfter = store.Quat(store.WideQuat(o.TurnAfter).Nearest(after)), store.Quat(after)
	}
}

func (w *World) isTurning(slot int32) bool {
	o := &w.Store.Owners[0][slot]
	return o.TurnAfter != o.Turn || o.TurnBefore != o.Turn || o.TurnStart != o.Turn
}

// endMove notes that an instance's next move starts where it was last put.
func (w *World) endMove(slot int32) {
	in := &w.Store.Slots[slot]
	if heldStill(in) && in.From != in.Goal { // it was stopped after the move was asked for
		w.Teleport(slot, in.Goal)
	}
	in.From, in.Jumped = in.Goal, false
	for _, owners := range w.Store.Views() {
		owners[slot].TurnStart = owners[slot].Turn
	}
}

// setPace decides how fast an instance's time runs in the coming step.
func (w *World) setPace(slot int32) {
	in := &w.Store.Slots[slot]
	in.Hold &^= store.Far
	if in.Effect.PauseDistance > 0 && in.Emits() && w.isFar(in) {
		in.Hold |= store.Far
	}
	pace := in.TimeScale
	if in.Hold != 0 {
		pace = 0
	}
	if pace == 0 && in.At != in.Before {
		in.Strand++
	}
	if pace != in.Pace {
		in.Base, in.Since, in.Pace = in.Clock(w.Steps), w.Steps, pace
		w.Store.Publish(slot)
	}
}
