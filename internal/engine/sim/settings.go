package sim

import (
	"math"
	"slices"
	"time"

	"github.com/motefx/mote/internal/engine/governor"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// Settings are the player's choices of quality and comfort. They belong to the world, and not to its snapshots.
type Settings struct {
	// Quality is the tier, from 0 for the best. The governor never makes it better than Best.
	Quality, Best int
	Governor      governor.Governor
	ReducedMotion bool
	Switches      []Switch
}

// Switch turns the effects with a name or a tag on or off.
type Switch struct {
	Name string
	Off  bool
	// Restored means that it came from a snapshot, and not from a call.
	Restored bool
}

// Tier is what a level of quality leaves of births, capacities and trails, and the level of detail of its textures.
type Tier struct {
	Density, Capacity, Trails float64
	Detail                    int
}

// Tiers are the levels of quality, best first.
var Tiers = [...]Tier{{1, 1, 1, 0}, {0.6, 0.75, 0.75, 1}, {0.3, 0.5, 0.5, 2}}

// SetQuality changes the tier.
func (w *World) SetQuality(tier int) {
	w.Quality, w.Best = tier, tier
	w.tuneAll()
}

// ReportFrame tells the governor how long a frame took.
func (w *World) ReportFrame(took time.Duration) {
	if change := w.Governor.Observe(took, w.Quality < len(Tiers)-1, w.Quality > w.Best); change != 0 {
		w.Quality += change
		w.tuneAll()
	}
}

// SetReducedMotion calms every effect, or stops doing so.
func (w *World) SetReducedMotion(on bool) {
	w.ReducedMotion = on
	w.tuneAll()
}

// FindSwitch returns the switch with a name, or nil.
func (w *World) FindSwitch(name string) *Switch {
	for i := range w.Switches {
		if w.Switches[i].Name == name {
			return &w.Switches[i]
		}
	}
	return nil
}

// SetEnabled turns on or off the effects with a name or a tag.
func (w *World) SetEnabled(name string, enabled bool) {
	if s := w.FindSwitch(name); s != nil {
		s.Off, s.Restored = !enabled, false
	} else {
		w.Switches = append(w.Switches, Switch{Name: name, Off: !enabled})
	}
	w.ApplySettings()
}

// ApplySettings tunes every effect, and removes the particles of those that are turned off.
func (w *World) ApplySettings() {
	w.tuneAll()
	for _, e := range w.Store.Emitters {
		if e.Effect.Off && e.Particles.Len > 0 {
			w.Store.Empty(e)
		}
	}
}

// playing returns the emitter that plays for e, which is e itself unless a calm one takes its place.
func (w *World) playing(e *store.Emitter) *store.Emitter {
	if w.ReducedMotion && e.CalmIndex != store.None {
		return e.Effect.Emitters[e.CalmIndex]
	}
	return e
}

func (w *World) tuneAll() {
	w.Spawner.Share = Tiers[w.Quality].Capacity
	for _, fx := range w.Store.Effects {
		w.tune(fx)
	}
}

// tune applies the settings to an effect.
func (w *World) tune(fx *store.Effect) {
	fx.Off, fx.End, fx.Rank, fx.PauseDistance = false, 0, 0, 0
	for _, s := range w.Switches {
		fx.Off = fx.Off || s.Off && (s.Name == fx.Def.Name || slices.Contains(fx.Def.Tags, s.Name))
	}
	tier, essential := &Tiers[w.Quality], false
	for _, e := range fx.Emitters {
		e.Tune(&program.Settings{Density: tier.Density, Trails: tier.Trails, ReducedMotion: w.ReducedMotion})
		plays := w.playing(e) == e && (w.ReducedMotion || !e.IsCalm)
		if plays {
			fx.End = max(fx.End, e.Schedule.Last)
		}
		if !plays || fx.Off {
			e.Density = 0
		}
		fx.Rank, fx.PauseDistance, essential = max(fx.Rank, e.Rank), max(fx.PauseDistance, e.PauseDistance), essential || e.Essential
	}
	if fx.Waits {
		fx.End = math.Inf(1)
	}
	if essential || !math.IsInf(fx.End, 1) {
		fx.PauseDistance = 0 // a one-shot must end on time
	}
	for slot := fx.First; slot != store.None; slot = w.Store.Slots[slot].Next {
		if in := &w.Store.Slots[slot]; in.Phase == store.Exhausted && in.Clock(w.Steps) < fx.End {
			in.Phase = store.Emitting
			w.Store.Wake(slot)
		}
	}
}
