package mote

import (
	"math"
	"strconv"
	"time"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/snapshot"
	"github.com/motefx/mote/internal/geom"
)

// Snapshot appends the world's whole state to dst, and returns the result. It
// allocates nothing if dst has room. Later releases will open it.
//
// It holds the instances and particles, the time, the view, the game's forces
// and colliders, the gates, the quality and reduced motion. It names effects,
// but does not hold them, and leaves out events and stats.
func (w *World) Snapshot(dst []byte) []byte {
	w.settle()
	c := snapshot.Begin(dst)
	w.code(&c)
	snapshot.Seal(c.Data[len(dst):])
	return c.Data
}

// Restore puts the world in the state of a snapshot, from which it goes on with
// the same hashes. Handles and IDs from that time work again.
//
// The world needs the same dimensions, step rate and layers, room for the
// snapshot's particles, and its effects preloaded and unchanged. On an error
// the world is left as it was.
func (w *World) Restore(data []byte) error {
	c := snapshot.Open(data)
	if c.Err != nil {
		return c.Err
	}
	w.backup = w.Snapshot(w.backup[:0])
	w.tallies(func(t *tally) { t.heldPeak = t.peak })
	w.code(&c)
	for i := range w.layers {
		if l := &w.layers[i]; l.Capacity > 0 && l.active > l.Capacity {
			c.Fail("it has " + strconv.Itoa(l.active) + " particles where the layer " + strconv.Quote(l.Name) + " has room for " + strconv.Itoa(l.Capacity))
		}
	}
	if c.Require(len(c.Data) == 0, "its length"); c.Err != nil {
		undo := snapshot.Open(w.backup)
		w.code(&undo)
		w.tallies(func(t *tally) { t.peak = t.heldPeak })
		return c.Err
	}
	w.eventBuffer = eventBuffer{events: w.events[:0], tickets: w.tickets[:0]}
	return nil
}

// wipe forgets all instances and particles, with no events.
func (w *World) wipe() {
	for _, e := range w.emitters {
		e.pool.Truncate(&w.arena, 0)
		w.removed(e)
		for layer := range e.on {
			w.count(e, layer, -e.on[layer].active)
		}
	}
	for slot := range w.each {
		w.slots[slot] = instance{}
	}
	for _, l := range w.effects {
		l.first, l.last, l.instances, l.irregular, l.posed, l.special = none, none, 0, 0, 0, 0
	}
	clear(w.taken)
	w.instances, w.openFrom, w.awake, w.targets = 0, 0, w.awake[:0], w.targets[:0]
	w.stamp++
}

// code writes the world, or reads it.
func (w *World) code(c *snapshot.Codec) {
	if c.Reading {
		w.wipe()
	}
	if w.codeConfig(c); c.Err != nil {
		return
	}
	w.codeSettings(c)
	w.things = snapshot.Resize(w.things, c.Count(len(w.things)))
	for i := range w.things {
		w.things[i].code(c)
	}
	if c.Reading && c.Err == nil {
		w.watch()
		w.rebind()
		w.tuneAll()
	}
	w.codeEffects(c)

	awake := c.Int(len(w.awake), w.instances, "the list of busy instances")
	for i := range awake {
		slot := 0
		if !c.Reading {
			slot = int(w.awake[i])
		}
		if slot = c.Int(slot, len(w.slots)-1, "a slot"); c.Require(w.slots[slot].serial != 0, "a slot") {
			w.wake(int32(slot))
		}
	}
	for slot, in := range w.each {
		if in.emitting || w.liveOf(slot) == 0 {
			w.wake(slot)
		}
	}
}

func (w *World) codeConfig(c *snapshot.Codec) {
	same := func(what string, own int) {
		if theirs := c.Int(own, math.MaxInt32, what); c.Err == nil && theirs != own {
			c.Fail("its " + what + " is " + strconv.Itoa(theirs) + ", and the world's is " + strconv.Itoa(own))
		}
	}
	same("number of dimensions", w.config.Dimensions)
	same("step rate", w.config.StepRate)
	same("number of layers", len(w.layers))
	for i := range w.layers {
		l := &w.layers[i]
		if name := c.Text(l.Name); c.Err == nil && string(name) != l.Name {
			c.Fail("it has the layer " + strconv.Quote(string(name)) + " where the world has " + strconv.Quote(l.Name))
		}
		c.Bool(&l.hidden)
	}
	particles, slots := c.Int(w.active, maxCapacity, "the number of particles"), 0
	for slot := range w.each {
		slots = max(slots, int(slot)+1)
	}
	instances, slots := c.Int(w.instances, maxInstances, "the number of instances"), c.Int(slots, 1<<slotBits, "the number of slots")
	hard := w.config.grown(w.config.MaxInstances, maxInstances)
	switch {
	case particles > w.config.MaxCapacity:
		c.Fail("it has " + strconv.Itoa(particles) + " particles, and the world has room for " + strconv.Itoa(w.config.MaxCapacity))
	case instances > hard || slots > hard+min(hard, spareSlots):
		c.Fail("it needs room for " + strconv.Itoa(max(instances, slots)) + " instances, and the world has room for " + strconv.Itoa(hard))
	case particles > w.capacity || instances > w.instanceLimit || slots > len(w.slots):
		w.capacity = max(w.capacity, particles)
		w.limitInstances(min(max(w.instanceLimit, slots), hard))
		w.reserve()
	}
}

// far bounds the coordinates in a snapshot. Shifts of the origin can take them past what a call accepts.
const far = 1e15

func codeVectors(c *snapshot.Codec, what string, vectors ...*geom.Vec) {
	for _, v := range vectors {
		c.Float(-far, far, what, &v.X, &v.Y, &v.Z)
	}
}

func codeLanes(c *snapshot.Codec, what string, vectors ...*lane.Vec) {
	for _, v := range vectors {
		c.Finite(lane.Never, what, &v.X, &v.Y, &v.Z)
	}
}

func (w *World) codeSettings(c *snapshot.Codec) {
	c.Uint64(&w.config.Seed)
	c.Uint64(&w.plays)
	c.Uint64(&w.steps)
	w.remainder = time.Duration(c.Int(int(w.remainder), int(w.stepTime-1), "the time"))
	c.Float(0, maxTimeScale, "the time scale", &w.timeScale, &w.carry)
	c.Bool(&w.frozen, &w.reduced)
	w.quality, w.ceiling = Quality(c.Int(int(w.quality), int(Low), "the quality")), Quality(c.Int(int(w.ceiling), int(Low), "the quality"))
	if pin := Randomness(c.Int(w.setting.Pin+1, 2, "the randomness") - 1); c.Err == nil {
		w.SetRandomness(pin)
	}
	c.Strings(&w.gates)
	v := &w.camera
	codeVectors(c, "the view", (*geom.Vec)(&v.Position))
	c.Float(-1, 1, "the view", &v.Orientation.X, &v.Orientation.Y, &v.Orientation.Z, &v.Orientation.W)
	c.Float(-maxCoordinate, maxCoordinate, "the view", &v.Rotation)
	c.Float(0, maxCoordinate, "the view", &v.Width, &v.Height, &v.Zoom, &v.FOV, &v.Near, &v.Far)
}

func (t *thing) code(c *snapshot.Codec) {
	const what = "a force or a collider"
	t.kind = thingKind(c.Int(int(t.kind), int(tilesThing), what))
	c.String(&t.name)
	c.Strings(&t.tags)
	switch f, s, g := &t.force, &t.solid, &t.tiles; t.kind {
	case forceThing:
		c.Bool(&f.Vortex, &f.Wind)
		codeLanes(c, what, &f.Position, &f.Axis)
		c.Finite(maxCoordinate, what, &f.Strength, &f.Radius)
	case solidThing:
		c.Bool(&s.Box, &s.Ball)
		codeLanes(c, what, &s.Center, &s.Normal, &s.Half)
		c.Finite(maxCoordinate, what, &s.Radius, &s.Bounce, &s.Friction, &s.Response)
	case tilesThing:
		codeLanes(c, what, &g.Origin, &g.PerCell)
		c.Finite(lane.Die, what, &g.Bounce, &g.Friction, &g.Response)
		columns, rows, depth := c.Int(int(g.Size.X), maxCells, what), c.Int(int(g.Size.Y), maxCells, what), c.Int(int(g.Size.Z), maxCells, what)
		cells := float64(columns) * float64(rows) * float64(depth)
		if c.Require(cells >= 1 && cells <= maxCells && cells <= float64(len(c.Data)), what) {
			sizeTiles(g, columns, rows, depth)
			for i, cell := range g.Cells {
				solid := cell > 0
				if c.Bool(&solid); solid {
					g.Cells[i] = 1
				} else {
					g.Cells[i] = 0
				}
			}
		}
	}
}
