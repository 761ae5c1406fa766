package draw

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// Selection picks a part of a world.
type Selection struct {
	Layer int // or None for all
	// Ranged picks the instances whose sort keys are From or more, and less than To.
	Ranged   bool
	From, To float64
	Slot     int32 // one instance, or None for all that are not apart
}

// item is one part of one emitter: for one instance, or for all that are not separate.
type item struct {
	emitter *store.Emitter
	key     float64
	slot    int32
	layer   int16
	part    part
	stage   stage
}

// part is one of the things that an emitter draws.
type part uint8

// The parts, in drawing order.
const (
	links part = iota
	trails
	sprites
)

// list finds the items of a selection, and their drawing order.
func (d *Drawer) list(s *Selection) {
	d.items, d.order = d.items[:0], d.order[:0]
	if s.Slot != store.None {
		d.addInstance(s, s.Slot)
	}
	for i := 0; i < len(d.store.Effects) && s.Slot == store.None; i++ {
		fx := d.store.Effects[i]
		for _, e := range fx.Emitters {
			if e.Particles.Len > 0 && fx.Separate < fx.Instances {
				d.add(s, item{emitter: e, slot: store.None, layer: int16(e.Layer)})
			}
		}
		for slot := fx.First; slot != store.None && fx.Separate > 0; slot = d.store.Slots[slot].Next {
			if in := &d.store.Slots[slot]; in.Separate() && !in.Apart {
				d.addInstance(s, slot)
			}
		}
	}
	slices.SortFunc(d.order, func(i, j int32) int {
		a, b := &d.items[i], &d.items[j]
		if a.layer != b.layer || a.key != b.key {
			return cmp.Or(int(a.layer-b.layer), cmp.Compare(a.key, b.key))
		}
		return cmp.Or(int(a.stage)-int(b.stage), a.rank()-b.rank(), int(i-j)) // instances were listed oldest first
	})
}

func (it *item) rank() int { return 3*it.emitter.Number + int(it.part) }

func (d *Drawer) addInstance(s *Selection, slot int32) {
	in := &d.store.Slots[slot]
	for _, e := range in.Effect.Emitters {
		if *d.store.Live(slot, e) > 0 {
			d.add(s, item{emitter: e, key: in.SortKey, slot: slot, layer: int16(in.LayerOf(e))})
		}
	}
}

func (d *Drawer) add(s *Selection, it item) {
	if d.scene.Layers[it.layer].Hidden || s.Layer != store.None && int(it.layer) != s.Layer || s.Ranged && !(it.key >= s.From && it.key < s.To) {
		return
	}
	for _, columns := range [...]batch.Set{it.emitter.Lines, it.emitter.Ribbons, it.emitter.Sprites} {
		if columns != 0 {
			it.stage = d.sorter.stageOf(&it)
			d.items, d.order = append(d.items, it), append(d.order, int32(len(d.items)))
		}
		it.part++
	}
}

func (it *item) material() *program.Material {
	e := it.emitter
	return [...]*program.Material{&e.LineMaterial, &e.RibbonMaterial, &e.SpriteMaterial}[it.part]
}

func (it *item) frame() uint32 {
	e := it.emitter
	return [...]*program.Picture{&e.Line, &e.Ribbon, &e.Look}[it.part].Frames[0]
}

func (it *item) columns() batch.Set {
	e := it.emitter
	switch turned := e.InUse&program.Posed != 0 || e.Local && e.Effect.Posed > 0; {
	case it.part == links:
		return e.Lines
	case it.part == trails:
		return e.Ribbons
	case turned && e.SpriteMaterial.Kind == program.Sprites:
		return e.Sprites | batch.Of(batch.Rotation)
	}
	return e.Sprites
}

// canJoin reports whether it can share another item's batch.
func (it *item) canJoin(first *item) bool {
	const optional = 1<<batch.Rotation | 1<<batch.Frame
	return it.layer == first.layer && it.emitter.Screen == first.emitter.Screen && (it.stage == byDepth) == (first.stage == byDepth) &&
		(it.columns()^first.columns())&^optional == 0 && (it.frame() == first.frame() || it.part == sprites) && *it.material() == *first.material()
}

// merge returns how many of the first items can share a batch, and the batch's columns.
func (d *Drawer) merge(order []int32) (n int, columns batch.Set) {
	first := &d.items[order[0]]
	n, columns = 1, first.columns()
	for _, i := range order[1:] {
		it := &d.items[i]
		if !it.canJoin(first) {
			break
		}
		n, columns = n+1, columns|it.columns()
		if it.frame() != first.frame() && it.material().Kind == program.Sprites {
			columns |= batch.Of(batch.Frame)
		}
	}
	return n, columns
}
