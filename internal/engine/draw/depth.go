package draw

import (
	"math"
	"slices"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// maxSplits is how many batches the order by depth may add to a frame.
const maxSplits = 32

// stage says when an item is drawn, among those of one layer and sort key. All that are sorted by depth are drawn together.
type stage uint8

const (
	beforeSorted stage = iota
	byDepth
	afterSorted
)

// sorter holds the memory for the order by depth.
type sorter struct {
	stages []stage // by emitter
	// keys has one for each sprite, mesh or ribbon: its distance, with the farthest lowest, and then its first row.
	keys   []uint64
	column []uint32
	groups []group
	splits int // that this frame has left
}

// group is the sorted rows of some items that can share a batch.
type group struct {
	first *item
	rows  batch.Span
	keys  []uint64
	next  int // the first key that is in no batch yet
}

// reserve sizes the sorter, and decides each emitter's stage. An emitter that is not sorted goes before the
// sorted ones if it comes before the first of them in its effect or, where its effect has none, in the world.
func (s *sorter) reserve(st *store.Store, n *store.Needs, items int) {
	s.stages = store.Sized(s.stages, len(st.Emitters))
	others := beforeSorted
	for _, fx := range st.Effects {
		usual := others
		if slices.ContainsFunc(fx.Emitters, func(e *store.Emitter) bool { return e.SortByDepth }) {
			usual, others = beforeSorted, afterSorted
		}
		for _, e := range fx.Emitters {
			s.stages[e.Number] = usual
			if e.SortByDepth {
				s.stages[e.Number], usual = byDepth, afterSorted
			}
		}
	}
	room, spare := n.Room(st.Capacity), n.SpareRows(st.Capacity)
	if !n.DepthSort {
		room, spare, items = 0, 0, 0
	}
	clear(s.groups[:cap(s.groups)]) // so that they hold on to no effect
	s.keys, s.column, s.groups = store.Resize(s.keys[:0], room*min(n.Rows, 3)+spare/2), store.Sized(s.column, room*n.Rows+spare), store.Resize(s.groups[:0], items)
}

func (s *sorter) stageOf(it *item) stage {
	own := s.stages[it.emitter.Number]
	if own == byDepth && it.part == links {
		return beforeSorted
	}
	return own
}

// sortedTogether returns how many of the first items are sorted by depth as one.
func (d *Drawer) sortedTogether(order []int32) int {
	first := &d.items[order[0]]
	for n, i := range order {
		if it := &d.items[i]; it.stage != byDepth || it.layer != first.layer || it.key != first.key {
			return n
		}
	}
	return len(order)
}

// drawByDepth draws some items from far to near, from a row on, and returns the row after them.
func (d *Drawer) drawByDepth(order []int32, f *Frame, row int) int {
	s := &d.sorter
	s.keys, s.groups = s.keys[:0], s.groups[:0]
	for len(order) > 0 {
		first, alike := &d.items[order[0]], 1
		for k := 1; k < len(order); k++ {
			if joining := order[k]; d.items[joining].canJoin(first) {
				copy(order[alike+1:], order[alike:k]) // the others keep their order, which decides at equal distances
				order[alike] = joining
				alike++
			}
		}
		_, rows := d.drawMerged(order[:alike], f, row)
		if rows.End > rows.Start {
			s.groups = append(s.groups, group{first: first, rows: rows, keys: d.sortRows(rows, d.frustumOf(first).Camera.Position)})
		}
		order, row = order[alike:], int(rows.End)
	}
	// Where the exact order takes too many batches, distances that differ only in their low bits count as equal.
	// The bands that this makes stay in place from frame to frame, and are narrowest near the eye.
	shift := 32
	for d.interleave(shift, false) > len(s.groups)+s.splits {
		shift = max(shift+1, 48)
	}
	s.splits -= d.interleave(shift, true) - len(s.groups)
	return row
}

// sortRows orders some rows from far to near, and returns their keys. A ribbon goes whole, by its middle point.
func (d *Drawer) sortRows(rows batch.Span, eye geom.Vec) []uint64 {
	s, start, joined := &d.sorter, int(rows.Start), rows.Words(batch.Joined)
	endOf := func(i int) int {
		for i++; i < len(joined) && joined[i] != 0; {
			i++
		}
		return i
	}
	keys, n := s.keys[len(s.keys):cap(s.keys)], 0
	for i := 0; start+i < int(rows.End); i = endOf(i) {
		// Distance, unlike depth along the view, does not change as the head turns.
		away := d.position(start + (i+endOf(i))/2).Sub(eye)
		keys[n] = uint64(^program.Word(float32(away.Dot(away))))<<32 | uint64(i)
		n++
	}
	keys, s.keys = keys[:n], s.keys[:len(s.keys)+n]
	slices.Sort(keys)
	for c := range batch.NumColumns {
		if column := rows.Words(c); column != nil && c != batch.Joined {
			to := 0
			for _, key := range keys {
				for i, end := int(uint32(key)), endOf(int(uint32(key))); i < end; i++ {
					s.column[to] = column[i]
					to++
				}
			}
			copy(column, s.column)
		}
	}
	row := 0
	for k, key := range keys {
		keys[k] = key&^math.MaxUint32 | uint64(row)
		row += endOf(int(uint32(key))) - int(uint32(key))
	}
	for i := range joined {
		joined[i] = 1
	}
	for k := 0; k < len(keys) && joined != nil; k++ {
		joined[uint32(keys[k])] = 0
	}
	return keys
}

// interleave merges the groups by their keys' bits from a shift up, and returns how many batches that takes.
// It stops counting once they are too many. If add is set, it adds those batches.
func (d *Drawer) interleave(shift int, add bool) (batches int) {
	s := &d.sorter
	for i := range s.groups {
		s.groups[i].next = 0
	}
	// Within a band, groups go in their own order.
	place := func(i, k int) uint64 { return s.groups[i].keys[k]>>shift<<32 | uint64(i) }
	for ; batches <= len(s.groups)+s.splits; batches++ {
		farthest, second := uint64(math.MaxUint64), uint64(math.MaxUint64)
		for i := range s.groups {
			if g := &s.groups[i]; g.next < len(g.keys) {
				own := place(i, g.next)
				farthest, second = min(farthest, own), min(second, max(farthest, own))
			}
		}
		if farthest == math.MaxUint64 {
			break
		}
		i := int(uint32(farthest))
		g := &s.groups[i]
		rows := g.rows
		rows.Start += int32(g.keys[g.next])
		for g.next < len(g.keys) && place(i, g.next) < second {
			g.next++
		}
		if g.next < len(g.keys) {
			rows.End = g.rows.Start + int32(g.keys[g.next])
		}
		if add {
			d.addBatch(g.first, rows)
		}
	}
	return batches
}
