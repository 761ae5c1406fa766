package main

import (
	"fmt"
	"strings"
)

// The Go that joins package kernel to its twins.

const (
	onAVX2     = "amd64 && !purego"
	onWasm     = "wasm && motesimd"
	importLane = `"github.com/motefx/mote/internal/engine/kernel/lane"`
)

func start(constraint string, imports ...string) *text {
	t := &text{}
	if constraint != "" {
		t.line("//go:build %s\n", constraint)
	}
	t.line("package kernel\n\nimport (\n%s\n%s\n)", strings.Join(append(imports, ""), "\n"), importLane)
	return t
}

// spell returns a kernel's arguments: params, each Columns as column, count, and hits if it reports lanes.
func (k *kernel) spell(params, column, count, hits string) string {
	parts := []string{params}
	for _, c := range k.columns {
		parts = append(parts, fmt.Sprintf(column, c))
	}
	parts = append(parts, count)
	if k.result != nil {
		parts = append(parts, hits)
	}
	return strings.Join(parts, ", ")
}

func (k *kernel) signature(columns string) string {
	return k.spell("p *lane."+k.name, "%s "+columns, "n int", "hits *Hits")
}

func methods(kernels []*kernel) string {
	t := start("")
	for _, k := range kernels {
		t.line("\n// %s runs [lane.%[1]s] on n lanes.\nfunc (k Set) %[1]s(%s) {", k.name, k.signature("lane.Columns"))
		if k.result != nil {
			t.line("*hits = Hits{}")
		}
		t.line("if !k.vector() {\nplain%s(%s)", k.name, k.spell("p", "%s", "n", "hits"))
		t.line("} else if n > 0 {\nvector%s(%s)", k.name, k.spell("p", "&%s[0]", "n", "hits"))
		if k.result != nil {
			t.line("hits.trim(n)")
		}
		t.line("}\n}")
	}
	return t.String()
}

func avx2Declarations(kernels []*kernel) string {
	t := start(onAVX2)
	for _, k := range kernels {
		t.line("\n//go:noescape\nfunc vector%s(%s)", k.name, k.signature("*float32"))
	}
	return t.String()
}

func wasmImports(kernels []*kernel) string {
	t := start(onWasm, `"unsafe"`)
	for _, k := range kernels {
		t.line("\n//go:wasmimport kernels %s\n//go:noescape\nfunc simd%[1]s(%s)", k.name,
			k.spell("p unsafe.Pointer", "%s *float32", "n int32", "hits unsafe.Pointer"))
		t.line("\nfunc vector%s(%s) {\nsimd%[1]s(%[3]s)\n}", k.name, k.signature("*float32"),
			k.spell("unsafe.Pointer(p)", "%s", "int32(n)", "unsafe.Pointer(hits)"))
	}
	return t.String()
}

func noVectors(kernels []*kernel) string {
	t := start(fmt.Sprintf("!(%s) && !(%s)", onAVX2, onWasm))
	for _, k := range kernels {
		t.line("\nfunc vector%s(%s) {}", k.name, k.spell("*lane."+k.name, "*float32%.0s", "int", "*Hits"))
	}
	return t.String()
}
