package mote

import (
	"math"

	"github.com/motefx/mote/internal/engine/emit"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// Each way to be born has its own random values.
const (
	streamRate = iota
	streamDistance
	streamTopUp
	streamManual
	streamMix
	streamBursts // and one more for each burst
)

// maxFirings bounds the requests of one burst, or of one particle's path, in a step.
const maxFirings = 64

// span is the stretch of an instance's clock that a step covers.
type span struct {
	slot     int32
	from, to float64
}

func (in *instance) param(index int) float32 {
	if index < 0 {
		return 1
	}
	return in.params[index]
}

func (in *instance) density(e *emitter) float64 { return e.density * float64(in.param(e.RateParam)) }

// thinned returns what a density leaves of a burst, which is never nothing unless the density is.
func thinned(count int, density float64) float64 {
	if density == 1 || density == 0 || count == 0 {
		return float64(count) * density
	}
	return max(math.Floor(float64(float64(count)*density)+0.5), 1)
}

// emit asks for the births that an instance owes for the step just ended.
func (w *World) emit(slot int32) {
	in := &w.slots[slot]
	if !in.emitting || in.pace == 0 {
		return
	}
	s := span{slot: slot, to: w.now(in)}
	if s.from = in.base - 1; !w.seeking {
		s.from = in.base + float64(float64(w.steps-1-in.since)*in.pace)
	}
	for _, e := range in.fx.emitters {
		if !e.IsChild && s.from <= e.Schedule.Last {
			w.emitFrom(e, in, s)
		}
	}
	in.fresh, in.emitting = false, s.to < in.fx.end
}

func (w *World) emitFrom(e *emitter, in *instance, s span) {
	t, schedule := w.track(s.slot, e), &e.Schedule
	seed, density, asked := plan.Join(in.seed, e.Salt), in.density(e), t.ordinal
	for i := range schedule.Bursts {
		b, fired := &schedule.Bursts[i], 0.0
		if !in.fresh {
			fired = b.Fired(s.from)
		}
		for n, end := 0, b.Fired(s.to); fired < end; n, fired = n+1, fired+1 {
			count := thinned(b.Count, density)
			if n == maxFirings-1 {
				count, end = count*(end-fired), fired+1
			}
			t.cued = false
			if r := w.ask(e, s.slot, count, plan.Join(plan.Join(seed, streamBursts+uint64(i)), uint64(fired)), 0); r != nil {
				r.fan = r.count
				w.time(r, in, s, b.Time(fired), 0)
			}
		}
	}
	from, to := max(s.from, schedule.Delay), min(s.to, schedule.End)
	if to <= from {
		return
	}
	stream := func(kind uint64, births emit.Stream) {
		first := uint64(min(births.First, 1<<62))
		if r := w.ask(e, s.slot, births.Count, plan.Join(plan.Join(seed, kind), first>>32), uint32(first)); r != nil {
			w.time(r, in, s, from+float64(births.At*(to-from)), births.Gap*(to-from))
		}
	}
	if e.Rate > 0 {
		mix := in.mix(e)
		was, is := schedule.Owed(s.from, mix), schedule.Owed(s.to, mix)
		if t.rated && t.scale != density {
			t.base, t.mark = t.base+float64(t.scale*(was-t.mark)), was
		}
		t.scale, t.rated = density, true
		stream(streamRate, emit.Between(t.base+float64(density*(was-t.mark)), t.base+float64(density*(is-t.mark))))
	}
	if e.RatePerDistance > 0 && in.at != in.before {
		way := in.at.Sub(in.before).Len() / float64(e.Owners[s.slot].Scale) * (to - from) / (s.to - s.from)
		was := t.distance
		t.distance += float64(way * e.RatePerDistance * density)
		stream(streamDistance, emit.Between(was, t.distance))
	}
	if e.MinParticles > 0 {
		short := thinned(e.MinParticles, density) - float64(*w.liveIn(s.slot, e)) - float64(t.ordinal-asked)
		stream(streamTopUp, emit.Stream{First: float64(t.ordinal), Count: short})
	}
}

// mix returns the instance's own blend of an emitter's two curves over time.
func (in *instance) mix(e *emitter) float64 {
	if pin := e.world.setting.Pin; pin != 0 {
		return float64(pin+1) / 2
	}
	return float64(plan.Join(in.seed^e.Salt, streamMix)>>11) / (1 << 53)
}

// time places a request's first birth at a moment of the step, and the others gap apart.
func (w *World) time(r *request, in *instance, s span, at, gap float64) {
	e, length := r.emitter, s.to-s.from
	into, each := min(max((at-s.from)/length, 0), 1), gap/length
	if into > 1-1e-9 {
		into = 1
	}
	r.share, r.shareStep = float32(1-into), float32(-each)
	if len(e.LifetimeOverTime.Keys) > 0 {
		r.longevity = float32(e.Schedule.Longevity(at, in.mix(e)))
	}
	if !e.Local {
		r.position = plan.Vec(Vec3(in.at))
	}
	if in.at == in.before {
		return
	}
	way := in.at.Sub(in.before)
	velocity := plan.Vec(Vec3(way.Scale(e.InheritVelocity * w.setting.StepRate / max(length, minScale))))
	if o := &e.Owners[s.slot]; e.Local {
		v := vecOf(velocity).Scale(1 / float64(o.Scale))
		r.velocity = plan.Vec(Vec3(geom.Vec{X: v.Dot(vecOf(o.Right)), Y: v.Dot(vecOf(o.Up)), Z: v.Dot(vecOf(o.Out))}))
		return
	}
	r.position, r.positionStep, r.velocity = plan.Vec(Vec3(in.before.Lerp(in.at, into))), plan.Vec(Vec3(way.Scale(each))), velocity
}

// burst makes particles between steps. They start with an age of 0.
func (w *World) burst(slot int32, name string, count int) {
	w.settle()
	if w.stale {
		w.rebind()
	}
	in := &w.slots[slot]
	for _, e := range in.fx.emitters {
		if name == e.ID || name == "" && !e.IsChild && !e.IsStand {
			e = w.stand(e)
			t := w.track(slot, e)
			t.cued = false
			if r := w.ask(e, slot, thinned(count, in.density(e)), plan.Join(plan.Join(in.seed^e.Salt, streamManual), t.ordinal), 0); r != nil {
				if r.fan = r.count; !e.Local {
					r.position = plan.Vec(Vec3(in.goal))
				}
			}
		}
	}
	w.deliver()
}
