//go:build wasip1

package main

import (
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/internal/csscolor"
)

// parseColor takes a CSS colour, and returns it as 0xrrggbbaa, or -1 if it is none.
// JavaScript calls it while it fills args for another call, so it leaves them alone.
//
//go:wasmexport parseColor
func parseColor() float64 {
	c, ok := csscolor.Parse(host.BorrowText())
	if !ok {
		return -1
	}
	return float64(uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | uint32(c.A))
}
