package enginetest

import (
	"fmt"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

const year = 365 * 24 * time.Hour

const steadyFields = `"rate": 100, "speed": [50, 90], "spread": 360, "gravity": [0, 80], "lifetime": [0.5, 1]`

// paused returns a world in which a steady effect and a 30-second one-shot have played for a second.
func paused(t *testing.T, catchUp mote.CatchUp) (w *mote.World, steady, oneShot mote.Instance) {
	w = newWorld(t, mote.Config{CatchUp: catchUp})
	steady = w.Play(fx2D(t, steadyFields), mote.PlayOptions{Seed: 1})
	oneShot = w.Play(fx2D(t, single+`"lifetime": 30`), mote.PlayOptions{Seed: 2})
	run(w, 1)
	w.ResetStats()
	return w, steady, oneShot
}

func TestALongPauseDoesBoundedWork(t *testing.T) {
	for catchUp, most := range map[mote.CatchUp]int{mote.Skip: 15, mote.FastForward: 603, mote.Restart: 1} {
		for _, pause := range []time.Duration{time.Minute, year, 1<<63 - 1} {
			w, steady, oneShot := paused(t, catchUp)
			w.Update(pause)
			what := fmt.Sprint("policy ", catchUp, " after ", pause)
			if steps := w.Stats().Steps; steps < 1 || steps > most {
				t.Errorf("%s: %d steps, want 1 to %d", what, steps, most)
			}
			equal(t, what+": the one-shot is alive", oneShot.Alive(), catchUp == mote.Skip)
			run(w, 1)
			near(t, what+": live a second later", float64(steady.Active()), 75, 12)
		}
	}
}

func TestFastForwardGivesWhatPlayingWould(t *testing.T) {
	played, _, _ := paused(t, mote.Skip)
	steps(played, 20*60)
	w, _, _ := paused(t, mote.FastForward)
	w.Update(20 * 60 * frame)
	equal(t, "the hash", w.Hash(), played.Hash())
}

func TestRestartBeginsContinuousEffectsAgain(t *testing.T) {
	w, _, _ := paused(t, mote.Restart)
	w.Update(time.Minute)
	steps(w, 29)
	fresh, _ := play(t, fx2D(t, steadyFields), mote.PlayOptions{Seed: 1})
	steps(fresh, 30)
	equal(t, "the hash", w.Hash(), fresh.Hash())
}

func TestTimeScaleFreezeAndSingleSteps(t *testing.T) {
	fx := fx2D(t, steadyFields)
	want := after(t, fx, 1).Hash()
	for _, scale := range []float64{0.25, 4} {
		w, _ := play(t, fx, mote.PlayOptions{})
		w.SetTimeScale(scale)
		steps(w, int(60/scale))
		equal(t, fmt.Sprint("the hash at time scale ", scale), w.Hash(), want)
	}
	w, _ := play(t, fx, mote.PlayOptions{})
	w.SetFrozen(true)
	for range 60 {
		w.Update(time.Second)
		w.Step()
	}
	equal(t, "the hash after single steps", w.Hash(), want)
	equal(t, "a frozen world's view of a moved camera", w.Batches(mote.Camera{Position: xy(7, 0)})[0].View().Matrix[4], -7)
}

func TestSeekReplaysAnEffectWhosePastMatters(t *testing.T) {
	for _, fields := range []string{steadyFields + `, "maxParticles": 30`, `"rate": 3, "speed": [1, 9], "lifetime": "forever"`} {
		fx := fx2D(t, fields)
		w, in := play(t, fx, mote.PlayOptions{})
		in.Seek(20 * time.Second)
		equal(t, "the hash of "+fields, w.Hash(), after(t, fx, 20).Hash())
	}
}

func TestSeekAndPrewarmFeelAForceThatWasJustSet(t *testing.T) {
	for _, prewarm := range []int{0, 1} {
		fx := fxWith(t, fmt.Sprintf(`"prewarm": %d`, prewarm), burstOf(1)+`"lifetime": 5`)
		w := newWorld(t, mote.Config{}, fx)
		must(t, w.SetForce("pull", effect.Force{Type: effect.ForceWind, Axis: xy(1, 0), Strength: 100}))
		if in := w.Play(fx, mote.PlayOptions{}); prewarm == 0 {
			in.Seek(time.Second)
		}
		near(t, "the speed after a second", only(t, w).Velocity.X, 100, 0.01)
	}
}
