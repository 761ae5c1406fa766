package program

import (
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

func (p *Program) compileMotion() {
	integrate := &p.Step.Integrate
	integrate.Gravity, integrate.Drag = vec(p.Gravity), float32(p.Drag)
	integrate.Gravity.Y *= p.YSign
	integrate.Limited, integrate.MaxSpeed = p.MaxSpeed > 0, float32(p.MaxSpeed)
	p.unbounded = p.Drag > 0 && p.Drag*p.LongestLife() > 40 // the velocity can fade to denormals

	steer := &p.Step.Steer
	steer.Turning, steer.Drifting = len(p.TurnOverLife.Keys) > 0, p.VelocityOverLife != nil
	steer.On = steer.Turning || steer.Drifting || len(p.SpeedOverLife.Keys) > 0
	p.Deflected, p.unbounded = steer.On, p.unbounded || steer.On
	p.curves(&steer.Speed, "speed curve", &p.SpeedOverLife, 1, 1)
	if steer.Turning {
		steer.Space, steer.Axis = p.ownSpace(), p.planeNormal()
		p.curves(&steer.Turn, "turn curve", &p.TurnOverLife, 1.0/360, 0)
	}
	if v := p.VelocityOverLife; v != nil {
		p.curves(&steer.X, "x curve", &v.X, 1, 0)
		p.curves(&steer.Y, "y curve", &v.Y, float64(p.YSign), 0)
		p.curves(&steer.Z, "z curve", &v.Z, 1, 0)
	}
}

func (p *Program) compileOrbit() {
	o, circle := p.Orbit, &p.Step.Orbit.Circle
	if o == nil {
		return
	}
	u, v := p.Plane()
	p.Deflected, p.Step.Orbit.Space = true, p.ownSpace()
	circle.On, circle.U, circle.V = true, Vec(u), Vec(v)
	circle.LastU, circle.LastV = p.addSet("orbit.u", 0), p.addSet("orbit.v", 0)
	circle.Radius, circle.Angle = p.scaled("orbit radius", o.Radius, 1), p.scaled("orbit angle", o.Angle, 1.0/360)
	circle.Speed = p.scaled("orbit speed", o.Speed, 1/(360*p.target.StepRate))
	if o.EndRadius != nil {
		circle.Shrinks, circle.EndRadius = true, p.scaled("orbit end", *o.EndRadius, 1)
	}
	p.curves(&circle.RadiusOverLife, "orbit radius curve", &o.RadiusOverLife, 1, 1)
	p.curves(&circle.AngleOverLife, "orbit angle curve", &o.AngleOverLife, 1.0/360, 0)
	p.Birth.Orbit.Circle = *circle
}

// compilePaths adds a counter for each child that is born along a particle's path.
func (p *Program) compilePaths() {
	for i := range p.Children {
		if child := &p.Children[i]; child.On == effect.OnPath {
			p.countDistance(p.add("tread."+strconv.Itoa(i), 0), child.Spacing)
		}
	}
}

// countDistance keeps in a column the part of a spacing that each particle has gone since its last whole one.
func (p *Program) countDistance(count lane.Col, spacing float64) {
	distance := &p.Step.Distance
	distance.Counters = append(distance.Counters, lane.DistanceCounter{Count: count, Before: p.addScratch(), After: p.addScratch(), Spacing: float32(spacing)})
	if !distance.On {
		distance.On, distance.Start, p.Step.End.Notes = true, p.addScratchVector(), true
	}
}
