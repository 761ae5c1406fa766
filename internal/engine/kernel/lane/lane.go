// Package lane describes each kernel as what it does to one particle.
//
// A kernel is a struct of parameters with a method named Lane. Its Columns
// arguments start at the particle, so b[Age] is that particle's age. If it
// returns a bool, the kernel reports the lanes where it was true. The methods
// are ordinary Go, but the engine runs the twins that gen makes of them, so
// they keep to what every twin has:
//
//   - float32 and uint32 arithmetic, int32 only to convert between them, and
//     the intrinsics in this file;
//   - structs of those, and calls, which return only in their last statement;
//   - "if" on a flag of the parameters, which is a jump, or on a comparison,
//     which masks lanes and is skipped when none is left;
//   - "for" with a condition, which must end whatever a lane holds;
//   - "range" over a slice of the parameters, and an index into one that is not empty.
package lane

import "math"

// Lanes is the number of particles in a block.
const Lanes = 512

// Stride is the distance between scratch columns. The excess over Lanes is slack
// for a kernel's last group, and keeps columns from sharing cache sets, which at
// a multiple of 4 KiB apart makes a pass several times slower.
const Stride = Lanes + 16

// Slab is the number of blocks that lie side by side. A large pool then reads
// each column in runs long enough for the CPU to fetch ahead, which at a million
// particles is a quarter faster, while a small pool still takes a small block.
const Slab = 8

// Pitch is the distance between a block's columns.
const Pitch = Slab*Stride + 16

// Never is an age that no particle reaches.
const Never = 1e30

// Columns is memory that holds columns of float32. Integers are kept by their bits.
type Columns []float32

// Col is where a column starts in its Columns.
type Col int32

// least returns b unless a is smaller, so a NaN in a gives b.
func least(a, b float32) float32 { return pick(a < b, a, b) }

// most returns b unless a is larger.
func most(a, b float32) float32 { return pick(a > b, a, b) }

func pick(c bool, yes, no float32) float32 {
	if c {
		return yes
	}
	return no
}

func sqrt(x float32) float32  { return float32(math.Sqrt(float64(x))) }
func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
func abs(x float32) float32   { return float(bits(x) &^ (1 << 31)) }
func bits(x float32) uint32   { return math.Float32bits(x) }
func float(u uint32) float32  { return math.Float32frombits(u) }
