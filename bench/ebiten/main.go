// Command ebiten times a frame of mote in Ebitengine beside one DrawImage for
// each particle. It needs a display, and prints JSON for `bench --from`.
// docs/performance.md gives the method.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/bench/internal/machine"
)

func main() {
	rounds := flag.Int("rounds", 101, "how many frames each contestant is timed for")
	flag.Parse()
	h := &host{rounds: max(*rounds, 1)}
	for _, particles := range []int{2_000, 100_000} {
		c, err := newContest(particles)
		if err != nil {
			log.Fatal(err)
		}
		h.waiting = append(h.waiting, c)
	}
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(h); err != nil {
		log.Fatal(err)
	}
	results := map[string]any{"section": "ebitengine", "machine": machine.Describe(), "rows": h.rows}
	if err := json.NewEncoder(os.Stdout).Encode(results); err != nil {
		log.Fatal(err)
	}
}

// host gives one contestant a turn in each of Ebitengine's frames.
type host struct {
	rounds  int
	waiting []*contest
	rows    []map[string]any
}

func (h *host) Update() error {
	if len(h.waiting) == 0 {
		return ebiten.Termination
	}
	c := h.waiting[0]
	if c.turn(); c.rounds() < h.rounds {
		return nil
	}
	row, err := c.result()
	h.waiting, h.rows = h.waiting[1:], append(h.rows, row)
	return err
}

func (h *host) Draw(*ebiten.Image) {}

func (h *host) Layout(int, int) (width, height int) { return 16, 16 }
