package spawn

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// The fractions of the golden ratio and of the square roots of 2 and 3, times 2^32. The
// multiples of each, modulo 2^32, spread evenly however many there are.
const goldenStep, root2Step, root3Step = 0x9e3779b9, 0x6a09e667, 0xbb67ae85

// pick is which of a shape's places a birth takes.
type pick struct {
	index, of uint64
	// second and third are its other coordinates in a shape that has them, as shares of 2^32.
	second, third uint32
}

// pickPlace chooses the place of particle number i of a request, which is birth number ordinal of
// its instance and emitter. The shape has so many points, if it is one of points.
func pickPlace(p *pick, e *store.Emitter, r *lane.Request, i uint32, ordinal, points, seed uint64) {
	const fine = 1 << 32
	switch order := e.Shape.Order; {
	case order == effect.OrderSequence:
		p.of, i = points, uint32(ordinal)
		if points == 0 {
			p.of = uint64(e.Placement.Sequence)
		}
		p.index = ordinal % p.of
	case order == effect.OrderEven && r.Fan > 0:
		p.index, p.of = uint64(i), uint64(r.Fan)
	case order == effect.OrderEven: // a rate has no count to spread
		i += r.First
		*p = pick{uint64(i * goldenStep), fine, i * root2Step, i * root3Step}
		return
	case points > 0:
		p.index, p.of = uint64(program.Shuffle(uint32(ordinal%points), uint32(points), uint32(seed))), points
	default:
		hash := program.Join(uint64(r.Salt), uint64(r.First+i))
		*p = pick{hash >> 32, fine, uint32(hash), uint32(program.Mix(hash))}
		return
	}
	p.second, p.third = i*goldenStep+fine/2, i*root2Step+fine/2
}

// share returns how far along a shape the place is, from 0 to 1. A lone place is in the middle.
func (p *pick) share(cyclic bool) float64 {
	switch {
	case cyclic:
		return float64(p.index) / float64(p.of)
	case p.of == 1:
		return 0.5
	}
	return float64(p.index) / float64(p.of-1)
}

// firstOrdinal undoes [ordinalOf] for a request's first particle.
func (s *Spawner) firstOrdinal(r *lane.Request, e *store.Emitter) uint64 {
	latest := s.Store.Track(slotOf(r), e).Ordinal - uint64(max(r.Count, r.Fan))
	return latest - (latest-uint64(r.Ordinal))%uint64(ordinals*e.GroupCount())
}

// place gives n of a request's particles, from number first on, their places in the shape, as [lane.Given] reads them.
func (s *Spawner) place(r *lane.Request, e *store.Emitter, first int, d lane.Columns, n int) {
	in, given, own := &s.Store.Slots[slotOf(r)], &e.Birth.Given, &e.Placement
	var points []program.Point
	if e.HasPoints() {
		points = s.Store.PointsOf(in, e)
	}
	ordinal, seed, count := s.firstOrdinal(r, e), program.Join(in.Seed, e.Salt), uint64(len(points))
	for i := first; i < first+n; i++ {
		var p pick
		pickPlace(&p, e, r, uint32(i), ordinal+uint64(i), count, seed)
		if count > 0 && p.of != count {
			p.index, p.of = p.index*count/p.of, count
		}
		d, share, tint := d[i-first:], p.share(own.Cyclic), r.Tint
		switch {
		case count > 0:
			point := &points[p.index]
			if own.SweepAlong != (lane.Vec{}) {
				point = &points[point.Swept]
			}
			normal := point.Normal
			if normal == (lane.Vec{}) {
				normal = point.Position
			}
			e.Write(d, given.Place, point.Position)
			e.Write(d, e.Birth.Launch.Normal, normal)
			tint = program.MultiplyTints(tint, point.Tint)
		case len(own.Distances) > 0:
			e.Write(d, given.Place, alongPolyline(e, share))
		default:
			e.Write(d, given.Place, lane.Vec{})
		}
		for axis, coordinate := range [3]uint32{uint32(share * (1<<32 - 1)), p.second, p.third} {
			d[own.KeyColumns[axis]] = program.Float(coordinate ^ 1<<31) // a key is signed
		}
		d[given.Tint], d[given.Lifetime] = program.Float(tint), 1
		if curve := &e.LifetimeOverShape; len(curve.Keys) > 0 {
			mix := float64(program.Join(uint64(r.First+uint32(i)), uint64(r.Salt))>>32) / (1 << 32)
			d[given.Lifetime] = float32(schedule.CurveAt(curve, mix, share))
		}
	}
}

// alongPolyline returns the point a share of the way along an emitter's polyline.
func alongPolyline(e *store.Emitter, share float64) lane.Vec {
	ends := e.Placement.Distances
	low, high := 0, len(ends)-1
	distance := float64(share * ends[high])
	for low < high {
		if middle := (low + high) / 2; ends[middle] < distance {
			low = middle + 1
		} else {
			high = middle
		}
	}
	side := e.Side(low)
	return program.Vec(geom.Vec(e.Points[low]).Add(side).Sub(side.Unit().Scale(ends[low] - distance)))
}
