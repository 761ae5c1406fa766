package plan

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// planPlaces lists, for each axis, the columns besides the position that hold places.
func (l *Layout) planPlaces() {
	for _, c := range l.All {
		if c.Place != 0 && c.Col != c.Like {
			l.places[c.Place-1] = append(l.places[c.Place-1], lane.Column{Col: c.Col})
		}
	}
}

var axes = [3]lane.Col{lane.X, lane.Y, lane.Z}

// Confine wraps n particles into the emitter's box around a centre. Particles in local space do not wrap.
func (e *Emitter) Confine(b lane.Columns, n int, on lane.OnLayer, center effect.Vec3, unit float64) {
	centers := [3]float64{center.X, center.Y, center.Z}
	for axis, size := range [3]float64{e.Wrap.X, e.Wrap.Y, e.Wrap.Z} {
		if size > 0 && !e.Local {
			e.run.Wrap(&lane.Wrap{
				OnLayer: on, Along: axes[axis], Others: e.places[axis], Center: float32(centers[axis]), Size: float32(max(size*unit, 1e-6)),
			}, b, n)
		}
	}
}

// Sum returns a + b.
func Sum(a, b lane.Vec) lane.Vec { return lane.Vec{X: a.X + b.X, Y: a.Y + b.Y, Z: a.Z + b.Z} }

// Shift moves what the particle at the start of b has in world coordinates. Its goal is among those if aimed.
func (e *Emitter) Shift(b lane.Columns, by lane.Vec, aimed bool) {
	if aimed && e.Targets != nil {
		e.Write(b, e.Flight.Goal, Sum(e.Read(b, e.Flight.Goal), by))
	}
	if e.Local {
		return
	}
	e.Write(b, Position, Sum(e.Read(b, Position), by))
	for axis, d := range [3]float32{by.X, by.Y, by.Z} {
		for _, c := range e.places[axis] {
			b[c.Col] += d
		}
	}
}

// History returns the columns of the points of a particle's trail.
func (e *Emitter) History() []lane.Cols { return e.history }
