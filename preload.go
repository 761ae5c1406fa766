package mote

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/engine/pool"
)

// loaded is an effect in one world.
type loaded struct {
	*Effect
	names    []*Effect // the versions that mean it: the first, the one before, and the current
	emitters []*emitter
	order    int
	tally

	first, last int32 // its instances, oldest first
	instances   int
	// How many of its instances need the slower paths.
	irregular, posed, special int

	end       float64 // on an instance's clock, when it emits no more
	priority  int     // of its highest emitter
	essential bool
	pauseAt   float64
	off       bool
	orphans   bool // its pools hold particles of killed instances
	refused   int64
}

// emitter is an emitter in one world, with the particles of all its instances.
type emitter struct {
	*plan.Emitter
	pool  pool.Pool
	world *World
	fx    *loaded
	index int
	layer int
	on    []counters // by layer

	density float64 // what quality, comfort and gates leave of its births
	// These triggers need looking at.
	onBirth, onDeath, onCollision bool
	first, last                   int32 // its requests in a wave
	from                          int   // a seek leaves the particles before this one alone
	unsettled                     bool  // a target may be vacant
	materials                     [2]Material
	sorted                        drawIndex
	arrears
}

// Preload makes room for an effect, so that playing it never allocates. The
// first [World.Play] does this if it must; Preload does it at a better time,
// and says why an effect cannot play.
func (w *World) Preload(fx *Effect) error {
	if w.byEffect[fx] != nil {
		return nil
	}
	l := &loaded{Effect: fx, names: []*Effect{fx}, first: none, last: none}
	emitters, err := w.plan(l, fx)
	if err != nil {
		return err
	}
	l.emitters, w.byEffect[fx], w.effects = emitters, l, append(w.effects, l)
	w.reserve()
	w.tune(l)
	return nil
}

// Unload kills an effect's instances, and frees the room that it took.
func (w *World) Unload(fx *Effect) {
	l := w.byEffect[fx]
	if l == nil {
		return
	}
	w.killAll(l)
	w.retireCounters(l)
	for _, name := range l.names {
		delete(w.byEffect, name)
	}
	w.effects = slices.Delete(w.effects, l.order, l.order+1)
	w.reserve()
}

func (e *Effect) fault(cause string) error {
	return errors.New("mote: the effect " + strconv.Quote(e.Name()) + " " + cause)
}

// plan returns the emitters that play fx as l, if the world can have them.
func (w *World) plan(l *loaded, fx *Effect) ([]*emitter, error) {
	if fx == nil || fx.source == nil {
		return nil, errors.New("mote: the effect is nil, or did not come from Load or Compile")
	}
	if fx.Dimensions() > w.config.Dimensions {
		return nil, fx.fault("is 3D, and the world is 2D")
	}
	emitters := make([]*emitter, len(fx.source.Emitters))
	for i := range emitters {
		p := plan.New(fx.source, i, w.setting)
		e := &emitter{
			Emitter: p, world: w, fx: l, index: i, layer: w.findLayer(p.Layer), on: make([]counters, len(w.layers)), first: none,
			onBirth: p.Has(effect.OnBirth), onDeath: p.Has(effect.OnDeath), onCollision: p.Has(effect.OnCollision),
		}
		if e.layer < 0 {
			return nil, fx.fault("names the layer " + strconv.Quote(p.Layer) + ", which the world does not have")
		}
		commutes := p.BlendFactors == nil && (p.Blend == effect.BlendAdd || p.Blend == effect.BlendScreen || p.Blend == effect.BlendMultiply)
		e.pool = pool.Pool{Width: p.Width(), Columns: p.Moving[0], Ordered: !commutes || p.Strands() || p.Targets != nil}
		emitters[i] = e
	}
	if needsOf(w.emitters, emitters).bytes(w.config.MaxCapacity) > maxBytes {
		return nil, fx.fault("would take the world over its limit of 2 GiB: lower the capacity, or the points of its trails")
	}
	return emitters, nil
}

// summarise notes what holds for the effect as a whole.
func (l *loaded) summarise() {
	l.priority, l.essential, l.pauseAt = 0, false, 0
	for _, e := range l.emitters {
		l.priority, l.essential, l.pauseAt = max(l.priority, e.Priority), l.essential || e.Essential, max(l.pauseAt, e.PauseDistance)
	}
	if l.essential || !math.IsInf(l.end, 1) {
		l.pauseAt = 0 // a one-shot must end on time
	}
}

// ready tells an emitter which paths its instances need.
func (e *emitter) ready() { e.Irregular, e.Posed = e.fx.irregular > 0, e.fx.posed > 0 }

func (e *emitter) vary(varied bool) {
	if e.Varied, e.pool.Columns = varied, e.Moving[0]; varied {
		e.pool.Columns = e.Moving[1]
	}
}
