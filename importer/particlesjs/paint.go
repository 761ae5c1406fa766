package particlesjs

// firstChoice returns a setting that may be a list of choices, with the first in place of each list.
func (s settings) firstChoice() settings {
	var first settings
	for _, n := range s {
		choices := settings{n}.list()
		first = first.with(choices[:min(len(choices), 1)])
	}
	return first
}

// paintOf returns the setting under which tsParticles 4 has the colour, the fill and the stroke.
func paintOf(particles settings) settings { return particles.get("paint").firstChoice().objects() }

// colorOf returns the particles' colour, wherever the file gives it.
func colorOf(particles settings) settings {
	paint := paintOf(particles)
	return particles.get("color").with(paint.get("color")).with(paint.get("fill").objects().get("color"))
}

// checkPaint warns of what the paint has besides colours and a stroke.
func (c *converter) checkPaint(particles settings) {
	if paint := particles.get("paint"); len(paint.list()) > 1 {
		c.warn(paint, "only the first is used")
	}
	fill := paintOf(particles).get("fill").objects()
	if !fill.get("enable").flag(true) {
		c.warn(fill.get("enable"), "shapes are always filled")
	}
	if opacity := fill.get("opacity"); opacity.number(1) != 1 {
		c.warn(opacity, "is left out: give it as particles.opacity")
	}
}
