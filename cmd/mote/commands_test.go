package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/motefx/mote/presets"
)

// inFolder runs the rest of a test in a fresh folder, which holds a 2D effect
// for each name and emitter given.
func inFolder(t *testing.T, emitters map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, emitter := range emitters {
		put(t, name, `{"version": 1, "emitters": [{`+emitter+`}]}`)
	}
}

func put(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// succeed runs a command line that must work.
func succeed(t *testing.T, line string) outcome {
	t.Helper()
	got := invoke(strings.Fields(line)...)
	if got.status != 0 {
		t.Fatalf("mote %s: %+v", line, got)
	}
	return got
}

func decoded[T any](t *testing.T, text string) (v T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return v
}

func contents(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func picture(t *testing.T, name string) image.Image {
	t.Helper()
	p, err := png.Decode(bytes.NewReader(contents(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMistakesGetTheirStatusAndAReason(t *testing.T) {
	inFolder(t, map[string]string{"fx/bad.json": `"rat": 5, "lifetime": -2`, "coin.json": `"rate": 9, "sprite": {"name": "coin"}`})
	put(t, "old.gif", "old")
	for _, c := range []struct {
		line   string
		status int
		reason string
	}{
		{"", 2, "Usage: mote"},
		{"explode", 2, "explode"},
		{"sim", 2, "effect"},
		{"sim fire --seconds NaN", 2, "--seconds"},
		{"sim fire --hz 0", 2, "--hz"},
		{"sim fire --capacity -1", 2, "--capacity"},
		{"sim fire --policy evict", 2, "--policy"},
		{"sim fire --move 1", 2, "--move"},
		{"sim fire --move 1,Inf", 2, "--move"},
		{"sim fire --seed 1.5", 2, "--seed"},
		{"render fire", 2, "--output"},
		{"render fire -o a.jpg", 2, ".webp"},
		{"render fire -o a.png --size 9000x10", 2, "8192"},
		{"render fire -o a.png --size big", 2, "640x480"},
		{"render fire -o a.png --background reddish", 2, "#rrggbb"},
		{"render fire -o a.gif --fps 60", 2, "50"},
		{"bake fire -o a.gif", 2, ".png"},
		{"check fire --replays 4", 2, "--flash"},
		{"check fire smoke --flash --plot a.png", 2, "one effect"},
		{"bench --particles 0", 2, "--particles"},
		{"sim fier", 1, "fier: no such file or preset"},
		{"sim fx", 1, "folder"},
		{"presets fier", 1, "no such preset"},
		{"check fx/bad.json", 1, `(?s)fx/bad.json:1:\d+: .*"rate".*\nfx/bad.json:1:\d+: emitters\[0\].lifetime`},
		{"render fire -o missing/a.png --size 9x9", 1, "cannot write missing/a.png"},
		{"render fire -o old.gif --seconds 3000", 1, "limit"},
		{"render coin.json -o old.gif", 1, "coin.*--sprite"},
		{"bake coin.json -o coin.png", 1, "would replace the effect"},
	} {
		got := invoke(strings.Fields(c.line)...)
		if got.status != c.status || got.out != "" || !regexp.MustCompile(c.reason).MatchString(got.log) {
			t.Errorf("mote %s: got %+v, want status %d and %q", c.line, got, c.status, c.reason)
		}
	}
	if left, _ := os.ReadDir("."); len(left) != 3 || string(contents(t, "old.gif")) != "old" {
		t.Errorf("failed commands changed the folder: %v", left)
	}
}

func TestPresetsAreListedAndPrinted(t *testing.T) {
	var names []string
	for line := range strings.Lines(succeed(t, "presets").out) {
		names = append(names, strings.Fields(line)[0])
	}
	if !slices.Equal(names, presets.Names()) {
		t.Errorf("listed %v", names)
	}
	inFolder(t, nil)
	put(t, "mine.json", succeed(t, "presets fire").out)
	if a, b := succeed(t, "sim mine.json").out, succeed(t, "sim fire").out; a != b {
		t.Errorf("the printed file plays as\n%s\nand the preset as\n%s", a, b)
	}
}

func TestSchemaIsJSONSchema(t *testing.T) {
	if got := decoded[map[string]any](t, succeed(t, "schema").out)["$schema"]; !strings.Contains(got.(string), "json-schema.org") {
		t.Errorf("$schema = %v", got)
	}
}

func TestCheckGoesOnAfterABadFile(t *testing.T) {
	inFolder(t, map[string]string{"bad.json": `"rate": -1`, "good.json": `"rate": 1`, "lost.json": `"sprite": {"image": "gone.png"}`})
	got := invoke("check", "bad.json", "good.json", "lost.json", "--json")
	list := decoded[[]verdict](t, got.out)
	if got.status != 1 || len(list) != 3 || list[0].OK || !list[1].OK || list[2].OK || list[0].Errors[0].Path != "emitters[0].rate" {
		t.Errorf("got %+v", got)
	}
}

func TestImagesMayLeaveTheEffectsFolderOnlyWithinAssets(t *testing.T) {
	inFolder(t, map[string]string{"game/fx/a.json": `"rate": 9, "sprite": {"image": "../dot.png"}`, "coin.json": `"rate": 9, "sprite": {"name": "coin"}`})
	succeed(t, "render fire -o game/dot.png --size 8x8")
	if got := invoke("check", "game/fx/a.json"); got.status != 1 {
		t.Errorf("got %+v, want a failure", got)
	}
	succeed(t, "check game/fx/a.json --assets game")
	succeed(t, "render coin.json -o coin.png --size 8x8 --sprite coin=game/dot.png")
}

func TestSimCountsBirthsAlikeHoweverItRuns(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"rate": 30, "spread": 90, "speed": [10, 50], "lifetime": 0.5`})
	want := decoded[simResult](t, succeed(t, "sim a.json --seconds 10 --json").out)
	if want.Emitted != 300 || want.Active != 15 || want.Finished || len(want.Hash) != 16 || want.Particles != nil {
		t.Fatalf("got %+v", want)
	}
	for _, flags := range []string{"--hz 30", "--hz 144", "--hz 7.3", "--threads 2", "--scalar"} {
		got := decoded[simResult](t, succeed(t, "sim a.json --seconds 10 --json "+flags).out)
		if got.Hash != want.Hash || (flags == "--scalar") && got.Kernel != "scalar" {
			t.Errorf("%s: got %+v, want hash %s", flags, got, want.Hash)
		}
	}
	for _, flags := range []string{"--seed 0", "--seed -7", "--seed 18446744073709551615", "--reduced-motion"} {
		if got := decoded[simResult](t, succeed(t, "sim a.json --seconds 10 --json "+flags).out); got.Hash == want.Hash {
			t.Errorf("%s changed nothing", flags)
		}
	}
}

func TestSimMovesAlikeAtAnyFrameRate(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"ratePerDistance": 0.1, "speed": [1, 9]`})
	const sim = "sim a.json --seconds 0.73 --move 6000,0 --json"
	want := decoded[simResult](t, succeed(t, sim).out)
	for _, hz := range []string{"30", "37", "144"} {
		// 43 whole steps of 100 pixels.
		if got := decoded[simResult](t, succeed(t, sim+" --hz "+hz).out); got.Emitted != 430 || got.Hash != want.Hash {
			t.Errorf("at %s Hz: got %+v, want 430 births and hash %s", hz, got, want.Hash)
		}
	}
}

func TestSimPoliciesForAFullPool(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"bursts": [{"count": 50}]`})
	for flags, want := range map[string]simResult{
		"--seconds 0.5":               {Active: 20, Dropped: 30},
		"--seconds 0.5 --policy grow": {Active: 50},
		"--policy grow":               {Finished: true},
	} {
		got := decoded[simResult](t, succeed(t, "sim a.json --capacity 20 --json "+flags).out)
		if got.Active != want.Active || got.Dropped != want.Dropped || got.Finished != want.Finished {
			t.Errorf("%s: got %+v, want %+v", flags, got, want)
		}
	}
}

func TestSimListsParticlesAlongTheMove(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"name": "dots", "rate": 600, "lifetime": "forever", "color": "#ff800080"`})
	list := decoded[simResult](t, succeed(t, "sim a.json --seconds 0.1 --hz 30 --move -6000,0 --particles --json").out).Particles
	slices.SortFunc(list, func(a, b simParticle) int { return int(b.Position[0] - a.Position[0]) })
	if len(list) != 60 {
		t.Fatalf("got %d particles, want 60", len(list))
	}
	for i, p := range list {
		if len(p.Position) != 2 || math.Abs(float64(p.Position[0])+10*float64(i+1)) > 0.01 || p.Emitter != "dots" || p.Lifetime != "forever" || p.Color != "#ff800080" {
			t.Fatalf("particle %d is %+v", i, p)
		}
	}
	if out := succeed(t, "sim a.json --seconds 0 --particles --json").out; !strings.Contains(out, `"particles": []`) {
		t.Errorf("with no particles: %s", out)
	}
}

func TestRenderDrawsTheMomentOnTheBackground(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"bursts": [{"count": 1}], "sprite": "square", "size": 10, "colorOverLife": [[0, "#f00"], [1, "#00f"]], "color": "#ffffff80"`})
	for flags, want := range map[string][2]color.NRGBA{
		"--seconds 0 --background transparent": {{255, 0, 0, 128}, {}},
		"--seconds 0.5 --background #0f0":      {{64, 127, 64, 255}, {0, 255, 0, 255}},
		"--seconds 5":                          {{A: 255}, {A: 255}},
	} {
		succeed(t, "render a.json -o a.PNG --size 80x60 "+flags)
		got := picture(t, "a.PNG")
		for i, at := range []image.Point{{40, 30}, {79, 59}} {
			c := color.NRGBAModel.Convert(got.At(at.X, at.Y)).(color.NRGBA)
			near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
			if w := want[i]; !slices.EqualFunc([]uint8{c.R, c.G, c.B, c.A}, []uint8{w.R, w.G, w.B, w.A}, near) {
				t.Errorf("%s: the pixel at %v is %v, want %v", flags, at, c, w)
			}
		}
	}
}

func TestEachRenderFlagChangesThePicture(t *testing.T) {
	inFolder(t, nil)
	render := func(flags string) []byte {
		succeed(t, "render fire -o a.png --size 96x96 "+flags)
		return contents(t, "a.png")
	}
	plain := render("")
	if !bytes.Equal(plain, render("")) {
		t.Error("two renders differ")
	}
	for _, flags := range []string{"--seed 2", "--debug", "--move 200,0", "--reduced-motion", "--zoom 2"} {
		if bytes.Equal(plain, render(flags)) {
			t.Errorf("%s changed nothing", flags)
		}
	}
}

func TestRenderAnimates(t *testing.T) {
	inFolder(t, nil)
	succeed(t, "render fire -o a.gif --size 64x48 --seconds 1 --fps 10")
	file, err := gif.DecodeAll(bytes.NewReader(contents(t, "a.gif")))
	if err != nil || len(file.Image) != 10 || file.Config.Width != 64 || file.Delay[0] != 10 {
		t.Fatalf("got %v frames, error %v", file, err)
	}
	succeed(t, "render impact-3d -o a.webp --size 64x48 --seconds 0.5 --fps 10 --background transparent")
	if n := bytes.Count(contents(t, "a.webp"), []byte("ANMF")); n != 5 {
		t.Errorf("the WebP has %d frames, want 5", n)
	}
}

func TestBakeWritesASheetAndItsDescription(t *testing.T) {
	inFolder(t, map[string]string{"out/keep": ""})
	got := succeed(t, "bake fire -o out/sheet.png --seconds 0.5 --fps 12 --max-size 100")
	doc := decoded[struct {
		Animations map[string][]string
		Meta       struct{ Image string }
	}](t, string(contents(t, "out/sheet.json")))
	if len(doc.Animations["fire"]) != 6 || doc.Meta.Image != "sheet.png" || !strings.Contains(got.log, "to fit --max-size") {
		t.Errorf("got %+v, and the message %q", doc, got.log)
	}
	if bounds := picture(t, "out/sheet.png").Bounds(); !bounds.In(image.Rect(0, 0, 100, 100)) {
		t.Errorf("the sheet is %v", bounds)
	}
}

func TestCheckFailsAStrobeAndSaysWhy(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"bursts": [{"count": 1}], "lifetime": 0.1, "size": 200, "sprite": "square"`})
	succeed(t, "check a.json --flash --seeds 1")
	got := invoke(strings.Fields("check a.json --flash --seeds 1 --replays 5 --json --plot plot.png")...)
	v := decoded[[]verdict](t, got.out)[0]
	if got.status != 1 || v.OK || v.Flash.Failures[0].Flashes != 5 || !strings.Contains(got.log, "5 general flashes a second") || !strings.Contains(got.log, "46% of the field") {
		t.Errorf("got %+v", got)
	}
	picture(t, "plot.png")
}

func TestBenchTimesWorkloadsAndEffects(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"rate": 100, "lifetime": 2`})
	for line, want := range map[string]float64{"--particles 4000": 4000, "rich --particles 4000": 4000, "swarm": 50_000, "a.json --instances 5": 1000} {
		got := decoded[benchResult](t, succeed(t, "bench --json --seconds 0.001 "+line).out)
		if math.Abs(got.Particles/want-1) > 0.06 || got.Frames == 0 {
			t.Errorf("%s: got %+v, want about %v particles", line, got, want)
		}
	}
}

func TestProgressShowsOnlyOnLongWork(t *testing.T) {
	var log strings.Builder
	bar := (&console{log: &log}).progress("working")
	bar.due = time.Now().Add(time.Hour)
	if bar.set(1, 99); log.Len() > 0 {
		t.Errorf("short work showed %q", log.String())
	}
	bar.due = time.Now().Add(-time.Hour)
	bar.set(50, 100)
	if bar.set(51, 100); log.String() != "working: 50%\n" {
		t.Errorf("long work showed %q", log.String())
	}
}

func TestAnOutputNeverReplacesAnInput(t *testing.T) {
	inFolder(t, map[string]string{
		"smoke.mote.json": `"rate": 9, "sprite": {"image": "smoke.png"}`,
		"coin.mote.json":  `"rate": 9, "sprite": {"name": "coin"}`,
	})
	put(t, "emitter.json", `{"frequency": 0.1}`)
	succeed(t, "render hit-spark -o smoke.png --size 9x9")
	texture := contents(t, "smoke.png")
	for _, line := range []string{
		"render smoke.mote.json -o smoke.png",
		"bake smoke.mote.json -o ./smoke.png",
		"check smoke.mote.json --flash --plot smoke.png",
		"render coin.mote.json --sprite coin=smoke.png -o smoke.png",
		"bake hit-spark -o emitter.png",
		"bake hit-spark -o coin.mote.png",
	} {
		if got := invoke(strings.Fields(line)...); got.status != 1 || !strings.Contains(got.log, "would replace") {
			t.Errorf("mote %s: got %+v, want a refusal", line, got)
		}
	}
	if left, _ := os.ReadDir("."); len(left) != 4 || !bytes.Equal(contents(t, "smoke.png"), texture) {
		t.Errorf("refused commands changed the folder: %v", left)
	}
	for range 2 {
		succeed(t, "bake smoke.mote.json -o sheet.png --seconds 0.1")
	}
}
