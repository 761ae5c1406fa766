package project

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
)

// stage is a step of the flow from a file to a picture. A folder stands for
// those below it too, unless they are named; "." is the root package alone.
type stage struct {
	name, folders string
	uses          string // the other stages that it may import
}

var flow = []stage{
	{"helpers", `internal/picture/builtin internal/geom internal/atomicfile internal/characters internal/csscolor internal/decimal internal/textfile internal/node
		internal/picture/pack internal/picture/decode internal/picture/anim`, ""},
	{"definition", "effect", "helpers"},
	{"importers", "importer", "helpers definition"},
	{"pictures", "atlas internal/picture/sprites", "helpers definition"},
	{"parts", "internal/engine/pages internal/engine/workers internal/engine/governor internal/engine/events", "helpers"},
	{"batch", "internal/engine/batch", "parts"},
	{"kernel", "internal/engine/kernel", "batch"},
	{"program", "internal/engine/program internal/engine/schedule", "helpers definition pictures batch kernel"},
	{"scene", "internal/engine/scene", "helpers definition kernel program"},
	{"store", "internal/engine/store", "helpers definition parts batch kernel program"},
	{"spawn", "internal/engine/spawn", "helpers definition parts kernel program store"},
	{"sim", "internal/engine/sim", "helpers definition parts kernel program scene store spawn"},
	{"draw", "internal/engine/draw", "helpers definition parts batch kernel program scene store"},
	{"save", "internal/engine/save", "helpers definition kernel program scene store spawn sim"},
	{"world", ".", "helpers definition pictures batch kernel program scene store spawn sim draw save"},
	{"shaders", "internal/shader", "helpers definition pictures batch kernel program scene store spawn sim world"},
	{"presets", "presets", "definition world"},
	{"renderers", "render internal/picture/quad internal/picture/paint", "helpers definition pictures world"},
	{"tools", "bake flash points internal/picture/film internal/dev/workload", "helpers definition pictures world renderers"},
}

// ends are the programs and the test helpers. They may import anything, and no stage imports them.
const ends = `cmd examples bench scripts web internal/lab internal/dev/soak internal/dev/project
	internal/dev/effecttest internal/picture/film/filmtest importer/internal/importtest`

func stageOf(folder string) stage {
	if slices.Contains(strings.Fields(ends), folder) || strings.HasSuffix(folder, "test") {
		return stage{}
	}
	for _, s := range flow {
		if slices.Contains(strings.Fields(s.folders), folder) {
			return s
		}
	}
	if !strings.Contains(folder, "/") {
		return stage{name: "unplaced " + folder}
	}
	return stageOf(path.Dir(folder))
}

func mayImport(folder, imported string) bool {
	inside, ours := strings.CutPrefix(imported+"/", module+"/")
	from := stageOf(folder)
	if !ours {
		return !strings.Contains(imported, "hajimehoshi/ebiten") || strings.Contains(folder, "ebiten") ||
			strings.HasPrefix(folder, "examples") || strings.HasPrefix(folder, "bench")
	}
	to := stageOf(path.Clean(inside))
	return from.name == "" || to == from || slices.Contains(strings.Fields(from.uses), to.name)
}

func TestImportsFlowOneWay(t *testing.T) {
	for _, name := range sources(t, ".go") {
		text, err := fs.ReadFile(repo, name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(name, "_test.go") || file.Name.Name == "main" && strings.HasPrefix(name, "internal/") {
			continue
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(path.Dir(name), imported) {
				t.Errorf("%s imports %s, against the flow", name, imported)
			}
		}
	}
}

func TestImportsAgainstTheFlowAreFound(t *testing.T) {
	for folder, imported := range map[string]string{
		".": module + "/render/raster", "importer/pex": module, "render/raster": module + "/internal/engine/store",
		"internal/engine/program": module + "/importer", "internal/engine/draw": module + "/internal/engine/sim",
		"internal/engine/store": module + "/internal/engine/spawn", "internal/engine/kernel/lane": module + "/internal/engine/program",
		"internal/engine/new": module + "/effect", "bake": module + "/internal/lab", "cmd/mote": "github.com/hajimehoshi/ebiten/v2",
	} {
		if mayImport(folder, imported) {
			t.Errorf("%s may import %s", folder, imported)
		}
	}
}
