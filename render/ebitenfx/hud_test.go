package ebitenfx

import (
	"image"
	"image/color"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/motefx/mote"
	"github.com/motefx/mote/render/raster"
)

func TestHUDShowsTheStats(t *testing.T) {
	got := onGPU(t, image.NewRGBA(backdrop(true).Rect), func(dst *ebiten.Image) {
		var r Renderer
		defer r.Release()
		r.DrawHUD(dst, mote.Stats{Active: 1234, Peak: 56789}, 10, 20)
	})
	want := image.NewAlpha(got.Rect)
	for i, line := range []string{"active          1234", "peak           56789"} {
		pen := font.Drawer{Dst: want, Src: image.Opaque, Face: face, Dot: fixed.P(16, 26+face.Ascent+i*face.Height)}
		pen.DrawString(line)
	}
	for y := range 26 + 2*face.Height {
		for x := range 256 {
			if inked := got.RGBAAt(x, y) == (color.RGBA{255, 255, 255, 255}); inked != (want.AlphaAt(x, y).A > 0) {
				t.Fatalf("pixel %d, %d is %v", x, y, got.RGBAAt(x, y))
			}
		}
	}
}

func TestHUDAveragesOverASecond(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var h hud
	now := time.Now()
	h.countFrame(now)
	runtime.GC()
	runtime.GC()
	for i := range 4 {
		h.drawing += time.Duration(i) * time.Millisecond
		now = now.Add(time.Second / 4)
		h.countFrame(now)
	}
	if h.drawTime != 1500*time.Microsecond || h.collections != 2 {
		t.Errorf("got %v and %d collections, want 1.5ms and 2", h.drawTime, h.collections)
	}
}

func TestDebugLinesMatchTheSoftwareRenderer(t *testing.T) {
	cam := camera(2)
	cam.Rotation, cam.Zoom = 20, 0.6
	lines, under := play(compile(2, `{`+scatter+`}`), 10).DebugLines(nil, cam), backdrop(true)
	want := clone(under)
	raster.Renderer{}.DrawLines(want, lines)
	alike(t, under, onGPU(t, under, func(dst *ebiten.Image) { shared.DrawLines(dst, lines) }), want)
}
