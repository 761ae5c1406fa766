package mote

import (
	"time"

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
