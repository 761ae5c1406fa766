package enginetest

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/motefx/mote"
)

// drawnLines returns the colour at the second end of each line that a camera sees, by its two ends, and the sprites' places.
func drawnLines(t *testing.T, w *mote.World, camera mote.Camera) (lines map[[2]mote.Vec3]color.NRGBA, dots []mote.Vec3) {
	t.Helper()
	lines = map[[2]mote.Vec3]color.NRGBA{}
	for _, b := range w.Batches(camera) {
		_, joined := b.Ribbon()
		for i, c := range b.Color() {
			switch {
			case joined == nil:
				dots = append(dots, drawnAt(b, i))
			case joined[i] != uint32(i%2):
				t.Fatalf("point %d is not part of a line of two points", i)
			case joined[i] == 1:
				lines[[2]mote.Vec3{drawnAt(b, i-1), drawnAt(b, i)}] = color.NRGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
			}
		}
	}
	equal(t, "the count of lines", w.Stats().Links, len(lines))
	return lines, dots
}

func TestLinksJoinEveryNearPairAndFade(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, space := range []string{"world", "local"} {
			fx := fxIn(t, dimensions, burstOf(700)+`"shape": {"type": "sphere", "radius": 200}, "spread": 360, "speed": 50, "space": "`+space+
				`", "color": "#ff0000", "links": {"distance": 30, "opacity": 0.8}`)
			w, _ := play(t, fx, mote.PlayOptions{Position: xy(-90, 40), Scale: 2})
			w.Update(frame * 7 / 2)
			hash := w.Hash()
			lines, dots := drawnLines(t, w, mote.Camera{})
			equal(t, "the hash after drawing", w.Hash(), hash)
			pairs := 0
			for i, a := range dots {
				for _, b := range dots[i+1:] {
					if d := length(sub(a, b)); d < 60 {
						pairs++
						alpha := 255 * 0.8 * (1 - d/60)
						nearColor(t, "a line", lines[[2]mote.Vec3{a, b}], alpha, 0, 0, alpha)
					}
				}
			}
			if pairs < 500 || len(lines) != pairs {
				t.Errorf("%s: %d lines for %d near pairs", space, len(lines), pairs)
			}
		}
	})
}

func TestLinksAreBounded(t *testing.T) {
	fx := fx2D(t, burstOf(4000)+`"shape": {"type": "circle"}, "links": {"max": 250}`)
	w, _ := play(t, fx, mote.PlayOptions{})
	w.Play(fx, mote.PlayOptions{SortKey: 1})
	steps(w, 2)
	for range 2 {
		lines, dots := drawnLines(t, w, mote.Camera{})
		equal(t, "lines", len(lines), 250)
		equal(t, "particles", len(dots), 8000)
	}
}

func TestLinksStayWithinAnInstance(t *testing.T) {
	fx := fx2D(t, burstOf(3)+`"shape": {"type": "circle"}, "links": {}`)
	w, _ := play(t, fx, mote.PlayOptions{})
	second := w.Play(fx, mote.PlayOptions{})
	steps(w, 2)
	lines, _ := drawnLines(t, w, mote.Camera{})
	equal(t, "lines of two triangles", len(lines), 6)
	second.Kill()
	lines, _ = drawnLines(t, w, mote.Camera{})
	equal(t, "lines of one", len(lines), 3)
}

func TestLinkReachesAParticleOutsideTheView(t *testing.T) {
	w, _ := play(t, fx2D(t, burstOf(2)+`"spread": 360, "evenSpread": true, "direction": 0, "speed": 60, "links": {}, "lifetime": 2`), mote.PlayOptions{})
	run(w, 1)
	lines, dots := drawnLines(t, w, mote.Camera{Width: 40, Height: 40})
	equal(t, "lines and particles", fmt.Sprint(len(lines), len(dots)), "1 0")
	lines, _ = drawnLines(t, w, mote.Camera{Position: xy(900, 0), Width: 40, Height: 40})
	equal(t, "lines far from the view", len(lines), 0)
}

func TestLinksToThePointer(t *testing.T) {
	fx := fx2D(t, single+`"color": "#ff000000", "links": {"distance": 0, "pointerDistance": 200, "pointerOpacity": 0.5, "color": "#00ffff"}`)
	w := playIn(t, page(800, 600), fx, mote.PlayOptions{Position: xy(100, 100), Tint: color.NRGBA{R: 255, G: 255, B: 51, A: 255}})
	steps(w, 2)
	w.SetPointer(mote.Pointer{X: 130, Y: 140})
	lines, _ := drawnLines(t, w, page(800, 600))
	const alpha = 255 * 0.5 * (1 - 50.0/200)
	nearColor(t, "the line", lines[[2]mote.Vec3{xy(100, 100), xy(130, 140)}], 0, alpha, alpha/5, alpha)
	for _, leave := range []func(){w.ClearPointer, func() { w.SetPointer(mote.Pointer{X: 301, Y: 100}) }} {
		leave()
		lines, _ = drawnLines(t, w, page(800, 600))
		equal(t, "lines once it has gone", len(lines), 0)
	}
}
