package heap

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	base = 4096
	// firstIsPointer is the tests' layout for a block whose first word, and no other, is a pointer.
	firstIsPointer = 5
)

func newHeap() *heap {
	h := &heap{base: base, top: firstBlock, isPointer: func(_, word uint32) bool { return word == 0 }}
	h.grow = func(n uint32) []uint32 { return append(h.words, make([]uint32, int(n)-len(h.words))...) }
	return h
}

func (h *heap) contents(address, words uint32) []uint32 { return h.words[(address-base)/4:][:words] }

// object is what the test expects of a block: a pointer to next, and then its stamp in every word.
type object struct {
	address, words, stamp uint32
	next                  *object
}

func TestWhatCanBeReachedKeepsItsContents(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	h := newHeap()
	var roots [40]*object
	inside := func(o *object) uint32 {
		if o == nil {
			return 0
		}
		return o.address + random.Uint32N(4*o.words)
	}
	for round := range uint32(20_000) {
		o := &object{words: 1 + random.Uint32N(1<<random.IntN(11)), stamp: round + 1}
		o.address = h.allocate(4*o.words-random.Uint32N(4), firstIsPointer)
		words := h.contents(o.address, o.words)
		if o.address%16 != 0 || slices.Max(words) != 0 {
			t.Fatalf("block %d, at %d, is not aligned, or not cleared", round, o.address)
		}
		if random.IntN(2) == 0 {
			o.next = roots[random.IntN(len(roots))]
		}
		for i := range words {
			words[i] = o.stamp
		}
		words[0] = inside(o.next)
		roots[random.IntN(len(roots))] = o
		if !h.due() {
			continue
		}
		var addresses []uint32
		for _, root := range roots {
			addresses = append(addresses, inside(root), random.Uint32())
			for o := root; o != nil; o = o.next {
				if slices.ContainsFunc(h.contents(o.address, o.words)[1:], func(word uint32) bool { return word != o.stamp }) {
					t.Fatalf("block %d has been overwritten", o.stamp-1)
				}
			}
		}
		h.collect(slices.Values(addresses))
	}
	if limit := 2 * minGarbageWords; len(h.words) > limit {
		t.Errorf("the heap has grown to %d words, want at most %d", len(h.words), limit)
	}
}

func TestNumbersDoNotKeepABlock(t *testing.T) {
	h := newHeap()
	large := h.allocate(1<<20, noPointers)
	numbers, mixed := h.allocate(8, noPointers), h.allocate(8, firstIsPointer)
	h.contents(numbers, 2)[0], h.contents(mixed, 2)[1] = large, large
	h.collect(slices.Values([]uint32{numbers, mixed}))
	if again := h.allocate(1<<20, noPointers); again != large {
		t.Errorf("the block went to %d, want the freed one at %d", again, large)
	}
}

func TestACycleIsFreedAndNeighboursAreJoined(t *testing.T) {
	h := newHeap()
	a, b, last := h.allocate(1000, firstIsPointer), h.allocate(1000, firstIsPointer), h.allocate(4, noPointers)
	h.contents(a, 1)[0], h.contents(b, 1)[0] = b, a
	h.collect(slices.Values([]uint32{a, last}))
	if got := h.allocate(2000, noPointers); got < last {
		t.Fatalf("a block at %d overlaps the cycle, which can be reached", got)
	}
	h.collect(slices.Values([]uint32{last}))
	if got := h.allocate(2000, noPointers); got != a {
		t.Errorf("the block went to %d, want the cycle's place at %d", got, a)
	}
}
