// Package pool keeps particles as packed columns, in blocks from one arena.
package pool

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Block holds up to [lane.Lanes] particles.
type Block struct {
	Mem lane.Columns
	// Marks are the lanes that the next [Pool.Remove] takes out.
	Marks kernel.Hits
	// Doomed are the lanes that a step kills, and DoomedBefore counts those of earlier blocks.
	Doomed       kernel.Hits
	DoomedBefore int
}

// Word returns an integer column's value in lane i.
func (b *Block) Word(c lane.Col, i int) uint32 { return math.Float32bits(b.Mem[int(c)+i]) }

// At returns a column's value in lane i.
func (b *Block) At(c lane.Col, i int) float32 { return b.Mem[int(c)+i] }

// Set changes a column's value in lane i.
func (b *Block) Set(c lane.Col, i int, v float32) { b.Mem[int(c)+i] = v }

// Pool is the particles of one emitter. Every block but the last is full.
type Pool struct {
	Blocks []*Block
	Len    int
	Width  int // the floats that it needs in a slab
	// Columns are those that differ between its particles, and so move with them.
	Columns []lane.Col
	// Ordered means that removal keeps the survivors in order.
	Ordered bool

	sorting tail // kept here so that sorting does not allocate
}

// Find returns the block and lane of particle i.
func (p *Pool) Find(i int) (*Block, int) {
	return p.Blocks[uint(i)/lane.Lanes], int(uint(i) % lane.Lanes)
}

// Run is some neighbouring lanes of one block.
type Run struct {
	*Block
	From, N int
}

// Columns returns the block's memory from the run's first lane.
func (r Run) Columns() lane.Columns { return r.Mem[r.From:] }

// Runs yields the particles from index from on, a block at a time.
func (p *Pool) Runs(from int) func(func(Run) bool) {
	return func(yield func(Run) bool) {
		for from < p.Len {
			b, i := p.Find(from)
			n := min(lane.Lanes-i, p.Len-from)
			if from += n; !yield(Run{b, i, n}) {
				return
			}
		}
	}
}

// Extend adds up to n lanes, as many as fit in one block, with anything in them.
func (p *Pool) Extend(a *Arena, n int) Run {
	if p.Len == len(p.Blocks)*lane.Lanes {
		p.Blocks = append(p.Blocks, a.take())
	}
	b, i := p.Find(p.Len)
	n = min(n, lane.Lanes-i)
	p.Len += n
	return Run{b, i, n}
}

// Truncate keeps the first n particles, and gives spare blocks back.
func (p *Pool) Truncate(a *Arena, n int) {
	keep := (n + lane.Lanes - 1) / lane.Lanes
	for len(p.Blocks) > keep {
		last := len(p.Blocks) - 1
		a.free, p.Blocks[last] = append(a.free, p.Blocks[last]), nil
		p.Blocks = p.Blocks[:last]
	}
	p.Len = n
}

// Remove takes out the marked particles, none of which is before index from.
func (p *Pool) Remove(a *Arena, from int) {
	if p.Ordered {
		p.Truncate(a, p.closeGaps(from/lane.Lanes))
		return
	}
	for k := len(p.Blocks) - 1; k >= from/lane.Lanes; k-- {
		b := p.Blocks[k]
		p.FillGaps(a, b, b.Marks.List(&a.Lanes))
	}
}

// FillGaps moves the last particles into some lanes of a block, given in rising
// order, and clears its marks. No later block may have marks.
func (p *Pool) FillGaps(a *Arena, b *Block, gaps []uint16) {
	if len(gaps) == 0 {
		return
	}
	p.FillFrom(b, gaps, p.Len)
	b.Marks = kernel.Hits{}
	p.Truncate(a, p.Len-len(gaps))
}

// FillFrom copies the particles just before index n into some lanes of a block, given in rising order.
func (p *Pool) FillFrom(b *Block, gaps []uint16, n int) {
	to := (*commonBlock)(b.Mem)
	for len(gaps) > 0 {
		last, j := p.Find(n - 1)
		from, run := (*commonBlock)(last.Mem), gaps[max(len(gaps)-j-1, 0):]
		for k, from, j := len(run)-1, from, uint(j); k >= 0; k, j = k-1, j-1 {
			t, f := (*commonColumns)(to[run[k]%lane.Lanes:]), (*commonColumns)(from[j%lane.Lanes:])
			t[x], t[y], t[vx], t[vy] = f[x], f[y], f[vx], f[vy]
			t[age], t[life], t[key], t[owner] = f[age], f[life], f[key], f[owner]
		}
		for _, c := range p.Columns[common:] {
			to, from := b.Mem[c:], last.Mem[c:]
			for k := range run {
				to[run[len(run)-1-k]] = from[j-k]
			}
		}
		n, gaps = n-len(run), gaps[:len(gaps)-len(run)]
	}
}

// commonColumns is the columns that every pool moves, from some lane on, and
// commonBlock all their lanes. As arrays they need no bounds checks.
type (
	commonColumns = [owner + 1]float32
	commonBlock   = [owner + lane.Lanes]float32
)

const (
	x, y, vx, vy          = uint(lane.X), uint(lane.Y), uint(lane.VX), uint(lane.VY)
	age, life, key, owner = uint(lane.Age), uint(lane.Life), uint(lane.Key), uint(lane.Owner)
)

// common is how many of Columns every pool has, in the order of package lane.
const common = int(lane.Scale / lane.Pitch)

func (p *Pool) copyLane(to, from lane.Columns) {
	t, f := (*commonColumns)(to), (*commonColumns)(from)
	t[x], t[y], t[vx], t[vy] = f[x], f[y], f[vx], f[vy]
	t[age], t[life], t[key], t[owner] = f[age], f[life], f[key], f[owner]
	for _, c := range p.Columns[common:] {
		to[c] = from[c]
	}
}

// closeGaps moves each run of survivors down.
func (p *Pool) closeGaps(first int) int {
	kept, next := 0, 0
	for k := first; k < len(p.Blocks); k++ {
		b := p.Blocks[k]
		for i := range b.Marks.All {
			gap := k*lane.Lanes + i
			p.slide(kept, next, gap-next)
			kept, next = kept+gap-next, gap+1
		}
		b.Marks = kernel.Hits{}
	}
	p.slide(kept, next, p.Len-next)
	return kept + p.Len - next
}

func (p *Pool) slide(to, from, n int) {
	for n > 0 && to != from {
		a, i := p.Find(to)
		b, j := p.Find(from)
		run := min(n, lane.Lanes-i, lane.Lanes-j)
		if dst, src := a.Mem[i:], b.Mem[j:]; run > 4 {
			for _, c := range p.Columns {
				copy(dst[c:][:run], src[c:])
			}
		} else {
			for k := range run {
				p.copyLane(dst[k:], src[k:])
			}
		}
		to, from, n = to+run, from+run, n-run
	}
}

// Gather copies the particles at some indices into a block's first lanes.
func (p *Pool) Gather(to lane.Columns, indices []uint32) {
	for k, index := range indices {
		b, i := p.Find(int(index))
		p.copyLane(to[k:], b.Mem[i:])
	}
}
