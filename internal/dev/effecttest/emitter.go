package effecttest

import "github.com/motefx/mote/effect"

func (m *maker) emitter() effect.Emitter {
	e := effect.DefaultEmitter()
	if m.is3D {
		e = effect.DefaultEmitter3D()
	}
	// Plain emitters take other paths through the engine than rich ones do.
	rarity := pick(m, 3, 6, 20)
	m.emission(&e, rarity)
	m.birth(&e, rarity)
	m.motion(&e, rarity)
	m.look(&e, rarity)
	if e.Trail != nil {
		m.shapeTrail(&e)
	}
	m.materials(&e, rarity)
	m.game(&e, rarity)
	return e
}

func (m *maker) emission(e *effect.Emitter, rarity int) {
	if m.oneIn(2) {
		e.Duration, e.Loop = m.number(0.1, 1.5), m.oneIn(3)
		m.sometimes(rarity,
			func() { e.RateOverTime = m.curve(m.number, 0, 2) },
			func() { e.LifetimeOverTime = m.curve(m.number, 0.2, 2) },
		)
	}
	if !m.oneIn(3) {
		e.Rate = m.number(1, 200)
	}
	if e.Rate == 0 || m.oneIn(3) {
		e.Bursts = several(m, 3, func() effect.Burst {
			burst := effect.Burst{Time: pick(m, 0, m.number(0, 0.1), e.Duration), Count: m.integer(1, 60)}
			if m.oneIn(4) {
				burst.Repeat, burst.Interval = pick(m, -1, 1, 3), m.number(0.1, 0.5)
			}
			return burst
		})
	}
	m.sometimes(rarity,
		func() { e.RatePerDistance = 1 / m.length(4, 40) },
		func() { e.Delay = m.number(0, 0.5) },
		func() { e.MinParticles = m.integer(1, 20) },
		func() { e.MaxParticles = m.integer(20, 200); e.Recycle = e.MaxParticles%2 == 0 },
	)
	if len(m.parameters) > 0 {
		m.sometimes(3,
			func() { e.ScaleBy.Rate = pick(m, m.parameters...) },
			func() { e.ScaleBy.Size = pick(m, m.parameters...) },
			func() { e.ScaleBy.Speed = pick(m, m.parameters...) },
		)
	}
}

func (m *maker) birth(e *effect.Emitter, rarity int) {
	e.Shape = m.shape()
	e.Speed = m.span(m.length, 0, 300)
	e.Spread = pick(m, 0, 360, m.number(0, 360))
	switch {
	case m.oneIn(5):
		e.Direction = effect.Direction{Outward: true}
	case m.is3D:
		e.Direction.Vector = m.axis()
	default:
		e.Direction.Angle = m.number(-360, 360)
	}
	e.Forever = m.oneIn(12)
	if e.Forever {
		e.MaxParticles = m.integer(20, 200)
	} else {
		e.Lifetime = m.span(m.number, 0.01, 1.5)
	}
	m.sometimes(rarity,
		func() { e.Offset = m.vector(-50, 50) },
		func() { e.EvenSpread = !m.is3D },
		func() { e.InheritVelocity = m.number(-0.5, 1) },
		func() {
			e.Groups = &effect.Groups{Count: m.integer(1, 4)}
			for range pick(m, 0, e.Groups.Count) {
				e.Groups.Colors = append(e.Groups.Colors, m.color())
			}
		},
		func() { m.order(e) },
	)
}

func (m *maker) order(e *effect.Emitter) {
	s := &e.Shape
	if s.Type == effect.ShapePoint {
		return
	}
	s.Order = pick(m, effect.OrderEven, effect.OrderSequence)
	switch s.Type {
	case effect.ShapeCircle, effect.ShapeSphere, effect.ShapeRing:
		s.Arc, s.ArcStart = m.number(-360, 360), m.number(-360, 360)
	case effect.ShapePoints:
		s.Sweep, s.ImageColors = m.axis(), s.Points.Image != ""
		s.PerPoint = len(s.Points.List) > 0 && len(s.Points.List) < 4
	default:
	}
	if s.Order == effect.OrderSequence && s.Type != effect.ShapePoints {
		s.Places = m.integer(0, 9)
	}
	if !e.Forever && m.oneIn(2) {
		e.LifetimeOverShape = m.curve(m.number, 0.2, 1)
	}
}

func (m *maker) shape() effect.Shape {
	s := effect.Shape{Type: pick(m,
		effect.ShapePoint, effect.ShapeCircle, effect.ShapeSphere, effect.ShapeRing, effect.ShapeLine,
		effect.ShapeRect, effect.ShapeBox, effect.ShapeCone, effect.ShapePoints, effect.ShapePolyline,
	)}
	switch s.Type {
	case effect.ShapeCircle, effect.ShapeSphere:
		s.Radius = m.length(20, 80)
		s.InnerRadius = pick(m, 0, m.length(0, 20))
	case effect.ShapeRing:
		s.Radius = m.length(0, 80)
	case effect.ShapeCone:
		s.Radius, s.Length = m.length(0, 40), m.length(0, 100)
	case effect.ShapeLine:
		s.Size.X = m.length(0, 200)
	case effect.ShapeRect, effect.ShapeBox:
		s.Size = m.vector(0, 200)
		if m.is3D && s.Type == effect.ShapeRect {
			s.Size.Y = 0
		}
	case effect.ShapePoints:
		s.Points = m.points()
	case effect.ShapePolyline:
		s.Points.List = append(several(m, 5, m.place), m.place())
		s.Closed = m.oneIn(2)
	case effect.ShapePoint:
	}
	return s
}

func (m *maker) place() effect.Vec3 { return m.vector(-150, 150) }

func (m *maker) points() effect.Points {
	if !m.hosted || m.oneIn(2) {
		return effect.Points{List: several(m, 12, m.place)}
	}
	points := effect.Points{Size: m.length(48, 96), Spacing: m.length(3, 6)}
	if m.oneIn(2) {
		points.Image = picture()
	} else {
		points.Text = pick(m, "mote", "42")
	}
	return points
}

func (m *maker) game(e *effect.Emitter, rarity int) {
	share := func() *float64 { return pick(m, nil, new(m.number(0, 1))) }
	m.sometimes(rarity,
		func() { e.Space = effect.SpaceLocal },
		func() { e.Priority = m.integer(0, 100) },
		func() { e.Essential = true },
		func() { e.SortByDepth = m.is3D },
		func() { e.Events = []effect.Trigger{effect.OnDeath, effect.OnCollision}[m.IntN(2):] },
		func() { e.Calm = &effect.Calm{Density: share(), Speed: share(), Opacity: share()} },
	)
	m.sometimes(2*rarity,
		func() { e.PauseDistance = m.length(1, 500) },
		func() { e.KillMargin = new(m.length(0, 200)) },
		func() { e.Wrap = m.vector(100, 800) },
	)
	if !m.is3D && m.oneIn(2*rarity) {
		e.Space = effect.SpaceScreen
	}
	if m.hosted && m.oneIn(3) {
		e.Layer = pick(m, Layers...)
	}
}
