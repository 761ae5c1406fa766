package lane

// MaxContacts is the most surfaces that a particle meets in one step.
const MaxContacts = 4

// The responses.
const (
	Bounce = iota
	Stick
	Die
)

// Surface is what a collider does to particles.
type Surface struct{ Bounce, Friction, Response float32 }

// Collider is a plane, unless a flag says otherwise.
type Collider struct {
	Box, Ball bool
	Center    Vec
	Normal    Vec
	Half      Vec
	Radius    float32
	Surface
}

// ColliderSet is the file's colliders, or the game's.
type ColliderSet struct {
	Space
	List []Collider
}

// contact is the first point of a surface on a particle's way.
type contact struct {
	share  float32 // of the way to it; 2 if there is none
	normal Vec
	depth  float32 // how far inside the particle starts
	Surface
}

// nearer returns the first of two contacts. The second is in the coordinates of a space.
func nearer(first, next contact, space Space, f Frame) contact {
	if next.share <= 1 && next.share < first.share {
		n := space.vectorToPool(f, next.normal)
		first = contact{next.share, n.unit(), next.depth * n.length(), next.Surface}
	}
	return first
}

// Collide sweeps a particle along its way. It takes the particle to the first
// surface that it meets, turns it, and goes on with the rest of the way.
type Collide struct {
	Optional
	Contacts     []ContactRecord
	Boxes, Balls bool // the call may have such colliders
	Tiles        bool // and grids
	Sticky       bool
	Notes        bool    // impacts are noted
	Skin         float32 // the gap left between a particle and a surface
	Stuck        Col     // the response that stopped it
	Halt         Col     // the age at which it stopped spinning
}

// ContactRecord is the scratch columns that describe one of a particle's contacts.
type ContactRecord struct {
	Bit                  uint32 // in [Happened]
	Last                 bool   // the particle goes no further in this step
	At, Velocity, Normal Cols
	Left                 Col // the share of the step that is still to come
}

// Run is the stage.
func (p *Collide) Run(c *StepCall, b, d Columns, s *Motion) {
	left := s.Seconds
	for _, record := range p.Contacts {
		hit := p.cast(c, s)
		if !(hit.share <= 1 && left > 0) {
			break
		}
		if s.Age+s.Gained-left*(1-hit.share)/s.Seconds*s.Gained > b[Life] { // it dies on the way
			break
		}
		left = p.respond(c, b, d, s, hit, record, left)
	}
}

func (p *Collide) cast(c *StepCall, s *Motion) contact {
	first := contact{2, Vec{0, 0, 0}, 0, Surface{0, 0, 0}}
	for _, set := range c.Colliders {
		at, move := set.pointFromPool(s.Frame, s.Position), set.vectorFromPool(s.Frame, s.Move)
		for _, collider := range set.List {
			first = nearer(first, p.castOne(c, collider, at.sub(c.flatten(collider.Center)), move), set.Space, s.Frame)
		}
	}
	if p.Tiles {
		for _, grid := range c.Grids {
			at, move := grid.pointFromPool(s.Frame, s.Position), grid.vectorFromPool(s.Frame, s.Move)
			first = nearer(first, grid.cast(c, at, move), grid.Space, s.Frame)
		}
	}
	return first
}

func (p *Collide) castOne(c *StepCall, collider Collider, from, move Vec) contact {
	hit := contact{2, c.flatten(collider.Normal), 0, collider.Surface}
	if height, fall := from.dot(hit.normal), -move.dot(hit.normal); height < maxOf(fall, 0) || height == fall && fall > 0 {
		hit.share, hit.depth = pick(height < 0, 0, height/fall), maxOf(-height, 0)
	}
	if p.Boxes {
		if collider.Box {
			hit.share, hit.normal, hit.depth = castBox(c, from, move, collider.Half)
		}
	}
	if p.Balls {
		if collider.Ball {
			hit.share, hit.normal, hit.depth = castBall(from, move, collider.Radius)
		}
	}
	return hit
}

// respond takes a particle to a contact, with h seconds of motion to come, and returns the seconds that are left.
func (p *Collide) respond(c *StepCall, b, d Columns, s *Motion, hit contact, record ContactRecord, h float32) float32 {
	t, n, move, a := hit.share, hit.normal, s.Move, s.Acceleration
	at, left := s.Position.add(move.times(t)), h*(1-t)
	skin := p.Skin*s.Unit + 4e-7*(abs(at.X*n.X)+abs(at.Y*n.Y)+abs(at.Z*n.Z))
	s.Position = at.add(n.times(hit.depth + skin))

	// A step moves by the velocity at its middle. Bouncing the velocity at the
	// moment of contact keeps the height of a bounce the same at any step rate.
	gained := a.times(h * (t - 0.5))
	v, moving := s.Velocity.add(gained), move.times(1/h).add(gained)
	into, press := maxOf(-moving.dot(n), 0), maxOf(-a.dot(n), 0)*s.Seconds
	impact := into > 1.5*press+skin/s.Seconds // and not a particle that rests or slides
	keep := 1 - hit.Friction*pick(impact, 1, minOf(s.Seconds*60, 1))
	if impact && hit.Bounce*into > press {
		v = rebound(v, n, hit.Bounce, keep).add(a.times(left - s.Seconds*0.5))
		move = rebound(moving, n, hit.Bounce, keep).add(a.times(left * 0.5)).times(left)
	} else {
		v, move = rebound(s.Velocity, n, 0, keep).bounded(), rebound(move.times(1-t), n, 0, keep)
		b[p.Halt] = pick(press > 0, minOf(b[p.Halt], s.Age+s.Gained), b[p.Halt])
	}
	stops := false
	if p.Sticky {
		stops = hit.Response != Bounce
		if stops {
			v, move = s.Velocity, Vec{0, 0, 0}
			b[p.Stuck], b[p.Halt] = hit.Response, minOf(b[p.Halt], s.Age+s.Gained)
		}
	}
	if record.Last {
		move = Vec{0, 0, 0}
	}
	s.Velocity, s.Move = v, move
	if p.Notes {
		if impact || stops {
			s.note(record.Bit)
			c.store(d, record.At, s.Position)
			c.store(d, record.Velocity, v)
			c.store(d, record.Normal, n)
			d[record.Left] = left / s.Seconds
		}
	}
	return pick(stops, 0, left)
}

func rebound(v, n Vec, bounce, keep float32) Vec {
	out := v.dot(n)
	return v.perpendicular(n).times(keep).add(n.times(pick(out < 0, -out*bounce, out)))
}

func castBall(from, d Vec, radius float32) (share float32, normal Vec, depth float32) {
	distance, length, ahead := from.length(), d.length(), d.unit()
	miss := from.perpendicular(ahead) // from the centre to the nearest point of the line
	chord, nearest := radius*radius-miss.dot(miss), -from.dot(ahead)
	travel, inside := maxOf(nearest-sqrt(maxOf(chord, 0)), 0), distance < radius
	n := from.add(ahead.times(pick(inside, 0, travel))).unit()
	return pick(inside, 0, pick(chord > 0 && nearest > 0, travel/length, 2)),
		pickVec(inside && distance <= 1e-12, Vec{1, 0, 0}, n), maxOf(radius-distance, 0)
}

// slab returns the shares of the way d at which x enters and leaves -half to half.
func slab(x, d, half float32) (enter, leave float32) {
	ahead, speed := pick(d < 0, -x, x), abs(d)
	still := pick(abs(x) <= half, -Never, Never)
	return pick(speed > tiny, (-half-ahead)/speed, still), pick(speed > tiny, (half-ahead)/speed, -still)
}

// castSlabs returns where the way d enters a box along each axis, and where it leaves.
func castSlabs(c *StepCall, from, d, half Vec) (enter Vec, leave float32) {
	x0, x1 := slab(from.X, d.X, half.X)
	y0, y1 := slab(from.Y, d.Y, half.Y)
	z0, z1 := float32(-Never), float32(Never)
	if c.Is3D {
		z0, z1 = slab(from.Z, d.Z, half.Z)
	}
	return Vec{x0, y0, z0}, minOf(minOf(x1, y1), z1)
}

// faceAgainst returns the unit vector against d along the axis where by is largest.
func faceAgainst(c *StepCall, by, d Vec) Vec {
	x := by.X >= by.Y && by.X >= by.Z
	y := !x && by.Y >= by.Z
	return c.flatten(Vec{pick(x, against(d.X), 0), pick(y, against(d.Y), 0), pick(x || y, 0, against(d.Z))})
}

func against(x float32) float32 { return pick(x > 0, -1, 1) }

func largest(v Vec) float32 { return maxOf(maxOf(v.X, v.Y), v.Z) }

func castBox(c *StepCall, from, d, half Vec) (share float32, normal Vec, depth float32) {
	enters, leave := castSlabs(c, from, d, half)
	enter, out := largest(enters), Vec{abs(from.X) - half.X, abs(from.Y) - half.Y, -Never}
	if c.Is3D {
		out.Z = abs(from.Z) - half.Z
	}
	inside := largest(out) < 0
	return pick(inside, 0, pick(enter >= 0 && enter <= leave, enter, 2)),
		faceAgainst(c, pickVec(inside, out, enters), pickVec(inside, from.times(-1), d)), maxOf(-largest(out), 0)
}
