package enginetest

import (
	"flag"
	"fmt"
	"hash/fnv"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/worldtest"
)

var games = flag.Uint64("games", 24, "how many random games each property test plays")

// eachGame runs a test on the config of each seed.
func eachGame(t *testing.T, test func(*testing.T, mote.Config)) {
	n := *games
	if testing.Short() {
		n = 4
	}
	for seed := range n {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { test(t, worldtest.RandomConfig(seed)) })
	}
}

func newGame(t testing.TB, config mote.Config) *worldtest.Game {
	t.Helper()
	g, err := worldtest.New(config)
	must(t, err)
	t.Cleanup(g.World.Close)
	return g
}

// hashes plays some frames, and returns a hash of the state and the events after each.
func hashes(t testing.TB, g *worldtest.Game, frames int) (list []uint64) {
	t.Helper()
	for range frames {
		must(t, g.Frame())
		list = append(list, g.World.Hash()^eventsHash(g.World))
	}
	return list
}

func eventsHash(w *mote.World) uint64 {
	h := fnv.New64a()
	for _, e := range w.Events() {
		fmt.Fprint(h, e.Kind, e.Instance.ID(), e.Emitter, e.Position, e.Normal, e.Color)
	}
	return h.Sum64()
}

func sameHashes(t *testing.T, what string, got, want []uint64) {
	t.Helper()
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("%s: the hashes part at frame %d", what, i)
		}
	}
}

func TestRandomGamesKeepTheirBudgets(t *testing.T) {
	eachGame(t, func(t *testing.T, config mote.Config) {
		g := newGame(t, config)
		for frame := range 200 {
			must(t, g.Frame())
			if frame%50 == 49 {
				must(t, g.Reload())
			}
			if err := g.Check(); err != nil {
				t.Fatalf("frame %d: %v", frame, err)
			}
			if s := g.World.Stats(); s.Active > s.Emitted-s.Replaced {
				t.Fatalf("frame %d: more are alive than were born and not replaced: %+v", frame, s)
			}
		}
		for in := range g.World.Instances() {
			in.Kill()
		}
		must(t, g.Check())
		equal(t, "particles after killing all", g.World.Stats().Active, 0)
		equal(t, "blocks after killing all", blocksInUse(g.World), 0)
	})
}

func TestRandomGamesDoNotDependOnKernelsOrDrawing(t *testing.T) {
	eachGame(t, func(t *testing.T, config mote.Config) {
		want := hashes(t, newGame(t, config), 120)
		config.Scalar = true
		g := newGame(t, config)
		var got []uint64
		for range want {
			got = append(got, hashes(t, g, 1)...)
			dice := g.Dice
			g.World.DebugLines(nil, g.Camera())
			g.World.Batches(g.Camera())
			g.Dice = dice
		}
		sameHashes(t, "plain Go kernels, drawn each frame", got, want)
	})
}

func TestRandomGamesGoOnAlikeFromASnapshot(t *testing.T) {
	eachGame(t, func(t *testing.T, config mote.Config) {
		g := newGame(t, config)
		hashes(t, g, 80)
		saved, dice, settings := g.World.Snapshot(nil), g.Dice, g.Settings
		want := hashes(t, g, 80)
		for what, g := range map[string]*worldtest.Game{"rolled back": g, "in a new world": newGame(t, config)} {
			g.Apply(settings)
			must(t, g.World.Restore(saved))
			must(t, g.Check())
			g.Dice = dice
			sameHashes(t, what, hashes(t, g, 80), want)
		}
	})
}
