package store

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
)

// GivenPoints says where the points to be born at that the game has given an instance are.
type GivenPoints struct {
	First, Count int32
	sweptAlong   lane.Vec // the direction that their Swept is for
}

// pointPool holds the game's points to be born at. Each instance that has some has a stretch of it.
type pointPool struct {
	points []program.Point
	keys   []uint64 // for sorting
	limit  int
}

// ReservePoints makes room for n of the game's points, over all instances, if some emitter can take them.
func (s *Store) ReservePoints(needs *Needs, n int) {
	if !needs.Points {
		n = 0
	}
	s.pool.limit = n
	for slot := 0; slot < len(s.Slots) && n == 0; slot++ {
		s.Slots[slot].Points = GivenPoints{}
	}
	if !s.OnDemand || n == 0 {
		s.pool.resize(n)
	}
}

func (p *pointPool) resize(n int) { p.points, p.keys = Resize(p.points, n), Resize(p.keys, n) }

// GamePoints returns the points that the game has given an instance.
func (s *Store) GamePoints(in *Instance) []program.Point {
	return s.pool.points[in.Points.First:][:in.Points.Count]
}

// PointsOf returns the points at which an instance's particles from an emitter are born, ready for the emitter's sweep.
func (s *Store) PointsOf(in *Instance, e *Emitter) []program.Point {
	if in.Points.Count == 0 {
		return e.Placement.FilePoints
	}
	points := s.GamePoints(in)
	if along := e.Placement.SweepAlong; along != (lane.Vec{}) && along != in.Points.sweptAlong {
		program.Sweep(points, along, s.pool.keys)
		in.Points.sweptAlong = along
	}
	return points
}

// SizePoints gives the instance in a slot room for n points, which the caller fills
// in. It reports false, and changes nothing, if they do not fit.
func (s *Store) SizePoints(slot int32, n int) bool {
	own, pool := &s.Slots[slot].Points, &s.pool
	if n > int(own.Count) {
		if len(pool.points)+n > cap(pool.points) && !s.packPoints(own, n) {
			return false
		}
		own.First, pool.points = int32(len(pool.points)), pool.points[:len(pool.points)+n]
		pool.points[own.First].Owner = slot
	}
	own.Count, own.sweptAlong = int32(n), lane.Vec{}
	if n == 0 {
		own.First = 0
	}
	return true
}

// packPoints closes the gaps between the instances' points, and leaves out one
// instance's, if there is then room for n more.
func (s *Store) packPoints(without *GivenPoints, n int) bool {
	pool := &s.pool
	n -= int(without.Count)
	for slot := range s.Slots {
		n += int(s.Slots[slot].Points.Count)
	}
	if n > pool.limit {
		return false
	}
	without.Count = 0
	kept := 0
	for i := range pool.points {
		if own := &s.Slots[pool.points[i].Owner].Points; int(own.First) == i && own.Count > 0 {
			own.First = int32(kept)
			kept += copy(pool.points[kept:], pool.points[i:][:own.Count])
		}
	}
	pool.points = pool.points[:kept]
	if n > cap(pool.points) {
		pool.resize(min(2*n, pool.limit))
	}
	return true
}
