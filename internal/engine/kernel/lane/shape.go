package lane

// Each shape is a stage of [Birth] that picks a place, from the shape's centre.

// Disc is a circle or a ring.
type Disc struct {
	Optional
	Square, Around Range // the radius squared, and the angle in turns
	U, V           Vec
}

// Run is the stage.
func (p *Disc) Run(_ *BirthCall, _, _ Columns, s *Newborn) { s.Place = p.at(s) }

func (p *Disc) at(s *Newborn) Vec {
	r, a := sqrt(maxOf(p.Square.of(s.V), 0)), p.Around.of(s.U)
	return p.U.times(r * cosine(a)).add(p.V.times(r * sine(a)))
}

// Ball is a filled sphere.
type Ball struct {
	Optional
	AboutY bool  // its angle runs about +y, and not +z
	Cube   Range // of the radius, as a share of Radius
	Radius float32
	Sphere Sphere
}

// Run is the stage.
func (p *Ball) Run(c *BirthCall, _, _ Columns, s *Newborn) {
	if c.Is3D {
		v := p.Sphere.at(s.U, s.V)
		if p.AboutY {
			v = Vec{v.X, v.Z, -v.Y}
		}
		s.Place = v.times(p.Radius * cubeRoot(p.Cube.of(s.W)))
	}
}

// Box is a box, a rectangle or a line.
type Box struct {
	Optional
	X, Y, Z Range
}

// Run is the stage.
func (p *Box) Run(_ *BirthCall, _, _ Columns, s *Newborn) {
	s.Place = Vec{p.X.of(s.U), p.Y.of(s.V), p.Z.of(s.W)}
}

// Cone is a cone, or in 2D a triangle, with its tip at the centre.
type Cone struct {
	Optional
	Effect3D    bool
	Axis        Vec   // from the tip to the middle of the base
	Along, Side Range // from 0 to 1, and from -1 to 1
	Base        Disc
}

// Run is the stage.
func (p *Cone) Run(c *BirthCall, _, _ Columns, s *Newborn) {
	u := p.Along.of(s.W)
	s.Place = p.Axis.add(p.Base.U.times(p.Side.of(s.U))).times(sqrt(maxOf(u, 0)))
	if c.Is3D {
		if p.Effect3D {
			s.Place = p.Axis.add(p.Base.at(s)).times(cubeRoot(u))
		}
	}
}

// Edge is a piece of a polyline, or a point. Edges form an alias table, which
// picks them by length in constant time: a random number above Keep takes Other.
type Edge struct {
	From   Vec
	Keep   float32
	Vector Vec
	Other  uint32
}

// Path is a set of points or a polyline.
type Path struct {
	Optional
	Edges              []Edge
	Last               float32
	Which, Keep, Along Range
}

// Run is the stage.
func (p *Path) Run(_ *BirthCall, _, _ Columns, s *Newborn) {
	i := toIndex(clamp(floor(p.Which.of(s.Key)), 0, p.Last))
	first := p.Edges[i]
	if p.Keep.of(s.Key) > first.Keep {
		i = first.Other
	}
	e := p.Edges[i]
	s.Place = e.From.add(e.Vector.times(p.Along.of(s.Key)))
}
