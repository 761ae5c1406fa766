package enginetest

import (
	"unsafe"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/engine/sim"
)

// engineOf returns the simulation behind a world, which is its first field.
func engineOf(w *mote.World) *sim.World { return (*sim.World)(unsafe.Pointer(w)) }

// blocksInUse returns how many blocks of the arena hold particles, once those of killed instances are gone.
func blocksInUse(w *mote.World) int {
	engineOf(w).Store.Sweep()
	used, _ := engineOf(w).Store.Arena.Blocks()
	return used
}

// faultyColumn names a column in which some particle holds a NaN or an infinity, if there is one.
func faultyColumn(w *mote.World) string {
	for _, e := range engineOf(w).Store.Emitters {
		for i := range e.Particles.Len {
			for _, c := range e.Columns {
				if v := e.Particles.At(i)[c.Col]; e.Uses(&c) && !c.Word && v-v != 0 {
					return e.ID + ": " + c.Name
				}
			}
		}
	}
	return ""
}
