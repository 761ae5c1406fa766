package mote

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
)

// Config describes a world. Each zero field takes the default given.
type Config struct {
	// Capacity is the most particles alive at once: 10,000. At most 16,777,216.
	Capacity int
	// Seed is any number. It decides the patterns of instances that have no seed of their own.
	Seed uint64
	// Dimensions is 2 or 3: 2.
	Dimensions int
	// StepRate is the steps simulated in a second: 60. At most 10,000.
	StepRate int
	// Threads above 1 starts workers for large emitters, which [World.Close] ends. They never change a result.
	Threads int

	// MaxInstances is the most instances alive at once: 4,096. At most 1,000,000.
	MaxInstances int
	// MaxEvents is the most events kept from one Update: 1,024.
	MaxEvents int
	// MaxTargets is the most points held for [Instance.SetTargets], over all instances: 16,384.
	MaxTargets int
	// MaxPoints is the most points held for [Instance.SetPoints], over all instances: 65,536.
	MaxPoints int
	// Policy is what happens between equals at Capacity, MaxInstances and MaxEvents.
	Policy Policy
	// MaxCapacity is the hard limit of [Grow]: 4 times Capacity. The limits on
	// instances and events can grow by the same factor.
	MaxCapacity int

	// Layers are drawn in this order. The one named [DefaultLayer] comes first
	// unless it is listed. If none is listed, effects play on that one, whichever they name.
	Layers []Layer

	// MaxCatchUp is the most time that one Update simulates in the usual way:
	// 0.25 s, and never less than a step.
	MaxCatchUp time.Duration
	// CatchUp is what a longer Update does.
	CatchUp CatchUp

	// Quality and ReducedMotion are the first values for [World.SetQuality] and [World.SetReducedMotion].
	Quality       Quality
	ReducedMotion bool
	// FrameBudget turns on the governor of [World.ReportFrame].
	FrameBudget time.Duration

	// Timed measures the times in [Stats], at the cost of reading the clock for each emitter.
	Timed bool
	// Scalar runs the plain Go kernels, whatever the CPU has. The results are the same.
	Scalar bool
}

// Policy is what a full world does between equals. Under every policy, what is
// new takes the place of what has a lower priority, and what is essential takes
// the place of everything else. The oldest of the least important gives way first.
type Policy uint8

// The policies.
const (
	// Drop refuses what is new, and counts it.
	Drop Policy = iota
	// Replace makes room by removing the oldest.
	Replace
	// Grow first allocates more room, up to a hard limit, and then acts as Drop does.
	Grow
)

// CatchUp is what a world does with a long pause.
type CatchUp uint8

// The ways to catch up. Each does a bounded amount of work.
const (
	// Skip simulates MaxCatchUp, and forgets the rest.
	Skip CatchUp = iota
	// FastForward lets all the time pass, and simulates at most its last 10 seconds.
	FastForward
	// Restart ends one-shots, and starts continuous effects again.
	Restart
)

// DefaultLayer is the layer of emitters that name none.
const DefaultLayer = "default"

// Layer is a named part of a world, drawn after the layers before it.
type Layer struct {
	Name string
	// Capacity is the most particles on it. 0 leaves only the world's limit.
	Capacity int
	// Projection is how much of the camera's position, zoom and turn it follows,
	// from 1 down to an overlay's 0. As 0 here means 1, an overlay sets Overlay.
	Projection float64
	// Overlay makes its projection 0. In 2D its positions are then screen pixels,
	// and in 3D they are relative to the eye.
	Overlay bool
}

const (
	maxInstances = 1_000_000
	maxEvents    = 1 << 20
	maxLayers    = 64
)

// resolve checks the config, and fills in its defaults.
func (c *Config) resolve() error {
	policy, catchUp, quality := int(c.Policy), int(c.CatchUp), int(c.Quality)
	capacity := cmp.Or(c.Capacity, 10_000)
	for _, f := range [...]struct {
		name                 string
		value                *int
		otherwise, low, high int
	}{
		{"Capacity", &c.Capacity, capacity, 1, spawn.MaxCapacity},
		{"Dimensions", &c.Dimensions, 2, 2, 3},
		{"StepRate", &c.StepRate, 60, 1, 10_000},
		{"Threads", &c.Threads, 1, 1, 256},
		{"MaxInstances", &c.MaxInstances, 4096, 1, maxInstances},
		{"MaxEvents", &c.MaxEvents, 1024, 1, maxEvents},
		{"MaxTargets", &c.MaxTargets, 1 << 14, 1, 1 << 20},
		{"MaxPoints", &c.MaxPoints, 1 << 16, 1, 1 << 22},
		{"MaxCapacity", &c.MaxCapacity, min(4*capacity, spawn.MaxCapacity), capacity, spawn.MaxCapacity},
		{"Policy", &policy, 0, 0, 2},
		{"CatchUp", &catchUp, 0, 0, 2},
		{"Quality", &quality, 0, 0, 2},
	} {
		*f.value = cmp.Or(*f.value, f.otherwise)
		if *f.value < f.low || *f.value > f.high {
			return errors.New("mote: Config." + f.name + " must be from " + strconv.Itoa(f.low) + " to " + strconv.Itoa(f.high) + ", got " + strconv.Itoa(*f.value))
		}
	}
	switch {
	case c.MaxCatchUp < 0 || c.MaxCatchUp > time.Hour:
		return errors.New("mote: Config.MaxCatchUp must be from 0 to an hour")
	case c.FrameBudget < 0:
		return errors.New("mote: Config.FrameBudget must not be negative")
	case len(c.Layers) > maxLayers:
		return errors.New("mote: Config.Layers is over the limit of " + strconv.Itoa(maxLayers))
	}
	if c.Policy != Grow {
		c.MaxCapacity = c.Capacity
	}
	c.MaxCatchUp = max(cmp.Or(c.MaxCatchUp, time.Second/4), time.Second/time.Duration(c.StepRate))
	for i := range c.Layers {
		if fault := layerFault(&c.Layers[i], c.Layers[:i]); fault != "" {
			return errors.New("mote: Config.Layers[" + strconv.Itoa(i) + "] " + fault)
		}
	}
	return nil
}

func hasLayer(layers []Layer, name string) bool {
	for i := range layers {
		if layers[i].Name == name {
			return true
		}
	}
	return false
}

func layerFault(l *Layer, earlier []Layer) string {
	switch {
	case l.Name == "":
		return "has no name"
	case hasLayer(earlier, l.Name):
		return `repeats the name "` + l.Name + `"`
	case l.Capacity < 0:
		return "has a negative Capacity"
	case !(l.Projection >= 0 && l.Projection <= 1):
		return "has a Projection outside 0 to 1"
	}
	return ""
}

// configure gives a resolved config to a simulation that has not started.
func (c *Config) configure(w *sim.World) {
	grown := func(n, limit int) int { return int(min(int64(n)*int64(c.MaxCapacity)/int64(c.Capacity), int64(limit))) }
	w.Limits = sim.Limits{
		Capacity: c.Capacity, HardCapacity: c.MaxCapacity, Instances: c.MaxInstances, HardInstances: grown(c.MaxInstances, maxInstances),
		Events: c.MaxEvents, HardEvents: grown(c.MaxEvents, maxEvents), Targets: c.MaxTargets, Points: c.MaxPoints, Replaces: c.Policy == Replace,
		OnDemand:   onDemand,
		MaxCatchUp: c.MaxCatchUp, CatchUp: sim.CatchUp(c.CatchUp),
	}
	w.Target, w.Seed, w.Store.Timed = program.Target{StepRate: float64(c.StepRate), Is3D: c.Dimensions == 3}, c.Seed, c.Timed
	w.Quality, w.Best, w.ReducedMotion, w.Governor.Budget = int(c.Quality), int(c.Quality), c.ReducedMotion, c.FrameBudget

	layers := c.Layers
	if !hasLayer(layers, DefaultLayer) {
		layers = append([]Layer{{Name: DefaultLayer}}, layers...)
	}
	w.Scene.Listed, w.Scene.Layers, w.Store.Layers = len(c.Layers) > 0, make([]scene.Layer, len(layers)), make([]store.Layer, len(layers))
	for i, l := range layers {
		w.Scene.Layers[i].Name, w.Store.Layers[i].Capacity = l.Name, l.Capacity
		if !l.Overlay {
			w.Scene.Layers[i].Projection = cmp.Or(l.Projection, 1)
		}
	}
}
