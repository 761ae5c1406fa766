package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// The runtime's symbol table, from runtime/symtab.go and internal/abi/symtab.go.
// The collector needs its frame sizes and pointer maps. Names, files, lines and
// inlining, a quarter of the download, only serve stack traces.
const (
	headerStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Words of pcHeader.
	headerCount, headerNames, headerValues, headerFunctions = 1, 4, 7, 8
	// Words of moduledata.
	moduleBuckets, moduleFuncData = 19, 40
	// The bytes of findfuncbucket for each function.
	bucketBytes = 16 * 20

	// Bytes into _func.
	funcName, funcDeferReturn, funcFrameSize, funcFile, funcLine = 4, 12, 16, 20, 24
	funcTables, funcUnit, funcStartLine, funcDataCount, funcSize = 28, 32, 36, 43, 44

	tableStackMap, tablePanicBounds          = 1, 4
	dataInlineTree, dataArgInfo, dataArgLive = 3, 5, 6
	noData                                   = 1<<32 - 1
)

var order = binary.LittleEndian

func get(b []byte, at int) int { return int(order.Uint32(b[at:])) }
func set(b []byte, at, v int)  { order.PutUint32(b[at:], uint32(v)) }

// symbols is the table's parts, in place in the memory.
type symbols struct {
	names     []byte // with the file names, which follow them
	values    []byte
	data      []byte
	buckets   []byte // where a search for a program counter starts
	functions [][]byte
}

func findSymbols(memory []byte) (s symbols, err error) {
	header := bytes.Index(memory, []byte(headerStart))
	if header < 0 {
		return s, errors.New("there is no Go symbol table")
	}
	part := func(word int) int { return header + get(memory, header+8*word) }
	module := bytes.Index(memory, order.AppendUint64(order.AppendUint64(nil, uint64(header)), uint64(part(headerNames))))
	if module < 0 {
		return s, errors.New("nothing points to the Go symbol table")
	}
	s.names, s.values = memory[part(headerNames):part(headerValues)], memory[part(headerValues):part(headerFunctions)]
	s.data = memory[get(memory, module+8*moduleFuncData):]
	index := memory[part(headerFunctions):]
	for i := range get(memory, header+8*headerCount) {
		s.functions = append(s.functions, index[get(index, 8*i+4):])
	}
	s.buckets = memory[get(memory, module+8*moduleBuckets):][:bucketBytes*(len(s.functions)-1)]
	return s, nil
}

func (s symbols) functionNames() (names []string) {
	for _, f := range s.functions {
		name, _, _ := bytes.Cut(s.names[get(f, funcName):], []byte{0})
		names = append(names, string(name))
	}
	return names
}

// recovers reports whether a recovered panic can resume a function.
func (s symbols) recovers(function int) bool { return get(s.functions[function], funcDeferReturn) != 0 }

// strip clears what only stack traces read, and the tables of the dead functions.
func (s symbols) strip(dead []bool) {
	values := valueTables{old: s.values, kept: []byte{0}, places: map[int]int{0: 0}}
	needed := map[int]bool{}
	for i, f := range s.functions {
		name := 0
		if bytes.HasPrefix(s.names[get(f, funcName):], []byte("runtime.")) {
			name = 1 // the scheduler knows its own goroutines by this prefix
		}
		set(f, funcName, name)
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			set(f, field, 0)
		}
		if dead[i] {
			set(f, funcFrameSize, 0)
		}
		set(f, funcFrameSize, values.keep(get(f, funcFrameSize)))
		at := funcSize
		for kind := range get(f, funcTables) {
			if dead[i] || kind != tableStackMap && kind != tablePanicBounds {
				set(f, at, 0)
			}
			set(f, at, values.keep(get(f, at)))
			at += 4
		}
		for kind := range f[funcDataCount] {
			keep := !dead[i] && kind != dataInlineTree && kind != dataArgInfo && kind != dataArgLive
			needed[get(f, at)] = needed[get(f, at)] || keep
			if !keep {
				set(f, at, noData)
			}
			at += 4
		}
	}

	clear(s.buckets) // a megabyte; searches, which only the collector makes, now start at the first function
	clear(s.names)
	copy(s.names[1:], "runtime.func")
	clear(values.old)
	copy(values.old, values.kept)
	delete(needed, noData)
	offsets := slices.Sorted(maps.Keys(needed))
	for i, offset := range offsets[:len(offsets)-1] {
		if !needed[offset] {
			clear(s.data[offset:offsets[i+1]])
		}
	}
}

// valueTables gathers the tables from program counter to value that are kept.
type valueTables struct {
	old, kept []byte
	places    map[int]int
}

// keep returns the new offset of the table at an old one.
func (t *valueTables) keep(offset int) int {
	if _, ok := t.places[offset]; !ok {
		// A table is pairs of numbers. Any but the first ends it by starting with 0.
		r := reader{t.old[offset:]}
		for first := true; r.number() != 0 || first; first = false {
			r.number()
		}
		t.places[offset] = len(t.kept)
		t.kept = append(t.kept, t.old[offset:len(t.old)-len(r.rest)]...)
	}
	return t.places[offset]
}
