//go:build tinygo

package mote

// total is the type of the running counts in [Stats]. An int has 32 bits here, and would overflow within a minute.
type total = int64

// onDemand is true in the web's core: a page sets generous limits and seldom nears
// them, so a world takes memory for instances and particles when it first needs it.
const onDemand = true
