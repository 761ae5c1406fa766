package save

// serializePoints writes or reads the points to be born at that the game has given the instance in a slot.
// It passes over those of an instance that is not kept, or whose effect has no use for them.
func (s *Saver) serializePoints(c *Codec, slot int32, kept bool) {
	st := &s.World.Store
	in := &st.Slots[slot]
	n := c.Count(int(in.Points.Count))
	kept = kept && in.Effect.TakesPoints
	if c.Reading && kept && !st.SizePoints(slot, n) {
		c.Fail("it has more points than the world's MaxPoints")
		return
	}
	for i := range n {
		p := &s.spare.point
		if kept {
			p = &st.GamePoints(in)[i]
		}
		c.Finite(far, "a point", &p.Position.X, &p.Position.Y, &p.Position.Z)
		c.Finite(1.001, "a point", &p.Normal.X, &p.Normal.Y, &p.Normal.Z)
		c.Uint32(&p.Tint)
	}
}
