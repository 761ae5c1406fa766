package main

import "slices"

// Go clears and copies structs with memory.fill and memory.copy, for which an
// engine leaves WebAssembly and calls C. For a few dozen bytes the call costs
// far more than the work, so those go to two loops of 16 bytes a pass.
const (
	leastMove, mostMove = 16, 512

	extendedCopy, extendedFill = 10, 11
)

// moveType is that of both loops, as of the instructions: three i32, and no result.
var moveType = []byte{0x60, 3, 0x7f, 0x7f, 0x7f, 0}

// moveBody returns a loop that stores, from the end down, the vectors that value gives for the offset in local 2.
func moveBody(value ...byte) []byte {
	const add, subtract, greater = 0x6a, 0x6b, 0x4b
	store := slices.Concat([]byte{opLocalGet, 0, opLocalGet, 2, add}, value, []byte{opVector, 0x0b, 0, 0})
	return slices.Concat(
		[]byte{0, opLoop, noResult, opLocalGet, 2, opConst, 16, subtract, opLocalSet, 2}, store,
		[]byte{opLocalGet, 2, opConst, 16, greater, opBrIf, 0, opEnd},
		[]byte{opConst, 0, opLocalSet, 2}, store, []byte{opEnd}) // the first 16 bytes, which may overlap the next
}

// moveBodies are the loops for copying and for filling. The compiler copies
// only between places that are apart or the same.
var moveBodies = [][]byte{
	moveBody(opLocalGet, 1, opLocalGet, 2, 0x6a, opVector, 0x00, 0, 0), // v128.load
	moveBody(opLocalGet, 1, opVector, 0x0f),                            // i8x16.splat
}

// shortenMoves makes a body's moves of a small, constant size call the loops, the first of which has an index.
func shortenMoves(body []byte, index int) []byte {
	r := reader{body}
	r.skipLocals()
	out, size := slices.Clone(body[:len(body)-len(r.rest)]), 0
	for len(r.rest) > 0 {
		start := r.rest
		op, operand := r.instruction()
		code := start[:len(start)-len(r.rest)]
		if op == opExtended && (code[1] == extendedCopy || code[1] == extendedFill) && size >= leastMove && size <= mostMove {
			code = appendNumber([]byte{opCall}, index+int(code[1]-extendedCopy))
		}
		if out, size = append(out, code...), 0; op == opConst {
			size = operand
		}
	}
	return out
}
