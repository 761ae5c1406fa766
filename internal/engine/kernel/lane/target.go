package lane

// Flight is the columns and timing of particles that fly to targets. All times are ages.
type Flight struct {
	Goal            Cols
	Due             Col // when it sets off; Never if it is free
	Until           Col // when it lets go
	Delay, Duration Range
	Hold            float32
}

func (f Flight) arrival(b Columns) float32 { return b[f.Due] + f.Duration.of(bits(b[Key])) }

// These values of a particle's Due column ask [Fly] to time a new flight.
const (
	AfterDelay = -1
	AtOnce     = -2
)

// Target is a point to fly to.
type Target struct {
	Position Vec
	Group    uint32
}

// Fly takes the place of forces and collisions for particles that are on their
// way to a target or holding there. A flight is the cubic that leaves with the
// particle's velocity and ends at rest on the goal. It is found again in each
// step, so that the goal can move.
type Fly struct {
	Optional
	Flight
	Own, World Space
	Dies       bool
	Step       float32 // in seconds
	Release    Range
	Scatter    Sphere
}

// Run is the stage.
func (p *Fly) Run(c *StepCall, b, _ Columns, s *Motion) {
	key, was, age := bits(b[Key]), s.Age, s.Age+s.Gained
	if due := b[p.Due]; due < 0 && !s.Idle {
		b[p.Due] = was + pick(due == AfterDelay, maxOf(p.Delay.of(key), 0), 0)
		b[p.Until] = p.arrival(b) + p.Hold
		b[Life] = maxOf(b[Life], p.arrival(b)+1)
	}
	if b[p.Due] < Never && b[p.Until] <= was && !s.Idle {
		b[p.Due] = Never
		s.Velocity = s.Velocity.add(c.flatten(p.Scatter.of(key)).times(p.Release.of(key) * s.Unit))
	}
	if b[p.Due] < age && was < age {
		goal := c.load(b, p.Goal)
		goal = pickVec(c.Owners[c.owner(b)].Aimed > 0, p.World.pointToPool(s.Frame, goal), p.Own.pointToPool(s.Frame, goal))
		end := maxOf(p.arrival(b), b[p.Due]*(1+1e-6)+1e-6)
		left := maxOf(end-was, 1e-6)
		u, seconds := minOf((age-was)/left, 1), left*p.Step
		d, v := goal.sub(s.Position), c.load(b, velocity())
		at := s.Position.add(d.times(u * u * (3 - 2*u))).add(v.times(seconds * u * (1 - u) * (1 - u)))
		there := age >= end
		s.Position = pickVec(there, goal, at)
		s.Velocity = pickVec(there, Vec{0, 0, 0}, d.times(6*u*(1-u)/seconds).add(v.times((1-u)*(1-3*u))))
		s.Move, s.Seconds = Vec{0, 0, 0}, 0
		if there && was < end {
			s.note(Arrived)
		}
		if p.Dies {
			s.Marked = there
		}
	}
}
