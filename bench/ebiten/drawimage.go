package main

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/bench/internal/baseline"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/render/ebitenfx"
)

// The target shows the whole fountain, at this offset.
const width, height, originX, originY = 1024, 1024, 512, 400

// againstDrawImage times whole frames of the fountain: simulating it, and handing it to Ebitengine.
func againstDrawImage(particles int) (*contest, error) {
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
		contestants: []contestant{
			{name: "one DrawImage each", frame: byHand(particles, spriteOf(run.World.Batches(camera)[0]))},
			{name: "mote", frame: withMote},
		},
		target: ebiten.NewImage(width, height),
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
