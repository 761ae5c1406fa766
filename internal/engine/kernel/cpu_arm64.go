//go:build !purego

package kernel

const vectorName = "neon"

// Go requires NEON of every arm64 CPU.
func (k Set) vector() bool { return !k.Scalar }
