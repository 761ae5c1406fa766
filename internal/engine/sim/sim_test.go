package sim_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

func TestClockCountsWholeStepsOfScaledTime(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, quarters := range []time.Duration{4, 1, 10} {
		w := simtest.World(sim.Limits{})
		w.SetTime(false, float64(quarters)/4)
		var total time.Duration
		for range 500 {
			dt := time.Duration(r.Int64N(int64(50 * time.Millisecond)))
			w.Update(dt)
			total += dt
			if passed := total * quarters / 4; w.Steps != uint64(passed/w.StepTime) || w.Remainder != passed%w.StepTime {
				t.Fatalf("after %v: %d steps and %v", passed, w.Steps, w.Remainder)
			}
		}
	}
}

func TestSeekGivesTheStateOfStepping(t *testing.T) {
	const emitter = `"rate": 200, "lifetime": [0.2, 0.5], "speed": [10, 90], "gravity": [0, 50]`
	for _, limits := range []sim.Limits{{}, {Capacity: 30}, {Capacity: 30, Replaces: true}} {
		stepped, sought := simtest.World(limits), simtest.World(limits)
		simtest.Play(stepped, simtest.Load(t, stepped, emitter), 0)
		slot := simtest.Play(sought, simtest.Load(t, sought, emitter), 0)
		for _, steps := range []int{1, 20, 200} {
			simtest.Steps(stepped, steps)
			sought.Seek(slot, float64(stepped.Steps))
			if stepped.Store.Active == 0 || sought.Hash() != stepped.Hash() {
				t.Errorf("%+v, at step %d: a seek gives %d particles, and stepping %d others", limits, stepped.Steps, sought.Store.Active, stepped.Store.Active)
			}
		}
	}
}

func TestInstanceFreesItsSlotWhenItsLastParticleDies(t *testing.T) {
	w := simtest.World(sim.Limits{Instances: 1})
	fx := simtest.Load(t, w, `"rate": 0, "bursts": [{"count": 600}], "lifetime": 0.5`)
	slot := simtest.Play(w, fx, 0)
	simtest.Steps(w, simtest.StepRate/2-1)
	if w.Store.Active != 600 || simtest.Play(w, fx, 0) != store.None {
		t.Fatalf("a step before the end, %d of 600 are alive, or a second instance fits", w.Store.Active)
	}
	w.Step()
	if used, _ := w.Store.Arena.Blocks(); used != 0 || len(w.Store.Awake) != 0 || simtest.Play(w, fx, 0) != slot {
		t.Errorf("at the end, %d blocks are in use, or the slot is not free", used)
	}
}
