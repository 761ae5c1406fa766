//go:build wasip1

package main

import (
	"math"
	"runtime"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

var (
	world *mote.World
	// layers lists the names that a view can have.
	layers = []string{mote.DefaultLayer}
	// carry is the part of a nanosecond that the updates so far have left over.
	carry   float64
	updates uint
	saved   []byte
)

// create takes each layer's name and numbers.
//
//go:wasmexport create
func create() {
	config := mote.Config{
		Capacity: whole(0), Seed: wide(1), Dimensions: whole(3), StepRate: whole(4),
		MaxInstances: whole(5), MaxEvents: whole(6), MaxTargets: whole(7), Policy: mote.Policy(args[8]), MaxCapacity: whole(9),
		MaxCatchUp: seconds(10), CatchUp: mote.CatchUp(args[11]), Quality: mote.Quality(args[12]), ReducedMotion: flag(13),
		FrameBudget: seconds(14), Timed: flag(15),
	}
	for host.More() {
		layers = append(layers, host.TakeText())
		give(host.Take[float64]()...)
		config.Layers = append(config.Layers,
			mote.Layer{Name: layers[len(layers)-1], Capacity: whole(0), Projection: args[1], Overlay: flag(2)})
	}
	var err error
	if world, err = mote.NewWorld(config); !host.Failed(err) {
		host.Number("dimensions", world.Dimensions())
		host.Number("stepDuration", world.StepDuration().Seconds())
		host.Text("kernel", world.Kernel())
	}
}

//go:wasmexport update
func update() {
	dt := 0.0
	if args[0] > 0 && args[0] <= maxSeconds {
		exact := args[0]*1e9 + carry
		dt = math.RoundToEven(exact)
		carry = exact - dt
	}
	world.Update(time.Duration(dt))
	// A collection that has begun slows every write of a pointer until it ends,
	// and its worker runs only when asked to.
	if updates++; updates%16 == 0 {
		runtime.Gosched()
	}
}

//go:wasmexport step
func step() { world.Step() }

//go:wasmexport setTimeScale
func setTimeScale() { world.SetTimeScale(args[0]) }

//go:wasmexport setFrozen
func setFrozen() { world.SetFrozen(flag(0)) }

//go:wasmexport setView
func setView() { world.SetView(camera()) }

//go:wasmexport shiftOrigin
func shiftOrigin() { world.ShiftOrigin(vec(0)) }

//go:wasmexport clear
func clearAll() { world.Clear() }

//go:wasmexport clearLayer
func clearLayer() { world.ClearLayer(name(0)) }

//go:wasmexport setLayerVisible
func setLayerVisible() { world.SetLayerVisible(name(0), flag(1)) }

//go:wasmexport setEnabled
func setEnabled() { world.SetEnabled(name(0), flag(1)) }

//go:wasmexport quality
func quality() int32 { return int32(world.Quality()) }

//go:wasmexport setQuality
func setQuality() { world.SetQuality(mote.Quality(args[0])) }

//go:wasmexport reportFrame
func reportFrame() { world.ReportFrame(seconds(0)) }

//go:wasmexport reducedMotion
func reducedMotion() bool { return world.ReducedMotion() }

//go:wasmexport setReducedMotion
func setReducedMotion() { world.SetReducedMotion(flag(0)) }

//go:wasmexport setRandomness
func setRandomness() { world.SetRandomness(mote.Randomness(args[0])) }

//go:wasmexport snapshot
func snapshot() {
	saved = world.Snapshot(saved[:0])
	host.Bytes("data", saved)
}

//go:wasmexport restore
func restore() {
	if !host.Failed(world.Restore(host.Take[byte]())) {
		carry = 0
	}
}
