package main

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// AX and BX serve single steps, and CX counts the lanes that are left.
const (
	paramsRegister  = "DI"
	hitsRegister    = "R9"
	slotsRegister   = "R10"
	elementRegister = "R11"
	loopRegister    = "R12"
	fetchRegister   = "R13"
)

var columnRegisters = []string{"SI", "DX", "R8"}

// avx2Forms is the instruction for each operator of two arguments, by their
// kind. There is no fused multiply-add and no approximation among them.
var avx2Forms = map[string]string{
	"float32 +": "VADDPS", "float32 -": "VSUBPS", "float32 *": "VMULPS", "float32 /": "VDIVPS",
	"float32 least": "VMINPS", "float32 most": "VMAXPS",
	"float32 <": "VCMPPS $1,", "float32 <=": "VCMPPS $2,", "float32 ==": "VCMPPS $0,",
	"uint32 +": "VPADDD", "uint32 -": "VPSUBD", "uint32 *": "VPMULLD", "uint32 ==": "VPCMPEQD",
	"uint32 &": "VPAND", "uint32 |": "VPOR", "uint32 ^": "VPXOR",
	"bool &&": "VANDPS", "bool ||": "VORPS", "bool ^": "VXORPS",
}

// commutes lists the instructions whose arguments may swap, to read one from memory.
var commutes = []string{"VADDPS", "VMULPS", "VPADDD", "VPMULLD"}

type avx2 struct {
	text
	constants []uint32
	homes     map[*value]string
	labels    int
	exits     []string // of the loops that are open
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
		a.line("DATA constants<>+%d(SB)/4, $%#08x", i*4, c)
	}
	a.line("GLOBL constants<>(SB), RODATA|NOPTR, $%d", len(a.constants)*4)
	return a.String()
}

func (a *avx2) do(format string, args ...any) { a.line("\t"+format, args...) }

func (a *avx2) label() string {
	a.labels++
	return fmt.Sprint("l", a.labels)
}

func (a *avx2) kernel(k *kernel) {
	var slots int
	a.homes, slots = allocate(k)
	a.labels = 0
	names := strings.Split(k.spell("p", "%s", "n", "hits"), ", ")
	registers := slices.Concat([]string{paramsRegister}, columnRegisters[:len(k.columns)], []string{"CX", hitsRegister})
	a.line("\nTEXT ·vector%s(SB), $%d-%d", k.name, slots*32+32, len(names)*8)
	for i, name := range names {
		a.do("MOVQ %s+%d(FP), %s", name, i*8, registers[i])
	}
	a.do("LEAQ 31(SP), %s\n\tANDQ $-32, %[1]s", slotsRegister)
	for _, v := range k.invariants(shortBranch) {
		a.do("VBROADCASTSS %s, %s", a.address(v), a.target(v))
		a.keep(v)
	}
	if slices.Equal(k.columns, []string{"b", "d"}) {
		a.fetchingPass(k)
	} else {
		a.do("PCALIGN $32\npass:")
	}
	a.steps(k.body)
	if k.result != nil {
		a.do("VMOVMSKPS %s, AX\n\tMOVB AX, (%s)\n\tINCQ %[2]s", a.register(k.result, "Y13"), hitsRegister)
	}
	for _, r := range columnRegisters[:len(k.columns)] {
		a.do("ADDQ $32, %s", r)
	}
	a.do("SUBQ $8, CX\n\tJGT pass\n\tVZEROUPPER\n\tRET")
}

// fetchingPass starts the loop of a kernel that fills the draw buffer, whose
// parameters start with a [lane.Plain]. If that streams, every other pass, which is
// once for each cache line, fetches the slab's next block and the rows soon to be written.
func (a *avx2) fetchingPass(k *kernel) {
	const rowsAhead = 128
	fetched := a.label()
	a.do("MOVBQZX %d(%s), %s\n\tSHLQ $3, %[3]s", unsafe.Offsetof(lane.Plain{}.Streams), paramsRegister, fetchRegister)
	a.do("PCALIGN $32\npass:\n\tTESTQ %s, CX\n\tJEQ %s", fetchRegister, fetched)
	for c := lane.X; c <= lane.Owner; c += lane.Pitch {
		a.do("PREFETCHT1 %d(%s)", (c+lane.Stride)*4, columnRegisters[0])
	}
	walk(k.body, func(s *step) {
		if s.op == "store" {
			a.do("PREFETCHT0 %d%s", rowsAhead*4, a.column(s))
		}
	})
	a.line("%s:", fetched)
}

func at(p *place, offset int64) string {
	if p.element {
		return fmt.Sprintf("%d(%s)", p.offset+offset, elementRegister)
	}
	return fmt.Sprintf("%d(%s)", p.offset+offset, paramsRegister)
}

func (a *avx2) constant(word uint32) string {
	if !slices.Contains(a.constants, word) {
		a.constants = append(a.constants, word)
	}
	return fmt.Sprintf("constants<>+%d(SB)", slices.Index(a.constants, word)*4)
}

func (a *avx2) address(v *value) string {
	if v.constant {
		return a.constant(v.bits)
	}
	return at(v.from, 0)
}

func isRegister(operand string) bool { return strings.HasPrefix(operand, "Y") }

// operand returns v in a register or in memory, using spare if it must.
func (a *avx2) operand(v *value, spare string) string {
	if home := a.homes[v]; home != "" {
		return home
	}
	a.do("VBROADCASTSS %s, %s", a.address(v), spare)
	return spare
}

func (a *avx2) register(v *value, spare string) string {
	operand := a.operand(v, spare)
	if !isRegister(operand) {
		a.do("VMOVUPS %s, %s", operand, spare)
		return spare
	}
	return operand
}

// target returns the register in which to compute v, which keep then stores if v lives on the stack.
func (a *avx2) target(v *value) string {
	if isRegister(a.homes[v]) {
		return a.homes[v]
	}
	return "Y15"
}

func (a *avx2) keep(v *value) {
	if !isRegister(a.homes[v]) {
		a.do("VMOVUPS Y15, %s", a.homes[v])
	}
}

func (a *avx2) column(s *step) string {
	if s.place == nil {
		return fmt.Sprintf("%d(%s)", s.offset*4, columnRegisters[s.memory])
	}
	a.do("MOVL %s, AX", at(s.place, 0))
	return fmt.Sprintf("(%s)(AX*4)", columnRegisters[s.memory])
}

func (a *avx2) steps(steps []*step) {
	for _, s := range steps {
		switch {
		case s.to != nil:
			a.compute(s, a.target(s.to))
			a.keep(s.to)
		case s.op == "store":
			column, v := a.column(s), a.register(s.args[0], "Y13")
			if len(s.args) > 1 {
				a.do("VMOVUPS %s, Y15", column)
				a.do("VBLENDVPS %s, %s, Y15, Y13", a.register(s.args[1], "Y14"), v)
				v = "Y13"
			}
			a.do("VMOVUPS %s, %s", v, column)
		case s.op == "while":
			a.do("VTESTPS %s, %[1]s\n\tJEQ %s", a.register(s.args[0], "Y13"), a.exits[len(a.exits)-1])
		default:
			a.control(s)
		}
	}
}

func (a *avx2) control(s *step) {
	top, end := a.label(), a.label()
	switch s.op {
	case "if":
		a.do("CMPB %s, $0\n\tJEQ %s", at(s.place, 0), end)
		a.steps(s.body)
	case "unless":
		a.do("CMPB %s, $0\n\tJNE %s", at(s.place, 0), end)
		a.steps(s.body)
	case "any":
		a.do("VTESTPS %s, %[1]s\n\tJEQ %s", a.register(s.args[0], "Y13"), end)
		a.steps(s.body)
	case "range":
		a.do("MOVQ %s, %s\n\tTESTQ %[2]s, %[2]s\n\tJEQ %s", at(s.place, 8), loopRegister, end)
		a.do("MOVQ %s, %s\n%s:", at(s.place, 0), elementRegister, top)
		a.steps(s.body)
		a.do("ADDQ $%d, %s\n\tDECQ %s\n\tJNE %s", s.size, elementRegister, loopRegister, top)
	case "loop":
		a.line("%s:", top)
		a.exits = append(a.exits, end)
		a.steps(s.body)
		a.exits = a.exits[:len(a.exits)-1]
		a.do("JMP %s", top)
	}
	a.line("%s:", end)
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
	case op == "set" && len(s.args) > 1:
		a.blend(s.args[1], x, s.to, to)
	case op == "pick":
		a.blend(x, s.args[1], s.args[2], to)
	case op == "convert" && s.to.kind == "float32" && x.kind == "int32":
		a.do("VCVTDQ2PS %s, %s", a.operand(x, "Y13"), to)
	case op == "convert" && s.to.kind == "int32" && x.kind == "float32":
		a.do("VCVTTPS2DQ %s, %s", a.operand(x, "Y13"), to)
	case op == "set", op == "bits", op == "float", op == "convert" && s.to.kind != "float32" && x.kind != "float32":
		if from := a.operand(x, to); from != to {
			a.do("VMOVUPS %s, %s", from, to)
		}
	case op == "sqrt":
		a.do("VSQRTPS %s, %s", a.operand(x, "Y13"), to)
	case op == "floor":
		a.do("VROUNDPS $9, %s, %s", a.operand(x, "Y13"), to)
	case op == "abs":
		a.do("VBROADCASTSS %s, Y14\n\tVANDPS %s, Y14, %s", a.constant(1<<31-1), a.operand(x, "Y13"), to)
	case op == "negate":
		a.do("VBROADCASTSS %s, Y14\n\tVXORPS %s, Y14, %s", a.constant(1<<31), a.operand(x, "Y13"), to)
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
		if slices.Contains(commutes, form) && !isRegister(a.homes[x]) {
			x, y = y, x
		}
		a.do("%s %s, %s, %s", form, a.operand(y, "Y14"), a.register(x, "Y13"), to)
	}
}

func (a *avx2) blend(mask, yes, no *value, to string) {
	a.do("VBLENDVPS %s, %s, %s, %s", a.register(mask, "Y13"), a.operand(yes, "Y14"), a.register(no, "Y15"), to)
}

// gather keeps each index inside the slice, as spare lanes hold anything. Where
// all eight agree, as the owners of most particles do, one load serves.
func (a *avx2) gather(s *step, to string) {
	mixed, end := a.label(), a.label()
	a.do("MOVQ %s, AX\n\tDECQ AX\n\tVMOVD AX, X14\n\tVPBROADCASTD X14, Y14", at(s.place, 8))
	a.do("VPMINUD %s, Y14, Y13\n\tMOVQ %s, BX", a.operand(s.args[0], "Y13"), at(s.place, 0))
	a.do("VPBROADCASTD X13, Y14\n\tVPXOR Y13, Y14, Y14\n\tVPTEST Y14, Y14\n\tJNE %s", mixed)
	a.do("VMOVD X13, AX\n\tIMUL3Q $%d, AX, AX\n\tVBROADCASTSS %d(BX)(AX*1), %s\n\tJMP %s\n%s:", s.size, s.offset, to, end, mixed)
	a.do("VPBROADCASTD %s, Y14\n\tVPMULLD Y14, Y13, Y13", a.constant(uint32(s.size/4)))
	a.do("VPCMPEQD Y14, Y14, Y14\n\tVPXOR %s, %[1]s, %[1]s\n\tVGATHERDPS Y14, %d(BX)(Y13*4), %[1]s\n%[3]s:", to, s.offset, end)
}
