package mote

import (
	"cmp"
	"time"

	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

// Stats are the counts of a world, a layer or an effect.
type Stats struct {
	// These describe the present.

	Active    int // live particles
	Capacity  int // the most there can be, at this quality
	Instances int // alive; 0 for a layer

	// These describe the last frame drawn.

	Batches int // that it began
	Culled  int // particles left out as off screen
	Links   int // lines between particles, and to the pointer

	// These add up from the start, or from [World.ResetStats].

	Peak          int   // the highest Active
	Emitted       total // births
	Dropped       total // births that were refused
	Replaced      total // particles removed to make room
	Moved         total // one for each particle in each step after its first
	Refused       int   // plays that did not start; 0 for a layer
	DroppedEvents int   // for the world only
	Steps         int
	SpawnRate     int // births in a simulated second, on average

	// These also add up, if [Config.Timed] is set.

	UpdateTime, FillTime time.Duration
}

func (w *World) stats(s *Stats, t *store.Tally, c *store.Counters, capacity int) {
	s.Active, s.Peak, s.Capacity, s.Batches, s.Culled = t.Active, t.Peak, w.sim.Spawner.Limit(capacity, false), c.Batches, c.Culled
	s.Links = c.Links
	s.Emitted, s.Dropped, s.Replaced, s.Moved = total(c.Emitted), total(c.Dropped), total(c.Replaced), total(c.Moved)
	s.Steps, s.UpdateTime, s.FillTime = int(w.sim.Totals.Steps), c.Update, c.Fill
	if s.Steps > 0 {
		s.SpawnRate = int(float64(c.Emitted)*w.sim.Target.StepRate/float64(w.sim.Totals.Steps) + 0.5)
	}
}

func (w *World) sumLayer(sum *store.Counters, layer int) {
	sum.Add(&w.sim.Store.Layers[layer].Retired)
	for _, e := range w.sim.Store.Emitters {
		sum.Add(&e.Counters[layer])
	}
}

// Stats returns the world's counts.
func (w *World) Stats() (s Stats) {
	st := &w.sim.Store
	var sum store.Counters
	for layer := range st.Layers {
		w.sumLayer(&sum, layer)
	}
	sum.Update, sum.Fill = w.sim.Totals.Update, w.fillTime
	w.stats(&s, &st.Tally, &sum, st.Capacity)
	s.Instances, s.Refused, s.DroppedEvents = st.Alive, int(w.sim.Totals.Refused), int(w.sim.Events.Dropped)
	return s
}

// LayerStats returns a layer's counts, or the zero value if there is no such layer.
func (w *World) LayerStats(name string) (s Stats) {
	st, layer := &w.sim.Store, w.sim.Scene.FindLayer(name)
	if w.accepts(layer != store.None, "LayerStats", missingLayer, name) {
		var sum store.Counters
		w.sumLayer(&sum, layer)
		w.stats(&s, &st.Layers[layer].Tally, &sum, min(st.Capacity, cmp.Or(st.Layers[layer].Capacity, st.Capacity)))
	}
	return s
}

// EffectStats returns the counts of all an effect's instances, or the zero value if it is not loaded.
func (w *World) EffectStats(fx *Effect) (s Stats) {
	loaded := w.sim.Find(fx.source())
	if loaded == nil {
		return s
	}
	var sum store.Counters
	for _, e := range loaded.Emitters {
		for layer := range e.Counters {
			sum.Add(&e.Counters[layer])
		}
	}
	w.stats(&s, &loaded.Tally, &sum, w.sim.Store.Capacity)
	s.Instances, s.Refused = loaded.Instances, int(loaded.Refused)
	return s
}

// ResetStats starts a new window for the counts that add up.
func (w *World) ResetStats() {
	w.sim.Totals, w.sim.Events.Dropped, w.fillTime = sim.Totals{}, 0, 0
	w.sim.Store.ResetCounts()
}
