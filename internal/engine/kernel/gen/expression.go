package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// An expression stands for a *value, a *variable or one of these.
type (
	record []any // a struct's fields
	tuple  []any // a call's results
	memory int   // a Columns argument
	field  struct {
		place *place
		typ   types.Type
	}
	// flagTest is a bool field, or its negation.
	flagTest struct {
		place *place
		on    bool
	}
	// element is, in each lane, a part of one element of a slice.
	element struct {
		slice        *place
		index        *value
		size, offset int64
		path         string
		typ          types.Type
	}
)

// intrinsics are the functions that each instruction set has an instruction for.
var intrinsics = map[string]bool{
	"minOf": true, "maxOf": true, "pick": true, "sqrt": true, "floor": true, "abs": true, "bits": true, "float": true,
}

func kindOf(t types.Type) string { return types.Default(t).Underlying().(*types.Basic).Name() }

func (t *translator) emit(s *step) { *t.steps = append(*t.steps, s) }

func (t *translator) fresh(kind string) *value {
	t.values++
	return &value{id: t.values, kind: kind}
}

func (t *translator) result(s *step, kind string) *value {
	s.to = t.fresh(kind)
	t.emit(s)
	return s.to
}

// once returns the result of a step, which it emits unless an earlier one gave the same.
func (t *translator) once(s *step, kind string) *value {
	key := fmt.Sprint(s.op, kind, s.offset, s.size, s.lane)
	for _, a := range s.args {
		key += fmt.Sprint(" ", a.id)
	}
	if s.place != nil {
		key += s.place.code
	}
	if t.computed[key] == nil {
		t.computed[key] = t.result(s, kind)
	}
	return t.computed[key]
}

func (t *translator) compute(op, kind string, args ...*value) *value {
	if known := t.fold(op, kind, args); known != nil {
		return known
	}
	return t.once(&step{op: op, args: args}, kind)
}

func (t *translator) uniform(key, kind string) *value {
	if t.uniforms[key] == nil {
		t.uniforms[key] = t.fresh(kind)
	}
	return t.uniforms[key]
}

func (t *translator) constant(kind string, bits uint32) *value {
	v := t.uniform(fmt.Sprint(kind, bits), kind)
	v.constant, v.bits = true, bits
	return v
}

// parameter returns the number at a place, plus a constant if it names a column.
func (t *translator) parameter(p *place, kind string, plus uint32) *value {
	v := t.uniform(fmt.Sprint(p.code, p.offset, kind, plus), kind)
	v.from, v.bits = p, plus
	return v
}

func (t *translator) not(c *value) *value {
	if c.negates != nil {
		return c.negates
	}
	v := t.compute("^", "bool", c, t.boolConstant(true))
	if !v.constant {
		v.negates = c
	}
	return v
}

func (t *translator) list(list []ast.Expr) (all []any) {
	for _, e := range list {
		x := t.expression(e)
		if several, ok := x.(tuple); ok {
			return several
		}
		all = append(all, x)
	}
	return all
}

func (t *translator) expression(e ast.Expr) any {
	if known := t.info.Types[e]; known.Value != nil {
		return t.literal(kindOf(known.Type), known.Value)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return t.expression(e.X)
	case *ast.Ident:
		return t.names[t.info.Uses[e]]
	case *ast.SelectorExpr:
		return t.descend(t.expression(e.X), t.info.Selections[e].Index())
	case *ast.IndexExpr:
		return t.index(e)
	case *ast.CompositeLit:
		fields := t.info.TypeOf(e).Underlying().(*types.Struct)
		if len(e.Elts) != fields.NumFields() {
			t.refuse(e, "give every field, in order")
		}
		return t.current(record(t.list(e.Elts)))
	case *ast.UnaryExpr:
		return t.unary(e)
	case *ast.BinaryExpr:
		return t.binary(e.Op.String(), t.number(t.expression(e.X)), t.number(t.expression(e.Y)))
	case *ast.CallExpr:
		return t.call(e)
	}
	t.refuse(e, "kernels cannot have this expression")
	return nil
}

func (t *translator) index(e *ast.IndexExpr) any {
	list, ok := t.expression(e.X).(field)
	if !ok {
		return t.result(t.column("load", e.X, e.Index), "float32")
	}
	index, p := t.number(t.expression(e.Index)), list.place
	if array, ok := list.typ.Underlying().(*types.Array); ok {
		offset, name := int64(index.bits)*t.sizes.Sizeof(array.Elem()), e.Index.(*ast.SelectorExpr).Sel.Name
		return field{&place{p.root, p.offset + offset, fmt.Sprintf("%s[%d]", p.code, index.bits), p.name + "[" + name + "]"}, array.Elem()}
	}
	typ := list.typ.Underlying().(*types.Slice).Elem()
	return element{slice: p, index: index, size: t.sizes.Sizeof(typ), typ: typ}
}

func (t *translator) literal(kind string, c constant.Value) *value {
	switch kind {
	case "bool":
		return t.boolConstant(constant.BoolVal(c))
	case "float32":
		f, _ := constant.Float32Val(c)
		return t.floatConstant(f)
	}
	n, _ := constant.Int64Val(constant.ToInt(c))
	return t.constant(kind, uint32(n))
}

func (t *translator) unary(e *ast.UnaryExpr) any {
	x := t.expression(e.X)
	f, isField := x.(field)
	switch {
	case e.Op == token.AND:
		return x
	case e.Op == token.NOT && isField:
		return flagTest{f.place, false}
	case e.Op == token.NOT:
		return t.not(t.number(x))
	case e.Op != token.SUB || t.number(x).kind != "float32":
		t.refuse(e, "kernels cannot have this operator")
	}
	return t.compute("negate", "float32", t.number(x))
}

func (t *translator) binary(op string, a, b *value) *value {
	switch op {
	case "<<", ">>":
		if a.kind != "uint32" || !b.constant {
			panic("only a uint32 can be shifted, and only by a constant")
		}
		return t.once(&step{op: op, args: []*value{a}, offset: int64(b.bits)}, a.kind)
	case ">":
		return t.compute("<", "bool", b, a)
	case ">=":
		return t.compute("<=", "bool", b, a)
	case "!=":
		return t.not(t.compute("==", "bool", a, b))
	case "<", "<=", "==":
		return t.compute(op, "bool", a, b)
	}
	if op == "+" && a.kind == "int32" && a.from != nil && b.constant {
		return t.parameter(a.from, a.kind, a.bits+b.bits)
	}
	return t.compute(op, a.kind, a, b)
}

func (t *translator) call(e *ast.CallExpr) any {
	name, plain := e.Fun.(*ast.Ident)
	if plain && name.Name == "prefetch" {
		t.emit(t.column("prefetch", e.Args[0], e.Args[1]))
		return nil
	}
	args := t.list(e.Args)
	if t.info.Types[e.Fun].IsType() {
		return t.compute("convert", kindOf(t.info.TypeOf(e)), t.number(args[0]))
	}
	if plain && intrinsics[name.Name] {
		return t.compute(name.Name, kindOf(t.info.TypeOf(e)), t.numbers(record(args))...)
	}
	if !plain {
		method := e.Fun.(*ast.SelectorExpr)
		path := t.info.Selections[method].Index()
		name, args = method.Sel, append([]any{t.descend(t.expression(method.X), path[:len(path)-1])}, args...)
	}
	if slices.Contains(t.called, t.info.Uses[name]) {
		return t.compute(name.Name, kindOf(t.info.TypeOf(e)), t.numbers(record(args))...)
	}
	results := t.inline(t.funcs[t.info.Uses[name]], args)
	if len(results) == 1 {
		return results[0]
	}
	return tuple(results)
}

// column returns a step on the column b[c], where c is a constant or a parameter.
func (t *translator) column(op string, b, c ast.Expr) *step {
	column := t.number(t.expression(c))
	if !column.uniform() {
		t.refuse(c, "a column is a constant or a parameter")
	}
	return &step{op: op, memory: int(t.expression(b).(memory)), place: column.from, offset: int64(column.bits)}
}

// descend follows a path of struct fields.
func (t *translator) descend(x any, path []int) any {
	for _, i := range path {
		switch whole := x.(type) {
		case record:
			x = whole[i]
		case field:
			f, offset := t.fieldOf(whole.typ, i)
			p := *whole.place
			p.offset += offset
			if !f.Embedded() {
				p.code, p.name = p.code+"."+f.Name(), p.name+"."+f.Name()
			}
			x = field{&p, f.Type()}
		case element:
			f, offset := t.fieldOf(whole.typ, i)
			whole.offset, whole.path, whole.typ = whole.offset+offset, whole.path+"."+f.Name(), f.Type()
			x = whole
		}
	}
	return x
}

func (t *translator) fieldOf(typ types.Type, i int) (*types.Var, int64) {
	var fields []*types.Var
	for f := range typ.Underlying().(*types.Struct).Fields() {
		fields = append(fields, f)
	}
	return fields[i], t.sizes.Offsetsof(fields)[i]
}

// number returns an expression that is not a struct as a value.
func (t *translator) number(x any) *value {
	switch x := x.(type) {
	case field:
		if kindOf(x.typ) == "bool" {
			panic(x.place.code + ": a flag can only be the whole condition of an if")
		}
		return t.parameter(x.place, kindOf(x.typ), 0)
	case element:
		return t.gather(x)
	case *variable:
		return x.value
	}
	return x.(*value)
}

// gather reads a number from each lane's element of a slice. Where it can, it
// loads four fields of each element and transposes them, which is faster than a
// gather instruction even for one of the four.
func (t *translator) gather(e element) *value {
	const rowSize = 16
	kind := kindOf(e.typ)
	if !t.vector || e.size%rowSize != 0 {
		return t.once(&step{op: "gather", args: []*value{e.index}, place: e.slice, size: e.size, offset: e.offset, field: e.path}, kind)
	}
	index := t.once(&step{op: "index", args: []*value{e.index}, place: e.slice, size: e.size}, "uint32")
	row := func(lane int) *value {
		return t.once(&step{op: "row", args: []*value{index}, place: e.slice, offset: e.offset / rowSize * rowSize, lane: lane}, "uint32")
	}
	zip := func(a, b *value, size int64, half int, kind string) *value {
		return t.once(&step{op: "zip", args: []*value{a, b}, size: size, lane: half}, kind)
	}
	i := int(e.offset % rowSize / 4)
	return zip(zip(row(0), row(1), 1, i/2, "uint32"), zip(row(2), row(3), 1, i/2, "uint32"), 2, i%2, kind)
}

// each returns x with f applied to every number in it.
func (t *translator) each(x any, f func(leaf any) any) any {
	var typ types.Type
	count := 0
	switch x := x.(type) {
	case record:
		count = len(x)
	case field:
		typ = x.typ
	case element:
		typ = x.typ
	}
	if typ != nil {
		if s, ok := typ.Underlying().(*types.Struct); ok {
			count = s.NumFields()
		}
	}
	if count == 0 {
		return f(x)
	}
	parts := make(record, count)
	for i := range parts {
		parts[i] = t.each(t.descend(x, []int{i}), f)
	}
	return parts
}

func (t *translator) numbers(x any) (all []*value) {
	t.each(x, func(leaf any) any {
		all = append(all, t.number(leaf))
		return leaf
	})
	return all
}
