package store

import "time"

// Tally counts live particles.
type Tally struct {
	Active, Peak int
	heldPeak     int
}

func (t *Tally) add(n int) {
	t.Active += n
	t.Peak = max(t.Peak, t.Active)
}

// Counters belong to one emitter on one layer. A world's stats are their sums.
type Counters struct {
	Active                            int
	Batches, Culled, Links            int // in the last frame drawn
	Emitted, Dropped, Replaced, Moved int64
	Update, Fill                      time.Duration
}

// Add adds all of d but Active.
func (c *Counters) Add(d *Counters) {
	c.Batches, c.Culled, c.Update, c.Fill = c.Batches+d.Batches, c.Culled+d.Culled, c.Update+d.Update, c.Fill+d.Fill
	c.Links += d.Links
	c.Emitted, c.Dropped, c.Replaced, c.Moved = c.Emitted+d.Emitted, c.Dropped+d.Dropped, c.Replaced+d.Replaced, c.Moved+d.Moved
}

// Count notes that an emitter has n more particles on a layer.
func (s *Store) Count(e *Emitter, layer, n int) {
	e.Counters[layer].Active += n
	e.Effect.add(n)
	s.Layers[layer].add(n)
	s.add(n)
}

func (s *Store) eachTally(visit func(*Tally)) {
	visit(&s.Tally)
	for i := range s.Layers {
		visit(&s.Layers[i].Tally)
	}
	for _, fx := range s.Effects {
		visit(&fx.Tally)
	}
}

// HoldPeaks remembers the peaks, for [Store.RevertPeaks].
func (s *Store) HoldPeaks() { s.eachTally(func(t *Tally) { t.heldPeak = t.Peak }) }

// RevertPeaks puts the peaks back as they were at [Store.HoldPeaks].
func (s *Store) RevertPeaks() { s.eachTally(func(t *Tally) { t.Peak = t.heldPeak }) }

// ResetCounts starts the counts that add up again.
func (s *Store) ResetCounts() {
	s.eachTally(func(t *Tally) { t.Peak = t.Active })
	for i := range s.Layers {
		s.Layers[i].Retired = Counters{}
	}
	for _, e := range s.Emitters {
		e.Effect.Refused = 0
		for i := range e.Counters {
			c := &e.Counters[i]
			c.Emitted, c.Dropped, c.Replaced, c.Moved, c.Update, c.Fill = 0, 0, 0, 0, 0, 0
		}
	}
}

// RetireCounts keeps the counts of an effect's emitters, which are about to go.
func (s *Store) RetireCounts(fx *Effect) {
	for _, e := range fx.Emitters {
		for layer := range e.Counters {
			e.Counters[layer].Batches, e.Counters[layer].Culled, e.Counters[layer].Links = 0, 0, 0
			s.Layers[layer].Retired.Add(&e.Counters[layer])
		}
	}
}

var epoch = time.Now()

// Now returns a time to measure from, or 0 unless the store is timed.
func (s *Store) Now() time.Duration {
	if !s.Timed {
		return 0
	}
	return time.Since(epoch)
}
