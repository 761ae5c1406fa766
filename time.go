package mote

import (
	"time"

	"github.com/motefx/mote/internal/engine/sim"
)

// Update lets dt pass, and runs the steps that have come due. A negative dt is
// ignored. One beyond [Config.MaxCatchUp] is handled as [Config.CatchUp] says.
func (w *World) Update(dt time.Duration) {
	w.newFrame = true
	w.sim.Update(dt)
}

// Step runs exactly one step, even when the world is frozen.
func (w *World) Step() {
	w.newFrame = true
	w.sim.Step()
}

// StepDuration returns the time of one step.
func (w *World) StepDuration() time.Duration { return w.sim.StepTime }

// SetFrozen stops or restarts time. A frozen world is still drawn, from any camera.
// An instance that is moved while time stands still is teleported.
func (w *World) SetFrozen(frozen bool) { w.sim.SetTime(frozen, w.sim.TimeScale) }

// SetTimeScale makes time run that many times as fast, up to 1,000. Steps keep
// their length, so the hashes are those of normal speed.
func (w *World) SetTimeScale(scale float64) {
	if w.accepts(validScale(scale), "SetTimeScale", badNumber, "") {
		w.sim.SetTime(w.sim.Frozen, min(scale, sim.MaxTimeScale))
	}
}
