//go:build wasip1

package main

import (
	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
)

//go:wasmexport setForce
func setForce() {
	force := effect.Force{Type: effect.ForceType(name(2)), Position: vec(3), Axis: vec(6), Strength: args[9], Radius: args[10]}
	host.Failed(world.SetForce(name(0), force, tags(1)...))
}

//go:wasmexport setCollider
func setCollider() {
	host.Failed(world.SetCollider(name(0), effect.Collider{
		Response: effect.Response(name(2)), Bounce: args[3], Friction: args[4],
		Type: effect.ColliderType(name(5)), Point: vec(6), Normal: vec(9), Center: vec(12), Size: vec(15), Radius: args[18],
	}, tags(1)...))
}

//go:wasmexport setTiles
func setTiles() {
	host.Failed(world.SetTiles(name(0), mote.Tiles{
		Response: effect.Response(name(2)), Bounce: args[3], Friction: args[4],
		Origin: vec(5), CellSize: args[8], Columns: whole(9), Rows: whole(10), Depth: whole(11),
	}, tags(1)...))
}

//go:wasmexport setTile
func setTile() bool { return world.SetTile(name(0), whole(1), whole(2), whole(3), flag(4)) }

//go:wasmexport removeForce
func removeForce() { world.RemoveForce(name(0)) }

//go:wasmexport removeCollider
func removeCollider() { world.RemoveCollider(name(0)) }

//go:wasmexport removeTiles
func removeTiles() { world.RemoveTiles(name(0)) }
