package main

import "slices"

// prune removes the steps that have no effect.
func (k *kernel) prune() {
	needed := map[*value]bool{}
	var keeps func(s *step) bool
	keeps = func(s *step) bool {
		if s.nests() {
			return slices.ContainsFunc(s.body, keeps) || slices.ContainsFunc(s.otherwise, keeps)
		}
		return s.op != "while" && (s.to == nil || needed[s.to])
	}
	var mark func([]*step)
	mark = func(steps []*step) {
		for _, s := range slices.Backward(steps) {
			if keeps(s) || s.op == "while" {
				mark(s.body)
				mark(s.otherwise)
				for _, a := range s.args {
					needed[a] = true
				}
			}
		}
	}
	for count := -1; count != len(needed); {
		count = len(needed)
		mark(k.body)
	}
	var sweep func([]*step) []*step
	sweep = func(steps []*step) []*step {
		return slices.DeleteFunc(steps, func(s *step) bool {
			s.body, s.otherwise = sweep(s.body), sweep(s.otherwise)
			return !keeps(s) && s.op != "while"
		})
	}
	k.body = sweep(k.body)
}

// dropCasts turns each conversion that changes no bit into a copy.
func (k *kernel) dropCasts() {
	walk(k.body, func(s *step) {
		if s.op == "bits" || s.op == "float" || s.op == "convert" && s.to.kind != "float32" && s.args[0].kind != "float32" {
			s.op = "set"
		}
	})
}

// sink moves each computation that only one branch needs into that branch.
func sink(steps []*step) []*step {
	var several []*step
	readers := map[*value]*[]*step{} // the one branch that reads a value, or several
	note := func(s *step, branch *[]*step) {
		for _, a := range s.args {
			if other, known := readers[a]; known && other != branch {
				readers[a] = &several
			} else {
				readers[a] = branch
			}
		}
	}
	var kept []*step
	for _, s := range slices.Backward(steps) {
		if branch := readers[s.to]; s.pure() && s.op != "set" && branch != nil && branch != &several {
			*branch = slices.Insert(*branch, 0, s)
			note(s, branch)
			continue
		}
		note(s, &several)
		for _, branch := range []*[]*step{&s.body, &s.otherwise} {
			reader := branch
			if s.loops() {
				reader = &several
			}
			walk(*branch, func(inner *step) { note(inner, reader) })
		}
		kept = append(kept, s)
	}
	slices.Reverse(kept)
	for _, s := range kept {
		s.body, s.otherwise = sink(s.body), sink(s.otherwise)
	}
	return kept
}

// shortBranch is the most steps in a branch whose parameters cost little to prepare in vain.
const shortBranch = 16

// hoist moves to the prologue what is the same in every pass, and prepares there
// the parameters and constants that every pass, or a short branch, reads.
func (k *kernel) hoist(fresh func(kind string) *value) {
	prepared, hoisted := map[*value]*value{}, map[*value]bool{}
	varies := func(v *value) bool { return !hoisted[v] && !v.constant && (v.from == nil || v.from.root >= inElement) }
	var visit func([]*step) []*step
	visit = func(steps []*step) []*step {
		return slices.DeleteFunc(steps, func(s *step) bool {
			if s.pure() && s.place == nil && !slices.ContainsFunc(s.args, varies) {
				k.prologue, hoisted[s.to] = append(k.prologue, s), true
				return true
			}
			for _, a := range s.args {
				if a.uniform() && !varies(a) && prepared[a] == nil && s.op != "set" && (s.op != "pick" || !a.equals(0)) {
					prepared[a] = fresh(a.kind)
					k.prologue = append(k.prologue, &step{op: "set", to: prepared[a], args: []*value{a}})
				}
			}
			if s.op == "if" && size(s.body) <= shortBranch {
				s.body = visit(s.body)
			}
			if s.op == "if" && size(s.otherwise) <= shortBranch {
				s.otherwise = visit(s.otherwise)
			}
			return false
		})
	}
	k.body = visit(k.body)
	walk(k.body, func(s *step) {
		for i, a := range s.args {
			if prepared[a] != nil && (s.op != "pick" || !a.equals(0)) {
				s.args[i] = prepared[a]
			}
		}
	})
}
