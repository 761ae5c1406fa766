package main

import (
	"regexp"
	"slices"
)

// idle matches the functions that Go links into every program, but that cannot
// run in these: they have no environment, so no $GODEBUG, and never start the
// tracer, a profile or a test. Stack dumps are among them, since they follow a
// fatal error's message, and have no names to print.
var idle = regexp.MustCompile(`^(runtime\.(` +
	`initMetrics|` +
	`traceAcquireEnabled|traceAdvance|traceLocker\.[A-Z]\w*|traceThreadDestroy|traceRelease|` +
	`schedtrace|printScavTrace|fmtNSAsMS|dumpScanStats|checkFinalizersAndCleanups|runCheckmark|startCheckmarks|setCheckmark|` +
	`tryRecordGoroutineProfile|saveblockevent|findGoroutineLeaks|findMaybeRunnableGoroutines|allGsSnapshotSortedForGC|` +
	`\(\*synctestBubble\)\.\w+|\(\*mspan\)\.setUserArenaChunkToFault|` +
	`typesEqual|` + // for plugins
	`dopanic_m|traceback1?|tracebackothers|goroutineheader|gcDumpObject|hexdumpWords|tracebackHexdump|dumpgstatus|badPointer|\(\*mspan\)\.reportZombies` +
	`)|internal/bisect\.(New|\(\*Matcher\)\.\w+))(\.func[\d.]+)?$`)

// private matches the functions that no interface of another package can reach.
var private = regexp.MustCompile(`^(runtime|internal/bisect)\.(\S+\.)?[a-z]\w*$`)

// firstCounter is the program counter of the first function. Each has 1<<16 of them.
const firstCounter = 0x1000 << 16

// findDead reports, for each function, whether it is idle or only dead ones use it.
func findDead(functions [][]byte, names []string, imports int, memory []byte) []bool {
	pointedTo := func(counter int) (index int, ok bool) {
		index = (counter - firstCounter) >> 16
		return index, counter&0xffff == 0 && index >= 0 && index < len(functions)
	}
	uses, used, held := make([][]int, len(functions)), make([]bool, len(functions)), make([]bool, len(functions))
	for i, body := range functions {
		r := reader{body}
		for r.skipLocals(); len(r.rest) > 0; {
			op, operand := r.instruction()
			callee, ok := pointedTo(operand)
			if op == opCall {
				callee, ok = operand-imports, operand >= imports
			}
			if ok && callee != i {
				uses[i], used[callee] = append(uses[i], callee), true
			}
		}
	}
	for word := range slices.Chunk(memory[:len(memory)&^7], 8) {
		if i, ok := pointedTo(int(order.Uint64(word))); ok {
			held[i] = true
		}
	}

	dead := slices.Repeat([]bool{true}, len(functions))
	var revive func(int)
	revive = func(i int) {
		if dead[i] && !idle.MatchString(names[i]) {
			dead[i] = false
			for _, callee := range uses[i] {
				revive(callee)
			}
		}
	}
	for i := range functions {
		if held[i] || !used[i] || !private.MatchString(names[i]) {
			revive(i)
		}
	}
	return dead
}

// exitBody is what takes a dead function's place: it ends the program as a fatal error does.
func exitBody(exit int) []byte {
	return append(appendNumber([]byte{0, opConst, 2, opCall}, exit), opUnreachable, opEnd)
}
