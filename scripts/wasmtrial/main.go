// Command wasmtrial reads and plays an effect. Built as WebAssembly, it shows
// what the reader and the world weigh, with none of a host's code.
package main

import (
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

func main() {
	if err := play(); err != nil {
		panic(err)
	}
}

func play() error {
	def, err := effect.Parse("trial", []byte(`{"version": 1, "emitters": [{"rate": 100}]}`))
	if err != nil {
		return err
	}
	fx, err := mote.Compile(def)
	if err != nil {
		return err
	}
	world, err := mote.NewWorld(mote.Config{Capacity: 10_000})
	if err != nil {
		return err
	}
	world.Play(fx, mote.PlayOptions{})
	world.Update(time.Second / 4)
	println(len(world.Batches(mote.Camera{})), world.Stats().Active, world.Hash())
	return nil
}
