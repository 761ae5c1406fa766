package main

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"path/filepath"
	"strings"
)

// sizes gives the layout of the kernels' parameters on the processor being written for.
var sizes = types.SizesFor("gc", "amd64")

// source is the checked package of descriptions.
type source struct {
	files    *token.FileSet
	info     *types.Info
	funcs    map[types.Object]*ast.FuncDecl
	assigned map[types.Object]bool // variables that change after they are declared
}

// read returns a kernel for each method named Lane in the package in dir.
func read(dir string) ([]*kernel, error) {
	src := &source{
		files: token.NewFileSet(), funcs: map[types.Object]*ast.FuncDecl{}, assigned: map[types.Object]bool{},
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
	config := types.Config{Importer: importer.ForCompiler(src.files, "source", nil), Sizes: sizes}
	if _, err := config.Check("lane", src.files, files, src.info); err != nil {
		return nil, err
	}
	var lanes []*ast.FuncDecl
	for _, f := range files {
		for n := range ast.Preorder(f) {
			switch n := n.(type) {
			case *ast.FuncDecl:
				src.funcs[src.info.Defs[n.Name]] = n
				if n.Name.Name == "Lane" {
					lanes = append(lanes, n)
				}
			case *ast.AssignStmt:
				for _, left := range n.Lhs {
					src.noteAssigned(left)
				}
			}
		}
	}
	var kernels []*kernel
	for _, decl := range lanes {
		kernels = append(kernels, translate(src, decl))
	}
	return kernels, nil
}

func (s *source) noteAssigned(e ast.Expr) {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		s.noteAssigned(e.X)
	case *ast.Ident:
		s.assigned[s.info.Uses[e]] = true
	}
}

// refuse stops the generator at Go that the lane language lacks.
func (s *source) refuse(n ast.Node, why string) {
	log.Fatalf("%s: %s", s.files.Position(n.Pos()), why)
}
