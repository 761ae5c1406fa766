package program

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Force returns a checked force as kernels take it.
func Force(f *effect.Force, is3D bool) lane.Force {
	force := lane.Force{
		Vortex: f.Type == effect.ForceVortex, Wind: f.Type == effect.ForceWind,
		Position: vec(f.Position), Axis: unit(f.Axis), Strength: float32(f.Strength), Radius: float32(f.Radius),
	}
	if force.Vortex && !is3D {
		force.Axis = lane.Vec{Z: 1}
	}
	return force
}

// ForceFault says what is wrong with a force that the game gives, or returns "".
func ForceFault(f *effect.Force, is3D bool) string {
	switch {
	case f.Type != effect.ForceAttractor && f.Type != effect.ForceVortex && f.Type != effect.ForceWind:
		return "needs a type: attractor, vortex or wind"
	case f.Type != effect.ForceWind && f.Radius < 1e-6:
		return "needs a radius above 0"
	case f.Axis == effect.Vec3{} && (f.Type == effect.ForceWind || f.Type == effect.ForceVortex && is3D):
		return "needs an axis with a length"
	}
	return ""
}

func (p *Program) compileForces() {
	for i := range p.Forces {
		p.forces = append(p.forces, Force(&p.Forces[i], p.Effect3D))
		p.ownSpace()
	}
	if p.RadialAcceleration != (effect.Range{}) || p.TangentialAcceleration != (effect.Range{}) {
		swirl := &p.Step.Forces.Swirl
		swirl.On, swirl.Space, swirl.Center, swirl.Axis = true, p.ownSpace(), p.birthCenter(), p.planeNormal()
		swirl.Radial, swirl.Tangential = p.scaled("radial", p.RadialAcceleration, 1), p.scaled("tangential", p.TangentialAcceleration, 1)
	}
	if p.OrbitalSpeed != (effect.Range{}) {
		revolve := &p.Step.Revolve
		revolve.On, revolve.Space, revolve.Center, revolve.Axis = true, p.ownSpace(), p.birthCenter(), p.planeNormal()
		revolve.Speed, p.Deflected = p.scaled("orbital speed", p.OrbitalSpeed, radians), true
	}
	if p.Damping != (effect.Range{}) {
		damping := &p.Step.Integrate.Damping
		damping.On, damping.Amount, p.unbounded = true, p.scaled("damping", p.Damping, 1), true
	}
	if p.Noise != nil {
		noise := &p.Step.Forces.Noise
		noise.On, noise.Waves, noise.Born = true, waves(p.Noise, p.Effect3D), p.addLabel("born", 0)
		noise.PerStep = float32(p.Noise.Speed / p.target.StepRate / noiseCycle)
		for i := range noise.Waves {
			noise.Waves[i].Number.Y *= p.poolYSign()
			noise.Waves[i].Push.Y *= p.poolYSign()
		}
	}
}

// birthCenter returns the columns that hold where the emitter stood at a particle's birth.
func (p *Program) birthCenter() lane.Cols {
	launch := &p.Birth.Launch
	if !launch.KeepsCenter {
		launch.KeepsCenter, launch.Center, p.unbounded = true, p.addCopy("home", Position, true), true
	}
	return launch.Center
}

// noiseCycle is about how many times the noise changes before it repeats.
const noiseCycle = 32

// waves returns curl noise whose swirls are about scale wide, with a mean square of strength squared.
func waves(n *effect.Noise, is3D bool) []lane.Wave {
	const golden = 137.50776405003785 // degrees: no two waves line up
	list := make([]lane.Wave, 5)
	if is3D {
		list = make([]lane.Wave, 7)
	}
	push := n.Strength * math.Sqrt(2/float64(len(list)))
	for i := range list {
		k := float64(i)
		sin, cos := geom.SinCos(float64(k*golden) + 23)
		along, across := geom.Vec{X: cos, Y: sin}, geom.Vec{X: -sin, Y: cos}
		if is3D {
			rise := (k + 0.5) / float64(len(list))
			along = along.Scale(math.Sqrt(1 - float64(rise*rise))).Add(geom.Vec{Z: rise})
			across = geom.About(along, k*101).Turn(across)
		}
		number := (0.36 + float64(0.4*float64(i*3%len(list)))/float64(len(list))) / n.Scale
		list[i] = lane.Wave{
			Number: Vec(along.Scale(number)), Push: Vec(across.Scale(push)),
			Phase: float32(k * k * 0.37), Frequency: float32((noiseCycle/3 + 2*i + 1) * (1 - i%2*2)),
		}
	}
	return list
}
