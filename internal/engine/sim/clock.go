package sim

import (
	"math"
	"time"

	"github.com/motefx/mote/internal/engine/store"
)

// Clock is a world's time.
type Clock struct {
	StepTime  time.Duration
	Steps     uint64
	Remainder time.Duration // since the last step
	TimeScale float64
	Carry     float64 // the part of a nanosecond that scaling left over
	Frozen    bool
}

// CatchUp is what a world does with a long pause.
type CatchUp uint8

// The ways to catch up, with the values of the public constants.
const (
	Skip CatchUp = iota
	FastForward
	Restart
)

// MaxTimeScale bounds the speed of a world's time, and of an instance's.
const MaxTimeScale = 1000

// maxFastForward bounds the seconds that are simulated to fast-forward.
const maxFastForward = 10

func (c *Clock) standsStill() bool { return c.Frozen || c.TimeScale == 0 }

// Back returns how many steps before the last one the moment to draw is.
func (c *Clock) Back() float32 { return float32(1 - float64(c.Remainder)/float64(c.StepTime)) }

// SetTime freezes or thaws the world, and sets the speed of its time.
func (w *World) SetTime(frozen bool, scale float64) {
	if w.standsStill() {
		w.finishMoves()
	}
	w.Frozen, w.TimeScale = frozen, scale
}

// Update lets dt pass, and runs the steps that have come due.
func (w *World) Update(dt time.Duration) {
	w.beginFrame()
	if w.standsStill() {
		w.finishMoves()
	}
	if dt < 0 || w.standsStill() {
		dt = 0
	}
	if dt > w.Limits.MaxCatchUp {
		dt = w.catchUp(dt)
	}
	w.pass(w.scaled(dt))
}

// Step runs exactly one step, even when the world is frozen.
func (w *World) Step() {
	w.beginFrame()
	w.pass(w.StepTime)
}

func (w *World) beginFrame() {
	w.Events.Forget()
	w.Store.FreeKilled()
}

func (c *Clock) scaled(dt time.Duration) time.Duration {
	const century = 100 * 365 * 24 * time.Hour
	if c.TimeScale == 1 {
		return min(dt, century)
	}
	exact := min(float64(float64(dt)*c.TimeScale)+c.Carry, float64(century))
	c.Carry = exact - math.Floor(exact)
	return time.Duration(exact)
}

// pass lets dt of the world's own time go by.
func (w *World) pass(dt time.Duration) {
	began := w.Store.Now()
	w.Spawner.FirstStep = w.Steps + 1
	for due := w.StepTime - w.Remainder; due <= dt; due += w.StepTime {
		w.step(float64(due) / float64(dt))
	}
	w.Remainder = (w.Remainder + dt) % w.StepTime
	if dt > 0 {
		for _, slot := range w.Store.Awake {
			w.endMove(slot)
		}
	}
	w.Events.Publish()
	w.Totals.Update += w.Store.Now() - began
}

// catchUp deals with a long pause, and returns the time that is left to pass in the usual way.
func (w *World) catchUp(dt time.Duration) time.Duration {
	switch w.Limits.CatchUp {
	case FastForward:
		w.fastForward(w.scaled(dt))
		return 0
	case Restart:
		w.restart()
		return w.StepTime
	}
	w.skipMoves(1 - float64(w.Limits.MaxCatchUp)/float64(dt))
	return w.Limits.MaxCatchUp
}

// fastForward lets all of dt pass, and simulates as much of its end as the particles can live through.
func (w *World) fastForward(dt time.Duration) {
	st, horizon := &w.Store, 0.0
	for _, fx := range st.Effects {
		for slot := fx.First; slot != store.None; slot = st.Slots[slot].Next {
			horizon = max(horizon, fx.Horizon/max(st.Slots[slot].TimeScale, store.MinScale))
		}
	}
	simulated := time.Duration(min(horizon, maxFastForward)*float64(time.Second)) + 2*w.StepTime
	if steps := (dt - simulated) / w.StepTime; steps > 0 {
		w.skipMoves(float64(steps*w.StepTime) / float64(dt))
		for _, slot := range st.Awake {
			w.endPrewarm(slot)
			w.setPace(slot)
			if in := &st.Slots[slot]; in.Phase == store.Starting && in.Pace != 0 {
				in.Phase = store.Emitting
			}
		}
		w.Steps += uint64(steps)
		w.Events.EndStep(w.Steps)
		w.elapse(st.Emitters, float64(steps))
		dt -= steps * w.StepTime
	}
	w.pass(dt)
}

// restart ends one-shots, and starts continuous effects again.
func (w *World) restart() {
	w.killWhere(func(in *store.Instance) bool { return !in.Emits() || !math.IsInf(in.Effect.End, 1) })
	for _, e := range w.Store.Emitters {
		w.Store.Empty(e)
	}
	for _, fx := range w.Store.Effects {
		for slot := fx.First; slot != store.None; slot = w.Store.Slots[slot].Next {
			w.Seek(slot, 0)
		}
	}
}
