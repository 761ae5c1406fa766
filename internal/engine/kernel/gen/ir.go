package main

import "slices"

// kernel is one description, with its helpers inlined and its structs taken apart.
type kernel struct {
	name    string
	columns []string // the names of its Columns arguments
	body    []*step
	result  *value // the lanes to report, or nil
}

// value is one number in every lane.
type value struct {
	id   int
	kind string // float32, uint32, int32 or bool
	// A constant or a parameter is the same in every lane, and no step computes it.
	constant bool
	bits     uint32
	from     *place

	mutable bool
	mask    *value // the lanes that were running where it was declared
}

func (v *value) uniform() bool { return v.constant || v.from != nil }

// place is a field of the parameters, or of the element that a loop has reached.
type place struct {
	element bool
	offset  int64
	source  string // as Go
}

// step is an operation, or a branch or loop around more steps.
//
// Arithmetic goes by the Go operator or the intrinsic's name. The others are:
//
//	set     to = args[0]; with args[1], only in those lanes
//	load    to = the column
//	store   the column = args[0]; with args[1], only in those lanes
//	gather  to = a field of element args[0] of the slice at place
//	if      body if the flag at place is set; unless: if it is not
//	any     body if any lane of args[0] is set
//	range   body for each element of the slice at place
//	loop    body until a "while" in it finds no lane of args[0] set
type step struct {
	op   string
	to   *value
	args []*value
	body []*step

	place  *place
	memory int   // which Columns argument
	offset int64 // a constant column, a field's offset, or a shift
	size   int64 // of a slice's element
	field  string
}

func walk(steps []*step, visit func(*step)) {
	for _, s := range steps {
		visit(s)
		walk(s.body, visit)
	}
}

// prune removes the steps whose results nothing reads.
func (k *kernel) prune() {
	for changed := true; changed; {
		changed = false
		used := map[*value]bool{k.result: true}
		walk(k.body, func(s *step) {
			for _, a := range s.args {
				used[a] = true
			}
		})
		var sweep func([]*step) []*step
		sweep = func(steps []*step) []*step {
			return slices.DeleteFunc(steps, func(s *step) bool {
				s.body = sweep(s.body)
				dead := s.to != nil && !used[s.to]
				changed = changed || dead
				return dead
			})
		}
		k.body = sweep(k.body)
	}
}

// shortBranch is the most steps in a branch whose parameters cost little to prepare in vain.
const shortBranch = 12

// invariants returns the uniform values that every pass of the kernel, or a short
// branch, reads, most used first. They are worth preparing before its loop.
func (k *kernel) invariants(short int) []*value {
	var list []*value
	uses := map[*value]int{}
	note := func(s *step) {
		for _, a := range s.args {
			if a.uniform() {
				if uses[a]++; uses[a] == 1 {
					list = append(list, a)
				}
			}
		}
	}
	for _, s := range k.body {
		if note(s); s.op == "if" && len(s.body) <= short {
			for _, inner := range s.body {
				note(inner)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b *value) int { return uses[b] - uses[a] })
	return list
}
