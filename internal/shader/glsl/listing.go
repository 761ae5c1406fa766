package glsl

import (
	_ "embed"
	"strings"
	"sync"
)

// listing is the kernels and some functions of package lane, as its generator translates them. Each line is a step:
//
//	define NAME [VALUE KIND]...           a kernel, or a function and its parameters
//	OP VALUE KIND OPERAND...              arithmetic, a function, or "set"
//	load VALUE KIND MEMORY PLACE OFFSET   the column at PLACE plus OFFSET. MEMORY is b or d
//	store MEMORY PLACE OFFSET OPERAND [CONDITION]
//	gather VALUE KIND PLACE FIELD OPERAND an element of a slice
//	report NAME OPERAND, return OPERAND   results
//	if PLACE, any OPERAND, range PLACE ELEMENT, loop
//
// The last four, like define, hold the steps up to their "end". A place is a Go expression,
// or "-" for none. An operand is a place, a value, or a constant written as KIND=BITS. A value
// whose name starts with j is set by several steps. Running the steps of "any"
// where its operand is false changes nothing.
//
//go:embed kernels_gen.txt
var listing string

type step struct {
	op              string
	words           []string
	body, otherwise []step
}

// definitions returns the listing's kernels and functions, by name.
var definitions = sync.OnceValue(func() map[string]*step {
	lines := strings.Split(listing, "\n")
	var block func() (steps []step, last string)
	block = func() (steps []step, last string) {
		for len(lines) > 0 {
			words := strings.Fields(lines[0])
			lines = lines[1:]
			if len(words) == 0 || words[0] == "//" {
				continue
			}
			s := step{op: words[0], words: words[1:]}
			switch s.op {
			case "end", "else":
				return steps, s.op
			case "define", "if", "any", "range", "loop":
				s.body, last = block()
				if last == "else" {
					s.otherwise, _ = block()
				}
			}
			steps = append(steps, s)
		}
		return steps, ""
	}
	all, _ := block()
	byName := map[string]*step{}
	for i := range all {
		byName[all[i].words[0]] = &all[i]
	}
	return byName
})
