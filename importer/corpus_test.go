package importer

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

// corpus holds real files from each tool, which are not this project's to publish.
const corpus = "../../shared/corpus"

func TestRealFilesShowAsManyParticlesAsTheirRuntimes(t *testing.T) {
	table, err := os.ReadFile(corpus + "/expected.tsv")
	if err != nil {
		t.Skip("the corpus of real files is not at ../shared/corpus")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		name, kind := cells[0], cells[3]
		t.Run(name, func(t *testing.T) {
			number := func(column int) float64 {
				v, err := strconv.ParseFloat(cells[column], 64)
				if err != nil {
					t.Fatal(err)
				}
				return v
			}
			textures := Folders(os.DirFS(path.Join(corpus, path.Dir(name))), os.DirFS(corpus+"/pixi/atlases"))
			result, err := Convert(name, []byte(importtest.Read(t, path.Join(corpus, name))), Options{Textures: textures})
			if err != nil {
				t.Fatal(err)
			}
			if result.Definition, err = effect.Parse(name, []byte(importtest.Text(t, result))); err != nil {
				t.Fatal(err)
			}
			want := number(4)
			got := importtest.Census{Continuous: kind == "continuous", Warmup: number(6)}.Check(t, result, want)
			t.Logf("%.1f particles for %.1f: %+.1f%%", got, want, 100*(got/want-1))
		})
	}
}

func TestFilesOfCocosCreatorAndParticleDesignerImport(t *testing.T) {
	if _, err := os.Stat(corpus + "/made"); err != nil {
		t.Skip("the corpus of real files is not at ../shared/corpus")
	}
	for name, blend := range map[string]effect.Blend{"creator3-blend.plist": effect.BlendNormal, "particle-designer.json": effect.BlendAdd} {
		result, err := Convert(name, []byte(importtest.Read(t, path.Join(corpus, "made", name))), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if e := result.Definition.Emitters[0]; e.Blend != blend || e.BlendFactors != nil {
			t.Errorf("%s: got the blend %q and %v, want %q", name, e.Blend, e.BlendFactors, blend)
		}
		importtest.Census{Continuous: true, Warmup: 3}.Check(t, result, 120)
	}
}

func TestRealWebBackgroundsShowAsManyParticlesAsTheirRuntimes(t *testing.T) {
	table, err := os.ReadFile(corpus + "/expected-godot-particlesjs.tsv")
	if err != nil {
		t.Skip("the corpus of real files is not at ../shared/corpus")
	}
	// The spelling of these files suggests another runtime than their sites use.
	runtimes := map[string]string{"arksana_dots.json": "tsparticles3", "ts_bubble_snake.json": "tsparticles2"}
	for _, row := range strings.Split(string(table), "\n") {
		cells := strings.Split(row, "\t")
		if len(cells) < 3 || cells[1] != "particlesjs" {
			continue
		}
		t.Run(cells[0], func(t *testing.T) {
			want, err := url.ParseQuery(strings.ReplaceAll(cells[2], ";", "&"))
			if err != nil {
				t.Fatal(err)
			}
			var least, most float64
			if _, err := fmt.Sscanf(strings.Replace(cmp.Or(want.Get("range"), want.Get("live")+".."+want.Get("live")), "..", " ", 1), "%g %g", &least, &most); err != nil {
				t.Fatal(err)
			}
			data := importtest.Read(t, path.Join(corpus, cells[0]))
			result, err := Convert(cells[0], []byte(data), Options{Runtime: runtimes[path.Base(cells[0])]})
			if err != nil {
				t.Fatal(err)
			}
			got := float64(len(importtest.PlayInView(t, result, 800, 600, 2)))
			importtest.Near(t, "particles", got, (least+most)/2, (most-least)/2)
			links := result.Definition.Emitters[0].Links
			if linked := links != nil && links.Distance > 0; linked != (want.Get("links") == "on") {
				t.Errorf("links are %v, want them %s", linked, want.Get("links"))
			}
		})
	}
}

func TestRealGodotScenesHaveTheirAmounts(t *testing.T) {
	table, err := os.ReadFile(corpus + "/expected-godot-particlesjs.tsv")
	if err != nil {
		t.Skip("the corpus of real files is not at ../shared/corpus")
	}
	for _, row := range strings.Split(string(table), "\n") {
		cells := strings.Split(row, "\t")
		if len(cells) < 3 || cells[1] != "godot" {
			continue
		}
		t.Run(cells[0], func(t *testing.T) {
			want, err := url.ParseQuery(strings.ReplaceAll(cells[2], ";", "&"))
			if err != nil {
				t.Fatal(err)
			}
			project, inside, _ := strings.Cut(strings.TrimPrefix(cells[0], "godot/"), "/")
			options := Options{Project: os.DirFS(path.Join(corpus, "godot", project)), PathInProject: inside}
			result, err := Convert(cells[0], []byte(importtest.Read(t, path.Join(corpus, cells[0]))), options)
			if err != nil {
				t.Fatal(err)
			}
			// With lives of full length, each of a node's particles is alive at some one moment.
			def, amount, oneShot := result.Definition, 0, "yes"
			for _, e := range def.Emitters {
				e.Lifetime.Min, e.Delay = e.Lifetime.Max, 0
				result.Definition = effect.Definition{Dimensions: def.Dimensions, Emitters: []effect.Emitter{e}}
				amount += int(importtest.Census{Warmup: e.Lifetime.Max + 0.1}.Count(1, func(seed uint64) func() int {
					world := importtest.Start(t, result, seed)
					return func() int {
						world.Update(world.StepDuration())
						return int(world.Stats().Active)
					}
				}))
				if e.Rate > 0 || e.Loop {
					oneShot = "no"
				}
			}
			got := fmt.Sprintf("amount=%d;oneshot=%s;dim=%dD;nodes=%d", amount, oneShot, def.Dimensions, len(def.Emitters))
			if want.Get("nodes") == "0" { // a process material plays as on a new node
				cells[2] = "amount=8;oneshot=no;dim=" + want.Get("dim") + ";nodes=1"
			}
			if got != cells[2] {
				t.Errorf("got %s, want %s", got, cells[2])
			}
		})
	}
}
