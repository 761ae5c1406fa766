//go:build tinygo

package heap

import "unsafe"

// The linker puts the stack first, then the global variables, and then the heap.

//go:extern __global_base
var globalsStart [0]uint32

//go:extern __heap_base
var heapStart [0]uint32

var (
	theHeap     heap
	firstValues []uint32 // the global words, before anything was allocated
	asked       bool     // JavaScript knows that a collection is due
)

//export llvm.wasm.memory.size.i32
func memoryPages(memory int32) uint32

//export llvm.wasm.memory.grow.i32
func addPages(memory int32, pages uint32) int32

// collectSoon has JavaScript call collectGarbage before its next call.
//
//go:wasmimport host collectSoon
func collectSoon()

// outOfMemory ends the program, and does not return.
//
//go:wasmimport host outOfMemory
func outOfMemory()

// CollectSoon asks for a collection before the next call from JavaScript, as after letting go of something large.
func CollectSoon() {
	if !asked {
		asked = true
		collectSoon()
	}
}

//go:linkname alloc runtime.alloc
//go:noinline
func alloc(size uintptr, layout unsafe.Pointer) unsafe.Pointer {
	if theHeap.top == 0 { // other packages allocate before this one's init could run
		start()
	}
	if size == 0 {
		return unsafe.Pointer(&heapStart)
	}
	at := theHeap.allocate(uint32(size), address(layout))
	if theHeap.due() {
		CollectSoon()
	}
	return unsafe.Pointer(uintptr(at))
}

func address(p unsafe.Pointer) uint32 { return uint32(uintptr(p)) }

func globals() []uint32 {
	from, to := unsafe.Pointer(&globalsStart), unsafe.Pointer(&heapStart)
	return unsafe.Slice((*uint32)(from), (address(to)-address(from))/4)
}

func start() {
	theHeap = heap{base: address(unsafe.Pointer(&heapStart)), top: firstBlock, grow: grow, isPointer: isPointer}
	words := globals()
	at := theHeap.allocate(4*uint32(len(words)), noPointers)
	saved := unsafe.Slice((*uint32)(unsafe.Pointer(uintptr(at))), len(words))
	copy(saved, words)
	firstValues = saved // after the copy, so that it counts as changed
}

// roots gives the global words that may be addresses. Text and counts can look like one, and would keep a large block
// for ever, so it leaves out the words that have not changed since the start, and the heap's own.
func roots(yield func(uint32) bool) {
	words := globals()
	for i, word := range words {
		own := address(unsafe.Pointer(&words[i]))-address(unsafe.Pointer(&theHeap)) < uint32(unsafe.Sizeof(theHeap))
		if word != firstValues[i] && !own && !yield(word) {
			return
		}
	}
}

//go:wasmexport collectGarbage
func collectGarbage() {
	asked = false
	theHeap.collect(roots)
}

// isPointer reads a layout, which TinyGo describes in src/runtime/gc_precise.go. It is a length in words and a bit for
// each word, and repeats along an array. An odd layout holds both itself, an even one points to them, and 0 is unknown.
func isPointer(layout, word uint32) bool {
	switch {
	case layout == 0:
		return true
	case layout&1 == 1:
		return layout>>6>>(word%(layout>>1&31))&1 != 0
	}
	length := (*uint32)(unsafe.Pointer(uintptr(layout)))
	bit := word % *length
	return *(*byte)(unsafe.Add(unsafe.Pointer(length), 4+bit/8))>>(bit%8)&1 != 0
}

// grow adds a sixteenth of the memory at least, where it can, as each growth is slow and replaces JavaScript's views.
func grow(words uint32) []uint32 {
	const pageWords = 64 << 10 / 4
	before := theHeap.base / 4
	have, need := memoryPages(0), (before+words+pageWords-1)/pageWords
	if need > have && addPages(0, max(need-have, have/16)) < 0 && addPages(0, need-have) < 0 {
		outOfMemory()
	}
	return unsafe.Slice((*uint32)(unsafe.Pointer(&heapStart)), memoryPages(0)*pageWords-before)
}
