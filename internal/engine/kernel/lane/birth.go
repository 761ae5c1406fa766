package lane

// Birth is the kernel that starts particles.
type Birth struct {
	Seed   Seed
	Given  Given
	Disc   Disc
	Ball   Ball
	Box    Box
	Cone   Cone
	Path   Path
	InView InView
	Launch Launch
	Orbit  StartOrbit
	Store  StoreNewborn
}

// BirthCall is the arguments of one call of [Birth].
type BirthCall struct {
	Pool
	Requests []Request
	// Turning means that some instance turned during the last step.
	Turning bool
	// InView means that the world has a view, and that a view shape is this box.
	InView               bool
	ViewCenter, ViewHalf Vec
}

// Request is a run of births, evenly spaced in time. It fills one cache line.
type Request struct {
	// Source holds the instance's slot in its low [SlotBits], the emitter in the
	// next eight, and then the flags [OnTheWay], [FromParticle], [AtPointer] and [OnSurface].
	Source      uint32
	First, Salt uint32 // the keys are hashes of First, First + 1 and so on
	Tint        uint32

	// Share is how much of the step the first lives through, and ShareStep is added for each next one.
	Share, ShareStep float32
	LifetimeFactor   float32
	Count            int32

	Position Vec
	Ordinal  uint32 // of the first, among its instance's births from this emitter

	Velocity Vec
	Fan      int32 // the size of the burst that was asked for, or 0 for a rate
}

// The parts of [Request.Source].
const (
	SlotBits = 20
	// OnTheWay means that each particle starts where its instance was at that moment of the step.
	OnTheWay = 1 << 28
	// FromParticle means that the particles are children.
	FromParticle = 1 << 29
	// AtPointer means that the request's position is the pointer's.
	AtPointer = 1 << 30
	// OnSurface means that the children take a surface's frame. Until they are started, LifetimeFactor holds its normal, packed.
	OnSurface = 1 << 31
)

// The columns of scratch memory that [Birth] reads. It writes Share, which a [Step] of newborns reads.
const (
	RequestIndex Col = iota * Stride
	Number           // of the particle within its request
	SpreadAngle      // in turns, where the emitter has an even spread
	SizeFactor       // from a parameter
	SpeedFactor
	Share
	// FreeScratch is the first column that a program may give out.
	FreeScratch
)

// Newborn is the state of [Birth].
type Newborn struct {
	Key                uint32
	U, V, W            uint32 // the keys of its coordinates in the shape
	Position, Velocity Vec
	Place              Vec // in the shape
	Frame              Frame
	Scale, Angle       float32
}

// Seed reads a particle's request, and takes the pose of its instance.
type Seed struct {
	Life        Range
	ByParameter bool // the size has a factor
}

// Run is the stage.
func (p *Seed) Run(c *BirthCall, b, d Columns, s *Newborn) {
	r, i := c.Requests[bits(d[RequestIndex])], bits(d[Number])
	slot, onTheWay := r.Source&(1<<SlotBits-1), r.Source&OnTheWay == OnTheWay
	share, o := clamp(r.Share+r.ShareStep*float32(int32(i)), 0, 1), c.Owners[slot]
	s.Key = mix(mix(i+r.First) ^ r.Salt)
	s.U, s.V, s.W = s.Key, s.Key, s.Key
	b[Key], b[Owner], d[Share] = float(s.Key), float(slot), share
	b[Age], b[Life] = 0, clamp(p.Life.of(s.Key)*r.LifetimeFactor, 1e-6, Never)
	if c.Tinted {
		b[Tint] = float(r.Tint)
	}
	s.Position, s.Velocity = c.flatten(r.Position), c.flatten(r.Velocity)
	if onTheWay {
		s.Position = c.flatten(o.Origin.sub(o.Moved.times(share)))
	}
	s.Frame, s.Scale = Frame{Vec{0, 0, 0}, Vec{1, 0, 0}, Vec{0, 1, 0}, Vec{0, 0, 1}, 1}, 1
	if c.Posed {
		b[Unit] = 1
		if !c.Local {
			turn := c.flattenTurn(o.Turn)
			s.Scale, s.Angle = o.Scale, o.Angle
			if c.Turning {
				before, after := c.flattenTurn(o.TurnBefore), c.flattenTurn(o.TurnAfter)
				if onTheWay && differ(before, after, turn) {
					then := after.towards(before, share)
					if !c.Is3D {
						s.Angle += 2 * angleOf(abs(then.dot(turn)), (then.Z*turn.W-then.W*turn.Z)*pick(then.dot(turn) < 0, -1, 1))
					}
					turn = then
				}
			}
			s.Frame, b[Unit] = c.frame(Vec{0, 0, 0}, turn, o.Scale), o.Scale
			if c.Oriented {
				c.storeTurn(b, turn)
			}
		}
		if p.ByParameter {
			s.Scale *= d[SizeFactor]
		}
	}
}

// differ reports whether three orientations are not all the same.
func differ(q, r, u Quat) bool {
	return q.X != u.X || q.Y != u.Y || q.Z != u.Z || q.W != u.W || r.X != u.X || r.Y != u.Y || r.Z != u.Z || r.W != u.W
}

func (c *Pool) storeTurn(b Columns, q Quat) {
	b[c.Turn.Z], b[c.Turn.W] = q.Z, q.W
	if c.Is3D {
		b[c.Turn.X], b[c.Turn.Y] = q.X, q.Y
	}
}

// Launch moves a particle to its place in the shape, and gives it its velocity.
type Launch struct {
	Effect3D    bool
	Outward     bool
	Even        bool // the angle within the spread is given
	Aligned     bool // the sprite keeps the angle of the launch
	ByParameter bool // the speed has a factor
	KeepsCenter bool // Center holds the middle of the shape
	Normals     bool // the direction outward is in the scratch columns Normal
	OnSurface   bool // the frame is in the scratch columns Surface
	Normal      Cols
	Surface     SurfaceFrame
	Center      Cols
	Offset      Vec
	Axis        Vec
	Spread      Range  // in 2D, in turns
	Cone        Sphere // in 3D
	Any         Sphere // the direction outward from the very centre
	Speed       Range
}

// Run is the stage.
func (p *Launch) Run(c *BirthCall, b, d Columns, s *Newborn) {
	place, offset, axis := c.flatten(s.Place), c.flatten(p.Offset), c.flatten(p.Axis)
	if p.Outward {
		axis = place
		if p.Normals {
			axis = c.load(d, p.Normal)
		}
		axis = axis.unit()
		if axis.dot(axis) < 0.5 {
			axis = c.flatten(p.Any.of(s.Key))
		}
	}
	if c.Is3D {
		if p.Effect3D {
			axis = tilt(axis, p.Cone.of(s.Key))
		}
	}
	if !p.Effect3D {
		a := p.Spread.of(s.Key)
		if p.Even {
			a = d[SpreadAngle]
		}
		sin, cos := pick(a == 0, 0, sine(a)), pick(a == 0, 1, cosine(a))
		axis = Vec{axis.X*cos - axis.Y*sin, axis.X*sin + axis.Y*cos, 0}
	}
	if p.Aligned {
		s.Angle += angleOf(axis.X, axis.Y) * pick(s.Scale < 0, -1, 1)
	}
	frame := s.Frame
	if p.OnSurface {
		frame.X, frame.Y, frame.Z = c.load(d, p.Surface.X), c.load(d, p.Surface.Y), c.load(d, p.Surface.Z)
		s.Angle += angleOf(d[p.Surface.Cos], d[p.Surface.Sin])
	}
	if p.KeepsCenter {
		c.store(b, p.Center, s.Position.add(frame.vector(offset)))
	}
	speed := p.Speed.of(s.Key)
	if p.ByParameter {
		speed *= d[SpeedFactor]
	}
	s.Position = s.Position.add(frame.vector(place.add(offset)))
	s.Velocity = s.Velocity.add(frame.vector(axis.times(speed)))
}

// tilt turns v by the rotation that takes +z to the unit vector axis.
func tilt(axis, v Vec) Vec {
	sign := pick(axis.Z < 0, -1, 1)
	k := (axis.X*v.X + axis.Y*v.Y) / (1 + abs(axis.Z))
	return Vec{v.X - axis.X*k, v.Y - axis.Y*k, -sign * (axis.X*v.X + axis.Y*v.Y)}.add(axis.times(v.Z))
}

// StoreNewborn writes a particle's state, and the first values of its other columns.
type StoreNewborn struct {
	Copies    []ColumnCopy
	Constants []ColumnValue
}

// ColumnCopy is a column that takes another's value.
type ColumnCopy struct{ To, From Col }

// ColumnValue is a column that takes a constant.
type ColumnValue struct {
	To    Col
	Value float32
}

// Run is the stage.
func (p *StoreNewborn) Run(c *BirthCall, b, _ Columns, s *Newborn) {
	c.store(b, position(), s.Position.bounded())
	c.store(b, velocity(), s.Velocity.bounded())
	if c.Posed {
		b[Scale], b[Angle] = s.Scale, s.Angle
	}
	if c.Moves {
		c.store(b, move(), Vec{0, 0, 0})
	}
	for _, column := range p.Copies {
		b[column.To] = b[column.From]
	}
	for _, column := range p.Constants {
		b[column.To] = column.Value
	}
}
