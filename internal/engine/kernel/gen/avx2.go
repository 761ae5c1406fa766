package main

import (
	"fmt"
	"slices"
	"strings"
)

// AX and BX serve single steps, CX counts the lanes that are left, and Y13 to
// Y15 serve single steps. The stack starts with the end of each open range.
const (
	resultRegister = "R9"
	slotsRegister  = "R10"
	avx2Registers  = 13
)

var (
	rootRegisters   = []string{"DI", "R8", "R11", "R12", "R13"}
	memoryRegisters = []string{"SI", "DX"}
)

// avx2Forms is the instruction for each operator of two arguments, by their
// kind. There is no fused multiply-add and no approximation among them.
var avx2Forms = map[string]string{
	"float32 +": "VADDPS", "float32 -": "VSUBPS", "float32 *": "VMULPS", "float32 /": "VDIVPS",
	"float32 minOf": "VMINPS", "float32 maxOf": "VMAXPS",
	"float32 <": "VCMPPS $1,", "float32 <=": "VCMPPS $2,", "float32 ==": "VCMPPS $0,",
	"uint32 +": "VPADDD", "uint32 -": "VPSUBD", "uint32 *": "VPMULLD", "uint32 ==": "VPCMPEQD",
	"uint32 &": "VPAND", "uint32 |": "VPOR", "uint32 ^": "VPXOR",
	"bool &&": "VANDPS", "bool ||": "VORPS", "bool ^": "VXORPS",
}

// commutes lists the instructions whose arguments may swap, to read one from memory.
var commutes = []string{"VADDPS", "VMULPS", "VPADDD", "VPMULLD", "VPAND", "VPOR", "VPXOR", "VANDPS", "VORPS"}

type avx2 struct {
	text
	constants []uint32
	homes     map[*value]string
	labels    int
	exits     []string // of the loops that are open
	later     []func() // each writes a block that follows the kernel's loop
}

// avx2Twins writes each kernel as Go assembly that does eight lanes a pass.
func avx2Twins(kernels []*kernel) string {
	a := &avx2{}
	a.line("//go:build %s\n\n#include \"textflag.h\"", onAVX2)
	for _, k := range kernels {
		a.kernel(k)
	}
	a.line("")
	for i, c := range a.constants {
		for pair := range 4 {
			a.line("DATA constants<>+%d(SB)/8, $0x%08x%08x", i*32+pair*8, c, c)
		}
	}
	a.line("GLOBL constants<>(SB), RODATA|NOPTR, $%d", len(a.constants)*32)
	return a.String()
}

func (a *avx2) do(format string, args ...any) { a.line("\t"+format, args...) }

func (a *avx2) label() string {
	a.labels++
	return fmt.Sprint("l", a.labels)
}

func (a *avx2) kernel(k *kernel) {
	homes, slots := allocate(k, avx2Registers, true)
	a.homes, a.labels = map[*value]string{}, 0
	for v, h := range homes {
		a.homes[v] = fmt.Sprintf("%d(%s)", h.number*32, slotsRegister)
		if h.register {
			a.homes[v] = fmt.Sprint("Y", h.number)
		}
	}
	a.line("\nTEXT ·vector%s(SB), $%d-48", k.symbol(), slots*32+64)
	registers := slices.Concat(rootRegisters[:2], memoryRegisters, []string{"CX", resultRegister})
	for i, name := range strings.Fields("p c b d n result") {
		a.do("MOVQ %s+%d(FP), %s", name, i*8, registers[i])
	}
	a.do("LEAQ 63(SP), %s\n\tANDQ $-32, %[1]s", slotsRegister)
	a.steps(k.prologue)
	a.do("PCALIGN $32\npass:")
	a.steps(k.body)
	a.do("ADDQ $32, SI\n\tADDQ $32, DX\n\tINCQ %s", resultRegister)
	a.do("SUBQ $8, CX\n\tJGT pass\n\tVZEROUPPER\n\tRET")
	for ; len(a.later) > 0; a.later = a.later[1:] {
		a.later[0]()
	}
}

func at(p *place, offset int64) string {
	return fmt.Sprintf("%d(%s)", p.offset+offset, rootRegisters[p.root])
}

// constant returns the memory that holds a word in all eight lanes.
func (a *avx2) constant(word uint32) string {
	if !slices.Contains(a.constants, word) {
		a.constants = append(a.constants, word)
	}
	return fmt.Sprintf("constants<>+%d(SB)", slices.Index(a.constants, word)*32)
}

func isRegister(operand string) bool { return strings.HasPrefix(operand, "Y") }

// operand returns v in a register or in memory, using spare if it must.
func (a *avx2) operand(v *value, spare string) string {
	switch {
	case v.constant:
		return a.constant(v.bits)
	case v.from != nil:
		a.do("VBROADCASTSS %s, %s", at(v.from, 0), spare)
		return spare
	}
	return a.homes[v]
}

func (a *avx2) register(v *value, spare string) string {
	operand := a.operand(v, spare)
	if !isRegister(operand) {
		a.do("VMOVUPS %s, %s", operand, spare)
		return spare
	}
	return operand
}

func (a *avx2) column(s *step) string {
	if s.place == nil {
		return fmt.Sprintf("%d(%s)", s.offset*4, memoryRegisters[s.memory])
	}
	a.do("MOVL %s, AX", at(s.place, 0))
	return fmt.Sprintf("%d(%s)(AX*4)", s.offset*4, memoryRegisters[s.memory])
}

func (a *avx2) steps(steps []*step) {
	for _, s := range steps {
		switch {
		case s.op == "set":
			a.copy(s.args[0], a.homes[s.to])
		case s.to != nil && isRegister(a.homes[s.to]):
			a.compute(s, a.homes[s.to])
		case s.to != nil:
			a.compute(s, "Y15")
			a.do("VMOVUPS Y15, %s", a.homes[s.to])
		case s.op == "store":
			column, v := a.column(s), a.register(s.args[0], "Y13")
			if len(s.args) > 1 {
				a.do("VMOVUPS %s, Y15", column)
				a.do("VBLENDVPS %s, %s, Y15, Y13", a.register(s.args[1], "Y14"), v)
				v = "Y13"
			}
			a.do("VMOVUPS %s, %s", v, column)
		case s.op == "prefetch":
			a.do("PREFETCHT1 %s", a.column(s))
		case s.op == "report":
			a.do("VMOVMSKPS %s, AX\n\tMOVB AX, %d(%s)", a.register(s.args[0], "Y13"), s.offset*maskBytes, resultRegister)
		case s.op == "pack":
			a.pack(s)
		case s.op == "while":
			a.do("VTESTPS %s, %[1]s\n\tJEQ %s", a.register(s.args[0], "Y13"), a.exits[len(a.exits)-1])
		default:
			a.control(s)
		}
	}
}

func (a *avx2) copy(v *value, to string) {
	spare := "Y15"
	if isRegister(to) {
		spare = to
	}
	if a.homes[v] == to {
		return
	}
	if from := a.register(v, spare); from != to {
		a.do("VMOVUPS %s, %s", from, to)
	}
}

func (a *avx2) control(s *step) {
	top, end := a.label(), a.label()
	if s.loops() {
		a.exits = append(a.exits, end)
		defer func() { a.exits = a.exits[:len(a.exits)-1] }()
	}
	switch s.op {
	case "if":
		a.do("CMPB %s, $0", at(s.place, 0))
		if len(s.body) == 0 {
			a.do("JNE %s", end)
		} else {
			a.do("JEQ %s", top)
			a.steps(s.body)
			if len(s.otherwise) > 0 {
				a.do("JMP %s", end)
			}
			a.line("%s:", top)
		}
		a.steps(s.otherwise)
	case "any":
		// The block is seldom run, so it goes after the loop.
		a.do("VTESTPS %s, %[1]s\n\tJNE %s", a.register(s.args[0], "Y13"), top)
		a.later = append(a.later, func() {
			a.line("%s:", top)
			a.steps(s.body)
			a.do("JMP %s", end)
		})
	case "range":
		element, last := rootRegisters[s.depth], fmt.Sprintf("%d(SP)", (s.depth-inElement)*8)
		a.do("IMUL3Q $%d, %s, AX\n\tTESTQ AX, AX\n\tJEQ %s", s.size, at(s.place, 8), end)
		a.do("MOVQ %s, %s\n\tADDQ %[2]s, AX\n\tMOVQ AX, %s\n%s:", at(s.place, 0), element, last, top)
		a.steps(s.body)
		a.do("ADDQ $%d, %s\n\tCMPQ %[2]s, %s\n\tJNE %s", s.size, element, last, top)
	case "loop":
		a.line("%s:", top)
		a.steps(s.body)
		a.do("JMP %s", top)
	}
	a.line("%s:", end)
}

// pack moves the rows that stay to the front of the pass's eight, and takes the output back by the others.
func (a *avx2) pack(s *step) {
	top, end := a.label(), a.label()
	a.do("VMOVMSKPS %s, AX\n\tTESTL AX, AX\n\tJEQ %s", a.register(s.args[0], "Y13"), end)
	a.do("MOVQ %s, R12\n\tTESTQ R12, R12\n\tJEQ %s\n\tMOVQ %s, R11", at(s.place, 8), end, at(s.place, 0))
	a.do("LEAQ ·keptLanes(SB), BX\n\tVPMOVZXBD (BX)(AX*8), Y14\n%s:", top)
	a.do("MOVL (R11), BX\n\tVPERMPS (DX)(BX*4), Y14, Y13\n\tVMOVUPS Y13, (DX)(BX*4)")
	a.do("ADDQ $4, R11\n\tDECQ R12\n\tJNE %s", top)
	a.do("POPCNTL AX, AX\n\tSHLQ $2, AX\n\tSUBQ AX, DX\n%s:", end)
}

func (a *avx2) compute(s *step, to string) {
	if s.op == "load" {
		a.do("VMOVUPS %s, %s", a.column(s), to)
		return
	}
	x := s.args[0]
	switch op := s.op; {
	case op == "gather":
		a.gather(s, to)
	case op == "index":
		a.clampIndex(s)
		a.do("VPMULLD %s, Y13, %s", a.constant(uint32(s.size)), to)
	case op == "row":
		a.do("MOVQ %s, BX", at(s.place, 0))
		a.do("MOVL %d+%s, AX\n\tVMOVUPS %d(BX)(AX*1), X%s", s.lane*4, a.homes[x], s.offset, to[1:])
		a.do("MOVL %d+%s, AX\n\tVINSERTF128 $1, %d(BX)(AX*1), %s, %[4]s", s.lane*4+16, a.homes[x], s.offset, to)
	case op == "zip":
		a.do("VUNPCK%cP%c %s, %s, %s", "LH"[s.lane], "SD"[s.size-1], a.operand(s.args[1], "Y14"), a.register(x, "Y13"), to)
	case op == "pick" && s.args[1].constant && s.args[1].bits == 0:
		a.do("VANDNPS %s, %s, %s", a.operand(s.args[2], "Y14"), a.register(x, "Y13"), to)
	case op == "pick":
		a.do("VBLENDVPS %s, %s, %s, %s", a.register(x, "Y13"), a.operand(s.args[1], "Y14"), a.register(s.args[2], "Y15"), to)
	case op == "convert" && s.to.kind == "float32" && x.kind == "int32":
		a.do("VCVTDQ2PS %s, %s", a.operand(x, "Y13"), to)
	case op == "sqrt":
		a.do("VSQRTPS %s, %s", a.operand(x, "Y13"), to)
	case op == "floor":
		a.do("VROUNDPS $9, %s, %s", a.operand(x, "Y13"), to)
	case op == "abs":
		a.do("VANDPS %s, %s, %s", a.constant(1<<31-1), a.register(x, "Y13"), to)
	case op == "negate":
		a.do("VXORPS %s, %s, %s", a.constant(1<<31), a.register(x, "Y13"), to)
	case op == "<<":
		a.do("VPSLLD $%d, %s, %s", s.offset, a.register(x, "Y13"), to)
	case op == ">>" && x.kind == "uint32":
		a.do("VPSRLD $%d, %s, %s", s.offset, a.register(x, "Y13"), to)
	default:
		form, ok := avx2Forms[x.kind+" "+op]
		if !ok {
			panic("no instruction for " + x.kind + " " + op)
		}
		y := s.args[1]
		if slices.Contains(commutes, form) && x.from == nil && !isRegister(a.homes[x]) {
			x, y = y, x
		}
		a.do("%s %s, %s, %s", form, a.operand(y, "Y14"), a.register(x, "Y13"), to)
	}
}

// clampIndex leaves in Y13 each lane's index, kept inside the slice, as spare lanes hold anything.
func (a *avx2) clampIndex(s *step) {
	a.do("VPBROADCASTD %s, Y14\n\tVPADDD %s, Y14, Y14", at(s.place, 8), a.constant(allLanes))
	a.do("VPMINUD %s, Y14, Y13", a.operand(s.args[0], "Y13"))
}

func (a *avx2) gather(s *step, to string) {
	a.clampIndex(s)
	if s.size != 4 {
		a.do("VPMULLD %s, Y13, Y13", a.constant(uint32(s.size/4)))
	}
	a.do("MOVQ %s, BX\n\tVPCMPEQD Y14, Y14, Y14", at(s.place, 0))
	a.do("VPXOR %s, %[1]s, %[1]s\n\tVGATHERDPS Y14, %d(BX)(Y13*4), %[1]s", to, s.offset)
}
