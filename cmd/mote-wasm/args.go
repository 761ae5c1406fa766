//go:build wasip1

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

// args holds the numbers of a call, and then those of its result.
var args [argCount]float64

//go:wasmexport argsAt
func argsAt() unsafe.Pointer { return unsafe.Pointer(&args) }

// toInt gives -1 for what is not a number, which no count or index accepts.
func toInt(v float64) int {
	if v != v {
		return -1
	}
	return int(min(max(v, math.MinInt32), math.MaxInt32))
}

const maxSeconds = 1e9

// toDuration gives a negative time, which no call accepts, for what is out of range or not a number.
func toDuration(seconds float64) time.Duration {
	if !(math.Abs(seconds) <= maxSeconds) {
		return -1
	}
	return time.Duration(math.Round(seconds * 1e9))
}

// toColor reads 0xrrggbbaa.
func toColor(packed float64) color.NRGBA {
	v := uint32(packed)
	return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}
}

// toInstance returns the zero value for a negative ID, which stands for no instance. With the wrong token, the ID
// was that of an instance which a restore has undone, and the result has ended.
func toInstance(id, token float64) mote.Instance {
	if id < 0 {
		return mote.Instance{}
	}
	i := world.Instance(uint64(id))
	if i.Token() != uint32(token) {
		return world.Instance(0)
	}
	return i
}

// parameters is used again for each play.
var parameters = map[string]float64{}

// toParameters reads names and values in turn, up to the first empty name.
func toParameters(numbers []float64) map[string]float64 {
	if numbers[0] == 0 {
		return nil
	}
	clear(parameters)
	for i := 0; i < len(numbers) && numbers[i] != 0; i += 2 {
		parameters[toName(numbers[i])] = numbers[i+1]
	}
	return parameters
}

// names holds the strings that JavaScript passes by number, from 1. Each is
// fetched once. An entry is a list, so that it can hold a set of tags.
var names [][]string

// askName has JavaScript put a name at the front of the queue.
//
//go:wasmimport host name
func askName(index int32)

func toNames(id float64) []string {
	if id == 0 {
		return nil
	}
	for len(names) < int(id) {
		askName(int32(len(names)))
		names = append(names, strings.Split(host.TakeText(), "\x00"))
	}
	return names[int(id)-1]
}

func toName(id float64) string {
	if id == 0 {
		return ""
	}
	return toNames(id)[0]
}

// takeList reads the next item of the queue as records of size numbers each. It uses the memory of the last such list again.
func takeList[T any](last *[]T, size int, read func(*T, []float64)) []T {
	numbers := host.BorrowNumbers()
	if len(*last) < len(numbers)/size {
		*last = make([]T, len(numbers)/size)
	}
	list := (*last)[:len(numbers)/size]
	for i := range list {
		read(&list[i], numbers[i*size:])
	}
	return list
}

// The memory of [takeList].
var (
	listOfLayer      []mote.Layer
	listOfTarget     []mote.Target
	listOfBirthPoint []mote.BirthPoint
)

func give(numbers ...float64) { copy(args[:], numbers) }

func giveBool(v bool) {
	args[0] = 0
	if v {
		args[0] = 1
	}
}

func giveUint64(v uint64) { give(float64(v>>32), float64(uint32(v))) }

func giveStarted(i mote.Instance) {
	failIfRefused()
	give(float64(i.ID()), float64(i.Token()))
}

func giveVec(v mote.Vec3) { give(v.X, v.Y, v.Z) }

func giveQuat(q mote.Quat) { give(q.X, q.Y, q.Z, q.W) }

func giveBounds(low, high mote.Vec3) { give(low.X, low.Y, low.Z, high.X, high.Y, high.Z) }

// optionalPoint holds the result of toOptionalPoint, so that a call does not allocate.
var optionalPoint mote.Vec3

// toOptionalPoint returns the point that follows a flag, or nil if the flag is not set.
func toOptionalPoint(numbers []float64) *mote.Vec3 {
	if numbers[0] == 0 {
		return nil
	}
	optionalPoint = mote.Vec3{X: numbers[1], Y: numbers[2], Z: numbers[3]}
	return &optionalPoint
}
