package lane

// Collisions are swept. Casts find the first surface on each particle's way,
// and Respond takes it there and turns it. They repeat while anything hits.

// The columns in which casts leave the first contact.
const (
	Contact Col = ScratchSize + iota*Stride // the share of the way to it; 2 if there is none
	NX                                      // the surface's normal
	NY
	NZ
	sunk // how far inside the particle is
	bounce
	friction
	response
	Left // seconds of motion after the contact
	// CollisionSize is the length of scratch memory with these columns.
	CollisionSize
)

// The responses.
const (
	Bounce = iota
	Stick
	Die
)

// Surface is what a solid does to particles.
type Surface struct{ Bounce, Friction, Response float32 }

// Solid is a plane, unless a flag says otherwise.
type Solid struct {
	Box, Ball bool
	Center    Vec
	Normal    Vec
	Half      Vec
	Radius    float32
	Surface
}

type contact struct {
	share  float32
	normal Vec
	sunk   float32
}

func (p Frame) touch(s Columns, c contact, surface Surface) {
	if c.share <= 1 && c.share < s[Contact] && s[Left] > 0 {
		n := p.vectorIn(s, c.normal)
		s[Contact], s[sunk] = c.share, c.sunk*n.length()
		Cols{NX, NY, NZ}.set(s, n.unit())
		s[bounce], s[friction], s[response] = surface.Bounce, surface.Friction, surface.Response
	}
}

// Sweep readies particles for the casts.
type Sweep struct{}

// Lane describes the kernel.
func (p *Sweep) Lane(s Columns) { s[Contact], s[Left] = 2, s[Span] }

// Cast looks for contacts with solids.
type Cast struct {
	Frame
	Solids []Solid
}

// Lane describes the kernel.
func (p *Cast) Lane(s Columns) {
	at, d := p.pointOut(s, position().get(s)), p.vectorOut(s, way().get(s))
	for _, solid := range p.Solids {
		from, c := at.sub(solid.Center), contact{2, solid.Normal, 0}
		if solid.Box {
			c = castBox(from, d, solid.Half)
		} else if solid.Ball {
			c = castBall(from, d, solid.Radius)
		} else {
			height, fall := from.dot(solid.Normal), -d.dot(solid.Normal)
			c.share, c.sunk = pick(height < 0, 0, pick(fall > 0, height/fall, 2)), most(-height, 0)
		}
		p.touch(s, c, solid.Surface)
	}
}

func castBall(from, d Vec, radius float32) contact {
	distance, length, ahead := from.length(), d.length(), d.unit()
	miss := from.across(ahead) // from the centre to the nearest point of the line
	chord, nearest := radius*radius-miss.dot(miss), -from.dot(ahead)
	travel := most(nearest-sqrt(most(chord, 0)), 0)
	c := contact{pick(chord > 0 && nearest > 0, travel/length, 2), from.add(ahead.times(travel)).unit(), 0}
	if distance < radius {
		c = contact{0, choose(distance > 1e-12, from.unit(), Vec{1, 0, 0}), radius - distance}
	}
	return c
}

// slab returns the shares of the way d at which x enters and leaves -half to half.
func slab(x, d, half float32) (enter, leave float32) {
	ahead, speed := pick(d < 0, -x, x), abs(d)
	still := pick(abs(x) <= half, -Never, Never)
	return pick(speed > tiny, (-half-ahead)/speed, still), pick(speed > tiny, (half-ahead)/speed, -still)
}

// facing returns the unit vector against d along the axis where by is largest.
func facing(by, d Vec) Vec {
	x := by.X >= by.Y && by.X >= by.Z
	y := !x && by.Y >= by.Z
	return Vec{pick(x, against(d.X), 0), pick(y, against(d.Y), 0), pick(x || y, 0, against(d.Z))}
}

func against(x float32) float32 { return pick(x > 0, -1, 1) }

func largest(v Vec) float32 { return most(most(v.X, v.Y), v.Z) }

// castSlabs returns where the way d enters a box along each axis, and where it leaves.
func castSlabs(from, d, half Vec) (enter Vec, leave float32) {
	x0, x1 := slab(from.X, d.X, half.X)
	y0, y1 := slab(from.Y, d.Y, half.Y)
	z0, z1 := slab(from.Z, d.Z, half.Z)
	return Vec{x0, y0, z0}, least(least(x1, y1), z1)
}

func castBox(from, d, half Vec) contact {
	enters, leave := castSlabs(from, d, half)
	enter := largest(enters)
	c := contact{pick(enter >= 0 && enter <= leave, enter, 2), facing(enters, d), 0}
	if out := (Vec{abs(from.X) - half.X, abs(from.Y) - half.Y, abs(from.Z) - half.Z}); largest(out) < 0 {
		c = contact{0, facing(out, from.times(-1)), -largest(out)}
	}
	return c
}

// CastTiles looks for contacts with a grid, walking the cells on each
// particle's way. A particle that starts in a solid cell leaves it freely.
type CastTiles struct {
	Frame
	Surface
	Origin, PerCell Vec
	Size            Vec     // in cells
	Longest         float32 // the most cells on one way
	Cells           []float32
}

// Lane describes the kernel.
func (p *CastTiles) Lane(s Columns) {
	from := p.pointOut(s, position().get(s)).sub(p.Origin).mul(p.PerCell)
	d, half := p.vectorOut(s, way().get(s)).mul(p.PerCell), p.Size.times(0.5)
	enters, leave := castSlabs(from.sub(half), d, half)
	share, normal := most(largest(enters), 0), facing(enters, d)
	at := from.add(d.times(share))
	cell := Vec{clamp(floor(at.X), 0, p.Size.X-1), clamp(floor(at.Y), 0, p.Size.Y-1), clamp(floor(at.Z), 0, p.Size.Z-1)}
	end, entered, found, budget := least(leave, 1), largest(enters) >= 0, false, p.Longest
	for share <= end && budget > 0 && !found {
		inside := most(largest(cell.times(-1)), largest(cell.sub(p.Size))+1) <= 0
		index := clamp((cell.Z*p.Size.Y+cell.Y)*p.Size.X+cell.X, 0, 1<<22)
		found = entered && inside && p.Cells[whole(index)] > 0
		if !found {
			exits := Vec{-exit(from.X-cell.X, d.X), -exit(from.Y-cell.Y, d.Y), -exit(from.Z-cell.Z, d.Z)}
			share, normal = most(-largest(exits), 0), facing(exits, d)
			cell, entered, budget = cell.sub(normal), true, budget-1
		}
	}
	p.touch(s, contact{pick(found, share, 2), normal, 0}, p.Surface)
}

// exit returns the share of the way d at which x leaves 0 to 1.
func exit(x, d float32) float32 { return pick(abs(d) > tiny, (pick(d > 0, 1, 0)-x)/d, Never) }

// Respond takes particles to their contacts, and reports those that had one.
// K0 is then 1 for an impact, and 0 for a particle that only rests or slides.
type Respond struct {
	Last        bool // there will be no more casts, so a particle that hits goes no further
	Skin        float32
	Stuck, Halt Col // the response that stopped it, and the age at which it stopped spinning
}

// Lane describes the kernel.
func (p *Respond) Lane(b, s Columns) bool {
	t := s[Contact]
	hit := t <= 1 && b[Age]-s[Left]*(1-t)/s[Span]*s[Pace] <= b[Life] // it may die on the way
	if hit {
		n, d, a, h := Cols{NX, NY, NZ}.get(s), way().get(s), acceleration().get(s), s[Left]
		at, left := position().get(s).add(d.times(t)), h*(1-t)
		skin := p.Skin*s[Unit] + 4e-7*(abs(at.X*n.X)+abs(at.Y*n.Y)+abs(at.Z*n.Z))
		position().set(s, at.add(n.times(s[sunk]+skin)))

		// A step moves by the velocity at its middle. Bouncing the velocity at the
		// moment of contact keeps the height of a bounce the same at any step rate.
		gained := a.times(h * (t - 0.5))
		v, moving := velocity().get(s).add(gained), d.times(1/h).add(gained)
		into, press := most(-moving.dot(n), 0), most(-a.dot(n), 0)*s[Span]
		impact := into > 1.5*press+skin/s[Span]
		keep := 1 - s[friction]*pick(impact, 1, least(s[Span]*60, 1))
		if impact && s[bounce]*into > press {
			v = rebound(v, n, s[bounce], keep).add(a.times(left - s[Span]*0.5))
			d = rebound(moving, n, s[bounce], keep).add(a.times(left * 0.5)).times(left)
		} else {
			v, d = rebound(velocity().get(s), n, 0, keep), rebound(d.times(1-t), n, 0, keep)
			b[p.Halt] = pick(press > 0, least(b[p.Halt], b[Age]), b[p.Halt])
		}
		stops := s[response] != Bounce
		if stops {
			v, d = velocity().get(s), Vec{0, 0, 0}
			b[p.Stuck], b[p.Halt] = s[response], least(b[p.Halt], b[Age])
		}
		if p.Last {
			d = Vec{0, 0, 0}
		}
		velocity().set(s, v)
		way().set(s, d)
		s[K0], s[K1] = pick(impact || stops, 1, 0), left/s[Span]
		s[Left], s[Contact] = pick(stops, 0, left), 2
	} else {
		s[Left] = 0
	}
	return hit
}

func rebound(v, n Vec, bounce, keep float32) Vec {
	out := v.dot(n)
	return v.across(n).times(keep).add(n.times(pick(out < 0, -out*bounce, out)))
}
