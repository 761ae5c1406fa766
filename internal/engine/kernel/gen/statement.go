package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

func (t *translator) block(list []ast.Stmt) {
	for _, s := range list {
		t.statement(s)
	}
}

func (t *translator) statement(s ast.Stmt) {
	switch s := s.(type) {
	case nil:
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
		if t.depth == maxDepth {
			t.refuse(s, "range loops nest at most three deep")
		}
		slice, name := t.expression(s.X).(field), "e"+strconv.Itoa(t.depth)
		element := slice.typ.Underlying().(*types.Slice).Elem()
		loop := &step{op: "range", place: slice.place, size: t.sizes.Sizeof(element), depth: inElement + t.depth}
		t.names[t.info.Defs[s.Value.(*ast.Ident)]] = field{&place{root: loop.depth, code: name, name: name}, element}
		t.depth++
		t.loop(loop, nil, s.Body.List)
		t.depth--
	case *ast.ForStmt:
		if s.Init != nil || s.Post != nil {
			t.refuse(s, "a for loop has only a condition")
		}
		t.loop(&step{op: "loop"}, s.Cond, s.Body.List)
	default:
		t.refuse(s, "kernels cannot have this statement")
	}
}

func (t *translator) assignment(s *ast.AssignStmt) {
	right := t.list(s.Rhs)
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		op := strings.TrimSuffix(s.Tok.String(), "=")
		right[0] = t.binary(op, t.number(t.expression(s.Lhs[0])), t.number(right[0]))
	}
	for i := range right {
		right[i] = t.current(right[i])
	}
	for i, left := range s.Lhs {
		name, _ := left.(*ast.Ident)
		index, _ := left.(*ast.IndexExpr)
		switch {
		case name != nil && name.Name == "_":
		case name != nil && t.info.Defs[name] != nil:
			t.declare(name, right[i])
		case index != nil:
			store := t.column("store", index.X, index.Index)
			store.args = []*value{t.number(right[i])}
			if t.mask != nil {
				store.args = append(store.args, t.mask)
			}
			t.emit(store)
		default:
			from := t.numbers(right[i])
			t.each(t.expression(left), func(to any) any {
				to.(*variable).value, from = from[0], from[1:]
				return to
			})
		}
	}
}

func (t *translator) branch(s *ast.IfStmt) {
	t.statement(s.Init)
	then, otherwise := func() { t.statement(s.Body) }, func() { t.statement(s.Else) }
	switch condition := t.expression(s.Cond).(type) {
	case field:
		t.branchOnFlag(flagTest{condition.place, true}, then, otherwise)
	case flagTest:
		t.branchOnFlag(condition, then, otherwise)
	default:
		c := t.number(condition)
		t.masked(c, then)
		t.masked(t.not(c), otherwise)
	}
}

// fixed returns a flag's value, if the variant takes it as a constant.
func (t *translator) fixed(p *place) (on, known bool) {
	if decided, ok := t.decided[p.code]; ok {
		return decided, true
	}
	k := t.kernel
	listed := func(list string) bool { return slices.Contains(strings.Fields(list), p.name) }
	on = listed(k.on)
	known = p.root < inElement && (on || listed(k.off) || k.free != "" && !listed(k.free))
	if known && !t.tested[p.name] {
		k.conditions = append(k.conditions, condition{p.name, p.code, on})
	}
	t.tested[p.name] = true
	return on, known
}

// branchOnFlag translates a branch that all lanes take alike.
func (t *translator) branchOnFlag(f flagTest, then, otherwise func()) {
	if !f.on {
		then, otherwise = otherwise, then
	}
	if on, known := t.fixed(f.place); known && on {
		then()
		return
	} else if known {
		otherwise()
		return
	}
	s := &step{op: "if", place: f.place}
	t.decided[f.place.code] = true
	yes := t.nest(&s.body, t.mask, then)
	t.decided[f.place.code] = false
	no := t.nest(&s.otherwise, t.mask, otherwise)
	delete(t.decided, f.place.code)
	joins := map[[2]*value]*value{} // by the value in each branch
	for _, v := range t.variables {
		if yes[v] == nil && no[v] == nil {
			continue
		}
		both := [2]*value{cmp.Or(yes[v], v.value), cmp.Or(no[v], v.value)}
		if joins[both] != nil {
			v.value = joins[both]
			continue
		}
		joined := t.join(v.value.kind)
		joins[both] = joined
		if yes[v] == nil || no[v] == nil {
			t.emit(set(joined, v.value))
		}
		if yes[v] != nil {
			s.body = append(s.body, set(joined, yes[v]))
		}
		if no[v] != nil {
			s.otherwise = append(s.otherwise, set(joined, no[v]))
		}
		v.value = joined
	}
	t.emit(s)
}

// masked translates a block that runs only in the lanes where c holds.
func (t *translator) masked(c *value, body func()) {
	if c.constant {
		if c.bits != 0 {
			body()
		}
		return
	}
	mask := t.within(c)
	s := &step{op: "any", args: []*value{mask}}
	changed := t.nest(&s.body, mask, body)
	for _, v := range t.variables {
		if changed[v] != nil {
			joined := t.join(v.value.kind)
			t.emit(set(joined, v.value))
			s.body = append(s.body, &step{op: "pick", to: joined, args: []*value{mask, changed[v], v.value}})
			v.value = joined
		}
	}
	t.emit(s)
}

func (t *translator) within(c *value) *value {
	if t.mask == nil {
		return c
	}
	return t.compute("&&", "bool", t.mask, c)
}

func (t *translator) join(kind string) *value {
	v := t.fresh(kind)
	v.joined = true
	return v
}

func set(to, from *value) *step { return &step{op: "set", to: to, args: []*value{from}} }

// breaks returns the condition of a statement of the form "if condition { break }", or nil.
func breaks(s ast.Stmt) ast.Expr {
	if branch, ok := s.(*ast.IfStmt); ok && len(branch.Body.List) == 1 && branch.Init == nil && branch.Else == nil {
		if jump, ok := branch.Body.List[0].(*ast.BranchStmt); ok && jump.Tok == token.BREAK {
			return branch.Cond
		}
	}
	return nil
}

// loop translates a loop. Each variable that it changes gets a joined value, which
// carries it from one pass to the next. They are found by translating the body until no more turn up.
func (t *translator) loop(s *step, condition ast.Expr, body []ast.Stmt) {
	var carried []*variable
	joined := map[*variable]*value{}
	var running *value // the lanes that have not left the loop, if some can
	if condition != nil || slices.ContainsFunc(body, func(s ast.Stmt) bool { return breaks(s) != nil }) {
		running = t.join("bool")
	}
	for found := -1; found != len(carried); {
		found, s.body = len(carried), nil
		changed := t.nest(&s.body, t.mask, func() { t.loopBody(condition, body, carried, joined, running) })
		for _, v := range t.variables {
			if changed[v] != nil && joined[v] == nil {
				carried, joined[v] = append(carried, v), t.join(v.value.kind)
			}
		}
	}
	if running != nil {
		t.emit(set(running, t.within(t.boolConstant(true))))
	}
	for _, v := range carried {
		t.emit(set(joined[v], v.value))
		v.value = joined[v]
	}
	t.emit(s)
}

func (t *translator) loopBody(condition ast.Expr, body []ast.Stmt, carried []*variable, joined map[*variable]*value, running *value) {
	copyOf := func(v *value) *value { return t.result(&step{op: "set", args: []*value{v}}, v.kind) }
	saved := map[*variable]*value{} // what the joined values hold
	for _, v := range carried {
		v.value = copyOf(joined[v])
		saved[v] = v.value
	}
	if running != nil {
		t.mask = copyOf(running)
	}
	save := func() {
		for _, v := range carried {
			if v.value == saved[v] {
				continue
			}
			if running != nil {
				v.value = t.compute("pick", v.value.kind, t.mask, v.value, saved[v])
			}
			saved[v] = v.value
			t.emit(set(joined[v], v.value))
		}
	}
	while := func(c *value) {
		save()
		t.mask = t.within(c)
		t.emit(&step{op: "while", args: []*value{t.mask}})
	}
	if condition != nil {
		while(t.number(t.expression(condition)))
	}
	for _, s := range body {
		if c := breaks(s); c != nil {
			while(t.not(t.number(t.expression(c))))
		} else {
			t.statement(s)
		}
	}
	save()
	if running != nil {
		t.emit(set(running, t.mask))
	}
}
