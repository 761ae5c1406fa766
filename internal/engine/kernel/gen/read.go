package main

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// source is the checked package of descriptions.
type source struct {
	files    *token.FileSet
	lane     *types.Package
	info     *types.Info
	funcs    map[types.Object]*ast.FuncDecl
	assigned map[types.Object]bool // variables that change after they are declared
	sizes    types.Sizes
	called   []types.Object // functions that are operations of their own, and are not inlined
}

// read checks the package in dir, and lays its structs out as for an architecture.
func read(dir string, arch string) (*source, error) {
	src := &source{
		files: token.NewFileSet(), funcs: map[types.Object]*ast.FuncDecl{}, assigned: map[types.Object]bool{},
		sizes: types.SizesFor("gc", arch),
		info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{},
			Uses: map[*ast.Ident]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		},
	}
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		f, err := parser.ParseFile(src.files, name, nil, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	config := types.Config{Importer: importer.ForCompiler(src.files, "gc", openExport)}
	src.lane, err = config.Check("lane", src.files, files, src.info)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		for n := range ast.Preorder(f) {
			switch n := n.(type) {
			case *ast.FuncDecl:
				src.funcs[src.info.Defs[n.Name]] = n
			case *ast.AssignStmt:
				for _, left := range n.Lhs {
					src.noteAssigned(left)
				}
			}
		}
	}
	return src, nil
}

// openExport opens what the compiler has recorded of a package.
func openExport(path string) (io.ReadCloser, error) {
	name, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(name)))
}

func (s *source) noteAssigned(e ast.Expr) {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		s.noteAssigned(e.X)
	case *ast.Ident:
		s.assigned[s.info.Uses[e]] = true
	}
}

// kernels translates every variant.
func (s *source) kernels(vector bool) (kernels []*kernel) {
	for _, v := range variants {
		kernels = append(kernels, translate(s, v, vector))
	}
	return kernels
}

// refuse stops the generator at Go that kernels cannot have.
func (s *source) refuse(n ast.Node, why string) {
	log.Fatalf("%s: %s", s.files.Position(n.Pos()), why)
}
