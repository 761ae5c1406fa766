package mote

import (
	"time"
)

// Quality is a tier of detail. Essential emitters play alike at every tier.
type Quality uint8

// The tiers. An emitter whose particles form one shape, such as a ribbon or a text, keeps all its births.
const (
	High   Quality = iota // everything
	Medium                // 60% of births, 75% of capacity and of trails, and textures at half size
	Low                   // 30% of births, 50% of capacity and of trails, and textures at quarter size
)

// Quality returns the tier, by which a host can also scale its own effects.
func (w *World) Quality() Quality { return Quality(w.sim.Quality) }

// SetQuality changes the tier. The governor never rises above it.
func (w *World) SetQuality(q Quality) {
	if w.accepts(q <= Low, "SetQuality", badNumber, "") {
		w.sim.SetQuality(int(q))
	}
}

// ReportFrame tells the governor how long the host worked on a frame, not
// counting a wait for the display. It needs [Config.FrameBudget].
//
// The tier falls after three seconds in which most frames were a tenth over
// the budget, and rises after ten with three tenths to spare. Each rise that is
// taken back makes that wait twelve times as long.
func (w *World) ReportFrame(took time.Duration) { w.sim.ReportFrame(took) }

// ReducedMotion reports whether [World.SetReducedMotion] is on.
func (w *World) ReducedMotion() bool { return w.sim.ReducedMotion }

// SetReducedMotion calms every effect, for players who are sensitive to motion
// or flashes. docs/guides/accessibility.md says how.
func (w *World) SetReducedMotion(on bool) { w.sim.SetReducedMotion(on) }

// SetEnabled turns on or off the effects with a name or a tag, now and when
// they are loaded later. An effect is off if its name or any of its tags is. It
// then has no particles, but its instances keep time, so that it can come back.
func (w *World) SetEnabled(nameOrTag string, enabled bool) { w.sim.SetEnabled(nameOrTag, enabled) }

// Randomness is how random values are drawn.
type Randomness int8

// The ways to draw them. Directions around a circle or a sphere stay random.
const (
	RandomMin Randomness = -1 // every range gives its minimum
	Random    Randomness = 0
	RandomMax Randomness = 1 // every range gives its maximum
)

// SetRandomness forces random values to their extremes, to see an effect's
// limits. It is a debugging aid, and allocates.
func (w *World) SetRandomness(r Randomness) {
	if w.accepts(r >= RandomMin && r <= RandomMax, "SetRandomness", badNumber, "") {
		w.sim.Pin(int(r))
	}
}
