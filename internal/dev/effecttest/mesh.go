package effecttest

import "github.com/motefx/mote/effect"

func (m *maker) texturedMesh(e *effect.Emitter) {
	s := &e.MeshShape
	shape := func() effect.Curve { return effect.Curve{Keys: m.curve(m.number, 0, 2).Keys, Ease: m.ease()} }
	colors := func() effect.Gradient { return effect.Gradient{Keys: m.gradient().Keys, Ease: m.ease()} }
	e.Mesh = pick(m, effect.MeshRing, effect.MeshArc, effect.MeshCylinder, effect.MeshCone, effect.MeshSphere)
	s.Segments = 3 + m.IntN(10)
	m.sometimes(2,
		func() { s.ColorAround = colors() },
		func() { s.ColorAcross = colors() },
		func() { s.Tilt, s.Roll = m.number(-180, 180), m.number(-180, 180) },
	)
	switch e.Mesh {
	case effect.MeshArc:
		s.Angle, s.Taper = m.number(1, 360), shape()
	case effect.MeshRing:
		s.InnerRadius = m.number(0, 0.9)
	default:
		m.sometimes(2,
			func() { s.Profile = shape() },
			func() { s.OutlineFade = m.number(0, 1) },
			func() { s.Depth = new(m.span(m.length, 1, 32)) },
			func() { s.DepthOverLife = m.curve(m.number, 0, 2) },
		)
	}
}
