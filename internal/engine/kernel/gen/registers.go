package main

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// home is where a value is kept: a vector register or a slot on the stack, by its number.
type home struct {
	register bool
	number   int
}

// group is values that share a home.
type group struct {
	id        int
	parent    *group
	conflicts map[*group]bool // the groups that are needed at the same time
	// uses estimates how often it is read or written in a pass, and length for how many steps it is kept.
	uses, length float64
	inMemory     bool
	home         *home
}

func (g *group) root() *group {
	for g.parent != nil {
		g = g.parent
	}
	return g
}

// worth ranks groups for registers: those that are used often come first, and those that are kept long come later.
func (g *group) worth() float64 { return g.uses / math.Sqrt(g.length+1e-3) }

type liveSet = map[*group]bool

// allocator gives values their homes by colouring the graph of their conflicts.
type allocator struct {
	groups map[*value]*group
	exits  []liveSet // what is live after each open loop
}

func (a *allocator) group(v *value) *group {
	if a.groups[v] == nil {
		a.groups[v] = &group{id: v.id, conflicts: liveSet{}}
	}
	return a.groups[v].root()
}

// frequency estimates how often a step's body runs for each time that the step does.
var frequency = map[string]float64{"if": 0.5, "any": 0.2, "range": 2, "loop": 2}

// allocate gives each computed value one of some registers, or a slot. It also
// returns the number of slots. With indexInMemory, the results of "index" steps always get slots.
func allocate(k *kernel, registers int, indexInMemory bool) (homes map[*value]home, slots int) {
	a := &allocator{groups: map[*value]*group{}}
	a.live(k.prologue, a.live(k.body, a.live(k.body, liveSet{}, 0), 1), 0)
	walk(k.steps(), func(s *step) {
		if s.op == "index" && indexInMemory {
			a.group(s.to).inMemory = true
		}
	})
	walk(k.body, a.coalesce)

	var groups []*group
	for _, g := range a.groups {
		if g.parent == nil {
			groups = append(groups, g)
		}
	}
	slices.SortFunc(groups, func(g, h *group) int {
		return cmp.Or(cmp.Compare(h.worth(), g.worth()), g.id-h.id)
	})
	for _, g := range groups {
		taken := map[home]bool{}
		for other := range g.conflicts {
			if other.home != nil {
				taken[*other.home] = true
			}
		}
		h := home{register: !g.inMemory}
		for taken[h] {
			h.number++
			if h.register && h.number == registers {
				h = home{}
			}
		}
		g.home = &h
		if !h.register {
			slots = max(slots, h.number+1)
		}
	}
	homes = map[*value]home{}
	for v := range a.groups {
		homes[v] = *a.group(v).home
	}
	return homes, slots
}

// live returns what is needed before some steps, given what is needed after them.
// It notes the conflicts, and counts uses as if the steps ran weight times.
func (a *allocator) live(steps []*step, after liveSet, weight float64) liveSet {
	live := maps.Clone(after)
	for _, s := range slices.Backward(steps) {
		inner := weight * frequency[s.op]
		switch {
		case s.loops():
			a.exits = append(a.exits, live)
			next := a.live(s.body, live, 0)
			maps.Copy(next, live)
			before := a.live(s.body, next, inner)
			a.exits = a.exits[:len(a.exits)-1]
			maps.Copy(live, before)
		case s.nests():
			before := a.live(s.body, live, inner)
			live = a.live(s.otherwise, live, inner)
			maps.Copy(live, before)
		case s.op == "while":
			maps.Copy(live, a.exits[len(a.exits)-1])
			weight *= 0.3 // most lanes leave at once
		case s.to != nil:
			to := a.group(s.to)
			delete(live, to)
			to.uses += weight
			for other := range live {
				if s.op != "set" || s.args[0].uniform() || other != a.group(s.args[0]) {
					to.conflicts[other], other.conflicts[to] = true, true
				}
			}
		}
		for _, arg := range s.args {
			if !arg.uniform() {
				live[a.group(arg)] = true
				a.group(arg).uses += weight
			}
		}
		for g := range live {
			g.length += weight
		}
	}
	return live
}

// coalesce gives both sides of a copy one home, if they are never needed with different contents.
func (a *allocator) coalesce(s *step) {
	if s.op != "set" || s.args[0].uniform() {
		return
	}
	to, from := a.group(s.to), a.group(s.args[0])
	if to == from || to.conflicts[from] {
		return
	}
	from.parent, to.uses, to.length = to, to.uses+from.uses, to.length+from.length
	for other := range from.conflicts {
		delete(other.conflicts, from)
		other.conflicts[to], to.conflicts[other] = true, true
	}
}
