//go:build wasip1

package main

import (
	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

//go:wasmexport hash
func hash() { giveWide(world.Hash()) }

//go:wasmexport stats
func stats() { giveStats(world.Stats()) }

//go:wasmexport layerStats
func layerStats() { giveStats(world.LayerStats(name(0))) }

//go:wasmexport effectStats
func effectStats() { giveStats(world.EffectStats(effects[whole(0)])) }

//go:wasmexport resetStats
func resetStats() { world.ResetStats() }

func giveStats(s mote.Stats) {
	give(s.UpdateTime.Seconds(), s.FillTime.Seconds())
	for i, count := range [...]int{
		s.Active, s.Capacity, s.Instances, s.Batches, s.Culled, s.Peak, s.Emitted,
		s.Dropped, s.Replaced, s.Moved, s.Refused, s.DroppedEvents, s.Steps, s.SpawnRate,
	} {
		args[2+i] = float64(count)
	}
}

//go:wasmexport countEvents
func countEvents() int32 { return int32(len(world.Events())) }

var eventKinds = [...]string{
	mote.Collision: "collision", mote.Death: "death", mote.Arrival: "arrival", mote.Finished: "finished", mote.Cue: "cue",
}

//go:wasmexport events
func events() {
	host.List("list")
	for _, e := range world.Events() {
		host.Object("")
		host.Text("kind", eventKinds[e.Kind])
		host.Number("instance", e.Instance.ID())
		host.Text("emitter", e.Emitter)
		replyVec("position", e.Position)
		replyVec("normal", e.Normal)
		replyColor(e.Color)
		host.End()
	}
	host.End()
}

//go:wasmexport particles
func particles() {
	host.List("list")
	for p := range world.Particles() {
		host.Object("")
		host.Number("instance", p.Instance.ID())
		host.Text("emitter", p.Emitter)
		host.Number("age", p.Age)
		host.Number("lifetime", p.Lifetime)
		replyVec("position", p.Position)
		replyVec("velocity", p.Velocity)
		host.Number("size", p.Size)
		host.Number("rotation", p.Rotation)
		replyColor(p.Color)
		host.Number("group", p.Group)
		host.End()
	}
	host.End()
}

//go:wasmexport instances
func instances() {
	host.List("list")
	for i := range world.Instances() {
		host.Number("", i.ID())
	}
	host.End()
}
