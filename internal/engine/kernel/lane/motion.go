package lane

// Coast is a whole step for particles under gravity and drag alone, at the
// world's pace. It gives the same bits as Begin, Integrate and End, and reports the dead.
type Coast struct {
	Depth
	Kick       Vec // gravity times Span
	Damp, Span float32
}

// Lane describes the kernel.
func (p *Coast) Lane(b Columns) bool {
	vx, vy := (b[VX]+p.Kick.X)*p.Damp, (b[VY]+p.Kick.Y)*p.Damp
	b[VX], b[VY] = vx, vy
	b[X] += vx * p.Span
	b[Y] += vy * p.Span
	if p.Deep {
		vz := (b[VZ] + p.Kick.Z) * p.Damp
		b[VZ] = vz
		b[Z] += vz * p.Span
	}
	age := b[Age] + 1
	b[Age] = age
	return age >= b[Life]
}

// Foresee reports the particles that the next [Coast] will.
type Foresee struct{}

// Lane describes the kernel.
func (p *Foresee) Lane(b Columns) bool { return b[Age]+1 >= b[Life] }

// Overdue is [Coast] for a step whose dead are known. It reports those of the next, as [Foresee] does.
type Overdue Coast

// Lane describes the kernel.
func (p *Overdue) Lane(b Columns) bool {
	_ = (*Coast)(p).Lane(b)
	return b[Age]+1 >= b[Life]
}

// Begin ages particles, and copies their motion to scratch for the kernels that follow.
type Begin struct {
	Depth
	Irregular bool // some owner has a pace or a scale of its own
	Local     bool
	Young     bool // they were born in this step
	Sticky    bool
	Stuck     Col
	Owners    []Instance
	Span      float32
}

// Lane describes the kernel.
func (p *Begin) Lane(b, s Columns) {
	pace, unit := float32(1), float32(1)
	if p.Irregular {
		o := p.Owners[bits(b[Owner])]
		pace, unit = o.Pace, o.Scale
	}
	if p.Local {
		unit = 1
	}
	if p.Young {
		pace *= s[Share]
	}
	span := pace * p.Span
	if p.Sticky {
		span = pick(b[p.Stuck] > 0, 0, span)
	}
	was, perLife := b[Age], 1/b[Life]
	b[Age] = was + pace
	s[Pace], s[Span], s[Unit], s[Time] = pace, span, unit, was
	s[T], s[TEnd] = least((was+pace*0.5)*perLife, 1), least((was+pace)*perLife, 1)
	at := p.load(b, Cols{X, Y, Z})
	position().set(s, at)
	start().set(s, at)
	velocity().set(s, p.load(b, Cols{VX, VY, VZ}))
	acceleration().set(s, Vec{0, 0, 0})
}

// Integrate turns acceleration into velocity, and velocity into the way to go.
type Integrate struct {
	Frame            // the world's
	Gravity          Vec
	Drag, Damp, Span float32 // Damp is what a whole Span leaves of the velocity
	Limited          bool
	MaxSpeed         float32
}

// Lane describes the kernel.
func (p *Integrate) Lane(s Columns) {
	h, damp := s[Span], p.Damp
	if h != p.Span {
		damp = decay(p.Drag * h)
	}
	a := acceleration().get(s).add(p.axesIn(s, p.Gravity))
	v := velocity().get(s).add(a.times(h)).times(damp)
	if p.Limited {
		v = v.times(least(p.MaxSpeed*s[Unit]/most(v.length(), tiny), 1))
	}
	acceleration().set(s, a)
	velocity().set(s, v)
	way().set(s, v.times(h))
}

// Steer bends the way to go by curves: K0 multiplies it, K1 turns it by that
// many turns about Axis, and K2 to K4 are a velocity to add.
type Steer struct {
	Own, World        Frame
	Turning, Drifting bool
	Axis              Vec
}

// Lane describes the kernel.
func (p *Steer) Lane(s Columns) {
	d := way().get(s).times(s[K0])
	if p.Turning {
		d = p.Own.vectorOut(s, d)
		flat := d.across(p.Axis)
		d = d.add(flat.times(cosine(s[K1]) - 1)).add(p.Axis.cross(flat).times(sine(s[K1])))
		d = p.Own.vectorIn(s, d)
	}
	if p.Drifting {
		d = d.add(p.World.axesIn(s, Vec{s[K2], s[K3], s[K4]}).times(s[Span]))
	}
	way().set(s, d)
}

// Orbit carries particles round their place. K0 multiplies the radius, and K1
// adds to the angle, which is in turns.
type Orbit struct {
	Depth
	Frame                                // the instance's
	Birth                           bool // it places newborns, and does not move the living
	Shrinks                         bool
	Radius, EndRadius, Angle, Speed Range
	Tempo                           float32
	U, V                            Vec
	LastU, LastV                    Col // where on the circle the particle is
}

// Lane describes the kernel.
func (p *Orbit) Lane(b, s Columns) {
	key := bits(b[Key])
	r := p.Radius.of(key)
	if p.Shrinks {
		r = lerp(r, p.EndRadius.of(key), s[TEnd])
	}
	r *= s[K0]
	a := p.Angle.of(key) + (p.Speed.of(key)*b[Age]+s[K1])*p.Tempo
	u, v := r*cosine(a), r*sine(a)
	if p.Birth {
		p.store(b, Cols{X, Y, Z}, p.load(b, Cols{X, Y, Z}).add(p.vectorIn(s, p.U.times(u).add(p.V.times(v)))).sane())
	} else if s[Span] > 0 {
		way().set(s, way().get(s).add(p.vectorIn(s, p.U.times(u-b[p.LastU]).add(p.V.times(v-b[p.LastV])))))
	}
	b[p.LastU], b[p.LastV] = u, v
}

// End moves particles the rest of their way, stores their motion, and reports the dead.
type End struct {
	Depth
	// Strays means that particles do not simply move by their velocity, so Stride
	// keeps the way that they went in a step, for drawing between steps.
	Strays bool
	Stride Cols
	Sticky bool
	Stuck  Col
}

// Lane describes the kernel.
func (p *End) Lane(b, s Columns) bool {
	at := position().get(s).add(way().get(s)).sane()
	position().set(s, at)
	p.store(b, Cols{X, Y, Z}, at)
	p.store(b, Cols{VX, VY, VZ}, velocity().get(s).sane())
	if p.Strays {
		if pace := s[Pace]; pace > 0 {
			p.store(b, p.Stride, at.sub(start().get(s)).times(1/pace).sane())
		}
	}
	life := b[Life]
	if p.Sticky {
		life = pick(b[p.Stuck] == Die, 0, life)
	}
	return b[Age] >= life
}

// Elapse ages particles by many steps without moving them, and reports the dead.
type Elapse struct {
	Owners []Instance
	Steps  float32
}

// Lane describes the kernel.
func (p *Elapse) Lane(b Columns) bool {
	b[Age] += p.Steps * p.Owners[bits(b[Owner])].Pace
	return b[Age] >= b[Life]
}

// Tread counts how many times Spacing a particle has gone, and reports those
// that passed a mark. It leaves the count before the step in K0, and after it in K1.
type Tread struct {
	Count   Col
	Spacing float32
}

// Lane describes the kernel.
func (p *Tread) Lane(b, s Columns) bool {
	was := b[p.Count]
	now := was + least(position().get(s).sub(start().get(s)).length()/(p.Spacing*s[Unit]), 1e6)
	s[K0], s[K1], b[p.Count] = was, now, now-floor(now)
	return now >= 1
}

// Shift is a column that takes another's value.
type Shift struct{ To, From Col }

// Remember adds the place where the step began to a trail, every Interval steps.
type Remember struct {
	Shifts   []Shift
	Since    Col // steps since the newest point
	Interval float32
}

// Lane describes the kernel. It runs before [End].
func (p *Remember) Lane(b, s Columns) {
	since := b[p.Since]
	if since >= p.Interval {
		for _, c := range p.Shifts {
			b[c.To] = b[c.From]
		}
		since = 0
	}
	b[p.Since] = since + s[Pace]
}
