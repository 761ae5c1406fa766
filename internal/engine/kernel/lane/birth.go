package lane

// Seed starts a run of particles that one request asked for. Its third
// argument holds 0, 1, 2 and so on.
type Seed struct {
	First, Salt, Owner, Tint uint32
	Skip                     float32 // particles of the request that are already born
	Share, ShareStep         float32
	Position, PositionStep   Vec
	Velocity                 Vec
	Scale, Angle             float32
	Speed, Longevity         float32 // multiply the speed and the lifetime
	Life                     Range
}

// Lane describes the kernel. It leaves the speed's multiplier in K0.
func (p *Seed) Lane(b, s, count Columns) {
	i := count[0] + p.Skip
	key := mix(mix(uint32(int32(i))+p.First) ^ p.Salt)
	b[Key], b[Owner], b[Tint] = float(key), float(p.Owner), float(p.Tint)
	b[Age], b[Life] = 0, clamp(p.Life.of(key)*p.Longevity, 1e-6, Never)
	b[Scale], b[Angle] = p.Scale, p.Angle
	position().set(s, p.Position.add(p.PositionStep.times(i)))
	velocity().set(s, p.Velocity)
	s[Share], s[K0] = clamp(p.Share+p.ShareStep*i, 0, 1), p.Speed
}

// Deal numbers particles in turn, from First, modulo Count.
type Deal struct {
	To           Col
	First, Count float32
	Base, Step   float32 // the column gets Base + Step * the number
}

// Lane describes the kernel.
func (p *Deal) Lane(m, count Columns) { m[p.To] = p.Base + p.Step*modulo(count[0]+p.First, p.Count) }

// The shapes leave a place, from the shape's centre, in DX, DY and DZ.

// Disc is a circle or a ring.
type Disc struct {
	Square, Around Range // the radius squared, and the angle in turns
	U, V           Vec
}

// Lane describes the kernel.
func (p *Disc) Lane(b, s Columns) { way().set(s, p.of(bits(b[Key]))) }

func (p *Disc) of(key uint32) Vec {
	r, a := sqrt(most(p.Square.of(key), 0)), p.Around.of(key)
	return p.U.times(r * cosine(a)).add(p.V.times(r * sine(a)))
}

// Ball is a filled sphere.
type Ball struct {
	Cube   Range // of the radius, as a share of Radius
	Radius float32
	Sphere Sphere
}

// Lane describes the kernel.
func (p *Ball) Lane(b, s Columns) {
	key := bits(b[Key])
	way().set(s, p.Sphere.of(key).times(p.Radius*cubeRoot(p.Cube.of(key))))
}

// Box is a box, a rectangle, a line or a point.
type Box struct{ X, Y, Z Range }

// Lane describes the kernel.
func (p *Box) Lane(b, s Columns) {
	key := bits(b[Key])
	way().set(s, Vec{p.X.of(key), p.Y.of(key), p.Z.of(key)})
}

// Cone is a cone, or in 2D a triangle, with its tip at the centre.
type Cone struct {
	Depth
	Axis        Vec   // from the tip to the middle of the base
	Along, Side Range // from 0 to 1, and from -1 to 1
	Base        Disc
}

// Lane describes the kernel.
func (p *Cone) Lane(b, s Columns) {
	key := bits(b[Key])
	u := p.Along.of(key)
	if p.Deep {
		way().set(s, p.Axis.add(p.Base.of(key)).times(cubeRoot(u)))
	} else {
		way().set(s, p.Axis.add(p.Base.U.times(p.Side.of(key))).times(sqrt(most(u, 0))))
	}
}

// Edge is a piece of a polyline, or a point. Edges form an alias table, which
// picks them by length in one look: a draw above Keep takes Other.
type Edge struct {
	From, Way Vec
	Keep      float32
	Other     uint32
}

// Path is a set of points or a polyline.
type Path struct {
	Edges              []Edge
	Last               float32
	Which, Keep, Along Range
}

// Lane describes the kernel.
func (p *Path) Lane(b, s Columns) {
	key := bits(b[Key])
	i := whole(clamp(floor(p.Which.of(key)), 0, p.Last))
	first := p.Edges[i]
	if p.Keep.of(key) > first.Keep {
		i = first.Other
	}
	e := p.Edges[i]
	way().set(s, e.From.add(e.Way.times(p.Along.of(key))))
}

// Launch moves seeded particles to their place in the shape and sets them off.
type Launch struct {
	Depth        // of the block
	Frame        // the instance's
	Solid   bool // the effect is 3D
	Outward bool
	Fanned  bool // K1 holds the angle within the spread
	Aligned bool // sprites keep the angle of the launch
	Homed   bool
	Home    Cols
	Offset  Vec
	Axis    Vec
	Spread  Range  // in 2D, in turns
	Cone    Sphere // in 3D
	Any     Sphere // the way out from the very centre
	Speed   Range
}

// Lane describes the kernel.
func (p *Launch) Lane(b, s Columns) {
	key, place, axis := bits(b[Key]), way().get(s), p.Axis
	if p.Outward {
		axis = place.unit()
		if axis.dot(axis) < 0.5 {
			axis = p.Any.of(key)
		}
	}
	if p.Solid {
		axis = tilt(axis, p.Cone.of(key))
	} else {
		a := p.Spread.of(key)
		if p.Fanned {
			a = s[K1]
		}
		sin, cos := sine(a), cosine(a)
		sin, cos = pick(a == 0, 0, sin), pick(a == 0, 1, cos)
		axis = Vec{axis.X*cos - axis.Y*sin, axis.X*sin + axis.Y*cos, 0}
	}
	if p.Aligned {
		b[Angle] += heading(axis.X, axis.Y) * pick(b[Scale] < 0, -1, 1)
	}
	origin := position().get(s)
	if p.Homed {
		p.store(b, p.Home, origin.add(p.vectorIn(s, p.Offset)))
	}
	p.store(b, Cols{X, Y, Z}, origin.add(p.vectorIn(s, place.add(p.Offset))).sane())
	p.store(b, Cols{VX, VY, VZ}, velocity().get(s).add(p.vectorIn(s, axis.times(p.Speed.of(key)*s[K0]))).sane())
}

// tilt turns v as it takes to bring +z to the unit vector axis.
func tilt(axis, v Vec) Vec {
	sign := pick(axis.Z < 0, -1, 1)
	k := (axis.X*v.X + axis.Y*v.Y) / (1 + abs(axis.Z))
	return Vec{v.X - axis.X*k, v.Y - axis.Y*k, -sign * (axis.X*v.X + axis.Y*v.Y)}.add(axis.times(v.Z))
}
