package lane

// Damping is a deceleration along the velocity that does not depend on the speed.
type Damping struct {
	Optional
	Amount Range
}

// deceleration is never more than stops a particle whose velocity would be v at the end of the step.
func (p *Damping) deceleration(b Columns, s *Motion, v Vec) Vec {
	return v.times(minOf(p.Amount.of(bits(b[Key]))*s.Unit/maxOf(v.length(), 1e-9), 1/maxOf(s.Seconds, 1e-9)))
}
