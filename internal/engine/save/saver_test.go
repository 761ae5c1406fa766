package save

import (
	"bytes"
	"slices"
	"testing"

	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/sim"
)

const (
	smoke  = `"name": "smoke", "rate": 600, "lifetime": 2, "speed": [10, 50]`
	sparks = `"name": "sparks", "rate": 60, "lifetime": 2, "align": "velocity"`
)

// afterASecond returns the saver of a world in which two instances of some emitters have played.
func afterASecond(t *testing.T, emitters ...string) *Saver {
	w := simtest.World(sim.Limits{})
	fx := simtest.Load(t, w, emitters...)
	simtest.Play(w, fx, 0)
	simtest.Play(w, fx, 100)
	simtest.Steps(w, simtest.StepRate)
	return &Saver{World: w}
}

func TestRestoredWorldWritesTheSameSnapshot(t *testing.T) {
	from, to := afterASecond(t, smoke, sparks), afterASecond(t, smoke, sparks)
	from.World.Kill(0)
	data := from.Snapshot(nil)
	if err := to.Restore(data); err != nil || !bytes.Equal(to.Snapshot(nil), data) || to.World.Hash() != from.World.Hash() {
		t.Errorf("the snapshots or the hashes differ, with the error %v", err)
	}
}

func TestRestoreThatFailsHalfwayLeavesTheWorldAsItWas(t *testing.T) {
	s := afterASecond(t, smoke, sparks)
	earlier := s.Snapshot(nil)
	s.World.Step()
	want := s.Snapshot(nil)
	for n := headerSize; n < len(earlier); n += 1 + n/16 {
		cut := slices.Clone(earlier[:n])
		Seal(cut)
		if err := s.Restore(cut); err == nil || !bytes.Equal(s.Snapshot(nil), want) {
			t.Fatalf("%d of %d bytes: the world has changed, or there is no error: %v", n, len(earlier), err)
		}
	}
}

func TestParticlesGoToTheEmitterOfTheirName(t *testing.T) {
	from, to := afterASecond(t, smoke, sparks), afterASecond(t, sparks)
	if err := to.Restore(from.Snapshot(nil)); err != nil {
		t.Fatal(err)
	}
	want := []Loss{{Effect: "test", Emitter: "smoke", Particles: 2 * 600, Cause: removed}}
	if to.World.Store.Active != 2*60 || !slices.Equal(to.Lost, want) {
		t.Errorf("%d were kept and %+v lost, want 120 and %+v", to.World.Store.Active, to.Lost, want)
	}
}
