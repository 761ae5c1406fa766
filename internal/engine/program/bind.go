package program

import (
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Surroundings is what the game has put in an emitter's way.
type Surroundings struct {
	Forces    []lane.Force
	Colliders []lane.Collider
	Grids     []lane.Grid

	// These are set only for an emitter that follows the view, except that ViewFactor is otherwise 1.
	HasView    bool
	View       Box
	ViewFactor float64
	Pointing   bool // the pointer acts on it
	Pointer    geom.Vec
	EdgePlanes []lane.Collider

	forceSets    [2]lane.ForceSet
	colliderSets [3]lane.ColliderSet
}

// Bind fills in a call with the file's forces and colliders and with the game's,
// and turns on the stages that they need. Only its first call may allocate.
func (p *Program) Bind(s *Surroundings, call *lane.StepCall) {
	own, world, step := lane.Space{Other: !p.Local}, p.WorldSpace(), &p.Step
	call.Forces, call.Colliders, call.Grids = s.forceSets[:0], s.colliderSets[:0], s.Grids
	if len(p.forces) > 0 {
		call.Forces = append(call.Forces, lane.ForceSet{Space: own, Weight: 1, List: p.forces})
	}
	if len(s.Forces) > 0 {
		call.Forces = append(call.Forces, lane.ForceSet{Space: world, Weight: float32(p.WorldForces), List: s.Forces})
	}
	call.Pointing, call.PointerAt = s.Pointing, Vec(s.Pointer)
	colliders := p.colliders
	s.EdgePlanes = p.EdgePlanes(s.EdgePlanes[:0], &s.View)
	if s.HasView && len(s.EdgePlanes) > 0 {
		colliders = colliders[:p.fixedColliders]
		call.Colliders = append(call.Colliders, lane.ColliderSet{Space: world, List: s.EdgePlanes})
	}
	if len(colliders) > 0 {
		call.Colliders = append(call.Colliders, lane.ColliderSet{Space: own, List: colliders})
	}
	if len(s.Colliders) > 0 {
		call.Colliders = append(call.Colliders, lane.ColliderSet{Space: world, List: s.Colliders})
	}
	for i := range s.Grids {
		s.Grids[i].Space = world
	}

	collide := &step.Collide
	collide.On, collide.Tiles, collide.Boxes, collide.Balls = len(call.Colliders)+len(s.Grids) > 0, len(s.Grids) > 0, false, false
	for _, set := range call.Colliders {
		for i := range set.List {
			collide.Boxes, collide.Balls = collide.Boxes || set.List[i].Box, collide.Balls || set.List[i].Ball
		}
	}
	step.Forces.Placed = len(call.Forces) > 0
	step.End.Bounded = p.unbounded || step.Forces.Placed
	step.Frame.On = p.usesOwnSpace
	if p.Local {
		step.Frame.On = step.Integrate.Gravity != lane.Vec{} || step.Steer.Drifting || step.Fly.On || step.Pointer.On || len(s.Forces)+len(s.Colliders)+len(s.Grids) > 0
	}
}
