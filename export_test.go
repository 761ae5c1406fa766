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

// FaultyColumn names a column in which some particle holds a NaN or an infinity, if there is one.
func (w *World) FaultyColumn() string {
	for _, e := range w.emitters {
		for run := range e.pool.Runs(0) {
			for _, c := range e.All {
				for _, v := range run.Mem[c.Col:][:run.N] {
					if !c.Word && v-v != 0 {
						return e.ID + ": " + c.Name
					}
				}
			}
		}
	}
	return ""
}
