// Command reference compiles the scenes on its standard input for the GPU, and plays them in the core.
// web/test/compiled/scenes.ts describes a scene.
package main

import (
	"encoding/json"
	"image"
	"image/color"
	"log"
	"math"
	"os"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/shader"
	"github.com/motefx/mote/render/raster"
)

type scene struct {
	Name          string
	Effect        json.RawMessage
	Is3D, Calm    bool
	Steps         int
	Seed          uint64
	Width, Height int
	At, Move, Eye mote.Vec3
	Rotation      float64
	Scale         float64
	Mirror        bool
	Tint          [4]uint8
	Parameters    map[string]float64
	Pointer       *mote.Pointer
	StopAt        int
	FirstWidth    int
}

// result is the module or why there is none, and the core's picture and the pixels at which its particles are.
type result struct {
	Module string       `json:"module"`
	Error  string       `json:"error"`
	Pixels []byte       `json:"pixels"`
	Points [][2]float64 `json:"points"`
}

func main() {
	var scenes []scene
	check(json.NewDecoder(os.Stdin).Decode(&scenes))
	results := make([]result, len(scenes))
	for i := range scenes {
		results[i] = scenes[i].play()
	}
	check(json.NewEncoder(os.Stdout).Encode(results))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func (s *scene) play() result {
	def, err := effect.Parse(s.Name, s.Effect)
	check(err)
	module, err := shader.Compile(def, atlas.Files(nil, ""), shader.Options{Is3D: s.Is3D})
	if err != nil {
		return result{Error: err.Error()}
	}
	fx, err := mote.Compile(def)
	check(err)
	config := mote.Config{Capacity: 20000, Dimensions: 2, ReducedMotion: s.Calm}
	if s.Is3D {
		config.Dimensions = 3
	}
	w, err := mote.NewWorld(config)
	check(err)
	defer w.Close()

	camera := mote.Camera{Position: s.Eye, Width: float64(s.FirstWidth), Height: float64(s.Height)}
	w.SetView(camera)
	camera.Width = float64(s.Width)
	instance := w.Play(fx, mote.PlayOptions{
		Position: s.At, Rotation: s.Rotation, Scale: s.Scale, Mirror: s.Mirror, Seed: s.Seed, Parameters: s.Parameters,
		Tint: color.NRGBA{s.Tint[0], s.Tint[1], s.Tint[2], s.Tint[3]},
	})
	check(w.Err())
	for step := 1; step <= s.Steps; step++ {
		if step == s.Steps/2 {
			w.SetView(camera)
			if s.Pointer != nil {
				w.SetPointer(mote.Pointer{X: s.Pointer.X - s.Eye.X + camera.Width/2, Y: s.Pointer.Y - s.Eye.Y + camera.Height/2, Down: s.Pointer.Down})
			}
		}
		if step == s.StopAt {
			instance.Stop()
		}
		n := float64(step)
		instance.MoveTo(mote.Vec3{X: s.At.X + n*s.Move.X, Y: s.At.Y + n*s.Move.Y, Z: s.At.Z + n*s.Move.Z})
		w.Update(w.StepDuration())
	}

	r, picture := result{Module: string(module), Points: [][2]float64{}}, image.NewRGBA(image.Rect(0, 0, s.Width, s.Height))
	check(raster.Renderer{}.Draw(picture, w.Batches(camera)))
	r.Pixels = picture.Pix
	for p := range w.Particles() {
		at := camera.ToScreen(p.Position)
		if s.Is3D { // the camera sees 60 degrees, along -z
			scale := math.Sqrt(3) * camera.Height / 2 / (s.Eye.Z - p.Position.Z)
			at = mote.Vec3{X: camera.Width/2 + (p.Position.X-s.Eye.X)*scale, Y: camera.Height/2 - (p.Position.Y-s.Eye.Y)*scale}
		}
		r.Points = append(r.Points, [2]float64{at.X, at.Y})
	}
	return r
}
