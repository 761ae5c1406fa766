package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Surface returns what a collider does to particles, as kernels take it.
func Surface(bounce, friction float64, response effect.Response) lane.Surface {
	s := lane.Surface{Bounce: float32(bounce), Friction: float32(friction)}
	switch response {
	case effect.ResponseStick:
		s.Response = lane.Stick
	case effect.ResponseDie:
		s.Response = lane.Die
	}
	return s
}

// Collider returns a checked collider as kernels take it.
func Collider(c *effect.Collider, is3D bool) lane.Collider {
	collider := lane.Collider{
		Box: c.Type == effect.ColliderBox, Ball: c.Type == effect.ColliderSphere, Center: vec(c.Center),
		Normal: unit(c.Normal), Half: Vec(geom.Vec(c.Size).Scale(0.5)), Radius: float32(c.Radius),
		Surface: Surface(c.Bounce, c.Friction, c.Response),
	}
	if c.Type == effect.ColliderPlane {
		collider.Center = vec(c.Point)
	}
	if !is3D {
		collider.Half.Z = 1e20
	}
	return collider
}

func (p *Program) compileColliders() {
	if len(p.Colliders)+len(p.CollidesWith)+len(p.ViewPlanes) == 0 {
		return
	}
	collide := &p.Step.Collide
	collide.Sticky = len(p.CollidesWith) > 0
	for i := range p.Colliders {
		p.colliders = append(p.colliders, Collider(&p.Colliders[i], p.Effect3D))
		if p.Colliders[i].Edge == "" {
			p.colliders[p.fixedColliders], p.colliders[i] = p.colliders[i], p.colliders[p.fixedColliders]
			p.fixedColliders++
		}
		collide.Sticky = collide.Sticky || p.Colliders[i].Response != effect.ResponseBounce
		p.ownSpace()
	}
	for i := range p.ViewPlanes {
		collide.Sticky = collide.Sticky || p.ViewPlanes[i].Response == lane.Die
	}
	if collide.Sticky {
		p.Stuck = p.add("stuck", 0)
		p.Step.Begin = lane.Begin{Sticky: true, Stuck: p.Stuck}
		p.Step.End.Sticky, p.Step.End.Stuck = true, p.Stuck
	}
	p.Deflected, p.Step.End.Notes = true, p.Step.End.Notes || p.OnCollision
	collide.Notes, collide.Stuck, collide.Halt, collide.Skin = p.OnCollision, p.Stuck, p.add("halt", lane.Never), 0.002
	if p.Effect3D {
		collide.Skin /= PixelsPerMetre
	}
	collide.Contacts = make([]lane.ContactRecord, lane.MaxContacts)
	for i := range collide.Contacts {
		record := &collide.Contacts[i]
		record.Bit, record.Last = 1<<i, i == lane.MaxContacts-1
		if collide.Notes {
			record.At, record.Velocity, record.Normal, record.Left = p.addScratchVector(), p.addScratchVector(), p.addScratchVector(), p.addScratch()
		}
	}
}
