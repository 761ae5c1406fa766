package godot

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// The values of collision_mode, after disabled.
const (
	rigid = 1 + iota
	hideOnContact
)

const maxColliders = 64

var colliderClasses = []string{"GPUParticlesCollisionBox3D", "GPUParticlesCollisionSphere3D"}

// setColliders gives particles that collide the scene's boxes and spheres.
func (s *system) setColliders(scene []*node) {
	e, mode := &s.e, s.process.integer("collision_mode", 0)
	if mode != rigid && mode != hideOnContact {
		return
	}
	for _, n := range scene {
		if !s.is3D || !n.is(colliderClasses...) {
			continue
		}
		if len(e.Colliders) == maxColliders {
			s.Warn("collision_mode", "only the scene's first 64 colliders are used")
			break
		}
		place := n.placeInScene(true)
		collider := effect.Collider{
			Center: s.vec3(place.origin), Response: effect.ResponseBounce,
			Bounce: s.process.share("collision_bounce", 0), Friction: s.process.share("collision_friction", 0),
		}
		if mode == hideOnContact {
			collider.Response = effect.ResponseDie
		}
		if n.is("GPUParticlesCollisionSphere3D") {
			scale, _ := place.scale(true)
			collider.Type, collider.Radius = effect.ColliderSphere, max(convert.Round(n.number("radius", 1)*scale), 1e-5)
		} else {
			size, upright := uprightBounds(place.scaled(n.vector("size", n.vector("extents", ones).Scale(2))).axes(true))
			collider.Type, collider.Size = effect.ColliderBox, s.vec3(size)
			if !upright {
				s.Warn("collision_mode", "the upright box round "+convert.Quote(n.name)+" stands in for it")
			}
		}
		e.Colliders = append(e.Colliders, collider)
	}
	if len(e.Colliders) == 0 {
		s.Warn("collision_mode", "the scene has no collision box or sphere; to hit the game's colliders, set collidesWith")
	}
}

// uprightBounds returns the size of the upright box round one with these edges, and whether the two are the same.
func uprightBounds(edges []geom.Vec) (size geom.Vec, same bool) {
	same = true
	for _, edge := range edges {
		reach := absolute(edge)
		size, same = size.Add(reach), same && reach.X+reach.Y+reach.Z <= 1.002*reach.Len()
	}
	return size, same
}
