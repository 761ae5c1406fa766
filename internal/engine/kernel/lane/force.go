package lane

// Force is an attractor unless a flag says otherwise.
type Force struct {
	Vortex, Wind   bool
	Position, Axis Vec
	Strength       float32
	Radius         float32
}

// pull returns an inverse-square attraction over the way d, softened within radius.
func pull(d Vec, strength, radius float32) Vec {
	rr := radius * radius
	q := most(d.dot(d)+rr, tiny)
	return d.times(1 / sqrt(q)).times(strength * (rr / q))
}

// Forces adds attractors, vortices and winds to the acceleration.
type Forces struct {
	Frame
	List   []Force
	Weight float32
}

// Lane describes the kernel.
func (p *Forces) Lane(s Columns) {
	at, a := p.pointOut(s, position().get(s)), Vec{0, 0, 0}
	for _, f := range p.List {
		if f.Wind {
			a = a.add(f.Axis.times(f.Strength))
		} else if f.Vortex {
			d := at.sub(f.Position).across(f.Axis)
			a = a.add(f.Axis.cross(d).times(f.Strength * (2 * f.Radius / most(d.dot(d)+f.Radius*f.Radius, tiny))))
		} else {
			a = a.add(pull(f.Position.sub(at), f.Strength, f.Radius))
		}
	}
	accelerate(s, p.vectorIn(s, a.times(p.Weight)))
}

// Swirl adds acceleration away from and around the place of birth.
type Swirl struct {
	Depth
	Frame              // the instance's
	Home               Cols
	Axis               Vec
	Radial, Tangential Range
}

// Lane describes the kernel.
func (p *Swirl) Lane(b, s Columns) {
	key, d := bits(b[Key]), p.vectorOut(s, position().get(s).sub(p.load(b, p.Home)))
	accelerate(s, p.vectorIn(s, d.unit().times(p.Radial.of(key)).add(p.Axis.cross(d).unit().times(p.Tangential.of(key)))))
}

// Wave is a plane wave that pushes across its own direction, so that it has no divergence.
type Wave struct {
	Number, Push Vec
	Phase, Beats float32 // Beats is whole, so that the noise repeats after one cycle
}

// Noise adds curl noise, as a sum of waves, to the acceleration.
type Noise struct {
	Waves   []Wave
	Born    Col // where in its cycle the noise was at the particle's birth
	PerStep float32
}

// Lane describes the kernel.
func (p *Noise) Lane(b, s Columns) {
	unit, a := s[Unit], Vec{0, 0, 0}
	at, cycle := position().get(s).times(1/unit), b[p.Born]+s[Time]*p.PerStep
	for _, w := range p.Waves {
		x := w.Number.dot(at) + w.Beats*cycle + w.Phase
		x = 4*abs(x-floor(x)-0.5) - 1
		a = a.add(w.Push.times(x * (1.5 - 0.5*x*x))) // a cubic is near enough to a cosine
	}
	accelerate(s, a.times(unit))
}

// Source is a particle in flight that pulls on others.
type Source struct {
	Position   Vec
	Owner, Row uint32 // Row is where its group's strengths start
}

// Attract adds the pull of sources to the acceleration of their instances' particles.
type Attract struct {
	Sources   []Source
	Strengths []float32
	Grouped   bool
	Group     Col
	Radius    float32
}

// Lane describes the kernel.
func (p *Attract) Lane(b, s Columns) {
	at, owner, unit, group, a := position().get(s), bits(b[Owner]), s[Unit], uint32(0), Vec{0, 0, 0}
	if p.Grouped {
		group = whole(b[p.Group])
	}
	for _, source := range p.Sources {
		if owner == source.Owner {
			a = a.add(pull(source.Position.sub(at), p.Strengths[source.Row+group], p.Radius*unit))
		}
	}
	accelerate(s, a.times(unit))
}
