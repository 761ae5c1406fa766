package enginetest

import (
	"math"
	"testing"
	"time"

	"github.com/motefx/mote"
)

// alphaBetween returns the highest alpha drawn between two values of x.
func alphaBetween(w *mote.World, from, to float64) (alpha float64) {
	for _, b := range w.Batches(mote.Camera{}) {
		for i, color := range b.Color() {
			if x := drawnAt(b, i).X; x > from && x < to {
				alpha = max(alpha, float64(color>>24))
			}
		}
	}
	return alpha
}

// A colour above its alpha is not premultiplied, and overflows when it is drawn over white.
func TestWhiteIsNeverAboveItsAlpha(t *testing.T) {
	w, instance := play(t, fx2D(t, burstOf(20)+`"lifetime": 9`), mote.PlayOptions{})
	steps(w, 1)
	for halves := 1; halves <= 510; halves++ {
		instance.SetOpacity(float64(halves) / 510)
		for _, b := range w.Batches(mote.Camera{}) {
			for _, color := range b.Color() {
				if color != color>>24*0x01010101 || math.Abs(float64(color>>24)-float64(halves)/2) > 0.5 {
					t.Fatalf("at an opacity of %d/510, white is %08x", halves, color)
				}
			}
		}
	}
}

func TestOpacityFadesAllThatOneInstanceDraws(t *testing.T) {
	const moving = `"rate": 400, "lifetime": 2, "speed": 20, "spread": 360`
	for name, emitters := range map[string][]string{
		"sprites":  {moving},
		"local":    {moving + `, "space": "local"`},
		"trails":   {moving + `, "trail": {"hideParticle": true}`},
		"a ribbon": {moving + `, "trail": {"follow": "instance"}`},
		"links":    {moving + `, "links": {"distance": 5, "color": "#ff0000"}`},
		"children": {moving + `, "children": [{"emitter": "child", "on": "birth", "count": 1, "inheritColor": true}]`, `"name": "child"`},
	} {
		fx := fx2D(t, emitters...)
		w, dimmed := play(t, fx, mote.PlayOptions{})
		other, _ := play(t, fx, mote.PlayOptions{})
		for _, world := range []*mote.World{w, other} {
			world.Play(fx, mote.PlayOptions{Position: xy(1000, 0)})
			steps(world, 30)
		}
		dimmed.SetOpacity(0.4)
		dimmed.SetOpacity(math.NaN())
		equal(t, name+": NaN is refused", w.Err() != nil, true)
		near(t, name+": those already born", alphaBetween(w, -500, 500), 0.4*255, 1)
		steps(w, 20)
		steps(other, 20)
		near(t, name+": later", alphaBetween(w, -500, 500), 0.4*255, 1)
		near(t, name+": its neighbour", alphaBetween(w, 500, 1500), 255, 0)
		equal(t, name+": hash", w.Hash(), other.Hash())
		dimmed.SetOpacity(-1)
		near(t, name+": at 0", alphaBetween(w, -500, 500), 0, 0)
		dimmed.SetOpacity(7)
		near(t, name+": back at 1", alphaBetween(w, -500, 500), 255, 0)
	}
}

func TestFadeOutFadesEvenlyAndThenKills(t *testing.T) {
	fx := fx2D(t, `"rate": 60, "lifetime": "forever", "maxParticles": 500`)
	for _, scale := range []float64{1, 0.5, 2} {
		w, instance := play(t, fx, mote.PlayOptions{})
		instance.SetTimeScale(scale)
		instance.SetOpacity(0.8)
		steps(w, 10)
		instance.FadeOut(time.Second)
		born, frames := instance.Active(), int(180/scale)
		near(t, "at first", alphaBetween(w, -1, 1), 0.8*255, 1)
		for i := 1; i < frames; i++ {
			w.Update(w.StepDuration()/3 + 1)
			instance.FadeOut(time.Hour)
			if i == frames/2 {
				saved := w.Snapshot(nil)
				w.Clear()
				must(t, w.Restore(saved))
			}
			// What is drawn lags a step behind.
			near(t, "alpha", alphaBetween(w, -1, 1), 0.8*255*min(1-float64(i-3)/float64(frames), 1), 1)
			equal(t, "particles", instance.Active(), born)
		}
		w.Update(w.StepDuration() / 3)
		w.Update(time.Microsecond)
		equal(t, "alive", instance.Alive(), false)
		equal(t, "left", w.Stats().Active, 0)
	}
}

func TestFadeOutCanBeShortenedAndWaitsWhilePaused(t *testing.T) {
	w, instance := play(t, fx2D(t, single+`"lifetime": 99`), mote.PlayOptions{})
	steps(w, 1)
	instance.FadeOut(2 * time.Second)
	steps(w, 60)
	instance.Pause()
	steps(w, 200)
	near(t, "paused", alphaBetween(w, -1, 1), 127.5, 1)
	instance.Resume()
	instance.FadeOut(time.Second / 2)
	steps(w, 16)
	near(t, "half of the way", alphaBetween(w, -1, 1), 63.75, 1)
	equal(t, "finished", len(ofKind(run(w, 0.25), mote.Finished)), 1)

	instance = w.Play(fx2D(t, `"rate": 5`), mote.PlayOptions{})
	instance.FadeOut(0)
	equal(t, "alive after no time to fade", instance.Alive(), false)
}
