package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
)

// An expression stands for a *value or for one of these.
type (
	record []any // a struct's fields
	tuple  []any // a call's results
	memory int   // a Columns argument
	field  struct {
		place *place
		typ   types.Type
	}
	// row is, in each lane, a part of one element of a slice.
	row struct {
		slice        *place
		index        *value
		size, offset int64
		path         string
		typ          types.Type
	}
)

// intrinsics are the functions that each twin has an instruction for.
var intrinsics = map[string]bool{
	"least": true, "most": true, "pick": true, "sqrt": true, "floor": true, "abs": true, "bits": true, "float": true,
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

func (t *translator) compute(op, kind string, args ...*value) *value {
	return t.result(&step{op: op, args: args}, kind)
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

func (t *translator) not(c *value) *value {
	return t.compute("^", "bool", c, t.constant("bool", ^uint32(0)))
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
		slice, ok := t.expression(e.X).(field)
		if !ok {
			return t.result(t.column("load", e), "float32")
		}
		element := slice.typ.Underlying().(*types.Slice).Elem()
		index := t.snapshot(t.number(t.expression(e.Index))).(*value)
		r := row{slice: slice.place, index: index, size: sizes.Sizeof(element), typ: element}
		if _, ok := element.Underlying().(*types.Basic); ok {
			return t.number(r)
		}
		return r
	case *ast.CompositeLit:
		fields := t.info.TypeOf(e).Underlying().(*types.Struct)
		if len(e.Elts) != fields.NumFields() {
			t.refuse(e, "give every field, in order")
		}
		return record(t.list(e.Elts))
	case *ast.UnaryExpr:
		x := t.number(t.expression(e.X))
		if e.Op == token.NOT {
			return t.not(x)
		}
		if e.Op == token.SUB && x.kind == "float32" {
			return t.compute("negate", x.kind, x)
		}
	case *ast.BinaryExpr:
		return t.binary(e.Op.String(), t.number(t.expression(e.X)), t.number(t.expression(e.Y)))
	case *ast.CallExpr:
		return t.call(e)
	}
	t.refuse(e, "this expression has no twin")
	return nil
}

func (t *translator) literal(kind string, c constant.Value) *value {
	switch kind {
	case "bool":
		if constant.BoolVal(c) {
			return t.constant(kind, ^uint32(0))
		}
		return t.constant(kind, 0)
	case "float32":
		f, _ := constant.Float32Val(c)
		return t.constant(kind, math.Float32bits(f))
	}
	n, _ := constant.Int64Val(constant.ToInt(c))
	return t.constant(kind, uint32(n))
}

func (t *translator) binary(op string, a, b *value) *value {
	switch op {
	case "<<", ">>":
		return t.result(&step{op: op, args: []*value{a}, offset: int64(b.bits)}, a.kind)
	case ">":
		return t.compute("<", "bool", b, a)
	case ">=":
		return t.compute("<=", "bool", b, a)
	case "!=":
		return t.not(t.compute("==", "bool", a, b))
	case "<", "<=", "==":
		return t.compute(op, "bool", a, b)
	}
	return t.compute(op, a.kind, a, b)
}

func (t *translator) call(e *ast.CallExpr) any {
	args := t.list(e.Args)
	if t.info.Types[e.Fun].IsType() {
		if _, pointer := t.info.TypeOf(e).(*types.Pointer); pointer {
			return args[0]
		}
		return t.compute("convert", kindOf(t.info.TypeOf(e)), t.number(args[0]))
	}
	name, plain := e.Fun.(*ast.Ident)
	if plain && intrinsics[name.Name] {
		return t.compute(name.Name, kindOf(t.info.TypeOf(e)), t.numbers(record(args))...)
	}
	if !plain {
		method := e.Fun.(*ast.SelectorExpr)
		path := t.info.Selections[method].Index()
		name, args = method.Sel, append([]any{t.descend(t.expression(method.X), path[:len(path)-1])}, args...)
	}
	results := t.inline(t.funcs[t.info.Uses[name]], args)
	if len(results) == 1 {
		return results[0]
	}
	return tuple(results)
}

// column returns a load or store of b[c], where c is a constant or a parameter.
func (t *translator) column(op string, e *ast.IndexExpr) *step {
	c := t.number(t.expression(e.Index))
	if !c.uniform() {
		t.refuse(e, "a column is a constant or a parameter")
	}
	return &step{op: op, memory: int(t.expression(e.X).(memory)), place: c.from, offset: int64(c.bits)}
}

// descend follows a path of struct fields.
func (t *translator) descend(x any, path []int) any {
	for _, i := range path {
		switch whole := x.(type) {
		case record:
			x = whole[i]
		case field:
			f, offset := member(whole.typ, i)
			p := whole.place
			x = field{&place{p.element, p.offset + offset, p.source + "." + f.Name()}, f.Type()}
		case row:
			f, offset := member(whole.typ, i)
			whole.offset, whole.path, whole.typ = whole.offset+offset, whole.path+"."+f.Name(), f.Type()
			x = whole
			if _, ok := f.Type().Underlying().(*types.Basic); ok {
				x = t.number(whole)
			}
		}
	}
	return x
}

func member(t types.Type, i int) (*types.Var, int64) {
	var fields []*types.Var
	for f := range t.Underlying().(*types.Struct).Fields() {
		fields = append(fields, f)
	}
	return fields[i], sizes.Offsetsof(fields)[i]
}

// number returns an expression that is not a struct as a value.
func (t *translator) number(x any) *value {
	switch x := x.(type) {
	case field:
		if kindOf(x.typ) == "bool" {
			panic(x.place.source + ": a flag can only be the whole condition of an if")
		}
		v := t.uniform(fmt.Sprint(x.place.source, x.place.offset, x.typ), kindOf(x.typ))
		v.from = x.place
		return v
	case row:
		gather := &step{op: "gather", args: []*value{x.index}, place: x.slice, size: x.size, offset: x.offset, field: x.path}
		return t.result(gather, kindOf(x.typ))
	}
	return x.(*value)
}

// each returns x with f applied to every number in it.
func (t *translator) each(x any, f func(*value) *value) any {
	var typ types.Type
	count := 0
	switch x := x.(type) {
	case record:
		count = len(x)
	case field:
		typ = x.typ
	case row:
		typ = x.typ
	}
	if typ != nil {
		if s, ok := typ.Underlying().(*types.Struct); ok {
			count = s.NumFields()
		}
	}
	if count == 0 {
		return f(t.number(x))
	}
	parts := make(record, count)
	for i := range parts {
		parts[i] = t.each(t.descend(x, []int{i}), f)
	}
	return parts
}

func (t *translator) numbers(x any) (all []*value) {
	t.each(x, func(v *value) *value {
		all = append(all, v)
		return v
	})
	return all
}
