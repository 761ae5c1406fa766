package main

import "slices"

const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalGet    = 0x23
	opConst        = 0x41
	opIsZero       = 0x45
	opLess         = 0x49
	opAtLeast      = 0x4f
	opExtended     = 0xfc
	opVector       = 0xfd
	noResult       = 0x40
)

// function is a body in the form that Go gives it:
//
//	block           ;; left to unwind the stack, when goroutines switch
//	  loop          ;; a jump sets local 0 to a program counter, and comes back here
//	    block block ... block (br_table (local.get 0)) end
//	    segment 0 end
//	    segment 1 end
//	    ...
//	  end
//	end
type function struct {
	head, tail []byte
	table      []int // the segment of each program counter
	segments   []segment
}

// segment is a run of code that is entered only at its start.
type segment struct {
	steps []step
	// resumes means that it follows a call, so a goroutine can continue here.
	resumes bool
}

// step is some code, and then perhaps a branch out of the segment.
type step struct {
	code   []byte
	branch byte // 0, opBr or opBrIf
	depth  int  // the segment's own blocks around the branch
	target int  // a segment, or unwind
}

const unwind = -1

func (r *reader) skipLocals() {
	for range r.number() {
		r.number()
		r.take(1)
	}
}

// instruction consumes one instruction, and returns its opcode and first operand.
func (r *reader) instruction() (op byte, operand int) {
	count := 0
	switch op = r.take(1)[0]; {
	case op == opBrTable:
		count = r.number() + 1
	case op == opCallIndirect, op >= 0x28 && op <= 0x3e: // loads and stores
		count = 2
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= 0x20 && op <= 0x24, op >= 0x3f && op <= 0x42:
		count = 1
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == opExtended:
		count = map[int]int{extendedCopy: 2, extendedFill: 1}[r.number()]
	}
	for i := range count {
		if v := r.number(); i == 0 {
			operand = v
		}
	}
	return op, operand
}

// parseFunction fails on a body of another form, such as hand-written assembly.
func parseFunction(body []byte) (f function, ok bool) {
	r := reader{body}
	r.skipLocals()
	r.skip(opGlobalGet, 0, opLocalSet, 1)
	f.head = body[:len(body)-len(r.rest)]
	blocks := 0
	for r.skip(opBlock, noResult) {
		blocks++
	}
	outer := blocks
	loops := r.skip(opLoop, noResult)
	if loops {
		for blocks = 0; r.skip(opBlock, noResult); {
			blocks++
		}
	}
	if !r.skip(opLocalGet, 0, opBrTable) {
		return f, false
	}
	for range r.number() + 1 {
		f.table = append(f.table, r.number())
	}
	r.skip(opEnd)
	count := slices.Max(f.table) + 1
	if !loops {
		outer = blocks - count
	}
	if outer > 1 {
		return f, false
	}

	f.segments = make([]segment, count)
	for i := range f.segments {
		labels := count - 1 - i // the blocks of the segments to come
		if !f.parseSegment(&r, i, labels, loops) {
			return f, false
		}
	}
	// The last segment has consumed the loop's end, or else the outer block's or the body's.
	if outer == 1 {
		f.head = append(slices.Clone(f.head), opBlock, noResult)
	}
	if f.tail = r.rest; !loops {
		f.tail = append([]byte{opEnd}, r.rest...)
	}
	return f, true
}

func (f *function) parseSegment(r *reader, index, labels int, loops bool) bool {
	s, start, depth, last := &f.segments[index], r.rest, 0, byte(0)
	upTo := func(rest []byte) []byte { return start[:len(start)-len(rest)] }
	for {
		before := r.rest
		op, operand := r.instruction()
		switch {
		case op == opBlock, op == opLoop, op == opIf:
			depth++
		case op == opEnd && depth > 0:
			depth--
		case op == opEnd:
			s.steps = append(s.steps, step{code: upTo(before)})
			if last == opBrIf && index+1 < len(f.segments) {
				f.segments[index+1].resumes = true
			}
			return true
		case op == opConst && r.skip(opLocalSet, 0):
			if op, label := r.instruction(); !loops || op != opBr || label != depth+labels {
				return false
			}
			target := f.table[min(operand, len(f.table)-1)]
			s.steps, start = append(s.steps, step{upTo(before), opBr, depth, target}), r.rest
		case op == opBrTable:
			return false
		case (op == opBr || op == opBrIf) && operand >= depth:
			if beyond := operand - depth - labels; loops && beyond != 1 || !loops && beyond != 0 {
				return false
			}
			s.steps, start = append(s.steps, step{upTo(before), op, depth, unwind}), r.rest
		}
		last = op
	}
}
