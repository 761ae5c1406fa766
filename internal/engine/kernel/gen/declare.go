package main

import (
	"fmt"
	"strings"
)

// The Go that joins package kernel to its twins.

const (
	onAVX2     = "amd64 && !purego"
	onNEON     = "arm64 && !purego"
	onWasm     = "wasm && motesimd"
	importLane = `"github.com/motefx/mote/internal/engine/kernel/lane"`
)

// maskBytes is the size of one of a kernel's results.
const maskBytes = 64

func start(constraint string, imports ...string) *text {
	t := &text{}
	if constraint != "" {
		t.line("//go:build %s\n", constraint)
	}
	t.line("package kernel\n\nimport (\n%s\n%s\n)", strings.Join(append(imports, ""), "\n"), importLane)
	return t
}

func (k *kernel) signature(columns string) string {
	return fmt.Sprintf("p *lane.%s, c *lane.%s, b, d %s, n int, result *Result", k.kernel, k.call, columns)
}

// methods writes, for each kernel, the method that picks a variant and a twin.
func methods(kernels []*kernel) string {
	t := start("")
	for i, k := range kernels {
		if i == 0 || kernels[i-1].kernel != k.kernel {
			t.line("\n// %s runs [lane.%[1]s] on n particles.\nfunc (k Set) %[1]s(%s) {", k.kernel, k.signature("lane.Columns"))
			t.line("*result = Result{}\nswitch vector := k.vector(); {\ncase n == 0:")
		}
		var conditions []string
		for _, c := range k.conditions {
			conditions = append(conditions, map[bool]string{false: "!"}[c.on]+c.code)
		}
		t.line("case %s:", strings.Join(conditions, " && "))
		t.line("if vector {\nvector%s(p, c, &b[0], &d[0], n, result)\n} else {\nplain%[1]s(p, c, b, d, n, result)\n}", k.symbol())
		if i == len(kernels)-1 || kernels[i+1].kernel != k.kernel {
			t.line("}\nresult.trim(n)\n}")
		}
	}
	return t.String()
}

// testTable writes what the tests need to run each variant.
func testTable(kernels []*kernel) string {
	t := &text{}
	t.line("package kernel\n\nvar variants = []variant{")
	for _, k := range kernels {
		t.line("{%q, %q, map[string]bool{", k.kernel, k.name)
		for _, c := range k.conditions {
			t.line("%q: %t,", c.code, c.on)
		}
		t.line("}},")
	}
	t.line("}")
	return t.String()
}

func assemblyDeclarations(kernels []*kernel) string {
	t := start(fmt.Sprintf("(%s) || (%s)", onAVX2, onNEON))
	for _, k := range kernels {
		t.line("\n//go:noescape\nfunc vector%s(%s)", k.symbol(), k.signature("*float32"))
	}
	return t.String()
}

func wasmImports(kernels []*kernel) string {
	t := start(onWasm, `"unsafe"`)
	t.line("\n// constants is the table from which the kernels load theirs.\nvar constants = [...]uint32{")
	for _, word := range wasmConstants(kernels) {
		t.line("%#08x,", word)
	}
	t.line("}")
	for _, k := range kernels {
		t.line("\n//go:wasmimport kernels %s\n//go:noescape", k.symbol())
		t.line("func simd%s(p, c unsafe.Pointer, b, d *float32, n int32, result, constants unsafe.Pointer)", k.symbol())
		t.line("\nfunc vector%s(%s) {", k.symbol(), k.signature("*float32"))
		t.line("simd%s(unsafe.Pointer(p), unsafe.Pointer(c), b, d, int32(n), unsafe.Pointer(result), unsafe.Pointer(&constants))\n}", k.symbol())
	}
	return t.String()
}

func noVectors(kernels []*kernel) string {
	t := start(fmt.Sprintf("!(%s) && !(%s) && !(%s)", onAVX2, onNEON, onWasm))
	for _, k := range kernels {
		t.line("\nfunc vector%s(*lane.%s, *lane.%s, *float32, *float32, int, *Result) {}", k.symbol(), k.kernel, k.call)
	}
	return t.String()
}
