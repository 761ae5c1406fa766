package glsl

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/internal/engine/kernel/fold"
)

// list is a slice that a shader reads from the table. Each row has its own.
type list struct {
	slices []reflect.Value // by row; not valid where a row has no use for it
	fields map[string]*field
}

// field is one float of each element of a list.
type field struct {
	of func(element reflect.Value) float32
}

// follow returns the part of v at a path such as ".Axes[1].Size".
func follow(v reflect.Value, path string) reflect.Value {
	for _, name := range strings.FieldsFunc(path, func(c rune) bool { return strings.ContainsRune(".[]", c) }) {
		v = reflect.Indirect(v)
		if i, err := strconv.Atoi(name); err == nil {
			v = v.Index(i)
		} else {
			v = v.FieldByName(name)
		}
	}
	return v
}

func kindOf(t reflect.Type) string { return t.Kind().String() }

func bitsOf(v reflect.Value) uint32 {
	switch v.Kind() {
	case reflect.Bool:
		return fold.Bool(v.Bool()).Bits
	case reflect.Float32:
		return math.Float32bits(float32(v.Float()))
	case reflect.Int32:
		return uint32(v.Int())
	}
	return uint32(v.Uint())
}

func (g *Graph) newList(of func(row int) reflect.Value) *list {
	l := &list{slices: make([]reflect.Value, len(g.active)), fields: map[string]*field{}}
	for row, active := range g.active {
		if active {
			l.slices[row] = of(row)
		}
	}
	return l
}

func (l *list) length(row int) int {
	if !l.slices[row].IsValid() {
		return 0
	}
	return l.slices[row].Len()
}

func (l *list) longest() (n int) {
	for row := range l.slices {
		n = max(n, l.length(row))
	}
	return n
}

func (l *list) elementType() reflect.Type {
	return l.slices[slices.IndexFunc(l.slices, reflect.Value.IsValid)].Type().Elem()
}

// sameInRow returns a field's value in a row, and whether all the row's elements have it.
func (l *list) sameInRow(row int, path string) (c cell, same bool) {
	for i := range l.length(row) {
		own := cell{true, bitsOf(follow(l.slices[row].Index(i), path))}
		if c.set && c != own {
			return c, false
		}
		c = own
	}
	return c, true
}

// bound returns a list's start, end or stride.
func (g *Graph) bound(which string, l *list) *Node {
	return g.intern(Node{op: which, kind: Int, list: l})
}

// element returns a field of the element at an address in the table.
func (g *Graph) element(l *list, address *Node, path string) *Node {
	kind, varies := kindOf(follow(reflect.Zero(l.elementType()), path).Type()), false
	n := g.table(kind, func(row int) cell {
		c, same := l.sameInRow(row, path)
		varies = varies || !same
		return c
	})
	if !varies {
		return n
	}
	var all []uint32
	for row := range l.slices {
		for i := range l.length(row) {
			all = append(all, bitsOf(follow(l.slices[row].Index(i), path)))
		}
	}
	return g.fromFloats(kind, all, func(part string, float func(uint32) float32) *Node {
		if l.fields[path+part] == nil {
			l.fields[path+part] = &field{func(e reflect.Value) float32 { return float(bitsOf(follow(e, path))) }}
		}
		return g.intern(Node{op: "element", kind: Float, args: []*Node{address}, list: l, field: l.fields[path+part]})
	})
}

// fromFloats returns a value of any kind that is kept as floats, which are all that the table holds.
// It must have room for all of some values. Read returns the node of one such float.
func (g *Graph) fromFloats(kind string, all []uint32, read func(part string, float func(bits uint32) float32) *Node) *Node {
	signed := func(bits uint32) float32 { return float32(int32(bits)) }
	switch {
	case kind == Float:
		return read("", math.Float32frombits)
	case kind == Bool:
		return g.intern(Node{op: "<", kind: Bool, args: []*Node{g.Number(0), read("", func(bits uint32) float32 { return float32(bits & 1) })}})
	case kind == Int:
		return g.Text(Int, "int(%s)", read("", signed))
	case !slices.ContainsFunc(all, func(bits uint32) bool { return int32(bits) < -1<<24 || int32(bits) > 1<<24 }):
		return g.Text(Uint, "uint(int(%s))", read("", signed))
	}
	return g.Text(Uint, "word(%s,%s)",
		read(" low", func(bits uint32) float32 { return float32(bits & 0xffff) }),
		read(" high", func(bits uint32) float32 { return float32(bits >> 16) }))
}

// Elements returns the fields, by a path such as ".X", of one element of each row's slice.
func (g *Graph) Elements(slice func(row int) any, index *Node) func(path string) *Node {
	l := g.newList(func(row int) reflect.Value { return reflect.ValueOf(slice(row)) })
	return func(path string) *Node { return g.gather(l, index, path) }
}

func (g *Graph) gather(l *list, index *Node, path string) *Node {
	offset := g.Op("*", Int, g.Op("convert", Int, index), g.bound("stride", l))
	return g.element(l, g.Op("+", Int, g.bound("start", l), offset), path)
}
