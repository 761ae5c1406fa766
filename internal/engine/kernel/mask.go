package kernel

import (
	"math/bits"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Mask is a set of a block's lanes.
type Mask [lane.Lanes / 64]uint64

// Add puts lane i in the set.
//
//go:inline
func (m *Mask) Add(i int) { m[i>>6] |= 1 << (i & 63) }

// Has reports whether lane i is in the set.
//
//go:inline
func (m *Mask) Has(i int) bool { return m[i>>6]>>(i&63)&1 != 0 }

// Empty reports whether the set has no lanes.
//
//go:inline
func (m *Mask) Empty() bool { return m[0]|m[1]|m[2]|m[3]|m[4]|m[5]|m[6]|m[7] == 0 }

// Len returns the number of lanes in the set.
func (m *Mask) Len() (n int) {
	for i := range m {
		n += bits.OnesCount64(m[i])
	}
	return n
}

// Lanes is room for listing the lanes of a set, and for four more.
type Lanes [lane.Lanes + 4]uint16

// List returns the lanes in rising order, in the memory of list. It writes four
// at a time, as a branch for each lane would mostly be mispredicted.
func (m *Mask) List(list *Lanes) []uint16 {
	n := uint(0)
	for w := range m {
		word, base := m[w], uint16(w<<6)
		end := n + uint(bits.OnesCount64(word))
		for ; n < end; n += 4 {
			four := (*[4]uint16)(list[n%lane.Lanes:])
			four[0], word = base+uint16(bits.TrailingZeros64(word)), word&(word-1)
			four[1], word = base+uint16(bits.TrailingZeros64(word)), word&(word-1)
			four[2], word = base+uint16(bits.TrailingZeros64(word)), word&(word-1)
			four[3], word = base+uint16(bits.TrailingZeros64(word)), word&(word-1)
		}
		n = end
	}
	return list[:n]
}

// Merge adds the lanes of other, each moved up by shift.
func (m *Mask) Merge(other *Mask, shift int) {
	words, by, carry := shift>>6, uint(shift&63), uint64(0)
	for w := range m[words:] {
		m[words+w] |= other[w]<<by | carry
		carry = other[w] >> 1 >> (63 - by)
	}
}

// trim drops the spare lanes of the last vector.
func (m *Mask) trim(n int) {
	if n&63 != 0 {
		m[n>>6] &= 1<<(n&63) - 1
	}
}
