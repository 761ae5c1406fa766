package main

import (
	"fmt"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/motefx/mote"
)

// part is the right half of a symmetrical polygon, as x, y pairs with the nose up.
type part struct {
	rgb  uint32
	half []float32
}

var (
	shipArt = paint(part{0x4a68a8, []float32{0, -12, 22, 8, 25, -4, 27, 20, 8, 14, 0, 16}},
		part{0xe0e8f8, []float32{0, -30, 6, -14, 9, 12, 5, 20, 0, 20}}, part{0x20a8e8, []float32{0, -16, 4, -4, 0, 2}})
	scoutArt = paint(part{0xc03858, []float32{0, 20, 8, 4, 20, 14, 22, -10, 8, -8, 0, -16}}, part{0xffd0a0, []float32{0, 10, 4, 0, 0, -6}})
	tankArt  = paint(part{0x7848b8, []float32{0, 16, 14, 12, 20, 26, 30, 2, 22, -20, 0, -14}},
		part{0xb090e0, []float32{0, 22, 11, 4, 9, -22, 0, -22}}, part{0x60ffc0, []float32{0, 10, 5, 0, 0, -10}})
	laserArt   = paint(part{0x30b8ff, []float32{0, -20, 4, -12, 0, 24}}, part{0xffffff, []float32{0, -18, 2, -11, 0, 12}})
	missileArt = paint(part{0xe86040, []float32{0, -10, 7, 4, 0, 1}}, part{0xf0f0f0, []float32{0, -20, 3, -13, 3, 2, 0, 2}})
)

func paint(parts ...part) *ebiten.Image {
	m := ebiten.NewImage(64, 64)
	for _, p := range parts {
		var path vector.Path
		for i := 0; i < len(p.half); i += 2 {
			path.LineTo(32+p.half[i], 32+p.half[i+1])
		}
		for i := len(p.half) - 2; i >= 0; i -= 2 {
			path.LineTo(32-p.half[i], 32+p.half[i+1])
		}
		options := vector.DrawPathOptions{AntiAlias: true}
		options.ColorScale.ScaleWithColor(color.RGBA{uint8(p.rgb >> 16), uint8(p.rgb >> 8), uint8(p.rgb), 255})
		vector.FillPath(m, &path, nil, &options)
	}
	return m
}

func stamp(screen, art *ebiten.Image, at mote.Vec3, radians, scale float64) {
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(-32, -32)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Rotate(radians)
	options.GeoM.Translate(at.X, at.Y)
	screen.DrawImage(art, &options)
}

// Draw puts the game's own things between the layers of particles.
func (a *app) Draw(screen *ebiten.Image) {
	g, camera := a.game, a.game.camera()
	layer := func(name string) { a.renderer.Draw(screen, a.world.Select(camera, mote.Selection{Layer: name})) }

	screen.Fill(color.RGBA{6, 8, 22, 255})
	layer("sky")
	layer("trails")
	for _, shot := range g.shots {
		art := laserArt
		if shot.heavy {
			art = missileArt
		}
		stamp(screen, art, camera.ToScreen(shot.position()), math.Atan2(shot.vx, -shot.vy), 1)
	}
	for _, enemy := range g.enemies {
		art := scoutArt
		if enemy.heavy {
			art = tankArt
		}
		stamp(screen, art, camera.ToScreen(enemy.position()), 0, 1)
	}
	if g.ship.health > 0 {
		stamp(screen, shipArt, camera.ToScreen(g.ship.position()), 0, 1)
	}
	layer(mote.DefaultLayer)
	layer("overlay")

	for i := range g.ship.health {
		stamp(screen, shipArt, mote.Vec3{X: float64(width - 20 - 24*i), Y: 52}, 0, 0.4)
	}
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("SCORE %06d", g.score), width-84, 12)
	ebitenutil.DebugPrintAt(screen, a.help(), 8, height-52)
	if g.over() {
		ebitenutil.DebugPrintAt(screen, "THE END. Enter plays again.", width/2-81, height/2)
	}
	a.renderer.DrawHUD(screen, a.stats, 8, 8)
}
