package worldtest

import (
	"errors"
	"fmt"
	"math"

	"github.com/motefx/mote"
)

// Check returns what is wrong with the world: a broken budget, counts that do
// not add up, or a number that is not finite. It leaves the dice alone.
func (g *Game) Check() error {
	var faults []error
	same := func(what string, got, want int) {
		if got != want {
			faults = append(faults, fmt.Errorf("%s: %d, against the world's %d", what, got, want))
		}
	}
	within := func(what string, got, limit int) {
		if got < 0 || got > limit {
			faults = append(faults, fmt.Errorf("%s: %d, with a limit of %d", what, got, limit))
		}
	}
	w, growth := g.World, 1
	if g.config.Policy == mote.Grow {
		growth = 4
	}
	total := w.Stats()
	within("the peak", total.Peak, growth*g.config.Capacity)
	within("live particles", total.Active, total.Peak)
	within("instances", total.Instances, growth*g.config.MaxInstances)
	within("events", len(w.Events()), growth*g.config.MaxEvents)

	var layers mote.Stats
	for _, l := range g.config.Layers {
		s := w.LayerStats(l.Name)
		if l.Capacity > 0 {
			within("the peak of layer "+l.Name, s.Peak, l.Capacity)
		}
		layers.Active, layers.Emitted, layers.Dropped = layers.Active+s.Active, layers.Emitted+s.Emitted, layers.Dropped+s.Dropped
	}
	same("the layers' particles", layers.Active, total.Active)
	same("the layers' births", layers.Emitted, total.Emitted)
	same("the layers' drops", layers.Dropped, total.Dropped)

	inEffects, instances := 0, 0
	for _, fx := range g.Effects {
		s := w.EffectStats(fx)
		inEffects, instances = inEffects+s.Active, instances+s.Instances
	}
	same("the effects' particles", inEffects, total.Active)
	same("the effects' instances", instances, total.Instances)

	owned, listed := map[mote.Instance]int{}, 0
	for p := range w.Particles() {
		owned[p.Instance]++
		listed++
		if v, u := p.Position, p.Velocity; !finite(v.X, v.Y, v.Z, u.X, u.Y, u.Z, p.Age, p.Size, p.Rotation) {
			return fmt.Errorf("a particle is not finite: %+v", p)
		}
	}
	same("the particles listed", listed, total.Active)
	for in := range w.Instances() {
		same("an instance's particles", in.Active(), owned[in])
		delete(owned, in)
	}
	same("ended instances with particles", len(owned), 0)

	for _, b := range w.Batches(mote.Camera{}) {
		x, y, z := b.Position()
		if !finite(x...) || !finite(y...) || !finite(z...) || !finite(b.Width()...) || !finite(b.Height()...) || !finite(b.Depth()...) || !finite(b.Rotation()...) {
			return errors.New("a batch holds a number that is not finite")
		}
	}
	return errors.Join(faults...)
}

func finite[T float32 | float64](values ...T) bool {
	for _, v := range values {
		if !(math.Abs(float64(v)) <= math.MaxFloat64) {
			return false
		}
	}
	return true
}
