package main

import (
	"fmt"
	"slices"
)

// vectorRegisters is how many hold values. The other three serve single steps.
const vectorRegisters = 13

// span is the first and last step at which a value is needed.
type span struct {
	value    *value
	from, to int
}

// spans returns the span of each computed value, by its start.
func spans(k *kernel) []*span {
	var list []*span
	of := map[*value]*span{}
	now := 0
	touch := func(v *value) {
		if v == nil || v.uniform() {
			return
		}
		if of[v] == nil {
			of[v] = &span{value: v, from: now}
			list = append(list, of[v])
		}
		of[v].to = now
	}
	var visit func([]*step)
	visit = func(steps []*step) {
		for _, s := range steps {
			now++
			for _, a := range s.args {
				touch(a)
			}
			touch(s.to)
			began := now
			visit(s.body)
			if s.op == "range" || s.op == "loop" {
				now++
				for _, r := range list {
					if r.from <= began && r.to > began {
						r.to = now // the next pass reads it again
					}
				}
			}
		}
	}
	visit(k.body)
	now++
	touch(k.result)
	return list
}

// allocate gives each computed value and each invariant a register or a slot
// on the stack, by linear scan. It also returns the number of slots.
func allocate(k *kernel) (homes map[*value]string, slots int) {
	homes = map[*value]string{}
	var free []string
	opened := 0
	take := func() (string, bool) {
		if n := len(free); n > 0 {
			r := free[n-1]
			free = free[:n-1]
			return r, true
		}
		opened++
		return fmt.Sprint("Y", opened-1), opened <= vectorRegisters
	}
	spill := func(v *value) {
		homes[v] = fmt.Sprintf("%d(%s)", slots*32, slotsRegister)
		slots++
	}
	var live []*span
	for _, next := range spans(k) {
		live = slices.DeleteFunc(live, func(r *span) bool {
			if r.to <= next.from {
				free = append(free, homes[r.value])
			}
			return r.to <= next.from
		})
		live = append(live, next)
		if r, ok := take(); ok {
			homes[next.value] = r
			continue
		}
		longest := slices.MaxFunc(live, func(a, b *span) int { return a.to - b.to })
		homes[next.value] = homes[longest.value]
		spill(longest.value)
		live = slices.DeleteFunc(live, func(r *span) bool { return r == longest })
	}
	free = nil
	for _, v := range k.invariants(shortBranch) {
		if r, ok := take(); ok {
			homes[v] = r
		} else {
			spill(v)
		}
	}
	return homes, slots
}
