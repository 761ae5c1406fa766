package pool

import (
	"slices"

	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/pages"
)

// Arena owns every block of a world.
type Arena struct {
	// Lanes is room for listing one block's marks, and Values for a column of those.
	Lanes  kernel.List
	Values [lane.Lanes]float32
	free   []*Block // the next to be taken is last
	total  int
	width  int
}

// Free returns how many blocks no pool holds, and how many there are.
func (a *Arena) Free() (free, total int) { return len(a.free), a.total }

// Slabs returns how many slabs let some pools share capacity particles in any way.
func Slabs(pools, capacity int) int {
	if pools == 0 {
		return 0
	}
	return ((capacity+lane.Lanes-1)/lane.Lanes + pools + lane.Slab - 1) / lane.Slab
}

// Reserve sizes the arena so that the pools, which must be all that hold its
// blocks, never allocate. Each block takes the width of the widest.
func (a *Arena) Reserve(pools []*Pool, capacity int) {
	width, total := 0, Slabs(len(pools), capacity)*lane.Slab
	for _, p := range pools {
		width = max(width, p.Width)
		p.Blocks = slices.Grow(p.Blocks, max(capacity/lane.Lanes+1-len(p.Blocks), 0))
	}
	if width == a.width && total == a.total {
		return
	}
	moving := width != a.width || total < a.total
	if moving {
		a.free, a.total = nil, 0
	}
	free := make([]*Block, 0, total)
	for memory := pages.Floats((total - a.total) / lane.Slab * width); a.total < total; a.total += lane.Slab {
		slab := memory[:width:width]
		memory = memory[width:]
		for i := range lane.Slab {
			free = append(free, &Block{Mem: slab[i*lane.Stride:]})
		}
	}
	slices.Reverse(free)
	if a.free, a.width = append(free, a.free...), width; !moving {
		return
	}
	for _, p := range pools {
		for _, b := range p.Blocks {
			to := a.take().Mem
			for c := 0; c < p.Width; c += lane.Pitch {
				copy(to[c:][:lane.Lanes], b.Mem[c:])
			}
			b.Mem = to
		}
	}
}

func (a *Arena) take() *Block {
	b := a.free[len(a.free)-1]
	a.free = a.free[:len(a.free)-1]
	return b
}
