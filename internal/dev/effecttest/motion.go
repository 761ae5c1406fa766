package effecttest

import "github.com/motefx/mote/effect"

func (m *maker) motion(e *effect.Emitter, rarity int) {
	m.sometimes(2,
		func() { e.Gravity = m.vector(-400, 400) },
		func() { e.Drag = m.number(0, 4) },
	)
	m.sometimes(rarity,
		func() { e.RadialAcceleration = m.span(m.length, -300, 300) },
		func() { e.TangentialAcceleration = m.span(m.length, -300, 300) },
		func() { e.SpeedOverLife = m.curve(m.number, 0, 2) },
		func() { e.TurnOverLife = m.curve(m.number, -180, 180) },
		func() { e.VelocityOverLife = m.velocity() },
		func() { e.MaxSpeed = m.length(20, 300) },
		func() { e.Damping = m.span(m.length, -100, 300) },
		func() { e.OrbitalSpeed = m.span(m.number, -360, 360) },
		func() { e.Orbit = m.orbit() },
		func() {
			e.Noise = &effect.Noise{Strength: m.length(0, 500), Scale: m.length(10, 200), Speed: m.number(0, 2)}
		},
		func() { e.Forces = several(m, 3, m.force) },
		func() { e.WorldForces = pick(m, 0, m.number(-1, 2)) },
		func() { e.Colliders = several(m, 3, m.collider) },
		func() { e.CollidesWith = []string{pick(m, Tags...)} },
		func() { e.Targets = m.targets(e.Groups) },
	)
}

func (m *maker) velocity() *effect.VelocityCurves {
	v := &effect.VelocityCurves{X: m.curve(m.length, -100, 100)}
	if m.oneIn(2) {
		v.Y = m.curve(m.length, -100, 100)
	}
	if m.is3D && m.oneIn(2) {
		v.Z = m.curve(m.length, -100, 100)
	}
	return v
}

func (m *maker) orbit() *effect.Orbit {
	o := &effect.Orbit{Radius: m.span(m.length, 0, 80), Angle: m.span(m.number, 0, 360), Speed: m.span(m.number, -360, 360)}
	m.sometimes(3,
		func() { o.EndRadius = new(m.span(m.length, 0, 80)) },
		func() { o.RadiusOverLife = m.curve(m.number, 0, 2) },
		func() { o.AngleOverLife = m.curve(m.number, -180, 180) },
	)
	return o
}

func (m *maker) force() effect.Force {
	f := effect.Force{Type: pick(m, effect.ForceAttractor, effect.ForceVortex, effect.ForceWind), Strength: m.length(-1000, 1000)}
	if f.Type != effect.ForceWind {
		f.Position, f.Radius = pick(m, effect.Vec3{}, m.place()), m.length(1, 80)
	}
	if f.Type == effect.ForceWind || f.Type == effect.ForceVortex && m.is3D {
		f.Axis = m.axis()
	}
	return f
}

func (m *maker) collider() effect.Collider {
	c := effect.Collider{
		Type:   pick(m, effect.ColliderPlane, effect.ColliderBox, effect.ColliderSphere),
		Bounce: pick(m, 0, 1, m.number(0, 1)), Friction: pick(m, 0, m.number(0, 1)),
		Response: pick(m, effect.ResponseBounce, effect.ResponseBounce, effect.ResponseStick, effect.ResponseDie),
	}
	switch c.Type {
	case effect.ColliderPlane:
		c.Point, c.Normal = m.place(), m.axis()
	case effect.ColliderBox:
		c.Center, c.Size = m.place(), m.vector(1, 150)
	case effect.ColliderSphere:
		c.Center, c.Radius = m.place(), m.length(1, 80)
	}
	return c
}

func (m *maker) targets(groups *effect.Groups) *effect.Targets {
	t := &effect.Targets{Duration: m.span(m.number, 0.05, 0.8), Arrive: effect.ArriveDie, Recruit: m.oneIn(4)}
	if !m.oneIn(6) {
		t.Points = m.points()
	}
	m.sometimes(2,
		func() { t.Delay = m.span(m.number, 0, 0.4) },
		func() {
			t.Arrive, t.Hold, t.ReleaseSpeed = effect.ArriveHold, pick(m, 0, m.number(0.05, 0.5)), m.span(m.length, 0, 200)
		},
	)
	if m.oneIn(3) {
		size := 1
		if groups != nil {
			size = pick(m, 1, groups.Count)
		}
		t.Sources = &effect.Sources{Max: m.integer(1, 16), Radius: m.length(5, 50), Strength: make([][]float64, size)}
		for i := range size * size {
			t.Sources.Strength[i/size] = append(t.Sources.Strength[i/size], m.length(-500, 500))
		}
	}
	return t
}
