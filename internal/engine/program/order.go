package program

import (
	"cmp"
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Placement is what the spawner needs to pick the places of an emitter whose [lane.Given] stage is on.
type Placement struct {
	// Cyclic means that the shape's end meets its start, so that no place lies at the end.
	Cyclic bool
	// Sequence is how many places a shape other than points has, for the order "sequence".
	Sequence int
	// KeyColumns are those of [lane.Given.Keys], starting with the coordinate that the order runs along.
	KeyColumns [3]lane.Col
	// Distances are how far along a polyline each of its sides ends.
	Distances []float64
	// FilePoints are those of a shape of points, and SweepAlong is the direction in which they are taken, if any.
	FilePoints []Point
	SweepAlong lane.Vec
}

// IsOrdered reports whether a birth needs to know how far along the shape it is.
func (e *SourceEmitter) IsOrdered() bool {
	return e.Shape.Order != effect.OrderRandom || len(e.LifetimeOverShape.Keys) > 0
}

// HasPoints reports whether the emitter's shape is a set of points, which the game can replace.
func (e *SourceEmitter) HasPoints() bool { return e.Shape.Type == effect.ShapePoints }

// TakesTurns reports whether a birth's place depends on how many came before it.
func (e *SourceEmitter) TakesTurns() bool {
	return e.Shape.Order == effect.OrderSequence || e.HasPoints() && e.Shape.Order == effect.OrderRandom
}

// coordinate returns one of a shape's random values. That of an ordered shape rises evenly with its key.
func (p *Program) coordinate(name string, low, high float64) lane.Range {
	if !p.IsOrdered() {
		return p.random(name, low, high)
	}
	return p.unpinned(name, low, high)
}

// unpinned is coordinate for the values that [Target.Pin] does not apply to.
func (p *Program) unpinned(name string, low, high float64) lane.Range {
	r := uniform(name, low, high)
	if p.IsOrdered() {
		r.Salt = 1
	}
	return r
}

// around returns the angle on a round shape's arc, in turns.
func (p *Program) around(name string) lane.Range {
	start := geom.Wrap(p.Shape.ArcStart) / 360
	return p.unpinned(name, start, start+cmp.Or(p.Shape.Arc, 360)/360)
}

func (p *Program) compileOrder() {
	shape, given, own := &p.Shape, &p.Birth.Given, &p.Placement
	if !p.IsOrdered() && !p.HasPoints() {
		return
	}
	given.On, p.Labelled = true, true
	given.Keys, given.Place, given.Tint, given.Lifetime = p.addScratchVector(), p.addScratchVector(), p.addScratch(), p.addScratch()
	own.Sequence, own.KeyColumns = cmp.Or(shape.Places, effect.DefaultPlaces), [3]lane.Col{given.Keys.X, given.Keys.Y, given.Keys.Z}
	switch shape.Type {
	case effect.ShapePoints:
		p.compilePoints()
	case effect.ShapePolyline:
		own.Cyclic, own.Distances = shape.Closed, make([]float64, len(p.Points))
		total := 0.0
		for i := range p.Points {
			total += p.Side(i).Len()
			own.Distances[i] = total
		}
	case effect.ShapeCone:
		own.Cyclic = p.Effect3D
	case effect.ShapeCircle, effect.ShapeRing, effect.ShapeSphere:
		own.Cyclic = shape.Arc == 0 || math.Abs(shape.Arc) == 360
	default: // the order runs along the longest side
		sides, keys := [3]float64{shape.Size.X, shape.Size.Y, shape.Size.Z}, &own.KeyColumns
		if shape.Type == effect.ShapeView {
			half := (&Box{Half: geom.Vec{X: 1, Y: 1}}).Along(shape.Edge).Half
			sides[0], sides[1] = half.X, half.Y
		}
		for _, i := range [...]int{0, 1, 0} {
			if sides[i] < sides[i+1] {
				sides[i], sides[i+1], keys[i], keys[i+1] = sides[i+1], sides[i], keys[i+1], keys[i]
			}
		}
	}
}
