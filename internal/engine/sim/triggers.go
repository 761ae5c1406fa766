package sim

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/events"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
)

// moment is something that happened to a particle, in its pool's coordinates.
type moment struct {
	at, velocity, normal lane.Vec
	share                float32 // of the step that was still to come
	ordinal              uint32  // among its like in this step
}

func timeScaleOf(e *store.Emitter, b lane.Columns) float32 {
	return e.Owners[store.OwnerOf(b)].TimeScale
}

// roundLength returns the steps of age in a whole round, for an instance with a time scale.
func roundLength(scale float32) float32 { return max(scale/lane.MaxRounds, 1) }

// shareOfStep returns the share of a step in which the particle at the start of
// b gains some steps of age, and then has some more rounds.
func shareOfStep(e *store.Emitter, b lane.Columns, steps, rounds float32) float32 {
	scale := timeScaleOf(e, b)
	return min((steps+float32(rounds*roundLength(scale)))/max(scale, store.MinScale), 1)
}

// triggerNoted triggers what the step kernel has noted, in d, of the particle at the start of b.
func (w *World) triggerNoted(e *store.Emitter, b, d lane.Columns, later float32) {
	happened := program.Word(d[lane.Happened])
	if happened&lane.Arrived != 0 {
		w.trigger(e, effect.OnArrival, b, &moment{at: e.Read(b, program.Position), share: shareOfStep(e, b, 0, later)})
	}
	for i := range e.Step.Collide.Contacts {
		if contact := &e.Step.Collide.Contacts[i]; happened&contact.Bit != 0 {
			left := d[contact.Left]
			w.trigger(e, effect.OnCollision, b, &moment{
				at: e.Read(d, contact.At), velocity: e.Read(d, contact.Velocity), normal: e.Read(d, contact.Normal),
				share: shareOfStep(e, b, float32(left*d[lane.Gained]), later), ordinal: program.Word(left),
			})
		}
	}
	counter := 0
	for child := 0; child < len(e.Children) && happened&lane.Passed != 0; child++ {
		if e.Children[child].On == effect.OnPath {
			w.triggerPath(e, child, &e.Step.Distance.Counters[counter], b, d, later)
			counter++
		}
	}
}

// triggerPath starts a child at each mark that a particle has passed.
func (w *World) triggerPath(e *store.Emitter, child int, counter *lane.DistanceCounter, b, d lane.Columns, later float32) {
	before, after, gained := float64(d[counter.Before]), float64(d[counter.After]), d[lane.Gained]
	if after < 1 {
		return
	}
	lived := 1 - float64(max(b[lane.Age]-b[lane.Life], 0)/gained) // its share of the way
	passed := math.Floor(before + float64((after-before)*lived))
	if passed > spawn.MaxFirings {
		slot, born := store.OwnerOf(b), w.playing(e.Effect.Emitters[e.ChildIndex[child]])
		each := spawn.Thin(e.Children[child].Count, spawn.Density(&w.Store.Slots[slot], born))
		w.Spawner.Drop(born, slot, int64(min((passed-spawn.MaxFirings)*each, 1e15)))
	}
	from, to := program.Wide(e.Read(d, e.Step.Distance.Start)), program.Wide(e.Read(b, program.Position))
	m, tint := moment{velocity: e.Read(b, program.Velocity)}, w.inheritedTint(e, child, b)
	for m.ordinal = 1; float64(m.ordinal) <= min(passed, spawn.MaxFirings); m.ordinal++ {
		into := (float64(m.ordinal) - before) / (after - before)
		m.at, m.share = program.Vec(from.Lerp(to, into)), shareOfStep(e, b, float32(float32(1-into)*gained), later)
		w.askForChildren(e, child, b, &m, tint)
	}
}

// triggerDeaths triggers the deaths of the marked particles from an index on.
func (w *World) triggerDeaths(e *store.Emitter, from int) {
	for run := e.Particles.RunAt(from); run.N > 0; run = e.Particles.Next(run) {
		for _, i := range run.Marks.List(&w.stepper.lanes) {
			w.triggerDeath(e, run.Mem[i:])
		}
	}
}

// triggerDeath triggers the death of the particle at the start of b, at the moment when its
// age reached its life. One that a surface or a target has ended dies where it stopped.
func (w *World) triggerDeath(e *store.Emitter, b lane.Columns) {
	scale := timeScaleOf(e, b)
	over, move := min(b[lane.Age]-b[lane.Life], scale), program.Wide(e.Read(b, program.Velocity))
	switch {
	case b[lane.Age] < b[lane.Life] || e.Stuck != 0 && b[e.Stuck] == lane.Die:
		over, move = 0, move.Scale(1/w.Target.StepRate)
	case e.Deflected && scale <= 1:
		move = program.Wide(e.Read(b, program.Move))
	default:
		move = move.Scale(float64(e.Seconds))
	}
	beyond := float64(over) // it has not moved since the round in which it died
	if round := float64(roundLength(scale)); scale > 1 {
		beyond -= float64(math.Floor(beyond/round) * round)
	}
	w.trigger(e, effect.OnDeath, b, &moment{
		at:       program.Vec(program.Wide(e.Read(b, program.Position)).Sub(move.Scale(beyond))),
		velocity: program.Vec(move.Scale(w.Target.StepRate)), share: shareOfStep(e, b, over, 0),
	})
}

// trigger starts the children and raises the event that follow a moment of the particle at the start of b.
func (w *World) trigger(e *store.Emitter, on effect.Trigger, b lane.Columns, m *moment) {
	for i := range e.Children {
		if e.Children[i].On == on {
			w.askForChildren(e, i, b, m, w.inheritedTint(e, i, b))
		}
	}
	switch {
	case on == effect.OnArrival:
		w.raise(e, events.Arrival, b, m)
	case !slices.Contains(e.Events, on):
	case on == effect.OnDeath:
		w.raise(e, events.Death, b, m)
	default:
		w.raise(e, events.Collision, b, m)
	}
}

func (w *World) raise(e *store.Emitter, kind events.Kind, b lane.Columns, m *moment) {
	slot := store.OwnerOf(b)
	in := &w.Store.Slots[slot]
	event := w.Events.Raise(&events.Key{
		Kind: kind, Serial: in.Serial, Rank: e.Rank, Emitter: uint16(e.Index), AgeOrder: spawn.AgeOrder(b), Ordinal: m.ordinal,
	})
	if event == nil {
		return
	}
	w.Probe.Look(&w.Store, e, b, 1, 0, true)
	event.Slot, event.Token, event.EmitterName, event.Color = slot, in.Token, e.ID, w.Probe.Color(0)
	event.Position, event.Normal = program.Wide(m.at), program.Wide(m.normal)
	if e.Local {
		o := &e.Owners[slot]
		event.Position, event.Normal = e.PointToWorld(slot, event.Position), e.TurnVector(o, o.Turn, event.Normal)
	}
}

// inheritedTint returns the tint that a particle's colour gives one kind of its children, if they take
// it. It leaves out the particle's own alpha, as most have faded by the time they die.
func (w *World) inheritedTint(e *store.Emitter, child int, b lane.Columns) uint32 {
	if !e.Children[child].InheritColor {
		return 0
	}
	w.Probe.Look(&w.Store, e, b, 1, 0, false)
	const alpha = 0xff000000
	tint := uint32(program.White)
	if e.InUse&program.Tinted != 0 {
		tint = program.Word(b[lane.Tint])
	}
	return program.Pack(w.Probe.Color(0))&^alpha | tint&alpha
}

func (w *World) askForChildren(parent *store.Emitter, index int, b lane.Columns, m *moment, tint uint32) {
	child, slot := &parent.Children[index], store.OwnerOf(b)
	e := w.playing(parent.Effect.Emitters[parent.ChildIndex[index]])
	seed := program.Join(uint64(program.Word(b[lane.Key]))<<32|uint64(program.Word(b[lane.Age])), uint64(index)<<32|uint64(m.ordinal))
	var r lane.Request
	if !w.Spawner.Ask(&r, e, slot, spawn.Thin(child.Count, spawn.Density(&w.Store.Slots[slot], e)), program.Join(seed, e.Salt), 0) {
		return
	}
	r.Source, r.Fan, r.Share, r.Position = r.Source|lane.FromParticle, r.Count, m.share, m.at
	if e.Strand != 0 {
		spawn.NameParent(&r, child, program.Word(b[lane.Key]))
	}
	r.Velocity = program.Vec(program.Wide(m.velocity).Scale(child.InheritVelocity))
	if child.InheritColor {
		r.Tint = tint
	}
	if child.AlignToSurface {
		spawn.AlignToSurface(&r, e, m.normal)
	}
	w.Spawner.Add(&r, e)
}
