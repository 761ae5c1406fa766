package main

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/internal/dev/workload"
)

// warmup is the untimed rounds in which shaders compile and buffers grow.
const warmup = 6

type contestant struct {
	name string
	// frame draws, and returns its particles.
	frame func(dst *ebiten.Image) int

	frames, perParticle []float64 // nanoseconds
	particles, light    int       // of the last frame
}

// contest is a row of a table. In each round, every contestant draws one frame.
type contest struct {
	contestants []contestant // the first is the reference
	// prepare, if not nil, runs before each round and is not timed.
	prepare func()
	// cost compares times, and not speeds.
	cost   bool
	target *ebiten.Image

	turns  int
	pixels []byte
}

func (c *contest) rounds() int { return c.turns/len(c.contestants) - warmup }

// turn times one frame of the next contestant. Reading the pixels afterwards
// waits for the GPU, so that a software one takes no CPU from the next turn.
func (c *contest) turn() {
	n := len(c.contestants)
	if c.turns%n == 0 && c.prepare != nil {
		c.prepare()
	}
	who := &c.contestants[(c.turns+c.turns/n)%n] // nobody always goes first
	c.target.Clear()
	c.readPixels() // the render thread finishes the last frame too
	start := time.Now()
	who.particles = who.frame(c.target)
	took := float64(time.Since(start))
	c.readPixels()
	if c.rounds() >= 0 {
		who.frames, who.perParticle = append(who.frames, took), append(who.perParticle, took/float64(who.particles))
	}
	who.light = 0
	for _, level := range c.pixels {
		who.light += int(level)
	}
	c.turns++
}

func (c *contest) readPixels() {
	if c.pixels == nil {
		c.pixels = make([]byte, 4*c.target.Bounds().Dx()*c.target.Bounds().Dy())
	}
	c.target.ReadPixels(c.pixels)
}

// result returns a row of the figures, unless the pictures are unlike.
func (c *contest) result(name string) (map[string]any, error) {
	reference := &c.contestants[0]
	var entries []map[string]any
	for _, who := range c.contestants {
		if share := float64(who.light) / float64(reference.light); !(share > 0.85 && share < 1.15) {
			return nil, fmt.Errorf("%s: %s drew %.2f times the light of %s", name, who.name, share, reference.name)
		}
		var ratios []float64
		for round, ns := range who.perParticle {
			ratio := reference.perParticle[round] / ns
			if c.cost {
				ratio = 1 / ratio
			}
			ratios = append(ratios, ratio)
		}
		q := workload.Quantile
		entries = append(entries, map[string]any{
			"name": who.name, "particles": who.particles, "nsPerParticle": q(who.perParticle, 0.5),
			"frameNs": q(who.frames, 0.5), "p99Ns": q(who.frames, 0.99),
			"ratio": q(ratios, 0.5), "ratioLow": q(ratios, 0.25), "ratioHigh": q(ratios, 0.75),
		})
	}
	return map[string]any{"name": name, "cost": c.cost, "entries": entries}, nil
}
