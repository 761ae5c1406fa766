package lane

// InView is the stage of [Birth] for the view shape. It follows the [Box] that stands in while there is no view.
type InView struct {
	Optional
	X, Y   Range // from -1 to 1
	Offset Vec   // as in [Launch]
}

// Run is the stage.
func (p *InView) Run(c *BirthCall, _, d Columns, s *Newborn) {
	atPointer, placed := c.Requests[bits(d[RequestIndex])].Source&AtPointer == AtPointer, false
	center, place := s.Position, Vec{0, 0, 0}
	if c.InView {
		placed = true
		center = pickVec(atPointer, center, c.flatten(c.ViewCenter))
		place = pickVec(atPointer, place, Vec{p.X.of(s.U) * c.ViewHalf.X, p.Y.of(s.V) * c.ViewHalf.Y, 0})
	}
	if placed || atPointer {
		// The view does not turn, grow or move with the instance, so this takes off what Launch will add.
		s.Place, s.Position = place, center.add(place).sub(s.Frame.vector(place.add(c.flatten(p.Offset))))
	}
}

// Pointer moves the particles near the pointer away from it or towards it, and leaves their velocities alone.
type Pointer struct {
	Optional
	Space  // the world's
	Radius float32
	Speed  float32 // away from the pointer, right beside it
}

// Run is the stage.
func (p *Pointer) Run(c *StepCall, _, _ Columns, s *Motion) {
	if c.Pointing {
		away, radius := s.Position.sub(p.pointToPool(s.Frame, c.flatten(c.PointerAt))), p.Radius*s.Unit
		if distance := away.length(); distance < radius {
			share := distance / radius
			step := clamp(p.Speed*s.Unit*(1-share*share)*s.Seconds, -distance, radius-distance)
			s.Move = s.Move.add(away.unit().times(step))
		}
	}
}

// Cycle makes the share of its life by which a particle is drawn repeat.
type Cycle struct {
	Optional
	Period Range // in steps
	Start  Range // from 0 to 1
	Tempo  float32
}

// Run is the stage.
func (p *Cycle) Run(_ *DrawCall, b, _ Columns, s *Sprite) {
	key := bits(b[Key])
	cycles := maxOf(s.Age, 0)*p.Tempo/maxOf(p.Period.of(key), 1e-6) + p.Start.of(key)
	s.T = cycles - floor(cycles)
}
