package importer

import (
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
