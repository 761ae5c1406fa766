package main

import (
	"fmt"
	"go/types"
	"slices"
)

// wasmSizes is TinyGo's layout: an int or a pointer takes four bytes, and 64-bit numbers are aligned to eight.
var wasmSizes = types.SizesFor("gc", "amd64p32")

// wasmLength is the offset of a slice's length, which follows its pointer.
const wasmLength = 4

// wasmForms is the instruction for each operator, by its first argument's kind.
var wasmForms = map[string]string{
	"float32 +": "f32x4.add", "float32 -": "f32x4.sub", "float32 *": "f32x4.mul", "float32 /": "f32x4.div",
	"float32 <": "f32x4.lt", "float32 <=": "f32x4.le", "float32 ==": "f32x4.eq",
	"float32 sqrt": "f32x4.sqrt", "float32 floor": "f32x4.floor", "float32 abs": "f32x4.abs", "float32 negate": "f32x4.neg",
	"uint32 +": "i32x4.add", "uint32 -": "i32x4.sub", "uint32 *": "i32x4.mul", "uint32 ==": "i32x4.eq",
	"uint32 &": "v128.and", "uint32 |": "v128.or", "uint32 ^": "v128.xor",
	"bool &&": "v128.and", "bool ||": "v128.or", "bool ^": "v128.xor",
}

// wasmBranch is longer than [shortBranch], as an engine takes two instructions to load a parameter.
const wasmBranch = 20

type wasm struct {
	text
	prepared []*value
}

// wasmModule writes the kernels, four lanes a pass, as a module that works on the core's memory.
func wasmModule(kernels []*kernel) string {
	w := &wasm{}
	w.line(`(module (import "core" "memory" (memory 0))`)
	for _, k := range kernels {
		w.kernel(k)
	}
	w.line(")")
	return w.String()
}

func (w *wasm) kernel(k *kernel) {
	w.line(`(func (export %q) (param $p i32)`, k.name)
	for i := range k.columns {
		w.line("(param $m%d i32)", i)
	}
	w.line("(param $n i32)")
	if k.result != nil {
		w.line("(param $hits i32)")
	}
	w.line("(local $i i32) (local $e i32) (local $left i32) (local $base i32) (local $bits i32) (local $at v128)")
	w.prepared = nil
	invariants := k.invariants(wasmBranch)
	locals := slices.Clone(invariants)
	var columns, tables []int64 // the parameters that name a column, and the slices, by their offsets
	walk(k.body, func(s *step) {
		if (s.op == "load" || s.op == "store") && s.place != nil && !s.place.element && !slices.Contains(columns, s.place.offset) {
			columns = append(columns, s.place.offset)
			w.line("(local $c%d i32)", s.place.offset)
		}
		if s.op == "gather" && !s.place.element && !slices.Contains(tables, s.place.offset) {
			tables = append(tables, s.place.offset)
			w.line("(local $t%d i32) (local $last%[1]d v128)", s.place.offset)
		}
		if s.to != nil && !slices.Contains(locals, s.to) {
			locals = append(locals, s.to)
		}
	})
	for _, v := range locals {
		w.line("(local $v%d v128)", v.id)
	}
	for _, v := range invariants {
		w.line("(local.set $v%d %s)", v.id, w.get(v))
	}
	w.prepared = invariants
	for _, offset := range columns {
		w.line("(local.set $c%d (i32.shl (i32.load offset=%[1]d (local.get $p)) (i32.const 2)))", offset)
	}
	for _, offset := range tables {
		w.line("(local.set $t%d (i32.load offset=%[1]d (local.get $p)))", offset)
		w.line("(local.set $last%d %s)", offset, lastIndex(&place{offset: offset}))
	}
	w.line("(loop $pass")
	lanes := 4
	if k.result != nil && size(k.body) <= shortKernel {
		lanes = 8
		w.pass(k, "(local.set $bits (i32x4.bitmask %s))")
		w.pass(k, "(local.set $bits (i32.or (local.get $bits) (i32.shl (i32x4.bitmask %s) (i32.const 4))))")
	} else { // two passes share a byte of the result
		w.pass(k, `(local.set $bits (i32.or (i32.shl (i32x4.bitmask %s) (i32.and (local.get $i) (i32.const 4)))
  (select (local.get $bits) (i32.const 0) (i32.and (local.get $i) (i32.const 4)))))`)
	}
	if k.result != nil {
		w.line("(i32.store8 (i32.add (local.get $hits) (i32.shr_u (local.get $i) (i32.const 3))) (local.get $bits))")
	}
	w.line("(br_if $pass (i32.lt_s (local.tee $i (i32.add (local.get $i) (i32.const %d))) (local.get $n)))))", lanes)
}

// shortKernel is the most steps in a kernel that is written twice, to make a whole byte of its result at once.
const shortKernel = 48

func size(steps []*step) (n int) {
	walk(steps, func(*step) { n++ })
	return n
}

// pass does four lanes. If the kernel has a result, keep is the format of what takes it.
func (w *wasm) pass(k *kernel, keep string) {
	if w.steps(k.body); k.result != nil {
		w.line(keep, w.get(k.result))
	}
	for i := range k.columns {
		w.line("(local.set $m%d (i32.add (local.get $m%[1]d) (i32.const 16)))", i)
	}
}

func read32(instruction string, p *place, offset int64) string {
	base := "$p"
	if p.element {
		base = "$e"
	}
	return fmt.Sprintf("(%s offset=%d (local.get %s))", instruction, p.offset+offset, base)
}

func (w *wasm) get(v *value) string {
	switch {
	case !v.uniform() || slices.Contains(w.prepared, v):
		return fmt.Sprintf("(local.get $v%d)", v.id)
	case v.constant:
		return fmt.Sprintf("(v128.const i32x4 %d %[1]d %[1]d %[1]d)", v.bits)
	}
	return read32("v128.load32_splat", v.from, 0)
}

func wasmColumn(s *step) string {
	if s.place == nil {
		return fmt.Sprintf("offset=%d (local.get $m%d)", s.offset*4, s.memory)
	}
	if !s.place.element {
		return fmt.Sprintf("(i32.add (local.get $m%d) (local.get $c%d))", s.memory, s.place.offset)
	}
	return fmt.Sprintf("(i32.add (local.get $m%d) (i32.shl %s (i32.const 2)))", s.memory, read32("i32.load", s.place, 0))
}

func (w *wasm) steps(steps []*step) {
	for _, s := range steps {
		switch s.op {
		case "store":
			v := w.get(s.args[0])
			if len(s.args) > 1 {
				v = fmt.Sprintf("(v128.bitselect %s (v128.load %s) %s)", v, wasmColumn(s), w.get(s.args[1]))
			}
			w.line("(v128.store %s %s)", wasmColumn(s), v)
		case "while":
			w.line("(br_if $exit (i32.eqz (v128.any_true %s)))", w.get(s.args[0]))
		case "if":
			w.nest(s, "(if "+read32("i32.load8_u", s.place, 0)+" (then", "))")
		case "unless":
			w.nest(s, "(if (i32.eqz "+read32("i32.load8_u", s.place, 0)+") (then", "))")
		case "any":
			w.nest(s, "(if (v128.any_true "+w.get(s.args[0])+") (then", "))")
		case "loop":
			w.nest(s, "(block $exit (loop $again", "(br $again)))")
		case "range":
			w.line("(local.set $e %s)", read32("i32.load", s.place, 0))
			w.nest(s, "(if (local.tee $left "+read32("i32.load", s.place, wasmLength)+") (then (loop $each",
				fmt.Sprintf("(local.set $e (i32.add (local.get $e) (i32.const %d)))", s.size)+
					" (br_if $each (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))))")
		default:
			w.line("(local.set $v%d %s)", s.to.id, w.expression(s))
		}
	}
}

func (w *wasm) nest(s *step, before, after string) {
	w.line("%s", before)
	w.steps(s.body)
	w.line("%s", after)
}

func (w *wasm) expression(s *step) string {
	if s.op == "load" {
		return "(v128.load " + wasmColumn(s) + ")"
	}
	x, y, from := w.get(s.args[0]), "", s.args[0].kind
	if len(s.args) > 1 {
		y = w.get(s.args[1])
	}
	switch op := s.op; {
	case op == "gather":
		return w.gather(s, x)
	case op == "set" && y != "":
		return fmt.Sprintf("(v128.bitselect %s %s %s)", x, w.get(s.to), y)
	case op == "pick" && s.args[1].constant && s.args[1].bits == 0:
		return fmt.Sprintf("(v128.andnot %s %s)", w.get(s.args[2]), x)
	case op == "pick":
		return fmt.Sprintf("(v128.bitselect %s %s %s)", y, w.get(s.args[2]), x)
	case op == "convert" && s.to.kind == "float32":
		return "(f32x4.convert_i32x4_s " + x + ")"
	case op == "convert" && from == "float32":
		return "(i32x4.trunc_sat_f32x4_s " + x + ")"
	case op == "set", op == "bits", op == "float", op == "convert":
		return x
	case op == "least": // pmin and pmax give their first argument unless the second wins
		return fmt.Sprintf("(f32x4.pmin %s %s)", y, x)
	case op == "most":
		return fmt.Sprintf("(f32x4.pmax %s %s)", y, x)
	case op == "<<":
		return fmt.Sprintf("(i32x4.shl %s (i32.const %d))", x, s.offset)
	case op == ">>":
		return fmt.Sprintf("(i32x4.shr_u %s (i32.const %d))", x, s.offset)
	}
	return fmt.Sprintf("(%s %s %s)", wasmForms[from+" "+s.op], x, y)
}

func lastIndex(slice *place) string {
	return fmt.Sprintf("(i32x4.splat (i32.sub %s (i32.const 1)))", read32("i32.load", slice, wasmLength))
}

// gather loads lane by lane, as WebAssembly has no instruction for it.
func (w *wasm) gather(s *step, index string) string {
	base, last := fmt.Sprintf("(local.get $t%d)", s.place.offset), fmt.Sprintf("(local.get $last%d)", s.place.offset)
	if s.place.element {
		base, last = read32("i32.load", s.place, 0), lastIndex(s.place)
	}
	w.line("(local.set $base %s)", base)
	if index = fmt.Sprintf("(i32x4.min_u %s %s)", index, last); s.size == 4 {
		w.line("(local.set $at (i32x4.shl %s (i32.const 2)))", index)
	} else {
		w.line("(local.set $at (i32x4.mul %s (i32x4.splat (i32.const %d))))", index, s.size)
	}
	address := func(i int) string {
		return fmt.Sprintf("(i32.add (local.get $base) (i32x4.extract_lane %d (local.get $at)))", i)
	}
	v := fmt.Sprintf("(v128.load32_zero offset=%d %s)", s.offset, address(0))
	for i := 1; i < 4; i++ {
		v = fmt.Sprintf("(v128.load32_lane offset=%d %d %s %s)", s.offset, i, address(i), v)
	}
	return v
}
