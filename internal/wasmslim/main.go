// Command wasmslim rewrites a WebAssembly file that Go 1.26 has linked, in place,
// so that it is smaller and faster. It drops the tables that only stack traces
// read (symbols.go), and turns jumps into direct branches (flow.go).
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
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
	recovers, err := stripSymbols(memory)
	if err != nil {
		return err
	}
	sections.find(dataSection).body = writeData(memory)

	functions := readCode(sections.find(codeSection).body)
	for i, body := range functions {
		if f, ok := parseFunction(body); ok {
			functions[i] = f.restructure(recovers[i])
		}
	}
	sections.find(codeSection).body = writeCode(functions)
	return os.WriteFile(path, sections.bytes(), 0o644)
}
