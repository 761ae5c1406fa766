package mote

// BlocksInUse returns how many blocks of the arena hold particles.
func (w *World) BlocksInUse() int {
	w.settle()
	free, total := w.arena.Free()
	return total - free
}

// ArenaSize returns the floats in all of the arena's blocks.
func (w *World) ArenaSize() int {
	_, total := w.arena.Free()
	return total * needsOf(w.emitters).width
}

// LagFrom sets how many particles a pool needs to leave its steps to the next draw.
func (w *World) LagFrom(particles int) { w.lateFrom = particles }

// Lagging reports whether some pool owes a step.
func (w *World) Lagging() bool { return w.lagging > 0 }
