package mote

import "time"

// Stats are the counts of a world, a layer or an effect.
type Stats struct {
	// These describe the present.

	Active    int // live particles
	Capacity  int // the most there can be, at this quality
	Instances int // alive; 0 for a layer

	// These describe the last frame drawn.

	Batches int // that it began
	Culled  int // particles left out as off screen

	// These add up from the start, or from [World.ResetStats].

	Peak          int // the highest Active
	Emitted       int // births
	Dropped       int // births that were refused
	Replaced      int // particles removed to make room
	Moved         int // one for each particle in each step after its first
	Refused       int // plays that did not start; 0 for a layer
	DroppedEvents int // for the world only
	Steps         int
	SpawnRate     int // births in a simulated second, on average

	// These also add up, if [Config.Timed] is set.

	UpdateTime, FillTime time.Duration
}

// tally counts live particles.
type tally struct {
	active, peak int
	heldPeak     int // from before a Restore, in case that fails
}

func (w *World) tallies(yield func(*tally)) {
	yield(&w.tally)
	for i := range w.layers {
		yield(&w.layers[i].tally)
	}
	for _, l := range w.effects {
		yield(&l.tally)
	}
}

func (t *tally) add(n int) {
	t.active += n
	t.peak = max(t.peak, t.active)
}

// counters belong to one emitter on one layer. Stats are their sums.
type counters struct {
	active                            int
	batches, culled                   int
	emitted, dropped, replaced, moved int64
	update, fill                      time.Duration
}

func (c *counters) add(d *counters) {
	c.batches, c.culled, c.update, c.fill = c.batches+d.batches, c.culled+d.culled, c.update+d.update, c.fill+d.fill
	c.emitted, c.dropped, c.replaced, c.moved = c.emitted+d.emitted, c.dropped+d.dropped, c.replaced+d.replaced, c.moved+d.moved
}

// window is the counts that only the world has.
type window struct {
	steps, refused, droppedEvents int64
	update, fill                  time.Duration
}

// count notes that an emitter has n more particles on a layer.
func (w *World) count(e *emitter, layer, n int) {
	e.on[layer].active += n
	e.fx.add(n)
	w.layers[layer].add(n)
	w.add(n)
}

func (w *World) stats(t tally, c *counters, capacity int) Stats {
	s := Stats{
		Active: t.active, Peak: t.peak, Capacity: w.limit(capacity, false), Batches: c.batches, Culled: c.culled,
		Emitted: int(c.emitted), Dropped: int(c.dropped), Replaced: int(c.replaced), Moved: int(c.moved),
		Steps: int(w.window.steps), UpdateTime: c.update, FillTime: c.fill,
	}
	if s.Steps > 0 {
		s.SpawnRate = int(float64(c.emitted)*w.setting.StepRate/float64(s.Steps) + 0.5)
	}
	return s
}

func (w *World) sumLayer(sum *counters, layer int) {
	sum.add(&w.layers[layer].retired)
	for _, e := range w.emitters {
		sum.add(&e.on[layer])
	}
}

// Stats returns the world's counts.
func (w *World) Stats() Stats {
	var sum counters
	for layer := range w.layers {
		w.sumLayer(&sum, layer)
	}
	sum.update, sum.fill = w.window.update, w.window.fill
	s := w.stats(w.tally, &sum, w.capacity)
	s.Instances, s.Refused, s.DroppedEvents = w.instances, int(w.window.refused), int(w.window.droppedEvents)
	return s
}

// LayerStats returns a layer's counts, or the zero value if there is no such layer.
func (w *World) LayerStats(name string) Stats {
	layer := w.findLayer(name)
	if layer == none {
		return Stats{}
	}
	var sum counters
	w.sumLayer(&sum, layer)
	capacity := w.capacity
	if own := w.layers[layer].Capacity; own > 0 {
		capacity = min(capacity, own)
	}
	return w.stats(w.layers[layer].tally, &sum, capacity)
}

// EffectStats returns the counts of all an effect's instances, or the zero value if it is not loaded.
func (w *World) EffectStats(fx *Effect) Stats {
	l := w.byEffect[fx]
	if l == nil {
		return Stats{}
	}
	var sum counters
	for _, e := range l.emitters {
		for layer := range e.on {
			sum.add(&e.on[layer])
		}
	}
	s := w.stats(l.tally, &sum, w.capacity)
	s.Instances, s.Refused = l.instances, int(l.refused)
	return s
}

// ResetStats starts a new window for the counts that add up.
func (w *World) ResetStats() {
	w.window = window{}
	w.tallies(func(t *tally) { t.peak = t.active })
	for i := range w.layers {
		w.layers[i].retired = counters{}
	}
	for _, e := range w.emitters {
		e.fx.refused = 0
		for i, c := range e.on {
			e.on[i] = counters{active: c.active, batches: c.batches, culled: c.culled}
		}
	}
}

// retireCounters keeps the counts of emitters that are about to go.
func (w *World) retireCounters(l *loaded) {
	for _, e := range l.emitters {
		for layer, c := range e.on {
			c.batches, c.culled = 0, 0
			w.layers[layer].retired.add(&c)
		}
	}
}

var epoch = time.Now()

func (w *World) startTimer() time.Duration { return w.timeSince(0) }

func (w *World) timeSince(began time.Duration) time.Duration {
	if !w.config.Timed {
		return 0
	}
	return time.Since(epoch) - began
}
