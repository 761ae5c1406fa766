package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// translator turns one description into steps.
type translator struct {
	*source
	steps    *[]*step
	mask     *value // the lanes that are running, or nil for all
	names    map[types.Object]any
	uniforms map[string]*value
	values   int
	ranging  bool
}

func translate(src *source, decl *ast.FuncDecl) *kernel {
	receiver := src.info.Defs[decl.Recv.List[0].Names[0]]
	params := receiver.Type().(*types.Pointer).Elem().(*types.Named)
	k := &kernel{name: params.Obj().Name()}
	t := &translator{source: src, steps: &k.body, names: map[types.Object]any{}, uniforms: map[string]*value{}}
	args := []any{field{&place{source: "p"}, params}}
	for _, p := range decl.Type.Params.List {
		for _, name := range p.Names {
			args = append(args, memory(len(k.columns)))
			k.columns = append(k.columns, name.Name)
		}
	}
	if results := t.inline(decl, args); len(results) > 0 {
		k.result = t.number(results[0])
	}
	k.prune()
	return k
}

// inline translates a call. A function returns only in its last statement.
func (t *translator) inline(decl *ast.FuncDecl, args []any) (results []any) {
	params := decl.Type.Params.List
	if decl.Recv != nil {
		params = append(decl.Recv.List[:1:1], params...)
	}
	for _, p := range params {
		for _, name := range p.Names {
			if object := t.info.Defs[name]; t.assigned[object] {
				t.declare(name, args[0])
			} else {
				t.names[object] = args[0]
			}
			args = args[1:]
		}
	}
	body := decl.Body.List
	last, returns := body[len(body)-1].(*ast.ReturnStmt)
	if !returns {
		t.block(body)
		return nil
	}
	t.block(body[:len(body)-1])
	return t.list(last.Results)
}

func (t *translator) block(list []ast.Stmt) {
	for _, s := range list {
		t.statement(s)
	}
}

func (t *translator) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.BlockStmt:
		t.block(s.List)
	case *ast.ExprStmt:
		t.expression(s.X)
	case *ast.DeclStmt:
		if s.Decl.(*ast.GenDecl).Tok != token.CONST {
			t.refuse(s, "declare variables with :=")
		}
	case *ast.AssignStmt:
		t.assignment(s)
	case *ast.IfStmt:
		t.branch(s)
	case *ast.RangeStmt:
		if t.ranging {
			t.refuse(s, "range loops do not nest")
		}
		slice := t.expression(s.X).(field)
		element := slice.typ.Underlying().(*types.Slice).Elem()
		t.names[t.info.Defs[s.Value.(*ast.Ident)]] = field{&place{element: true, source: "e"}, element}
		t.ranging = true
		t.nest(&step{op: "range", place: slice.place, size: sizes.Sizeof(element)}, t.mask, func() { t.statement(s.Body) })
		t.ranging = false
	case *ast.ForStmt:
		running := t.variable(t.within(t.constant("bool", ^uint32(0))))
		t.nest(&step{op: "loop"}, running, func() {
			t.emit(&step{op: "set", to: running, args: []*value{t.within(t.number(t.expression(s.Cond)))}})
			t.emit(&step{op: "while", args: []*value{running}})
			t.statement(s.Body)
		})
	default:
		t.refuse(s, "this statement has no twin")
	}
}

// branch translates an if. On a flag of the parameters it is a jump. On
// anything else both sides run, each in its own lanes.
func (t *translator) branch(s *ast.IfStmt) {
	if s.Init != nil {
		t.statement(s.Init)
	}
	condition := t.expression(s.Cond)
	then, otherwise := &step{op: "if"}, &step{op: "unless"}
	yes, no := t.mask, t.mask
	if flag, ok := condition.(field); ok {
		then.place, otherwise.place = flag.place, flag.place
	} else {
		c := t.snapshot(condition).(*value)
		yes, no = t.within(c), t.within(t.not(c))
		then, otherwise = &step{op: "any", args: []*value{yes}}, &step{op: "any", args: []*value{no}}
	}
	t.nest(then, yes, func() { t.statement(s.Body) })
	if s.Else != nil {
		t.nest(otherwise, no, func() { t.statement(s.Else) })
	}
}

func (t *translator) within(c *value) *value {
	if t.mask == nil {
		return c
	}
	return t.compute("&&", "bool", t.mask, c)
}

func (t *translator) nest(s *step, mask *value, body func()) {
	t.emit(s)
	steps, outer := t.steps, t.mask
	t.steps, t.mask = &s.body, mask
	body()
	t.steps, t.mask = steps, outer
}

func (t *translator) assignment(s *ast.AssignStmt) {
	right := t.list(s.Rhs)
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		op := strings.TrimSuffix(s.Tok.String(), "=")
		right[0] = t.binary(op, t.number(t.expression(s.Lhs[0])), t.number(right[0]))
	}
	for i := range right {
		right[i] = t.snapshot(right[i])
	}
	for i, left := range s.Lhs {
		name, _ := left.(*ast.Ident)
		index, _ := left.(*ast.IndexExpr)
		switch {
		case name != nil && name.Name == "_":
		case name != nil && t.info.Defs[name] != nil:
			t.declare(name, right[i])
		case index != nil:
			store := t.column("store", index)
			store.args = t.masked(t.number(right[i]), nil)
			t.emit(store)
		default:
			from := t.numbers(right[i])
			for j, to := range t.numbers(t.expression(left)) {
				t.emit(&step{op: "set", to: to, args: t.masked(from[j], to.mask)})
			}
		}
	}
}

// masked returns the arguments that write v to something declared under the mask home.
func (t *translator) masked(v, home *value) []*value {
	if t.mask == home {
		return []*value{v}
	}
	return []*value{v, t.mask}
}

func (t *translator) declare(name *ast.Ident, x any) {
	object := t.info.Defs[name]
	if t.assigned[object] {
		x = t.each(x, t.variable)
	}
	t.names[object] = x
}

func (t *translator) variable(initial *value) *value {
	v := t.compute("set", initial.kind, initial)
	v.mutable, v.mask = true, t.mask
	return v
}

// snapshot returns x as it is now, safe from later assignments.
func (t *translator) snapshot(x any) any {
	switch x.(type) {
	case *value, record:
		return t.each(x, func(v *value) *value {
			if v.mutable {
				return t.compute("set", v.kind, v)
			}
			return v
		})
	}
	return x
}
