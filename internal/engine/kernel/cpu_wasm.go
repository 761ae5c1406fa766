//go:build motesimd

package kernel

// With the motesimd tag the kernels are imports, which the web build resolves
// by merging in the module that "gen -wat" prints.

const vectorName = "simd128"

// vector is constant, so that the plain twins stay out of the download.
func (Set) vector() bool { return true }
