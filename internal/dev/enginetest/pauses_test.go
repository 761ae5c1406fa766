package enginetest

import (
	"fmt"
	"testing"
	"time"

	"github.com/motefx/mote"
)

func TestAMoveDuringALongUpdateKeepsItsSpeed(t *testing.T) {
	for _, catchUp := range []mote.CatchUp{mote.Skip, mote.FastForward} {
		for _, seconds := range []float64{0.4, 3, 60} {
			w := newWorld(t, mote.Config{CatchUp: catchUp})
			in := w.Play(fx2D(t, `"rate": 60, "lifetime": 0.2, "inheritVelocity": 1`), mote.PlayOptions{})
			steps(w, 1)
			in.MoveTo(xy(90*seconds, 0))
			w.Update(time.Duration(seconds * float64(time.Second)))
			in.Burst("", 1)
			what := fmt.Sprint("policy ", catchUp, " over ", seconds, " s")
			near(t, what+": particles", float64(in.Active()), 13, 1)
			for _, p := range particles(w) { // each keeps pace with the instance
				nearVec(t, what+": velocity", p.Velocity, xy(90, 0), 0.1)
				nearVec(t, what+": position", p.Position, in.Position(), 1.6)
			}
		}
	}
}

func TestAMoveJustBeforeAPauseIsATeleport(t *testing.T) {
	for _, hz := range []time.Duration{45, 60, 144} {
		w, in := play(t, fx2D(t, `"rate": 600, "inheritVelocity": 1`), mote.PlayOptions{})
		steps(w, 2)
		in.MoveTo(xy(1000, 0))
		in.Pause()
		w.Update(time.Second / hz)
		in.Resume()
		steps(w, 2)
		nearVec(t, fmt.Sprint("the sum of velocities at ", int(hz), " Hz"), emitterSums(w)["0"].Velocity, mote.Vec3{}, 0.01)
	}
}

func TestARibbonOfBurstCallsBreaksAtAPause(t *testing.T) {
	for _, c := range []struct {
		waits   []int // in steps, before each burst
		ribbons int
	}{
		{[]int{1, 1, 1, 20, 1, 1}, 2},
		{[]int{90, 1, 0, 1, 20, 0, 1, 9, 1}, 3},
		{[]int{1, 1, 1, 5, 1, 1}, 1},
		{[]int{1, 30, 30, 40, 30}, 1},
		{[]int{1, 10, 10, 60, 10}, 2},
	} {
		w, in := play(t, fx2D(t, `"lifetime": 9, "trail": {"follow": "instance"}`), mote.PlayOptions{})
		for i, wait := range c.waits {
			in.MoveTo(xy(10*float64(i), 0))
			steps(w, wait)
			must(t, w.Restore(w.Snapshot(nil)))
			in.Burst("", 1)
		}
		steps(w, 2)
		equal(t, fmt.Sprint("ribbons after waits of ", c.waits), len(ribbons(w, mote.Camera{})), c.ribbons)
	}
}

func TestARibbonWithBurstsInItsFileBreaksAtAPause(t *testing.T) {
	for _, emission := range []string{
		single + `"rate": 60, "scaleBy": {"rate": "on"}`,
		`"bursts": [{"count": 1, "repeat": 5, "interval": 0.05}, {"time": 0.7, "count": 1, "repeat": 5, "interval": 0.05}]`,
	} {
		w, in := play(t, fxWith(t, `"parameters": {"on": 1}`, emission+`, "lifetime": 9, "trail": {"follow": "instance"}`), mote.PlayOptions{})
		for i := range 60 {
			in.SetParameter("on", float64(1-i/20%2))
			in.MoveTo(xy(5*float64(i+1), 0))
			steps(w, 1)
		}
		equal(t, emission+": ribbons", len(ribbons(w, mote.Camera{})), 2)
	}
}

func TestEachStrokeOfThePointerIsARibbon(t *testing.T) {
	w, _ := play(t, fx2D(t, `"lifetime": 9, "pointer": {"rate": 60, "when": "pressed"}, "trail": {"follow": "instance"}`), mote.PlayOptions{})
	for i := range 50 {
		w.SetPointer(mote.Pointer{X: 5 * float64(i), Down: i/10%2 == 0})
		steps(w, 1)
	}
	equal(t, "ribbons", len(ribbons(w, mote.Camera{})), 3)
}

func TestARibbonBreaksWhereItsScaleWasZero(t *testing.T) {
	w, in := play(t, fx2D(t, `"ratePerDistance": 0.2, "lifetime": 9, "trail": {"follow": "instance"}`), mote.PlayOptions{})
	for i := range 60 {
		in.SetScale(float64(1 - i/20%2))
		in.MoveTo(xy(5*float64(i+1), 0))
		steps(w, 1)
	}
	equal(t, "ribbons", len(ribbons(w, mote.Camera{})), 2)
}
