package sim

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// MaxGroups bounds the groups of an emitter, and maxSources its particles that act as sources.
const MaxGroups, maxSources = 64, 4096

// targeting is the memory in which particles are matched with targets.
type targeting struct {
	index   store.Index
	sources []lane.Source
	spots   []int32 // for each target of one instance
	counts  []int32 // of sources, for each slot
	// changed means that some instance has new targets.
	changed bool
}

func (w *World) reserveTargets(n *store.Needs) {
	var room, points, spots, sources, slots int
	if n.Targets {
		room, points, spots, sources, slots = n.Room(w.Store.Capacity), w.Limits.Targets, w.Limits.Targets, maxSources, len(w.Store.Slots)
	}
	for _, e := range w.Store.Emitters {
		spots = max(spots, len(e.FileTargets))
	}
	t := &w.targets
	t.index.Reserve(&w.Store, room)
	t.sources, t.spots, t.counts = store.Sized(t.sources, sources), store.Sized(t.spots, spots), store.Sized(t.counts, slots)
	w.Store.ReserveTargets(points)
}

// SetTargets gives an instance room for n of the game's points, which the caller fills
// in before it calls [World.Changed]. The next step gives them to the particles.
func (w *World) SetTargets(slot int32, n int) (points []lane.Target, ok bool) {
	in := &w.Store.Slots[slot]
	released := in.Aim == store.NewTargetsAfterRelease || in.Aim == store.NewTargets && in.TargetCount == 0
	if !w.Store.SizeTargets(in, n) {
		return nil, false
	}
	in.Aim = store.NewTargets
	if released {
		in.Aim = store.NewTargetsAfterRelease
	}
	w.NoteNewTargets(slot)
	return w.Store.GameTargets(in), true
}

// NoteNewTargets makes the next step look at an instance's targets.
func (w *World) NoteNewTargets(slot int32) {
	w.targets.changed = true
	w.Store.Wake(slot)
}

// applyTargets gives the game's new points to the particles of some instances, and fills vacant points.
func (w *World) applyTargets(emitters []*store.Emitter, slots []int32) {
	for i := 0; i < len(slots) && w.targets.changed; i++ {
		if in := &w.Store.Slots[slots[i]]; in.Aim >= store.NewTargets {
			w.retarget(slots[i])
		}
	}
	w.targets.changed = w.targets.changed && w.seeking() // a seek has seen only its own instance
	for _, e := range emitters {
		if e.Targets == nil || !e.Targets.Recruit || !e.Recruits && e.Targets.Hold == 0 {
			continue
		}
		e.Recruits = false
		if w.seeking() {
			w.recruit(e, slots[0])
			e.Recruits = true // for the instances that the seek leaves out
			continue
		}
		for slot := e.Effect.First; slot != store.None; slot = w.Store.Slots[slot].Next {
			w.recruit(e, slot)
		}
	}
}

// bound reports whether a particle has a target, and is not about to let go of it.
func bound(f *lane.Flight, b lane.Columns) bool {
	return b[f.Due] < 0 || b[f.Due] < lane.Never && b[f.Until] > b[lane.Age]
}

// releaseTarget makes the step release a particle.
func releaseTarget(f *lane.Flight, b lane.Columns) {
	b[f.Until] = 0
	if b[f.Due] < 0 {
		b[f.Due] = lane.Never
	}
}

// holds reports whether particle i, which has a target, has reached it.
func (w *World) holds(e *store.Emitter, i int) bool {
	run, f := e.Particles.RunAt(i), &e.Step.Fly.Flight
	run.N = 1
	w.Store.Search(e, store.None).Flying = lane.Flying{Optional: lane.Optional{On: true}, Flight: *f}
	b := run.Columns()
	return b[f.Due] >= 0 && b[f.Due] <= b[lane.Age] && len(w.Store.Find(e, run)) == 0
}

func compareTargets(a, b *lane.Target) int {
	return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Position.X, b.Position.X),
		cmp.Compare(a.Position.Y, b.Position.Y), cmp.Compare(a.Position.Z, b.Position.Z))
}

func (w *World) retarget(slot int32) {
	in := &w.Store.Slots[slot]
	wasAimed := w.Store.Owners[0][slot].Aimed > 0
	for _, e := range in.Effect.Emitters {
		if e.Targets == nil || *w.Store.Live(slot, e) == 0 {
			continue
		}
		points, own := w.Store.GameTargets(in), w.targets.index.Of(&w.Store, e, slot)
		if len(points) == 0 || in.Aim == store.NewTargetsAfterRelease {
			for _, i := range own {
				releaseTarget(&e.Step.Fly.Flight, e.Particles.At(int(i)))
			}
		}
		switch {
		case len(points) == 0:
		case e.Targets.Recruit:
			w.keepRecruits(e, own, points, wasAimed)
		default:
			w.deal(e, own, points, wasAimed)
		}
		e.Recruits = true
	}
	in.Aim, w.Store.Owners[0][slot].Aimed, w.Store.Owners[1][slot].Aimed = store.GameTargets, 1, 1
}

// deal turns some particles towards the points that their turns pick.
func (w *World) deal(e *store.Emitter, own []int32, points []lane.Target, wasAimed bool) {
	f := &e.Step.Fly.Flight
	for _, i := range own {
		b := e.Particles.At(int(i))
		goal := points[int(min(max(b[e.Ordinal], 0), 1<<22))%len(points)].Position
		moved := !wasAimed || goal != e.Read(b, f.Goal)
		e.Write(b, f.Goal, goal)
		if !bound(f, b) {
			b[f.Due] = lane.AfterDelay
		} else if moved && w.holds(e, int(i)) {
			b[f.Due] = lane.AtOnce
		}
	}
}

// keepRecruits releases the particles whose points are not among the new ones.
func (w *World) keepRecruits(e *store.Emitter, own []int32, points []lane.Target, wasAimed bool) {
	f, order := &e.Step.Fly.Flight, w.targets.spots[:len(points)]
	for j := range order {
		order[j] = int32(j)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(compareTargets(&points[a], &points[b]), int(a-b)) })
	for _, i := range own {
		b := e.Particles.At(int(i))
		if !bound(f, b) {
			continue
		}
		held := lane.Target{Position: e.Read(b, f.Goal), Group: e.GroupOf(b)}
		j, found := slices.BinarySearchFunc(order, held, func(k int32, t lane.Target) int { return compareTargets(&points[k], &t) })
		if found && wasAimed {
			b[e.Spot] = float32(order[j])
		} else {
			releaseTarget(f, b)
		}
	}
}

// recruit gives each of an instance's vacant points a free particle of the point's
// group. It takes the youngest, as the oldest would die on arrival.
func (w *World) recruit(e *store.Emitter, slot int32) {
	points, f := w.Store.TargetsOf(&w.Store.Slots[slot], e), &e.Step.Fly.Flight
	if len(points) == 0 || *w.Store.Live(slot, e) == 0 {
		return
	}
	own, taken := w.targets.index.Of(&w.Store, e, slot), w.targets.spots[:len(points)]
	clear(taken)
	var surplus, next [MaxGroups]int32 // each group's free particles less its vacancies, and where to look for a vacancy
	for _, i := range own {
		switch b := e.Particles.At(int(i)); {
		case b[f.Due] == lane.Never:
			surplus[e.GroupOf(b)]++
		case !bound(f, b):
			e.Recruits = true // it is letting go, and will be free
		case b[e.Spot] >= 0 && b[e.Spot] < float32(len(points)):
			taken[int(b[e.Spot])] = 1
		}
	}
	for j := range points {
		surplus[points[j].Group] -= 1 - taken[j]
	}
	for _, i := range own {
		b := e.Particles.At(int(i))
		if b[f.Due] != lane.Never {
			continue
		}
		group := e.GroupOf(b)
		surplus[group]--
		if surplus[group] >= 0 {
			continue
		}
		j := int(next[group])
		for j < len(points) && (taken[j] != 0 || points[j].Group != group) {
			j++
		}
		next[group] = int32(j)
		if j < len(points) {
			e.Write(b, f.Goal, points[j].Position)
			taken[j], b[e.Spot], b[f.Due] = 1, float32(j), lane.AfterDelay
		}
	}
}

// findSources lists the particles in flight that pull on the others in the coming step, oldest first.
func (w *World) findSources(e *store.Emitter) {
	if !e.Step.Forces.Attract.On {
		return
	}
	counts, sources := w.targets.counts, w.targets.sources[:0]
	w.Store.Search(e, store.None).Flying = lane.Flying{Optional: lane.Optional{On: true}, Flight: e.Step.Fly.Flight}
	for run := e.Particles.RunAt(0); run.N > 0; run = e.Particles.Next(run) {
		for _, i := range w.Store.Find(e, run) {
			b := run.Mem[run.From+int(i):]
			if slot := store.OwnerOf(b); int(counts[slot]) < e.Targets.Sources.Max && len(sources) < maxSources {
				counts[slot]++
				sources = append(sources, lane.Source{Position: e.Read(b, program.Position), Owner: uint32(slot), Row: e.GroupOf(b) * uint32(e.GroupCount())})
			}
		}
	}
	for i := range sources {
		counts[sources[i].Owner] = 0
	}
	e.Call.Sources = sources
}
