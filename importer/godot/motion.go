package godot

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// acceleration returns what turns one of Godot's accelerations into the effect's.
func (s *system) acceleration() float64 {
	scale, _ := s.space.scale(s.is3D)
	return scale * s.tempo * s.tempo
}

func (s *system) setMotion() {
	e := &s.e
	e.Gravity = s.vec3(s.space.vector(s.flatten(s.gravity)).Scale(s.tempo * s.tempo))
	e.InheritVelocity = s.process.number("inherit_velocity_ratio", 0)
	s.setDamping()
	e.RadialAcceleration = s.steady("radial_accel", s.param("radial_accel"), s.acceleration())

	// A tangential acceleration turns about z in a plane, and otherwise about the way up from gravity.
	axis := zAxis
	if !s.flat {
		axis = s.gravity.Scale(-1)
		if axis == (geom.Vec{}) && !s.isCPU {
			axis = yAxis
		}
	}
	if p := s.param("tangential_accel"); !p.isZero() {
		e.TangentialAcceleration = s.steady("tangential_accel", p, s.acceleration()*s.turnSign("tangential_accel", axis))
	}
	s.setOrbit()
}

// steady returns a setting whose curve the format has no place for.
func (s *system) steady(name string, p param, times float64) effect.Range {
	if p.at == nil || p.isZero() {
		return p.span(times)
	}
	if len(convert.Curve(sampleTimes(p.corners), convert.Round(p.at(0)), p.at).Keys) > 0 {
		s.Warn(name+"_curve", "its mean over the life is used")
	}
	return p.span(times * p.mean())
}

// turnSign returns 1 or -1 for a turn about an axis that goes with or against
// mote's turns, and 0 with a warning for an axis that mote does not turn about.
func (s *system) turnSign(field string, axis geom.Vec) float64 {
	if axis == (geom.Vec{}) {
		return 0
	}
	own, name := zAxis, "z"
	if s.is3D {
		own, name = yAxis, "y"
	}
	along := s.space.vector(axis).Unit().Dot(own) * s.space.handedness()
	if math.Abs(along) < 0.7 {
		s.Warn(field, "is left out, since it does not turn about "+name)
		return 0
	}
	return math.Copysign(1, along)
}

// setDamping joins damping and linear_accel, which both act along the velocity.
func (s *system) setDamping() {
	damping, push := s.param("damping"), s.param("linear_accel")
	if s.process.flag("particle_flag_damping_as_friction", false) {
		s.setFriction(damping)
		damping = param{}
	}
	damping.low, damping.high = max(damping.low, 0), max(damping.high, 0)
	unit, speed := s.acceleration(), s.param("initial_velocity")
	curved := damping.at != nil && !damping.isZero() || push.at != nil && !push.isZero()
	pushed := s.gravity != (geom.Vec{}) || !s.param("radial_accel").isZero() || !s.param("tangential_accel").isZero()
	if !curved || pushed || speed.middle() <= 0 {
		s.e.Damping = convert.Sum(s.steady("damping", damping, unit), s.steady("linear_accel", push, -unit))
		return
	}

	// With no other force a particle goes straight, so the curves can be summed into one of its speed.
	const steps = 200
	launch, _ := s.place.scale(s.is3D)
	share := func(draw float64) func(float64) float64 {
		start := speed.middle() * launch * s.tempo
		times, shares := []float64{0}, []float64{1}
		for i := range steps {
			t, last := (float64(i)+0.5)/steps, shares[i]
			if last > 0 {
				last += (push.value(1-draw, t) - max(damping.value(draw, t), 0)) * unit * s.meanLife() / steps / start
			}
			times, shares = append(times, float64(i+1)/steps), append(shares, max(last, 0))
		}
		return func(t float64) float64 { return convert.Interpolate(times, shares, t) }
	}
	s.e.SpeedOverLife = convert.Mix(sampleTimes(), 1, share(0), share(1))
	if speed.low != speed.high {
		s.Warn("damping_curve, linear_accel_curve", "every particle slows as one of the mean speed does")
	}
}

// setFriction follows a damping that grows with the square of the speed.
func (s *system) setFriction(damping param) {
	const mass = 0.05 // Godot's constant
	slowing := mass * damping.middle() * damping.mean() * math.Abs(s.param("initial_velocity").middle()) * s.meanLife() * s.tempo
	if slowing > 0 {
		s.e.SpeedOverLife = convert.Curve(sampleTimes(), 1, func(t float64) float64 { return 1 / (1 + slowing*t) })
		s.Warn("particle_flag_damping_as_friction", "every particle slows as one of the mean speed does")
	}
}

func (s *system) meanLife() float64 { return convert.Middle(s.e.Lifetime) }

func (s *system) setOrbit() {
	const name = "orbit_velocity"
	orbit, curves := s.param(name), s.process.curves(name+"_curve")
	switch {
	case orbit.isZero():
	case s.flat:
		if !s.isOldStyle(name) {
			orbit.curve = curves[2]
		}
		s.e.OrbitalSpeed = s.steady(name, orbit, -360*s.tempo*s.turnSign(name, zAxis))
		if s.e.Align == effect.AlignVelocity && (s.isGodot3 || s.isCPU) {
			s.Warn(name, "turns the sprites too, since they are aligned with all of their motion")
		}
	case s.isCPU || s.isGodot3 || orbit.at == nil && curves[1].at == nil: // Godot does not orbit then
	default: // the curves say how fast it turns about each axis
		orbit.curve = curves[1]
		if curves[1].at != nil {
			s.e.OrbitalSpeed = s.steady(name, orbit, 360*s.tempo*s.turnSign(name, yAxis))
		}
		if curves[0].at != nil && curves[0].mean() != 0 || curves[2].at != nil && curves[2].mean() != 0 {
			s.Warn(name+"_curve", "the turns about x and z are left out")
		}
	}
}

// setAddedVelocities reads the settings of Godot 4 that move a particle without changing its own velocity.
func (s *system) setAddedVelocities() {
	e := &s.e
	scale, _ := s.space.scale(s.is3D)
	speed := scale * s.tempo
	if radial := s.param("radial_velocity"); !radial.isZero() {
		s.setRadialVelocity(radial, speed)
	}
	s.setDirectionalVelocity()
	limit := s.process.curve("velocity_limit_curve")
	if limit.at == nil {
		return
	}
	times := sampleTimes(limit.corners)
	e.MaxSpeed = max(convert.Round(math.Abs(convert.Peak(times, limit.at))*speed), 1e-5)
	if len(convert.Curve(times, convert.Round(limit.at(0)), limit.at).Keys) > 0 {
		typical := clamp(math.Abs(convert.Middle(e.Speed))+geom.Vec(e.Gravity).Len()*s.meanLife()/2, 1e-5, e.MaxSpeed)
		e.SpeedOverLife = convert.Curve(times, 1, func(t float64) float64 { return min(math.Abs(limit.at(t))*speed/typical, 1) })
		s.Warn("velocity_limit_curve", "every particle slows as one of the mean speed does")
	}
}

// setRadialVelocity turns a speed away from the node into a launch, which is exact if nothing else moves the particle.
func (s *system) setRadialVelocity(radial param, unit float64) {
	e := &s.e
	own, added := e.Speed, radial.span(unit*radial.mean())
	atCenter := e.Shape.Type == effect.ShapePoint
	pushed := e.Gravity != (effect.Vec3{}) || e.Damping != (effect.Range{}) || e.RadialAcceleration != (effect.Range{})
	switch {
	case own == (effect.Range{}):
		e.Direction, e.Spread, e.Speed = effect.Direction{Outward: true}, 0, added
		if !pushed {
			e.Speed, e.SpeedOverLife = radial.span(unit), convert.Curve(sampleTimes(radial.corners), 1, radial.factor)
		}
	case !atCenter && math.Abs(convert.Middle(added)) > math.Abs(convert.Middle(own)):
		e.Direction, e.Spread, e.Speed = effect.Direction{Outward: true}, 0, added
	default:
		e.Speed = convert.Sum(own, added)
	}
	if pushed || own != (effect.Range{}) && (!atCenter || radial.at != nil) {
		s.Warn("radial_velocity", "becomes part of the speed at birth, so paths differ")
	}
}

func (s *system) setDirectionalVelocity() {
	const name = "directional_velocity"
	low, high := s.bounds(name, 1)
	curves := s.process.curves(name + "_curve")
	if curves[0].at == nil && curves[1].at == nil && curves[2].at == nil {
		return
	}
	at := func(t float64) geom.Vec {
		var v [3]float64
		for i, c := range curves {
			if c.at != nil {
				v[i] = c.at(t)
			}
		}
		return s.project2D(s.space.vector(s.flatten(geom.Vec{X: v[0], Y: v[1], Z: v[2]}))).Scale(s.tempo)
	}
	times := sampleTimes(curves[0].corners, curves[1].corners, curves[2].corners)
	along := func(axis geom.Vec) effect.Curve {
		return convert.Mix(times, 0, func(t float64) float64 { return at(t).Dot(axis) * low }, func(t float64) float64 { return at(t).Dot(axis) * high })
	}
	s.e.VelocityOverLife = &effect.VelocityCurves{X: along(xAxis), Y: along(yAxis), Z: along(zAxis)}
}

// setTurbulence stands curl noise and drag in for Godot's turbulence, which
// turns each step's velocity a share of the way towards the noise's direction.
func (s *system) setTurbulence() {
	o, e := s.process, &s.e
	if !o.flag("turbulence_enabled", false) {
		return
	}
	low, high := s.bounds("turbulence_influence", 0.1)
	fps := s.node.number("fixed_fps", 30)
	if fps <= 0 {
		fps = 1 / convert.Frame
	}
	influence := clamp((low+high)/2*o.curve("turbulence_influence_over_life").mean(), 0, 1)
	speed := math.Abs(convert.Middle(e.Speed)) + geom.Vec(e.Gravity).Len()*s.meanLife()/4
	scale, _ := s.space.scale(s.is3D)
	// Godot's slider, from 0 to 10, sets the noise's frequency by this rule.
	frequency := 4 * (1 - math.Pow(clamp(o.number("turbulence_noise_scale", 9), 0, 10)/10, 0.25))
	width := scale / max(frequency, 0.001)
	rate := min(influence*fps*s.tempo, 1000)
	e.Drag = convert.Round(rate / 2)
	// Swirls are at least a step wide, or their pushes would cancel out.
	e.Noise = &effect.Noise{
		Strength: convert.Round(rate * speed), Scale: clamp(convert.Round(max(width, speed/fps)), 0.001, 1e5),
		Speed: convert.Round(o.vector("turbulence_noise_speed", geom.Vec{}).Len() + math.Abs(o.number("turbulence_noise_speed_random", 0.2))),
	}
	s.Warn("turbulence_enabled", "curl noise and drag stand in for it, so paths differ")
}
