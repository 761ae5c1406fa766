//go:build wasip1

package main

import (
	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

//go:wasmexport play
func play() {
	args[0] = float64(world.Play(effects[whole(0)], mote.PlayOptions{
		Position: vec(1), Rotation: args[4], Orientation: quat(5), Scale: args[9], Mirror: flag(10),
		Tint: tint(11), Seed: wide(12), Layer: name(14), SortKey: args[15], Apart: flag(16),
	}).ID())
}

// instance returns the instance whose ID is the first number.
func instance() mote.Instance { return world.Instance(uint64(args[0])) }

//go:wasmexport moveTo
func moveTo() { instance().MoveTo(vec(1)) }

//go:wasmexport teleport
func teleport() { instance().Teleport(vec(1)) }

//go:wasmexport stop
func stop() { instance().Stop() }

//go:wasmexport kill
func kill() { instance().Kill() }

//go:wasmexport pause
func pause() { instance().Pause() }

//go:wasmexport resume
func resume() { instance().Resume() }

//go:wasmexport release
func release() { instance().ReleaseTargets() }

//go:wasmexport burst
func burst() { instance().Burst(name(1), whole(2)) }

//go:wasmexport setApart
func setApart() { instance().SetApart(flag(1)) }

//go:wasmexport setMirror
func setMirror() { instance().SetMirror(flag(1)) }

//go:wasmexport setOrientation
func setOrientation() { instance().SetOrientation(quat(1)) }

//go:wasmexport setRotation
func setRotation() { instance().SetRotation(args[1]) }

//go:wasmexport setScale
func setScale() { instance().SetScale(args[1]) }

//go:wasmexport setSortKey
func setSortKey() { instance().SetSortKey(args[1]) }

//go:wasmexport setPace
func setPace() { instance().SetTimeScale(args[1]) }

//go:wasmexport setTint
func setTint() { instance().SetTint(tint(1)) }

//go:wasmexport seek
func seek() {
	if d := seconds(1); d >= 0 {
		instance().Seek(d)
	}
}

//go:wasmexport setParameter
func setParameter() bool { return instance().SetParameter(name(1), args[2]) }

// setTargets takes x, y, z and the group of each point.
//
//go:wasmexport setTargets
func setTargets() bool {
	in, numbers := instance(), host.Take[float64]()
	targets := make([]mote.Target, len(numbers)/4)
	for i := range targets {
		give(numbers[4*i : 4*i+4]...)
		targets[i] = mote.Target{Position: vec(0), Group: whole(3)}
	}
	return in.SetTargets(targets)
}

//go:wasmexport alive
func alive() bool { return instance().Alive() }

//go:wasmexport active
func active() int32 { return int32(instance().Active()) }

//go:wasmexport position
func position() { giveVec(instance().Position()) }

//go:wasmexport seed
func seed() { giveWide(instance().Seed()) }

//go:wasmexport bounds
func bounds() {
	low, high := instance().Bounds()
	give(low.X, low.Y, low.Z, high.X, high.Y, high.Z)
}

//go:wasmexport effectOf
func effectOf() int32 {
	playing := instance().Effect()
	for id, fx := range effects {
		if fx == playing {
			return int32(id)
		}
	}
	return 0
}
