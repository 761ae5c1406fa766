package enginetest

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

const curves = `"material": {"shader": "mine", "custom": [[0, -2], [1, 6]], "dissolve": {"amount": [[0.2, 0], [0.6, 2]]}}`

// checkShading compares a row's values with those of curves, for a particle of some age that lives for a second.
func checkShading(t *testing.T, b mote.Batch, row int, seconds float64) {
	t.Helper()
	_, _, custom, dissolve := b.Shading()
	near(t, "custom", float64(custom[row]), 8*seconds-2, 1e-3)
	near(t, "dissolve", float64(dissolve[row]), min(max(5*(seconds-0.2), 0), 1), 1e-3)
}

func TestShadingValuesBelongToTheirParticlesAfterCulling(t *testing.T) {
	const flight = `"rate": 12000, "lifetime": 1, "direction": 0, "speed": 100, "size": 1, "shape": {"type": "rect", "size": [0, 400]}, `
	for name, fields := range map[string]string{"sprites": curves, "trails": `"trail": {"hideParticle": true, "points": 4, ` + curves + `}`} {
		t.Run(name, func(t *testing.T) {
			fx := fx2D(t, flight+fields)
			w := newWorld(t, mote.Config{Capacity: 13_000, Threads: 3}, fx)
			w.Play(fx, mote.PlayOptions{})
			run(w, 0.9)
			w.Update(frame / 3)
			b := w.Batches(mote.Camera{Width: 400, Height: 100})[0]
			if w.Stats().Culled < 5000 || b.Len() < 2000 {
				t.Fatalf("%d rows, with %d particles culled", b.Len(), w.Stats().Culled)
			}
			age, random, _, _ := b.Shading()
			_, joined := b.Ribbon()
			for i, head := 0, 0; i < b.Len() && !t.Failed(); i++ {
				if joined == nil || joined[i] == 0 {
					head = i
				}
				seconds := max(drawnAt(b, head).X/100, 0)
				near(t, "age", float64(age[i]), seconds, 1e-4)
				equal(t, "random along a trail", random[i], random[head])
				checkShading(t, b, i, seconds)
			}
		})
	}
}

func TestAnInstancesRibbonScrollsAsOneAndDissolvesPointByPoint(t *testing.T) {
	fx := fx2D(t, `"rate": 30, "lifetime": 1, "direction": 0, "speed": 100, "trail": {"follow": "instance", `+curves+`}`)
	w, _ := play(t, fx, mote.PlayOptions{})
	run(w, 0.5)
	_, first, _, _ := soleBatch(t, w).Shading()
	own := first[0]
	run(w, 2)
	b := soleBatch(t, w)
	age, random, _, _ := b.Shading()
	for i := range b.Len() {
		near(t, "age", float64(age[i]), 2.5, frame.Seconds()+1e-4)
		equal(t, "random", random[i], own)
		checkShading(t, b, i, max(drawnAt(b, i).X/100, 0))
	}
}

func TestEachParticleKeepsAnEvenlySpreadRandomValue(t *testing.T) {
	w := after(t, fx2D(t, burstOf(2000)+`"material": {"shader": "mine", "custom": {"keys": [[0, 10]], "or": [[0, 20]]}}`), 0.1)
	_, random, custom, _ := soleBatch(t, w).Shading()
	before, mixes := slices.Clone(random), slices.Sorted(slices.Values(custom))
	for i, v := range slices.Sorted(slices.Values(random)) {
		near(t, "random, by rank", float64(v), float64(i)/2000, 0.04)
		near(t, "the mix of two curves, by rank", float64(mixes[i]), 10+float64(i)/200, 0.4)
	}
	run(w, 0.3)
	_, random, _, _ = soleBatch(t, w).Shading()
	equal(t, "unchanged", slices.Equal(random, before), true)
}

func TestAMaterialFollowsTheCycleTheTimeScaleAndReducedMotion(t *testing.T) {
	fx := fx2D(t, burstOf(2)+`"lifetime": "forever", "cycle": {"period": 0.4, "randomStart": false}, "material": {"dissolve": {}}`)
	for _, c := range []struct {
		calm           bool
		scale, seconds float64
	}{{false, 1, 1}, {false, 0.5, 0.5}, {true, 1, 0.5}} {
		w := newWorld(t, mote.Config{ReducedMotion: c.calm}, fx)
		w.Play(fx, mote.PlayOptions{}).SetTimeScale(c.scale)
		steps(w, 61) // the moment drawn is a step behind
		age, _, custom, dissolve := soleBatch(t, w).Shading()
		near(t, "age", float64(age[0]), c.seconds, 1e-3)
		near(t, "custom", float64(custom[0]), math.Mod(c.seconds/0.4, 1), 1e-3)
		near(t, "dissolve", float64(dissolve[0]), math.Mod(c.seconds/0.4, 1), 1e-3)
	}
}

func TestABatchCarriesItsMaterial(t *testing.T) {
	batches := after(t, fx2D(t, single+`"size": 8`, single+`"material": {"tiles": [3, 1], "mask": {"builtin": "puff", "frames": [2], "filter": "nearest"},
		"gradient": [[0, "#ff000000"], [1, "#0000ff"]], "dissolve": {"randomOffset": [0, 1], "softness": 0, "edgeColor": "#ff000033"}}`), 0.1).Batches(mote.Camera{})
	if age, _, _, _ := batches[0].Shading(); age != nil || batches[0].Material().Shading != nil {
		t.Error("an emitter with no material has a shading")
	}
	s := batches[1].Material().Shading
	equal(t, "the mapping", s.Mapping, mote.Mapping{Tiles: [2]float32{3, 1}, Repeat: [2]bool{true, false}})
	equal(t, "the mask", s.Mask, mote.Mask{Sheet: atlas.Default(), Frame: 28, Filter: effect.FilterNearest})
	equal(t, "the dissolve", *s.Dissolve, mote.Dissolve{
		Mask:     mote.Mask{Sheet: atlas.Default(), Frame: 34, Filter: effect.FilterLinear},
		Mapping:  mote.Mapping{Tiles: [2]float32{1, 1}, RandomOffset: [2]float32{0, 1}, Repeat: [2]bool{false, true}},
		Softness: 1.0 / 256, EdgeWidth: 0.1, EdgeColor: [4]float32{1, 0, 0, 0.2},
	})
	equal(t, "colours", len(s.Gradient), 32)
	for i, c := range s.Gradient {
		x := float64(i) / 31
		for channel, want := range [4]float64{(1 - x) * x, 0, x * x, x} {
			near(t, "the gradient", float64(c[channel]), want, 1e-6)
		}
	}
}

func TestReloadSeesAChangedMask(t *testing.T) {
	withMask := func(width int) *mote.Effect {
		var mask bytes.Buffer
		must(t, png.Encode(&mask, image.NewGray(image.Rect(0, 0, width, 4))))
		text := `{"version": 1, "emitters": [{"rate": 60, "material": {"dissolve": {"mask": {"image": "mask.png"}}}}]}`
		fx, err := mote.Load(fstest.MapFS{"a.mote.json": {Data: []byte(text)}, "mask.png": {Data: mask.Bytes()}}, "a.mote.json")
		must(t, err)
		return fx
	}
	old := withMask(4)
	w := after(t, old, 0.5)
	must(t, w.Reload(old, withMask(9)))
	equal(t, "the mask's width", soleBatch(t, w).Material().Shading.Dissolve.Mask.Sheet.Frames[0].Width, 9)
}

func TestMaterialsThatCannotWorkAreRefused(t *testing.T) {
	for fields, want := range map[string]string{
		`"material": {"tiles": [0, 1]}`:                                           "material.tiles: must be above 0",
		`"material": {"custom": [[0, 1]]}`:                                        `material.custom: needs a "shader"`,
		`"material": {"gradient": {"keys": [[0, "red"]], "or": [[0, "blue"]]}}`:   "material.gradient.or: cannot be used",
		`"material": {"dissolve": {"by": "brightness", "mask": "cells"}}`:         `dissolve.mask: applies only where "by" is "mask"`,
		`"material": {"mask": "nosie"}`:                                           `"noise"`,
		`"material": {}, "mesh": "cube"`:                                          "material: needs a texture",
		`"material": {}, "trail": {"follow": "instance"}`:                         `move it into "trail"`,
		`"trail": {"material": {"dissolve": {"mask": {"image": "missing.png"}}}}`: "emitters[0].trail.material.dissolve.mask",
	} {
		text := `{"version": 1, "dimensions": 3, "emitters": [{` + fields + `}]}`
		_, err := mote.Load(fstest.MapFS{"a.mote.json": {Data: []byte(text)}}, "a.mote.json")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}
