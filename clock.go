package mote

import (
	"math"
	"time"

	"github.com/motefx/mote/internal/engine/emit"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// clock is a world's time.
type clock struct {
	stepTime  time.Duration
	steps     uint64
	remainder time.Duration // since the last step
	timeScale float64
	carry     float64 // the part of a nanosecond that scaling left over
	frozen    bool
}

// These bound, in seconds, what is simulated to fast-forward and to seek.
const maxFastForward, maxSeek = 10, 600

// Update lets dt pass, and runs the steps that have come due. A negative dt is
// ignored. One beyond [Config.MaxCatchUp] is handled as [Config.CatchUp] says.
func (w *World) Update(dt time.Duration) {
	if dt < 0 || w.frozen {
		dt = 0
	}
	w.beginFrame()
	if dt > w.config.MaxCatchUp {
		dt = w.catchUp(dt)
	}
	w.pass(w.scaled(dt))
}

// Step runs exactly one step, even when the world is frozen.
func (w *World) Step() {
	w.beginFrame()
	w.pass(w.stepTime)
}

// StepDuration returns the time of one step.
func (w *World) StepDuration() time.Duration { return w.stepTime }

// SetFrozen stops or restarts time. A frozen world is still drawn, from any camera.
func (w *World) SetFrozen(frozen bool) { w.frozen = frozen }

// SetTimeScale makes time run that many times as fast, up to 1,000. Steps keep
// their length, so the hashes are those of normal speed.
func (w *World) SetTimeScale(scale float64) {
	if validScale(scale) {
		w.timeScale = min(scale, maxTimeScale)
	}
}

func (w *World) scaled(dt time.Duration) time.Duration {
	const century = 100 * 365 * 24 * time.Hour
	if w.timeScale == 1 {
		return min(dt, century)
	}
	exact := min(float64(float64(dt)*w.timeScale)+w.carry, float64(century))
	w.carry = exact - math.Floor(exact)
	return time.Duration(exact)
}

func (w *World) beginFrame() {
	w.forgetEvents()
	w.settle()
	w.frameBegun = true
}

// pass lets dt of the world's own time go by.
func (w *World) pass(dt time.Duration) {
	began := w.startTimer()
	for due := w.stepTime - w.remainder; due <= dt; due += w.stepTime {
		w.turn, w.stepping = w.turn+1, true
		w.step(float64(due) / float64(dt))
		w.stepping = false
	}
	if w.remainder = (w.remainder + dt) % w.stepTime; dt > 0 {
		for _, slot := range w.awake {
			w.slots[slot].from = w.slots[slot].goal
		}
	}
	w.publishEvents()
	w.window.update += w.timeSince(began)
}

// catchUp deals with a long pause, and returns the time that is left to pass in the usual way.
func (w *World) catchUp(dt time.Duration) time.Duration {
	switch w.config.CatchUp {
	case FastForward:
		dt = w.scaled(dt)
		horizon := 0.0
		for _, in := range w.each {
			horizon = max(horizon, in.fx.source.Horizon/max(in.timeScale, minScale))
		}
		keep := time.Duration(min(horizon, maxFastForward)*float64(time.Second)) + 2*w.stepTime
		if skip := (dt - keep) / w.stepTime; skip > 0 {
			w.jump(uint64(skip))
			dt -= skip * w.stepTime
		}
		w.pass(dt)
		return 0
	case Restart:
		for slot, in := range w.each {
			if in.emitting && math.IsInf(in.fx.end, 1) {
				continue
			}
			w.kill(slot)
		}
		w.settle()
		for _, e := range w.emitters {
			w.empty(e)
		}
		for slot := range w.each {
			w.seek(slot, 0)
		}
		return w.stepTime
	}
	return w.config.MaxCatchUp
}

// jump lets steps pass with no births and no motion.
func (w *World) jump(steps uint64) {
	for _, slot := range w.awake {
		in := &w.slots[slot]
		w.setPace(slot)
		in.from, in.at, in.fresh = in.goal, in.goal, in.fresh && in.pace == 0
	}
	w.steps += steps
	for _, e := range w.emitters {
		w.elapse(e, float64(steps))
	}
}

func (w *World) elapse(e *emitter, steps float64) {
	e.foreseen = 0
	for run := range e.pool.Runs(e.from) {
		w.setting.Kernels.Elapse(&lane.Elapse{Owners: e.Owners, Steps: float32(steps)}, run.Columns(), run.N, &w.scratch.Hits)
		run.Marks.Merge(&w.scratch.Hits, run.From)
	}
	w.discard(e, e.from, false)
}

// seek simulates one instance alone, from its start to a step after its prewarm.
func (w *World) seek(slot int32, to float64) {
	w.settle()
	if w.stale {
		w.rebind()
	}
	in := &w.slots[slot]
	l, source := in.fx, in.fx.source
	for _, e := range l.emitters {
		if *w.liveIn(slot, e) > 0 {
			w.markOwned(e, slot)
			w.discard(e, 0, false)
		}
		e.from = e.pool.Len // its particles will be the pool's last
	}
	w.resetTracks(slot)
	in.from, in.before, in.at = in.goal, in.goal, in.goal
	in.base, in.since, in.pace = 0, w.steps, 1
	in.fresh, in.emitting, in.stopped = true, true, false
	w.publish(slot)
	w.wake(slot)

	rate := w.setting.StepRate
	to += math.Floor(emit.Steps(source.Def.Prewarm, rate))
	head := 0.0
	if source.Remembers || math.IsInf(source.Horizon, 1) {
		head = maxSeek * rate
	}
	tail := math.Ceil(min(source.Horizon, source.Warmup, maxSeek)*rate) + 2
	w.seeking = true
	for in.base < to && (in.emitting || w.liveOf(slot) > 0) {
		if gap := to - tail - in.base; in.base >= head && gap > 0 {
			for _, e := range l.emitters {
				w.elapse(e, gap)
			}
			in.base, in.fresh = in.base+gap, false
		}
		in.base++
		for _, e := range l.emitters {
			w.advance(e)
		}
		w.emit(slot)
		w.deliver()
		w.recruit(l.emitters)
	}
	w.seeking = false
	for _, e := range l.emitters {
		e.from = 0
	}
}
