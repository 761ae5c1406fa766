package main

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

// newSheet stands in for a game's own art: a ring, a cross and a bar.
func newSheet() *ebiten.Image {
	m := ebiten.NewImage(112, 32)
	vector.StrokeCircle(m, 16, 16, 12, 3, color.White, true)
	vector.FillRect(m, 35, 14, 26, 4, color.White, false)
	vector.FillRect(m, 46, 3, 4, 26, color.White, false)
	vector.StrokeRect(m, 68, 10, 40, 12, 3, color.White, false)
	return m
}

func (a *app) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{22, 25, 36, 255})
	a.renderer.Draw(screen, a.world.Batches(a.camera()))
	if a.outlined {
		a.lines = a.world.DebugLines(a.lines[:0], a.camera())
		a.renderer.DrawLines(screen, a.lines)
	}
	stats := a.world.Stats()
	a.renderer.DrawHUD(screen, stats, 8, 8)

	// The graph's top is the pool's size. It turns red once a birth has been refused.
	const left, bottom, tall = width - 8 - historySteps, height - 8, 96
	vector.FillRect(screen, left, bottom-tall, historySteps, tall, color.Black, false)
	ink, verdict := color.RGBA{60, 190, 130, 255}, fmt.Sprintf("Fits: at most %d of %d", stats.Peak, stats.Capacity)
	if stats.Dropped > 0 {
		ink, verdict = color.RGBA{230, 80, 80, 255}, fmt.Sprintf("Too small: %d births dropped", stats.Dropped)
	}
	for i, active := range a.history {
		bar := tall * float32(active) / float32(stats.Capacity)
		vector.FillRect(screen, float32(left+i), bottom-bar, 1, bar, ink, false)
	}
	ebitenutil.DebugPrintAt(screen, verdict, left, bottom-tall-18)

	sprites := "its own"
	if a.region > 0 {
		sprites = fmt.Sprintf("region %+v", regions[a.region])
	}
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf(`Left, Right  effect: %s
Up, Down     pool: %d
N            copies: %d
R            sprites: %s
Space, S     frozen: %v, step %d
D            outlines`, a.names[a.name], stats.Capacity, len(a.instances), sprites, a.frozen, stats.Steps), 8, height-104)
}
