package mote

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
)

// drawing is the memory in which a world makes its batches.
type drawing struct {
	buffer     batch.Buffer
	canvas     plan.Canvas
	items      []item
	batches    []Batch
	gathered   lane.Columns // a block's worth of particles, picked out of a pool
	order      []uint32     // indices into the pools, for each emitter's drawIndex
	orderStamp uint64
	lastCamera Camera
	looked     bool // the layers' sights are those of lastCamera, at this quality
	frameBegun bool // an Update has come since the last batches
}

// item is the sprites or the ribbons of one emitter: for one instance, or for all that are not special.
type item struct {
	emitter *emitter
	key     float64
	serial  uint64
	slot    int32
	layer   int16
	kind    uint8 // 0 for ribbons, which lie under sprites
}

// Selection picks a part of a world to draw. The zero value picks what [World.Batches] draws.
type Selection struct {
	// Layer, if not empty, picks one layer.
	Layer string
	// Ranged picks the instances whose sort keys are From or more, and less than To.
	Ranged   bool
	From, To float64
	// Instance, if not the zero value, picks that one, even if it is [PlayOptions.Apart].
	Instance Instance
}

// Batches returns what a camera sees, in drawing order: by layer, sort key,
// effect (as loaded), emitter and birth, except that an emitter whose blend is
// add, screen or multiply keeps no order. Neighbours of one material share a
// batch. The moment drawn lies between the last two steps, so motion is smooth
// at any frame rate.
//
// The memory belongs to the world, and is valid until batches are next asked
// for or effects are loaded. Batches never changes simulated state.
func (w *World) Batches(camera Camera) []Batch {
	w.frameBegun = true
	return w.Select(camera, Selection{})
}

// Select is [World.Batches] for a part of the world, so that a game can draw its own things in between.
func (w *World) Select(camera Camera, s Selection) []Batch {
	began := w.startTimer()
	if len(w.killed) > 0 { // arrears are paid as they are drawn
		w.settle()
	}
	if w.frameBegun {
		w.frameBegun = false
		for _, e := range w.emitters {
			for i := range e.on {
				e.on[i].batches, e.on[i].culled = 0, 0
			}
		}
	}
	w.pick(s)
	if w.batches = w.batches[:0]; len(w.items) > 0 {
		w.lookAll(camera)
	}
	w.canvas.Buffer, w.canvas.Back = &w.buffer, float32(1-float64(w.remainder)/float64(w.stepTime))
	row := 0
	for items := w.items; len(items) > 0; {
		n := w.merge(items)
		first, start := items[0], row
		sight := &w.layers[first.layer].drawn[first.emitter.side()]
		w.canvas.View = sight.lane()
		for _, it := range items[:n] {
			row = w.fillItem(it, sight, row)
		}
		if items = items[n:]; row > start {
			first.emitter.on[first.layer].batches++
			w.batches = append(w.batches, Batch{
				material: first.material(), view: &sight.view, frame: first.frame(),
				span: batch.Span{Buffer: &w.buffer, Start: int32(start), End: int32(row), Columns: w.canvas.Columns},
			})
		}
	}
	w.window.fill += w.timeSince(began)
	return w.batches
}

func (w *World) lookAll(camera Camera) {
	if camera == w.lastCamera && w.looked {
		return
	}
	w.lastCamera, w.looked = camera, true
	camera = camera.resolved()
	for i := range w.layers {
		w.look(&w.layers[i].drawn, &w.layers[i], camera)
	}
}

// pick lists the items of a selection in drawing order.
func (w *World) pick(s Selection) {
	w.items = w.items[:0]
	only := none
	if s.Layer != "" {
		if only = w.findLayer(s.Layer); only == none {
			return
		}
	}
	add := func(it item) {
		if w.layers[it.layer].hidden || only != none && int(it.layer) != only || s.Ranged && !(it.key >= s.From && it.key < s.To) {
			return
		}
		if it.emitter.Ribbons != 0 {
			w.items = append(w.items, it)
		}
		if it.kind = 1; it.emitter.Sprites != 0 {
			w.items = append(w.items, it)
		}
	}
	addInstance := func(slot int32) {
		in := &w.slots[slot]
		for _, e := range in.fx.emitters {
			if *w.liveIn(slot, e) > 0 {
				add(item{emitter: e, key: in.sortKey, serial: in.serial, slot: slot, layer: int16(in.layerOf(e))})
			}
		}
	}
	if s.Instance != (Instance{}) {
		if s.Instance.world == w && s.Instance.Alive() {
			addInstance(s.Instance.slot)
		}
	} else {
		for _, l := range w.effects {
			for _, e := range l.emitters {
				if e.pool.Len > 0 && l.special < l.instances {
					add(item{emitter: e, slot: none, layer: int16(e.layer)})
				}
			}
			for slot := l.first; slot != none && l.special > 0; slot = w.slots[slot].next {
				if in := &w.slots[slot]; in.special && !in.apart {
					addInstance(slot)
				}
			}
		}
	}
	slices.SortFunc(w.items, func(a, b item) int {
		return cmp.Or(int(a.layer-b.layer), cmp.Compare(a.key, b.key), a.emitter.fx.order-b.emitter.fx.order,
			a.emitter.index-b.emitter.index, int(a.kind)-int(b.kind), cmp.Compare(a.serial, b.serial))
	})
}

func (it item) material() *Material { return &it.emitter.materials[it.kind] }

func (it item) frame() uint32 {
	if it.kind == 0 {
		return it.emitter.Ribbon.Frames[0]
	}
	return it.emitter.Look.Frames[0]
}

func (it item) columns() batch.Set {
	if it.emitter.ready(); it.kind == 0 {
		return it.emitter.Ribbons
	}
	return it.emitter.SpriteColumns()
}

// merge returns how many of the first items can share a batch, and sets the canvas to their columns.
func (w *World) merge(items []item) int {
	const optional = 1<<batch.Rotation | 1<<batch.Frame
	first, columns, n := items[0], items[0].columns(), 1
	for _, it := range items[1:] {
		own, otherFrame := it.columns(), it.frame() != first.frame()
		if it.layer != first.layer || it.emitter.Screen != first.emitter.Screen || *it.material() != *first.material() ||
			(own^columns)&^optional != 0 || otherFrame && it.kind == 0 {
			break
		}
		if columns, n = columns|own, n+1; otherFrame && it.material().Kind == Sprites {
			columns |= batch.Of(batch.Frame)
		}
	}
	w.canvas.Columns = columns
	return n
}

// dress sets an emitter's materials.
func (e *emitter) dress(calm bool) {
	m := Material{
		Sheet: e.Look.Sheet, Filter: e.Sprite.Filter, Native: e.Native, Blend: e.Blend, Brightness: float32(e.Brightness),
		Anchor: [2]float32{float32(e.Sprite.Anchor[0]), float32(e.Sprite.Anchor[1])}, Facing: e.Stance, Mesh: e.Mesh,
	}
	if e.BlendFactors != nil {
		m.Factors = *e.BlendFactors
	}
	if calm {
		m.Brightness = min(m.Brightness, 1)
	}
	if e.Trail != nil {
		e.materials[0] = Material{
			Kind: Ribbons, Sheet: e.Ribbon.Sheet, Filter: e.Trail.Sprite.Filter, Anchor: [2]float32{0.5, 0.5},
			Blend: m.Blend, Factors: m.Factors, Brightness: m.Brightness, Facing: effect.FacingCamera,
		}
	}
	if e.Mesh != effect.MeshNone {
		m.Kind, m.Sheet = Meshes, nil
	}
	e.materials[1] = m
}

func (w *World) reserveDrawing(n needs, capacity, groups int) {
	w.buffer.Reserve(capacity*n.rows, n.columns)
	if n.columns.Has(batch.Joined) {
		groups *= 2
	}
	clear(w.items[:cap(w.items)]) // so that they hold on to no effect
	clear(w.batches[:cap(w.batches)])
	w.items, w.batches = sized(w.items, groups)[:0], sized(w.batches, groups)[:0]
	w.gathered, w.order, w.shown = sized(w.gathered, n.width), sized(w.order, capacity), sized(w.shown, capacity/lane.Lanes+1)
}
