package mote

import (
	"time"

	"github.com/motefx/mote/internal/engine/budget"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/engine/pool"
)

// World plays effects. It belongs to one goroutine.
type World struct {
	config  Config
	setting plan.Setting
	scratch *plan.Scratch
	aside   *plan.Scratch // for looking at a particle while scratch is in use

	effects  []*loaded // in drawing order
	byEffect map[*Effect]*loaded
	emitters []*emitter // of all the effects
	layers   []layer

	arena    pool.Arena
	capacity int
	tally             // of all particles
	ranks    []uint64 // one for each particle, where they are ever sorted
	cutoff   float32  // the age at which particles were last replaced
	// stamp changes whenever particles come, go or are regrouped.
	stamp uint64
	// So many emitters are in arrears, with so many dead. One needs lateFrom particles for that.
	lagging, unburied, lateFrom int

	clock
	instanceTable
	births
	eventBuffer
	surroundings
	targetStore
	drawing
	threads

	quality, ceiling Quality
	governor         budget.Governor
	reduced          bool
	gates            []string // the names and tags that are turned off
	window           window
	backup           []byte // the state before a Restore
}

// NewWorld returns an empty world.
func NewWorld(config Config) (*World, error) {
	config, err := config.resolved()
	if err != nil {
		return nil, err
	}
	w := &World{
		config: config, capacity: config.Capacity, byEffect: map[*Effect]*loaded{}, stamp: 1, lateFrom: minLate,
		setting: plan.Setting{Kernels: kernel.Set{Scalar: config.Scalar}, StepRate: float64(config.StepRate), Deep: config.Dimensions == 3},
		scratch: plan.NewScratch(), aside: plan.NewScratch(),
		clock:   clock{stepTime: time.Second / time.Duration(config.StepRate), timeScale: 1},
		quality: config.Quality, ceiling: config.Quality, reduced: config.ReducedMotion,
		governor: budget.Governor{Budget: config.FrameBudget},
	}
	w.makeLayers()
	w.limitInstances(config.MaxInstances)
	w.limitEvents(config.MaxEvents)
	w.startThreads()
	return w, nil
}

// Dimensions returns 2 or 3.
func (w *World) Dimensions() int { return w.config.Dimensions }

// Kernel names the code that the world runs: "avx2", "simd128" in WebAssembly, or "scalar" for plain Go.
func (w *World) Kernel() string { return w.setting.Kernels.Name() }
