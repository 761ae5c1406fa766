package save

import (
	"errors"
	"math"
	"slices"
	"strconv"
)

// Version is the newest format that can be read, and the one written.
const Version = 2

const (
	magic      = "MOTESNAP"
	headerSize = len(magic) + 4 + 8 + 8 // then the version, the body's length and its checksum
)

// Codec writes values to its buffer, or reads them from it, so that one function
// describes a record for both. After an error, each read gives zero or leaves its variable as it was.
type Codec struct {
	Data    []byte
	Reading bool
	Version uint64
	Err     error
}

func get(b []byte) (v uint64) {
	for i, x := range b {
		v |= uint64(x) << (8 * i)
	}
	return v
}

func get32(b []byte) uint32 {
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

func put(b []byte, v uint64) {
	for i := range b {
		b[i] = byte(v >> (8 * i))
	}
}

// Sum is the format's checksum. Each step is one to one, so any change within eight bytes shows.
func Sum(data []byte) uint64 {
	sum := uint64(len(data))
	step := func(word uint64) {
		sum = (sum ^ word) * 0x9e3779b97f4a7c15
		sum ^= sum >> 32
	}
	for ; len(data) >= 8; data = data[8:] {
		step(uint64(get32(data)) | uint64(get32(data[4:]))<<32)
	}
	step(get(data))
	return sum
}

// Begin returns a codec that appends a snapshot to dst. [Seal] finishes it.
func Begin(dst []byte) Codec {
	return Codec{Data: slices.Grow(dst, headerSize)[:len(dst)+headerSize], Version: Version}
}

// Seal fills in the header of a snapshot.
func Seal(data []byte) {
	header, body := data[copy(data, magic):headerSize], data[headerSize:]
	put(header[:4], Version)
	put(header[4:12], uint64(len(body)))
	put(header[12:], Sum(body))
}

// Open checks a snapshot's header and checksum, and returns a codec that reads its body.
func Open(data []byte) Codec {
	c := Codec{Reading: true}
	if n := min(len(data), len(magic)); n == 0 || string(data[:n]) != magic[:n] {
		c.Fail("this is not a mote snapshot")
		return c
	}
	if len(data) < headerSize {
		c.Fail("it is cut short, inside its header")
		return c
	}
	header, body := data[len(magic):headerSize], data[headerSize:]
	switch version, length := get(header[:4]), get(header[4:12]); {
	case version > Version:
		c.Fail("it has format " + strconv.FormatUint(version, 10) + ", which is newer than this release reads: upgrade mote")
	case length > uint64(len(body)):
		c.Fail("it is cut short: " + strconv.FormatUint(length-uint64(len(body)), 10) + " bytes are missing")
	case version == 0 || length != uint64(len(body)) || Sum(body) != get(header[12:]):
		c.Fail("it is corrupt: its checksum does not match")
	default:
		c.Data, c.Version = body, version
	}
	return c
}

// Fail records the first error.
func (c *Codec) Fail(cause string) {
	if c.Err == nil {
		c.Err = errors.New("cannot restore the snapshot: " + cause)
	}
	c.Data = nil
}

// Require fails a read unless ok, and reports whether all is well so far.
func (c *Codec) Require(ok bool, what string) bool {
	if !ok && c.Reading && c.Err == nil {
		c.Fail("it is corrupt: " + what + " is not valid")
	}
	return c.Err == nil
}

// span returns the next n bytes, to read or to fill, or nil if they are not there.
func (c *Codec) span(n int) []byte {
	if !c.Reading {
		at := len(c.Data)
		c.Data = slices.Grow(c.Data, n)[:at+n]
		return c.Data[at:]
	}
	if !c.Require(n >= 0 && n <= len(c.Data), "a record's length") {
		return nil
	}
	b := c.Data[:n]
	c.Data = c.Data[n:]
	return b
}

func (c *Codec) word(v uint64, size int) uint64 {
	b := c.span(size)
	if c.Reading && b != nil {
		return get(b)
	}
	put(b, v)
	return v
}

// Uint64 takes eight bytes.
func (c *Codec) Uint64(v *uint64) { *v = c.word(*v, 8) }

// Uint32 takes four bytes.
func (c *Codec) Uint32(v *uint32) { *v = uint32(c.word(uint64(*v), 4)) }

// Bool takes a byte for each flag.
func (c *Codec) Bool(flags ...*bool) {
	for _, v := range flags {
		var n uint64
		if *v {
			n = 1
		}
		*v = c.word(n, 1) != 0
	}
}

// Int takes four bytes, for a number from 0 to limit. It returns 0 after an error.
func (c *Codec) Int(v, limit int, what string) int {
	if n := c.word(uint64(v), 4); c.Require(n <= uint64(limit), what) {
		return int(n)
	}
	return 0
}

// Count is Int for the length of a list whose items take at least a byte.
func (c *Codec) Count(n int) int {
	if c.Reading {
		return c.Int(0, len(c.Data), "a list's length")
	}
	return c.Int(n, n, "")
}

// Float takes eight bytes for each number, which must be from low to high.
func (c *Codec) Float(low, high float64, what string, numbers ...*float64) {
	for _, v := range numbers {
		if f := math.Float64frombits(c.word(math.Float64bits(*v), 8)); c.Require(f >= low && f <= high, what) {
			*v = f
		}
	}
}

// Floats takes four bytes for each of values, whatever their bits.
func (c *Codec) Floats(values []float32) {
	b := c.span(4 * len(values))
	for i := 0; len(b) >= 4; i, b = i+1, b[4:] {
		if c.Reading {
			values[i] = math.Float32frombits(get32(b))
		} else {
			u := math.Float32bits(values[i])
			b[0], b[1], b[2], b[3] = byte(u), byte(u>>8), byte(u>>16), byte(u>>24)
		}
	}
}

// Finite takes four bytes for each number, which must be within limit of 0.
func (c *Codec) Finite(limit float32, what string, numbers ...*float32) {
	for _, v := range numbers {
		if f := math.Float32frombits(uint32(c.word(uint64(math.Float32bits(*v)), 4))); c.Require(f >= -limit && f <= limit, what) {
			*v = f
		}
	}
}

// Flag is [Codec.Bool] for one flag that is not in a variable.
func (c *Codec) Flag(v bool) bool {
	c.Bool(&v)
	return v
}

// Skip passes over n bytes.
func (c *Codec) Skip(n int) { c.span(n) }

// Text takes a length and bytes. It returns the bytes, which belong to the buffer.
func (c *Codec) Text(v string) []byte {
	b := c.span(c.Count(len(v)))
	if !c.Reading {
		copy(b, v)
	}
	return b
}

// String is Text for a variable. Reading the value that it already has allocates nothing.
func (c *Codec) String(v *string) {
	if b := c.Text(*v); string(b) != *v {
		*v = string(b)
	}
}

// Strings takes a list of them.
func (c *Codec) Strings(list *[]string) {
	*list = resize(*list, c.Count(len(*list)))
	for i := range *list {
		c.String(&(*list)[i])
	}
}

// resize returns list with length n, and with whatever its memory held.
func resize[T any](list []T, n int) []T { return slices.Grow(list, max(n-len(list), 0))[:n] }
