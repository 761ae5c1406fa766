package save

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
)

// writeParticles writes an emitter's live particles as whole, named columns. It leaves out the columns that are not in use.
func (s *Saver) writeParticles(c *Codec, e *store.Emitter) {
	st, pool, n, columns := &s.World.Store, &e.Particles, 0, 0
	for i := range e.Counters {
		n += e.Counters[i].Active
	}
	for i := range e.Columns {
		if e.Uses(&e.Columns[i]) {
			columns++
		}
	}
	c.Count(n)
	c.Count(columns)
	for i := range e.Columns {
		column := &e.Columns[i]
		if !e.Uses(column) {
			continue
		}
		c.Text(column.Name)
		for run := pool.RunAt(0); run.N > 0; run = pool.Next(run) {
			b, start := run.Columns(), 0
			for j := 0; j < run.N && n < pool.Len; j++ {
				if st.IsOrphan(b[j:]) {
					c.Floats(b[column.Col:][start:j])
					start = j + 1
				}
			}
			c.Floats(b[column.Col:][start:run.N])
		}
	}
}

// skipParticles passes over an emitter's particles, and returns how many they are.
func skipParticles(c *Codec) int {
	n := c.Int(0, spawn.MaxCapacity, "the number of particles")
	for range c.Count(0) {
		c.Text("")
		c.Skip(4 * n)
	}
	return n
}

// readParticles reads particles into an emitter that has none. It passes over the columns
// that the emitter lacks, and gives a newborn's value to those that the data lacks.
func (s *Saver) readParticles(c *Codec, e *store.Emitter) {
	st, pool := &s.World.Store, &e.Particles
	n := c.Int(0, st.Capacity-st.Active, "the number of particles")
	if n == 0 || !c.Require(n <= len(c.Data), "the number of particles") {
		for range c.Count(0) {
			c.Text("")
		}
		return
	}
	for pool.Len < n {
		st.Extend(e, n-pool.Len)
	}
	var seen [program.MaxColumns]bool
	for range c.Count(0) {
		name, i := c.Text(""), 0
		for i < len(e.Columns) && e.Columns[i].Name != string(name) {
			i++
		}
		if i == len(e.Columns) {
			c.Skip(4 * n)
			continue
		}
		e.Use(e.Columns[i].Group)
		readColumn(c, pool, &e.Columns[i])
		seen[i] = true
	}
	for i := range program.RequiredColumns {
		c.Require(seen[i], "a particle's columns")
	}
	s.countParticles(c, e)
	for i := 0; i < len(e.Columns) && c.Err == nil; i++ {
		if !seen[i] && e.Uses(&e.Columns[i]) {
			fillMissing(e, &e.Columns[i])
		}
	}
}

func readColumn(c *Codec, pool *store.Pool, column *program.Column) {
	for run := pool.RunAt(0); run.N > 0; run = pool.Next(run) {
		values, finite := run.Columns()[column.Col:][:run.N], true
		c.Floats(values)
		for _, v := range values {
			finite = finite && program.Word(v)&^(1<<31) <= program.Word(4*lane.Never) && (column.Col != lane.Unit || v != 0)
		}
		c.Require(finite || column.Word, "a particle")
	}
}

// fillMissing gives values to a column that was not saved. What a particle would have taken of its instance at birth, it takes now.
func fillMissing(e *store.Emitter, column *program.Column) {
	for i := range e.Particles.Len {
		b := e.Particles.At(i)
		o := &e.Owners[store.OwnerOf(b)]
		b[column.Col] = column.Start
		switch c := column.Col; {
		case column.Copied:
			b[c] = b[column.Like]
		case e.Local:
		case c == lane.Unit:
			b[c] = o.Scale
		case c == e.Turn.X:
			b[c] = o.Turn.X
		case c == e.Turn.Y:
			b[c] = o.Turn.Y
		case c == e.Turn.Z:
			b[c] = o.Turn.Z
		case c == e.Turn.W:
			b[c] = o.Turn.W
		}
	}
}

// countParticles checks the particles that were read into an emitter, and adds them to the counts.
func (s *Saver) countParticles(c *Codec, e *store.Emitter) {
	st := &s.World.Store
	for i := 0; i < e.Particles.Len && c.Err == nil; i++ {
		b := e.Particles.At(i)
		slot := store.OwnerOf(b)
		if c.Require(slot >= 0 && int(slot) < len(st.Slots) && st.Slots[slot].Effect == e.Effect &&
			!math.Signbit(float64(b[lane.Age])) && b[lane.Life] > 0, "a particle") {
			*st.Live(slot, e)++
			st.Count(e, st.Slots[slot].LayerOf(e), 1)
		}
	}
}
