package main

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TinyGo compiles new(expression) as new(Type), with no warning: the pointer is to zero.
func TestTheCoreGivesNewOnlyTypes(t *testing.T) {
	packages := listCore(t)
	files := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(packages[path].Export)
	})}
	for _, p := range packages {
		if p.Standard {
			continue
		}
		var parsed []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			parsed = append(parsed, file)
		}
		for _, at := range newOfValues(t, &config, files, parsed) {
			t.Errorf("%v: TinyGo loses the value given to new; take the address of a variable instead", at)
		}
	}
}

func TestNewOfAValueIsFound(t *testing.T) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", "package p\ntype T int\nconst C = 1\nvar _ = new(T)\nvar _ = new(C)", 0)
	if err != nil {
		t.Fatal(err)
	}
	if found := newOfValues(t, &types.Config{}, files, []*ast.File{file}); len(found) != 1 || found[0].Line != 5 {
		t.Errorf("found %v, want line 5 alone", found)
	}
}

// newOfValues returns the places where a package calls new with something that is not a type.
func newOfValues(t *testing.T, config *types.Config, files *token.FileSet, parsed []*ast.File) (found []token.Position) {
	t.Helper()
	info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := config.Check(parsed[0].Name.Name, files, parsed, &info); err != nil {
		t.Fatal(err)
	}
	for expression := range info.Types {
		call, ok := expression.(*ast.CallExpr)
		if ok && info.Types[call.Fun].IsBuiltin() && types.ExprString(call.Fun) == "new" && !info.Types[call.Args[0]].IsType() {
			found = append(found, files.Position(call.Pos()))
		}
	}
	return found
}

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	Standard                bool
}

// listCore compiles the packages of mote.wasm with Go's own compiler, and returns them by path.
func listCore(t *testing.T) map[string]listedPackage {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-export", "-json", "-tags=motecore,motesimd", ".")
	list.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string]listedPackage{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages[p.ImportPath] = p
	}
	return packages
}
