package mote

import (
	"cmp"
	"math"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
)

// Target is a point for particles to fly to.
type Target struct {
	Position Vec3
	// Group is the group that it recruits from, where the emitter recruits.
	Group int
}

// These bound the particles that act as sources in one emitter, and the groups.
const maxSources, maxGroups = 4096, 64

type targetStore struct {
	targets, spare []lane.Target // each aimed instance has a stretch of targets
	sources        []lane.Source
	spots          []int32 // for each target of one instance
}

func (w *World) reserveTargets(needed bool) {
	if !needed {
		w.targetStore = targetStore{}
		for _, in := range w.each {
			in.targets = 0 // even an empty stretch must lie in the store
		}
		return
	}
	spots := w.config.MaxTargets
	for _, e := range w.emitters {
		spots = max(spots, len(e.FileTargets()))
	}
	w.targets, w.spare = sized(w.targets, w.config.MaxTargets)[:len(w.targets)], sized(w.spare, w.config.MaxTargets)
	w.sources, w.spots = sized(w.sources, maxSources), sized(w.spots, spots)
}

func (w *World) targetsOf(in *instance, e *emitter) []lane.Target {
	if in.aimed {
		return w.targets[in.targets:][:in.targetCount]
	}
	return e.FileTargets()
}

// SetTargets takes the place of the points in the effect's file, for each
// emitter with targets. They are in world coordinates, and are copied.
//
// Where points are dealt, particles turn towards their new ones. Where they
// recruit, a particle stays if its point is still there, and otherwise is
// released. SetTargets reports false, and changes nothing, if the effect has no
// targets, a point is not finite, or [Config.MaxTargets] leaves no room.
func (i Instance) SetTargets(points []Target) bool {
	in, w := i.state(), i.world
	if in == nil || !slices.ContainsFunc(in.fx.emitters, func(e *emitter) bool { return e.Targets != nil }) {
		return false
	}
	for _, p := range points {
		if _, ok := w.point(p.Position); !ok || p.Group < 0 || p.Group >= maxGroups {
			return false
		}
	}
	if len(points) > int(in.targetCount) && !w.moveTargets(in, len(points)) {
		return false
	}
	in.targetCount, in.aimed = int32(len(points)), true
	list := w.targetsOf(in, nil)
	for j, p := range points {
		at, _ := w.point(p.Position)
		list[j] = lane.Target{Position: plan.Vec(Vec3(at)), Group: uint32(p.Group)}
	}
	wasAimed := w.owners[0][i.slot].Aimed > 0
	w.publish(i.slot)
	for _, e := range in.fx.emitters {
		if e.Targets != nil {
			w.retarget(e, i.slot, list, wasAimed)
		}
	}
	return true
}

// moveTargets finds an instance a stretch for n targets, packing the others if it must.
func (w *World) moveTargets(in *instance, n int) bool {
	if len(w.targets)+n > cap(w.targets) {
		packed := w.spare[:0]
		for _, other := range w.each {
			from := other.targets
			other.targets, packed = int32(len(packed)), append(packed, w.targets[from:][:other.targetCount]...)
		}
		if w.targets, w.spare = packed, w.targets; len(packed)-int(in.targetCount)+n > cap(packed) {
			return false
		}
		w.targets = slices.Delete(packed, int(in.targets), int(in.targets+in.targetCount))
		for _, other := range w.each {
			if other.targets > in.targets {
				other.targets -= in.targetCount
			}
		}
	}
	in.targets, w.targets = int32(len(w.targets)), w.targets[:len(w.targets)+n]
	return true
}

// owned yields the particles of one instance in an emitter.
func (w *World) owned(e *emitter, slot int32) func(func(lane.Columns) bool) {
	return func(yield func(lane.Columns) bool) {
		for run := range e.pool.Runs(0) {
			for i := range run.N {
				if ownerOf(run.Block, i) == slot && !yield(run.Mem[i:]) {
					return
				}
			}
		}
	}
}

func (e *emitter) groupOf(b lane.Columns) uint32 {
	if e.Group == 0 {
		return 0
	}
	return uint32(min(max(b[e.Group], 0), float32(e.GroupCount()-1)))
}

// bound reports whether a particle has a target, and is not about to let go of it.
func (e *emitter) bound(b lane.Columns) bool {
	return b[e.Flight.Due] < 0 || b[e.Flight.Due] < lane.Never && b[e.Flight.Until] > b[lane.Age]
}

// letGo makes the next step release a particle.
func (e *emitter) letGo(b lane.Columns) {
	if b[e.Flight.Until] = 0; b[e.Flight.Due] < 0 {
		b[e.Flight.Due] = lane.Never
	}
}

func compareTargets(a, b lane.Target) int {
	return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Position.X, b.Position.X),
		cmp.Compare(a.Position.Y, b.Position.Y), cmp.Compare(a.Position.Z, b.Position.Z))
}

func (w *World) retarget(e *emitter, slot int32, list []lane.Target, wasAimed bool) {
	f, order := &e.Flight, w.spots[:len(list)]
	if e.Targets.Recruit {
		for j := range order {
			order[j] = int32(j)
		}
		slices.SortFunc(order, func(a, b int32) int { return compareTargets(list[a], list[b]) })
	}
	e.unsettled = true
	for b := range w.owned(e, slot) {
		switch bound := e.bound(b); {
		case len(list) == 0:
			e.letGo(b)
		case !e.Targets.Recruit:
			goal := list[int(min(max(b[e.Ordinal], 0), 1<<22))%len(list)].Position
			moved := !wasAimed || goal != e.Read(b, f.Goal)
			if e.Write(b, f.Goal, goal); !bound {
				b[f.Due] = lane.Summoned
			} else if moved && e.Holding(b) {
				b[f.Due] = lane.Redirected
			}
		case bound:
			held := lane.Target{Position: e.Read(b, f.Goal), Group: e.groupOf(b)}
			j, found := slices.BinarySearchFunc(order, held, func(k int32, t lane.Target) int { return compareTargets(list[k], t) })
			if found && wasAimed {
				b[e.Spot] = float32(order[j])
			} else {
				e.letGo(b)
			}
		}
	}
}

// ReleaseTargets lets go of its targets: all its particles that fly or hold are
// free again, and new ones have no targets until [Instance.SetTargets].
func (i Instance) ReleaseTargets() { i.SetTargets(nil) }

// recruit gives each vacant target a free particle of its group. It takes the
// youngest, as the oldest would die on arrival.
func (w *World) recruit(emitters []*emitter) {
	for _, e := range emitters {
		if e.Targets == nil || !e.Targets.Recruit || !e.unsettled && e.Targets.Hold == 0 {
			continue
		}
		e.unsettled = false
		for slot := e.fx.first; slot != none; slot = w.slots[slot].next {
			if list := w.targetsOf(&w.slots[slot], e); len(list) > 0 && *w.liveIn(slot, e) > 0 {
				w.fill(e, slot, list)
			}
		}
	}
}

func (w *World) fill(e *emitter, slot int32, list []lane.Target) {
	taken := w.spots[:len(list)]
	clear(taken)
	var surplus [maxGroups]int // each group's free particles, less its vacancies
	for b := range w.owned(e, slot) {
		switch spot := b[e.Spot]; {
		case b[e.Flight.Due] == lane.Never:
			surplus[e.groupOf(b)]++
		case !e.bound(b):
			e.unsettled = true // it is letting go, and will be free
		case spot >= 0 && spot < float32(len(list)):
			taken[int(spot)] = 1
		}
	}
	vacant := 0
	for j, t := range list {
		if taken[j] == 0 {
			surplus[t.Group]--
			vacant++
		}
	}
	var next [maxGroups]int // for each group, where to look for a vacancy
	for b := range w.owned(e, slot) {
		if vacant == 0 {
			return
		}
		if b[e.Flight.Due] != lane.Never {
			continue
		}
		group := e.groupOf(b)
		if surplus[group]--; surplus[group] >= 0 {
			continue
		}
		j := next[group]
		for j < len(list) && (taken[j] != 0 || list[j].Group != group) {
			j++
		}
		if next[group] = j; j < len(list) {
			e.Write(b, e.Flight.Goal, list[j].Position)
			taken[j], vacant, b[e.Spot], b[e.Flight.Due] = 1, vacant-1, float32(j), lane.Summoned
		}
	}
}

// findSources lists the particles in flight that pull on the others in the coming step, oldest first.
func (w *World) findSources(e *emitter) {
	if e.Targets.Sources == nil {
		return
	}
	for slot := e.fx.first; slot != none; slot = w.slots[slot].next {
		w.track(slot, e).start = 0 // it counts the instance's sources
	}
	w.stamp++
	sources := w.sources[:0]
	for run := range e.pool.Runs(e.from) {
		b := run.Columns()
		w.setting.Kernels.Flying(&lane.Flying{Flight: e.Flight}, b, run.N, &w.scratch.Hits)
		for i := range w.scratch.Hits.All {
			owner := math.Float32bits(b[int(lane.Owner)+i])
			if t := w.track(int32(owner), e); int(t.start) < e.Targets.Sources.Max && len(sources) < maxSources {
				t.start++
				sources = append(sources, lane.Source{Position: e.Read(b[i:], plan.Position), Owner: owner, Row: e.groupOf(b[i:]) * uint32(e.GroupCount())})
			}
		}
	}
	e.Outside.Sources = sources
}
