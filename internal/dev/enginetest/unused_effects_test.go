package enginetest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/motefx/mote"
)

func TestEffectsThatWereNeverPreloadedKeepMemoryFlat(t *testing.T) {
	for name, different := range map[string]int{"equal": 0, "different": 1} {
		w := newWorld(t, mote.Config{})
		playEach := func(from, to int) {
			for i := from; i < to; i++ {
				fx := fx2D(t, fmt.Sprint(burstOf(20), `"lifetime": 0.03, "speed": `, 1+i*different))
				equal(t, name+": it plays", w.Play(fx, mote.PlayOptions{}).Alive(), true)
				steps(w, 4)
			}
		}
		playEach(0, 50)
		before := heldBytes()
		playEach(50, 350)
		if grown := heldBytes() - before; grown > 500_000 {
			t.Errorf("300 %s effects hold %.0f more bytes, want at most 500,000", name, grown)
		}
		runtime.KeepAlive(w)
	}
}

func TestEffectsWithEqualTextKeepTheirOwnImages(t *testing.T) {
	w, colors := newWorld(t, mote.Config{}), []color.RGBA{{R: 255, A: 255}, {B: 255, A: 255}}
	var instances []mote.Instance
	for _, c := range colors {
		picture := image.NewRGBA(image.Rect(0, 0, 16, 16))
		draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		var file bytes.Buffer
		must(t, png.Encode(&file, picture))
		fx, err := mote.Load(fstest.MapFS{
			"a.png":       {Data: file.Bytes()},
			"a.mote.json": {Data: []byte(`{"version": 1, "name": "a", "emitters": [{` + single + `"sprite": {"image": "a.png"}}]}`)},
		}, "a.mote.json")
		must(t, err)
		instances = append(instances, w.Play(fx, mote.PlayOptions{}))
	}
	steps(w, 2)
	saved := w.Snapshot(nil)
	for _, when := range []string{"played", "restored"} {
		for i, in := range instances {
			sheet := w.Select(mote.Camera{}, mote.Selection{Instance: in})[0].Material().Sheet.Image(0)
			c := colors[i]
			equal(t, fmt.Sprint(when, ": the sheet holds ", c), bytes.Contains(sheet.Pix, bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, 8)), true)
		}
		must(t, w.Restore(saved))
	}
}
