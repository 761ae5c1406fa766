package mote

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"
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
	// Policy is what happens at Capacity, MaxInstances and MaxEvents.
	Policy Policy
	// MaxCapacity is the hard limit of [Grow]: 4 times Capacity. The limits on
	// instances and events can grow by the same factor.
	MaxCapacity int

	// Layers are drawn in this order. The one named [DefaultLayer] comes first
	// unless it is listed. If none is listed, every layer's name means that one.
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

// Policy is what a world does when it is full.
type Policy uint8

// The policies.
const (
	// Drop refuses what is new, and counts it.
	Drop Policy = iota
	// Replace makes room by removing the oldest of the lowest priority. It never
	// removes something of higher priority, nor something essential for something that is not.
	Replace
	// Grow allocates more room, up to a hard limit, and then drops.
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

const (
	maxCapacity  = 1 << 24
	maxInstances = 1_000_000
	maxLayers    = 64
)

func (c Config) resolved() (Config, error) {
	var err error
	field := func(name string, v *int, otherwise, low, high int) {
		if *v = cmp.Or(*v, otherwise); (*v < low || *v > high) && err == nil {
			err = errors.New("mote: Config." + name + " must be from " + strconv.Itoa(low) + " to " + strconv.Itoa(high) + ", got " + strconv.Itoa(*v))
		}
	}
	choice := func(name string, v int) { field(name, &v, 0, 0, 2) }
	field("Capacity", &c.Capacity, 10_000, 1, maxCapacity)
	field("Dimensions", &c.Dimensions, 2, 2, 3)
	field("StepRate", &c.StepRate, 60, 1, 10_000)
	field("Threads", &c.Threads, 1, 1, 256)
	field("MaxInstances", &c.MaxInstances, 4096, 1, maxInstances)
	field("MaxEvents", &c.MaxEvents, 1024, 1, 1<<20)
	field("MaxTargets", &c.MaxTargets, 1<<14, 1, 1<<20)
	field("MaxCapacity", &c.MaxCapacity, min(4*c.Capacity, maxCapacity), c.Capacity, maxCapacity)
	choice("Policy", int(c.Policy))
	choice("CatchUp", int(c.CatchUp))
	choice("Quality", int(c.Quality))
	switch {
	case err != nil:
		return c, err
	case c.MaxCatchUp < 0 || c.MaxCatchUp > time.Hour:
		return c, errors.New("mote: Config.MaxCatchUp must be from 0 to an hour")
	case c.FrameBudget < 0:
		return c, errors.New("mote: Config.FrameBudget must not be negative")
	case len(c.Layers) > maxLayers:
		return c, errors.New("mote: Config.Layers is over the limit of " + strconv.Itoa(maxLayers))
	}
	if c.Policy != Grow {
		c.MaxCapacity = c.Capacity
	}
	c.MaxCatchUp = max(cmp.Or(c.MaxCatchUp, time.Second/4), time.Second/time.Duration(c.StepRate))
	for i, l := range c.Layers {
		var fault string
		switch {
		case l.Name == "":
			fault = "has no name"
		case slices.ContainsFunc(c.Layers[:i], func(other Layer) bool { return other.Name == l.Name }):
			fault = "repeats the name " + strconv.Quote(l.Name)
		case l.Capacity < 0:
			fault = "has a negative Capacity"
		case !(l.Projection >= 0 && l.Projection <= 1):
			fault = "has a Projection outside 0 to 1"
		default:
			continue
		}
		return c, errors.New("mote: Config.Layers[" + strconv.Itoa(i) + "] " + fault)
	}
	return c, nil
}

// grown returns the hard limit of something whose first limit is n.
func (c *Config) grown(n, most int) int {
	return int(min(int64(n)*int64(c.MaxCapacity)/int64(c.Capacity), int64(most)))
}
