package ebitenfx

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/render/raster"
)

var hasDisplay = os.Getenv("DISPLAY") != ""

// TestMain runs the tests beside a game, because only a running game can read pixels.
func TestMain(m *testing.M) {
	if !hasDisplay {
		m.Run()
		return
	}
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	go func() {
		m.Run()
		close(frames)
	}()
	if err := ebiten.RunGame(host{}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// frames carries work into the game loop, one piece a frame.
var frames = make(chan func())

type host struct{}

func (host) Update() error {
	work, ok := <-frames
	if !ok {
		return ebiten.Termination
	}
	work()
	return nil
}

func (host) Draw(*ebiten.Image) {}

func (host) Layout(int, int) (width, height int) { return 16, 16 }

// frame runs work in a frame of its own. The work must not call tb.Fatal.
func frame(tb testing.TB, work func()) {
	tb.Helper()
	if !hasDisplay {
		tb.Skip("needs an X display: `make ebiten` starts one")
	}
	done := make(chan struct{})
	frames <- func() {
		defer close(done)
		work()
	}
	<-done
}

// onGPU returns what draw makes of a copy of backdrop.
func onGPU(tb testing.TB, backdrop *image.RGBA, draw func(dst *ebiten.Image)) *image.RGBA {
	tb.Helper()
	got := image.NewRGBA(backdrop.Rect)
	frame(tb, func() {
		dst := ebiten.NewImageFromImage(backdrop)
		defer dst.Deallocate()
		draw(dst)
		dst.ReadPixels(got.Pix)
	})
	return got
}

// backdrop is a sweep of colours. Unless it is opaque, it clears towards the bottom.
func backdrop(opaque bool) *image.RGBA {
	m := image.NewRGBA(image.Rect(0, 0, 256, 192))
	for y := range 192 {
		for x := range 256 {
			c := color.NRGBA{uint8(x), uint8(y), uint8(255 - x), 255}
			if !opaque {
				c.A = uint8(max(255-y*2, 0))
			}
			m.Set(x, y, c)
		}
	}
	return m
}

func clone(m *image.RGBA) *image.RGBA {
	c := image.NewRGBA(m.Rect)
	copy(c.Pix, m.Pix)
	return c
}

func inSoftware(tb testing.TB, r raster.Renderer, backdrop *image.RGBA, batches []mote.Batch) *image.RGBA {
	tb.Helper()
	want := clone(backdrop)
	if err := r.Draw(want, batches); err != nil {
		tb.Fatal(err)
	}
	return want
}

// differing counts the pixels at which some channel differs by more than tolerance.
func differing(a, b *image.RGBA, tolerance int) (n int) {
	for i := 0; i < len(a.Pix); i += 4 {
		for c := i; c < i+4; c++ {
			if d := int(a.Pix[c]) - int(b.Pix[c]); d > tolerance || -d > tolerance {
				n++
				break
			}
		}
	}
	return n
}

// alike holds two pictures to the manual's tolerance: of the pixels that the
// particles change, 99% are within 4 levels of 255.
func alike(tb testing.TB, backdrop, got, want *image.RGBA) {
	tb.Helper()
	changed, wrong := differing(backdrop, want, 0), differing(got, want, 4)
	if visible := differing(backdrop, want, 8); visible < 100 {
		tb.Errorf("the scene shows on only %d pixels", visible)
	}
	if wrong*100 > changed {
		tb.Errorf("%d of %d pixels differ from the software renderer's", wrong, changed)
	}
}

// compare draws batches with both renderers.
func compare(tb testing.TB, backdrop *image.RGBA, batches []mote.Batch) {
	tb.Helper()
	got := onGPU(tb, backdrop, func(dst *ebiten.Image) { shared.Draw(dst, batches) })
	if err := shared.Err(); err != nil {
		tb.Error(err)
	}
	alike(tb, backdrop, got, inSoftware(tb, raster.Renderer{}, backdrop, batches))
}

// shared spares each test the compiling of shaders.
var shared Renderer

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// compile makes an effect of some emitters, given as JSON.
func compile(dimensions int, emitters string) *mote.Effect {
	text := fmt.Appendf(nil, `{"version": 1, "dimensions": %d, "emitters": [%s]}`, dimensions, emitters)
	return must(mote.Compile(must(effect.Parse("test", text))))
}

func newWorld(dimensions int) *mote.World {
	return must(mote.NewWorld(mote.Config{Capacity: 5000, Seed: 1, Dimensions: dimensions}))
}

func advance(w *mote.World, steps int) {
	for range steps {
		w.Update(time.Second / 60)
	}
}

// play returns a world in which an effect has played at the origin.
func play(fx *mote.Effect, steps int) *mote.World {
	w := newWorld(fx.Dimensions())
	w.Play(fx, mote.PlayOptions{})
	advance(w, steps)
	return w
}

// camera shows the origin in the middle of a backdrop, in either kind of world.
func camera(dimensions int) mote.Camera {
	if dimensions == 3 {
		return mote.Camera{Position: mote.Vec3{X: 0.6, Y: 0.9, Z: 1.4}, Width: 256, Height: 192}.LookAt(mote.Vec3{Y: 0.2})
	}
	return mote.Camera{Width: 256, Height: 192}
}
