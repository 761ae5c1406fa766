// Command reference draws the scenes of ../scenes.ts with the software renderer.
// It reads them as JSON, and prints each one's premultiplied pixels.
package main

import (
	"encoding/json"
	"fmt"
	"image"
	"log"
	"os"
	"testing/fstest"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
	"github.com/motefx/mote/render/raster"
)

type scene struct {
	Name       string
	Effect     json.RawMessage
	Dimensions int
	Steps      int
	Start      mote.Vec3
	Stride     mote.Vec3
	Background [4]uint8
	Snap       bool
	Lines      bool
	Quality    string
	Target     *mote.Vec3
	Camera     struct {
		mote.Vec3
		mote.Camera
	}
}

func main() {
	var job struct {
		Scenes []scene
		Tiles  struct {
			Width, Height int
			Data          []byte
		}
	}
	if err := json.NewDecoder(os.Stdin).Decode(&job); err != nil {
		log.Fatal(err)
	}
	tiles := image.NewNRGBA(image.Rect(0, 0, job.Tiles.Width, job.Tiles.Height))
	copy(tiles.Pix, job.Tiles.Data)
	var pictures [][]byte
	for _, s := range job.Scenes {
		picture, err := s.draw(map[string]image.Image{"tiles": tiles})
		if err != nil {
			log.Fatal(fmt.Errorf("%s: %w", s.Name, err))
		}
		pictures = append(pictures, picture.Pix)
	}
	if err := json.NewEncoder(os.Stdout).Encode(pictures); err != nil {
		log.Fatal(err)
	}
}

func (s scene) load() (*mote.Effect, error) {
	var preset string
	if json.Unmarshal(s.Effect, &preset) == nil {
		return presets.Load(preset)
	}
	return mote.Load(fstest.MapFS{"scene": {Data: s.Effect}}, "scene")
}

func (s scene) draw(sprites map[string]image.Image) (*image.RGBA, error) {
	fx, err := s.load()
	if err != nil {
		return nil, err
	}
	config := mote.Config{Seed: 1, Dimensions: s.Dimensions}
	if s.Quality == "low" {
		config.Quality = mote.Low
	}
	world, err := mote.NewWorld(config)
	if err != nil {
		return nil, err
	}
	at := s.Start
	instance := world.Play(fx, mote.PlayOptions{Position: at})
	for range s.Steps {
		at = mote.Vec3{X: at.X + s.Stride.X, Y: at.Y + s.Stride.Y, Z: at.Z + s.Stride.Z}
		instance.MoveTo(at)
		world.Update(20 * time.Millisecond)
	}

	camera := s.Camera.Camera
	camera.Position = s.Camera.Vec3
	if s.Target != nil {
		camera = camera.LookAt(*s.Target)
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(camera.Width), int(camera.Height)))
	for i := range picture.Pix {
		picture.Pix[i] = s.Background[i%4]
	}
	renderer := raster.Renderer{Snap: s.Snap, Sprites: sprites}
	err = renderer.Draw(picture, world.Batches(camera))
	if s.Lines {
		renderer.DrawLines(picture, world.DebugLines(nil, camera))
	}
	return picture, err
}
