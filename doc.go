// Package mote plays particle effects.
//
// An [Effect] is loaded once and shared. A [World] plays instances of it in
// fixed steps, and hands renderers [Batch] values to draw:
//
//	fx, err := mote.Load(os.DirFS("assets"), "campfire.mote.json")
//	world, err := mote.NewWorld(mote.Config{Capacity: 10_000})
//	fire := world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 400, Y: 300}})
//
//	// In each frame:
//	world.Update(elapsed)
//	batches := world.Batches(camera)
//
// After [World.Preload], nothing in a frame allocates. The same calls and seeds
// give the same [World.Hash] on every CPU and with any number of threads.
//
// The zero value of every option is a sensible default. A number that is not
// finite, or is beyond a billion, makes the call that was given it do nothing.
package mote
