package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	magic           = "\x00asm\x01\x00\x00\x00"
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	codeSection     = 10
	dataSection     = 11
)

// reader consumes the binary format. It trusts the linker, and panics on anything else.
type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	b := r.rest[:n]
	r.rest = r.rest[n:]
	return b
}

// number reads a LEB128 integer as unsigned.
func (r *reader) number() int {
	v := 0
	for shift := 0; ; shift += 7 {
		b := r.take(1)[0]
		if v |= int(b&0x7f) << shift; b < 0x80 {
			return v
		}
	}
}

// skip consumes prefix if it comes next.
func (r *reader) skip(prefix ...byte) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, prefix)
	return found
}

func appendNumber(b []byte, v int) []byte { return binary.AppendUvarint(b, uint64(v)) }

func appendSized(b, content []byte) []byte { return append(appendNumber(b, len(content)), content...) }

// appendConst appends i32.const, whose operand is signed. v must not be negative.
func appendConst(b []byte, v int) []byte {
	b = appendNumber(append(b, opConst), v)
	if b[len(b)-1]&0x40 != 0 {
		b[len(b)-1] |= 0x80
		b = append(b, 0)
	}
	return b
}

type section struct {
	id   byte
	body []byte
}

type sections []section

func readSections(file []byte) (all sections) {
	for r := (reader{file[len(magic):]}); len(r.rest) > 0; {
		id := r.take(1)[0]
		all = append(all, section{id, r.take(r.number())})
	}
	return all
}

func (all sections) find(id byte) *section {
	return &all[slices.IndexFunc(all, func(s section) bool { return s.id == id })]
}

// add appends an entry to a section that is a list, and returns its index.
func (s *section) add(entry []byte) int {
	r := reader{s.body}
	count := r.number()
	s.body = slices.Concat(appendNumber(nil, count+1), r.rest, entry)
	return count
}

func (all sections) bytes() []byte {
	file := []byte(magic)
	for _, s := range all {
		file = appendSized(append(file, s.id), s.body)
	}
	return file
}

// readImports returns the names of the imports, which are all functions.
func readImports(body []byte) []string {
	r := reader{body}
	names := make([]string, r.number())
	for i := range names {
		r.take(r.number()) // the module
		names[i] = string(r.take(r.number()))
		r.take(1)
		r.number()
	}
	return names
}

func readCode(body []byte) [][]byte {
	r := reader{body}
	functions := make([][]byte, r.number())
	for i := range functions {
		functions[i] = r.take(r.number())
	}
	return functions
}

func writeCode(functions [][]byte) []byte {
	body := appendNumber(nil, len(functions))
	for _, f := range functions {
		body = appendSized(body, f)
	}
	return body
}

// readData returns the memory that a data section sets up.
func readData(body []byte) (memory []byte) {
	r := reader{body}
	for range r.number() {
		r.skip(0, opConst)
		address := r.number()
		r.skip(opEnd)
		content := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory
}

// writeData is readData's inverse. Short runs of zeros stay, as they compress
// better than the addresses that would skip them.
func writeData(memory []byte) []byte {
	gap := make([]byte, 256)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		segments = append(appendConst(append(segments, 0), len(memory)-len(rest)), opEnd)
		var content []byte
		content, rest, _ = bytes.Cut(rest, gap)
		segments = appendSized(segments, content)
		count++
	}
	return append(appendNumber(nil, count), segments...)
}
