package builtin

import "sync/atomic"

var used = make([]atomic.Bool, len(Sprites))

// Use notes that an effect has Sprites[i], for a host that paints only the sprites that are used.
func Use(i int) { used[i].Store(true) }

// Used reports whether any effect of this process has had Sprites[i].
func Used(i int) bool { return used[i].Load() }
