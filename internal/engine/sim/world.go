// Package sim plays a world: it loads effects, starts and controls instances, and
// runs the steps. Everything that changes a world's state goes through it.
package sim

import (
	"time"

	"github.com/motefx/mote/internal/engine/events"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/engine/workers"
)

// Limits are the fixed bounds of a world.
type Limits struct {
	// Each Hard limit is what the first may grow to.
	Capacity, HardCapacity   int
	Instances, HardInstances int
	Events, HardEvents       int
	Targets, Points          int
	// Replaces means that a newcomer takes the place of its equals, and not only of what is less important.
	Replaces bool
	// OnDemand is as in [store.Instances].
	OnDemand bool

	MaxCatchUp time.Duration
	CatchUp    CatchUp
}

// World is a simulation.
type World struct {
	Store   store.Store
	Scene   scene.Scene
	Events  events.Queue
	Spawner spawn.Spawner
	Clock
	Settings

	Limits Limits
	Target program.Target
	Seed   uint64
	// History is a hash of the plays and restores so far. It gives instances their tokens.
	History uint64
	// Workers is nil for a world on one thread.
	Workers *workers.Group
	// OnReserve is called whenever the world has been sized for other effects or limits.
	OnReserve func(*store.Needs)
	Totals    Totals
	Probe     *store.Probe

	bySource  map[*program.Source]*store.Effect
	stepper   stepper
	targets   targeting
	wrapping  wrapping
	followers []*store.Emitter // of the view or the pointer
}

// Totals are the counts that only the world has.
type Totals struct {
	Steps, Refused int64
	Update         time.Duration
}

// Start makes w an empty world, once its Limits, Target, Seed, Settings, OnReserve and layers are set.
func (w *World) Start(kernels kernel.Set, threads int) {
	w.Store.Kernels, w.Store.Capacity, w.Store.Is3D, w.Scene.Is3D = kernels, w.Limits.Capacity, w.Target.Is3D, w.Target.Is3D
	w.Store.Alone, w.Store.OnDemand = store.None, w.Limits.OnDemand
	w.Store.SetLimit(w.Limits.Instances)
	w.Events.KeepsNewest = w.Limits.Replaces
	w.Events.SetLimit(w.Limits.Events, w.Limits.HardEvents)
	w.StepTime, w.TimeScale = time.Second/time.Duration(w.Target.StepRate), 1
	w.bySource = map[*program.Source]*store.Effect{}
	if threads > 1 {
		w.Workers = workers.New(threads)
	}
	w.Probe = store.NewProbe()
	w.stepper.start(w)

	s := &w.Spawner
	s.Store, s.Events, s.StepRate, s.Steps = &w.Store, &w.Events, w.Target.StepRate, &w.Steps
	s.Replaces, s.HardCapacity, s.OnGrow = w.Limits.Replaces, w.Limits.HardCapacity, w.Reserve
	w.tuneAll()
	w.Reserve()
}

// Close ends the workers. The world goes on working, on one thread.
func (w *World) Close() {
	if w.Workers != nil {
		w.Workers.Close()
		w.Workers = nil
	}
}

// EnsureSlots makes sure that the store has some slots, which its limit must allow.
func (w *World) EnsureSlots(slots int) {
	if w.Store.EnsureSlots(slots) {
		w.Reserve()
	}
}

// Reserve sizes all of the world's memory for its effects and limits, up or down.
func (w *World) Reserve() {
	var needs store.Needs
	w.Store.Reserve(&needs)
	w.Spawner.Reserve(&needs)
	w.stepper.reserve(&needs)
	w.reserveTargets(&needs)
	w.Store.ReservePoints(&needs, w.Limits.Points)
	w.reserveWrapping()
	w.listFollowers()
	w.Bind()
	w.OnReserve(&needs)
}

// Bind gives each emitter the scene's objects that act on it.
func (w *World) Bind() {
	w.Scene.Changed = false
	for _, e := range w.Store.Emitters {
		w.Scene.Collect(e.Program, e.Effect.Def.Tags, &e.Surroundings)
		e.Bind(&e.Surroundings, &e.Call)
	}
}

// SetObject returns the scene's object of a kind with a name, for the caller to change. Only a new one allocates.
func (w *World) SetObject(kind scene.Kind, name string, tags []string) *scene.Object {
	o, regrouped := w.Scene.Set(kind, name, tags)
	if regrouped {
		w.Bind() // so that the emitters' lists grow now, and not in a step
		w.Scene.Changed = true
	}
	return o
}
