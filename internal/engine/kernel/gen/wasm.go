package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// wasmPointer is the bytes in a pointer under TinyGo. A slice's length follows its pointer.
const wasmPointer = 4

// wasmForms is the instruction for each operator, by its first argument's kind.
var wasmForms = map[string]string{
	"float32 +": "f32x4.add", "float32 -": "f32x4.sub", "float32 *": "f32x4.mul", "float32 /": "f32x4.div",
	"float32 <": "f32x4.lt", "float32 <=": "f32x4.le", "float32 ==": "f32x4.eq",
	"float32 sqrt": "f32x4.sqrt", "float32 floor": "f32x4.floor", "float32 abs": "f32x4.abs", "float32 negate": "f32x4.neg",
	"uint32 +": "i32x4.add", "uint32 -": "i32x4.sub", "uint32 *": "i32x4.mul", "uint32 ==": "i32x4.eq",
	"uint32 &": "v128.and", "uint32 |": "v128.or", "uint32 ^": "v128.xor",
	"bool &&": "v128.and", "bool ||": "v128.or", "bool ^": "v128.xor",
}

type wasm struct {
	text
	constants []uint32
	// hoisted names the locals that hold the loop's flags and column offsets, by the code that reads each.
	// Engines do not move a load out of a loop that stores.
	hoisted map[string]string
}

// packShuffles returns the byte shuffles of "pack" for four lanes, one for each set of lanes to leave out.
func packShuffles() (table []uint32) {
	for hidden := range 16 {
		var shuffle [4]uint32
		kept := 0
		for lane := range uint32(4) {
			if hidden>>lane&1 == 0 {
				shuffle[kept] = 0x03020100 + lane*0x04040404
				kept++
			}
		}
		table = append(table, shuffle[:]...)
	}
	return table
}

// wasmConstants returns the table that the kernels load constants from, because
// engines take three instructions to make a vector that is written in the code.
// It starts with the shuffles of "pack".
func wasmConstants(kernels []*kernel) []uint32 {
	words := map[uint32]bool{}
	for _, k := range kernels {
		walk(k.steps(), func(s *step) {
			for _, a := range s.args {
				if a.constant {
					words[a.bits] = true
				}
			}
		})
	}
	return append(packShuffles(), slices.Sorted(maps.Keys(words))...)
}

// wasmModule writes the kernels, four lanes a pass, as a module that works on the core's memory.
func wasmModule(kernels []*kernel) string {
	w := &wasm{constants: wasmConstants(kernels)}
	w.line(`(module (import "core" "memory" (memory 0))`)
	for _, k := range kernels {
		w.kernel(k)
	}
	w.line(")")
	return w.String()
}

func (w *wasm) kernel(k *kernel) {
	w.line(`(func (export %q) (param $r0 i32) (param $r1 i32) (param $m0 i32) (param $m1 i32)`, k.symbol())
	w.line("(param $n i32) (param $result i32) (param $constants i32) (local $i i32) (local $at i32) (local $vector v128)")
	for root := inElement; root < inElement+maxDepth; root++ {
		w.line("(local $r%d i32) (local $left%[1]d i32)", root)
	}
	declared := map[*value]bool{}
	walk(k.steps(), func(s *step) {
		if s.to != nil && !declared[s.to] {
			declared[s.to] = true
			w.line("(local $v%d v128)", s.to.id)
		}
	})
	w.hoist(k)
	w.steps(k.prologue)
	w.line("(loop $pass")
	w.steps(k.body)
	w.line("(local.set $m0 (i32.add (local.get $m0) (i32.const 16))) (local.set $m1 (i32.add (local.get $m1) (i32.const 16)))")
	w.line("(br_if $pass (i32.lt_s (local.tee $i (i32.add (local.get $i) (i32.const 4))) (local.get $n)))))")
}

// hoist reads before the loop the column offsets, and the slices that are indexed, that every pass needs.
func (w *wasm) hoist(k *kernel) {
	w.hoisted = nil
	var reads []string
	for _, s := range k.body {
		switch {
		case s.place == nil || s.place.root >= inElement:
		case s.op == "load" || s.op == "store":
			reads = append(reads, w.columnOffset(s.place))
		case s.op == "row" || s.op == "gather":
			reads = append(reads, w.elements(s.place))
		}
	}
	slices.Sort(reads)
	reads, w.hoisted = slices.Compact(reads), map[string]string{}
	for i, read := range reads {
		w.line("(local $h%d i32)", i)
		w.hoisted[read] = fmt.Sprintf("(local.get $h%d)", i)
	}
	for i, read := range reads {
		w.line("(local.set $h%d %s)", i, read)
	}
}

func (w *wasm) read(code string) string { return cmp.Or(w.hoisted[code], code) }

func (w *wasm) columnOffset(p *place) string {
	return w.read("(i32.shl " + load("i32.load", p, 0) + " (i32.const 2))")
}

func (w *wasm) elements(slice *place) string { return w.read(load("i32.load", slice, 0)) }

func load(instruction string, p *place, offset int64) string {
	return fmt.Sprintf("(%s offset=%d (local.get $r%d))", instruction, p.offset+offset, p.root)
}

func (w *wasm) get(v *value) string {
	switch {
	case v.constant && v.bits == 0:
		return "(v128.const i32x4 0 0 0 0)"
	case v.constant:
		return fmt.Sprintf("(v128.load32_splat offset=%d (local.get $constants))", 4*slices.Index(w.constants, v.bits))
	case v.from != nil:
		return load("v128.load32_splat", v.from, 0)
	}
	return fmt.Sprintf("(local.get $v%d)", v.id)
}

func (w *wasm) column(s *step) string {
	if s.place == nil {
		return fmt.Sprintf("offset=%d (local.get $m%d)", s.offset*4, s.memory)
	}
	return fmt.Sprintf("offset=%d (i32.add (local.get $m%d) %s)", s.offset*4, s.memory, w.columnOffset(s.place))
}

func (w *wasm) steps(steps []*step) {
	for _, s := range steps {
		switch s.op {
		case "prefetch":
		case "store":
			v := w.get(s.args[0])
			if len(s.args) > 1 {
				v = fmt.Sprintf("(v128.bitselect %s (v128.load %s) %s)", v, w.column(s), w.get(s.args[1]))
			}
			w.line("(v128.store %s %s)", w.column(s), v)
		case "report": // two passes share a byte of the result, which starts as zeros
			w.line("(if (v128.any_true %s) (then", w.get(s.args[0]))
			w.line("(local.set $at (i32.add (local.get $result) (i32.shr_u (local.get $i) (i32.const 3))))")
			w.line("(i32.store8 offset=%d (local.get $at) (i32.or (i32.load8_u offset=%[1]d (local.get $at))", s.offset*maskBytes)
			w.line("(i32.shl (i32x4.bitmask %s) (i32.and (local.get $i) (i32.const 4)))))))", w.get(s.args[0]))
		case "pack":
			w.pack(s)
		case "while":
			w.line("(br_if $exit (i32.eqz (v128.any_true %s)))", w.get(s.args[0]))
		case "if":
			w.nest(s.body, "(if "+load("i32.load8_u", s.place, 0)+" (then", ")")
			w.nest(s.otherwise, "(else", "))")
		case "any":
			w.nest(s.body, "(if (v128.any_true "+w.get(s.args[0])+") (then", "))")
		case "loop":
			w.nest(s.body, "(block $exit (loop $again", "(br $again)))")
		case "range":
			w.each(s.place, s.depth, s.size, func() { w.steps(s.body) })
		default:
			w.line("(local.set $v%d %s)", s.to.id, w.expression(s))
		}
	}
}

func (w *wasm) nest(steps []*step, before, after string) {
	w.line("%s", before)
	w.steps(steps)
	w.line("%s", after)
}

// each writes a loop over the elements of a slice, which it makes the given root.
func (w *wasm) each(slice *place, root int, size int64, body func()) {
	w.line("(block $exit (br_if $exit (i32.eqz (local.tee $left%d %s)))", root, load("i32.load", slice, wasmPointer))
	w.line("(local.set $r%d %s) (loop $each", root, load("i32.load", slice, 0))
	body()
	w.line("(local.set $r%d (i32.add (local.get $r%[1]d) (i32.const %d)))", root, size)
	w.line("(br_if $each (local.tee $left%d (i32.sub (local.get $left%[1]d) (i32.const 1))))))", root)
}

// pack moves the rows that stay to the front of the pass's four, and takes the output back by the others.
func (w *wasm) pack(s *step) {
	hidden := "(i32x4.bitmask " + w.get(s.args[0]) + ")"
	w.line("(if (v128.any_true %s) (then (if %s (then", w.get(s.args[0]), load("i32.load", s.place, wasmPointer))
	w.line("(local.set $vector (v128.load (i32.add (local.get $constants) (i32.shl %s (i32.const 4)))))", hidden)
	w.each(s.place, inElement, 4, func() {
		column := w.column(&step{memory: 1, place: &place{root: inElement}})
		w.line("(v128.store %s (i8x16.swizzle (v128.load %[1]s) (local.get $vector)))", column)
	})
	w.line("(local.set $m1 (i32.sub (local.get $m1) (i32.shl (i32.popcnt %s) (i32.const 2))))))))", hidden)
}

func (w *wasm) expression(s *step) string {
	if s.op == "load" {
		return "(v128.load " + w.column(s) + ")"
	}
	x, y, from := w.get(s.args[0]), "", s.args[0].kind
	if len(s.args) > 1 {
		y = w.get(s.args[1])
	}
	switch op := s.op; {
	case op == "index":
		return w.index(s, x)
	case op == "row":
		return fmt.Sprintf("(v128.load offset=%d %s)", s.offset, w.laneAddress(s, s.lane, x))
	case op == "zip":
		return fmt.Sprintf("(i8x16.shuffle %s %s %s)", zipBytes(int(s.size)*4, s.lane*8), x, y)
	case op == "gather":
		return w.gather(s, x)
	case op == "pick" && s.args[1].constant && s.args[1].bits == 0:
		return fmt.Sprintf("(v128.andnot %s %s)", w.get(s.args[2]), x)
	case op == "pick":
		return fmt.Sprintf("(v128.bitselect %s %s %s)", y, w.get(s.args[2]), x)
	case op == "convert" && from == "int32":
		return "(f32x4.convert_i32x4_s " + x + ")"
	case op == "set":
		return x
	case op == "minOf": // pmin and pmax give their first argument unless the second wins
		return fmt.Sprintf("(f32x4.pmin %s %s)", y, x)
	case op == "maxOf":
		return fmt.Sprintf("(f32x4.pmax %s %s)", y, x)
	case op == "<<":
		return fmt.Sprintf("(i32x4.shl %s (i32.const %d))", x, s.offset)
	case op == ">>":
		return fmt.Sprintf("(i32x4.shr_u %s (i32.const %d))", x, s.offset)
	case wasmForms[from+" "+op] == "":
		panic("no instruction for " + from + " " + op)
	}
	return fmt.Sprintf("(%s %s %s)", wasmForms[from+" "+s.op], x, y)
}

// zipBytes returns the shuffle that interleaves eight bytes of two vectors, some bytes at a time.
func zipBytes(each, from int) (list string) {
	for i := range 16 {
		list += fmt.Sprint(from+i/(2*each)*each+i/each%2*16+i%each, " ")
	}
	return list
}

// index returns each lane's offset in a slice, kept inside it, as spare lanes hold anything.
func (w *wasm) index(s *step, x string) string {
	x = fmt.Sprintf("(i32x4.min_u %s (i32x4.splat (i32.sub %s (i32.const 1))))", x, load("i32.load", s.place, wasmPointer))
	if s.size == 4 {
		return "(i32x4.shl " + x + " (i32.const 2))"
	}
	return fmt.Sprintf("(i32x4.mul %s (i32x4.splat (i32.const %d)))", x, s.size)
}

func (w *wasm) laneAddress(s *step, lane int, offsets string) string {
	return fmt.Sprintf("(i32.add %s (i32x4.extract_lane %d %s))", w.elements(s.place), lane, offsets)
}

// gather loads lane by lane, as WebAssembly has no instruction for it.
func (w *wasm) gather(s *step, index string) string {
	w.line("(local.set $vector %s)", w.index(s, index))
	v := fmt.Sprintf("(v128.load32_zero offset=%d %s)", s.offset, w.laneAddress(s, 0, "(local.get $vector)"))
	for i := 1; i < 4; i++ {
		v = fmt.Sprintf("(v128.load32_lane offset=%d %d %s %s)", s.offset, i, w.laneAddress(s, i, "(local.get $vector)"), v)
	}
	return v
}
