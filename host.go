//go:build !tinygo

package mote

// total is int, the type of the running counts in [Stats].
type total = int

// onDemand is false: a world takes all of its memory at once, so that no frame allocates.
const onDemand = false
