package lane

// Circle says where a particle is on its orbit. Angles are in turns.
type Circle struct {
	Optional
	Shrinks                         bool
	Radius, EndRadius, Angle, Speed Range
	RadiusOverLife, AngleOverLife   Curves
	Tempo                           float32
	U, V                            Vec
	LastU, LastV                    Col // where on the circle the particle is
}

func (p *Circle) at(b Columns, age, t float32) (u, v float32) {
	key := bits(b[Key])
	r := p.Radius.of(key)
	if p.Shrinks {
		r = lerp(r, p.EndRadius.of(key), t)
	}
	r *= p.RadiusOverLife.at(b, t)
	a := p.Angle.of(key) + (p.Speed.of(key)*age+p.AngleOverLife.at(b, t))*p.Tempo
	return r * cosine(a), r * sine(a)
}

// StartOrbit places a newborn on its orbit.
type StartOrbit struct{ Circle }

// Run is the stage.
func (p *StartOrbit) Run(c *BirthCall, b, _ Columns, s *Newborn) {
	u, v := p.at(b, 0, 0)
	s.Position = s.Position.add(s.Frame.vector(c.flatten(p.U.times(u).add(p.V.times(v)))))
	b[p.LastU], b[p.LastV] = u, v
}

// Orbit carries a particle round the place where it would otherwise be.
type Orbit struct {
	Circle
	Space // the instance's
}

// Run is the stage.
func (p *Orbit) Run(c *StepCall, b, _ Columns, s *Motion) {
	u, v := p.at(b, s.Age+s.Gained, s.lifeShare(b, 1))
	if s.Seconds > 0 {
		s.Move = s.Move.add(p.vectorToPool(s.Frame, c.flatten(p.U.times(u-b[p.LastU]).add(p.V.times(v-b[p.LastV])))))
	}
	if !s.Idle {
		b[p.LastU], b[p.LastV] = u, v
	}
}

// Revolve carries a particle round the centre of its shape at birth.
type Revolve struct {
	Optional
	Space  // the instance's
	Center Cols
	Axis   Vec
	Speed  Range // in radians a second
}

// Run is the stage.
func (p *Revolve) Run(c *StepCall, b, _ Columns, s *Motion) {
	d := p.vectorFromPool(s.Frame, s.Position.sub(c.load(b, p.Center)))
	angle, axis := p.Speed.of(bits(b[Key]))*s.Seconds, c.axis(p.Axis)
	// The tangent of half the angle gives a sine and a cosine that keep the distance, even where its series is not exact.
	tangent, flat := angle*(0.5+angle*angle*(1.0/24)), d.perpendicular(axis)
	move := axis.cross(flat).sub(flat.times(tangent)).times(2 * tangent / (1 + tangent*tangent))
	s.Move = s.Move.add(p.vectorToPool(s.Frame, move))
}
