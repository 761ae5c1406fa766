package mote

import (
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/snapshot"
)

// Reload puts a new version of an effect in the place of an old one, while it
// plays. Instances keep their handles, clocks and parameters. Particles live on
// if their emitter keeps its name and space, and take on its new look and
// forces. Playing the old effect, or the first version loaded, then plays the new.
//
// On an error the old version plays on.
func (w *World) Reload(old, updated *Effect) error {
	if err := w.Preload(old); err != nil {
		return err
	}
	l := w.byEffect[old]
	if l.Effect == updated {
		return nil
	}
	emitters, err := w.plan(l, updated)
	if err != nil {
		return err
	}
	if other := w.byEffect[updated]; other != nil && other != l {
		if other.instances > 0 {
			return updated.fault("is already playing, so it cannot take another's place")
		}
		w.Unload(updated)
	}
	w.settle()
	before, previous := l.Effect, l.emitters
	heirs := make([]int, len(previous))
	carried := make([]snapshot.Codec, len(emitters))
	for i, e := range previous {
		heirs[i] = updated.source.Find(e.ID)
		if h := heirs[i]; h != none && emitters[h].Space == e.Space && emitters[h].Solid == e.Solid {
			w.codeParticles(&carried[h], e)
		}
		w.empty(e)
	}
	w.retireCounters(l)

	for _, name := range l.names {
		delete(w.byEffect, name)
	}
	l.Effect, l.emitters, l.names = updated, emitters, []*Effect{l.names[0], old, updated}
	for _, name := range l.names {
		w.byEffect[name] = l
	}
	tracks := map[int32][]track{}
	for slot := l.first; slot != none; slot = w.slots[slot].next {
		tracks[slot] = slices.Clone(w.tracksOf(slot))
	}
	w.reserve()
	for slot := l.first; slot != none; slot = w.slots[slot].next {
		in, row := &w.slots[slot], w.tracksOf(slot)
		w.resetTracks(slot)
		for i, h := range heirs {
			if t := tracks[slot][i]; h != none {
				row[h] = track{distance: t.distance, ordinal: t.ordinal, cued: t.cued}
			}
		}
		in.carryParameters(before.source.Def.Parameters, updated.source.Def.Parameters)
		if !slices.ContainsFunc(emitters, func(e *emitter) bool { return e.Targets != nil }) {
			in.aimed, in.targets, in.targetCount = false, 0, 0
		}
		w.publish(slot)
	}
	for i, c := range carried {
		if c.Reading = true; len(c.Data) > 0 {
			w.codeParticles(&c, emitters[i])
		}
	}
	w.tune(l)
	for _, e := range emitters {
		if l.off {
			w.empty(e)
		}
	}
	return nil
}

// carryParameters keeps the values that the game has changed.
func (in *instance) carryParameters(before, after []effect.Parameter) {
	was := in.params
	in.params = [len(was)]float32{}
	for i, p := range after {
		in.params[i] = float32(p.Default)
		for j, old := range before {
			if old.Name == p.Name && was[j] != float32(old.Default) {
				in.params[i] = was[j]
			}
		}
	}
}
