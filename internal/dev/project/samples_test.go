package project

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
)

const module = "github.com/motefx/mote"

// A Go sample without a package clause may use these packages and variables
// without declaring them, and whatever the samples above it on its page declare.
var (
	givenPackages = strings.Fields(`bytes embed errors fmt image image/color image/png log math os time
		github.com/hajimehoshi/ebiten/v2 ` + strings.ReplaceAll(
		`~ ~/atlas ~/bake ~/effect ~/flash ~/importer ~/points ~/presets ~/render/ebitenfx ~/render/raster`, "~", module))
	givenVariables = map[string]string{
		"world": "*mote.World", "fx": "*mote.Effect", "instance": "mote.Instance", "camera": "mote.Camera",
		"elapsed": "time.Duration", "data": "[]byte", "err": "error", "screen": "*ebiten.Image",
	}
)

var (
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	importClause  = regexp.MustCompile(`(?m)^import (\([^)]*\)|.*)`)
	declaration   = regexp.MustCompile(`(?m)^func[ (].*[{}]$|^type `)
)

// programs returns a Go file for each whole program on a page, and one for all its fragments.
func (p page) programs() (files []string) {
	var declarations, statements, closers string
	for _, s := range p.samples {
		if s.language != "go" {
			continue
		}
		place := fmt.Sprintf("\n//line %s:%d\n", p.name, s.line)
		if packageClause.MatchString(s.text) {
			files = append(files, place+s.text)
			continue
		}
		text := place + importClause.ReplaceAllStringFunc(s.text, func(clause string) string {
			declarations = clause + "\n" + declarations
			return strings.Repeat("\n", strings.Count(clause, "\n"))
		})
		if declaration.MatchString(text) {
			declarations += text
		} else {
			statements, closers = statements+"{"+text, closers+"}"
		}
	}
	if declarations+statements == "" {
		return files
	}
	body := declarations + "\nfunc _() error {\n" + statements + closers + "\nreturn nil }\n"
	for name, kind := range givenVariables {
		if regexp.MustCompile(`\b` + name + `\b`).MatchString(body) {
			body += "var " + name + " " + kind + "\n"
		}
	}
	for _, name := range givenPackages {
		used := regexp.MustCompile(`\b` + path.Base(strings.TrimSuffix(name, "/v2")) + `\.[A-Z]`)
		if used.MatchString(body) && !strings.Contains(strings.Join(importClause.FindAllString(body, -1), ""), `"`+name+`"`) {
			body = fmt.Sprintf("import %q\n", name) + body
		}
	}
	return append(files, "package fragments\n"+body)
}

var (
	positions = token.NewFileSet()
	compiled  = importer.ForCompiler(positions, "gc", func(name string) (io.ReadCloser, error) {
		list := exec.Command("go", "list", "-export", "-f", "{{.Export}}", name)
		list.Stderr = os.Stderr
		file, err := list.Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
)

func (p page) goFaults() (faults []error) {
	for _, source := range p.programs() {
		file, err := parser.ParseFile(positions, "", source, 0)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		config := types.Config{Importer: compiled, Error: func(err error) {
			if file.Name.Name != "fragments" || !strings.Contains(err.Error(), "and not used") {
				faults = append(faults, err)
			}
		}}
		_, _ = config.Check(p.name, positions, []*ast.File{file}, nil) // config.Error has them all
	}
	return faults
}

// jsonFaults reads a sample with "emitters" as an effect file, and one that
// starts with a field's name as fields of an emitter. Any other must be JSON.
func (p page) jsonFaults() (faults []error) {
	for _, s := range p.samples {
		text := strings.Repeat("\n", s.line-1) + s.text
		var err error
		switch {
		case s.language != "json":
		case strings.HasPrefix(strings.TrimSpace(text), `"`):
			_, err = effect.Parse(p.name, []byte(`{"version": 1, "emitters": [{`+strings.TrimRight(text, ",\n")+"}]}"))
		case strings.Contains(text, `"emitters":`):
			_, err = effect.Parse(p.name, []byte(text))
		case !json.Valid([]byte(text)):
			err = fmt.Errorf("%s:%d: the sample is not JSON", p.name, s.line)
		}
		if err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}

func TestTheManualsSamplesCompile(t *testing.T) {
	for _, p := range manual(t) {
		for _, fault := range append(p.goFaults(), p.jsonFaults()...) {
			t.Error(fault)
		}
	}
}

func TestWrongSamplesAreFound(t *testing.T) {
	for text, want := range map[string]string{
		"go\nfire := world.Play(fx, mote.PlayOptions{})\n```\n```go\nfire.Halt()": "x.md:5",
		"go\nimport \"os\"\nfunc f() { os.Leave() }":                              "x.md:3",
		"go\npackage main\nfunc main() { idle := 1 }":                             "x.md:3",
		"json\n{\"version\": 1,\n\"emitters\": [{\"rat\": 1}]}":                   "x.md:3",
		"json\n\"lifetime\": -1":                                                  "x.md:2",
		"json\n{\"a\": }":                                                         "x.md:2",
	} {
		p := splitPage("x.md", "```"+text+"\n```\n")
		if faults := append(p.goFaults(), p.jsonFaults()...); len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("%q: want one fault at %s, got %v", text, want, faults)
		}
	}
}
