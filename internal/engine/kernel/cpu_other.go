//go:build !(amd64 && !purego) && !(arm64 && !purego) && !(wasm && motesimd)

package kernel

const vectorName = ""

func (Set) vector() bool { return false }
