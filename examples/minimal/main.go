// Minimal is the least that puts particles in an Ebitengine game.
package main

import (
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
	"github.com/motefx/mote/render/ebitenfx"
)

type game struct {
	world    *mote.World
	renderer ebitenfx.Renderer
}

func (g *game) Update() error              { g.world.Update(time.Second / 60); return nil }
func (g *game) Draw(screen *ebiten.Image)  { g.renderer.Draw(screen, g.world.Batches(mote.Camera{})) }
func (g *game) Layout(int, int) (int, int) { return 640, 480 }

func main() {
	fire, err := presets.Load("fire")
	check(err)
	world, err := mote.NewWorld(mote.Config{Capacity: 10_000})
	check(err)
	world.Play(fire, mote.PlayOptions{Position: mote.Vec3{X: 320, Y: 360}})
	check(ebiten.RunGame(&game{world: world}))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
