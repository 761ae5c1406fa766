// Package lane describes each kernel as what it does to one particle.
//
// There are four kernels: [Birth], [Step], [Draw] and [Mark]. Each is a struct
// that lists its stages in order. A stage is a struct of parameters with a method
//
//	Run(c *Call, b, d Columns, s *State)
//
// where c holds what changes from call to call, b starts at the particle in its
// block, d starts at the particle in the output, and s is what the stages pass
// to each other. A stage that embeds [Optional] runs only if it is On. The
// state's fields Marked and Noted are the kernel's results, one bit for each particle.
//
// The methods are ordinary Go, but the engine runs the code that gen makes from
// them: one loop for all of a kernel's stages, with the state in registers. They
// therefore use only what every instruction set has:
//
//   - float32, with + - * /, negation, every comparison, and the functions in this file;
//   - uint32, with + - * & | ^, == and !=, and shifts by a constant;
//   - int32, only to make a number of a uint32: float32(int32(u)). It has no
//     arithmetic and no shifts. No conversion leads from float32 to an integer: use toIndex;
//   - the results of comparisons, with && || and !;
//   - structs of those, whose literals give every field in order;
//   - variables declared with :=, and calls, which return only in their last statement;
//   - a column whose [Col] is a constant, a parameter, or a parameter plus a constant;
//   - "if" on one flag of the parameters or of the call, or on its negation. That is a
//     jump, and a flag can be used in no other way, so two flags take two nested ifs;
//   - "if" on a comparison, which masks lanes and is skipped when none is left;
//   - "for" with only a condition, which must end whatever a lane holds;
//   - "for _, x := range" over a slice of the parameters or of the call, up to three deep;
//   - "if condition { break }" directly inside a loop;
//   - an index into such a slice, which must not be empty, and a constant index into an array.
package lane

import "math"

// Lanes is the number of particles in a block.
const Lanes = 512

// Stride is the distance between scratch columns. The 16 extra floats are room
// for a kernel's last vector, and they keep columns from being a multiple of
// 4 KiB apart, where they would share cache sets and be several times slower.
const Stride = Lanes + 16

// Slab is the number of blocks that lie side by side. A large pool then reads
// each column in runs long enough for the CPU to prefetch, which at a million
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

// Optional makes a stage run only if On is set.
type Optional struct{ On bool }

// minOf returns b unless a is smaller, so a NaN in a gives b.
func minOf(a, b float32) float32 { return pick(a < b, a, b) }

// maxOf returns b unless a is larger.
func maxOf(a, b float32) float32 { return pick(a > b, a, b) }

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

// prefetch asks the CPU to load the cache line of a value that is needed soon.
func prefetch(Columns, Col) {}
