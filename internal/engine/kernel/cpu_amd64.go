//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

const vectorName = "avx2"

func (k Set) vector() bool { return !k.Scalar && cpu.X86.HasAVX2 }

// keptLanes lists, for each set of eight lanes to leave out, the other lanes in order.
//
//nolint:unused // the assembly reads it
var keptLanes = func() (table [256][8]uint8) {
	for hidden := range table {
		kept := 0
		for lane := range uint8(8) {
			if hidden>>lane&1 == 0 {
				table[hidden][kept] = lane
				kept++
			}
		}
	}
	return table
}()
