package store

import "github.com/motefx/mote/internal/engine/kernel/lane"

// ReserveTargets makes room for n of the game's points, over all instances.
func (s *Store) ReserveTargets(n int) {
	if n == 0 {
		for slot := range s.Slots {
			s.Slots[slot].FirstTarget, s.Slots[slot].TargetCount = 0, 0
		}
	}
	s.Targets, s.spareTargets = Resize(s.Targets, n), Resize(s.spareTargets, n)
}

// GameTargets returns the points that the game has given an instance.
func (t *Instances) GameTargets(in *Instance) []lane.Target {
	return t.Targets[in.FirstTarget:][:in.TargetCount]
}

// TargetsOf returns the points that an instance's particles from an emitter fly to.
func (t *Instances) TargetsOf(in *Instance, e *Emitter) []lane.Target {
	if in.Aim == FileTargets {
		return e.FileTargets
	}
	return t.GameTargets(in)
}

// SizeTargets gives an instance room for n points, with anything in them. It
// reports false, and changes nothing, if they do not fit.
func (s *Store) SizeTargets(in *Instance, n int) bool {
	if n > int(in.TargetCount) {
		if len(s.Targets)+n > cap(s.Targets) && !s.packTargets(in, n) {
			return false
		}
		in.FirstTarget, s.Targets = int32(len(s.Targets)), s.Targets[:len(s.Targets)+n]
	}
	in.TargetCount = int32(n)
	return true
}

// packTargets closes the gaps between the instances' points, and leaves out one
// instance's, if there is then room for n more.
func (s *Store) packTargets(without *Instance, n int) bool {
	for slot := range s.Slots {
		if in := &s.Slots[slot]; in != without {
			n += int(in.TargetCount)
		}
	}
	if n > cap(s.Targets) {
		return false
	}
	packed := s.spareTargets[:0]
	for slot := range s.Slots {
		if in := &s.Slots[slot]; in != without {
			points := s.Targets[:cap(s.Targets)][in.FirstTarget:][:in.TargetCount]
			in.FirstTarget, packed = int32(len(packed)), append(packed, points...)
		}
	}
	s.Targets, s.spareTargets = packed, s.Targets
	return true
}
