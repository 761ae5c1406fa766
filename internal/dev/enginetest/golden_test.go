package enginetest

import (
	"bytes"
	"flag"
	"fmt"
	"hash/fnv"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
)

var update = flag.Bool("update", false, "rewrite testdata/golden.txt")

// fingerprints plays a scene, and hashes its states, its events and its batches over all frames.
func fingerprints(s *scene) string {
	states, events, drawn := fnv.New64a(), fnv.New64a(), uint64(0)
	fold := func(word uint32) { drawn = (drawn ^ uint64(word)) * 0x100000001b3 }
	for n := range sceneFrames {
		for _, b := range s.frame(n) {
			eachColumn(b, func(column []float32) {
				for _, v := range column {
					fold(math.Float32bits(v))
				}
			})
			_, joined := b.Ribbon()
			for _, column := range [][]uint32{b.Color(), b.Frame(), joined} {
				for _, word := range column {
					fold(word)
				}
			}
		}
		if n%8 == 7 {
			fmt.Fprint(states, s.Hash(), s.Stats())
		}
		for _, e := range s.Events() {
			fmt.Fprint(events, e.Kind, e.Instance.ID(), e.Emitter, e.Position, e.Normal, e.Color)
		}
	}
	return fmt.Sprintf("state %016x events %016x batches %016x", states.Sum64(), events.Sum64(), drawn)
}

// The other tests say that results are right. This one says that they are the
// same for every CPU, compiler setting, kernel and number of threads.
func TestGoldenHashes(t *testing.T) {
	const path = "testdata/golden.txt"
	flat, solid := fixture(t, "flat"), fixture(t, "solid")
	scenes := []struct {
		name   string
		fx     *mote.Effect
		config mote.Config
	}{
		{"flat", flat, mote.Config{Seed: 1}},
		{"solid", solid, mote.Config{Seed: 2, Dimensions: 3}},
		{"upright", flat, mote.Config{Seed: 3, Dimensions: 3, StepRate: 47}},
		{"calm", flat, mote.Config{Seed: 4, ReducedMotion: true, Quality: mote.Medium}},
		{"dropping", flat, mote.Config{Seed: 5, Capacity: 150, MaxEvents: 2}},
		{"replacing", flat, mote.Config{Seed: 6, Capacity: 150, MaxEvents: 2, Policy: mote.Replace}},
		{"ribbons", fixture(t, "ribbons"), mote.Config{Seed: 8}},
		{"ribbons3D", fixture(t, "ribbons"), mote.Config{Seed: 9, Dimensions: 3}},
		{"births", fixture(t, "births"), mote.Config{Seed: 8}},
		{"births-3d", fixture(t, "births-3d"), mote.Config{Seed: 9, Dimensions: 3}},
		{"damping", fixture(t, "damping"), mote.Config{Seed: 8}},
		{"crowd", crowd(t), mote.Config{Seed: 7, Capacity: 20_000}},
		{"rings", meshZoo(t, 2), mote.Config{Seed: 8}},
		{"meshes", meshZoo(t, 3), mote.Config{Seed: 9, Dimensions: 3}},
	}
	var lines []string
	for _, c := range scenes {
		want := fingerprints(newScene(t, c.config, c.fx))
		lines = append(lines, fmt.Sprintf("%-9s %s\n", c.name, want))
		c.config.Scalar = true
		if c.name != "crowd" && !testing.Short() {
			equal(t, c.name+" in plain Go", fingerprints(newScene(t, c.config, c.fx)), want)
		}
		c.config.Scalar, c.config.Threads = false, 3
		if c.name == "crowd" {
			equal(t, c.name+" on threads", fingerprints(newScene(t, c.config, c.fx)), want)
		}
	}
	got := strings.Join(lines, "")
	if *update {
		must(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if got != string(bytes.ReplaceAll(want, []byte("\r"), nil)) {
		t.Errorf("got\n%swant\n%sIf the engine was meant to change, run: go test -run Golden -update ./internal/dev/enginetest", got, want)
	}
}

// crowd returns an effect with enough particles for workers to share, in a pool that keeps order and in one that does not.
func crowd(t testing.TB) *mote.Effect {
	const fields = `"bursts": [{"count": 9000}], "spread": 360, "speed": [0, 2500], "lifetime": [0.1, 0.6], "gravity": [0, 90], `
	return fx2D(t, fields+`"blend": "add", "worldForces": 0`, fields+`"noise": {}, "colliders": [`+ground+`}]`)
}

// Go fuses a*b+c on arm64 unless a conversion forbids it, and that changes the
// last bit, as math.Sin and its like do. A hash catches that only where a scene
// happens to round differently.
func TestSimulationHasNoFusedMultiplyAddOnArm64(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the engine for another CPU")
	}
	list, err := exec.Command("go", "list", "-deps", "-f", "{{if .Module}}{{if .Module.Main}}{{.ImportPath}}{{end}}{{end}}", "github.com/motefx/mote").Output()
	must(t, err)
	// The simulation never reads the built-in sprites' pixels, and runs the twins of package lane, not its own methods.
	packages := slices.DeleteFunc(strings.Fields(string(list)), func(p string) bool {
		return strings.HasSuffix(p, "/sprites") || strings.HasSuffix(p, "/lane")
	})
	build := exec.Command("go", append([]string{"build", "-gcflags=-S"}, packages...)...)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0", "GOFLAGS=")
	listing, err := build.CombinedOutput()
	if err != nil || !bytes.Contains(listing, []byte("\tFMULS\t")) {
		t.Fatalf("no arm64 listing: %v\n%.2000s", err, listing)
	}
	inexact := regexp.MustCompile(`\(([^()]+)\)\t(FN?M(?:ADD|SUB)[SD]|CALL\tmath\.(?i:(?:arch)?(?:sin|cos|tan|asin|acos|atan|exp|log|pow|hypot|cbrt))\w*)`)
	places := map[string]bool{}
	for line := range bytes.Lines(listing) {
		if !bytes.Contains(line, []byte("\tF")) && !bytes.Contains(line, []byte("\tmath.")) {
			continue
		}
		if m := inexact.FindSubmatch(line); m != nil && !places[string(m[1])] {
			places[string(m[1])] = true
			t.Errorf("%s: %s differs between CPUs", m[1], m[2])
		}
	}
}
