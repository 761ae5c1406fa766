package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The general registers. R0 to R4 point at the structs that places are in, by
// their root, and R5 to R7 count the elements that are left in each open range.
// R14 to R16 serve single steps. Go and the systems reserve R18 and R27 to R30.
const (
	neonMemory    = 8 // and 9, for the block and the output
	neonCount     = "R10"
	neonDone      = "R11" // the lanes before this pass
	neonResult    = "R12"
	neonConstants = "R13"
)

// offsetRegisters each hold the distance to a column that an instruction cannot hold itself.
var offsetRegisters = []int{17, 19, 20, 21, 22, 23, 24, 25, 26}

const (
	vectorBytes = 16
	// maxOffset is the largest offset in a vector's load or store.
	maxOffset = 4095 * vectorBytes
	// The table of constants starts with the 16 shuffles of "pack". Each lane's bit in a result follows.
	laneBitsOffset = 16 * vectorBytes
)

type neon struct {
	text
	constants [][4]uint32
	homes     map[*value]home
	slots     int
	offsets   map[columnOffset]int // the register that holds each
	labels    int
	exits     []string // of the loops that are open
}

// neonTwins writes each kernel as Go assembly that does four lanes a pass.
func neonTwins(kernels []*kernel) string {
	n := &neon{}
	for shuffle := range slices.Chunk(packShuffles(), 4) {
		n.constants = append(n.constants, [4]uint32(shuffle))
	}
	n.constants = append(n.constants, [4]uint32{1, 2, 4, 8})
	n.line("//go:build %s\n\n#include \"textflag.h\"", onNEON)
	for _, k := range kernels {
		n.kernel(k)
	}
	n.line("")
	for i, c := range n.constants {
		n.line("DATA constants<>+%d(SB)/8, $0x%08x%08x", i*vectorBytes, c[1], c[0])
		n.line("DATA constants<>+%d(SB)/8, $0x%08x%08x", i*vectorBytes+8, c[3], c[2])
	}
	n.line("GLOBL constants<>(SB), RODATA|NOPTR, $%d", len(n.constants)*vectorBytes)
	return n.String()
}

func (n *neon) do(format string, args ...any) { n.line("\t"+format, args...) }

func (n *neon) label() string {
	n.labels++
	return fmt.Sprint("l", n.labels)
}

func (n *neon) kernel(k *kernel) {
	n.homes, n.slots = allocate(k, neonRegisters, true)
	n.labels = 0
	frame := n.slots
	walk(k.body, func(s *step) {
		if s.op == "index" {
			frame = max(frame, n.slots+n.homes[s.to].number+1)
		}
	})
	n.line("\nTEXT ·vector%s(SB), $%d-48", k.symbol(), slotOffset(frame))
	registers := []string{"R0", "R1", fmt.Sprint("R", neonMemory), fmt.Sprint("R", neonMemory+1), neonCount, neonResult}
	for i, name := range strings.Fields("p c b d n result") {
		n.do("MOVD %s+%d(FP), %s", name, i*8, registers[i])
	}
	n.do("MOVD $constants<>(SB), %s\n\tMOVD $0, %s", neonConstants, neonDone)
	n.prepareOffsets(k)
	n.steps(k.prologue)
	n.do("PCALIGN $32\npass:")
	n.steps(k.body)
	n.do("ADD $%d, R%d\n\tADD $%[1]d, R%[3]d", vectorBytes, neonMemory, neonMemory+1)
	n.do("ADD $4, %s\n\tCMP %s, %[1]s\n\tBLT pass\n\tRET", neonDone, neonCount)
}

// slotOffset returns where a slot is on the stack, which starts with the return address.
func slotOffset(slot int) int { return (slot + 1) * vectorBytes }

func neonPlace(p *place, offset int64) string { return fmt.Sprintf("%d(R%d)", p.offset+offset, p.root) }

// columnOffset is the distance from a particle to a column: some bytes, plus the parameter at a place if there is one.
type columnOffset struct {
	parameter string
	bytes     int64
}

func offsetOf(s *step) columnOffset {
	if s.place == nil {
		return columnOffset{bytes: s.offset * 4}
	}
	return columnOffset{neonPlace(s.place, 0), s.offset * 4}
}

// prepareOffsets fills the offset registers, for the columns that are used most often.
func (n *neon) prepareOffsets(k *kernel) {
	var offsets []columnOffset
	uses := map[columnOffset]float64{}
	var count func([]*step, float64)
	count = func(steps []*step, weight float64) {
		for _, s := range steps {
			count(s.body, weight*frequency[s.op])
			count(s.otherwise, weight*frequency[s.op])
			if s.op != "load" && s.op != "store" {
				continue
			}
			o := offsetOf(s)
			if s.place == nil && o.bytes <= maxOffset || s.place != nil && s.place.root >= inElement {
				continue
			}
			if uses[o] == 0 {
				offsets = append(offsets, o)
			}
			uses[o] += weight
		}
	}
	count(k.body, 1)
	slices.SortStableFunc(offsets, func(a, b columnOffset) int { return cmp.Compare(uses[b], uses[a]) })
	n.offsets = map[columnOffset]int{}
	for i, o := range offsets[:min(len(offsets), len(offsetRegisters))] {
		n.offsets[o] = offsetRegisters[i]
		n.do("MOVD $%d, R%d", o.bytes, n.offsets[o])
		if o.parameter != "" {
			n.do("MOVW %s, R14\n\tADD R14<<2, R%d", o.parameter, n.offsets[o])
		}
	}
}

// columnBase returns the register from which the column is s.offset floats away.
func (n *neon) columnBase(s *step) string {
	if s.place == nil {
		return fmt.Sprint("R", neonMemory+s.memory)
	}
	n.do("MOVW %s, R14\n\tADD R14<<2, R%d, R14", neonPlace(s.place, 0), neonMemory+s.memory)
	return "R14"
}

// column returns the functions that load and store a step's column. They may need R14 to stay as it is.
func (n *neon) column(s *step) (load, store func(vector)) {
	if offset, ok := n.offsets[offsetOf(s)]; ok {
		base := neonMemory + s.memory
		return func(v vector) { n.transfer("ldr", v, base, offset) }, func(v vector) { n.transfer("str", v, base, offset) }
	}
	// The assembler adds the upper part of a large offset in R27.
	address := fmt.Sprintf("%d(%s)", s.offset*4, n.columnBase(s))
	return func(v vector) { n.do("FMOVQ %s, F%d", address, v) }, func(v vector) { n.do("FMOVQ F%d, %s", v, address) }
}

func (n *neon) steps(steps []*step) {
	for _, s := range steps {
		switch {
		case s.op == "index":
			n.index(s)
		case s.to != nil:
			n.assign(s)
		case s.op == "store":
			n.store(s)
		case s.op == "prefetch":
			n.prefetch(s)
		case s.op == "report":
			n.report(s)
		case s.op == "pack":
			n.pack(s)
		case s.op == "while":
			n.jumpIfNone(s.args[0], n.exits[len(n.exits)-1])
		default:
			n.control(s)
		}
	}
}

func (n *neon) store(s *step) {
	v := n.register(s.args[0], spareA)
	load, store := n.column(s)
	if len(s.args) > 1 {
		load(spareC)
		n.blend(n.register(s.args[1], spareB), v, spareC, spareC)
		v = spareC
	}
	store(v)
}

// prefetch splits a large offset itself, which the assembler does only for loads and stores.
func (n *neon) prefetch(s *step) {
	base, offset := n.columnBase(s), s.offset*4&^7
	if offset >= 4096*8 {
		n.do("ADD $%d, %s, R14", offset&^4095, base)
		base, offset = "R14", offset&4095
	}
	n.do("PRFM %d(%s), PLDL2KEEP", offset, base)
}

// jumpIfNone adds the mask's lanes in pairs, so that they fit in a general register.
func (n *neon) jumpIfNone(mask *value, label string) {
	n.do("VADDP %s, %[1]s, %s", n.register(mask, spareA), spareA)
	n.do("FMOVD F%d, R14\n\tCBZ R14, %s", spareA, label)
}

// laneBits leaves in R14 a bit for each lane of the mask.
func (n *neon) laneBits(mask *value) {
	n.do("FMOVQ %d(%s), F%d", laneBitsOffset, neonConstants, spareB)
	n.operate("VAND", n.register(mask, spareA), spareB, spareA)
	n.do("VADDV %s, V%[1]d\n\tFMOVS F%[1]d, R14", spareA)
}

// report adds four bits to a 32-bit word of the result, which starts as zeros. LSLW shifts modulo 32.
func (n *neon) report(s *step) {
	n.laneBits(s.args[0])
	n.do("LSR $5, %s, R15\n\tADD R15<<2, %s, R15\n\tLSLW %[1]s, R14", neonDone, neonResult)
	n.do("MOVWU %d(R15), R16\n\tORRW R14, R16\n\tMOVW R16, %[1]d(R15)", s.offset*maskBytes)
}

// pack moves the rows that stay to the front of the pass's four, and takes the output back by the others.
func (n *neon) pack(s *step) {
	const output = neonMemory + 1
	top, end := n.label(), n.label()
	n.do("MOVD %s, R5\n\tCBZ R5, %s", neonPlace(s.place, 8), end)
	n.laneBits(s.args[0])
	n.do("CBZ R14, %s\n\tMOVD %s, R2", end, neonPlace(s.place, 0))
	n.do("ADD R14<<4, %s, R15\n\tFMOVQ (R15), F%d\n%s:", neonConstants, spareB, top)
	n.do("MOVW.P 4(R2), R15\n\tADD R15<<2, R%d, R15\n\tFMOVQ (R15), F%d", output, spareA)
	n.do("VTBL V%d.B16, [V%d.B16], V%[2]d.B16\n\tFMOVQ F%[2]d, (R15)", spareB, spareA)
	n.do("SUBS $1, R5\n\tBNE %s", top)
	// Each hex digit of the constant is the number of bits in its position.
	n.do("MOVD $0x4332322132212110, R15\n\tLSL $2, R14\n\tLSR R14, R15\n\tAND $7, R15")
	n.do("SUB R15<<2, R%d\n%s:", output, end)
}

func (n *neon) control(s *step) {
	top, end := n.label(), n.label()
	if s.loops() {
		n.exits = append(n.exits, end)
		defer func() { n.exits = n.exits[:len(n.exits)-1] }()
	}
	switch s.op {
	case "if":
		n.do("MOVBU %s, R14", neonPlace(s.place, 0))
		if len(s.body) == 0 {
			n.do("CBNZ R14, %s", end)
		} else {
			n.do("CBZ R14, %s", top)
			n.steps(s.body)
			if len(s.otherwise) > 0 {
				n.do("B %s", end)
			}
			n.line("%s:", top)
		}
		n.steps(s.otherwise)
	case "any":
		n.jumpIfNone(s.args[0], end)
		n.steps(s.body)
	case "range":
		element, left := s.depth, s.depth+maxDepth
		n.do("LDP %s, (R%d, R%d)\n\tCBZ R%[3]d, %s\n%s:", neonPlace(s.place, 0), element, left, end, top)
		n.steps(s.body)
		n.do("ADD $%d, R%d\n\tSUBS $1, R%d\n\tBNE %s", s.size, element, left, top)
	case "loop":
		n.line("%s:", top)
		n.steps(s.body)
		n.do("B %s", top)
	}
	n.line("%s:", end)
}
