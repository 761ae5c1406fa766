package main

import "slices"

// kernel is one variant of a description, with its stages fused, its calls
// inlined and its structs taken apart into numbers.
type kernel struct {
	variant
	call string // the type of its call
	// conditions are the flags that it takes as constants.
	conditions []condition
	// prologue computes, before the loop, what is the same in every pass.
	prologue, body []*step
}

type condition struct {
	flag string // as in a variant
	code string // as Go
	on   bool
}

// value is one number in every lane.
type value struct {
	id   int
	kind string // float32, uint32, int32 or bool
	// A constant or a parameter is the same in every lane, and no step computes it.
	constant bool
	bits     uint32 // of a constant, or added to a parameter that names a column
	from     *place
	// joined means that several steps set it: one for each way to reach the end of a branch or a loop.
	joined bool
	// negates is the condition of which it is the opposite, if any.
	negates *value
}

func (v *value) uniform() bool { return v.constant || v.from != nil }

// The structs that a place can be in. The elements of nested loops follow inElement.
const (
	inParams = iota
	inCall
	inElement
	maxDepth = 3
)

// place is a field of the parameters, of the call, or of the element that a loop has reached.
type place struct {
	root   int
	offset int64
	code   string // as Go
	name   string // as in a variant
}

// step is an operation, or a branch or loop around more steps.
//
// Arithmetic goes by the Go operator or the function's name in package lane. The others are:
//
//	set       to = args[0]
//	load      to = the column
//	store     the column = args[0]; with args[1], only in those lanes
//	prefetch  the column
//	gather    to = the field at offset of element args[0] of the slice at place
//	index     to = where the elements args[0] of the slice at place are, for "row"
//	row       to = four fields, from offset, of the element that lane number "lane" has in the index args[0].
//	          A vector of eight lanes does the same in its upper half, for lane + 4
//	zip       to = args[0] and args[1] interleaved within each four lanes: size lanes
//	          at a time, from their lower halves or, if lane is 1, their upper ones
//	report    result number offset = the lanes of args[0]
//	pack      leave the rows of args[0] out of each output column in the slice at place
//	if        body if the flag at place is set, and otherwise if it is not
//	any       body if any lane of args[0] is set
//	range     body for each element of the slice at place, whose root is depth
//	loop      body again and again
//	while     leave the loop or range unless some lane of args[0] is set
//
// A column is offset floats from the particle in memory, plus the parameter at place if there is one.
type step struct {
	op              string
	to              *value
	args            []*value
	body, otherwise []*step

	place  *place
	memory int // 0 for the block, 1 for the output
	offset int64
	size   int64 // of a slice's element
	lane   int
	depth  int
	field  string // a gathered field, as Go
}

// pure reports whether the step's result depends on nothing but its arguments and parameters.
func (s *step) pure() bool { return s.to != nil && !s.to.joined && s.op != "load" }

func (s *step) loops() bool { return s.op == "range" || s.op == "loop" }

func (s *step) nests() bool { return s.loops() || s.op == "if" || s.op == "any" }

func walk(steps []*step, visit func(*step)) {
	for _, s := range steps {
		visit(s)
		walk(s.body, visit)
		walk(s.otherwise, visit)
	}
}

func size(steps []*step) (n int) {
	walk(steps, func(*step) { n++ })
	return n
}

func (k *kernel) steps() []*step { return slices.Concat(k.prologue, k.body) }

func (k *kernel) symbol() string { return k.kernel + k.name }
