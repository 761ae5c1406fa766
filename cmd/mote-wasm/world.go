//go:build wasip1

package main

import (
	"math"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

var (
	world *mote.World
	// layers lists the names that a view can have.
	layers = []string{mote.DefaultLayer}
	// remainder is the part of a nanosecond that the updates so far have left over.
	remainder float64
	saved     []byte
)

func create(config *mote.Config) {
	for i := range config.Layers {
		layers = append(layers, config.Layers[i].Name)
	}
	var err error
	world, err = mote.NewWorld(*config)
	if host.Failed(err) {
		return
	}
	host.Number("dimensions", world.Dimensions())
	host.Number("stepDuration", world.StepDuration().Seconds())
	host.Text("kernel", world.Kernel())
}

func update(seconds float64) {
	dt := 0.0
	if seconds > 0 && seconds <= maxSeconds {
		exact := seconds*1e9 + remainder
		dt = math.RoundToEven(exact)
		remainder = exact - dt
	}
	world.Update(time.Duration(dt))
}

// selectBatches takes the widest range for no range.
func selectBatches(camera *mote.Camera, s *mote.Selection) []mote.Batch {
	s.Ranged = !math.IsInf(s.From, -1) || !math.IsInf(s.To, 1)
	if !s.Ranged {
		s.From, s.To = 0, 0
	}
	return world.Select(*camera, *s)
}

func replyLost() {
	host.List("list")
	for _, loss := range world.Lost() {
		host.Object("")
		host.Text("effect", loss.Effect)
		host.Text("emitter", loss.Emitter)
		host.Number("instances", loss.Instances)
		host.Number("particles", loss.Particles)
		host.Text("cause", loss.Cause)
		host.End()
	}
	host.End()
}

func replySnapshot() {
	saved = world.Snapshot(saved[:0])
	host.Bytes("data", saved)
}

func restore(snapshot []byte) error {
	err := world.Restore(snapshot)
	if err == nil {
		remainder = 0
	}
	return err
}
