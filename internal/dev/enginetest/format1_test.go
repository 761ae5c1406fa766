package enginetest

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/motefx/mote"
)

// emitterSum adds up the particles of one emitter.
type emitterSum struct {
	Count              int
	Age, Size          float64
	Position, Velocity mote.Vec3
}

func emitterSums(w *mote.World) map[string]emitterSum {
	sums := map[string]emitterSum{}
	for p := range w.Particles() {
		s := sums[p.Emitter]
		sums[p.Emitter] = emitterSum{s.Count + 1, s.Age + p.Age, s.Size + p.Size, add(s.Position, p.Position), add(s.Velocity, p.Velocity)}
	}
	return sums
}

// testdata/format1 stands for what users have stored: effect files with every
// field, a snapshot of each in play, and sums of the particles in the world that
// saved it. Never rewrite those files: a change that fails here needs a migration.
func TestFormat1StillOpens(t *testing.T) {
	for _, name := range []string{"format1/flat", "format1/solid"} {
		fx := fixture(t, name)
		w := newWorld(t, mote.Config{Dimensions: fx.Dimensions(), Layers: []mote.Layer{{Name: "front", Projection: 0.9}}}, fx)
		saved, err := os.ReadFile("testdata/" + name + ".snapshot")
		must(t, err)
		must(t, w.Restore(saved))

		text, err := os.ReadFile("testdata/" + name + ".sums.json")
		must(t, err)
		var want map[string]emitterSum
		must(t, json.Unmarshal(text, &want))
		got := emitterSums(w)
		equal(t, name+": emitters with particles", len(got), len(want))
		for emitter, s := range want {
			what, g := name+": "+emitter, got[emitter]
			equal(t, what+": particles", g.Count, s.Count)
			near(t, what+": ages", g.Age, s.Age, 1e-3)
			near(t, what+": sizes", g.Size, s.Size, 1e-3)
			nearVec(t, what+": positions", g.Position, s.Position, 1e-3)
			nearVec(t, what+": velocities", g.Velocity, s.Velocity, 1e-3)
		}
		equal(t, name+": instances", w.Stats().Instances, 2)
		equal(t, name+": the game's tiles", w.SetTile("map", 7, 7, 0, true), true)
		if run(w, 1); w.Stats().Emitted == 0 {
			t.Errorf("%s: the restored world does not play on", name)
		}
	}
}
