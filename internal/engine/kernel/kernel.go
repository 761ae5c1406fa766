// Package kernel runs the loops over columns. Package lane describes each loop
// once, and gen writes its twins: plain Go, AVX2, NEON and WebAssembly SIMD.
// They agree bit for bit.
//
// A vector twin works on whole vectors, so it may read and write up to seven
// lanes past the n that it is asked for. Every column has that much room, and
// no live particle follows the lanes of a call.
package kernel

//go:generate go run ./gen

// Set is one twin of every kernel. The zero value is the fastest that this CPU has.
type Set struct{ Scalar bool }

// Name returns "avx2", "neon", "simd128" or, for plain Go, "scalar".
func (k Set) Name() string {
	if k.vector() {
		return vectorName
	}
	return "scalar"
}

// PrefersTables means that this build looks a colour up faster than it computes one.
const PrefersTables = vectorName == "simd128"

// Result is the particles for which a kernel's state ended with Marked or Noted set.
type Result struct{ Marked, Noted Mask }

//go:inline
func (r *Result) trim(n int) {
	r.Marked.trim(n)
	r.Noted.trim(n)
}

// The functions of package lane that the plain twins call.

func minOf(a, b float32) float32 { return pick(a < b, a, b) }
func maxOf(a, b float32) float32 { return pick(a > b, a, b) }

func pick[T any](c bool, yes, no T) T {
	if c {
		return yes
	}
	return no
}
