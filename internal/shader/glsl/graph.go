// Package glsl makes the GLSL twin of a kernel, for the emitters of one effect.
//
// One shader serves several emitters, which are called rows here. A parameter that
// is the same in every row becomes a constant, and any other is read from a table
// of uniforms. A flag that no row sets removes its branch.
//
// A [Graph] runs a kernel's steps on nodes instead of numbers. A [Printer] then
// writes only the nodes that a wanted result depends on.
package glsl

import (
	"fmt"
	"math"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/fold"
)

// The kinds of value.
const (
	Float = "float32"
	Uint  = "uint32"
	Int   = "int32"
	Bool  = "bool"
	// Color is four floats from 0 to 255. It takes the place of the bytes that a kernel packs.
	Color = "color"
)

// Node is a value in a shader.
type Node struct {
	id int
	// op is an operation or a function of package lane, or one of these:
	//
	//	constant  bits
	//	table     a constant for each row
	//	text      a format, with the arguments in it
	//	index     of a loop
	//	carried   a variable that a loop changes, at the start of a pass
	//	after     the same, once the loop is over
	//	element   a field of the element of a list that is at the address args[0]
	//	start, end, stride  of a list, in the table
	op, kind string
	args     []*Node

	bits   uint32
	cells  []cell // by row
	format string
	list   *list
	field  *field
	// loop is the innermost loop in which the value changes.
	loop *Loop
}

// cell is a table's value in one row. Rows that never read it leave it unset.
type cell struct {
	set  bool
	bits uint32
}

// Loop is a loop of a shader, whose Index runs from one value to just before another.
type Loop struct {
	Index          *Node
	from, to, step *Node
	parent         *Loop
	depth          int
	// first and next give each carried node its value in the first pass, and in the next.
	first, next map[*Node]*Node
}

// Graph makes nodes. Equal ones are the same node.
type Graph struct {
	// active says which rows take the branches that are open.
	active []bool
	nodes  map[string]*Node
	loop   *Loop
}

// NewGraph returns a graph for a shader that serves some rows.
func NewGraph(rows int) *Graph {
	return &Graph{active: slices.Repeat([]bool{true}, rows), nodes: map[string]*Node{}}
}

func (g *Graph) intern(n Node) *Node {
	key := fmt.Sprintf("%s %s %d %v %s %p %p %p", n.op, n.kind, n.bits, n.cells, n.format, n.list, n.field, n.loop)
	for _, a := range n.args {
		key += fmt.Sprint(" ", a.id)
		if n.op != "after" && a.loop != nil && (n.loop == nil || a.loop.depth > n.loop.depth) {
			n.loop = a.loop
		}
	}
	if g.nodes[key] == nil {
		n.id = len(g.nodes)
		g.nodes[key] = &n
	}
	return g.nodes[key]
}

// Constant returns a constant with some bits.
func (g *Graph) Constant(kind string, bits uint32) *Node {
	return g.intern(Node{op: "constant", kind: kind, bits: bits})
}

// Number returns a constant float.
func (g *Graph) Number(x float32) *Node { return g.Constant(Float, math.Float32bits(x)) }

// Text returns GLSL that needs no brackets round it. Each %s in it is an argument.
func (g *Graph) Text(kind, format string, args ...*Node) *Node {
	return g.intern(Node{op: "text", kind: kind, format: format, args: args})
}

// table returns a value for each active row, which is a constant if they are all the same.
func (g *Graph) table(kind string, of func(row int) cell) *Node {
	cells, first, varies := make([]cell, len(g.active)), cell{}, false
	for row, active := range g.active {
		if active {
			cells[row] = of(row)
		}
		if c := cells[row]; c.set && first.set {
			varies = varies || c != first
		} else if c.set {
			first = c
		}
	}
	if !varies {
		return g.Constant(kind, first.bits)
	}
	return g.intern(Node{op: "table", kind: kind, cells: cells})
}

// Floats returns a number that depends on the row.
func (g *Graph) Floats(of func(row int) float32) *Node {
	return g.table(Float, func(row int) cell { return cell{true, math.Float32bits(of(row))} })
}

// Words returns an integer of some kind that depends on the row.
func (g *Graph) Words(kind string, of func(row int) uint32) *Node {
	return g.table(kind, func(row int) cell { return cell{true, of(row)} })
}

// Flag returns a condition that depends on the row.
func (g *Graph) Flag(of func(row int) bool) *Node {
	return g.Words(Bool, func(row int) uint32 { return fold.Bool(of(row)).Bits })
}

// Where calls f with only some of the rows active, unless that leaves none. The nodes that it makes hold for those alone.
func (g *Graph) Where(holds func(row int) bool, f func()) {
	outer := g.active
	g.active = make([]bool, len(outer))
	for row := range outer {
		g.active[row] = outer[row] && holds(row)
	}
	if slices.Contains(g.active, true) {
		f()
	}
	g.active = outer
}

func (n *Node) known() bool { return n.op == "constant" || n.op == "table" }

func (n *Node) in(row int) cell {
	if n.op == "table" {
		return n.cells[row]
	}
	return cell{true, n.bits}
}

func (n *Node) operand() fold.Operand {
	if n.op == "constant" {
		return fold.Constant(n.kind, n.bits)
	}
	return fold.Operand{Kind: n.kind, ID: n.id, Parameter: n.op == "table"}
}

// Pick returns yes where a condition holds, and otherwise no. If one is nil, it returns the other.
func (g *Graph) Pick(condition, yes, no *Node) *Node {
	switch {
	case yes == nil:
		return no
	case no == nil:
		return yes
	}
	return g.Op("pick", yes.kind, condition, yes, no)
}

// Op returns the result of an operation or a function of package lane.
func (g *Graph) Op(op, kind string, args ...*Node) *Node {
	args = slices.Clone(args)
	operands, known, constant := make([]fold.Operand, len(args)), true, true
	for i, a := range args {
		args[i] = g.Narrow(a)
		if op == "pick" && i > 0 {
			args[i] = g.given(args[0], i == 1, args[i])
		}
		operands[i], known, constant = args[i].operand(), known && args[i].known(), constant && args[i].op == "constant"
	}
	if function := definitions()[op]; function != nil && constant {
		return g.apply(function, args)
	}
	if result, ok := fold.Op(op, kind, operands); ok && result.Constant {
		return g.Constant(result.Kind, result.Bits)
	} else if ok {
		return args[slices.Index(operands, result)]
	}
	if known {
		if n := g.foldRows(op, kind, args); n != nil {
			return n
		}
	}
	if n := g.shorten(op, kind, args); n != nil {
		return n
	}
	return g.intern(Node{op: op, kind: kind, args: args})
}

// Narrow returns a node without the choices that all active rows make alike.
func (g *Graph) Narrow(n *Node) *Node {
	switch {
	case n.op == "table":
		return g.table(n.kind, n.in)
	case n.op == "pick" && n.args[0].op == "table":
		if condition := g.Narrow(n.args[0]); condition.op == "constant" && condition.bits != 0 {
			return g.Narrow(n.args[1])
		} else if condition.op == "constant" {
			return g.Narrow(n.args[2])
		}
	}
	return n
}

// given returns what a node is where a condition holds, or where it does not.
func (g *Graph) given(condition *Node, holds bool, n *Node) *Node {
	switch {
	case condition.op == "table":
		g.Where(func(row int) bool { return condition.in(row).set && condition.in(row).bits != 0 == holds }, func() { n = g.Narrow(n) })
	case n.op == "pick" && n.args[0] == condition && holds:
		return n.args[1]
	case n.op == "pick" && n.args[0] == condition:
		return n.args[2]
	}
	return n
}

// foldRows does an operation on tables in each row, or returns nil if it cannot.
func (g *Graph) foldRows(op, kind string, args []*Node) *Node {
	folded := true
	n := g.table(kind, func(row int) cell {
		if c := args[0].in(row); op == "pick" && c.set && c.bits != 0 {
			return args[1].in(row)
		} else if op == "pick" && c.set {
			return args[2].in(row)
		} else if op == "&&" && c.set && c.bits == 0 { // the second condition need not be set there
			return c
		}
		var operands []fold.Operand
		for _, a := range args {
			if !a.in(row).set {
				return cell{}
			}
			operands = append(operands, fold.Constant(a.kind, a.in(row).bits))
		}
		result, ok := fold.Op(op, kind, operands)
		folded = folded && ok
		return cell{true, result.Bits}
	})
	if !folded {
		return nil
	}
	return n
}

// shorten returns a form of an operation that means the same in less text, or nil.
func (g *Graph) shorten(op, kind string, args []*Node) *Node {
	a, b := args[0], args[len(args)-1]
	switch {
	case op == "bits" && a.op == "float", op == "float" && a.op == "bits", op == "negate" && a.op == "negate":
		return a.args[0]
	case op == "pack":
		return g.Text(Color, "vec4(vec3(%s,%s,%s)*(%s),%s)", args[0], args[1], args[2], b, args[3])
	case op == "bits" && a.kind == Color:
		return a
	case op == "decay":
		return g.Text(Float, "exp(%s)", g.Op("negate", Float, a))
	case op == "bounded": // a GPU is no slower with tiny numbers, and draws nothing where one has overflowed
		return a
	case op == "-" && a == g.Number(0):
		return g.Op("negate", kind, b)
	case op == "pick" && args[1] == g.Constant(Bool, fold.True) && b == g.Constant(Bool, 0):
		return a
	case op == "pick" && a.op == "^":
		return g.Op(op, kind, a.args[0], b, args[1])
	case op == "pick" && args[1].op == "pick" && args[1].args[2] == b:
		return g.Op(op, kind, g.Op("&&", Bool, a, args[1].args[0]), args[1].args[1], b)
	case op == "&" && a.op == "pick" && a.args[1].known() && a.args[2].known() && b.known(),
		op == "==" && a.op == "pick" && a.args[1].known() && a.args[2].known() && b.known():
		return g.Pick(a.args[0], g.Op(op, kind, a.args[1], b), g.Op(op, kind, a.args[2], b))
	case op == "*" && a.op == "/" && a.args[1] == b && b == g.Number(1<<32):
		return a.args[0]
	case op == "*" && a.op == "convert" && a.args[0].op == "convert" && a.args[0].args[0].op == "*":
		// A random number's width is shorter to write than its width over 2^32.
		if width := g.Op("*", Float, b, g.Number(1<<32)); width.op != "*" {
			return g.Op("*", kind, g.Text(Float, "centered(%s)", a.args[0].args[0]), width)
		}
	}
	return nil
}

// NewLoop returns a loop over whole numbers, for [Call.Loops].
func (g *Graph) NewLoop(from, to *Node) *Loop { return g.newLoop(from, to, g.Constant(Int, 1)) }

func (g *Graph) newLoop(from, to, step *Node) *Loop {
	l := &Loop{from: from, to: to, step: step, parent: g.loop, depth: 1}
	if g.loop != nil {
		l.depth += g.loop.depth
	}
	l.Index = g.intern(Node{op: "index", kind: Int, loop: l})
	return l
}
