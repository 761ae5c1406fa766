package pool

import (
	"math"
	"sort"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// SortByBirth orders the particles from an index on by instance, and then oldest first.
func (p *Pool) SortByBirth(from int) {
	p.sorting = tail{p, from}
	sort.Stable(&p.sorting)
}

// tail is a pool's particles from an index on.
type tail struct {
	pool *Pool
	from int
}

func (t *tail) at(i int) lane.Columns {
	b, j := t.pool.Find(t.from + i)
	return b.Mem[j:]
}

func (t *tail) Len() int { return t.pool.Len - t.from }

func (t *tail) Less(i, j int) bool {
	a, b := t.at(i), t.at(j)
	if x, y := math.Float32bits(a[lane.Owner]), math.Float32bits(b[lane.Owner]); x != y {
		return x < y
	}
	return a[lane.Age] > b[lane.Age]
}

func (t *tail) Swap(i, j int) {
	a, b := t.at(i), t.at(j)
	for _, c := range t.pool.Columns {
		a[c], b[c] = b[c], a[c]
	}
}
