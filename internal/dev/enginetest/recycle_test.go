package enginetest

import (
	"testing"
	"time"

	"github.com/motefx/mote"
)

func TestRecyclingKeepsEachInstancesNewestParticles(t *testing.T) {
	for _, blend := range []string{"normal", "add"} {
		fx := fx2D(t, `"rate": 100, "lifetime": "forever", "maxParticles": 25, "recycle": true, "blend": "`+blend+`"`)
		w := newWorld(t, mote.Config{Capacity: 50}, fx) // with no room to spare
		first := w.Play(fx, mote.PlayOptions{})
		steps(w, 45)
		second := w.Play(fx, mote.PlayOptions{Position: xy(9, 0)})
		steps(w, 75)
		equal(t, "the first's", first.Active(), 25)
		equal(t, "the second's", second.Active(), 25)
		for i, p := range particles(w) {
			near(t, "an age", p.Age, float64(24-i/2)/100, 1e-4)
		}
		equal(t, "dropped", w.Stats().Dropped, 0)
		equal(t, "replaced", w.Stats().Replaced, 200+125-50)
		equal(t, "allocations", testing.AllocsPerRun(1, func() { steps(w, 60) }), 0)
	}
}

func TestRecyclingInBursts(t *testing.T) {
	w, instance := play(t, fx2D(t, `"name": "holes", "bursts": [{"count": 4}], "lifetime": 9, "maxParticles": 5, "recycle": true`), mote.PlayOptions{})
	steps(w, 6)
	instance.Burst("holes", 3)
	for i, p := range particles(w) {
		equal(t, "it is from the first burst", p.Age > 0.05, i < 2)
	}
	instance.Burst("holes", 1000)
	equal(t, "after a burst larger than the cap", instance.Active(), 5)
	near(t, "the oldest age", particles(w)[0].Age, 0, 0)
}

func TestSeekingRecyclesAsPlayingDoes(t *testing.T) {
	fx := fx2D(t, `"rate": 80, "lifetime": [0.1, 1], "speed": 9, "spread": 360, "maxParticles": 20, "recycle": true`)
	played := after(t, fx, 5)
	sought, instance := play(t, fx, mote.PlayOptions{})
	instance.Seek(300 * (time.Second / 60))
	equal(t, "particles", instance.Active(), 20)
	equal(t, "hash", sought.Hash(), played.Hash())
}

func TestRecyclingFollowsALowerCapAfterAReload(t *testing.T) {
	const fields = `"name": "holes", "rate": 60, "lifetime": "forever", "recycle": true, "maxParticles": `
	fx := fx2D(t, fields+"30")
	w := after(t, fx, 1)
	must(t, w.Reload(fx, fx2D(t, fields+"10")))
	steps(w, 1)
	equal(t, "particles", w.Stats().Active, 10)
	equal(t, "dropped", w.Stats().Dropped, 0)
}
