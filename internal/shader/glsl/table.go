package glsl

import (
	"fmt"
	"math"
	"slices"
)

// table gives out the floats of the uniform array V. Each row has its own values
// for them: first one for each slot, and then the elements of its lists.
type table struct {
	first int // the first vector that is the table's
	slots []slot
	lists []*list
	// fields are the floats in each element of a list.
	fields map[*list][]*field
}

// slot is one float in each row: a number, or where a list starts or ends.
type slot struct {
	cells []cell
	bound *Node
}

func (t *table) read(i int) string { return fmt.Sprintf("V[%d].%c", t.first+i/4, "xyzw"[i%4]) }

// number returns the GLSL that reads a float. It shares a slot with others that agree with it in the rows that read both.
func (t *table) number(cells []cell) string {
	for i, s := range t.slots {
		if s.bound == nil && slices.EqualFunc(s.cells, cells, func(a, b cell) bool { return !a.set || !b.set || a == b }) {
			for row, c := range cells {
				if c.set {
					s.cells[row] = c
				}
			}
			return t.read(i)
		}
	}
	t.slots = append(t.slots, slot{cells: slices.Clone(cells)})
	return t.read(len(t.slots) - 1)
}

func (t *table) bound(n *Node) string {
	if !slices.ContainsFunc(t.slots, func(s slot) bool { return s.bound == n }) {
		t.slots = append(t.slots, slot{bound: n})
	}
	return t.read(slices.IndexFunc(t.slots, func(s slot) bool { return s.bound == n }))
}

func (t *table) addField(l *list, f *field) {
	if t.fields[l] == nil {
		t.lists = append(t.lists, l)
	}
	if !slices.Contains(t.fields[l], f) {
		t.fields[l] = append(t.fields[l], f)
	}
}

// stride returns the vectors that each element of a list takes.
func (t *table) stride(l *list) int { return max((len(t.fields[l])+3)/4, 1) }

// row returns a row's floats, from the table's first vector on.
func (t *table) row(row int) []float32 {
	values, starts := make([]float32, (len(t.slots)+3)/4*4), map[*list]int{}
	for _, l := range t.lists {
		starts[l] = t.first + len(values)/4
		for i := range l.length(row) {
			element := make([]float32, 4*t.stride(l))
			for k, f := range t.fields[l] {
				element[k] = f.of(l.slices[row].Index(i))
			}
			values = append(values, element...)
		}
	}
	for i, s := range t.slots {
		switch {
		case s.bound == nil:
			values[i] = math.Float32frombits(s.cells[row].bits)
		case s.bound.list.length(row) == 0:
		case s.bound.op == "start":
			values[i] = float32(starts[s.bound.list])
		default:
			values[i] = float32(starts[s.bound.list] + s.bound.list.length(row)*t.stride(s.bound.list))
		}
	}
	return values
}
