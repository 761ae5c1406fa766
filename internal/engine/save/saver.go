// Package save writes a world as a snapshot and reads it back. Reading matches
// effects, emitters, parameters and columns by name, so it also carries a
// playing effect over to a new version of it. docs/architecture.md gives the format.
package save

import (
	"math"
	"strconv"
	"time"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// Loss is something that could not be kept. The public type of this name has the same fields, and documents them.
type Loss struct {
	Effect, Emitter      string
	Instances, Particles int
	Cause                string
}

// Saver writes and reads one world's snapshots.
type Saver struct {
	World *sim.World
	// Lost is what the last restore or reload could not keep.
	Lost []Loss

	backup   []byte // the state before a restore
	manifest manifest
	// spare takes what is read of an instance or a track that has no place in the world.
	spare struct {
		instance store.Instance
		owner    lane.Instance
		track    store.Track
		target   lane.Target
		point    program.Point
	}
}

// Snapshot appends the world's state to dst.
func (s *Saver) Snapshot(dst []byte) []byte {
	for _, fx := range s.World.Store.Effects {
		fx.Kept = fx.Kept || fx.Instances > 0 // a restore will need it
	}
	return s.write(dst)
}

func (s *Saver) write(dst []byte) []byte {
	c := Begin(dst)
	s.serializeWorld(&c)
	Seal(c.Data[len(dst):])
	return c.Data
}

// Restore puts the world in the state of a snapshot. On an error it leaves the world as it was.
func (s *Saver) Restore(data []byte) error {
	w, c := s.World, Open(data)
	s.Lost = s.Lost[:0]
	if c.Err != nil {
		return c.Err
	}
	s.backup = s.write(s.backup[:0])
	w.Store.HoldPeaks()
	s.serializeWorld(&c)
	for i := range w.Store.Layers {
		if l := &w.Store.Layers[i]; l.Capacity > 0 && l.Active > l.Capacity {
			c.Fail("it has " + strconv.Itoa(l.Active) + ` particles where the layer "` + w.Scene.Layers[i].Name + `" has room for ` + strconv.Itoa(l.Capacity))
		}
	}
	if !c.Require(len(c.Data) == 0, "its length") {
		undo := Open(s.backup)
		s.serializeWorld(&undo)
		s.Lost = s.Lost[:0]
		w.Store.RevertPeaks()
		w.ApplySettings()
		return c.Err
	}
	w.ApplySettings()
	w.Events.Clear(w.Steps)
	w.History = program.Mix(w.History + 1)
	return nil
}

// serializeWorld writes the world, or reads it.
func (s *Saver) serializeWorld(c *Codec) {
	w, st := s.World, &s.World.Store
	if c.Reading {
		for _, fx := range st.Effects {
			st.Wipe(fx)
		}
		st.FreeKilled()
		st.Targets = st.Targets[:0]
	}
	s.serializeLimits(c)
	if c.Err != nil {
		return
	}
	s.serializeSettings(c)
	s.serializeScene(c)
	if c.Reading && c.Err == nil {
		w.Scene.Watch()
		w.Bind()
	}
	s.serializeEffects(c)
	s.serializeSlotLists(c)
}

func (s *Saver) serializeLimits(c *Codec) {
	w, st := s.World, &s.World.Store
	same := func(what string, own int) {
		if theirs := c.Int(own, math.MaxInt32, what); c.Err == nil && theirs != own {
			c.Fail("its " + what + " is " + strconv.Itoa(theirs) + ", and the world's is " + strconv.Itoa(own))
		}
	}
	dimensions := 2
	if w.Target.Is3D {
		dimensions = 3
	}
	same("number of dimensions", dimensions)
	same("step rate", int(w.Target.StepRate))
	same("number of layers", len(w.Scene.Layers))
	for i := range w.Scene.Layers {
		l := &w.Scene.Layers[i]
		if name := c.Text(l.Name); c.Err == nil && string(name) != l.Name {
			c.Fail(`it has the layer "` + string(name) + `" where the world has "` + l.Name + `"`)
		}
		c.Bool(&l.Hidden)
	}
	slots := 0
	for _, fx := range st.Effects {
		for slot := fx.First; slot != store.None; slot = st.Slots[slot].Next {
			slots = max(slots, int(slot)+1)
		}
	}
	particles := c.Int(st.Active, spawn.MaxCapacity, "the number of particles")
	instances, slots := c.Int(st.Alive, 1<<lane.SlotBits, "the number of instances"), c.Int(slots, 1<<lane.SlotBits, "the number of slots")
	switch hard := w.Limits.HardInstances; {
	case particles > w.Limits.HardCapacity:
		c.Fail("it has " + strconv.Itoa(particles) + " particles, and the world has room for " + strconv.Itoa(w.Limits.HardCapacity))
	case instances > hard || slots > store.SlotsFor(hard):
		c.Fail("it needs room for " + strconv.Itoa(max(instances, slots)) + " instances, and the world has room for " + strconv.Itoa(hard))
	case particles > st.Capacity || instances > st.Limit || slots > store.SlotsFor(st.Limit):
		st.Capacity = max(st.Capacity, particles)
		st.SetLimit(min(max(st.Limit, slots), hard))
		w.Reserve()
	}
	w.EnsureSlots(min(slots, store.SlotsFor(st.Limit)))
}

// far bounds the coordinates in a snapshot. Shifts of the origin can take them past what a call accepts.
const far = 1e15

func serializeVectors(c *Codec, what string, vectors ...*geom.Vec) {
	for _, v := range vectors {
		c.Float(-far, far, what, &v.X, &v.Y, &v.Z)
	}
}

func serializeLanes(c *Codec, what string, vectors ...*lane.Vec) {
	for _, v := range vectors {
		c.Finite(lane.Never, what, &v.X, &v.Y, &v.Z)
	}
}

func (s *Saver) serializeSettings(c *Codec) {
	w := s.World
	c.Uint64(&w.Seed)
	c.Uint64(&w.Store.Plays)
	c.Uint64(&w.Steps)
	w.Remainder = time.Duration(c.Int(int(w.Remainder), int(w.StepTime-1), "the time"))
	c.Float(0, sim.MaxTimeScale, "the time scale", &w.TimeScale, &w.Carry)
	c.Bool(&w.Frozen)
	if c.Version == 1 {
		c.Skip(1 + 4 + 4) // reduced motion and the quality, which are the player's
	}
	if pin := c.Int(w.Target.Pin+1, 2, "the randomness") - 1; c.Err == nil {
		w.Pin(pin)
	}
	s.serializeSwitches(c)
	v := &w.Scene.Camera
	serializeVectors(c, "the view", &v.Position)
	c.Float(-1, 1, "the view", &v.Orientation.X, &v.Orientation.Y, &v.Orientation.Z, &v.Orientation.W)
	c.Float(-scene.MaxNumber, scene.MaxNumber, "the view", &v.Rotation)
	c.Float(0, scene.MaxNumber, "the view", &v.Width, &v.Height, &v.Zoom, &v.FOV, &v.Near, &v.Far)
	if p := &w.Scene.Pointer; c.Version == 1 {
		*p = scene.Pointer{}
	} else {
		c.Float(-scene.MaxNumber, scene.MaxNumber, "the pointer", &p.X, &p.Y)
		c.Bool(&p.Present, &p.Down)
	}
}

// serializeSwitches writes or reads the names that are turned off. A name that the game has set in this world stays as it is.
func (s *Saver) serializeSwitches(c *Codec) {
	w, off := s.World, 0
	for i := range w.Switches {
		own := &w.Switches[i]
		if c.Reading && own.Restored {
			own.Off = false
		}
		if own.Off {
			off++
		}
	}
	off = c.Count(off)
	for i := 0; i < len(w.Switches) && !c.Reading; i++ {
		if w.Switches[i].Off {
			c.Text(w.Switches[i].Name)
		}
	}
	for i := 0; i < off && c.Reading && c.Err == nil; i++ {
		name, known := c.Text(""), false
		for j := range w.Switches {
			if own := &w.Switches[j]; own.Name == string(name) {
				own.Off, known = own.Off || own.Restored, true
			}
		}
		if !known {
			w.Switches = append(w.Switches, sim.Switch{Name: string(name), Off: true, Restored: true})
		}
	}
}

// serializeSlotLists writes or reads the instances that the next step looks at, in order, and the slots that killed ones still hold.
func (s *Saver) serializeSlotLists(c *Codec) {
	st := &s.World.Store
	if !c.Reading {
		awake := 0
		for _, slot := range st.Awake {
			awake += int(min(st.Slots[slot].Serial, 1))
		}
		c.Count(awake)
		for _, slot := range st.Awake {
			if st.Slots[slot].Serial != 0 {
				c.Count(int(slot))
			}
		}
		c.Count(len(st.Killed))
		for _, slot := range st.Killed {
			c.Count(int(slot))
		}
		return
	}
	for range c.Count(0) {
		if slot := int32(c.Int(0, len(st.Slots)-1, "a slot")); st.Slots[slot].Serial != 0 {
			st.Wake(slot)
		}
	}
	if c.Version > 1 {
		for range c.Count(0) {
			slot := c.Int(0, 1<<lane.SlotBits, "a slot")
			s.World.EnsureSlots(min(slot+1, store.SlotsFor(st.Limit)))
			if slot < len(st.Slots) && !st.IsTaken(int32(slot)) {
				st.HoldKilled(int32(slot))
			}
		}
	}
	for _, fx := range st.Effects {
		s.wakeUnfinished(fx)
	}
}

// wakeUnfinished wakes the instances that the next step must not miss.
func (s *Saver) wakeUnfinished(fx *store.Effect) {
	st := &s.World.Store
	for slot := fx.First; slot != store.None; slot = st.Slots[slot].Next {
		if in := &st.Slots[slot]; in.Aim >= store.NewTargets {
			s.World.NoteNewTargets(slot)
		} else if in.Emits() || st.LiveOf(slot) == 0 {
			st.Wake(slot)
		}
	}
}
