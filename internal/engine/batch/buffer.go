// Package batch holds the columns that a world fills for its renderers.
package batch

import (
	"math/bits"
	"unsafe"

	"github.com/motefx/mote/internal/engine/pages"
)

//go:generate go run ./gen ../../..

// Column names one column of a Buffer. The columns are declared in gen/table.go.
type Column uint8

// Set is a set of columns.
type Set uint64

// Of returns the set of the given columns.
func Of(columns ...Column) Set {
	var s Set
	for _, c := range columns {
		s |= 1 << c
	}
	return s
}

// Has reports whether c is in the set.
func (s Set) Has(c Column) bool { return s&(1<<c) != 0 }

// Buffer is columns of equal length in one piece of memory.
type Buffer struct {
	Mem    []float32
	Offset [NumColumns]int32
}

// Span is some rows and columns of a Buffer.
type Span struct {
	Buffer     *Buffer
	Start, End int32
	Columns    Set
}

// Floats returns the span's part of a column, or nil if it lacks that column.
func (s Span) Floats(c Column) []float32 {
	if !s.Columns.Has(c) {
		return nil
	}
	at := s.Buffer.Offset[c]
	return s.Buffer.Mem[at+s.Start : at+s.End : at+s.End]
}

// Words is Floats for a column of integers.
func (s Span) Words(c Column) []uint32 {
	f := s.Floats(c)
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(f))), len(f))
}

// stagger keeps columns from starting a multiple of 4 KiB apart, where they would share cache sets.
const stagger = 80

// Size returns the floats that a buffer of some rows and columns takes.
func Size(rows int, columns Set) int64 { return int64(bits.OnesCount64(uint64(columns))) * pitch(rows) }

func pitch(rows int) int64 { return (int64(rows)+1023)&^1023 + stagger }

// Reserve makes the buffer hold some rows and columns, with slack for a kernel's last group.
func (b *Buffer) Reserve(rows int, columns Set) {
	if size := Size(rows, columns); int64(len(b.Mem)) != size {
		b.Mem = pages.Floats(int(size))
	}
	at := int32(0)
	for c := range NumColumns {
		b.Offset[c] = 0
		if columns.Has(c) {
			b.Offset[c] = at
			at += int32(pitch(rows))
		}
	}
}
