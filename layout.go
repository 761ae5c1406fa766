package mote

import "unsafe"

// as returns a public struct as the engine's struct with the same fields, or the other way round.
// The public ones are declared here for their documentation. A test compares each pair's layout.
func as[To, From any](p *From) *To { return (*To)(unsafe.Pointer(p)) }

// asSlice is [as] for a slice.
func asSlice[To, From any](list []From) []To {
	return unsafe.Slice(as[To](unsafe.SliceData(list)), cap(list))[:len(list)]
}
