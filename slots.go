package mote

import (
	"math/bits"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/engine/pool"
	"github.com/motefx/mote/internal/geom"
)

const none = -1

// spareSlots hold killed instances until one sweep takes all their particles.
const spareSlots = 256

// instanceTable is a world's instances.
type instanceTable struct {
	slots []instance
	taken []uint64 // a bit for each slot
	// openFrom is a word of taken before which no slot is free.
	openFrom int
	// owners is what kernels see of the slots: in the world, and on the screen.
	owners [2][]lane.Instance
	tracks []track // for each slot, a row with one for each emitter
	// live counts each track's particles. It is apart from tracks, to stay in cache as they die.
	live []int32
	row  int

	awake  []int32 // the instances that need a look in each step
	killed []int32
	plays  uint64

	instances, instanceLimit int
}

// instance is the state behind an [Instance].
type instance struct {
	serial     uint64 // 0 if the slot is free
	fx         *loaded
	prev, next int32
	layer      int32 // none for each emitter's own
	seed       uint64
	sortKey    float64

	// Its clock reads base at step since, and gains pace in each step.
	base, pace, timeScale float64
	since                 uint64

	// During an Update it moves from from to goal. The last step took it from before to at.
	from, goal, before, at geom.Vec
	turn                   geom.Quat
	rotation, scale        float64
	tint                   uint32
	strand                 uint32 // counts its teleports

	targets, targetCount int32
	params               [8]float32

	fresh, emitting, stopped, paused, far bool
	mirror, apart, aimed, isAwake         bool
	irregular, posed, special             bool // as counted in fx
}

// track is what one instance has of one emitter.
type track struct {
	start int32 // of its particles, in a drawIndex
	// The rate has asked for base + scale * (Owed - mark) births.
	base, mark, scale float64
	distance          float64 // the births that movement has asked for
	ordinal           uint64  // counts all births asked for
	rated, cued       bool
}

func (w *World) track(slot int32, e *emitter) *track { return &w.tracks[int(slot)*w.row+e.index] }

func (w *World) liveIn(slot int32, e *emitter) *int32 { return &w.live[int(slot)*w.row+e.index] }

// liveOf returns how many particles a live instance has.
func (w *World) liveOf(slot int32) (n int32) {
	for _, live := range w.live[int(slot)*w.row:][:len(w.slots[slot].fx.emitters)] {
		n += live
	}
	return n
}

// resetTracks forgets what an instance has emitted.
func (w *World) resetTracks(slot int32) {
	for i := range w.slots[slot].fx.emitters {
		at := int(slot)*w.row + i
		w.tracks[at], w.live[at] = track{}, 0
	}
}

func (w *World) tracksOf(slot int32) []track { return w.tracks[int(slot)*w.row:][:w.row] }

func (in *instance) layerOf(e *emitter) int {
	if in.layer == none {
		return e.layer
	}
	return int(in.layer)
}

func (w *World) now(in *instance) float64 {
	return in.base + float64(float64(w.steps-in.since)*in.pace)
}

// limitInstances makes room for n instances. The caller then reserves.
func (w *World) limitInstances(n int) {
	slots := n + min(n, spareSlots)
	w.instanceLimit, w.slots, w.taken = n, sized(w.slots, slots), sized(w.taken, slots/64+1)
	w.awake, w.killed = sized(w.awake, slots)[:len(w.awake)], sized(w.killed, slots)[:len(w.killed)]
	if w.owners[0] = sized(w.owners[0], slots); w.setting.Deep {
		w.owners[1] = sized(w.owners[1], slots)
	} else {
		w.owners[1] = w.owners[0]
	}
}

func (w *World) reserveTracks(row int) {
	if row == w.row && len(w.tracks) == row*len(w.slots) {
		return
	}
	tracks, live := make([]track, row*len(w.slots)), make([]int32, row*len(w.slots))
	for slot := range w.each {
		copy(tracks[int(slot)*row:][:row], w.tracksOf(slot))
		copy(live[int(slot)*row:][:row], w.live[int(slot)*w.row:][:w.row])
	}
	w.tracks, w.live, w.row = tracks, live, row
}

// each yields every live instance, by effect and then by age. The one yielded may be killed.
func (w *World) each(yield func(int32, *instance) bool) {
	for _, l := range w.effects {
		for slot := l.first; slot != none; {
			in := &w.slots[slot]
			next := in.next
			if !yield(slot, in) {
				return
			}
			slot = next
		}
	}
}

// freeSlot returns the lowest free slot, so that a restored world picks the same.
func (w *World) freeSlot() int32 {
	if w.instances+len(w.killed) == len(w.slots) {
		w.settle()
	}
	for w.taken[w.openFrom] == ^uint64(0) {
		w.openFrom++
	}
	return int32(w.openFrom<<6 + bits.TrailingZeros64(^w.taken[w.openFrom]))
}

// link enters a filled slot as its effect's youngest instance.
func (w *World) link(slot int32) {
	in := &w.slots[slot]
	l := in.fx
	if in.prev, in.next = l.last, none; l.last == none {
		l.first = slot
	} else {
		w.slots[l.last].next = slot
	}
	l.last = slot
	l.instances++
	w.instances++
	w.taken[slot>>6] |= 1 << (slot & 63)
}

// finish ends an instance whose particles are gone or doomed. Its slot stays taken.
func (w *World) finish(slot int32) {
	in := &w.slots[slot]
	l := in.fx
	if event := w.raise(slot, ticket{kind: Finished, rank: uint8(rank(l.priority, l.essential))}); event != nil {
		event.Position = Vec3(in.goal)
	}
	if in.prev == none {
		l.first = in.next
	} else {
		w.slots[in.prev].next = in.next
	}
	if in.next == none {
		l.last = in.prev
	} else {
		w.slots[in.next].prev = in.prev
	}
	l.instances--
	w.instances--
	w.classify(in, false, false, false)
	in.serial, in.fx, in.targetCount = 0, nil, 0
}

func (w *World) release(slot int32) {
	w.taken[slot>>6] &^= 1 << (slot & 63)
	w.openFrom = min(w.openFrom, int(slot>>6))
}

func (w *World) wake(slot int32) {
	if in := &w.slots[slot]; !in.isAwake {
		in.isAwake, w.awake = true, append(w.awake, slot)
	}
}

// kill ends an instance at once. Its particles stop counting, and the next settle removes them.
func (w *World) kill(slot int32) {
	in := &w.slots[slot]
	for _, e := range in.fx.emitters {
		w.count(e, in.layerOf(e), -int(*w.liveIn(slot, e)))
	}
	in.fx.orphans = in.fx.orphans || w.liveOf(slot) > 0
	w.owners[0][slot].Killed = 1
	w.killed = append(w.killed, slot)
	w.finish(slot)
}

func (w *World) killAll(l *loaded) {
	for l.first != none {
		w.kill(l.first)
	}
	w.settle()
}

// settle brings the pools up to date: it pays arrears, and sweeps up after kills.
func (w *World) settle() {
	if w.payAll(); len(w.killed) == 0 {
		return
	}
	for _, e := range w.emitters {
		if e.fx.orphans {
			for run := range e.pool.Runs(0) {
				w.setting.Kernels.Orphaned(&lane.Orphaned{Owners: w.owners[0]}, run.Mem, run.N, &run.Marks)
			}
			w.remove(e, 0)
		}
	}
	for _, l := range w.effects {
		l.orphans = false
	}
	for _, slot := range w.killed {
		w.slots[slot].isAwake = false
		w.release(slot)
	}
	kept := w.awake[:0]
	for _, slot := range w.awake {
		if w.slots[slot].isAwake {
			kept = append(kept, slot)
		}
	}
	w.awake, w.killed = kept, w.killed[:0]
}

// markOwned marks an instance's particles in an emitter.
func (w *World) markOwned(e *emitter, slot int32) {
	for run := range e.pool.Runs(0) {
		w.setting.Kernels.Owned(&lane.Owned{Owner: uint32(slot)}, run.Mem, run.N, &run.Marks)
	}
}

func ownerOf(b *pool.Block, i int) int32 { return int32(b.Word(lane.Owner, i)) }

// classify keeps the counts that choose between the fast and the general paths.
func (w *World) classify(in *instance, irregular, posed, special bool) {
	set := func(flag *bool, to bool, count *int) {
		if *flag && !to {
			*count--
		} else if to && !*flag {
			*count++
		}
		*flag = to
	}
	set(&in.irregular, irregular, &in.fx.irregular)
	set(&in.posed, posed, &in.fx.posed)
	if in.special != special {
		set(&in.special, special, &in.fx.special)
		w.stamp++
	}
}

var unposed = lane.Instance{
	Scale: 1, Right: lane.Vec{X: 1}, Up: lane.Vec{Y: 1}, Out: lane.Vec{Z: 1}, Turn: lane.Quat{W: 1}, Mirror: 1,
}

// publish brings the kernels' view of an instance up to date.
func (w *World) publish(slot int32) {
	in := &w.slots[slot]
	upright := w.setting.Deep && in.fx.Dimensions() == 2
	posed := upright || in.scale != 1 || in.mirror || in.rotation != 0 || in.turn != geom.Identity
	w.classify(in, upright || in.scale != 1 || in.pace != 1, posed, in.layer != none || in.sortKey != 0 || in.apart)
	o := &w.owners[0][slot]
	*o = unposed
	o.Pace, o.Tint, o.Layer = float32(in.pace), in.tint, float32(in.layer)
	o.Origin, o.Shown = plan.Vec(Vec3(in.at)), plan.Vec(Vec3(in.goal))
	if in.aimed {
		o.Aimed = 1
	}
	if upright {
		w.owners[1][slot] = *o
		in.pose(&w.owners[1][slot], geom.Identity, 1, 1)
		in.pose(o, in.turn, 1.0/plan.PixelsPerMetre, -1)
	} else if posed {
		in.pose(o, in.turn, 1, 1)
	}
}

// pose sets the axes of an instance, whose effect has the given unit, and whose y runs the world's way if up is 1.
func (in *instance) pose(o *lane.Instance, turn geom.Quat, unit, up float64) {
	roll := in.rotation * up
	if in.fx.Dimensions() == 3 {
		roll = -roll // clockwise, seen from +z
	}
	turn = turn.Mul(geom.About(geom.Vec{Z: 1}, roll))
	sin, cos := geom.SinCos(in.rotation)
	if in.mirror {
		o.Mirror = -1
	}
	axis := func(v geom.Vec) lane.Vec { return plan.Vec(Vec3(turn.Turn(v))) }
	o.Right, o.Up, o.Out = axis(geom.Vec{X: float64(o.Mirror)}), axis(geom.Vec{Y: up}), axis(geom.Vec{Z: 1})
	if up == 1 && in.fx.Dimensions() == 2 { // exact at right angles
		o.Right, o.Up = lane.Vec{X: float32(cos) * o.Mirror, Y: float32(sin) * o.Mirror}, lane.Vec{X: float32(-sin), Y: float32(cos)}
	}
	o.Turn = lane.Quat{X: float32(turn.X), Y: float32(turn.Y), Z: float32(turn.Z), W: float32(turn.W)}
	if o.Scale = float32(in.scale * unit); in.fx.Dimensions() == 2 {
		o.Angle = float32(in.rotation * radians)
	}
}
