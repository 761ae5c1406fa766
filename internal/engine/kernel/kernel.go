// Package kernel runs the loops over columns. Package lane describes each loop
// once, and gen writes its twins: plain Go, AVX2 and WebAssembly SIMD. They
// agree bit for bit.
//
// A vector twin works in whole groups, so it may read and write up to seven
// lanes past the n that it is asked for. Every column has that much slack, and
// nothing live follows the lanes of a call.
package kernel

//go:generate go run ./gen

import (
	"math/bits"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Set is one twin of every kernel. The zero value is the fastest that this CPU has.
type Set struct{ Scalar bool }

// Name returns "avx2", "simd128" or, for plain Go, "scalar".
func (k Set) Name() string {
	if k.vector() {
		return vectorName
	}
	return "scalar"
}

// Narrow means that this build's vectors have only four lanes.
const Narrow = vectorName == "simd128"

// Hits is a set of lanes: those for which a description returned true.
type Hits [lane.Lanes / 64]uint64

// Add puts lane i in the set.
func (h *Hits) Add(i int) { h[i>>6] |= 1 << (i & 63) }

// Remove takes lane i out of the set.
func (h *Hits) Remove(i int) { h[i>>6] &^= 1 << (i & 63) }

// Has reports whether lane i is in the set.
func (h *Hits) Has(i int) bool { return h[i>>6]>>(i&63)&1 != 0 }

// Len returns the number of lanes in the set.
func (h *Hits) Len() (n int) {
	for _, word := range h {
		if word != 0 {
			n += bits.OnesCount64(word)
		}
	}
	return n
}

// All yields the lanes in rising order.
func (h *Hits) All(yield func(int) bool) {
	for w, word := range h {
		for ; word != 0; word &= word - 1 {
			if !yield(w<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// List is room for the lanes of a set, and for a group of four written past them.
type List [lane.Lanes + 4]uint16

// List returns the lanes in rising order, in the memory of list. It writes four
// at a time, as a branch for each lane would mostly be mispredicted.
func (h *Hits) List(list *List) []uint16 {
	if *h == (Hits{}) {
		return nil
	}
	n := uint(0)
	for w, word := range h {
		end, base := n+uint(bits.OnesCount64(word)), uint16(w<<6)
		next := func() uint16 {
			i := base + uint16(bits.TrailingZeros64(word))
			word &= word - 1
			return i
		}
		for more := true; more; n, more = n+4, word != 0 {
			four := (*[4]uint16)(list[n%lane.Lanes:])
			four[0], four[1], four[2], four[3] = next(), next(), next(), next()
		}
		n = end
	}
	return list[:n]
}

// Merge adds the lanes of other, each moved up by shift.
func (h *Hits) Merge(other *Hits, shift int) {
	if shift == 0 {
		for w := range h {
			h[w] |= other[w]
		}
		return
	}
	for i := range other.All {
		h.Add(i + shift)
	}
}

// trim drops the spare lanes of the last group.
func (h *Hits) trim(n int) {
	if n&63 != 0 {
		h[n>>6] &= 1<<(n&63) - 1
	}
}

// The intrinsics of the plain twins.

func least(a, b float32) float32 { return pick(a < b, a, b) }
func most(a, b float32) float32  { return pick(a > b, a, b) }

func pick(c bool, yes, no float32) float32 {
	if c {
		return yes
	}
	return no
}
