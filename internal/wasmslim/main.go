// Command wasmslim rewrites a WebAssembly file that Go 1.26 has linked, in place,
// so that it is smaller and faster. It drops the tables that only stack traces
// read (symbols.go) and the parts of the runtime that never run (prune.go),
// turns jumps into direct branches (flow.go), and keeps small copies from
// leaving WebAssembly (moves.go).
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: wasmslim FILE.wasm")
	}
	if err := rewrite(os.Args[1]); err != nil {
		log.Fatalf("wasmslim: %s: %v", os.Args[1], err)
	}
}

func rewrite(path string) error {
	if !strings.HasPrefix(runtime.Version(), "go1.26") {
		return fmt.Errorf("the layouts of %s have not been checked, only those of go1.26", runtime.Version())
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	sections := readSections(file)
	memory := readData(sections.find(dataSection).body)
	functions := readCode(sections.find(codeSection).body)
	imports := readImports(sections.find(importSection).body)
	table, err := findSymbols(memory)
	if err != nil {
		return err
	}
	dead := findDead(functions, table.functionNames(), len(imports), memory)
	table.strip(dead)
	sections.find(dataSection).body = writeData(memory)

	for i, body := range functions {
		if dead[i] {
			functions[i] = exitBody(slices.Index(imports, "proc_exit"))
		} else if f, ok := parseFunction(body); ok {
			functions[i] = shortenMoves(f.restructure(table.recovers(i)), len(imports)+len(functions))
		}
	}
	kind := sections.find(typeSection).add(moveType)
	for range moveBodies {
		sections.find(functionSection).add(appendNumber(nil, kind))
	}
	sections.find(codeSection).body = writeCode(append(functions, moveBodies...))
	return os.WriteFile(path, sections.bytes(), 0o644)
}
