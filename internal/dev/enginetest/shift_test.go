package enginetest

import (
	"math"
	"testing"

	"github.com/motefx/mote"
)

func TestAShiftedInstanceGoesOnAsIfItHadStartedThere(t *testing.T) {
	for _, space := range []string{"world", "local", "screen"} {
		fx := fx2D(t, `"space": "`+space+`", "rate": 100, "speed": [50, 90], "spread": 360, "radialAcceleration": 40,
			"gravity": [0, 300], "colliders": [{"type": "plane", "point": [0, 30]}]`)
		there, _ := play(t, fx, mote.PlayOptions{Position: xy(-256, 128)})
		shifted, in := play(t, fx, mote.PlayOptions{})
		for _, w := range []*mote.World{there, shifted} {
			w.Play(fx, mote.PlayOptions{Position: xy(40, 0)}) // which stays where it is
			run(w, 0.5)
		}
		in.Shift(xy(-256, 128))
		in.Shift(xy(math.NaN(), 0))
		run(there, 0.25)
		run(shifted, 0.25)
		equal(t, "the instance", in.Position(), xy(-256, 128))
		got, want := particles(shifted), particles(there)
		equal(t, "the count", len(got), len(want))
		for i, p := range want {
			nearVec(t, "a particle in "+space+" space", got[i].Position, p.Position, 0.05)
		}
	}
}
