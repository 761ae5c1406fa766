package glsl

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Printer writes nodes as GLSL, and collects the table that they read.
type Printer struct {
	graph *Graph
	table table

	// These describe the block that is being written.

	uses    map[*Node]int
	carried map[*Loop][]*Node // the variables of each loop that matter
	names   map[*Node]string
	scopes  map[*Loop]*scope
}

// scope is the statements of a block or of a loop's body.
type scope struct {
	text      string
	declaring string // the type of the last statement, if that is a declaration
}

// NewPrinter returns a printer whose table starts at a vector of V.
func (g *Graph) NewPrinter(first int) *Printer {
	return &Printer{graph: g, table: table{first: first, fields: map[*list][]*field{}}}
}

// Row returns a row's values for all that has been printed.
func (p *Printer) Row(row int) []float32 { return p.table.row(row) }

// Assignment gives a variable a value. No value of the same block may read that variable.
type Assignment struct {
	To    string
	Value *Node
}

// Block returns the statements that make some assignments, in braces.
func (p *Printer) Block(assignments []Assignment) string {
	p.begin()
	for _, a := range assignments {
		p.count(a.Value)
	}
	var last string
	for _, a := range assignments {
		last += a.To + "=" + p.expression(a.Value, lowest) + ";"
	}
	return "{" + p.scopes[nil].text + last + "}"
}

// Value returns a constant, or the GLSL that reads one from the table. A condition is a comparison, with no brackets.
func (p *Printer) Value(n *Node) string {
	p.begin()
	return p.expression(n, precedence["<"])
}

// Function returns the GLSL of a function of package lane, or "" if there is none of that name.
func Function(name string) string {
	function := definitions()[strings.TrimPrefix(name, lanePrefix)]
	if function == nil || !strings.HasPrefix(name, lanePrefix) {
		return ""
	}
	g := NewGraph(1)
	var params []string
	var args []*Node
	for i := 1; i < len(function.words); i += 2 {
		param, kind := fmt.Sprint("arg", i), function.words[i+1]
		params, args = append(params, typeNames[kind]+" "+param), append(args, g.Text(kind, param))
	}
	p, result := g.NewPrinter(0), g.apply(function, args)
	p.begin()
	p.count(result)
	last := p.expression(result, lowest)
	return fmt.Sprintf("%s %s(%s){%sreturn %s;}", typeNames[result.kind], name, strings.Join(params, ","), p.scopes[nil].text, last)
}

// lanePrefix keeps the functions of package lane apart from GLSL's own.
const lanePrefix = "lane_"

func (p *Printer) begin() {
	p.uses, p.carried, p.names, p.scopes = map[*Node]int{}, map[*Loop][]*Node{}, map[*Node]string{}, map[*Loop]*scope{nil: {}}
}

// count notes a use of a node, and at the first one the uses that it makes of others.
func (p *Printer) count(n *Node) {
	p.uses[n]++
	if p.uses[n] > 1 {
		return
	}
	switch n.op {
	case "element":
		p.table.addField(n.list, n.field)
	case "carried":
		p.carried[n.loop] = append(p.carried[n.loop], n)
		p.count(n.loop.first[n])
		p.count(n.loop.next[n])
	}
	for _, a := range n.args {
		p.count(a)
	}
}

// How tightly GLSL's operators bind.
const (
	lowest = iota
	choice
	unary = 12
	atom  = 13
)

var precedence = map[string]int{
	"||": 2, "&&": 3, "|": 4, "^": 5, "&": 6, "==": 7, "<": 8, "<=": 8, "<<": 9, ">>": 9, "+": 10, "-": 10, "*": 11, "/": 11,
}

var typeNames = map[string]string{Float: "float", Uint: "uint", Int: "int", Bool: "bool", Color: "vec4"}

// builtins are the functions of package lane that GLSL has too.
var builtins = map[string]string{
	"minOf": "min", "maxOf": "max", "abs": "abs", "floor": "floor", "sqrt": "sqrt", "clamp": "clamp",
	"bits": "floatBitsToUint", "float": "uintBitsToFloat",
}

// expression returns a node as GLSL that binds at least so tightly.
func (p *Printer) expression(n *Node, least int) string {
	if n.op == "after" {
		n = n.args[0]
		p.writeLoop(n.loop)
	}
	if name := p.names[n]; name != "" {
		return name
	}
	text, binds := p.form(n)
	const shortest = 20 // anything shorter costs less to repeat than to name, once it is gzipped
	switch {
	case p.uses[n] > 1 && len(text) >= shortest && n.op != "constant":
		return p.declare(n, n.loop, text)
	case binds < least:
		return "(" + text + ")"
	}
	return text
}

func (p *Printer) name(n *Node) string {
	p.names[n] = fmt.Sprint("value", len(p.names))
	return p.names[n]
}

func (p *Printer) declare(n *Node, in *Loop, value string) string {
	s := p.scopes[in]
	if s.declaring == n.kind {
		s.text = strings.TrimSuffix(s.text, ";") + ","
	} else {
		s.text += typeNames[n.kind] + " "
	}
	s.text, s.declaring = s.text+p.name(n)+"="+value+";", n.kind
	return p.names[n]
}

func (p *Printer) form(n *Node) (text string, binds int) {
	switch n.op {
	case "constant":
		return literal(n.kind, n.bits), unary
	case "table":
		return p.formTable(n)
	case "start", "end":
		return "int(" + p.table.bound(n) + ")", atom
	case "stride":
		return strconv.Itoa(p.table.stride(n.list)), atom
	case "element":
		i, address := slices.Index(p.table.fields[n.list], n.field), p.expression(n.args[0], precedence["+"])
		return fmt.Sprintf("V[%s].%c", strings.TrimSuffix(address+"+"+strconv.Itoa(i/4), "+0"), "xyzw"[i%4]), atom
	case "negate":
		return "- " + p.expression(n.args[0], unary), unary
	case "pick":
		return p.expression(n.args[0], choice+1) + "?" + p.expression(n.args[1], choice) + ":" + p.expression(n.args[2], choice), choice
	}
	if n.op == "^" && n.kind == Bool { // only ever with true
		return "!" + p.expression(n.args[0], unary), unary
	}
	if binds := precedence[n.op]; binds > 0 {
		return p.expression(n.args[0], binds) + " " + n.op + " " + p.expression(n.args[1], binds+1), binds
	}
	format, args := n.format, make([]any, len(n.args))
	for i, a := range n.args {
		args[i] = p.expression(a, lowest)
	}
	if n.op != "text" {
		format = builtins[n.op]
		if n.op == "convert" {
			format = typeNames[n.kind]
		} else if format == "" {
			format = lanePrefix + n.op
		}
		format += "(%s" + strings.Repeat(",%s", len(args)-1) + ")"
	}
	return fmt.Sprintf(format, args...), atom
}

func (p *Printer) formTable(n *Node) (text string, binds int) {
	var all []uint32
	for _, c := range n.cells {
		all = append(all, c.bits)
	}
	return p.form(p.graph.fromFloats(n.kind, all, func(_ string, float func(uint32) float32) *Node {
		cells := slices.Clone(n.cells)
		for i := range cells {
			cells[i].bits = math.Float32bits(float(cells[i].bits))
		}
		return p.graph.Text(Float, p.table.number(cells))
	}))
}

// writeLoop writes a loop, with all its variables that matter, unless that has been done.
func (p *Printer) writeLoop(l *Loop) {
	if p.scopes[l] != nil {
		return
	}
	body, variables := &scope{}, p.carried[l]
	p.scopes[l] = body
	for _, v := range variables {
		p.declare(v, l.parent, p.expression(l.first[v], lowest))
	}
	from, to, step := p.expression(l.from, lowest), p.expression(l.to, precedence["<<"]), p.expression(l.step, lowest)
	head := fmt.Sprintf("for(int %s=%s;%[1]s<%[3]s;%[1]s+=%[4]s)", p.name(l.Index), from, to, step)
	var last string
	for i, v := range variables {
		next := p.expression(l.next[v], lowest)
		if p.readsAny(l.next[v], variables[:i]) { // which have by then been given their next values
			next = p.declare(&Node{kind: v.kind}, l, next)
		}
		last += p.names[v] + "=" + next + ";"
	}
	outer := p.scopes[l.parent]
	outer.text, outer.declaring = outer.text+head+"{"+body.text+last+"}", ""
}

// readsAny reports whether the text of an expression that has been written names one of some variables.
func (p *Printer) readsAny(n *Node, variables []*Node) bool {
	if p.names[n] != "" || n.op == "after" {
		return slices.Contains(variables, n)
	}
	return slices.ContainsFunc(n.args, func(a *Node) bool { return p.readsAny(a, variables) })
}

func literal(kind string, bits uint32) string {
	switch kind {
	case Bool:
		return strconv.FormatBool(bits != 0)
	case Color:
		return "vec4(0)"
	case Int:
		return strconv.Itoa(int(int32(bits)))
	case Uint:
		return fmt.Sprint(bits, "u")
	}
	text := Decimal(float64(math.Float32frombits(bits)), 32)
	if !strings.ContainsAny(text, ".e") {
		text += "."
	}
	return text
}

// Decimal returns the shortest text of a float of some size, as GLSL and JavaScript read it.
func Decimal(x float64, size int) string {
	plain, scientific := strconv.FormatFloat(x+0, 'f', -1, size), strconv.FormatFloat(x, 'e', -1, size)
	if rest, ok := strings.CutPrefix(strings.TrimPrefix(plain, "-"), "0."); ok {
		plain = plain[:len(plain)-len(rest)-2] + "." + rest
	}
	scientific = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e-").Replace(scientific)
	if len(scientific) < len(plain) {
		return scientific
	}
	return plain
}
