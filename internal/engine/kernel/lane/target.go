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

// Summoned in a particle's Due column asks [Fly] to time its flight, after its
// delay. Redirected asks for a new flight at once.
const (
	Summoned   = -1
	Redirected = -2
)

// Aim gives newborns the points that their turns pick.
type Aim struct {
	Depth
	Flight
	Turn   Col
	Points []Target
	Count  float32
}

// Target is a point to fly to.
type Target struct {
	Position Vec
	Group    uint32
}

// Lane describes the kernel.
func (p *Aim) Lane(b Columns) {
	p.store(b, p.Goal, p.Points[whole(clamp(modulo(b[p.Turn], p.Count), 0, p.Count-1))].Position)
	b[p.Due] = Summoned
}

// Fly takes the place of forces and collisions for particles that are on their
// way or holding. A flight is the cubic that leaves with the particle's velocity
// and ends at rest on the goal, found anew in each step so that the goal can
// move. The kernel reports arrivals.
type Fly struct {
	Depth
	Flight
	Own, World Frame
	Owners     []Instance
	Dies       bool
	Step       float32 // in seconds
	Release    Range
	Scatter    Sphere
}

// Lane describes the kernel.
func (p *Fly) Lane(b, s Columns) bool {
	key, was, age := bits(b[Key]), s[Time], b[Age]
	if due := b[p.Due]; due < 0 {
		b[p.Due] = was + pick(due == Summoned, most(p.Delay.of(key), 0), 0)
		b[p.Until] = p.arrival(b) + p.Hold
		b[Life] = most(b[Life], p.arrival(b)+1)
	}
	if b[p.Due] < Never && b[p.Until] <= was {
		b[p.Due] = Never
		velocity().set(s, velocity().get(s).add(p.Scatter.of(key).times(p.Release.of(key)*s[Unit])))
	}
	arrived := false
	if b[p.Due] < age && was < age {
		goal := p.load(b, p.Goal)
		goal = choose(p.Owners[bits(b[Owner])].Aimed > 0, p.World.pointIn(s, goal), p.Own.pointIn(s, goal))
		end := most(p.arrival(b), b[p.Due]*(1+1e-6)+1e-6)
		left := most(end-was, 1e-6)
		u, seconds := least((age-was)/left, 1), left*p.Step
		d, v := goal.sub(position().get(s)), p.load(b, Cols{VX, VY, VZ})
		at := position().get(s).add(d.times(u * u * (3 - 2*u))).add(v.times(seconds * u * (1 - u) * (1 - u)))
		there := age >= end
		position().set(s, choose(there, goal, at))
		velocity().set(s, choose(there, Vec{0, 0, 0}, d.times(6*u*(1-u)/seconds).add(v.times((1-u)*(1-3*u)))))
		way().set(s, Vec{0, 0, 0})
		s[Span] = 0
		arrived = there && was < end
		if p.Dies { // its arrival fell in time that was skipped
			b[Life] = pick(was >= end, least(b[Life], age), b[Life])
		}
	}
	return arrived
}

// Flying reports the particles that are on their way.
type Flying struct{ Flight }

// Lane describes the kernel.
func (p *Flying) Lane(b Columns) bool {
	return b[p.Due] >= 0 && b[p.Due] <= b[Age] && b[Age] < p.arrival(b)
}
