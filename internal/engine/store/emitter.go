package store

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
)

// Emitter is an emitter in one world, with the particles of all its instances.
type Emitter struct {
	*program.Program
	Effect *Effect
	Index  int // in its effect
	Number int // in the store
	Layer  int
	// Particles are its particles. During a seek they are those of one instance, and the others are Parked.
	Particles, Parked Pool
	InUse             program.Groups
	Counters          []Counters // by layer

	// Call and Surroundings hold what acts on its particles.
	Call         lane.StepCall
	Surroundings program.Surroundings
	// Recruits means that some target may be vacant.
	Recruits bool
}

// NewEmitter returns emitter i of an effect, with no particles.
func (s *Store) NewEmitter(fx *Effect, i int, p *program.Program, layer int) *Emitter {
	e := &Emitter{}
	e.Program, e.Effect, e.Index, e.Layer, e.Counters = p, fx, i, layer, make([]Counters, len(s.Layers))
	e.Particles = Pool{width: p.Width(), ordered: p.KeepsOrder(), extras: make([]lane.Col, 0, len(p.Columns))}
	e.Parked, e.Surroundings.ViewFactor = e.Particles, 1
	e.setInUse(0)
	return e
}

// Uses reports whether a column holds its particles' values. Otherwise they all have its Start.
func (e *Emitter) Uses(c *program.Column) bool { return c.Group == 0 || c.Group&e.InUse != 0 }

func (e *Emitter) setInUse(groups program.Groups) {
	e.InUse = groups
	extras := e.Particles.extras[:0]
	for i := program.RequiredColumns; i < len(e.Columns); i++ {
		if e.Uses(&e.Columns[i]) {
			extras = append(extras, e.Columns[i].Col)
		}
	}
	e.Particles.extras, e.Parked.extras = extras, extras
}

// Use puts groups of columns in use, and gives them their usual values for the particles so far.
func (e *Emitter) Use(groups program.Groups) {
	if groups&^e.InUse == 0 {
		return
	}
	for i := range e.Columns {
		if c := &e.Columns[i]; c.Group&groups&^e.InUse != 0 {
			e.Particles.fill(c.Col, c.Start)
			e.Parked.fill(c.Col, c.Start)
		}
	}
	e.setInUse(e.InUse | groups)
}

func (p *Pool) fill(c lane.Col, v float32) {
	for run := p.RunAt(0); run.N > 0; run = p.Next(run) {
		Fill(run.Columns(), c, run.N, v)
	}
}

// Describe sets what a kernel needs to know of the emitter's particles now.
func (e *Emitter) Describe(p *lane.Pool) {
	*p = e.Pool
	p.Posed, p.Tinted = e.InUse&program.Posed != 0, e.InUse&program.Tinted != 0
	p.Moves, p.TimeScaled = e.Deflected || e.InUse&program.Fast != 0, e.Effect.TimeScaled > 0
}

// HasOrphans reports whether some of its stored particles may not be alive.
func (e *Emitter) HasOrphans() bool { return e.Effect.killed || e.Effect.evicted }

// Extend adds up to n lanes to an emitter's particles, as many as fit in one block, with anything in them.
func (s *Store) Extend(e *Emitter, n int) Run {
	e.Recruits = true
	s.Stamp++
	return e.Particles.extend(&s.Arena, n)
}

// Park sets an emitter's particles aside, so that those born until [Store.Unpark] can be stepped alone.
func (s *Store) Park(e *Emitter) {
	e.Particles, e.Parked = e.Parked, e.Particles
	s.Stamp++
	s.Moves++
}

// Unpark puts the parked particles back, before the others. Those must have no orphans.
func (s *Store) Unpark(e *Emitter) {
	e.Particles.moveTo(&s.Arena, &e.Parked)
	s.Park(e)
}

// OwnerOf returns the slot of the instance of the particle at the start of b.
func OwnerOf(b lane.Columns) int32 { return int32(program.Word(b[lane.Owner])) }

// IsOrphan reports whether the particle at the start of b is no longer alive.
func (s *Store) IsOrphan(b lane.Columns) bool {
	slot := OwnerOf(b)
	return slot == None || s.Owners[0][slot].Killed > 0
}
