package mote

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// moment is something that happened to a particle, in its pool's coordinates.
type moment struct {
	at, velocity, normal lane.Vec
	share                float32 // of the step that was still to come
	ordinal              int     // among its like in this step
}

// listener turns what kernels report of an emitter's particles into children and events.
type listener emitter

func (e *emitter) listener() plan.Listener {
	if e.onCollision || e.Targets != nil || len(e.Children) > 0 {
		return (*listener)(e)
	}
	return nil
}

func (l *listener) Collided(b lane.Columns, s *plan.Scratch, i int) {
	if l.onCollision {
		left := s.At(lane.K1, i)
		l.world.trigger((*emitter)(l), effect.OnCollision, b[i:], moment{
			at: s.Vec(lane.PX, i), velocity: s.Vec(lane.UX, i), normal: s.Vec(lane.NX, i),
			share: left * l.stepShare(b[i:], s.At(lane.Pace, i)), ordinal: int(math.Float32bits(left)),
		})
	}
}

func (l *listener) Arrived(b lane.Columns, s *plan.Scratch, i int) {
	l.world.trigger((*emitter)(l), effect.OnArrival, b[i:], moment{at: s.Vec(lane.PX, i)})
}

func (l *listener) Trod(child int, b lane.Columns, s *plan.Scratch, i int) {
	was, now := float64(s.At(lane.K0, i)), float64(s.At(lane.K1, i))
	from, to := vecOf(s.Vec(lane.SX, i)), vecOf(s.Vec(lane.PX, i))
	e, share := (*emitter)(l), l.stepShare(b[i:], s.At(lane.Pace, i))
	tint := l.world.heritage(e, b[i:], l.Children[child].InheritColor)
	lived := 1 - float64(max(b[int(lane.Age)+i]-b[int(lane.Life)+i], 0)/s.At(lane.Pace, i)) // its share of the way
	passed := math.Floor(was + float64((now-was)*lived))
	if w := l.world; passed > maxFirings {
		in, kid := &w.slots[math.Float32bits(b[int(lane.Owner)+i])], w.stand(e.fx.emitters[e.Kids[child]])
		kid.on[in.layerOf(kid)].dropped += int64(min((passed-maxFirings)*thinned(l.Children[child].Count, in.density(kid)), 1e15))
	}
	for n := 1; float64(n) <= min(passed, maxFirings); n++ {
		into := (float64(n) - was) / (now - was)
		m := moment{at: plan.Vec(Vec3(from.Lerp(to, into))), velocity: s.Vec(lane.UX, i), share: float32(1-into) * share, ordinal: n}
		l.world.beget(e, child, b[i:], m, tint)
	}
}

// stepShare returns the share of a step in which a particle gains some steps of age.
func (l *listener) stepShare(b lane.Columns, steps float32) float32 {
	return min(steps/max(l.Owners[math.Float32bits(b[lane.Owner])].Pace, minScale), 1)
}

// died triggers the death of the particle at the start of b, at the moment when its
// age reached its life. One that a surface or a target has ended dies where it stopped.
func (w *World) died(e *emitter, b lane.Columns) {
	over := min(b[lane.Age]-b[lane.Life], e.Owners[math.Float32bits(b[lane.Owner])].Pace)
	stride := vecOf(e.Read(b, e.Stride)).Scale(float64(e.Reach()))
	if b[lane.Age] < b[lane.Life] || e.Stuck != 0 && b[e.Stuck] == lane.Die {
		over, stride = 0, vecOf(e.Read(b, plan.Velocity)).Scale(1/w.setting.StepRate)
	}
	w.trigger(e, effect.OnDeath, b, moment{
		at:       plan.Vec(Vec3(vecOf(e.Read(b, plan.Position)).Sub(stride.Scale(float64(over))))),
		velocity: plan.Vec(Vec3(stride.Scale(w.setting.StepRate))), share: (*listener)(e).stepShare(b, over),
	})
}

// trigger starts the children and raises the event that follow a moment of the particle at the start of b.
func (w *World) trigger(e *emitter, on effect.Trigger, b lane.Columns, m moment) {
	for i := range e.Children {
		if c := &e.Children[i]; c.On == on {
			w.beget(e, i, b, m, w.heritage(e, b, c.InheritColor))
		}
	}
	kind := Arrival
	switch {
	case on == effect.OnArrival:
	case !slices.Contains(e.Events, on):
		return
	case on == effect.OnDeath:
		kind = Death
	default:
		kind = Collision
	}
	slot := int32(math.Float32bits(b[lane.Owner]))
	event := w.raise(slot, ticket{
		kind: kind, rank: uint8(rank(e.Priority, e.Essential)), emitter: uint16(e.index), seniority: seniority(b), ordinal: uint32(m.ordinal),
	})
	if event == nil {
		return
	}
	e.Dress(b, w.aside.Columns, 1, 0, true)
	at, normal := vecOf(m.at), vecOf(m.normal)
	if o := &e.Owners[slot]; e.Local {
		at, normal = toWorld(o, at), turnToWorld(o, normal)
	}
	event.Emitter, event.Position, event.Normal, event.Color = e.ID, Vec3(at), Vec3(normal), w.aside.Color(0)
}

// heritage returns the tint that a particle's colour gives its children, or 0 if they take none.
// It leaves out the particle's own alpha, as most have faded by the time they die.
func (w *World) heritage(e *emitter, b lane.Columns, inherit bool) uint32 {
	if !inherit {
		return 0
	}
	e.Dress(b, w.aside.Columns, 1, 0, false)
	const alpha = 0xff000000
	return plan.Pack(w.aside.Color(0))&^alpha | math.Float32bits(b[lane.Tint])&alpha
}

func (w *World) beget(parent *emitter, child int, b lane.Columns, m moment, tint uint32) {
	c, slot := &parent.Children[child], int32(math.Float32bits(b[lane.Owner]))
	e := w.stand(parent.fx.emitters[parent.Kids[child]])
	seed := plan.Join(uint64(math.Float32bits(b[lane.Key]))<<32|uint64(math.Float32bits(b[lane.Age])), uint64(child)<<32|uint64(uint32(m.ordinal)))
	t := w.track(slot, e)
	turn := t.ordinal // children are numbered as they are admitted
	r := w.ask(e, slot, thinned(c.Count, w.slots[slot].density(e)), plan.Join(seed, e.Salt), 0)
	if t.ordinal = turn; r != nil {
		r.begotten, r.fan, r.share, r.position = true, r.count, m.share, m.at
		if r.velocity = plan.Vec(Vec3(vecOf(m.velocity).Scale(c.InheritVelocity))); c.InheritColor {
			r.tint = tint
		}
	}
}

func vecOf(v lane.Vec) geom.Vec { return geom.Vec{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

func turnToWorld(o *lane.Instance, v geom.Vec) geom.Vec {
	return vecOf(o.Right).Scale(v.X).Add(vecOf(o.Up).Scale(v.Y)).Add(vecOf(o.Out).Scale(v.Z))
}

// toWorld returns where a point of an instance's frame is drawn.
func toWorld(o *lane.Instance, p geom.Vec) geom.Vec {
	return turnToWorld(o, p).Scale(float64(o.Scale)).Add(vecOf(o.Shown))
}
