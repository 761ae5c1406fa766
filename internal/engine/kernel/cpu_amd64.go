//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

const vectorName = "avx2"

func (k Set) vector() bool { return !k.Scalar && cpu.X86.HasAVX2 }
