// Clock tells the time in drifting numerals. It only says where the digits are:
// the effect in clock.mote.json does the rest.
package main

import (
	"embed"
	"flag"
	"image/color"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/render/ebitenfx"
)

//go:embed clock.mote.json
var files embed.FS

const width, height = 1280, 720

var camera = mote.Camera{Width: width, Height: height}

// mode trades looks for work.
type mode struct {
	detail int // numerals along the side of a digit's cell
	rate   int // frames a second
}

var full, light = mode{detail: 2, rate: 60}, mode{detail: 1, rate: 20}

type clock struct {
	mode
	world    *mote.World
	numerals mote.Instance
	targets  []mote.Target
	last     time.Time // of the last tick
	stale    bool      // whether the world has moved since it was drawn
	renderer ebitenfx.Renderer
}

func newClock(m mode) (*clock, error) {
	fx, err := mote.Load(files, "clock.mote.json")
	if err != nil {
		return nil, err
	}
	world, err := mote.NewWorld(mote.Config{Capacity: 1300 * m.detail * m.detail, StepRate: m.rate})
	if err != nil {
		return nil, err
	}
	numerals := world.Play(fx, mote.PlayOptions{})
	numerals.SetParameter("crowd", float64(m.detail*m.detail)/4)
	numerals.SetParameter("size", 2/float64(m.detail))
	numerals.Seek(20 * time.Second) // start with a full screen
	return &clock{mode: m, world: world, numerals: numerals, renderer: ebitenfx.Renderer{Snap: true}}, nil
}

// tick runs one frame. When the time changes, numerals whose targets remain
// stay, the others are released, and the new targets recruit.
func (c *clock) tick(now time.Time) {
	if now.Unix() != c.last.Unix() {
		c.targets = face(c.targets[:0], now, c.detail)
		c.numerals.SetTargets(c.targets)
	}
	c.world.Update(now.Sub(c.last)) // the world bounds a long gap, such as the first
	c.last, c.stale = now, true
}

func (c *clock) Update() error {
	c.tick(time.Now())
	return c.renderer.Err()
}

func (c *clock) Draw(screen *ebiten.Image) {
	if c.stale { // Ebitengine skips a frame in which nothing is drawn
		c.stale = false
		screen.Fill(color.RGBA{2, 6, 16, 255})
		c.renderer.Draw(screen, c.world.Batches(camera))
	}
}

func (c *clock) Layout(int, int) (int, int) { return width, height }

func main() {
	isLight := flag.Bool("light", false, "use a quarter of the numerals, at 20 frames a second")
	flag.Parse()
	m := full
	if *isLight {
		m = light
	}
	c, err := newClock(m)
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("mote: clock")
	ebiten.SetWindowSize(width, height)
	ebiten.SetTPS(m.rate)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(c); err != nil {
		log.Fatal(err)
	}
}
