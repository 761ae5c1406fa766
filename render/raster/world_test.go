package raster_test

import (
	"bytes"
	"fmt"
	"image"
	"log"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/effecttest"
	"github.com/motefx/mote/render/raster"
)

func ExampleRenderer_Draw() {
	square := effect.DefaultEmitter()
	square.Bursts, square.Sprite.Builtin = []effect.Burst{{Count: 1}}, "square"
	square.Color.From, square.Color.To = effect.Color{R: 255, A: 255}, effect.Color{R: 255, A: 255}
	fx, err := mote.Compile(effect.Definition{Emitters: []effect.Emitter{square}})
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{})
	if err != nil {
		log.Fatal(err)
	}
	world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 320, Y: 240}})
	world.Update(time.Second / 10)

	picture := image.NewRGBA(image.Rect(0, 0, 640, 480))
	if err := (raster.Renderer{}).Draw(picture, world.Batches(mote.Camera{})); err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.At(316, 236), picture.At(315, 236))
	// Output: {255 0 0 255} {0 0 0 0}
}

func TestRandomEffectsDrawValidPixelsAndLeaveNoTrace(t *testing.T) {
	drawn := 0
	for seed := range uint64(60) {
		dimensions := 2 + int(seed%2)
		fx, err := mote.Compile(effecttest.Random(seed, dimensions))
		if err != nil {
			t.Fatal(err)
		}
		world, err := mote.NewWorld(mote.Config{Capacity: 200, Dimensions: dimensions})
		if err != nil {
			t.Fatal(err)
		}
		world.Play(fx, mote.PlayOptions{})
		for range 4 {
			world.Update(time.Second / 5)
		}
		batches := world.Batches(mote.Camera{Position: mote.Vec3{Z: 3}, Width: 64, Height: 48, Zoom: 0.3})
		var pictures [2]*image.RGBA
		for i := range pictures {
			pictures[i] = image.NewRGBA(image.Rect(0, 0, 64, 48))
			if err := (raster.Renderer{}).Draw(pictures[i], batches); err != nil {
				t.Fatal(err)
			}
		}
		pix := pictures[0].Pix
		if !bytes.Equal(pix, pictures[1].Pix) {
			t.Errorf("seed %d: a second Draw gave another picture", seed)
		}
		for i := 0; i < len(pix); i += 4 {
			if max(pix[i], pix[i+1], pix[i+2]) > pix[i+3] {
				t.Fatalf("seed %d: %v has more colour than alpha", seed, pix[i:i+4])
			}
		}
		if bytes.Count(pix, []byte{0}) < len(pix) {
			drawn++
		}
	}
	if drawn < 20 {
		t.Errorf("only %d of the effects drew anything", drawn)
	}
}
