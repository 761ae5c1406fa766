package paint

import (
	"image"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestAMaskGivesExactlyThePixelsOfTheWholePicture(t *testing.T) {
	const width, height = 400, 200
	mask := NewMask(width, height, func(x, y int) bool { return y != 90 && (x*x+3*y)%7 < 3 })
	for _, name := range presets.Names() {
		fx := must(presets.Load(name))
		world := must(mote.NewWorld(mote.Config{Capacity: 5000, Dimensions: fx.Dimensions()}))
		world.Play(fx, mote.PlayOptions{})
		for range 12 {
			world.Update(time.Second / 60)
		}
		camera := mote.Camera{Width: width, Height: height, Zoom: 1.5}
		if fx.Dimensions() == 3 {
			camera = mote.Camera{Position: mote.Vec3{X: 0.6, Y: 0.9, Z: 1.4}, Width: width, Height: height}.LookAt(mote.Vec3{})
		}
		batches := world.Batches(camera)
		whole, part := image.NewRGBA(image.Rect(0, 0, width, height)), mask.NewImage()
		if (Renderer{}).Draw(whole, batches) != nil || (Renderer{Mask: mask}).Draw(part, batches) != nil {
			t.Fatalf("%s: cannot be drawn", name)
		}
		lit := false
		for y := range height {
			for i, x := range mask.Columns(y) {
				got, want := part.RGBAAt(i, y), whole.RGBAAt(int(x), y)
				if lit = lit || want.A > 0; got != want {
					t.Fatalf("%s: pixel %d,%d is %v, want %v", name, x, y, got, want)
				}
			}
		}
		if !lit {
			t.Errorf("%s: shows nothing", name)
		}
	}
}
