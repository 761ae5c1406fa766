package spawn

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Each way to be born has its own random values.
const (
	StreamRate = iota
	StreamDistance
	StreamTopUp
	StreamManual
	StreamMix
	StreamBursts // and one more for each burst
)

// emission is one instance's use of one emitter, over the stretch of its clock that a step covers.
type emission struct {
	slot      int32
	in        *store.Instance
	e         *store.Emitter
	track     *store.Track
	density   float64
	from, to  float64
	atPointer bool
}

// Emit asks for the births that an instance's schedules have from one time on its clock to another.
func (s *Spawner) Emit(slot int32, from, to float64) {
	in := &s.Store.Slots[slot]
	m := emission{slot: slot, in: in, from: from, to: to}
	for _, e := range in.Effect.Emitters {
		if e.IsChild || from > e.Schedule.Last {
			continue
		}
		m.e, m.track, m.density = e, s.Store.Track(slot, e), Density(in, e)*e.Surroundings.ViewFactor
		asked := m.track.Ordinal
		for i := range e.Schedule.Bursts {
			s.emitBursts(&m, i)
		}
		if start, end := max(from, e.Schedule.Delay), min(to, e.Schedule.End); start < end {
			s.emitStreams(&m, start, end, asked)
		}
	}
	in.Phase = store.Exhausted
	if to < in.Effect.End {
		in.Phase = store.Emitting
	}
}

func (m *emission) seed(stream uint64) uint64 {
	return program.Join(program.Join(m.in.Seed, m.e.Salt), stream)
}

func (s *Spawner) emitBursts(m *emission, index int) {
	burst, fired := &m.e.Schedule.Bursts[index], 0.0
	if m.in.Phase != store.Starting {
		fired = burst.Fired(m.from)
	}
	for n, end := 0, burst.Fired(m.to); fired < end; n, fired = n+1, fired+1 {
		count := Thin(burst.Count, m.density)
		if n == MaxFirings-1 {
			count, end = count*(end-fired), fired+1
		}
		m.track.Cued = false
		if m.e.Strand != 0 {
			s.breakAfterPause(m.e, m.track, burst.Time(fired), m.track.Idle || burst.FollowsPause(fired))
		}
		m.track.Idle = count == 0 && m.density == 0
		var r lane.Request
		if s.Ask(&r, m.e, m.slot, count, program.Join(m.seed(StreamBursts+uint64(index)), uint64(fired)), 0) {
			r.Fan = r.Count
			s.addTimed(&r, m, count, burst.Time(fired), 0)
		}
	}
}

// emitStreams asks for the births that are spread from start to end. Asked is the track's ordinal before this step.
func (s *Spawner) emitStreams(m *emission, start, end float64, asked uint64) {
	e, track := m.e, m.track
	var before, after float64
	if e.Rate > 0 {
		mix := s.mix(m, len(e.RateOverTime.Or) > 0)
		before, after = e.Schedule.Births(m.from, mix), e.Schedule.Births(m.to, mix)
	}
	if e.Strand != 0 && hasStream(e) {
		idle := m.density == 0 || e.RatePerDistance*m.in.Scale == 0 && e.MinParticles == 0 && !e.Surroundings.Pointing && after-before <= 1e-9*e.Rate
		if track.Idle && !idle {
			track.Strand++
		}
		track.Idle = idle
	}
	if e.Rate > 0 {
		if track.Rated && track.Scale != m.density {
			track.Base, track.Mark = track.Base+float64(track.Scale*(before-track.Mark)), before
		}
		track.Scale, track.Rated = m.density, true
		before, after = track.Base+float64(m.density*(before-track.Mark)), track.Base+float64(m.density*(after-track.Mark))
		if schedule.Any(before, after) {
			s.emitStream(m, StreamRate, schedule.Between(before, after), start, end)
		}
	}
	if e.RatePerDistance > 0 && m.in.Scale > 0 {
		before = track.Distance
		track.Distance += float64(distanceMoved(m) * (end - start) / (m.to - m.from) * e.RatePerDistance * m.density)
		s.emitStream(m, StreamDistance, schedule.Between(before, track.Distance), start, end)
	}
	if e.MinParticles > 0 {
		short := Standing(m.in, e) - float64(*s.Store.Live(m.slot, e)) - float64(track.Ordinal-asked)
		s.emitStream(m, StreamTopUp, schedule.Stream{First: float64(track.Ordinal), Count: short}, start, end)
	}
	if e.Surroundings.Pointing {
		s.emitAtPointer(m, start, end)
	}
}

// distanceMoved returns how far the emitter's offset went in the last step, in the effect's units.
func distanceMoved(m *emission) float64 {
	o := &m.e.Owners[m.slot]
	moved := m.in.At.Sub(m.in.Before).Scale(1 / math.Abs(float64(o.Scale)))
	if offset := geom.Vec(m.e.Offset); o.TurnBefore != o.TurnAfter && offset != (geom.Vec{}) {
		chord := m.e.TurnVector(o, o.TurnAfter, offset).Sub(m.e.TurnVector(o, o.TurnBefore, offset))
		bend := 1 - store.WideQuat(o.TurnBefore).Dot(store.WideQuat(o.TurnAfter))
		moved = moved.Add(chord.Scale(1 + float64(bend*(1.0/3+float64(bend*(2.0/15)))))) // the arc is this much longer
	}
	return moved.Len()
}

func (s *Spawner) emitStream(m *emission, stream uint64, births schedule.Stream, start, end float64) {
	if births.Count < 1 {
		return
	}
	var r lane.Request
	first := uint64(int64(min(max(births.First, -1<<62), 1<<62)))
	if s.Ask(&r, m.e, m.slot, births.Count, program.Join(m.seed(stream), first>>32), uint32(first)) {
		s.addTimed(&r, m, births.Count, start+float64(births.At*(end-start)), births.Gap*(end-start))
	}
}

// mix returns the instance's own blend of an emitter's two curves over time, if it has two.
func (s *Spawner) mix(m *emission, mixed bool) float64 {
	switch {
	case !mixed:
		return 0
	case s.Pin != 0:
		return float64(s.Pin+1) / 2
	}
	return float64(program.Join(m.in.Seed^m.e.Salt, StreamMix)>>11) / (1 << 53)
}

// addTimed queues a request whose first birth is at a time on the instance's clock, and whose others follow gap apart.
func (s *Spawner) addTimed(r *lane.Request, m *emission, count, at, gap float64) {
	e, perStep := m.e, 1/(m.to-m.from)
	into := min(max((at-m.from)*perStep, 0), 1)
	if into > 1-1e-9 {
		into = 1
	}
	r.Share, r.ShareStep = float32(1-into), float32(-gap*perStep)
	if e.Segment != 0 && r.Fan == 0 {
		spanStep(r)
	}
	if len(e.LifetimeOverTime.Keys) > 0 && !e.Forever {
		r.LifetimeFactor = float32(e.Schedule.LifetimeFactor(at, s.mix(m, len(e.LifetimeOverTime.Or) > 0)))
	}
	switch {
	case m.atPointer:
		placeAtPointer(r, e, m.slot)
	case e.Local:
	case e.BornAt != effect.BornAtInstance:
		r.Position = program.Vec(m.in.Goal)
	default:
		r.Source |= lane.OnTheWay
	}
	s.addNumbered(r, e, m.slot, count)
}

// addNumbered queues a request of an instance's own, with its share of the instance's velocity.
func (s *Spawner) addNumbered(r *lane.Request, e *store.Emitter, slot int32, count float64) {
	in, track := &s.Store.Slots[slot], s.Store.Track(slot, e)
	if e.InheritVelocity != 0 && in.At != in.Before && in.Pace > 0 {
		velocity := in.At.Sub(in.Before).Scale(e.InheritVelocity * s.StepRate / max(in.Pace, store.MinScale))
		if e.Local {
			velocity = e.VectorFromWorld(slot, velocity)
		}
		r.Velocity = program.Vec(velocity)
	}
	r.Ordinal, track.Ordinal = ordinalOf(track.Ordinal, e), track.Ordinal+uint64(min(count, 1e15))
	s.Add(r, e)
}

// Burst asks for particles between steps, at the pointer or where the instance was last put. They start with an age of 0.
func (s *Spawner) Burst(slot int32, e *store.Emitter, count int, atPointer bool) {
	in, track := &s.Store.Slots[slot], s.Store.Track(slot, e)
	births := Thin(count, Density(in, e))
	track.Cued = e.Essential && births > 0
	if track.Cued {
		s.Cue(slot, e, in.Goal)
	}
	if e.Strand != 0 && births > 0 {
		s.breakAfterPause(e, track, in.Clock(*s.Steps), false)
	}
	var r lane.Request
	if s.Ask(&r, e, slot, births, program.Join(program.Join(in.Seed^e.Salt, StreamManual), track.Ordinal), 0) {
		r.Fan = r.Count
		if atPointer {
			placeAtPointer(&r, e, slot)
		} else if !e.Local {
			r.Position = program.Vec(in.Goal)
		}
		s.addNumbered(&r, e, slot, births)
	}
}
