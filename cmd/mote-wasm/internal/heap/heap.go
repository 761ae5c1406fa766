// Package heap is the core's allocator and garbage collector. Importing it
// gives them to TinyGo's runtime.
//
// It collects only between calls from JavaScript, when no Go function is running
// and global variables are the only roots. TinyGo's own collectors can run
// inside any allocation, so every function must copy its pointers to memory for
// them, which makes the core a fifth larger, and slower.
package heap

import (
	"iter"
	"math/bits"
	"slices"
)

// The heap is an array of 32-bit words, cut into blocks that follow one another.
// A block is a header, and then its contents. These are the words of a header.
const (
	sizeWord   = iota // the size of the whole block, in words
	linkWord          // the next block in a list: of free blocks or, in a collection, of blocks to scan
	layoutWord        // which words of the contents are pointers
	headerWords
)

const (
	alignWords = 4 // contents start at a multiple of 16 bytes, for the SIMD kernels
	firstBlock = alignWords - headerWords
	endOfList  = 2 // no block starts here, and a link of 0 means "not reached"

	noPointers = 3 // TinyGo's layout for a type that has none
	freeLayout = 2 // no type has this layout
)

const (
	// minGarbageWords is the least that is allocated from one collection to the next.
	minGarbageWords = 64 << 10
	// maxTries bounds the search among free blocks of about the right size.
	maxTries = 8
)

type heap struct {
	base  uint32   // the address of words[0]
	words []uint32 // all the memory that there is so far
	// grow returns words, made at least n long with zeros. It does not return if there is no more memory.
	grow func(n uint32) []uint32
	// isPointer reports whether a word of a block's contents may be a pointer.
	isPointer func(layout, word uint32) bool

	top  uint32 // where the last block ends
	used uint32 // words from here on have never been written, and need no clearing
	// lists[n] starts the list of free blocks whose size has n bits.
	lists [33]uint32

	live, allocated uint32 // in words: at the last collection, and since
}

func (h *heap) size(block uint32) uint32 { return h.words[block+sizeWord] }

func (h *heap) isFree(block uint32) bool { return h.words[block+layoutWord] == freeLayout }

func (h *heap) link(block uint32) *uint32 { return &h.words[block+linkWord] }

// allocate returns the address of zeroed bytes.
func (h *heap) allocate(bytes, layout uint32) uint32 {
	size := (bytes/4 + min(bytes%4, 1) + headerWords + alignWords - 1) &^ (alignWords - 1)
	block := h.reuse(size)
	if block == 0 {
		block = h.top
		h.reserve(block + size)
		h.top += size
	}
	clear(h.words[block:min(block+size, max(block, h.used))])
	h.used = max(h.used, h.top)
	h.words[block+sizeWord], h.words[block+layoutWord] = size, layout
	h.allocated += size
	return h.base + 4*(block+headerWords)
}

// reserve makes sure that there are n words.
func (h *heap) reserve(n uint32) {
	if n > uint32(len(h.words)) {
		h.words = h.grow(n)
	}
}

// reuse cuts a block from a free one, or returns 0 if it finds none large enough. It takes the
// one that lies lowest, which packs what lives long together and leaves room for large blocks.
func (h *heap) reuse(size uint32) uint32 {
	var lowest *uint32
	for n := bits.Len32(size); n < len(h.lists); n++ {
		link := &h.lists[n]
		for tries := 0; *link != 0 && h.size(*link) < size && tries < maxTries; tries++ {
			link = h.link(*link)
		}
		if *link != 0 && h.size(*link) >= size && (lowest == nil || *link < *lowest) {
			lowest = link
		}
	}
	if lowest == nil {
		return 0
	}
	block := *lowest
	*lowest = *h.link(block)
	h.release(block+size, h.size(block)-size)
	return block
}

// release makes a free block.
func (h *heap) release(block, size uint32) {
	if size > 0 {
		list := &h.lists[bits.Len32(size)]
		h.words[block+sizeWord], h.words[block+layoutWord], *h.link(block) = size, freeLayout, *list
		*list = block
	}
}

// due reports whether enough has been allocated to be worth a collection.
func (h *heap) due() bool { return h.allocated > max(minGarbageWords, h.live/4) }

// collect frees the blocks that cannot be reached from roots, which may include words that are not addresses.
func (h *heap) collect(roots iter.Seq[uint32]) {
	m := marker{h, h.index(), endOfList}
	for root := range roots {
		m.reach(root)
	}
	m.scan()
	h.sweep()
}

// index lists the blocks in use, in order, in the spare memory after the last.
func (h *heap) index() []uint32 {
	end := h.top
	for block := uint32(firstBlock); block < h.top; block += h.size(block) {
		if !h.isFree(block) {
			h.reserve(end + 1)
			h.words[end] = block
			end++
		}
	}
	h.used = max(h.used, end)
	return h.words[h.top:end]
}

// marker gives a link to each block that can be reached.
type marker struct {
	*heap
	inUse   []uint32
	waiting uint32 // starts the list of blocks that have been reached and not scanned
}

// reach marks the block whose contents hold an address, if there is one.
func (m *marker) reach(address uint32) {
	word := (address - m.base) / 4
	if address < m.base || word < firstBlock+headerWords || word >= m.top {
		return
	}
	after, _ := slices.BinarySearch(m.inUse, word-headerWords+1)
	if after == 0 {
		return
	}
	if block := m.inUse[after-1]; word < block+m.size(block) && *m.link(block) == 0 {
		*m.link(block), m.waiting = m.waiting, block
	}
}

// scan follows the pointers of the waiting blocks, until none is left.
func (m *marker) scan() {
	for m.waiting != endOfList {
		block := m.waiting
		m.waiting = *m.link(block)
		layout := m.words[block+layoutWord]
		if layout == noPointers {
			continue
		}
		for i, word := range m.words[block+headerWords : block+m.size(block)] {
			if word >= m.base && m.isPointer(layout, uint32(i)) {
				m.reach(word)
			}
		}
	}
}

// sweep joins each run of blocks that were not reached into one free block.
func (h *heap) sweep() {
	clear(h.lists[:])
	h.live, h.allocated = 0, 0
	run := uint32(firstBlock)
	for block := run; block < h.top; block += h.size(block) {
		if !h.isFree(block) && *h.link(block) != 0 {
			*h.link(block) = 0
			h.release(run, block-run)
			h.live += h.size(block)
			run = block + h.size(block)
		}
	}
	h.top = run
	for n := range h.lists {
		h.reverse(&h.lists[n]) // so that the lowest block is first
	}
}

func (h *heap) reverse(list *uint32) {
	var reversed uint32
	for block := *list; block != 0; {
		next := *h.link(block)
		*h.link(block) = reversed
		reversed, block = block, next
	}
	*list = reversed
}
