// Shooter is a small vertical shooter. The rules are in game.go, and the
// particles that follow them are in particles.go.
package main

import (
	"fmt"
	"log"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/motefx/mote"
	"github.com/motefx/mote/render/ebitenfx"
)

// gates are the names or tags that the keys 1 to 5 turn off and on.
var gates = [...]string{"fire", "weapons", "combat", "stars", "hud"}

type app struct {
	*particles
	game     *game
	renderer ebitenfx.Renderer
	off      [len(gates)]bool
	stats    mote.Stats // of the last whole second
}

func newApp() (*app, error) {
	p, err := newParticles()
	if err != nil {
		return nil, err
	}
	a := &app{particles: p}
	a.restart()
	return a, nil
}

func (a *app) restart() {
	a.game = newGame()
	a.start(a.game)
}

func (a *app) toggle(gate int) {
	a.off[gate] = !a.off[gate]
	a.world.SetEnabled(gates[gate], !a.off[gate])
}

func (a *app) tick(in input) {
	a.game.update(in)
	a.follow(a.game, in)
	if stats := a.world.Stats(); stats.Steps >= 60 {
		a.stats = stats
		a.world.ResetStats()
	}
}

func (a *app) Update() error {
	pressed := inpututil.IsKeyJustPressed
	for i := range gates {
		if pressed(ebiten.Key1 + ebiten.Key(i)) {
			a.toggle(i)
		}
	}
	switch {
	case pressed(ebiten.KeyQ):
		a.world.SetQuality((a.world.Quality() + 1) % (mote.Low + 1))
	case pressed(ebiten.KeyM):
		a.world.SetReducedMotion(!a.world.ReducedMotion())
	case pressed(ebiten.KeyEnter):
		a.restart()
	}
	a.tick(input{
		x:     held(ebiten.KeyRight, ebiten.KeyD) - held(ebiten.KeyLeft, ebiten.KeyA),
		y:     held(ebiten.KeyDown, ebiten.KeyS) - held(ebiten.KeyUp, ebiten.KeyW),
		laser: ebiten.IsKeyPressed(ebiten.KeySpace), missile: ebiten.IsKeyPressed(ebiten.KeyX),
	})
	return a.renderer.Err()
}

func held(keys ...ebiten.Key) float64 {
	if slices.ContainsFunc(keys, ebiten.IsKeyPressed) {
		return 1
	}
	return 0
}

func (a *app) help() string {
	onOff := map[bool]string{true: "on", false: "off"}
	text := "Arrows fly   Space laser   X missiles\n"
	for i, gate := range gates {
		text += fmt.Sprintf("%d %s: %s   ", i+1, gate, onOff[!a.off[i]])
	}
	quality := [...]string{"high", "medium", "low"}[a.world.Quality()]
	return text + fmt.Sprintf("\nQ quality: %s   M reduced motion: %s", quality, onOff[a.world.ReducedMotion()])
}

func (a *app) Layout(int, int) (int, int) { return width, height }

func main() {
	a, err := newApp()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("mote: shooter")
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(a); err != nil {
		log.Fatal(err)
	}
}
