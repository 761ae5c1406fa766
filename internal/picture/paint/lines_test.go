package paint

import (
	"image"
	"image/color"
	"testing"

	"github.com/motefx/mote"
)

func TestLinesAreOnePixelThick(t *testing.T) {
	dst := canvas(4, 4, color.RGBA{})
	Lines(dst, []mote.Line{
		{To: mote.Vec3{X: 4, Y: 4}, Color: color.NRGBA(red)},
		{From: mote.Vec3{X: 3.5}, To: mote.Vec3{X: 3.5, Y: 2}, Color: color.NRGBA(green)},
		{To: mote.Vec3{X: 1}, Color: color.NRGBA(blue), View: &mote.View{Flat: true, Matrix: [6]float32{2, 0, 0, 2, 0, 3.5}}},
	})
	if got, want := letters(dst), "r..g .r.g ..r. bb.r"; got != want {
		t.Errorf("drew %q, want %q", got, want)
	}
}

func TestLinesAreClippedToTheDepthsInView(t *testing.T) {
	view := &mote.View{Camera: mote.Camera{FOV: 90, Near: 2, Far: 10}}
	behind, beyond := mote.Vec3{Y: -1, Z: 5}, mote.Vec3{Y: -1, Z: -50}
	for _, l := range []mote.Line{{From: behind, To: beyond}, {From: beyond, To: behind}} {
		l.View, l.Color = view, color.NRGBA(red)
		dst := stage()
		Lines(dst, []mote.Line{l})
		if got, _ := inked(dst); got != image.Rect(49, 55, 50, 75) {
			t.Errorf("it covers %v, want rows 55 to 75", got)
		}
	}
}
