package enginetest

import (
	"math"
	"testing"

	"github.com/motefx/mote"
)

func TestStatsCountTheWorldALayerAndAnEffect(t *testing.T) {
	drip := fx2D(t, `"rate": 60, "lifetime": 0.5`)
	hud := fx2D(t, `"layer": "hud", "blend": "add", `+lasting(15))
	w := newWorld(t, mote.Config{Capacity: 100, Layers: []mote.Layer{{Name: "hud", Capacity: 10}}}, drip, hud)
	w.Play(drip, mote.PlayOptions{})
	w.Play(hud, mote.PlayOptions{Position: xy(5000, 0)})
	steps(w, 60)
	w.Batches(screen)
	// Each step moves the particles that were there before it: 0, 1, ... 29, and then 30 each time.
	const dripMoves = 29*30/2 + 30*30
	equal(t, "the effect", w.EffectStats(drip), mote.Stats{
		Active: 30, Peak: 30, Capacity: 100, Instances: 1, Batches: 1, Emitted: 60, Moved: dripMoves, Steps: 60, SpawnRate: 60,
	})
	equal(t, "the layer", w.LayerStats("hud"), mote.Stats{
		Active: 10, Peak: 10, Capacity: 10, Culled: 10, Emitted: 10, Dropped: 5, Moved: 590, Steps: 60, SpawnRate: 10,
	})
	want := mote.Stats{
		Active: 40, Peak: 40, Capacity: 100, Instances: 2, Batches: 1, Culled: 10,
		Emitted: 70, Dropped: 5, Moved: dripMoves + 590, Steps: 60, SpawnRate: 70,
	}
	equal(t, "the world", w.Stats(), want)
	w.Unload(hud)
	equal(t, "births after an effect is unloaded", w.Stats().Emitted, 70)

	w.ResetStats()
	steps(w, 30)
	equal(t, "a new window", w.Stats(), mote.Stats{
		Active: 30, Peak: 30, Capacity: 100, Instances: 1, Batches: 1, Emitted: 30, Moved: 900, Steps: 30, SpawnRate: 60,
	})
	equal(t, "allocations", testing.AllocsPerRun(1, func() { _, _, _ = w.Stats(), w.LayerStats("hud"), w.EffectStats(drip) }), 0)
}

func TestATimedWorldsPartsFitInItsWhole(t *testing.T) {
	fx := fx2D(t, lasting(9000))
	w := newWorld(t, mote.Config{Timed: true}, fx)
	w.Play(fx, mote.PlayOptions{})
	for part := w.EffectStats(fx); part.UpdateTime == 0 || part.FillTime == 0; part = w.EffectStats(fx) {
		if steps(w, 1); len(w.Batches(mote.Camera{})) == 0 {
			t.Fatal("no time was counted in the particles' whole life")
		}
	}
	if part, whole := w.EffectStats(fx), w.Stats(); part.UpdateTime > whole.UpdateTime || part.FillTime > whole.FillTime {
		t.Errorf("the effect took %+v, and the world only %+v", part, whole)
	}
}

func TestRandomValuesCanBeForcedToTheirExtremes(t *testing.T) {
	fx := fx2D(t, burstOf(20)+`"lifetime": [2, 5], "speed": [10, 30], "size": [4, 9], "rotation": [-20, 40], "color": ["#102030", "#8090a0"]`)
	for r, want := range map[mote.Randomness][5]float64{mote.RandomMin: {2, 10, 4, -20, 0x10}, mote.RandomMax: {5, 30, 9, 40, 0x80}} {
		w, _ := play(t, fx, mote.PlayOptions{})
		w.SetRandomness(r)
		steps(w, 1)
		for _, p := range particles(w) {
			for i, got := range [5]float64{p.Lifetime, length(p.Velocity), p.Size, p.Rotation, float64(p.Color.R)} {
				near(t, "a value", got, want[i], 1e-3)
			}
		}
		equal(t, "particles", w.Stats().Active, 20)
	}
}

func TestAnInstanceReplaysFromItsSeed(t *testing.T) {
	fx := fx2D(t, steadyFields)
	w, in := play(t, fx, mote.PlayOptions{})
	run(w, 1)
	want := w.Hash()
	other, _ := play(t, fx, mote.PlayOptions{Seed: in.Seed()})
	run(other, 1)
	equal(t, "played again with its seed", other.Hash(), want)
	in.Seek(0)
	run(w, 1)
	equal(t, "after Seek(0)", w.Hash(), want)
}

func TestDebugLinesOutlineShapesCollidersAndBounds(t *testing.T) {
	fx := fx2D(t, `"rate": 60, "shape": {"type": "ring", "radius": 40}, "colliders": [{"type": "box", "center": [0, 200], "size": [60, 20]}]`)
	w, in := play(t, fx, mote.PlayOptions{Position: xy(100, 0)})
	run(w, 0.5)
	low, high := in.Bounds()
	var ring, box, bounds float64
	lines := w.DebugLines(nil, mote.Camera{})
	for _, l := range lines {
		switch c, n := l.Color, length(sub(l.To, l.From)); max(c.R, c.G, c.B) {
		case c.G:
			if math.Abs(length(sub(l.From, xy(100, 0)))-40) < 0.01 {
				ring += n
			}
		case c.R:
			box += n
			near(t, "a corner of the box", length(sub(l.From, xy(100, 200))), math.Hypot(30, 10), 0.01)
		default:
			bounds += n
		}
	}
	near(t, "the ring's length", ring, 2*math.Pi*40, 2)
	near(t, "the box's length", box, 160, 0.01)
	near(t, "the bounds' length", bounds, 2*(high.X-low.X+high.Y-low.Y), 0.01)
	equal(t, "allocations", testing.AllocsPerRun(1, func() { w.DebugLines(lines[:0], mote.Camera{}) }), 0)
}
