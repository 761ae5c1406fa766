package pages

import (
	"syscall"
	"unsafe"
)

const huge = 2 << 20

func advise(floats []float32) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(floats))), 4*len(floats))
	if len(memory) >= huge {
		_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // it is only advice
	}
}
