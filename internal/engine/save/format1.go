package save

import (
	"math"
	"strconv"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
)

// Format 1 has no manifest, because it was read only with the very effect that was
// saved. This file works the manifest out from the record itself.

// The bytes of an instance in format 1: before its parameters, and for each target and each emitter.
const instanceBytes1, targetBytes1, trackBytes1 = 4 + 3*8 + 3*8 + 4*24 + 4*8 + 3*8 + 3*4 + 8, 16, 42

// inferManifest sets the manifest for a record of format 1, given a codec at its instances.
func (s *Saver) inferManifest(c *Codec, fx *store.Effect, fingerprint uint64) {
	m := &s.manifest
	if fx != nil && fx.Fingerprint == fingerprint {
		m.set(fx, len(fx.Emitters), len(fx.Def.Parameters))
		return
	}
	for emitters := 1; emitters <= maxEmitters; emitters++ {
		for parameters := range maxParameters + 1 {
			ahead := *c
			if !skipInstances1(&ahead, emitters, parameters) {
				continue
			}
			m.set(fx, emitters, parameters)
			m.matchEmitters1(ahead)
			return
		}
	}
	m.set(nil, 0, 0)
	c.Require(false, "an effect")
}

// skipInstances1 passes over a record's instances, and reports whether particles
// follow them. They do only if the counts of emitters and parameters are the true ones.
func skipInstances1(c *Codec, emitters, parameters int) bool {
	for n := c.Count(0); n > 0 && c.Err == nil; n-- {
		c.Skip(instanceBytes1 + 4*parameters)
		c.Skip(targetBytes1*c.Int(0, len(c.Data)/targetBytes1, "") + trackBytes1*emitters)
	}
	ahead := *c
	for i := 0; i < emitters && ahead.Err == nil; i++ {
		first := ahead
		first.Skip(2 * 4)
		if string(first.Text("")) != "position.x" {
			return false
		}
		skipParticles(&ahead)
	}
	return ahead.Err == nil
}

// matchEmitters1 finds what each saved emitter has become, given a codec at the particles. Each
// takes an emitter with its columns and lifetimes, at its own index if it can. One that has been
// changed too much for that keeps its index, if the effect still has as many emitters or that one has the columns.
func (m *manifest) matchEmitters1(c Codec) {
	records, taken := make([]Codec, len(m.emitters)), [maxEmitters]bool{}
	for i := range m.emitters {
		records[i], m.emitters[i] = c, savedEmitter{name: []byte(strconv.Itoa(i)), cause: unidentified}
		skipParticles(&c)
	}
	if m.effect == nil {
		return
	}
	now := m.effect.Emitters
	assign := func(i, j int, fits bool) {
		if saved := &m.emitters[i]; saved.now == nil && !taken[j] && fits {
			saved.now, saved.cause, taken[j] = now[j], "", true
		}
	}
	for pass := range 4 {
		for i := range m.emitters {
			for j, e := range now {
				if m.emitters[i].now != nil || taken[j] {
					continue
				}
				n, columns, lifetimes := compare1(records[i], e)
				switch pass {
				case 0:
					assign(i, j, n > 0 && columns && lifetimes && i == j)
				case 1:
					assign(i, j, n > 0 && columns && lifetimes)
				case 2:
					assign(i, j, i == j && (columns || len(now) == len(m.emitters)))
				default:
					assign(i, j, columns)
				}
			}
		}
	}
}

// compare1 returns the number of particles in a record. It reports whether they have the
// columns that an emitter had in format 1, and whether their lifetimes are in its range.
func compare1(c Codec, e *store.Emitter) (n int, columns, lifetimes bool) {
	n, lifetimes = c.Int(0, spawn.MaxCapacity, ""), true
	life := &e.Birth.Seed.Life
	reach := float64(math.Abs(float64(life.Step))*(1<<31)) + float64(1e-3*float64(life.Middle))
	unmatched := 0
	for i := range e.Columns {
		if sameInBothFormats(e.Columns[i].Name) {
			unmatched++
		}
	}
	columns = true
	for range c.Count(0) {
		name, values := string(c.Text("")), c.span(4*n)
		for ; name == "life" && len(values) >= 4 && len(e.LifetimeOverTime.Keys) == 0 && e.Targets == nil; values = values[4:] {
			lifetimes = lifetimes && math.Abs(float64(program.Float(get32(values))-life.Middle)) <= reach
		}
		if sameInBothFormats(name) {
			unmatched--
			columns = columns && e.HasColumn(name)
		}
	}
	return n, columns && unmatched == 0, lifetimes
}

// sameInBothFormats reports whether an emitter has a column of this name in both formats, or in neither.
func sameInBothFormats(name string) bool {
	for _, prefix := range [...]string{"stride", "unit", "facing", "turn", "stuck", "trail"} {
		if len(name) >= len(prefix) && name[:len(prefix)] == prefix {
			return false
		}
	}
	return true
}
