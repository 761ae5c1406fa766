//go:build wasip1

package main

import (
	"image/color"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

var eventKinds = [...]string{
	mote.Collision: "collision", mote.Death: "death", mote.Arrival: "arrival", mote.Finished: "finished", mote.Cue: "cue",
}

func replyEvents() {
	host.List("list")
	for _, e := range world.Events() {
		host.Object("")
		host.Text("kind", eventKinds[e.Kind])
		host.Number("step", e.Step)
		replyInstance(e.Instance)
		host.Text("emitter", e.Emitter)
		replyVec("position", e.Position)
		replyVec("normal", e.Normal)
		replyColor(e.Color)
		host.End()
	}
	host.End()
}

func replyParticles() {
	host.List("list")
	for p := range world.Particles() {
		host.Object("")
		replyInstance(p.Instance)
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

func replyInstances() {
	host.List("list")
	for i := range world.Instances() {
		host.Object("")
		replyInstance(i)
		host.End()
	}
	host.End()
}

func replyInstance(i mote.Instance) {
	host.Number("instance", i.ID())
	host.Number("token", i.Token())
}

func replyVec(key string, v mote.Vec3) {
	host.Object(key)
	host.Number("x", v.X)
	host.Number("y", v.Y)
	host.Number("z", v.Z)
	host.End()
}

func replyColor(c color.NRGBA) {
	const digits = "0123456789abcdef"
	text := [9]byte{'#'}
	for i, v := range [...]uint8{c.R, c.G, c.B, c.A} {
		text[1+2*i], text[2+2*i] = digits[v>>4], digits[v&15]
	}
	host.Text("color", string(text[:]))
}
