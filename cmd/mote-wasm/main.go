//go:build wasip1

// Command mote-wasm is mote.wasm: one world, behind the exports that web/src/core
// calls. Each World in JavaScript runs its own copy.
//
// Numbers cross in args, an array that both sides read and write in an agreed
// order, so that a frame makes no garbage. The rest goes through package host.
package main

import (
	"image/color"
	"math"
	"strings"
	"time"
	"unsafe"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

func main() {}

var args [32]float64

//go:wasmexport argsAt
func argsAt() unsafe.Pointer { return unsafe.Pointer(&args) }

func give(numbers ...float64) { copy(args[:], numbers) }

func vec(i int) mote.Vec3 { return mote.Vec3{X: args[i], Y: args[i+1], Z: args[i+2]} }

func quat(i int) mote.Quat { return mote.Quat{X: args[i], Y: args[i+1], Z: args[i+2], W: args[i+3]} }

func flag(i int) bool { return args[i] != 0 }

// whole gives -1 for what is not a number, which no count or index accepts.
func whole(i int) int {
	if args[i] != args[i] {
		return -1
	}
	return int(min(max(args[i], -1<<53), 1<<53))
}

// wide reads the high and the low half of 64 bits.
func wide(i int) uint64 { return uint64(args[i])<<32 | uint64(args[i+1]) }

func giveWide(v uint64) { give(float64(v>>32), float64(uint32(v))) }

func seconds(i int) time.Duration {
	if !(math.Abs(args[i]) <= maxSeconds) {
		return -1
	}
	return time.Duration(math.Round(args[i] * 1e9))
}

const maxSeconds = 1e9

// tint reads 0xrrggbbaa.
func tint(i int) color.NRGBA {
	v := uint32(args[i])
	return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}
}

// camera reads the 14 numbers that args starts with.
func camera() mote.Camera {
	return mote.Camera{
		Position: vec(0), Width: args[3], Height: args[4], Zoom: args[5], Rotation: args[6],
		Orientation: quat(7), FOV: args[11], Near: args[12], Far: args[13],
	}
}

// names holds the strings that JavaScript has sent once, and now passes by
// index. Each is a list, for the sake of tags. The first is the empty one.
var names = [][]string{nil}

//go:wasmexport addName
func addName() { names = append(names, strings.Split(host.TakeText(), "\x00")) }

//go:wasmexport forgetNames
func forgetNames() { names = [][]string{nil} }

func tags(i int) []string { return names[int(args[i])] }

func name(i int) string {
	if list := tags(i); len(list) > 0 {
		return list[0]
	}
	return ""
}

func replyVec(key string, v mote.Vec3) {
	host.Object(key)
	host.Number("x", v.X)
	host.Number("y", v.Y)
	host.Number("z", v.Z)
	host.End()
}

func replyColor(c color.NRGBA) {
	const digits = "0123456789abcdef"
	text := [9]byte{'#'}
	for i, v := range [...]uint8{c.R, c.G, c.B, c.A} {
		text[1+2*i], text[2+2*i] = digits[v>>4], digits[v&15]
	}
	host.Text("color", string(text[:]))
}
