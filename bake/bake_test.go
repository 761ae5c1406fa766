package bake_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/bake"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/film"
	"github.com/motefx/mote/internal/picture/film/filmtest"
	"github.com/motefx/mote/render/raster"
)

// puff is a one-shot of overlapping, translucent discs.
func puff(blend effect.Blend) string {
	return `{"bursts": [{"count": 12}], "spread": 200, "speed": [20, 90], "lifetime": 0.5, "size": [14, 30],
		"color": ["#ff602090", "#2080ff50"], "sprite": "circle", "blend": "` + string(blend) + `"}`
}

func mustBake(t *testing.T, fx *mote.Effect, opts bake.Options) *bake.Sheet {
	t.Helper()
	sheet, err := bake.Bake(fx, opts)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

var stage = image.Rect(-100, -100, 100, 100)

// playSheet draws a frame as a game would, by the W3C's formulas, with the anchor at 0,0.
func playSheet(sheet *bake.Sheet, frame int, background color.RGBA) *image.RGBA {
	screen, f := image.NewRGBA(stage), sheet.Frames[frame]
	film.Fill(screen, background)
	for y := range f.Rect.Dy() {
		for x := range f.Rect.Dx() {
			at := f.Offset.Add(image.Pt(x, y)).Sub(sheet.Anchor)
			if !at.In(stage) {
				continue
			}
			source, pixel := sheet.Image.Pix[sheet.Image.PixOffset(f.Rect.Min.X+x, f.Rect.Min.Y+y):], screen.Pix[screen.PixOffset(at.X, at.Y):]
			for c := range 3 {
				a, b := float64(source[3])/255, float64(pixel[c])/255
				s := float64(source[c]) / 255 * a
				pixel[c] = uint8(0.5 + 255*map[effect.Blend]float64{
					effect.BlendNormal: s + b*(1-a), effect.BlendAdd: min(s+b, 1),
					effect.BlendScreen: s + b - s*b, effect.BlendMultiply: s*b + b*(1-a),
				}[sheet.Blend])
			}
		}
	}
	return screen
}

// playParticles draws the effect itself, after so many steps.
func playParticles(t *testing.T, fx *mote.Effect, steps int, background color.RGBA) *image.RGBA {
	t.Helper()
	world, err := mote.NewWorld(mote.Config{Capacity: 1000})
	if err != nil {
		t.Fatal(err)
	}
	world.Play(fx, mote.PlayOptions{})
	for range steps + 1 { // batches are a step behind
		world.Update(time.Second / 60)
	}
	screen := image.NewRGBA(stage)
	film.Fill(screen, background)
	if err := (raster.Renderer{}).Draw(screen, world.Batches(mote.Camera{})); err != nil {
		t.Fatal(err)
	}
	return screen
}

var backgrounds = []color.RGBA{{A: 255}, {255, 255, 255, 255}, {40, 130, 200, 255}}

func TestASheetOfOneBlendMatchesTheParticlesOnAnyBackground(t *testing.T) {
	for _, blend := range []effect.Blend{effect.BlendNormal, effect.BlendAdd, effect.BlendScreen, effect.BlendMultiply} {
		fx := filmtest.Effect(t, puff(blend))
		sheet := mustBake(t, fx, bake.Options{FPS: 10})
		if sheet.Blend != blend || !sheet.Exact || sheet.Loop || len(sheet.Frames) != 5 {
			t.Fatalf("%s: got blend %q, exact %v, loop %v and %d frames", blend, sheet.Blend, sheet.Exact, sheet.Loop, len(sheet.Frames))
		}
		for _, background := range backgrounds {
			for frame := range sheet.Frames {
				// Each of a dozen layers rounds to 8 bits.
				if worst, _ := filmtest.Difference(playSheet(sheet, frame, background), playParticles(t, fx, 6*frame, background)); worst > 4 {
					t.Errorf("%s on %v: frame %d is %d levels off", blend, background, frame, worst)
				}
			}
		}
	}
}

func TestASheetOfMixedBlendsIsExactOnBlackAndNeverBrighter(t *testing.T) {
	fx := filmtest.Effect(t, puff(effect.BlendNormal)+","+puff(effect.BlendAdd))
	sheet := mustBake(t, fx, bake.Options{FPS: 10})
	if sheet.Blend != effect.BlendNormal || sheet.Exact {
		t.Fatalf("got blend %q, exact %v", sheet.Blend, sheet.Exact)
	}
	if worst, _ := filmtest.Difference(playSheet(sheet, 3, backgrounds[0]), playParticles(t, fx, 18, backgrounds[0])); worst > 1 {
		t.Errorf("on black it is %d levels off", worst)
	}
	got, want := playSheet(sheet, 3, backgrounds[2]), playParticles(t, fx, 18, backgrounds[2])
	for i, v := range got.Pix {
		back := []uint8{40, 130, 200, 255}[i%4]
		if lost := int(want.Pix[i]) - int(v); lost < -4 || lost > int(back) {
			t.Fatalf("a channel is %d where the particles give %d on %d", v, want.Pix[i], back)
		}
	}
}

func TestFramesAreTrimmedKeptApartAndEdgedWithTheirOwnColour(t *testing.T) {
	fx := filmtest.Effect(t, `{"bursts": [{"count": 1}], "direction": 0, "speed": 100, "size": 10, "sprite": "square", "color": "#ff8000"}`)
	sheet := mustBake(t, fx, bake.Options{FPS: 5})
	for i, f := range sheet.Frames {
		if want := image.Pt(20*i-5, -5); f.Rect.Size() != image.Pt(10, 10) || f.Offset.Sub(sheet.Anchor) != want {
			t.Errorf("frame %d is %v at %v from the anchor, want 10x10 at %v", i, f.Rect.Size(), f.Offset.Sub(sheet.Anchor), want)
		}
		if got := sheet.Image.NRGBAAt(f.Rect.Min.X-1, f.Rect.Min.Y-1); got != (color.NRGBA{255, 128, 0, 0}) {
			t.Errorf("the pixel outside frame %d is %v, want clear orange", i, got)
		}
	}
	checkPacking(t, sheet, 2048)
}

func checkPacking(t *testing.T, sheet *bake.Sheet, limit int) {
	t.Helper()
	if !sheet.Image.Rect.In(image.Rect(0, 0, limit, limit)) {
		t.Errorf("the sheet is %v, over %d", sheet.Image.Rect, limit)
	}
	for i, f := range sheet.Frames {
		if !f.Rect.Inset(-1).In(sheet.Image.Rect) {
			t.Errorf("frame %d at %v leaves the sheet", i, f.Rect)
		}
		for _, other := range sheet.Frames[:i] {
			if f.Rect.Inset(-2).Overlaps(other.Rect) {
				t.Errorf("frames at %v and %v touch", f.Rect, other.Rect)
			}
		}
	}
}

func TestTheScaleFallsJustEnoughToFitTheMaximumSize(t *testing.T) {
	fx := filmtest.Effect(t, puff(effect.BlendAdd))
	for _, limit := range []int{24, 64, 150} {
		sheet := mustBake(t, fx, bake.Options{MaxSize: limit})
		checkPacking(t, sheet, limit)
		if size := sheet.Image.Rect.Size(); sheet.Scale >= 1 || len(sheet.Frames) != 15 || size.X*size.Y < limit*limit/2 {
			t.Errorf("in %d pixels: %d frames at scale %v take %v", limit, len(sheet.Frames), sheet.Scale, size)
		}
	}
}

func TestALoopsSeamIsNoLargerThanItsOtherSteps(t *testing.T) {
	fx := filmtest.Effect(t, `{"rate": 40, "spread": 360, "speed": 30, "lifetime": 1.5, "size": 20, "blend": "add"}`)
	seam := func(sheet *bake.Sheet) (last, largest float64) {
		for i := range sheet.Frames {
			largest = max(largest, last)
			_, last = filmtest.Difference(playSheet(sheet, i, backgrounds[0]), playSheet(sheet, (i+1)%len(sheet.Frames), backgrounds[0]))
		}
		return last, largest
	}
	looped := mustBake(t, fx, bake.Options{Seconds: 0.5})
	if last, largest := seam(looped); !looped.Loop || last > 1.1*largest {
		t.Errorf("the seam changes by %v, and other steps by up to %v", last, largest)
	}
	plain := mustBake(t, fx, bake.Options{Seconds: 0.5, NoLoop: true})
	if last, largest := seam(plain); plain.Loop || last < 2*largest {
		t.Errorf("with no loop the seam changes by only %v, and other steps by up to %v", last, largest)
	}
}

func TestJSONHashDescribesTheSheet(t *testing.T) {
	fx := filmtest.Effect(t, `{"bursts": [{"count": 1}], "direction": 0, "speed": 40, "size": 10, "sprite": "square", "blend": "add"}`)
	sheet := mustBake(t, fx, bake.Options{FPS: 2, Scale: 2})
	data, err := sheet.JSON(`a "dot"`, "dot.png")
	if err != nil {
		t.Fatal(err)
	}
	second, size := sheet.Frames[1].Rect.Min, sheet.Image.Rect.Size()
	var got struct{ Frames, Animations, Meta map[string]any }
	if err := json.Unmarshal(data, &got); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		got  any
		want string
	}{
		{got.Animations, `{"a \"dot\"":["a \"dot\"-0000","a \"dot\"-0001"]}`},
		{got.Meta, fmt.Sprintf(`{"app":"mote","blend":"add","format":"RGBA8888","fps":2,"image":"dot.png","loop":false,"scale":"2","size":{"h":%d,"w":%d}}`, size.Y, size.X)},
		{got.Frames[`a "dot"-0001`], fmt.Sprintf(`{"anchor":{"x":%[1]v,"y":0.5},"frame":{"h":20,"w":20,"x":%[2]d,"y":%[3]d},"pivot":{"x":%[1]v,"y":0.5},`+
			`"rotated":false,"sourceSize":{"h":20,"w":60},"spriteSourceSize":{"h":20,"w":20,"x":40,"y":0},"trimmed":true}`, 10.0/60, second.X, second.Y)},
	} {
		if text, _ := json.Marshal(c.got); string(text) != c.want {
			t.Errorf("got  %s\nwant %s", text, c.want)
		}
	}
}

func TestWorldUnitsAreBakedAsLargeAsPixels(t *testing.T) {
	for size, want := range map[string]int{"0.1": 10, "0.002": 20, "10": 10, "1": 1} {
		sheet := mustBake(t, filmtest.Effect(t, `{"bursts": [{"count": 1}], "sprite": "square", "size": `+size+`}`), bake.Options{FPS: 2})
		if got := sheet.Frames[0].Rect.Dx(); got != want {
			t.Errorf("a size of %s takes %d pixels, want %d", size, got, want)
		}
	}
}

func TestALateOneShotIsBakedFromItsFirstParticle(t *testing.T) {
	sheet := mustBake(t, filmtest.Effect(t, `{"bursts": [{"time": 30, "count": 1}], "sprite": "square"}`), bake.Options{FPS: 10})
	if sheet.Start != 30 || len(sheet.Frames) != 10 || sheet.Frames[0].Rect.Dx() != 8 {
		t.Errorf("got %d frames from %v s, the first at %v", len(sheet.Frames), sheet.Start, sheet.Frames[0].Rect)
	}
}

func TestWhatCannotBeBakedIsAnError(t *testing.T) {
	visible := filmtest.Effect(t, puff(effect.BlendNormal))
	for _, c := range []struct {
		fx   *mote.Effect
		opts bake.Options
		want string
	}{
		{visible, bake.Options{MaxSize: 8}, "15 frames do not fit"},
		{visible, bake.Options{FPS: math.NaN()}, "FPS must be"},
		{visible, bake.Options{Scale: -1}, "Scale must be"},
		{visible, bake.Options{Seconds: 3000}, "number of frames"},
		{filmtest.Effect(t, `{"rate": 9, "color": "#00000000"}`), bake.Options{}, "shows nothing"},
		{filmtest.Effect(t, `{"rate": 9, "sprite": {"name": "coin"}}`), bake.Options{}, "coin"},
		{nil, bake.Options{}, "nil"},
	} {
		if _, err := bake.Bake(c.fx, c.opts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want %q", err, c.want)
		}
	}
}
