package mote

import (
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/engine/snapshot"
)

// codeEffects writes or reads each effect that is playing, with its instances and particles.
func (w *World) codeEffects(c *snapshot.Codec) {
	playing := 0
	for _, l := range w.effects {
		playing += min(l.instances, 1)
	}
	next := 0
	for range c.Count(playing) {
		var l *loaded
		var name string
		var fingerprint uint64
		twins := 0 // earlier effects that are just like it
		if !c.Reading {
			for w.effects[next].instances == 0 {
				next++
			}
			l, next = w.effects[next], next+1
			name, fingerprint = l.Name(), l.fingerprint
			for _, other := range w.effects[:l.order] {
				if other.fingerprint == fingerprint {
					twins++
				}
			}
		}
		text := c.Text(name)
		c.Uint64(&fingerprint)
		if twins = c.Int(twins, math.MaxInt32, "an effect"); c.Reading && c.Err == nil {
			l = w.match(c, text, fingerprint, twins)
		}
		if c.Err != nil {
			return
		}
		slot := l.first
		for range c.Count(l.instances) {
			if w.codeInstance(c, l, slot); !c.Reading {
				slot = w.slots[slot].next
			}
		}
		for _, e := range l.emitters {
			w.codeParticles(c, e)
		}
	}
}

// match returns the loaded effect that a snapshot means.
func (w *World) match(c *snapshot.Codec, name []byte, fingerprint uint64, twins int) (found *loaded) {
	changed := false
	for _, l := range w.effects {
		if changed = changed || l.Name() == string(name); l.fingerprint == fingerprint && twins >= 0 {
			if twins--; l.instances == 0 {
				found = l
			}
		}
	}
	switch {
	case found != nil:
	case changed:
		c.Fail("the effect " + strconv.Quote(string(name)) + " is not the same as when it was saved")
	default:
		c.Fail("it needs the effect " + strconv.Quote(string(name)) + ", which is not loaded: Preload it first")
	}
	return found
}

func (w *World) codeInstance(c *snapshot.Codec, l *loaded, slot int32) {
	const what = "an instance"
	slot = int32(c.Int(int(slot), len(w.slots)-1, "a slot"))
	in := &w.slots[slot]
	if !c.Require(in.serial == 0 && w.instances < w.instanceLimit, "a slot") {
		return
	}
	if c.Reading {
		*in = instance{fx: l}
		w.resetTracks(slot)
		w.link(slot) // first, so that a failed read is wiped with the rest
	}
	c.Uint64(&in.serial)
	c.Uint64(&in.seed)
	c.Uint64(&in.since)
	c.Require(in.serial != 0 && in.serial <= w.plays && in.since <= w.steps, what)
	c.Float(0, 1e22, what, &in.base)
	c.Float(0, maxTimeScale, what, &in.pace, &in.timeScale)
	codeVectors(c, what, &in.from, &in.goal, &in.before, &in.at)
	c.Float(-1.001, 1.001, what, &in.turn.X, &in.turn.Y, &in.turn.Z, &in.turn.W)
	c.Float(-maxCoordinate, maxCoordinate, what, &in.rotation, &in.sortKey)
	c.Float(minScale, maxScale, what, &in.scale)
	c.Uint32(&in.tint)
	c.Uint32(&in.strand)
	in.layer = int32(c.Int(int(in.layer)+1, len(w.layers), "a layer")) - 1
	c.Bool(&in.fresh, &in.emitting, &in.stopped, &in.paused, &in.far, &in.mirror, &in.apart, &in.aimed)
	for i := range l.source.Def.Parameters {
		c.Finite(maxScale, "a parameter", &in.params[i])
	}
	targets := c.Count(int(in.targetCount))
	if c.Reading && targets > cap(w.targets)-len(w.targets) {
		c.Fail("it has more targets than the world's MaxTargets")
		return
	}
	if c.Reading {
		in.targets, in.targetCount, w.targets = int32(len(w.targets)), int32(targets), w.targets[:len(w.targets)+targets]
	}
	for i := range targets {
		t := &w.targets[int(in.targets)+i]
		codeLanes(c, "a target", &t.Position)
		t.Group = uint32(c.Int(int(t.Group), maxGroups-1, "a target"))
	}
	for _, e := range l.emitters {
		t := w.track(slot, e)
		c.Float(-1e40, 1e40, "a rate", &t.base, &t.mark, &t.scale, &t.distance)
		c.Uint64(&t.ordinal)
		c.Bool(&t.rated, &t.cued)
	}
	if c.Reading && c.Err == nil {
		w.publish(slot)
	}
}

// codeParticles writes an emitter's particles as whole, named columns, or reads
// them into an emitter that has none. Reading passes over columns that the
// emitter lacks, and gives a newborn's value to those that the data lacks.
func (w *World) codeParticles(c *snapshot.Codec, e *emitter) {
	n := c.Int(e.pool.Len, w.capacity-w.active, "the number of particles")
	if !c.Reading {
		c.Count(len(e.All))
		for _, column := range e.All {
			c.Text(column.Name)
			e.codeColumn(c, column)
		}
		return
	}
	if !c.Require(n <= len(c.Data), "the number of particles") {
		return
	}
	for e.pool.Len < n {
		e.pool.Extend(&w.arena, n-e.pool.Len)
	}
	var seen [plan.MaxColumns]bool
	for range c.Count(0) {
		name := c.Text("")
		if i := slices.IndexFunc(e.All, func(column plan.Column) bool { return column.Name == string(name) }); i >= 0 {
			e.codeColumn(c, e.All[i])
			seen[i] = true
		} else {
			c.Skip(4 * n)
		}
	}
	for i, column := range e.All {
		if seen[i] || !c.Require(i >= plan.Core, "a particle's columns") {
			continue
		}
		for run := range e.pool.Runs(0) {
			if plan.Fill(run.Mem, column.Col, run.N, column.Start); column.Place != 0 {
				copy(run.Mem[column.Col:][:run.N], run.Mem[column.Like:])
			}
		}
	}
	w.adopt(c, e)
}

func (e *emitter) codeColumn(c *snapshot.Codec, column plan.Column) {
	for run := range e.pool.Runs(0) {
		values := run.Mem[column.Col:][:run.N]
		if c.Floats(values); c.Reading && !column.Word {
			finite := true
			for _, v := range values {
				finite = finite && math.Float32bits(v)&^(1<<31) <= math.Float32bits(4*lane.Never)
			}
			c.Require(finite, "a particle")
		}
	}
}

// adopt counts the particles that were read into an emitter.
func (w *World) adopt(c *snapshot.Codec, e *emitter) {
	for run := range e.pool.Runs(0) {
		for i := range run.N {
			slot := ownerOf(run.Block, i)
			if !c.Require(slot >= 0 && int(slot) < len(w.slots) && w.slots[slot].fx == e.fx &&
				!math.Signbit(float64(run.At(lane.Age, i))) && run.At(lane.Life, i) > 0, "a particle") {
				return
			}
			in := &w.slots[slot]
			*w.liveIn(slot, e)++
			w.count(e, in.layerOf(e), 1)
			if !e.Varied && (run.At(lane.Scale, i) != 1 || run.Word(lane.Tint, i) != white || run.At(lane.Angle, i) != 0) {
				e.vary(true)
			}
		}
	}
	e.unsettled = true
	w.stamp++
}
