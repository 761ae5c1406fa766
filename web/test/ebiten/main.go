//go:build js

// Command ebiten is a game for GOOS=js that draws an image sprite and a text
// sprite, and reports the first frame's pixels to the page.
package main

import (
	"embed"
	"log"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/render/ebitenfx"
)

//go:embed picture.mote.json picture.webp
var files embed.FS

const width, height = 128, 64

type game struct {
	world    *mote.World
	renderer *ebitenfx.Renderer
	drawn    bool
}

func (g *game) Update() error {
	if g.drawn {
		return ebiten.Termination
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	g.renderer.Draw(screen, g.world.Batches(mote.Camera{}))
	pixels := make([]byte, 4*width*height)
	screen.ReadPixels(pixels)
	array := js.Global().Get("Uint8Array").New(len(pixels))
	js.CopyBytesToJS(array, pixels)
	js.Global().Set("pixels", array)
	g.drawn = true
}

func (*game) Layout(int, int) (int, int) { return width, height }

func main() {
	text := effect.DefaultEmitter()
	text.Bursts = []effect.Burst{{Count: 1}}
	text.Size = effect.Range{Min: 40, Max: 40}
	text.Sprite.Builtin, text.Sprite.Glyphs = "", "H"

	world := must(mote.NewWorld(mote.Config{}))
	world.Play(must(mote.Load(files, "picture.mote.json")), mote.PlayOptions{Position: mote.Vec3{X: 32, Y: 32}})
	world.Play(must(mote.Compile(effect.Definition{Emitters: []effect.Emitter{text}})), mote.PlayOptions{Position: mote.Vec3{X: 96, Y: 32}})
	world.Update(time.Second / 10)
	if err := ebiten.RunGame(&game{world: world, renderer: &ebitenfx.Renderer{}}); err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
