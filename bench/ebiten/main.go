// Command ebiten times mote in Ebitengine, beside one DrawImage for each
// particle and beside DrawTriangles32 on ready vertices. It needs a display, and
// prints JSON for `bench --from`. docs/performance.md gives the method.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime/pprof"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/bench/internal/machine"
	"github.com/motefx/mote/internal/dev/workload"
)

type row struct {
	table, name string
	start       func() (*contest, error)
}

var rows = []row{
	{"ebitengine-triangles", "game", func() (*contest, error) { return againstTriangles(workload.Game()) }},
	{"ebitengine-triangles", "fountain-2k", func() (*contest, error) { return againstTriangles(workload.Fountain(2_000)) }},
	{"ebitengine-triangles", "fountain-100k", func() (*contest, error) { return againstTriangles(workload.Fountain(100_000)) }},
	{"ebitengine", "fountain-2k", func() (*contest, error) { return againstDrawImage(2_000) }},
	{"ebitengine", "fountain-100k", func() (*contest, error) { return againstDrawImage(100_000) }},
}

func main() {
	rounds := flag.Int("rounds", 51, "how many frames each contestant is timed for")
	pattern := flag.String("rows", "", "run only the rows whose table/name matches this regular expression")
	profile := flag.String("cpuprofile", "", "write a CPU profile to this file")
	flag.Parse()
	if err := run(max(*rounds, 1), *pattern, *profile); err != nil {
		log.Fatal(err)
	}
}

func run(rounds int, pattern, profile string) error {
	chosen, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	if profile != "" {
		file, err := os.Create(profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	h := &host{rounds: rounds}
	h.waiting = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !chosen.MatchString(r.table + "/" + r.name) })
	if len(h.waiting) == 0 {
		return fmt.Errorf("no row matches %q", pattern)
	}
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(h)
}

// host gives one contestant a turn in each of Ebitengine's frames.
type host struct {
	rounds  int
	waiting []row
	contest *contest         // of the first row that is waiting
	results []map[string]any // of its table so far
}

func (h *host) Update() (err error) {
	if len(h.waiting) == 0 {
		return ebiten.Termination
	}
	r := h.waiting[0]
	if h.contest == nil {
		h.contest, err = r.start()
		return err
	}
	h.contest.turn()
	if h.contest.rounds() < h.rounds {
		return nil
	}
	result, err := h.contest.result(r.name)
	if err != nil {
		return err
	}
	h.waiting, h.contest, h.results = h.waiting[1:], nil, append(h.results, result)
	if len(h.waiting) > 0 && h.waiting[0].table == r.table {
		return nil
	}
	return h.printTable(r.table)
}

func (h *host) printTable(name string) error {
	all := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.table != name })
	table := map[string]any{"section": name, "partial": len(h.results) < len(all), "machine": machine.Describe(), "rows": h.results}
	h.results = nil
	return json.NewEncoder(os.Stdout).Encode(table)
}

func (h *host) Draw(*ebiten.Image) {}

func (h *host) Layout(int, int) (width, height int) { return 16, 16 }
