package plan

import (
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

type motion struct {
	coasts    bool // gravity and drag are all that the file asks for
	needsOwn  bool // some kernel works in the instance's frame
	coast     lane.Coast
	integrate lane.Integrate
	forces    []lane.Force
	swirl     lane.Swirl
	noise     lane.Noise
	attract   lane.Attract
	steer     []lane.Sample
	orbiting  lane.Orbit
	orbitBy   [2]lane.Sample
	fly       lane.Fly
	solids    []lane.Solid
	remember  lane.Remember

	goals []lane.Target
}

// Listener hears of what happens to particles in a step, while the scratch
// still describes it. Lane i is counted from the start of b and s.
type Listener interface {
	Collided(b lane.Columns, s *Scratch, i int)
	Arrived(b lane.Columns, s *Scratch, i int)
	Trod(child int, b lane.Columns, s *Scratch, i int)
}

// Has reports whether a trigger of the emitter starts children or raises events.
func (e *Emitter) Has(on effect.Trigger) bool {
	return slices.Contains(e.Events, on) || slices.ContainsFunc(e.Children, func(c effect.Child) bool { return c.On == on })
}

// up returns what the y of a vector in world axes is multiplied by.
func (e *Emitter) up() float64 {
	if e.Upright {
		return -1
	}
	return 1
}

// poolUp is up for what has no frame, and so works in the pool's axes.
func (e *Emitter) poolUp() float32 {
	if e.Local {
		return 1
	}
	return float32(e.up())
}

func (e *Emitter) planMotion() {
	m, rate := &e.motion, e.setting.StepRate
	gravity := effect.Vec3{X: e.Gravity.X, Y: e.Gravity.Y * e.up(), Z: e.Gravity.Z}
	m.integrate = lane.Integrate{Gravity: Vec(gravity), Drag: float32(e.Drag), Limited: e.MaxSpeed > 0, MaxSpeed: float32(e.MaxSpeed)}
	for _, f := range e.Forces {
		m.forces = append(m.forces, Force(f, e.Solid))
	}
	for _, c := range e.Colliders {
		m.solids = append(m.solids, Collider(c, e.Solid))
	}
	m.swirl = lane.Swirl{
		Depth: e.Depth, Home: e.Home, Axis: e.pole(),
		Radial: e.ranged("radial", e.RadialAcceleration, 1), Tangential: e.ranged("tangential", e.TangentialAcceleration, 1),
	}
	if e.Noise != nil {
		m.noise = lane.Noise{Waves: waves(e.Noise, e.Solid), Born: e.Born, PerStep: float32(e.Noise.Speed / rate / beats)}
		for i := range m.noise.Waves {
			wave := &m.noise.Waves[i]
			wave.Number.Y, wave.Push.Y = wave.Number.Y*e.poolUp(), wave.Push.Y*e.poolUp()
		}
	}
	if e.steers() {
		m.steer = append(m.steer, e.sample("speed curve", e.SpeedOverLife, 1, 1, lane.T, lane.K0))
		if len(e.TurnOverLife.Keys) > 0 {
			m.steer = append(m.steer, e.sample("turn curve", e.TurnOverLife, 1.0/360, 0, lane.T, lane.K1))
		}
		if v := e.VelocityOverLife; v != nil {
			m.steer = append(m.steer, e.sample("x curve", v.X, 1, 0, lane.T, lane.K2),
				e.sample("y curve", v.Y, e.up(), 0, lane.T, lane.K3), e.sample("z curve", v.Z, 1, 0, lane.T, lane.K4))
		}
	}
	if e.Orbit != nil {
		e.planOrbit()
	}
	if e.Targets != nil {
		e.planFlight()
	}
	m.remember = lane.Remember{Since: e.since, Interval: float32(e.interval)}
	for i, to := range slices.Backward(e.history) {
		from := Position
		if i > 0 {
			from = e.history[i-1]
		}
		m.remember.Shifts = append(m.remember.Shifts, lane.Shift{To: to.X, From: from.X}, lane.Shift{To: to.Y, From: from.Y})
		if e.Deep {
			m.remember.Shifts = append(m.remember.Shifts, lane.Shift{To: to.Z, From: from.Z})
		}
	}
	m.needsOwn = len(m.forces)+len(m.solids)+len(e.TurnOverLife.Keys) > 0 || e.swirls() || e.Orbit != nil || e.Targets != nil
	fades := e.Drag > 0 && e.Drag*e.longest() > 40 // to denormals, which Coast does not flush
	m.coasts = !m.needsOwn && e.Stride == Velocity && e.Noise == nil && e.MaxSpeed == 0 && len(e.history) == 0 && !fades && !e.Has(effect.OnPath)
}

func (e *Emitter) planOrbit() {
	o := e.Orbit
	u, v := e.Plane()
	e.orbiting = lane.Orbit{
		Depth: e.Depth, Radius: e.ranged("orbit radius", o.Radius, 1), Angle: e.ranged("orbit angle", o.Angle, 1.0/360),
		Speed: e.ranged("orbit speed", o.Speed, 1/(360*e.setting.StepRate)), U: Vec(u), V: Vec(v), LastU: e.lastU, LastV: e.lastV,
	}
	if e.orbiting.Shrinks = o.EndRadius != nil; e.orbiting.Shrinks {
		e.orbiting.EndRadius = e.ranged("orbit end", *o.EndRadius, 1)
	}
	e.orbitBy = [2]lane.Sample{
		e.sample("orbit radius curve", o.RadiusOverLife, 1, 1, lane.TEnd, lane.K0),
		e.sample("orbit angle curve", o.AngleOverLife, 1.0/360, 0, lane.TEnd, lane.K1),
	}
}

// GroupCount returns how many groups the emitter deals, which is at least one.
func (e *Emitter) GroupCount() int {
	if e.Groups == nil {
		return 1
	}
	return e.Groups.Count
}

func (e *Emitter) planFlight() {
	t, f := e.Targets, &e.Flight
	f.Delay, f.Duration = e.steps("delay", t.Delay.Min, t.Delay.Max), e.steps("flight", t.Duration.Min, t.Duration.Max)
	if f.Hold = lane.Never; t.Hold > 0 {
		f.Hold = float32(t.Hold * e.setting.StepRate)
	}
	e.fly = lane.Fly{
		Depth: e.Depth, Flight: *f, Dies: t.Arrive == effect.ArriveDie, Step: float32(1 / e.setting.StepRate),
		Release: e.ranged("release", t.ReleaseSpeed, 1), Scatter: anywhere("release", e.Solid),
	}
	around := &e.fly.Scatter.Around
	around.Middle, around.Step = around.Middle*e.poolUp(), around.Step*e.poolUp()
	groups := e.GroupCount()
	for i, p := range e.Goals {
		e.goals = append(e.goals, lane.Target{Position: Vec(p), Group: uint32(i % groups)})
	}
	if s := t.Sources; s != nil {
		e.attract = lane.Attract{Grouped: e.Group != 0, Group: e.Group, Radius: float32(s.Radius)}
		for i := range groups * groups {
			row := s.Strength[i/groups%len(s.Strength)]
			e.attract.Strengths = append(e.attract.Strengths, float32(row[i%groups%len(row)]))
		}
	}
}

// FileTargets returns the points that the file gives its particles.
func (e *Emitter) FileTargets() []lane.Target { return e.goals }

func (e *Emitter) tuneMotion(tempo float32) {
	span := float32(float64(tempo) / e.setting.StepRate)
	damp, g := float32(geom.Decay(e.Drag*float64(span))), e.integrate.Gravity
	e.integrate.Span, e.integrate.Damp, e.orbiting.Tempo = span, damp, tempo
	e.coast = lane.Coast{Depth: e.Depth, Kick: lane.Vec{X: g.X * span, Y: g.Y * span, Z: g.Z * span}, Damp: damp, Span: span}
}

// Reach returns what the Stride columns are multiplied by to give the way gone in a step.
func (e *Emitter) Reach() float32 {
	if e.Stride == Velocity {
		return e.coast.Span
	}
	return 1
}

func (e *Emitter) frames(b, s lane.Columns, n int) {
	e.run.Frames(&lane.Frames{Depth: e.Depth, Local: e.Local, Owners: e.Owners}, b, s, n)
}

// Frames readies the scratch for a kernel that works in world coordinates.
func (e *Emitter) Frames(b, s lane.Columns, n int) lane.Frame {
	if e.Local {
		e.frames(b, s, n)
	}
	return lane.Frame{Framed: e.Local}
}

func (e *Emitter) orbit(b, s lane.Columns, n int, own lane.Frame, birth bool) {
	e.run.Sample(&e.orbitBy[0], b, s, n)
	e.run.Sample(&e.orbitBy[1], b, s, n)
	orbit := e.orbiting
	orbit.Frame, orbit.Birth = own, birth
	e.run.Orbit(&orbit, b, s, n)
}

// Coasting reports whether a whole step is now [Emitter.Coast] alone.
func (e *Emitter) Coasting() bool {
	return e.coasts && !e.Irregular && len(e.Outside.Forces) == 0 && (!e.Local || !e.Posed)
}

// Coast returns the step of a coasting emitter.
func (e *Emitter) Coast() lane.Coast { return e.coast }

// Advance moves n particles by a step, or young ones by their share of it, and
// leaves the dead in scratch.Hits. It changes nothing in the emitter, so several
// goroutines may advance different blocks.
func (e *Emitter) Advance(b lane.Columns, scratch *Scratch, n int, young bool, listener Listener) {
	s, run, out := scratch.Columns, e.run, &e.Outside
	if !young && e.Coasting() {
		run.Coast(&e.coast, b, n, &scratch.Hits)
		return
	}
	run.Begin(&lane.Begin{
		Depth: e.Depth, Irregular: e.Irregular, Local: e.Local, Young: young,
		Sticky: e.Stuck != 0, Stuck: e.Stuck, Owners: e.Owners, Span: e.coast.Span,
	}, b, s, n)
	own, world := lane.Frame{Framed: !e.Local}, lane.Frame{Framed: e.Local}
	if e.Local || e.needsOwn {
		e.frames(b, s, n)
	}
	e.accelerate(b, s, n, own, world)
	integrate := e.integrate
	integrate.Frame = world
	run.Integrate(&integrate, s, n)
	if e.steer != nil {
		for i := range e.steer {
			run.Sample(&e.steer[i], b, s, n)
		}
		run.Steer(&lane.Steer{Own: own, World: world, Turning: len(e.TurnOverLife.Keys) > 0, Drifting: e.VelocityOverLife != nil, Axis: e.swirl.Axis}, s, n)
	}
	if e.Orbit != nil {
		e.orbit(b, s, n, own, false)
	}
	var spent kernel.Hits // those that die by arriving
	if e.Targets != nil {
		fly := e.fly
		fly.Own, fly.World, fly.Owners = own, world, e.Owners
		if run.Fly(&fly, b, s, n, &scratch.Hits); fly.Dies {
			spent = scratch.Hits
		}
		for i := range scratch.Hits.All {
			listener.Arrived(b, scratch, i)
		}
	}
	if len(e.solids)+len(out.Solids)+len(out.Tiles) > 0 {
		e.collide(b, scratch, n, own, world, listener)
	}
	if len(e.history) > 0 {
		run.Remember(&e.remember, b, s, n)
	}
	run.End(&lane.End{Depth: e.Depth, Strays: e.Stride != Velocity, Stride: e.Stride, Sticky: e.Stuck != 0, Stuck: e.Stuck}, b, s, n, &scratch.Hits)
	scratch.Hits.Merge(&spent, 0)
	for child, count := range e.treads {
		if count != 0 {
			var passed kernel.Hits
			run.Tread(&lane.Tread{Count: count, Spacing: float32(e.Children[child].Spacing)}, b, s, n, &passed)
			for i := range passed.All {
				listener.Trod(child, b, scratch, i)
			}
		}
	}
}

func (e *Emitter) accelerate(b, s lane.Columns, n int, own, world lane.Frame) {
	if len(e.forces) > 0 {
		e.run.Forces(&lane.Forces{Frame: own, List: e.forces, Weight: 1}, s, n)
	}
	if len(e.Outside.Forces) > 0 {
		e.run.Forces(&lane.Forces{Frame: world, List: e.Outside.Forces, Weight: float32(e.WorldForces)}, s, n)
	}
	if e.Home.X != 0 {
		swirl := e.swirl
		swirl.Frame = own
		e.run.Swirl(&swirl, b, s, n)
	}
	if e.Noise != nil {
		e.run.Noise(&e.noise, b, s, n)
	}
	if len(e.Outside.Sources) > 0 {
		attract := e.attract
		attract.Sources = e.Outside.Sources
		e.run.Attract(&attract, b, s, n)
	}
}

// contacts is the most surfaces that a particle meets in one step.
const contacts = 4

func (e *Emitter) collide(b lane.Columns, scratch *Scratch, n int, own, world lane.Frame, listener Listener) {
	s := scratch.Columns
	respond := lane.Respond{Skin: 0.002, Stuck: e.Stuck, Halt: e.Halt}
	if e.Solid {
		respond.Skin /= PixelsPerMetre
	}
	e.run.Sweep(&lane.Sweep{}, s, n)
	for round := range contacts {
		if len(e.solids) > 0 {
			e.run.Cast(&lane.Cast{Frame: own, Solids: e.solids}, s, n)
		}
		if len(e.Outside.Solids) > 0 {
			e.run.Cast(&lane.Cast{Frame: world, Solids: e.Outside.Solids}, s, n)
		}
		for _, tiles := range e.Outside.Tiles {
			tiles.Frame = world
			e.run.CastTiles(&tiles, s, n)
		}
		respond.Last = round == contacts-1
		if e.run.Respond(&respond, b, s, n, &scratch.Hits); scratch.Hits == (kernel.Hits{}) {
			return
		}
		if listener != nil {
			for i := range scratch.Hits.All {
				if scratch.At(lane.K0, i) > 0 {
					listener.Collided(b, scratch, i)
				}
			}
		}
	}
}

// Holding reports whether the particle at the start of b, which has a target, has reached it.
func (e *Emitter) Holding(b lane.Columns) bool {
	var hits kernel.Hits
	e.run.Flying(&lane.Flying{Flight: e.Flight}, b, 1, &hits)
	return !hits.Has(0) && b[e.Flight.Due] >= 0 && b[e.Flight.Due] <= b[lane.Age]
}
