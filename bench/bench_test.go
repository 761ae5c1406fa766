package main

import (
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/bench/internal/baseline"
	"github.com/motefx/mote/internal/dev/workload"
)

// look is the means over a draw buffer that say whether two show the same effect.
type look struct{ count, x, y, size, rotation, red, green, blue, alpha float64 }

func (l *look) add(x, y, size, rotation float32, color uint32) {
	l.count++
	for i, mean := range []*float64{&l.x, &l.y, &l.size, &l.rotation, &l.red, &l.green, &l.blue, &l.alpha} {
		v := []float32{float32(math.Abs(float64(x))), y, size, float32(math.Abs(math.Sin(float64(rotation)))),
			float32(color & 255), float32(color >> 8 & 255), float32(color >> 16 & 255), float32(color >> 24)}[i]
		*mean += (float64(v) - *mean) / l.count
	}
}

func (l *look) addTurned(sprites []baseline.FountainSprite) {
	for _, p := range sprites {
		l.add(p.X, p.Y, p.Size, p.Rotation, p.Color)
	}
}

func (l *look) addUnturned(sprites []baseline.SwarmSprite) {
	for _, p := range sprites {
		l.add(p.X, p.Y, p.Size, 0, p.Color)
	}
}

func lookOf(batches []mote.Batch) (l look) {
	for _, b := range batches {
		x, y, _ := b.Position()
		rotation := append(slices.Clone(b.Rotation()), make([]float32, b.Len())...)
		for i, width := range b.Width() {
			if width != 0 {
				l.add(x[i], y[i], width, rotation[i], b.Color()[i])
			}
		}
	}
	return l
}

func TestTheBaselinesPlayTheSameEffectsAsTheEngine(t *testing.T) {
	var (
		turned   []baseline.FountainSprite
		unturned []baseline.SwarmSprite
	)
	fountain, swarm, rich := baseline.NewFountain(50_000), baseline.NewSwarm(), baseline.NewRich()
	for name, c := range map[string]struct {
		workload  workload.Workload
		particles float64
		frame     func()
	}{
		"fountain": {workload.Fountain(50_000), 50_000, func() { turned, unturned = fountain.Frame(), nil }},
		"swarm":    {workload.Swarm(), 50_000, func() { turned, unturned = nil, swarm.Frame() }},
		"rich":     {workload.Rich(100_000), 100_000, func() { turned, unturned = rich.Frame() }},
	} {
		run, err := c.workload.Settle()
		if err != nil {
			t.Fatal(err)
		}
		for range run.World.Stats().Steps { // noise changes with time
			c.frame()
		}
		var a look
		a.addTurned(turned)
		a.addUnturned(unturned)
		b := lookOf(run.Batches)
		// A baseline is a frame and a half ahead of the engine, and a spark lives 20 frames.
		near := func(x, y, scale float64) bool { return math.Abs(x-y) <= 0.075*math.Abs(scale) }
		if !near(a.count, b.count, c.particles/5) || !near(a.count, c.particles, 20_000) ||
			!near(a.x, b.x, b.x) || !near(a.y, b.y, b.y) || !near(a.size, b.size, b.size) || !near(a.rotation, b.rotation, 1) ||
			!near(a.red, b.red, 255) || !near(a.green, b.green, 255) || !near(a.blue, b.blue, 255) || !near(a.alpha, b.alpha, 255) {
			t.Errorf("%s:\nbaseline %+v\nengine   %+v", name, a, b)
		}
		if n := testing.AllocsPerRun(3, c.frame); n != 0 {
			t.Errorf("a frame of the %s baseline allocates %v times", name, n)
		}
	}
}

func TestRatiosAreTakenWithinEachRound(t *testing.T) {
	turns := func(particles int, frames ...float64) (all []workload.Timing) {
		for _, ns := range frames {
			all = append(all, workload.Timing{Frames: []float64{ns}, Particles: particles})
		}
		return all
	}
	reference, rival := turns(10, 100, 900, 200), turns(20, 100, 600, 50)
	want := entry{Particles: 20, NsPerParticle: 5, FrameNs: 100, P99Ns: 600, Ratio: 3, RatioLow: 2, RatioHigh: 8}
	if got := summarize(contestant{}, rival, reference, false); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := summarize(contestant{}, rival, reference, true).Ratio; got != 600.0/900 {
		t.Errorf("the cost is %v, want 2/3", got)
	}
}

func TestEveryRowDoesItsWork(t *testing.T) {
	for _, table := range tables[1:] {
		for _, r := range table.rows {
			isGrowth := func(g workload.Growth) bool { return g.Name == r.name }
			repeats := r.name == "fountain-1m" || table.name == "threads" && r.name != "swarm"
			if repeats || slices.ContainsFunc(workload.Growths[1:], isGrowth) {
				continue // slow, and like a row that does run
			}
			if result, err := (schedule{rounds: 1}).run(r, table.cost, nil); err != nil || len(result.Entries) < 2 {
				t.Errorf("%s/%s: %d entries, error %v", table.name, r.name, len(result.Entries), err)
			}
		}
	}
}

func TestEveryGrowthTaskDoesItsWorkEachTime(t *testing.T) {
	for _, g := range workload.Growths {
		task := g.New(g.N)
		for range 2 {
			if err := task.Check(task.Time(0).Live()); err != nil {
				t.Errorf("%s: %v", g.Name, err)
			}
		}
	}
}

func TestTheReleasePlaysTheSameGame(t *testing.T) {
	if _, err := output("", "git", "cat-file", "-e", release); err != nil {
		t.Skipf("this copy has no history: %v", err)
	}
	var w workers
	defer w.remove()
	result, err := (schedule{rounds: 1}).run(tables[0].rows[0], false, &w)
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Entries) != 2 {
		t.Fatalf("%d engines played, want 2", len(result.Entries))
	}
	for _, e := range result.Entries {
		if e.Particles < 26_000 || e.Particles > 30_000 || e.Bytes <= 0 {
			t.Errorf("%s: %s has %.0f particles of %.0f bytes, want about 28,000", result.Name, e.Name, e.Particles, e.Bytes)
		}
	}
}

func TestPublishingRewritesItsOwnSectionAlone(t *testing.T) {
	page := filepath.Join(t.TempDir(), "speed.md")
	const others = "<!-- bench:native -->kept<!-- /bench:native -->\n"
	if err := os.WriteFile(page, []byte(others+"<!-- bench:web -->old<!-- /bench:web -->\nend"), 0o666); err != nil {
		t.Fatal(err)
	}
	r := results{Section: "web", Rows: []rowResult{{Name: "a<b", Entries: []entry{{Ratio: 1}, {Name: "mote", Ratio: 2.5, P99Ns: 7000, Bytes: 64}, {Name: plainCopy, FrameNs: 3000}}}}}
	if err := publish(page, r); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(page)
	if text := string(data); !strings.HasPrefix(text, others) || !strings.HasSuffix(text, "-->\nend") || strings.Contains(text, "old") || !strings.Contains(text, "**2.5x**") ||
		!strings.Contains(text, "| 7 µs | 64 | 3 µs |") {
		t.Errorf("the page reads:\n%s", text)
	}
	plot, _ := os.ReadFile(filepath.Join(filepath.Dir(page), "speed-web.svg"))
	if err := xml.Unmarshal(plot, new(struct{})); err != nil {
		t.Errorf("the plot is not XML: %v", err)
	}
	r.Partial = true
	if publish(page, r) == nil {
		t.Error("some rows took the place of a whole table")
	}
	r.Section, r.Partial = "other", false
	if publish(page, r) == nil {
		t.Error("a section with no markers was published")
	}
}
