package sim

import (
	"errors"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// maxBytes bounds the memory of a world's particles and draw buffer, and that of its instances.
const maxBytes = 2 << 30

// spareEffects is how many effects that were never preloaded stay loaded while nothing plays them.
const spareEffects = 16

// Fault returns an error about an effect.
func Fault(source *program.Source, cause string) error {
	if source.Title() == "" {
		return errors.New("mote: the effect " + cause)
	}
	return errors.New(`mote: the effect "` + source.Title() + `" ` + cause)
}

// Find returns the loaded effect that a source means, or nil. A source that was never preloaded means an equal one.
func (w *World) Find(source *program.Source) *store.Effect {
	if fx := w.bySource[source]; fx != nil || source == nil {
		return fx
	}
	for _, fx := range w.Store.Effects {
		if fx.Aliases[store.FirstVersion].Equal(source) {
			w.setAlias(fx, store.EqualSource, source)
			return fx
		}
	}
	return nil
}

func (w *World) setAlias(fx *store.Effect, i int, source *program.Source) {
	w.forgetAliases(fx)
	fx.Aliases[i] = source
	w.noteAliases(fx)
}

func (w *World) forgetAliases(fx *store.Effect) {
	delete(w.bySource, fx.Source)
	for _, alias := range fx.Aliases {
		delete(w.bySource, alias)
	}
}

func (w *World) noteAliases(fx *store.Effect) {
	w.bySource[fx.Source] = fx
	for _, alias := range fx.Aliases {
		if alias != nil {
			w.bySource[alias] = fx
		}
	}
}

// Preload loads an effect, and keeps it until it is unloaded.
func (w *World) Preload(source *program.Source) (*store.Effect, error) {
	fx := w.bySource[source]
	if fx != nil && fx.Aliases[store.EqualSource] == source && fx.Source != source {
		if fx.Kept || fx.Instances == 0 { // so far an equal effect has played for it, and now it gets its own
			w.setAlias(fx, store.EqualSource, nil)
			fx = nil
		} else { // its instances play on, so the equal effect becomes its own
			w.setAlias(fx, store.PreviousVersion, source)
		}
	}
	var err error
	if fx == nil {
		fx, err = w.load(source)
	}
	if err == nil {
		fx.Kept = true
	}
	return fx, err
}

// loadToPlay loads an effect that was never preloaded, and unloads the others like it that have gone unused the longest.
func (w *World) loadToPlay(source *program.Source) (*store.Effect, error) {
	for {
		var oldest *store.Effect
		unused := 0
		for _, fx := range w.Store.Effects {
			if !fx.Kept && fx.Instances == 0 {
				unused++
				if oldest == nil || fx.LastPlay < oldest.LastPlay {
					oldest = fx
				}
			}
		}
		if unused < spareEffects {
			return w.load(source)
		}
		w.Unload(oldest)
	}
}

func (w *World) load(source *program.Source) (*store.Effect, error) {
	fx := &store.Effect{}
	emitters, err := w.Compile(fx, source)
	if err != nil {
		return nil, err
	}
	fx.Source, fx.Emitters, fx.First, fx.Last = source, emitters, store.None, store.None
	w.Store.Effects = append(w.Store.Effects, fx)
	w.setAlias(fx, store.FirstVersion, source)
	w.tune(fx)
	w.Reserve()
	return fx, nil
}

// Compile returns the emitters that would play a source as fx, if the world can have them.
func (w *World) Compile(fx *store.Effect, source *program.Source) ([]*store.Emitter, error) {
	if source == nil || len(source.Emitters) == 0 {
		return nil, errors.New("mote: the effect is nil, or did not come from Load or Compile")
	}
	if source.Is3D() && !w.Target.Is3D {
		return nil, Fault(source, "is 3D, and the world is 2D: give the world 3 dimensions")
	}
	emitters := make([]*store.Emitter, len(source.Emitters))
	for i := range emitters {
		name := source.Emitters[i].Layer
		layer := w.Scene.LayerFor(name)
		if layer == store.None {
			return nil, Fault(source, "names "+w.Scene.MissingLayer(name))
		}
		emitters[i] = w.Store.NewEmitter(fx, i, program.Compile(source, i, w.Target), layer)
	}
	var needs store.Needs
	for _, other := range w.Store.Effects {
		needs.Add(other.Emitters)
	}
	needs.Add(emitters)
	if needs.ParticleBytes(w.Limits.HardCapacity) > maxBytes {
		return nil, Fault(source, "would take the world over its limit of 2 GiB: lower the capacity, or the points of its trails")
	}
	if store.InstanceBytes(w.Limits.HardInstances, needs.Emitters) > maxBytes {
		return nil, Fault(source, "has too many emitters for the world's MaxInstances, which would take over 2 GiB: lower MaxInstances")
	}
	return emitters, nil
}

// Swap gives an effect that has no instances another version, with the emitters that [World.Compile] made of that.
// The version that the game calls the old one goes on meaning it.
func (w *World) Swap(fx *store.Effect, old, updated *program.Source, emitters []*store.Emitter) {
	w.Store.RetireCounts(fx)
	w.forgetAliases(fx)
	fx.Source, fx.Emitters, fx.Aliases[store.PreviousVersion] = updated, emitters, old
	w.noteAliases(fx)
	w.tune(fx)
	w.Reserve()
}

// Loaded returns the effect that exactly this source was loaded as, or nil.
func (w *World) Loaded(source *program.Source) *store.Effect {
	fx := w.bySource[source]
	if fx != nil && fx.Aliases[store.EqualSource] == source && fx.Source != source && fx.Aliases[store.PreviousVersion] != source {
		w.setAlias(fx, store.EqualSource, nil)
		return nil
	}
	return fx
}

// Unload kills an effect's instances, and frees the room that it took.
func (w *World) Unload(fx *store.Effect) {
	for fx.First != store.None {
		w.Kill(fx.First)
	}
	w.Store.FreeKilled()
	w.Store.RetireCounts(fx)
	w.forgetAliases(fx)
	effects := w.Store.Effects
	last := fx.Order + copy(effects[fx.Order:], effects[fx.Order+1:])
	effects[last], w.Store.Effects = nil, effects[:last]
	w.Reserve()
}

// Pin forces random values to their minimum (-1) or maximum (1), or frees them (0).
func (w *World) Pin(pin int) {
	if pin == w.Target.Pin {
		return
	}
	w.Target.Pin, w.Spawner.Pin = pin, pin
	for _, e := range w.Store.Emitters {
		e.Program = program.Compile(e.Effect.Source, e.Index, w.Target)
	}
	w.tuneAll()
	w.Reserve()
}
