// Shaders gives two emitters of a campfire shaders of their own: heat haze,
// which bends the wall behind it, and smoke, which a lamp lights. The pointer moves the lamp.
package main

import (
	"embed"
	"fmt"
	"image"
	"image/color"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/motefx/mote"
	"github.com/motefx/mote/render/ebitenfx"
)

//go:embed campfire.mote.json *.kage
var files embed.FS

const width, height = 640, 480

type game struct {
	world    *mote.World
	renderer ebitenfx.Renderer
	wall     *ebiten.Image
	lamp     [2]float32
}

func newGame() (*game, error) {
	fx, err := mote.Load(files, "campfire.mote.json")
	if err != nil {
		return nil, err
	}
	world, err := mote.NewWorld(mote.Config{Capacity: 200})
	if err != nil {
		return nil, err
	}
	world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 280, Y: 440}})

	g := &game{world: world, wall: brickWall(), lamp: [2]float32{150, 110}}
	g.renderer.Shaders = map[string]*ebitenfx.Shader{}
	for _, name := range []string{"haze", "smoke"} {
		source, err := files.ReadFile(name + ".kage")
		if err != nil {
			return nil, err
		}
		g.renderer.Shaders[name], err = ebitenfx.NewShader(source)
		if err != nil {
			return nil, fmt.Errorf("%s.kage: %w", name, err)
		}
	}
	g.renderer.Shaders["smoke"].Uniforms = map[string]any{"Lamp": g.lamp[:]} // a slice, so it follows the lamp
	return g, nil
}

// brickWall has straight lines, which show the haze well.
func brickWall() *ebiten.Image {
	const across, down = 40, 16
	wall := ebiten.NewImage(width, height)
	wall.Fill(color.RGBA{16, 14, 20, 255})
	for y := 0; y < height; y += down {
		for x := -(y / down % 2) * across / 2; x < width; x += across {
			shade := uint8(36 + y/12 + (7*x+13*y)%11)
			brick := wall.SubImage(image.Rect(x, y, x+across-2, y+down-2)).(*ebiten.Image)
			brick.Fill(color.RGBA{shade, shade/2 + 12, shade/3 + 22, 255})
		}
	}
	return wall
}

func (g *game) Update() error {
	if x, y := ebiten.CursorPosition(); x > 0 && y > 0 {
		g.lamp = [2]float32{float32(x), float32(y)}
	}
	g.world.Update(time.Second / 60)
	return g.renderer.Err()
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.DrawImage(g.wall, nil)
	g.renderer.Draw(screen, g.world.Batches(mote.Camera{}))
	vector.FillCircle(screen, g.lamp[0], g.lamp[1], 7, color.RGBA{200, 225, 255, 255}, true)
}

func (g *game) Layout(int, int) (int, int) { return width, height }

func main() {
	g, err := newGame()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("mote: shaders")
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
