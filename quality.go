package mote

import (
	"math"
	"slices"
	"time"

	"github.com/motefx/mote/internal/engine/plan"
)

// Quality is a tier of detail. Essential emitters play alike at every tier.
type Quality uint8

// The tiers.
const (
	High   Quality = iota // everything
	Medium                // 60% of births, 75% of capacity and of trails, and textures at half size
	Low                   // 30% of births, 50% of capacity and of trails, and textures at quarter size
)

var tiers = [...]struct {
	density, capacity, trail float64
	detail                   int
}{High: {1, 1, 1, 0}, Medium: {0.6, 0.75, 0.75, 1}, Low: {0.3, 0.5, 0.5, 2}}

// Quality returns the tier, by which a host can also scale its own effects.
func (w *World) Quality() Quality { return w.quality }

// SetQuality changes the tier. The governor never rises above it.
func (w *World) SetQuality(q Quality) {
	if q <= Low {
		w.quality, w.ceiling = q, q
		w.tuneAll()
	}
}

// ReportFrame tells the governor how long the host worked on a frame, not
// counting a wait for the display. It needs [Config.FrameBudget].
//
// The tier falls after three seconds in which most frames were a tenth over
// the budget, and rises after ten with three tenths to spare. Each rise that is
// taken back makes that wait twelve times as long.
func (w *World) ReportFrame(took time.Duration) {
	if change := w.governor.Observe(took, w.quality < Low, w.quality > w.ceiling); change != 0 {
		w.quality = Quality(int(w.quality) + change)
		w.tuneAll()
	}
}

// ReducedMotion reports whether [World.SetReducedMotion] is on.
func (w *World) ReducedMotion() bool { return w.reduced }

// SetReducedMotion calms every effect, for players who are sensitive to motion
// or flashes. docs/accessibility.md says how.
func (w *World) SetReducedMotion(on bool) {
	w.reduced = on
	w.tuneAll()
}

// SetEnabled turns on or off the effects with a name or a tag, now and when
// they are loaded later. An effect is off if its name or any of its tags is. It
// then has no particles, but its instances keep time, so that it can come back.
func (w *World) SetEnabled(nameOrTag string, enabled bool) {
	i := slices.Index(w.gates, nameOrTag)
	switch {
	case enabled && i >= 0:
		w.gates = slices.Delete(w.gates, i, i+1)
	case !enabled && i < 0:
		w.gates = append(w.gates, nameOrTag)
	default:
		return
	}
	w.settle()
	w.tuneAll()
	for _, e := range w.emitters {
		if e.fx.off {
			w.empty(e)
		}
	}
}

// stand returns the emitter that plays for e.
func (w *World) stand(e *emitter) *emitter {
	if w.reduced && e.Stand != none {
		return e.fx.emitters[e.Stand]
	}
	return e
}

func (w *World) tuneAll() {
	w.looked = false
	for _, l := range w.effects {
		w.tune(l)
	}
}

// calm returns what reduced motion leaves of an emitter's births, speed and opacity.
func (e *emitter) calm() (density, speed, opacity float64) {
	switch {
	case e.IsStand:
		density, speed, opacity = 1, 1, 1
	case e.Essential:
		density, speed, opacity = 1, 0.75, 1
	case e.Screen || e.Wrap != Vec3{}: // it drifts across the whole view
		density, speed, opacity = 0.5, 0, 0.7
	default:
		density, speed, opacity = 0.5, 0.5, 0.7
	}
	or := func(own *float64, usual float64) float64 {
		if own != nil {
			return *own
		}
		return usual
	}
	if c := e.Calm; c != nil {
		density, speed, opacity = or(c.Density, density), or(c.Speed, speed), or(c.Opacity, opacity)
	}
	if e.Essential {
		density = max(density, 0.1)
	}
	return density, speed, opacity
}

// tune applies the quality, reduced motion and gates to an effect.
func (w *World) tune(l *loaded) {
	def, ended := &l.source.Def, l.end
	l.off, l.end = slices.Contains(w.gates, def.Name) || shared(def.Tags, w.gates), 0
	for _, e := range l.emitters {
		density, speed, opacity, trail := 1.0, 1.0, 1.0, 1.0
		if w.reduced {
			density, speed, opacity = e.calm()
			trail = 0.5
		}
		if tier := tiers[w.quality]; !e.Essential {
			density, trail = density*tier.density, trail*tier.trail
		}
		if w.stand(e) != e || e.IsStand && !w.reduced {
			density = 0
		} else {
			l.end = max(l.end, e.Schedule.Last)
		}
		if e.density = density; l.off {
			e.density = 0
		}
		e.Tune(plan.Tuning{Tempo: float32(speed), Opacity: float32(opacity), Trail: float32(trail)})
		e.dress(w.reduced)
	}
	if l.source.Waits {
		l.end = math.Inf(1)
	}
	l.summarise()
	for slot := l.first; slot != none && l.end > ended; slot = w.slots[slot].next {
		if in := &w.slots[slot]; !in.stopped && w.now(in) < l.end {
			in.emitting = true
			w.wake(slot)
		}
	}
}
