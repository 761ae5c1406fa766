package godot

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// The values of sub_emitter_mode, after disabled.
const (
	constantly = 1 + iota
	atEnd
	atCollision
	atStart
)

// linkSubEmitters makes each node that is another's sub_emitter a child of it.
func linkSubEmitters(systems []*system) {
	childOf := map[*system]*system{}
	for _, s := range systems {
		s.Scope = s.scope()
		mode, place := s.process.integer("sub_emitter_mode", 0), s.node.text("sub_emitter")
		if mode < constantly || mode > atStart || place == "" {
			continue
		}
		target := s.node.find(place)
		i := slices.IndexFunc(systems, func(other *system) bool { return other.node == target })
		if i < 0 {
			s.Warn("sub_emitter", convert.Quote(place)+" is not a particle node of the scene, and is left out")
			continue
		}
		below := systems[i]
		for below != nil && below != s {
			below = childOf[below]
		}
		if below == s {
			s.Warn("sub_emitter", "leads back to this node, and is left out")
			continue
		}
		childOf[s] = systems[i]
		s.addChild(systems[i], mode)
	}
	// A child must be in its parent's space.
	for _, s := range systems {
		if child := childOf[s]; child != nil && child.e.Space != s.e.Space {
			s.Scope = s.scope()
			s.Warn("local_coords", "differs from that of its sub_emitter, so no particles of the effect follow the instance")
			for _, each := range systems {
				each.e.Space = effect.SpaceWorld
			}
		}
	}
}

func (s *system) addChild(child *system, mode int) {
	link := effect.Child{Emitter: child.e.Name, Count: 1}
	count := func(key string) int { return int(clamp(s.process.number(key, 1), 0, maxAmount)) }
	switch mode {
	case atEnd:
		link.On, link.Count = effect.OnDeath, count("sub_emitter_amount_at_end")
	case atCollision:
		link.On, link.Count = effect.OnCollision, count("sub_emitter_amount_at_collision")
	case atStart:
		link.On, link.Count = effect.OnBirth, count("sub_emitter_amount_at_start")
	default:
		s.linkConstantly(&link)
	}

	// A child starts where its parent is, and its amount is only a cap.
	e := &child.e
	e.Rate, e.Bursts, e.Delay, e.Duration, e.Loop, child.preprocess = 0, nil, 0, 0, false, 0
	e.Offset, e.MaxParticles = effect.Vec3{}, child.amount
	if !e.Direction.Outward {
		e.Shape = effect.Shape{Type: effect.ShapePoint}
	}
	if s.process.flag("sub_emitter_keep_velocity", false) {
		link.InheritVelocity, e.Speed = 1, effect.Range{}
	}
	s.e.Children = append(s.e.Children, link)
}

// linkConstantly spaces children along the path, so that a typical particle has as many as it has in Godot.
func (s *system) linkConstantly(link *effect.Child) {
	const field = "sub_emitter_frequency"
	births := max(s.process.number(field, 4), 0.01) * s.tempo * s.meanLife()
	if spacing := convert.Round(s.typicalPath() / births); spacing > 0 {
		link.On, link.Spacing = effect.OnPath, spacing
		s.Warn(field, "children are born at even distances, and not at even times")
		return
	}
	link.On, link.Count = effect.OnBirth, int(min(math.Ceil(births), maxAmount))
	s.Warn(field, "the particles do not move, so all their children are born at once")
}

// typicalPath returns how far a particle with the mean of each setting goes.
func (s *system) typicalPath() (length float64) {
	const steps = 100
	e, dt := &s.e, s.meanLife()/steps
	way := geom.Vec(e.Direction.Vector).Unit()
	if !s.is3D || e.Direction.Outward {
		way = geom.Vec(convert.Polar(e.Direction.Angle, 1))
	}
	v := way.Scale(convert.Middle(e.Speed))
	for range steps {
		v = v.Add(geom.Vec(e.Gravity).Add(way.Scale(convert.Middle(e.RadialAcceleration))).Scale(dt))
		v = v.Unit().Scale(max(v.Len()-convert.Middle(e.Damping)*dt, 0))
		length += v.Len() * dt
	}
	return length
}
