package store

import (
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/pages"
)

// Block holds up to [lane.Lanes] particles.
type Block struct {
	Mem lane.Columns
	// Marks are the lanes that the next removal takes out.
	Marks kernel.Mask
	// Evicted are the lanes whose particles have given their room to others, and are still to be removed.
	Evicted kernel.Mask
}

// Arena owns every block of a world.
type Arena struct {
	free  []*Block // the next to be taken is last
	total int
	width int
	// onDemand means that slabs are added as they are needed, and not all at once.
	onDemand bool
}

// Blocks returns how many blocks hold particles, and how many there are.
func (a *Arena) Blocks() (used, total int) { return a.total - len(a.free), a.total }

// Floats returns the size of all the blocks.
func (a *Arena) Floats() int { return a.total / lane.Slab * a.width }

// reserve gives the arena some slabs of a width. The pools must be all that hold its blocks.
func (a *Arena) reserve(pools []*Pool, slabs, width int) {
	if a.onDemand {
		slabs = min(slabs, a.total/lane.Slab)
	}
	moving := width != a.width || slabs*lane.Slab < a.total
	if moving {
		a.free, a.total, a.width = nil, 0, width
	}
	a.add(slabs - a.total/lane.Slab)
	if !moving {
		return
	}
	for _, p := range pools {
		for k, from := range p.Blocks {
			to := a.take()
			for c := 0; c < p.width; c += lane.Pitch {
				copy(to.Mem[c:][:lane.Lanes], from.Mem[c:])
			}
			to.Evicted, p.Blocks[k] = from.Evicted, to
		}
	}
}

// add adds some slabs, whose blocks are taken after those that are free now.
func (a *Arena) add(slabs int) {
	if slabs == 0 {
		return
	}
	blocks, memory := make([]Block, slabs*lane.Slab), pages.Floats(slabs*a.width)
	a.total += len(blocks)
	free := make([]*Block, len(blocks), a.total)
	for i := range blocks {
		slab := memory[i/lane.Slab*a.width:][:a.width:a.width]
		blocks[i].Mem, free[len(blocks)-1-i] = slab[i%lane.Slab*lane.Stride:], &blocks[i]
	}
	a.free = append(free, a.free...)
}

// Spare returns a free block, which may serve as scratch until a particle is next added.
func (a *Arena) Spare() *Block {
	if len(a.free) == 0 && a.onDemand {
		a.add(1 + a.total/lane.Slab/8)
	}
	return a.free[len(a.free)-1]
}

func (a *Arena) take() *Block {
	b := a.Spare()
	a.free = a.free[:len(a.free)-1]
	return b
}

// Resize returns a list with room for exactly n items, which is list if that already has it.
// It keeps the length, if it can.
func Resize[T any](list []T, n int) []T {
	if cap(list) == n {
		return list
	}
	resized := make([]T, min(len(list), n), n)
	copy(resized, list)
	return resized
}

// Sized is [Resize] for a list whose length is n too.
func Sized[T any](list []T, n int) []T { return Resize(list, n)[:n] }
