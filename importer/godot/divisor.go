package godot

import (
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// setTrailDivisor reads Godot 3's trails: that many particles in a row draw the same random numbers, and so follow
// one another. They become a list of points that births take in order, with each point repeated for its trail.
func (s *system) setTrailDivisor() {
	const field, fewestPaths, longest, costOfEach = "trail_divisor", 8, 4096, 64
	e, length := &s.e, int(clamp(s.process.number(field, 1), 1, longest))
	if length == 1 {
		return
	}
	paths := min(max(2*s.amount/length, fewestPaths), maxShapePoints/length)
	s.spend(costOfEach * paths * length)
	starts := s.trailStarts(paths)
	e.Spread, e.Shape = 0, effect.Shape{Type: effect.ShapePoints, Order: effect.OrderSequence}
	for _, start := range starts {
		e.Shape.Points.List = append(e.Shape.Points.List, slices.Repeat([]effect.Vec3{s.vec3(start)}, length)...)
	}
	cause := "the trails take the same " + strconv.Itoa(paths) + " paths in turn"

	// Ranges blur a trail. But many trails without them would form a ring, where Godot has a cloud.
	if s.amount <= fewestPaths*length {
		for _, r := range []*effect.Range{
			&e.Lifetime, &e.Speed, &e.Damping, &e.RadialAcceleration, &e.TangentialAcceleration, &e.OrbitalSpeed, &e.Size,
		} {
			*r = convert.Around(convert.Middle(*r), 0)
		}
		cause += ", with the mean speed, forces and size"
	}
	s.Warn(field, cause)
}

// trailStarts returns where each trail is born. A point can fix either the place or, with an outward direction,
// the way that it sets off. It fixes the one that sets the trails further apart.
func (s *system) trailStarts(count int) []geom.Vec {
	s.trailNodes++ // so that nodes with one material start on different paths
	l := s.readLaunch()
	var places, ways []geom.Vec
	var extent float64
	for k := range count {
		i := s.trailNodes + k
		place := s.project2D(s.birthplace(halton(i, 2), halton(i, 3), halton(i, 5)))
		way := s.project2D(s.place.vector(s.directionAt(l, 2*halton(i, 2)-1, 2*halton(i, 3)-1)))
		places, ways = append(places, place), append(ways, way.Unit().Scale(offCenter))
		extent = max(extent, place.Len())
	}
	if reach := math.Abs(convert.Middle(s.e.Speed)) * s.meanLife() * math.Sin(min(l.spread, math.Pi/2)); reach <= extent {
		return places
	}
	s.e.Direction = effect.Direction{Outward: true}
	return ways
}
