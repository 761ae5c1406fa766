package main

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/bench/internal/baseline"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/render/ebitenfx"
)

// The target shows the whole fountain, at this offset.
const width, height, originX, originY = 1024, 1024, 512, 400

// warmup is the untimed rounds in which shaders compile and buffers grow.
const warmup = 6

type contestant struct {
	name string
	// frame simulates, draws, and returns its particles.
	frame func(dst *ebiten.Image) int

	frames, perParticle []float64 // nanoseconds
	particles, light    int       // of the last frame
}

type contest struct {
	name        string
	contestants [2]contestant // the first is the reference
	turns       int
	target      *ebiten.Image
	pixels      []byte
}

func newContest(particles int) (*contest, error) {
	run, err := workload.Fountain(particles).Settle()
	if err != nil {
		return nil, err
	}
	var renderer ebitenfx.Renderer
	camera := mote.Camera{Position: mote.Vec3{X: -originX, Y: -originY}} // culls nothing, like the baseline
	withMote := func(dst *ebiten.Image) int {
		run.World.Update(workload.FrameTime)
		batches := run.World.Batches(camera)
		renderer.Draw(dst, batches)
		return batches[0].Len()
	}
	return &contest{
		name: fmt.Sprintf("fountain-%dk", particles/1000),
		contestants: [2]contestant{
			{name: "one DrawImage each", frame: byHand(particles, spriteOf(run.World.Batches(camera)[0]))},
			{name: "mote", frame: withMote},
		},
		target: ebiten.NewImage(width, height), pixels: make([]byte, 4*width*height),
	}, nil
}

// spriteOf returns a batch's picture at about the size that it is drawn, so that it needs no mipmaps.
func spriteOf(b mote.Batch) *ebiten.Image {
	sheet := b.Material().Sheet
	f, small := sheet.Frames[b.FirstFrame()], sheet.Image(3)
	w, h := float32(small.Rect.Dx()), float32(small.Rect.Dy())
	return ebiten.NewImageFromImage(small.SubImage(image.Rect(int(f.U0*w), int(f.V0*h), int(f.U1*w), int(f.V1*h))))
}

// byHand is the usual way at its fastest: the hand-written fountain fills a
// slice of structs, and one set of options serves every DrawImage.
func byHand(particles int, sprite *ebiten.Image) func(*ebiten.Image) int {
	fountain := baseline.NewFountain(particles)
	for range 180 {
		fountain.Frame()
	}
	side := float64(sprite.Bounds().Dx())
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendLighter, Filter: ebiten.FilterLinear, DisableMipmaps: true}
	return func(dst *ebiten.Image) int {
		sprites := fountain.Frame()
		for i := range sprites {
			s := &sprites[i]
			options.GeoM.Reset()
			options.GeoM.Translate(-side/2, -side/2)
			options.GeoM.Scale(float64(s.Size)/side, float64(s.Size)/side)
			options.GeoM.Rotate(float64(s.Rotation))
			options.GeoM.Translate(float64(s.X)+originX, float64(s.Y)+originY)
			const k = 1.0 / 255
			options.ColorScale.Reset()
			options.ColorScale.Scale(k*float32(s.Color&255), k*float32(s.Color>>8&255), k*float32(s.Color>>16&255), k*float32(s.Color>>24))
			dst.DrawImage(sprite, options)
		}
		return len(sprites)
	}
}

func (c *contest) rounds() int { return c.turns/2 - warmup }

// turn times one frame of the next contestant. Reading the pixels afterwards
// waits for the GPU, so that a software one takes no CPU from the next turn.
func (c *contest) turn() {
	who := &c.contestants[(c.turns+c.turns/2)%2] // nobody always goes first
	c.target.Clear()
	start := time.Now()
	who.particles = who.frame(c.target)
	took := float64(time.Since(start))
	c.target.ReadPixels(c.pixels)
	if c.rounds() >= 0 {
		who.frames, who.perParticle = append(who.frames, took), append(who.perParticle, took/float64(who.particles))
	}
	who.light = 0
	for _, level := range c.pixels {
		who.light += int(level)
	}
	c.turns++
}

// result returns a row of the figures, unless the two pictures are unlike.
func (c *contest) result() (map[string]any, error) {
	reference := &c.contestants[0]
	var entries []map[string]any
	for _, who := range c.contestants {
		if share := float64(who.light) / float64(reference.light); !(share > 0.85 && share < 1.15) {
			return nil, fmt.Errorf("%s: %s drew %.2f times the light of %s", c.name, who.name, share, reference.name)
		}
		var ratios []float64
		for round, ns := range who.perParticle {
			ratios = append(ratios, reference.perParticle[round]/ns)
		}
		q := workload.Quantile
		entries = append(entries, map[string]any{
			"name": who.name, "particles": who.particles, "nsPerParticle": q(who.perParticle, 0.5),
			"frameNs": q(who.frames, 0.5), "p99Ns": q(who.frames, 0.99),
			"ratio": q(ratios, 0.5), "ratioLow": q(ratios, 0.25), "ratioHigh": q(ratios, 0.75),
		})
	}
	return map[string]any{"name": c.name, "entries": entries}, nil
}
