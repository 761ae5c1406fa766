package mote

// Snapshot appends the world's state to dst, and returns the result. It
// allocates nothing if dst has room. Later releases will open it.
//
// It holds the instances and particles, the time, the view, and the game's forces and
// colliders. It names effects, but does not hold them, and leaves out events and stats.
func (w *World) Snapshot(dst []byte) []byte { return w.saver.Snapshot(dst) }

// Restore puts the world in the state of a snapshot. Handles and IDs from that time
// work again, and later handles have ended. With the same effects and settings,
// the world goes on with the same hashes.
//
// Preload the effects first. They are matched by name, and one that has changed takes
// over its particles as in [World.Reload]. [World.Lost] lists what could not be kept.
// The quality, reduced motion and what [World.SetEnabled] has set stay as they are.
//
// The world needs the same dimensions, step rate and layers, and room for the
// snapshot's particles. On an error it is left as it was.
func (w *World) Restore(data []byte) error { return w.saver.Restore(data) }

// Loss is something that [World.Restore] or [World.Reload] could not keep.
type Loss struct {
	// Effect is the effect's name, or else its file's. Emitter is empty if the whole effect was left out.
	Effect, Emitter      string
	Instances, Particles int
	Cause                string
}

// Lost returns what the last [World.Restore] or [World.Reload] could not keep. It is valid until the next.
func (w *World) Lost() []Loss { return asSlice[Loss](w.saver.Lost) }
