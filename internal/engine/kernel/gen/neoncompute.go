package main

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// The NEON for the steps that have a result.

// vector is a NEON register. It prints as four lanes.
type vector int

func (v vector) String() string { return fmt.Sprintf("V%d.S4", v) }

// The last three vector registers serve single steps.
const (
	neonRegisters        = 29
	spareA        vector = 29
	spareB        vector = 30
	spareC        vector = 31
)

// neonForms is the instruction for each operator, by its first argument's kind.
// There is no fused multiply-add and no approximation among them.
var neonForms = map[string]string{
	"float32 +": "fadd", "float32 -": "fsub", "float32 *": "fmul", "float32 /": "fdiv",
	"float32 <": "fcmgt", "float32 <=": "fcmge", "float32 ==": "fcmeq",
	"float32 sqrt": "fsqrt", "float32 floor": "frintm", "float32 abs": "fabs", "float32 negate": "fneg",
	"uint32 +": "VADD", "uint32 -": "VSUB", "uint32 *": "mul", "uint32 ==": "VCMEQ",
	"uint32 &": "VAND", "uint32 |": "VORR", "uint32 ^": "VEOR", "int32 convert": "scvtf",
	"bool &&": "VAND", "bool ||": "VORR", "bool ^": "VEOR",
}

// encodings holds the instructions that Go's assembler lacks, by Arm's names, for
// four 32-bit lanes. The result's register goes at bit 0, and the arguments' at bits 5 and 16.
var encodings = map[string]uint32{
	"fadd": 0x4e20d400, "fsub": 0x4ea0d400, "fmul": 0x6e20dc00, "fdiv": 0x6e20fc00,
	"fcmeq": 0x4e20e400, "fcmge": 0x6e20e400, "fcmgt": 0x6ea0e400, "mul": 0x4ea09c00, "bic": 0x4e601c00,
	"fsqrt": 0x6ea1f800, "frintm": 0x4e219800, "fabs": 0x4ea0f800, "fneg": 0x6ea0f800, "scvtf": 0x4e21d800,
	"fmul by lane 0": 0x4f809000, "ldr": 0x3ce06800, "str": 0x3ca06800,
}

// bitwise lists the instructions that are written with 16 lanes of a byte.
var bitwise = []string{"VAND", "VORR", "VEOR", "VBSL", "VBIT", "VBIF", "bic"}

func (n *neon) encode(name string, to, x, y vector, comment string) {
	n.do("WORD $0x%08x // %s", encodings[name]|uint32(to|x<<5|y<<16), comment)
}

// operate writes to = x form y.
func (n *neon) operate(form string, x, y, to vector) {
	arm, goName := "4s", "S4"
	if slices.Contains(bitwise, form) {
		arm, goName = "16b", "B16"
	}
	if strings.HasPrefix(form, "V") {
		n.do("%s V%d.%s, V%d.%[3]s, V%[5]d.%[3]s", form, y, goName, x, to)
		return
	}
	n.encode(form, to, x, y, fmt.Sprintf("%s v%d.%s, v%d.%[3]s, v%[5]d.%[3]s", form, to, arm, x, y))
}

// transfer loads or stores a vector at the sum of two general registers.
func (n *neon) transfer(form string, v vector, base, offset int) {
	n.encode(form, v, vector(base), vector(offset), fmt.Sprintf("%s q%d, [x%d, x%d]", form, v, base, offset))
}

func (n *neon) move(from, to vector) {
	if from != to {
		n.do("VMOV V%d.B16, V%d.B16", from, to)
	}
}

// constant loads a word into all four lanes.
func (n *neon) constant(word uint32, to vector) {
	if word == 0 || word == allLanes {
		n.do("VMOVI $%d, V%d.B16", word&255, to)
		return
	}
	lanes := [4]uint32{word, word, word, word}
	if !slices.Contains(n.constants, lanes) {
		n.constants = append(n.constants, lanes)
	}
	n.do("FMOVQ %d(%s), F%d", slices.Index(n.constants, lanes)*vectorBytes, neonConstants, to)
}

// register returns the register that holds v, which it loads into spare if it must. It may change R16.
func (n *neon) register(v *value, spare vector) vector {
	switch h := n.homes[v]; {
	case v.constant:
		n.constant(v.bits, spare)
	case v.from != nil:
		n.do("ADD $%d, R%d, R16\n\tVLD1R (R16), [%s]", v.from.offset, v.from.root, spare)
	case h.register:
		return vector(h.number)
	default:
		n.do("FMOVQ %d(RSP), F%d", slotOffset(h.number), spare)
	}
	return spare
}

// pair returns the registers that hold a step's two arguments.
func (n *neon) pair(s *step) (x, y vector) {
	x = n.register(s.args[0], spareA)
	if s.args[1] == s.args[0] {
		return x, x
	}
	return x, n.register(s.args[1], spareB)
}

// assign writes a step that has a result, and puts that in its home.
func (n *neon) assign(s *step) {
	h, to := n.homes[s.to], spareC
	if h.register {
		to = vector(h.number)
	}
	result := to
	switch {
	case s.op != "set":
		n.compute(s, to)
	case !s.args[0].uniform() && n.homes[s.args[0]] == h:
		return
	default:
		result = n.register(s.args[0], to)
	}
	if h.register {
		n.move(result, to)
	} else {
		n.do("FMOVQ F%d, %d(RSP)", result, slotOffset(h.number))
	}
}

// compute leaves a step's result in to, which may be spareC or hold one of the arguments.
func (n *neon) compute(s *step, to vector) {
	if s.op == "load" {
		load, _ := n.column(s)
		load(to)
		return
	}
	x := s.args[0]
	switch op := s.op; {
	case op == "gather":
		n.gather(s, to)
	case op == "row":
		n.do("MOVD %s, R14\n\tFMOVQ %d(R14), F%d", n.elementAddress(x, s.lane), s.offset, to)
	case op == "zip":
		a, b := n.pair(s)
		n.do("VZIP%d V%d.%s, V%d.%[3]s, V%[5]d.%[3]s", s.lane+1, b, []string{"S4", "D2"}[s.size-1], a, to)
	case op == "pick":
		n.pick(s, to)
	case op == "minOf" || op == "maxOf":
		n.minOrMax(s, to)
	case op == "*" && x.kind == "float32" && (x.from != nil || s.args[1].from != nil):
		n.multiplyByParameter(x, s.args[1], to)
	case op == "<<":
		n.do("VSHL $%d, %s, %s", s.offset, n.register(x, spareA), to)
	case op == ">>" && x.kind == "uint32":
		n.do("VUSHR $%d, %s, %s", s.offset, n.register(x, spareA), to)
	default:
		n.arithmetic(s, to)
	}
}

func (n *neon) arithmetic(s *step, to vector) {
	form, ok := neonForms[s.args[0].kind+" "+s.op]
	if !ok {
		panic("no instruction for " + s.args[0].kind + " " + s.op)
	}
	if len(s.args) == 1 {
		x := n.register(s.args[0], spareA)
		n.encode(form, to, x, 0, fmt.Sprintf("%s v%d.4s, v%d.4s", form, to, x))
		return
	}
	x, y := n.pair(s)
	if s.op == "<" || s.op == "<=" { // NEON compares only for "greater"
		x, y = y, x
	}
	n.operate(form, x, y, to)
}

// multiplyByParameter saves copying the parameter, which is either argument, to every lane.
func (n *neon) multiplyByParameter(a, b *value, to vector) {
	if b.from == nil {
		a, b = b, a
	}
	x := n.register(a, spareA)
	n.do("FMOVS %s, F%d", neonPlace(b.from, 0), spareB)
	n.encode("fmul by lane 0", to, x, spareB, fmt.Sprintf("fmul v%d.4s, v%d.4s, v%d.s[0]", to, x, spareB))
}

// blend writes to = pick(mask, yes, no). There is an instruction to overwrite each of the three.
func (n *neon) blend(mask, yes, no, to vector) {
	switch to {
	case no:
		n.operate("VBIT", yes, mask, to)
	case yes:
		n.operate("VBIF", no, mask, to)
	default:
		n.move(mask, to)
		n.operate("VBSL", yes, no, to)
	}
}

func (n *neon) pick(s *step, to vector) {
	mask, yes, no := s.args[0], s.args[1], s.args[2]
	switch {
	case yes.constant && yes.bits == 0:
		n.operate("bic", n.register(no, spareA), n.register(mask, spareB), to)
	case no.constant && no.bits == 0:
		n.operate("VAND", n.register(yes, spareA), n.register(mask, spareB), to)
	default:
		// Unless the result's register holds an argument, loading one into it saves a copy.
		spares := []vector{to, spareA, spareB}
		if slices.ContainsFunc(s.args, func(v *value) bool { return n.homes[v] == home{true, int(to)} }) {
			spares = spares[1:]
		}
		var registers [3]vector
		for i, v := range s.args {
			registers[i] = vector(n.homes[v].number)
			if !n.homes[v].register {
				registers[i], spares = n.register(v, spares[0]), spares[1:]
			}
		}
		n.blend(registers[0], registers[1], registers[2], to)
	}
}

// minOrMax compares and selects, as FMIN and FMAX treat NaN and the two zeros in another way than package lane.
func (n *neon) minOrMax(s *step, to vector) {
	a, b := n.pair(s)
	mask := to
	if to == a || to == b {
		mask = spareC
	}
	if s.op == "minOf" {
		n.operate("fcmgt", b, a, mask)
	} else {
		n.operate("fcmgt", a, b, mask)
	}
	n.blend(mask, a, b, to)
}

// elementOffsets leaves in R14 a slice's address and in spareA each lane's
// offset from it. That is kept inside the slice, as spare lanes hold anything.
func (n *neon) elementOffsets(s *step) {
	n.do("LDP %s, (R14, R15)\n\tSUB $1, R15\n\tVDUP R15, %s", neonPlace(s.place, 0), spareB)
	n.operate("VUMIN", n.register(s.args[0], spareA), spareB, spareA)
	if size := uint32(s.size); bits.OnesCount32(size) == 1 {
		n.do("VSHL $%d, %s, %[2]s", bits.TrailingZeros32(size), spareA)
	} else {
		n.constant(size, spareB)
		n.operate("mul", spareA, spareB, spareA)
	}
}

// elementAddress returns where an index keeps a lane's address. The first two
// fill its slot, and the other two a slot that follows all the ordinary ones.
func (n *neon) elementAddress(index *value, lane int) string {
	return fmt.Sprintf("%d(RSP)", slotOffset(n.homes[index].number+lane/2*n.slots)+lane%2*8)
}

func (n *neon) index(s *step) {
	n.elementOffsets(s)
	n.do("VDUP R14, V%d.D2", spareB)
	n.do("VUADDW V%d.S2, V%d.D2, V%d.D2\n\tFMOVQ F%[3]d, %s", spareA, spareB, spareC, n.elementAddress(s.to, 0))
	n.do("VUADDW2 V%d.S4, V%d.D2, V%d.D2\n\tFMOVQ F%[3]d, %s", spareA, spareB, spareC, n.elementAddress(s.to, 2))
}

// gather loads lane by lane, as NEON has no instruction for it.
func (n *neon) gather(s *step, to vector) {
	n.elementOffsets(s)
	if s.offset != 0 {
		n.do("ADD $%d, R14", s.offset)
	}
	n.do("FMOVS F%d, R15\n\tFMOVS (R14)(R15), F%d", spareA, to)
	for lane := 1; lane < 4; lane++ {
		n.do("VMOV V%d.S[%d], R15\n\tADD R14, R15\n\tVLD1 (R15), V%d.S[%[2]d]", spareA, lane, to)
	}
}
