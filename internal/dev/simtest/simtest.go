// Package simtest makes effects and simulations for the tests of the engine's packages, without the public API.
package simtest

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// StepRate is the steps in a second of every world here.
const StepRate = 60

// Source makes a 2D effect from the fields of each emitter, written without their braces.
func Source(t testing.TB, emitters ...string) *program.Source {
	t.Helper()
	text := `{"version": 1, "name": "test", "emitters": [{` + strings.Join(emitters, "}, {") + `}]}`
	def, err := effect.Parse("test.mote.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	hash := program.HashText(text)
	s := &program.Source{Def: def, Fingerprint: hash, TextHash: hash}
	if faults := s.Load(atlas.Files(nil, "")); len(faults) > 0 {
		t.Fatal(faults)
	}
	return s
}

// World returns a 2D world of one layer, with small defaults for the limits that are zero. None of them grows.
func World(limits sim.Limits) *sim.World {
	l := &limits
	l.Capacity, l.Instances, l.Events, l.MaxCatchUp = cmp.Or(l.Capacity, 4000), cmp.Or(l.Instances, 16), cmp.Or(l.Events, 64), time.Second
	l.HardCapacity, l.HardInstances, l.HardEvents = l.Capacity, l.Instances, l.Events
	w := &sim.World{Limits: limits, Target: program.Target{StepRate: StepRate}, OnReserve: func(*store.Needs) {}}
	w.Scene.Layers, w.Store.Layers = []scene.Layer{{Name: scene.DefaultLayer, Projection: 1}}, make([]store.Layer, 1)
	w.Start(kernel.Set{}, 1)
	return w
}

// Load preloads the effect that [Source] makes.
func Load(t testing.TB, w *sim.World, emitters ...string) *store.Effect {
	t.Helper()
	fx, err := w.Preload(Source(t, emitters...))
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// Play starts an instance at x on the horizontal axis, and returns its slot, or None.
func Play(w *sim.World, fx *store.Effect, x float64) int32 {
	w.Store.Plays++
	pose := store.Pose{Orientation: geom.Identity, Scale: 1, Tint: program.White}
	return w.Play(fx, &sim.Start{Position: geom.Vec{X: x}, Pose: pose, Layer: store.None})
}

// Steps runs n steps.
func Steps(w *sim.World, n int) {
	for range n {
		w.Step()
	}
}
