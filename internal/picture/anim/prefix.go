package anim

import (
	"cmp"
	"math/bits"
	"slices"
)

// bitWriter packs values from the lowest bit up.
type bitWriter struct {
	out     []byte
	pending uint64
	count   int
}

func (w *bitWriter) write(value, width int) {
	w.pending |= uint64(value) << w.count
	w.count += width
	for ; w.count >= 8; w.count -= 8 {
		w.out = append(w.out, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) flag(set bool) {
	if set {
		w.write(1, 1)
	} else {
		w.write(0, 1)
	}
}

func (w *bitWriter) bytes() []byte {
	w.write(0, 7)
	return w.out
}

// prefixCode is a canonical Huffman code, as VP8L has them.
type prefixCode struct {
	lengths []int // 0 for a symbol that is not used
	words   []int // reversed, ready to write
	single  bool  // a code with one symbol takes no bits
}

func newPrefixCode(counts []int, longest int) prefixCode {
	// Counting rare symbols as more common flattens the tree until it fits.
	lengths := huffmanLengths(counts, 1)
	for floor := 2; slices.Max(lengths) > longest; floor *= 2 {
		lengths = huffmanLengths(counts, floor)
	}
	code := prefixCode{lengths: lengths, words: make([]int, len(counts))}
	next, used := 0, 0
	for length := 1; length <= longest; length++ {
		for symbol, l := range lengths {
			if l == length {
				code.words[symbol] = int(bits.Reverse16(uint16(next)) >> (16 - length))
				next++
				used++
			}
		}
		next <<= 1
	}
	code.single = used == 1
	return code
}

func huffmanLengths(counts []int, floor int) []int {
	type tree struct {
		weight  int
		symbols []int
	}
	lighter := func(a, b tree) int { return cmp.Compare(a.weight, b.weight) }
	var forest []tree
	for symbol, count := range counts {
		if count > 0 {
			forest = append(forest, tree{max(count, floor), []int{symbol}})
		}
	}
	lengths := make([]int, len(counts))
	if len(forest) < 2 {
		lengths[slices.Index(counts, slices.Max(counts))] = 1
	}
	slices.SortStableFunc(forest, lighter)
	for len(forest) > 1 {
		joined := tree{forest[0].weight + forest[1].weight, append(forest[0].symbols, forest[1].symbols...)}
		for _, symbol := range joined.symbols {
			lengths[symbol]++
		}
		at, _ := slices.BinarySearchFunc(forest[2:], joined, lighter)
		forest = slices.Insert(forest[2:], at, joined)
	}
	return lengths
}

func (c *prefixCode) put(w *bitWriter, symbol int) {
	if !c.single {
		w.write(c.words[symbol], c.lengths[symbol])
	}
}

// describe writes the code's lengths, themselves in a prefix code.
func (c *prefixCode) describe(w *bitWriter) {
	order := [...]int{17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	counts := make([]int, len(order))
	for _, length := range c.lengths {
		counts[length]++
	}
	ofLengths := newPrefixCode(counts, 7)
	w.flag(false) // not the short form
	w.write(len(order)-4, 4)
	for _, symbol := range order {
		w.write(ofLengths.lengths[symbol], 3)
	}
	w.flag(false) // every symbol's length follows
	for _, length := range c.lengths {
		ofLengths.put(w, length)
	}
}
