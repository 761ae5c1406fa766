package libgdx

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// steers reports whether libGDX follows the angle's curve, even a level one.
func (s *source) steers() bool { return len(s.angle.times) > 1 }

func (s *source) motion(e *effect.Emitter) {
	if s.attached {
		e.Space = effect.SpaceLocal
	}
	s.turning(e)
	if !s.velocity.active && e.Align == effect.AlignNone {
		return
	}
	heading, turn := s.sum(s.angle.multiplied(-1))
	convert.Aim(e, heading)
	if !s.velocity.active {
		return // not even wind or gravity moves it
	}
	e.TurnOverLife = turn
	e.Speed, e.SpeedOverLife = s.product(s.velocity)
	drift := effect.VelocityCurves{X: s.curve(s.wind), Y: s.curve(s.gravity.multiplied(-1))}
	if len(drift.X.Keys)+len(drift.Y.Keys) > 0 {
		e.VelocityOverLife = &drift
		if e.Align == effect.AlignVelocity {
			s.Warn("aligned", "sprites turn along their motion with wind and gravity, which libGDX leaves out")
		}
	}
}

// turning sets the sprite's rotation. libGDX adds the heading to it only on the
// paths through its code that set a rotation at all.
func (s *source) turning(e *effect.Emitter) {
	if rotation := s.rotation.multiplied(-1); rotation.straight() {
		e.Rotation, e.EndRotation = rotation.low, &rotation.high
	} else {
		e.Rotation, e.RotationOverLife = s.sum(rotation)
	}
	turns := len(s.rotation.times) > 1
	switch {
	case !s.aligned:
	case s.steers() && turns && s.velocity.active && !s.angle.level():
		e.Align = effect.AlignVelocity
	case s.steers() && turns && s.velocity.active,
		!s.steers() && (s.velocity.active || (s.rotation.active && !turns)):
		e.Align = effect.AlignLaunch
	}
}
