package save

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

const anInstance = "an instance"

// serializeInstance writes the instance in a slot, or reads one, of the manifest's effect.
func (s *Saver) serializeInstance(c *Codec, slot int32) {
	w, st, m := s.World, &s.World.Store, &s.manifest
	slot = int32(c.Int(int(slot), len(st.Slots)-1, "a slot"))
	in, kept := &st.Slots[slot], m.effect != nil
	switch {
	case !c.Reading:
	case !kept:
		in = &s.spare.instance
	case !c.Require(!st.IsTaken(slot) && st.Alive < st.Limit, "a slot"):
		return
	default:
		st.Add(slot, m.effect).Serial = 1 // first, so that a failed read is wiped with the rest
	}
	serial := in.Serial
	c.Uint64(&serial)
	c.Uint64(&in.Seed)
	c.Uint64(&in.Since)
	if c.Require(serial != 0 && serial <= st.Plays && in.Since <= w.Steps, anInstance) {
		in.Serial = serial
	}
	c.Float(0, 1e22, anInstance, &in.Base)
	c.Float(0, sim.MaxTimeScale, anInstance, &in.Pace, &in.TimeScale)
	serializeVectors(c, anInstance, &in.From, &in.Goal, &in.Before, &in.At)
	c.Float(-1.001, 1.001, anInstance, &in.Orientation.X, &in.Orientation.Y, &in.Orientation.Z, &in.Orientation.W)
	c.Float(-scene.MaxNumber, scene.MaxNumber, anInstance, &in.Rotation, &in.SortKey)
	c.Float(0, 1e6, anInstance, &in.Scale)
	c.Uint32(&in.Tint)
	c.Uint32(&in.Strand)
	in.Layer = int16(c.Int(int(in.Layer)+1, len(st.Layers), "a layer")) - 1
	aimed := serializeFlags(c, in, st.Owners[0][slot].Aimed > 0)
	s.serializeParameters(c, in)
	aims := s.serializeTargets(c, in)
	for i := range m.emitters {
		track := &s.spare.track
		if e := m.emitters[i].now; e != nil {
			track = st.Track(slot, e)
		}
		serializeTrack(c, track)
	}
	if c.Reading && kept && c.Err == nil {
		in.Token = uint32(program.Join(in.Serial, in.Seed)) | 1
		st.Publish(slot)
		st.PublishPlace(slot)
		st.SnapTurn(slot)
	}
	if c.Version > 1 {
		s.serializeAdditions(c, in, slot, kept)
	}
	if c.Reading && kept && c.Err == nil {
		w.SetOpacity(slot, in.Opacity)
	}
	if c.Reading && kept && !aims {
		in.Aim = store.FileTargets
	} else if c.Reading && kept && aimed {
		st.Owners[0][slot].Aimed, st.Owners[1][slot].Aimed = 1, 1
	}
}

// serializeFlags writes or reads an instance's flags, and whether its particles' goals are in world coordinates.
func serializeFlags(c *Codec, in *store.Instance, aimed bool) bool {
	starting, emits, stopped := c.Flag(in.Phase == store.Starting), c.Flag(in.Emits()), c.Flag(in.Phase == store.Stopped)
	paused, far := c.Flag(in.Hold&store.Paused != 0), c.Flag(in.Hold&store.Far != 0)
	c.Bool(&in.Mirror, &in.Apart, &aimed)
	if !c.Reading {
		return aimed
	}
	switch {
	case stopped:
		in.Phase = store.Stopped
	case !emits:
		in.Phase = store.Exhausted
	case !starting:
		in.Phase = store.Emitting
	}
	if paused {
		in.Hold |= store.Paused
	}
	if far {
		in.Hold |= store.Far
	}
	if aimed {
		in.Aim = store.GameTargets
	}
	return aimed
}

// serializeAdditions writes or reads what format 2 has added to an instance.
func (s *Saver) serializeAdditions(c *Codec, in *store.Instance, slot int32, kept bool) {
	c.Uint32(&in.Token)
	c.Bool(&in.Prewarmed, &in.Jumped, &in.HasEnd)
	if in.HasEnd {
		serializeVectors(c, anInstance, &in.End)
	}
	c.Float(0, 1, anInstance, &in.Opacity)
	c.Float(0, 1e22, anInstance, &in.FadeEnd, &in.FadeRate)
	s.serializePoints(c, slot, kept)
	in.Aim = store.Aim(c.Int(int(in.Aim), int(store.NewTargetsAfterRelease), anInstance))
	for _, owners := range s.World.Store.Views() {
		o := &s.spare.owner
		if kept {
			o = &owners[slot]
		}
		for _, q := range [...]*lane.Quat{&o.TurnStart, &o.TurnBefore, &o.TurnAfter} {
			c.Finite(1.001, anInstance, &q.X, &q.Y, &q.Z, &q.W)
		}
	}
}

// serializeParameters writes or reads an instance's parameters. One that the game has not changed takes the effect's present default.
func (s *Saver) serializeParameters(c *Codec, in *store.Instance) {
	m := &s.manifest
	for i := 0; c.Reading && m.effect != nil && i < len(m.effect.Def.Parameters); i++ {
		in.Parameters[i] = float32(m.effect.Def.Parameters[i].Default)
	}
	for i, saved := range m.parameters {
		value := in.Parameters[i]
		c.Finite(1e6, "a parameter", &value)
		if saved.now != store.None && value != saved.usual {
			in.Parameters[saved.now] = max(value, 0)
		}
	}
}

// serializeTargets writes or reads the points that the game has given an instance, and reports whether its effect has a use for any.
func (s *Saver) serializeTargets(c *Codec, in *store.Instance) (aims bool) {
	st, fx := &s.World.Store, s.manifest.effect
	for i := 0; fx != nil && i < len(fx.Emitters); i++ {
		aims = aims || fx.Emitters[i].Targets != nil
	}
	n := c.Count(int(in.TargetCount))
	if c.Reading && aims && !st.SizeTargets(in, n) {
		c.Fail("it has more targets than the world's MaxTargets")
		return aims
	}
	for i := range n {
		t := &s.spare.target
		if aims {
			t = &st.GameTargets(in)[i]
		}
		serializeLanes(c, "a target", &t.Position)
		t.Group = uint32(c.Int(int(t.Group), sim.MaxGroups-1, "a target"))
	}
	return aims
}

func serializeTrack(c *Codec, t *store.Track) {
	c.Float(-1e40, 1e40, "a rate", &t.Base, &t.Mark, &t.Scale, &t.Distance)
	c.Uint64(&t.Ordinal)
	c.Bool(&t.Rated, &t.Cued)
	if c.Version > 1 {
		c.Float(0, 1e22, "a ribbon", &t.BurstAt)
		c.Finite(1e22, "a ribbon", &t.BurstGap)
		c.Uint32(&t.Strand)
		c.Bool(&t.Idle)
	}
}
