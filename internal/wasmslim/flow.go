package main

import "slices"

// Go sends every jump through one br_table at the top of the function, which
// costs an indirect branch, and keeps all locals alive throughout. Here a
// forward jump becomes a br, and a backward one gets a loop of its own. The
// table is left with the places at which a goroutine can resume.

// unit is a segment, or a loop over the segments from first to last.
type unit struct {
	first, last int
	loop        bool
}

// label is an open block or loop. A branch to it leads to the unit's start.
type label struct {
	unit
	repeats bool
}

type writer struct {
	function
	out      []byte
	labels   []label
	loopEnds map[int]int // the last segment of the loop that starts at a segment
	sources  [][]int     // the segments that jump to each segment
}

// restructure returns the function's new body. With anywhere set, it can still
// be resumed at every segment.
func (f function) restructure(anywhere bool) []byte {
	w := writer{function: f, out: slices.Clone(f.head), loopEnds: map[int]int{}, sources: make([][]int, len(f.segments))}
	for i, s := range f.segments {
		f.segments[i].resumes = s.resumes || anywhere || i == 0
		for _, step := range s.steps {
			if step.branch != 0 && step.target != unwind {
				w.sources[step.target] = append(w.sources[step.target], i)
			}
		}
	}
	// Loops must nest, so one that overlaps a later one is stretched over it.
	for first := len(f.segments) - 1; first >= 0; first-- {
		if n := len(w.sources[first]); n > 0 && w.sources[first][n-1] >= first {
			last := w.sources[first][n-1]
			for i := first; i <= last; i++ {
				last = max(last, w.loopEnds[i])
			}
			w.loopEnds[first] = last
		}
	}
	w.region(unit{last: len(f.segments) - 1})
	return append(w.out, f.tail...)
}

// region writes the whole function, or the inside of a loop.
func (w *writer) region(whole unit) {
	var units []unit
	for i := whole.first; i <= whole.last; i++ {
		u := unit{first: i, last: i}
		if last, ok := w.loopEnds[i]; ok && (!whole.loop || i != whole.first) {
			u.last, u.loop, i = last, true, last
		}
		units = append(units, u)
	}
	for _, u := range slices.Backward(units) {
		w.open(opBlock, u)
	}
	if whole.loop {
		w.enterLoop(whole, units)
	} else {
		w.enterFunction(units)
	}
	for i, u := range units {
		if u.loop && i > 0 {
			w.setCounter(u.first) // for the code that runs into it
		}
		w.close()
		if !u.loop {
			w.segment(u.first)
			continue
		}
		w.open(opLoop, u)
		w.region(u)
		w.close()
	}
}

// entered reports whether control can come to u from outside whole.
func (w *writer) entered(u, whole unit) bool {
	outside := func(source int) bool { return source < whole.first || source > whole.last }
	for i := u.first; i <= u.last; i++ {
		if w.segments[i].resumes || slices.ContainsFunc(w.sources[i], outside) {
			return true
		}
	}
	return false
}

func (w *writer) enterFunction(units []unit) {
	// Nearly every call starts at the top, and need not pay for the table.
	w.out = append(w.out, opLocalGet, 0, opIsZero, opBrIf, 0, opLocalGet, 0, opBrTable)
	var depths []int
	depth := 0
	for _, segment := range w.table {
		if w.segments[segment].resumes {
			depth = slices.IndexFunc(units, func(u unit) bool { return segment <= u.last })
		}
		depths = append(depths, depth)
	}
	for len(depths) > 1 && depths[len(depths)-2] == depth {
		depths = depths[:len(depths)-1] // the last entry serves all greater counters
	}
	w.out = appendNumber(w.out, len(depths)-1)
	for _, depth := range depths {
		w.out = appendNumber(w.out, depth)
	}
}

// enterLoop sends control to the unit that holds the counter, testing first for the loop's start.
func (w *writer) enterLoop(whole unit, units []unit) {
	var doors []int
	for i, u := range units {
		if i > 0 && w.entered(u, whole) {
			doors = append(doors, i)
		}
	}
	test := func(comparison byte, u unit, depth int) {
		w.out = appendConst(append(w.out, opLocalGet, 0), w.counter(u.first))
		w.out = appendNumber(append(w.out, comparison, opBrIf), depth)
	}
	if len(doors) == 0 {
		w.out = append(w.out, opBr, 0)
		return
	}
	test(opLess, units[doors[0]], 0)
	for _, door := range slices.Backward(doors[1:]) {
		test(opAtLeast, units[door], door)
	}
	w.out = appendNumber(append(w.out, opBr), doors[0])
}

func (w *writer) segment(index int) {
	for _, s := range w.segments[index].steps {
		w.out = append(w.out, s.code...)
		if s.branch == 0 {
			continue
		}
		depth := len(w.labels)
		for i, l := range slices.Backward(w.labels) {
			if l.repeats && s.target == l.first || !l.repeats && s.target >= l.first && s.target <= l.last {
				if depth = len(w.labels) - 1 - i; l.loop {
					w.setCounter(s.target)
				}
				break
			}
		}
		w.out = appendNumber(append(w.out, s.branch), s.depth+depth)
	}
}

func (w *writer) counter(segment int) int { return slices.Index(w.table, segment) }

func (w *writer) setCounter(segment int) {
	w.out = append(appendConst(w.out, w.counter(segment)), opLocalSet, 0)
}

func (w *writer) open(op byte, u unit) {
	w.out = append(w.out, op, noResult)
	w.labels = append(w.labels, label{u, op == opLoop})
}

func (w *writer) close() {
	w.out = append(w.out, opEnd)
	w.labels = w.labels[:len(w.labels)-1]
}
