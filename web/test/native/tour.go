package main

import (
	_ "embed"
	"fmt"
	"image/color"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

//go:embed tour.mote.json
var tourEffect []byte

// stop is what the world shows a tenth of a second after a call.
type stop struct {
	Hash                    string
	Drawn, Ranged, Selected uint32
	Stats                   []mote.Stats
	Events, Lines           int
	Bounds                  [2]mote.Vec3
	Snapshot                []byte
}

// tour makes every call that changes a world. tour.ts makes the same ones.
func tour() (stops []stop) {
	w := must(mote.NewWorld(mote.Config{
		Capacity: 100, Seed: 1<<40 + 3, Dimensions: 3, StepRate: 50, MaxInstances: 9, MaxEvents: 4, MaxTargets: 8,
		Policy: mote.Grow, MaxCapacity: 300, MaxCatchUp: time.Second, CatchUp: mote.FastForward, Quality: mote.Medium,
		Layers: []mote.Layer{{Name: "front", Capacity: 90, Projection: 0.5}},
	}))
	fx := must(mote.Compile(must(effect.Parse("tour", tourEffect))))
	at, turn := mote.Vec3{X: 0.5, Y: 1.5, Z: -0.25}, mote.Quat{X: 0.1, Y: 0.2, Z: 0.3, W: 0.9}
	camera := mote.Camera{Position: mote.Vec3{X: 1, Y: 2, Z: 5}, Width: 400, Height: 300, FOV: 40, Near: 0.1, Far: 6}.LookAt(at)
	a := w.Play(fx, mote.PlayOptions{})
	for _, call := range []func(){
		func() {
			w.Play(fx, mote.PlayOptions{
				Position: at, Rotation: 20, Orientation: turn, Scale: 1.5,
				Mirror: true, Tint: color.NRGBA{1, 2, 3, 200}, Seed: 1<<63 + 5, Layer: "front", SortKey: 2,
			})
		},
		func() { a.MoveTo(at) },
		func() { a.Teleport(mote.Vec3{X: 0.2, Y: 0.4, Z: -0.1}) },
		func() { a.SetRotation(30) },
		func() { a.SetOrientation(turn) },
		func() { a.SetScale(0.8) },
		func() { a.SetMirror(true) },
		func() { a.SetEnd(mote.Vec3{X: 40, Y: -25}) },
		func() { a.SetTint(color.NRGBA{0xff, 0x88, 0, 0xff}) },
		func() { a.SetSortKey(3) },
		func() { a.SetParameter("power", 2) },
		func() { a.Burst("jet", 7) },
		func() { a.SetTimeScale(0.5) },
		func() { a.Pause() },
		func() { a.Resume() },
		func() { a.Seek(400 * time.Millisecond) },
		func() { a.SetTargets([]mote.Target{{Position: at, Group: 1}}) },
		func() { a.ReleaseTargets() },
		func() { a.SetApart(true) },
		func() {
			check(w.SetForce("f", effect.Force{Type: "attractor", Position: at, Strength: 9, Radius: 0.5}, "x", "light"))
		},
		func() { check(w.SetForce("g", effect.Force{Type: "wind", Axis: at, Strength: 4})) },
		func() { w.RemoveForce("f") },
		func() {
			check(w.SetCollider("solid", effect.Collider{Type: "plane", Point: at, Normal: mote.Vec3{X: 0.1, Y: -1, Z: 0}, Bounce: 0.6, Friction: 0.2}))
		},
		func() {
			check(w.SetCollider("solid", effect.Collider{Type: "box", Center: at, Size: mote.Vec3{X: 1, Y: 2, Z: 3}, Response: "stick"}))
		},
		func() { check(w.SetCollider("c", effect.Collider{Type: "sphere", Center: at, Radius: 1.2}, "solid")) },
		func() { w.RemoveCollider("solid") },
		func() {
			check(w.SetTiles("solid", mote.Tiles{Origin: mote.Vec3{X: -6, Y: -7, Z: -14}, CellSize: 4, Columns: 2, Rows: 3, Depth: 4, Response: "die"}))
		},
		func() { w.SetTile("solid", 1, 2, 3, true) },
		func() { w.RemoveTiles("solid") },
		func() { w.SetView(camera) },
		func() { w.SetPointer(mote.Pointer{X: 3, Y: 4, Down: true}) },
		func() { w.ClearPointer() },
		func() { w.ShiftOrigin(at) },
		func() { w.SetTimeScale(2) },
		func() { w.SetQuality(mote.Low) },
		func() { w.SetReducedMotion(true) },
		func() { w.SetRandomness(mote.RandomMax) },
		func() { w.SetLayerVisible("front", false) },
		func() { w.SetFrozen(true) },
		func() { w.Step() },
		func() { w.SetFrozen(false) },
		func() { w.ResetStats() },
		func() { w.ClearLayer("front") },
		func() { w.SetEnabled("light", false) },
		func() { w.SetEnabled("light", true) },
		func() { w.Update(3 * time.Second) },
		func() { a.Stop() },
		func() { w.Clear() },
	} {
		call()
		w.Update(100 * time.Millisecond)
		low, high := a.Bounds()
		stops = append(stops, stop{
			Hash:     fmt.Sprintf("%016x", w.Hash()),
			Drawn:    sum(w.Batches(camera)),
			Ranged:   sum(w.Select(camera, mote.Selection{Layer: "front", Ranged: true, From: 1, To: 2.5})),
			Selected: sum(w.Select(mote.Camera{}, mote.Selection{Instance: a})),
			Stats:    []mote.Stats{w.Stats(), w.LayerStats("front"), w.EffectStats(fx)},
			Events:   len(w.Events()),
			Lines:    len(w.DebugLines(nil, camera)),
			Bounds:   [2]mote.Vec3{low, high},
			Snapshot: w.Snapshot(nil),
		})
	}
	return stops
}
