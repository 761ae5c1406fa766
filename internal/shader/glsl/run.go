package glsl

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Call is a kernel's arguments in each row.
type Call struct {
	// Params returns a row's kernel, such as a *lane.Step, and Args its call, such as a *lane.StepCall.
	Params, Args func(row int) any
	// Inputs take the place of the fields that only the shader knows. Their keys are such as
	// "c.Back", "p.Wrap.Axes[0].Center", and "c.Owners.Scale" for any element that an index finds.
	Inputs map[string]*Node
	// Loops take the place of slices. Such a slice has one element, for the fields that Inputs lacks.
	Loops map[string]*Loop
	// Column names a column of the block, or else of the output.
	Column func(row int, block bool, c lane.Col) string
}

// Memory is the columns of one particle, by name. Those that hold integers have the kind [Uint].
type Memory struct {
	Columns map[string]*Node
	// Initial returns a column's value before any is stored, or nil if it has none.
	Initial func(name string) *Node
	IsWord  func(name string) bool
}

// Get returns the value that a column has now.
func (m *Memory) Get(name string) *Node {
	if n := m.Columns[name]; n != nil {
		return n
	}
	return m.Initial(name)
}

// Run runs a kernel of package lane on a particle. The column "marked" then says whether it marked it.
func (g *Graph) Run(kernel string, call Call, memory *Memory) {
	r := &runner{Graph: g, Call: call, memory: memory, values: map[string]*Node{}, elements: map[string]element{}, lists: map[string]*list{}}
	memory.Columns["marked"] = g.Constant(Bool, 0)
	r.steps(definitions()[kernel].body)
	maps.DeleteFunc(memory.Columns, func(name string, _ *Node) bool { return strings.HasPrefix(name, joinedPrefix) })
}

// apply returns what a function of the listing gives for some arguments.
func (g *Graph) apply(function *step, args []*Node) *Node {
	r := &runner{Graph: g, values: map[string]*Node{}}
	for i, a := range args {
		r.values[function.words[1+2*i]] = a
	}
	r.steps(function.body)
	return r.values["return"]
}

// joinedPrefix marks the values that several steps set. They are kept with the columns, as branches and loops treat both alike.
const joinedPrefix = "#"

// runner runs the steps of one kernel.
type runner struct {
	*Graph
	Call
	memory   *Memory
	values   map[string]*Node
	elements map[string]element // of the ranges that are open, by name
	lists    map[string]*list   // that are read by an index
}

// element is where a range has got to.
type element struct {
	path string // from the parameters or the call
	// In a loop over the table, the element's fields are read from this list at this address.
	list    *list
	address *Node
}

func (r *runner) steps(steps []step) {
	for i := range steps {
		switch s, w := &steps[i], steps[i].words; s.op {
		case "if":
			r.branch(r.operand(w[0]), func() { r.steps(s.body) }, func() { r.steps(s.otherwise) })
		case "any":
			if r.operand(w[0]) != r.Constant(Bool, 0) {
				r.steps(s.body)
			}
		case "range":
			r.forEach(s)
		case "loop":
			panic("mote: a shader cannot have a kernel's for loop")
		case "store":
			r.store(r.column(w[:3]), r.operands(w[3:]))
		case "report":
			r.memory.Columns[w[0]] = r.operand(w[1])
		case "return":
			r.values[s.op] = r.operand(w[0])
		default:
			if n := r.result(s.op, w[1], w[2:]); w[0][0] == 'j' {
				r.memory.Columns[joinedPrefix+w[0]] = n
			} else {
				r.values[w[0]] = n
			}
		}
	}
}

func (r *runner) result(op, kind string, words []string) *Node {
	switch op {
	case "set":
		return r.operand(words[0])
	case "load":
		n := r.memory.Get(r.column(words))
		switch {
		case n == nil:
			return r.Number(0)
		case n.kind == Uint:
			return r.Op("float", Float, n)
		}
		return n
	case "gather":
		path, field := r.path(words[0]), strings.TrimPrefix(words[1], "-")
		if n := r.Inputs[path+field]; n != nil {
			return n
		}
		key := fmt.Sprint(path, r.active)
		if r.lists[key] == nil {
			r.lists[key] = r.listAt(path)
		}
		return r.gather(r.lists[key], r.operand(words[2]), field)
	}
	return r.Op(op, kind, r.operands(words)...)
}

// store sets a column to a value, where a condition holds if there is one.
func (r *runner) store(name string, args []*Node) {
	n := args[0]
	if r.memory.IsWord(name) {
		n = r.Op("bits", Uint, n)
	}
	if len(args) > 1 {
		n = r.Pick(args[1], n, r.memory.Get(name))
	}
	r.memory.Columns[name] = n
}

// column returns the name of a column, given as its memory, place and offset. All active rows agree on it.
func (r *runner) column(words []string) string {
	row := slices.Index(r.active, true)
	offset, _ := strconv.Atoi(words[2])
	if words[1] != "-" {
		offset += int(r.at(row, r.path(words[1])).Int())
	}
	return r.Column(row, words[0] == "b", lane.Col(offset))
}

func (r *runner) operands(words []string) (nodes []*Node) {
	for _, word := range words {
		nodes = append(nodes, r.operand(word))
	}
	return nodes
}

func (r *runner) operand(word string) *Node {
	if kind, hex, ok := strings.Cut(word, "="); ok {
		bits, _ := strconv.ParseUint(hex, 16, 32)
		return r.Constant(kind, uint32(bits))
	}
	switch word[0] {
	case 'v':
		return r.values[word]
	case 'j':
		return r.memory.Columns[joinedPrefix+word]
	}
	path := r.path(word)
	if n := r.Inputs[path]; n != nil {
		return n
	}
	if e := r.elements[word[:2]]; e.list != nil {
		return r.element(e.list, e.address, word[2:])
	}
	kind := kindOf(r.at(slices.Index(r.active, true), path).Type())
	return r.Words(kind, func(row int) uint32 { return bitsOf(r.at(row, path)) })
}

// path returns a place as it is reached from the parameters or the call.
func (r *runner) path(place string) string {
	if place[0] == 'e' {
		return r.elements[place[:2]].path + place[2:]
	}
	return place
}

func (r *runner) at(row int, path string) reflect.Value {
	root := r.Params
	if path[0] == 'c' {
		root = r.Args
	}
	return follow(reflect.ValueOf(root(row)), path[1:])
}

func (r *runner) listAt(path string) *list {
	return r.newList(func(row int) reflect.Value { return r.at(row, path) })
}

// branch runs each side for the rows that can take it, and picks between their results.
func (r *runner) branch(condition *Node, then, otherwise func()) {
	if condition.op == "table" {
		condition = r.table(Bool, condition.in)
	}
	if condition.op == "constant" {
		if condition.bits != 0 {
			then()
		} else {
			otherwise()
		}
		return
	}
	before := r.memory.Columns
	side := func(holds bool, run func()) *Memory {
		r.memory.Columns = maps.Clone(before)
		r.Where(func(row int) bool { return !condition.known() || condition.in(row).bits != 0 == holds }, run)
		after := *r.memory
		return &after
	}
	yes, no := side(true, then), side(false, otherwise)
	r.memory.Columns = before
	for _, m := range []*Memory{yes, no} {
		for _, name := range slices.Sorted(maps.Keys(m.Columns)) {
			a, b := yes.Columns[name], no.Columns[name]
			if !strings.HasPrefix(name, joinedPrefix) {
				a, b = yes.Get(name), no.Get(name)
			}
			if a != b {
				a = r.Pick(condition, a, b)
			}
			before[name] = a
		}
	}
}

// forEach runs a range: as a loop if it can, and otherwise once for each element.
func (r *runner) forEach(s *step) {
	path, name := r.path(s.words[0]), s.words[1]
	l, body := r.listAt(path), func() { r.steps(s.body) }
	columns := columnsOf(l.elementType(), "")
	switch {
	case r.Loops[path] != nil:
		r.elements[name] = element{path: path + "[0]"}
		r.repeat(r.Loops[path], body)
	case l.longest() > 1 && r.fitsTable(l, path, columns):
		loop := r.newLoop(r.bound("start", l), r.bound("end", l), r.bound("stride", l))
		r.elements[name] = element{path + "[0]", l, loop.Index}
		r.Where(func(row int) bool { return l.length(row) > 0 }, func() { r.repeat(loop, body) })
	default:
		for i := range l.longest() {
			r.elements[name] = element{path: fmt.Sprintf("%s[%d]", path, i)}
			r.byColumns(l, i, columns, body)
		}
	}
}

// byColumns runs a range's body for element i, once for each set of rows in which that names the same columns.
func (r *runner) byColumns(l *list, i int, columns []string, body func()) {
	names := make([]string, len(r.active))
	for row := range names {
		if i < l.length(row) {
			names[row] = "columns:"
			for _, path := range columns {
				if col := follow(l.slices[row].Index(i), path); col.Kind() != reflect.Slice {
					names[row] += r.Column(row, true, lane.Col(col.Int())) + " "
				}
			}
		}
	}
	for first, name := range names {
		if name != "" && slices.Index(names, name) == first {
			r.branch(r.Flag(func(row int) bool { return names[row] == name }), body, func() {})
		}
	}
}

// fitsTable reports whether a list's elements differ only in numbers that the table can hold.
func (r *runner) fitsTable(l *list, path string, columns []string) bool {
	for key := range r.Inputs {
		if strings.HasPrefix(key, path+"[") {
			return false
		}
	}
	for _, path := range columns {
		for row := range l.slices {
			for i := range l.length(row) {
				if v := follow(l.slices[row].Index(i), path); v.Kind() == reflect.Slice || v.Int() != 0 {
					return false
				}
			}
		}
	}
	return true
}

// columnsOf returns the paths of the columns and the slices in a type.
func columnsOf(t reflect.Type, path string) (paths []string) {
	if t == reflect.TypeFor[lane.Col]() || t.Kind() == reflect.Slice {
		return []string{path}
	}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		paths = append(paths, columnsOf(t.Field(i).Type, path+"."+t.Field(i).Name)...)
	}
	return paths
}

// repeat makes body the body of a loop. It finds what the loop carries by running the body until no more turns up.
func (r *runner) repeat(loop *Loop, body func()) {
	before, outer, carried := *r.memory, r.loop, map[string]*Node{}
	loop.first, loop.next, r.loop = map[*Node]*Node{}, map[*Node]*Node{}, loop
	for found := -1; found != len(carried); {
		found, r.memory.Columns = len(carried), maps.Clone(before.Columns)
		maps.Copy(r.memory.Columns, carried)
		body()
		for _, name := range slices.Sorted(maps.Keys(r.memory.Columns)) {
			first, next := before.Columns[name], r.memory.Columns[name]
			if carried[name] != nil || next == first || first == nil && strings.HasPrefix(name, joinedPrefix) {
				continue
			}
			if first == nil {
				first = before.Initial(name)
			}
			if first == nil {
				first = r.Constant(next.kind, 0)
			}
			carried[name] = r.intern(Node{op: "carried", kind: next.kind, format: name, loop: loop})
			loop.first[carried[name]] = first
		}
	}
	for _, name := range slices.Sorted(maps.Keys(carried)) {
		loop.next[carried[name]] = r.memory.Columns[name]
		before.Columns[name] = r.intern(Node{op: "after", kind: carried[name].kind, args: []*Node{carried[name]}, loop: loop.parent})
	}
	r.memory.Columns, r.loop = before.Columns, outer
}
