package main

import (
	"go/ast"
	"go/types"
	"log"
	"maps"
	"slices"
	"strings"
)

// translator turns one variant of a description into steps.
type translator struct {
	*source
	kernel *kernel
	// vector means that the steps may use the operations that have no scalar form.
	vector bool

	steps     *[]*step
	mask      *value // the lanes that are running, or nil for all
	names     map[types.Object]any
	variables []*variable
	uniforms  map[string]*value
	computed  map[string]*value // by their operations, in the blocks that are open
	tested    map[string]bool   // the flags that were met
	decided   map[string]bool   // the flags that the open branches have tested, as Go
	values    int
	depth     int // of range loops
}

// variable is a number that the description assigns to. Each assignment gives it another value.
type variable struct{ value *value }

func newTranslator(src *source, k *kernel, vector bool) *translator {
	return &translator{
		source: src, kernel: k, vector: vector, steps: &k.body, names: map[types.Object]any{},
		uniforms: map[string]*value{}, computed: map[string]*value{}, tested: map[string]bool{},
		decided: map[string]bool{},
	}
}

// translate fuses the stages of a kernel.
func translate(src *source, v variant, vector bool) *kernel {
	k := &kernel{variant: v}
	t := newTranslator(src, k, vector)
	params := field{&place{code: "p", name: "p"}, src.lane.Scope().Lookup(v.kernel).Type()}
	var call field
	var state record
	var stateType types.Type
	for i := range params.typ.Underlying().(*types.Struct).NumFields() {
		stage := t.descend(params, []int{i}).(field)
		run, _, _ := types.LookupFieldOrMethod(stage.typ, true, src.lane, "Run")
		if state == nil {
			args := run.Type().(*types.Signature).Params()
			call = field{&place{root: inCall, code: "c", name: "c"}, args.At(0).Type().(*types.Pointer).Elem()}
			stateType = args.At(3).Type().(*types.Pointer).Elem()
			k.call, state = call.typ.(*types.Named).Obj().Name(), t.zero(stateType).(record)
		}
		body := func() { t.inline(src.funcs[run], []any{stage, call, memory(0), memory(1), state}) }
		if on, ok := t.member(stage, stage.typ, "On"); ok {
			t.branchOnFlag(flagTest{on.(field).place, true}, body, func() {})
		} else {
			body()
		}
	}
	t.report(call, state, stateType)
	for _, name := range strings.Fields(v.on + " " + v.off + " " + v.free) {
		if !t.tested[name] {
			log.Fatalf("the variant %s lists %s, which it never tests", k.symbol(), name)
		}
	}
	k.prune()
	k.body = sink(k.body)
	if vector {
		k.dropCasts()
		k.hoist(t.fresh)
	}
	return k
}

// report ends a pass with the kernel's results.
func (t *translator) report(call field, state record, stateType types.Type) {
	for i, name := range []string{"Marked", "Noted"} {
		result, ok := t.member(state, stateType, name)
		if !ok || t.number(result) == t.boolConstant(false) {
			continue
		}
		lanes := []*value{t.number(result)}
		t.emit(&step{op: "report", args: lanes, offset: int64(i)})
		if packed, ok := t.member(call, call.typ, "Packed"); ok {
			t.emit(&step{op: "pack", args: slices.Clone(lanes), place: packed.(field).place})
		}
	}
}

// member returns a struct's field by its name, if it has one.
func (t *translator) member(x any, typ types.Type, name string) (any, bool) {
	found, path, _ := types.LookupFieldOrMethod(typ, true, t.lane, name)
	if found == nil {
		return nil, false
	}
	return t.descend(x, path), true
}

// zero returns variables that hold a type's zero value.
func (t *translator) zero(typ types.Type) any {
	fields, ok := typ.Underlying().(*types.Struct)
	if !ok {
		return t.newVariable(t.constant(kindOf(typ), 0))
	}
	var r record
	for f := range fields.Fields() {
		r = append(r, t.zero(f.Type()))
	}
	return r
}

func (t *translator) newVariable(initial *value) any {
	v := &variable{initial}
	t.variables = append(t.variables, v)
	return v
}

// inline translates a call. A function returns only in its last statement.
func (t *translator) inline(decl *ast.FuncDecl, args []any) []any {
	params := decl.Type.Params.List
	if decl.Recv != nil {
		params = append(decl.Recv.List[:1:1], params...)
	}
	for _, p := range params {
		for _, name := range p.Names {
			if _, pointer := p.Type.(*ast.StarExpr); pointer {
				t.names[t.info.Defs[name]] = args[0]
			} else {
				t.declare(name, t.current(args[0]))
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
	results := t.list(last.Results)
	for i, r := range results {
		results[i] = t.current(r)
	}
	return results
}

func (t *translator) declare(name *ast.Ident, x any) {
	object := t.info.Defs[name]
	if t.assigned[object] {
		x = t.each(x, func(leaf any) any { return t.newVariable(t.number(leaf)) })
	}
	t.names[object] = x
}

// current returns x as it is now, safe from later assignments.
func (t *translator) current(x any) any {
	switch x := x.(type) {
	case *variable:
		return x.value
	case record:
		parts := make(record, len(x))
		for i := range x {
			parts[i] = t.current(x[i])
		}
		return parts
	}
	return x
}

// nest translates a block into a list of steps. It returns the new value of each
// variable that the block changed, and leaves the variables as they were.
func (t *translator) nest(into *[]*step, mask *value, body func()) map[*variable]*value {
	before := make([]*value, len(t.variables))
	for i, v := range t.variables {
		before[i] = v.value
	}
	steps, outer, computed := t.steps, t.mask, t.computed
	t.steps, t.mask, t.computed = into, mask, maps.Clone(computed)
	body()
	t.steps, t.mask, t.computed, t.variables = steps, outer, computed, t.variables[:len(before)]
	changed := map[*variable]*value{}
	for i, v := range t.variables {
		if v.value != before[i] {
			changed[v], v.value = v.value, before[i]
		}
	}
	return changed
}
