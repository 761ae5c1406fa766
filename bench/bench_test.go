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

func engineLook(t *testing.T, w workload.Workload) (l look) {
	run, err := w.Settle()
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range run.World.Batches(mote.Camera{}) {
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
	var fountain, swarm look
	f, s := baseline.NewFountain(50_000), baseline.NewSwarm()
	for range 180 {
		f.Frame()
		s.Frame()
	}
	for _, p := range f.Frame() {
		fountain.add(p.X, p.Y, p.Size, p.Rotation, p.Color)
	}
	for _, p := range s.Frame() {
		swarm.add(p.X, p.Y, p.Size, 0, p.Color)
	}
	for _, pair := range [][2]look{{fountain, engineLook(t, workload.Fountain(50_000))}, {swarm, engineLook(t, workload.Swarm())}} {
		// A baseline is a frame and a half ahead of the engine, and a spark lives 20 frames.
		a, b := pair[0], pair[1]
		near := func(x, y, scale float64) bool { return math.Abs(x-y) <= 0.075*math.Abs(scale) }
		if !near(a.count, b.count, 10_000) || !near(a.count, 50_000, 20_000) ||
			!near(a.x, b.x, b.x) || !near(a.y, b.y, b.y) || !near(a.size, b.size, b.size) || !near(a.rotation, b.rotation, 1) ||
			!near(a.red, b.red, 255) || !near(a.green, b.green, 255) || !near(a.blue, b.blue, 255) || !near(a.alpha, b.alpha, 255) {
			t.Errorf("baseline %+v\nengine   %+v", pair[0], pair[1])
		}
	}
	if n := testing.AllocsPerRun(3, func() { f.Frame(); s.Frame() }); n != 0 {
		t.Errorf("a baseline's frame allocates %v times", n)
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
	for _, r := range rows {
		if r.name == "fountain-1m" {
			continue // fountain-100k again, but slower
		}
		if result, err := (schedule{rounds: 1}).run(r); err != nil || len(result.Entries) < 2 {
			t.Errorf("%s: %d entries, error %v", r.name, len(result.Entries), err)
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
	if r.Section = "other"; publish(page, r) == nil {
		t.Error("a section with no markers was published")
	}
}
