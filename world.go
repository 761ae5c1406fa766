package mote

import (
	"errors"
	"time"
	"unsafe"

	"github.com/motefx/mote/internal/engine/draw"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/save"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

// World plays effects. It belongs to one goroutine.
type World struct {
	sim    sim.World
	drawer draw.Drawer
	saver  save.Saver
	// inspector is for Particles, whose loop may call what uses the simulation's probe.
	inspector *store.Probe

	refusal refusal
	// events are the last Update's, as of a version of the simulation's.
	events        []Event
	eventsVersion uint64
	// newFrame means that the next drawing starts a frame's counts again.
	newFrame bool
	fillTime time.Duration
}

// NewWorld returns an empty world.
func NewWorld(config Config) (*World, error) {
	if err := config.resolve(); err != nil {
		return nil, err
	}
	w := &World{inspector: store.NewProbe()}
	config.configure(&w.sim)
	w.saver.World, w.sim.OnReserve, w.sim.Events.OnGrow = &w.sim, w.drawer.Reserve, w.reserveEvents
	w.drawer.Start(&w.sim.Store, &w.sim.Scene, config.Threads)
	w.sim.Start(kernel.Set{Scalar: config.Scalar}, config.Threads)
	w.reserveEvents()
	return w, nil
}

// Close ends the workers of [Config.Threads]. The world goes on working, on one thread.
func (w *World) Close() { w.sim.Close() }

// Dimensions returns 2 or 3.
func (w *World) Dimensions() int {
	if w.sim.Target.Is3D {
		return 3
	}
	return 2
}

// Kernel names the code that the world runs: "avx2", "neon", "simd128" in WebAssembly, or "scalar" for plain Go.
func (w *World) Kernel() string { return w.sim.Store.Kernels.Name() }

// Preload makes room for an effect, so that playing it never allocates, and keeps
// it until [World.Unload]. It says why an effect cannot play.
//
// [World.Play] loads an effect that was not preloaded, unless an equal one is loaded
// already. A world keeps only a few such effects while nothing plays them.
func (w *World) Preload(fx *Effect) error {
	_, err := w.sim.Preload(fx.source())
	return err
}

// Unload kills an effect's instances, and frees the room that it took.
func (w *World) Unload(fx *Effect) {
	if loaded := w.sim.Find(fx.source()); loaded != nil {
		w.sim.Unload(loaded)
	}
}

// Reload puts a new version of an effect in the place of an old one, while it
// plays. Instances keep their handles, clocks and parameters. Particles live on
// if their emitter keeps its name and space, and take on its new look and
// forces; [World.Lost] lists the others. Playing the old effect, or the first
// version loaded, then plays the new.
//
// On an error the old version plays on.
func (w *World) Reload(old, updated *Effect) error {
	return w.saver.Reload(old.source(), updated.source())
}

// ErrFull is what [World.Err] gives after a play for which there was no room.
var ErrFull = errors.New("mote: Play: the world has its MaxInstances, and none of them is less important")

// refusal is why a call did nothing. It becomes an error only when it is asked for, so that refusing does not allocate.
type refusal struct {
	err         error
	call, cause string
	name        string // of what the call asked for
}

// The causes of refusals.
const (
	badNumber        = "a number is not finite, is out of its range, or is beyond a billion"
	missingLayer     = "layer"
	missingEmitter   = "the effect has no emitter named "
	missingParameter = "the effect has no parameter named "
)

// accepts returns ok, and notes a refusal unless that is set.
func (w *World) accepts(ok bool, call, cause, name string) bool {
	if !ok {
		w.refusal = refusal{call: call, cause: cause, name: name}
	}
	return ok
}

// Err says why the last refused call did nothing, and then forgets it. It returns nil
// if no call has been refused since. Ask it when an effect does not show.
//
// It covers the calls that return no error of their own: a play that did not
// start, the name of a layer, an emitter or a parameter that does not exist, and a bad number.
func (w *World) Err() error {
	r := w.refusal
	w.refusal = refusal{}
	switch r.cause {
	case "":
		return r.err
	case missingLayer:
		r.cause = "it names " + w.sim.Scene.MissingLayer(r.name)
	case missingEmitter, missingParameter:
		r.cause += `"` + r.name + `"`
	}
	return errors.New("mote: " + r.call + ": " + r.cause)
}

// as returns a public struct as the engine's struct with the same fields, or the other way round.
// The public ones are declared here for their documentation. A test compares each pair's layout.
func as[To, From any](p *From) *To { return (*To)(unsafe.Pointer(p)) }

// asSlice is [as] for a slice.
func asSlice[To, From any](list []From) []To {
	return unsafe.Slice(as[To](unsafe.SliceData(list)), cap(list))[:len(list)]
}
