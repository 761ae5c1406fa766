package store

import (
	"unsafe"

	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Pool is the particles of one emitter, packed in blocks. They start at lane head
// of the first block, so that the oldest can die without the others moving.
type Pool struct {
	Blocks []*Block
	Len    int
	head   int
	width  int // the floats that it needs in a slab
	// extras are the columns in use beyond those that every pool uses.
	extras []lane.Col
	// ordered means that removal keeps the survivors in order.
	ordered bool
}

// Run is some neighbouring particles of one block.
type Run struct {
	*Block
	From, N int // its first lane, and how many it has
	Index   int // of its first particle in the pool
}

// Columns returns the block's memory from the run's first lane.
//
//go:inline
func (r Run) Columns() lane.Columns { return r.Mem[r.From:] }

// Mark adds to the block's marks some lanes that are counted from the run's first.
//
//go:inline
func (r Run) Mark(lanes *kernel.Mask) { r.Marks.Merge(lanes, r.From) }

// Find returns the block and lane of particle i.
func (p *Pool) Find(i int) (*Block, int) {
	at := uint(p.head + i)
	return p.Blocks[at/lane.Lanes], int(at % lane.Lanes)
}

// At returns the columns of particle i.
func (p *Pool) At(i int) lane.Columns {
	b, at := p.Find(i)
	return b.Mem[at:]
}

// RunAt returns the particles from index i to the end of their block. After the last one, N is 0.
func (p *Pool) RunAt(i int) Run {
	if i >= p.Len {
		return Run{}
	}
	b, at := p.Find(i)
	return Run{b, at, min(lane.Lanes-at, p.Len-i), i}
}

// Next returns the run after r.
func (p *Pool) Next(r Run) Run { return p.RunAt(r.Index + r.N) }

// BlockRun returns all the particles of block k.
func (p *Pool) BlockRun(k int) Run { return p.RunAt(max(k*lane.Lanes-p.head, 0)) }

// extend adds up to n lanes, as many as fit in one block, with anything in them.
func (p *Pool) extend(a *Arena, n int) Run {
	if p.head+p.Len == len(p.Blocks)*lane.Lanes {
		p.Blocks = append(p.Blocks, a.take())
	}
	b, at := p.Find(p.Len)
	run := Run{b, at, min(n, lane.Lanes-at), p.Len}
	p.Len += run.N
	return run
}

// dropLast forgets the last n particles, and gives spare blocks back.
func (p *Pool) dropLast(a *Arena, n int) {
	p.Len -= n
	if p.Len == 0 {
		p.head = 0
	}
	for keep := (p.head + p.Len + lane.Lanes - 1) / lane.Lanes; len(p.Blocks) > keep; {
		last := len(p.Blocks) - 1
		a.free, p.Blocks[last] = append(a.free, p.Blocks[last]), nil
		p.Blocks = p.Blocks[:last]
	}
}

// dropFirst forgets the first n particles.
func (p *Pool) dropFirst(a *Arena, n int) {
	p.head, p.Len = p.head+n, p.Len-n
	if spare := p.head / lane.Lanes; spare > 0 {
		a.free = append(a.free, p.Blocks[:spare]...)
		kept := copy(p.Blocks, p.Blocks[spare:])
		clear(p.Blocks[kept:])
		p.Blocks, p.head = p.Blocks[:kept], p.head%lane.Lanes
	}
	p.dropLast(a, 0)
}

// address returns where a lane of a block's first column is. The loops that move
// particles use addresses, because bounds checks would double their time.
//
//go:inline
func (b *Block) address(i int) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(unsafe.SliceData(b.Mem)), 4*i)
}

func cell(particle unsafe.Pointer, c lane.Col) *uint32 {
	return (*uint32)(unsafe.Add(particle, 4*int(c)))
}

// commonColumns is the columns that every pool uses, from one particle's lane on.
type commonColumns = [lane.Owner + 1]uint32

//go:inline
func copyCommon(to, from unsafe.Pointer) {
	t, f := (*commonColumns)(to), (*commonColumns)(from)
	t[lane.X], t[lane.Y], t[lane.VX], t[lane.VY] = f[lane.X], f[lane.Y], f[lane.VX], f[lane.VY]
	t[lane.Age], t[lane.Life], t[lane.Key], t[lane.Owner] = f[lane.Age], f[lane.Life], f[lane.Key], f[lane.Owner]
}

func (p *Pool) copyParticle(to, from unsafe.Pointer) {
	copyCommon(to, from)
	for _, c := range p.extras {
		*cell(to, c) = *cell(from, c)
	}
}

// fillGaps moves the last particles into some lanes of a block, given in rising
// order. No later block may have particles that are to be removed.
func (p *Pool) fillGaps(a *Arena, b *Block, gaps []uint16) {
	for n := p.Len; len(gaps) > 0; {
		last, at := p.Find(n - 1)
		some := gaps[max(len(gaps)-at-1, 0):] // as many as the last block can fill
		to, from := b.address(0), last.address(at+1-len(some))
		for k := len(some) - 1; k >= 0; k-- {
			copyCommon(unsafe.Add(to, 4*int(some[k])), unsafe.Add(from, 4*k))
		}
		for _, c := range p.extras {
			for k := len(some) - 1; k >= 0; k-- {
				*cell(to, c+lane.Col(some[k])) = *cell(from, c+lane.Col(k))
			}
		}
		n, gaps = n-len(some), gaps[:len(gaps)-len(some)]
		p.dropLast(a, len(some))
	}
}

// closeGaps removes the marked particles, which lie from index first to index last, and keeps
// the others in order. It moves those after the first gap down or, if mayRaise is set and
// they are fewer, those before the last gap up.
func (p *Pool) closeGaps(a *Arena, first, last int, mayRaise bool, list *kernel.Lanes) {
	firstBlock, lastBlock, gone := (p.head+first)/lane.Lanes, (p.head+last)/lane.Lanes, 0
	if mayRaise && last < p.Len-first {
		end := last // of the survivors that have not moved yet
		for k := lastBlock; k >= firstBlock; k-- {
			gaps := p.Blocks[k].Marks.List(list)
			for i := len(gaps) - 1; i >= 0; i-- {
				gap := k*lane.Lanes + int(gaps[i]) - p.head
				p.raise(gap+1, end, gone)
				end, gone = gap, gone+1
			}
			p.Blocks[k].Marks = kernel.Mask{}
		}
		p.raise(0, end, gone)
		p.dropFirst(a, gone)
		return
	}
	start := first
	for k := firstBlock; k <= lastBlock; k++ {
		for _, at := range p.Blocks[k].Marks.List(list) {
			gap := k*lane.Lanes + int(at) - p.head
			p.lower(start, gap, gone)
			start, gone = gap+1, gone+1
		}
		p.Blocks[k].Marks = kernel.Mask{}
	}
	p.lower(start, p.Len, gone)
	p.dropLast(a, gone)
}

// lower moves the particles from index start to index end down by some places.
func (p *Pool) lower(start, end, by int) {
	for start < end && by > 0 {
		to, i := p.Find(start - by)
		from, j := p.Find(start)
		n := min(end-start, lane.Lanes-i, lane.Lanes-j)
		p.move(to.address(i), from.address(j), n, false)
		start += n
	}
}

// raise moves the particles from index start to index end up by some places.
func (p *Pool) raise(start, end, by int) {
	for start < end && by > 0 {
		to, i := p.Find(end - 1 + by)
		from, j := p.Find(end - 1)
		n := min(end-start, i+1, j+1)
		p.move(to.address(i+1-n), from.address(j+1-n), n, true)
		end -= n
	}
}

// move copies n neighbouring particles, which may overlap their new place.
func (p *Pool) move(to, from unsafe.Pointer, n int, lastFirst bool) {
	if n < shortestCopy {
		for k := range n {
			if lastFirst {
				k = n - 1 - k
			}
			p.copyParticle(unsafe.Add(to, 4*k), unsafe.Add(from, 4*k))
		}
		return
	}
	for c := lane.X; c <= lane.Owner; c += lane.Pitch {
		copy(unsafe.Slice(cell(to, c), n), unsafe.Slice(cell(from, c), n))
	}
	for _, c := range p.extras {
		copy(unsafe.Slice(cell(to, c), n), unsafe.Slice(cell(from, c), n))
	}
}

// shortestCopy is the fewest particles for which a call of copy for each column is faster than a loop.
const shortestCopy = 12

// Gather copies the particles at some indices into a block's first lanes.
func (p *Pool) Gather(to lane.Columns, indices []int32) {
	for k, index := range indices {
		b, i := p.Find(int(index))
		p.copyParticle(unsafe.Pointer(&to[k]), b.address(i))
	}
}

// moveTo adds all of the pool's particles to the end of another, which uses the same columns.
func (p *Pool) moveTo(a *Arena, other *Pool) {
	for p.Len > 0 {
		from := p.RunAt(0)
		to := other.extend(a, from.N)
		p.move(to.address(to.From), from.address(from.From), to.N, false)
		p.dropFirst(a, to.N)
	}
}

// Fill sets the first n lanes of a column.
func Fill(m lane.Columns, c lane.Col, n int, v float32) {
	column := m[c:][:n]
	for i := range column {
		column[i] = v
	}
}

// LargePool is the fewest particles of one emitter that are far more than the cache holds.
const LargePool = 512 * lane.Lanes
