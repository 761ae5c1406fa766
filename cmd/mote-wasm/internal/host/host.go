//go:build wasip1

// Package host is the Go side of the boundary with JavaScript, whose other side
// is web/src/core/program.ts.
//
// Numbers come in as an export's parameters, and everything else from a queue
// that the caller has filled. Results go out as the fields of a reply object.
package host

import (
	"errors"
	"image"
	"unsafe"

	"github.com/motefx/mote/effect"
)

//go:wasmimport host size
func size() int32

//go:wasmimport host take
func take(into unsafe.Pointer)

// More reports whether the queue has anything left.
func More() bool { return size() >= 0 }

// Take returns the next item of the queue, as a typed array of T.
func Take[T byte | float64]() []T {
	item := make([]T, uintptr(size())/unsafe.Sizeof(T(0)))
	take(unsafe.Pointer(unsafe.SliceData(item)))
	return item
}

// TakeText returns the next item of the queue, as a string.
func TakeText() string { return string(Take[byte]()) }

var borrowed []byte

// BorrowText is TakeText for what may run in every frame. The string is valid until the next call.
func BorrowText() string {
	length := int(size())
	if length > len(borrowed) {
		borrowed = make([]byte, 2*length)
	}
	take(unsafe.Pointer(unsafe.SliceData(borrowed)))
	return unsafe.String(unsafe.SliceData(borrowed), length)
}

var borrowedNumbers []float64

// BorrowNumbers is [BorrowText] for numbers.
func BorrowNumbers() []float64 {
	length := int(size()) / 8
	if length > len(borrowedNumbers) {
		borrowedNumbers = make([]float64, length)
	}
	take(unsafe.Pointer(unsafe.SliceData(borrowedNumbers)))
	return borrowedNumbers[:length]
}

// Number adds a field to the reply. Inside a list, keys are ignored. Every key
// must be a constant, as JavaScript remembers it by its address.
func Number[T ~int | ~int64 | ~uint8 | ~uint32 | ~uint64 | ~float32 | ~float64](key string, v T) {
	number(key, float64(v))
}

//go:wasmimport host number
func number(key string, v float64)

// Bool is Number for a boolean.
//
//go:wasmimport host bool
func Bool(key string, v bool)

// Text is Number for a string.
//
//go:wasmimport host text
func Text(key, v string)

//go:wasmimport host bytes
func putBytes(key string, data unsafe.Pointer, length int32)

// Bytes is Number for a Uint8Array, which is a copy.
func Bytes(key string, v []byte) { putBytes(key, unsafe.Pointer(unsafe.SliceData(v)), int32(len(v))) }

// Numbers is Bytes for the memory of a slice whose items hold only numbers.
func Numbers[T any](key string, v []T) {
	putBytes(key, unsafe.Pointer(unsafe.SliceData(v)), int32(len(v)*int(unsafe.Sizeof(v[0]))))
}

// Pixels adds the fields of an image.
func Pixels(bounds image.Rectangle, data []byte) {
	Number("width", bounds.Dx())
	Number("height", bounds.Dy())
	Bytes("data", data)
}

// Object adds an object, which takes the fields up to the matching [End].
//
//go:wasmimport host object
func Object(key string)

// List is Object for an array.
//
//go:wasmimport host list
func List(key string)

// End closes an object or a list.
//
//go:wasmimport host end
func End()

// Failed reports whether there is an error, and if so makes the call throw it.
func Failed(err error) bool {
	if err == nil {
		return false
	}
	Text("error", err.Error())
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		List("faults")
		for _, f := range faults {
			Object("")
			Text("file", f.File)
			Number("line", f.Line)
			Number("column", f.Column)
			Text("path", f.Path)
			Text("cause", f.Cause)
			End()
		}
		End()
	}
	return true
}

// Imported replies with a converted effect.
func Imported(def effect.Definition, warnings []string) {
	text, err := effect.Marshal(def)
	if Failed(err) {
		return
	}
	Text("text", string(text))
	List("warnings")
	for _, w := range warnings {
		Text("", w)
	}
	End()
}
