package lane

// Step is the kernel that moves particles. It marks those that die, and notes
// those to which something happened that a child or an event may follow.
type Step struct {
	Begin     Begin
	Frame     FindFrame
	Forces    Forces
	Integrate Integrate
	Steer     Steer
	Revolve   Revolve
	Pointer   Pointer
	Orbit     Orbit
	Fly       Fly
	Collide   Collide
	Trail     RecordTrail
	Face      Face
	Distance  CountDistance
	End       End
}

// StepCall is the arguments of one call of [Step].
type StepCall struct {
	Pool
	// Newborn means that the particles live through only their [Share] of the step.
	Newborn bool
	// An instance whose time runs fast takes a step in several rounds. First
	// says that this is the first, and Later is how many are still to come.
	First bool
	Later float32
	// Prefetch means that the pool is far larger than the cache.
	Prefetch bool

	// What the game and the file have put in the particles' way.

	Forces    []ForceSet
	Colliders []ColliderSet
	Grids     []Grid
	Sources   []Source
	// Pointing means that the pointer acts, from PointerAt in the world.
	Pointing  bool
	PointerAt Vec
}

// MaxRounds is the most rounds in a step. Beyond it they are longer than a usual step.
const MaxRounds = 64

// The columns of scratch memory in which [Step] describes the particles that it notes.
const (
	// Happened has a bit for each of [MaxContacts], and then [Arrived] and [Passed].
	Happened = RequestIndex
	// Gained is the steps of age that a particle gained.
	Gained = Number
)

// The bits of [Happened], after those of the contacts.
const (
	Arrived = 1 << (MaxContacts + iota) // at a target
	Passed                              // a mark along its path
)

// Motion is the state of [Step].
type Motion struct {
	Position, Velocity, Acceleration Vec
	Move                             Vec     // the distance still to go in this step
	Age                              float32 // at the start
	Gained                           float32 // steps of age
	Total                            float32 // steps of age, over all rounds
	Seconds                          float32 // of motion
	// Lag is half of the time by which this step is shorter than a usual one.
	Lag      float32
	Unit     float32 // the pool's length of one of the effect's units
	Frame    Frame
	Idle     bool // it takes no part in this round
	Happened uint32

	Marked, Noted bool
}

// lifeShare returns how far through its life a particle is, a share of the way through the step.
func (s *Motion) lifeShare(b Columns, share float32) float32 {
	return minOf((s.Age+s.Gained*share)*(1/b[Life]), 1)
}

func (s *Motion) note(what uint32) { s.Happened, s.Noted = s.Happened|what, true }

// fromWorldAxes takes a vector in world axes and the effect's units to the pool's coordinates.
func (s *Motion) fromWorldAxes(c *StepCall, v Vec) Vec {
	v = c.flatten(v)
	if c.Local {
		v = s.Frame.rotate(v)
	}
	return v.times(s.Unit)
}

// Begin reads a particle, and decides how much time passes for it.
type Begin struct {
	Sticky bool
	Stuck  Col
}

// Run is the stage.
func (p *Begin) Run(c *StepCall, b, d Columns, s *Motion) {
	if c.Prefetch {
		prefetchNextBlock(b)
	}
	s.Position, s.Velocity, s.Age = c.load(b, position()), c.load(b, velocity()), b[Age]
	s.Total, s.Unit = 1, 1
	if c.Posed {
		s.Unit = abs(b[Unit])
	}
	if c.Newborn {
		s.Total = d[Share]
	}
	s.Gained, s.Seconds = s.Total, s.Total*c.Seconds
	if c.TimeScaled {
		scale := c.Owners[c.owner(b)].TimeScale
		round := maxOf(scale*(1.0/MaxRounds), 1)
		s.Total *= scale
		s.Gained = clamp(s.Total-c.Later*round, 0, round)
		s.Seconds = pick(s.Age < b[Life], s.Gained*c.Seconds, 0) // it may have died in an earlier round
		s.Lag = pick(scale < 1 || round > 1, 0.5*(c.Seconds-s.Seconds), 0)
		s.Idle = s.Gained == 0 && c.Later > 0
	}
	if p.Sticky {
		s.Seconds = pick(b[p.Stuck] > 0, 0, s.Seconds)
	}
}

func prefetchNextBlock(b Columns) {
	prefetch(b, X+Stride)
	prefetch(b, Y+Stride)
	prefetch(b, VX+Stride)
	prefetch(b, VY+Stride)
	prefetch(b, Age+Stride)
	prefetch(b, Life+Stride)
}

// FindFrame finds the frame that converts to the pool's coordinates. For local
// particles it converts from the world's. For others it converts from their
// instance's, with the scale and orientation that the instance had at their birth.
type FindFrame struct{ Optional }

// Run is the stage.
func (p *FindFrame) Run(c *StepCall, b, _ Columns, s *Motion) {
	o := c.Owners[c.owner(b)]
	turn, scale := Quat{0, 0, 0, 1}, float32(1)
	if c.Local {
		turn, scale = o.Turn, o.Scale
	} else if c.Posed {
		turn, scale = c.turnAtBirth(b), b[Unit]
	}
	s.Frame = c.frame(o.Origin, turn, scale)
	if c.Local {
		s.Frame = s.Frame.inverse()
	}
}

// Integrate adds gravity, applies damping, drag and the speed limit, and finds the distance to go.
type Integrate struct {
	Gravity  Vec
	Drag     float32
	Kept     float32 // what drag leaves of the velocity in a usual step
	Limited  bool
	MaxSpeed float32
	Damping  Damping
}

// Run is the stage.
func (p *Integrate) Run(c *StepCall, b, _ Columns, s *Motion) {
	h, kept := s.Seconds, p.Kept
	if h != c.Seconds {
		kept = decay(p.Drag * h)
	}
	// A step moves by the velocity at its end, so its error depends on its length. One
	// of another length than usual makes up the difference, and so follows the same path.
	lagging := float32(1)
	if s.Lag != 0 {
		lagging = decay(p.Drag * maxOf(s.Lag, 0))
	}
	a := s.Acceleration.add(s.fromWorldAxes(c, p.Gravity))
	if p.Damping.On {
		a = a.sub(p.Damping.deceleration(b, s, s.Velocity.add(a.times(h))))
	}
	v := s.Velocity.add(a.times(h * lagging)).times(kept)
	ahead := v.add(a.times(s.Lag)).times(lagging)
	if p.Limited {
		limit := p.MaxSpeed * s.Unit
		if v.dot(v) > limit*limit && !s.Idle {
			v = v.times(limit / v.length())
			ahead = v
		}
	}
	s.Acceleration, s.Velocity, s.Move = a, v, ahead.times(h)
}

// Steer changes the distance to go by curves over the particle's life.
type Steer struct {
	Optional
	Space             // the instance's
	Turning, Drifting bool
	Axis              Vec
	Speed             Curves // multiplies it
	Turn              Curves // turns it about Axis, in turns
	X, Y, Z           Curves // a velocity to add
}

// Run is the stage.
func (p *Steer) Run(c *StepCall, b, _ Columns, s *Motion) {
	t := s.lifeShare(b, 0.5)
	d := s.Move.times(p.Speed.at(b, t))
	if p.Turning {
		turn, axis := p.Turn.at(b, t), c.axis(p.Axis)
		d = p.vectorFromPool(s.Frame, d)
		flat := d.perpendicular(axis)
		d = p.vectorToPool(s.Frame, d.add(flat.times(cosine(turn)-1)).add(axis.cross(flat).times(sine(turn))))
	}
	if p.Drifting {
		d = d.add(s.fromWorldAxes(c, Vec{p.X.at(b, t), p.Y.at(b, t), p.Z.at(b, t)}).times(s.Seconds))
	}
	s.Move = d
}

// axis returns an axis to turn about, which in 2D is always z.
func (c *Pool) axis(v Vec) Vec {
	axis := Vec{0, 0, 1}
	if c.Is3D {
		axis = v
	}
	return axis
}

// RecordTrail adds the place where the step began to a particle's trail, every Interval steps.
type RecordTrail struct {
	Optional
	Shifts   []ColumnCopy
	Since    Col // steps since the newest point
	Interval float32
}

// Run is the stage.
func (p *RecordTrail) Run(_ *StepCall, b, _ Columns, s *Motion) {
	since := b[p.Since]
	if since >= p.Interval {
		for _, shift := range p.Shifts {
			b[shift.To] = b[shift.From]
		}
		since = 0
	}
	b[p.Since] = since + s.Gained
}

// Face keeps the direction in which a particle last moved, so that it outlasts the motion.
type Face struct {
	Optional
	Facing Cols
}

// Run is the stage.
func (p *Face) Run(c *StepCall, b, _ Columns, s *Motion) {
	d := pickVec(s.Seconds > 0, s.Move, s.Velocity)
	if d.dot(d) > 1e-14*(s.Unit*s.Unit) && s.Gained > 0 {
		c.store(b, p.Facing, d)
	}
}

// CountDistance notes the particles that pass a mark along their path.
type CountDistance struct {
	Optional
	Counters []DistanceCounter
	Start    Cols // in scratch: where the step began
}

// DistanceCounter counts how many times Spacing a particle has gone.
type DistanceCounter struct {
	Count         Col // the part of a spacing since the last mark
	Before, After Col // in scratch: the count at each end of the step
	Spacing       float32
}

// Run is the stage.
func (p *CountDistance) Run(c *StepCall, b, d Columns, s *Motion) {
	start := c.load(b, position())
	distance := s.Position.add(s.Move).sub(start).length()
	c.store(d, p.Start, start)
	for _, counter := range p.Counters {
		before := b[counter.Count]
		after := before + minOf(distance/(counter.Spacing*s.Unit), 1e6)
		d[counter.Before], d[counter.After], b[counter.Count] = before, after, after-floor(after)
		if after >= 1 {
			s.note(Passed)
		}
	}
}

// End moves a particle the rest of the way, and writes it back.
type End struct {
	// Bounded is for motion that could grow without limit, or shrink to denormals.
	Bounded bool
	Notes   bool
	Sticky  bool
	Stuck   Col
}

// Run is the stage.
func (p *End) Run(c *StepCall, b, d Columns, s *Motion) {
	at, v := s.Position.add(s.Move), s.Velocity
	if p.Bounded {
		at, v = at.bounded(), v.bounded()
	}
	if c.Moves {
		moved := at.sub(c.load(b, position())).times(1 / s.Total)
		if c.TimeScaled {
			if !c.First {
				moved = moved.add(c.load(b, move()))
			}
		}
		if s.Total > 0 {
			c.store(b, move(), moved)
		}
	}
	c.store(b, position(), at)
	c.store(b, velocity(), v)
	age := s.Age + s.Gained
	b[Age] = age
	s.Marked = s.Marked || age >= b[Life]
	if p.Sticky {
		s.Marked = s.Marked || b[p.Stuck] == Die
	}
	if p.Notes {
		d[Happened], d[Gained] = float(s.Happened), s.Gained
	}
}
