package godot

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/importer/internal/importtest"
	"github.com/motefx/mote/render/raster"
)

const pictureSide = 400

// light describes one channel of a picture: its sum, in full pixels, and its centre and deviation along x and y.
type light struct{ sum, x, y, width, height float64 }

func measure(img *image.RGBA, channel int) (l light) {
	for y := range pictureSide {
		for x := range pictureSide {
			v, px, py := float64(img.Pix[img.PixOffset(x, y)+channel])/255, float64(x-pictureSide/2)+0.5, float64(y-pictureSide/2)+0.5
			l = light{l.sum + v, l.x + v*px, l.y + v*py, l.width + v*px*px, l.height + v*py*py}
		}
	}
	if l.sum == 0 {
		return l
	}
	x, y := l.x/l.sum, l.y/l.sum
	return light{l.sum, x, y, math.Sqrt(l.width/l.sum - x*x), math.Sqrt(l.height/l.sum - y*y)}
}

// draw draws a result after some frames, as the scenes' cameras saw it in Godot.
func draw(t *testing.T, result Result, frames int) *image.RGBA {
	t.Helper()
	world := importtest.Start(t, result, 1)
	for range frames {
		world.Update(world.StepDuration())
	}
	camera := mote.Camera{Width: pictureSide, Height: pictureSide}
	if result.Definition.Dimensions == 3 {
		camera.Position.Z, camera.FOV = 10, 45
	}
	img := image.NewRGBA(image.Rect(0, 0, pictureSide, pictureSide))
	if err := (raster.Renderer{}).Draw(img, world.Batches(camera)); err != nil {
		t.Fatal(err)
	}
	return img
}

// The file has scenes, each with measurements of what Godot 3.2.3 drew for it at 60 frames a second.
func TestPicturesAreThoseOfGodot3(t *testing.T) {
	cases := strings.Split(importtest.Read(t, "testdata/godot3.txt"), "\n== ")
	for _, text := range cases[1:] {
		name, body, _ := strings.Cut(text, "\n")
		t.Run(name, func(t *testing.T) {
			result := importer.Import(t, cases[0]+"\n"+body, Options{})
			// Godot's CPU nodes are a frame on when they first draw, and it runs preprocess for two frames too long.
			ahead := strings.Count(body, `type="CPUParticles`) + 2*strings.Count(body, "preprocess")
			// It also gives a newborn one more frame of its speed, and crowds differ by chance.
			pixels, share := 4.0, 0.12
			if strings.Contains(body, "amount = 1\n") {
				pixels, share = 3, 0.08
			}
			pictures := map[int]*image.RGBA{}
			for _, line := range strings.Split(body, "; frame ")[1:] {
				var frame, channel int
				var want light
				if _, err := fmt.Sscanf(line, "%d channel %d: %g at %g %g by %g %g", &frame, &channel, &want.sum, &want.x, &want.y, &want.width, &want.height); err != nil {
					t.Fatal(err)
				}
				if pictures[frame] == nil {
					pictures[frame] = draw(t, result, frame+ahead)
				}
				got := measure(pictures[frame], channel)
				near := func(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }
				if !near(got.sum, want.sum, share*want.sum+4) || !near(got.x, want.x, pixels) || !near(got.y, want.y, pixels) ||
					!near(got.width, want.width, share*want.width+0.3) || !near(got.height, want.height, share*want.height+0.3) {
					t.Errorf("frame %d, channel %d: got %.1f, want %.1f", frame, channel, got, want)
				}
			}
			if len(pictures) == 0 {
				t.Error("the scene has no measurements")
			}
		})
	}
}
