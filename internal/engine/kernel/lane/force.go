package lane

// Forces is the stage that adds up every acceleration but gravity.
type Forces struct {
	Placed  bool // the call has Forces
	Swirl   Swirl
	Noise   Noise
	Attract Attract
}

// Run is the stage.
func (p *Forces) Run(c *StepCall, b, _ Columns, s *Motion) {
	if p.Placed {
		for _, set := range c.Forces {
			s.Acceleration = s.Acceleration.add(set.acceleration(c, s))
		}
	}
	if p.Swirl.On {
		s.Acceleration = s.Acceleration.add(p.Swirl.acceleration(c, b, s))
	}
	if p.Noise.On {
		s.Acceleration = s.Acceleration.add(p.Noise.acceleration(c, b, s))
	}
	if p.Attract.On {
		s.Acceleration = s.Acceleration.add(p.Attract.acceleration(c, b, s))
	}
}

// Force is an attractor unless a flag says otherwise.
type Force struct {
	Vortex, Wind   bool
	Position, Axis Vec
	Strength       float32
	Radius         float32
}

// at returns the force's acceleration at a point.
func (f Force) at(c *StepCall, p Vec) Vec {
	a := Vec{0, 0, 0} //nolint:ineffassign,staticcheck,wastedassign // kernels have no var
	if f.Wind {
		a = c.flatten(f.Axis).times(f.Strength)
	} else if f.Vortex {
		axis := c.axis(f.Axis)
		d := p.sub(c.flatten(f.Position)).perpendicular(axis)
		a = axis.cross(d).times(f.Strength * (2 * f.Radius / maxOf(d.dot(d)+f.Radius*f.Radius, tiny)))
	} else {
		a = attraction(c.flatten(f.Position).sub(p), f.Strength, f.Radius)
	}
	return a
}

// attraction follows an inverse-square law over the distance d, softened within radius.
func attraction(d Vec, strength, radius float32) Vec {
	rr := radius * radius
	k := 1 / sqrt(maxOf(d.dot(d)+rr, tiny))
	return d.times(k).times(strength * (rr * k * k))
}

// ForceSet is the file's forces, or the game's.
type ForceSet struct {
	Space
	Weight float32
	List   []Force
}

func (p ForceSet) acceleration(c *StepCall, s *Motion) Vec {
	at, a := p.pointFromPool(s.Frame, s.Position), Vec{0, 0, 0}
	for _, f := range p.List {
		a = a.add(f.at(c, at))
	}
	return p.vectorToPool(s.Frame, a.times(p.Weight))
}

// Swirl accelerates a particle away from and around the centre of its shape at birth.
type Swirl struct {
	Optional
	Space              // the instance's
	Center             Cols
	Axis               Vec
	Radial, Tangential Range
}

func (p *Swirl) acceleration(c *StepCall, b Columns, s *Motion) Vec {
	key, d := bits(b[Key]), p.vectorFromPool(s.Frame, s.Position.sub(c.load(b, p.Center)))
	return p.vectorToPool(s.Frame, d.unit().times(p.Radial.of(key)).add(c.axis(p.Axis).cross(d).unit().times(p.Tangential.of(key))))
}

// Wave is a plane wave that pushes across its own direction, so that it has no divergence.
type Wave struct {
	Number, Push Vec
	Phase        float32
	Frequency    float32 // a whole number, so that the noise repeats after one cycle
}

// Noise is curl noise, as a sum of waves.
type Noise struct {
	Optional
	Waves   []Wave
	Born    Col // where in its cycle the noise was at the particle's birth
	PerStep float32
}

func (p *Noise) acceleration(c *StepCall, b Columns, s *Motion) Vec {
	at, cycle, a := s.Position.times(1/s.Unit), b[p.Born]+s.Age*p.PerStep, Vec{0, 0, 0}
	for _, w := range p.Waves {
		x := w.Number.dot(at) + w.Frequency*cycle + w.Phase
		x = 4*abs(x-floor(x)-0.5) - 1
		a = a.add(c.flatten(w.Push).times(x * (1.5 - 0.5*x*x))) // a cubic is near enough to a cosine
	}
	return a.times(s.Unit)
}

// Source is a particle in flight that pulls on others.
type Source struct {
	Position   Vec
	Owner, Row uint32 // Row is where its group's strengths start
}

// Attract is the pull of sources on the other particles of their instances.
type Attract struct {
	Optional
	Strengths []float32
	Grouped   bool
	Group     Col
	Radius    float32
}

func (p *Attract) acceleration(c *StepCall, b Columns, s *Motion) Vec {
	owner, group, a := c.owner(b), uint32(0), Vec{0, 0, 0}
	if p.Grouped {
		group = toIndex(b[p.Group])
	}
	for _, source := range c.Sources {
		if owner == source.Owner {
			a = a.add(attraction(c.flatten(source.Position).sub(s.Position), p.Strengths[source.Row+group], p.Radius*s.Unit))
		}
	}
	return a.times(s.Unit)
}
