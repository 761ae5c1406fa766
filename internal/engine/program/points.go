package program

import (
	"math/bits"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Point is a place to be born at, in the effect's coordinates.
type Point struct {
	Position lane.Vec
	Normal   lane.Vec // zero if it has none
	Tint     uint32
	// Swept, of a list's k-th item, is the index of the point that a sweep reaches k-th.
	Swept uint32
	Owner int32 // the slot of the instance that the game gave it to
}

func (p *Program) compilePoints() {
	own, launch := &p.Placement, &p.Birth.Launch
	launch.Normals, launch.Normal = launch.Outward, p.addScratchVector()
	own.FilePoints, own.SweepAlong = make([]Point, len(p.Points)), unit(p.Shape.Sweep)
	for i, at := range p.Points {
		point := &own.FilePoints[i]
		point.Position, point.Tint = vec(at), White
		if p.Shape.ImageColors {
			point.Tint = Pack(p.PointColors[i])
		}
	}
	if own.SweepAlong == (lane.Vec{}) && p.IsOrdered() && len(p.Shape.Points.List) == 0 {
		own.SweepAlong.X = 1 // a picture's points have no order of their own
	}
	if own.SweepAlong != (lane.Vec{}) {
		Sweep(own.FilePoints, own.SweepAlong, make([]uint64, len(p.Points)))
	}
}

// Sweep sets the Swept of each point, for a direction. It works in keys, which has room for one a point.
func Sweep(points []Point, along lane.Vec, keys []uint64) {
	keys = keys[:len(points)]
	for i := range points {
		distance := Word(float32(Wide(points[i].Position).Dot(Wide(along))) + 0)
		distance ^= uint32(int32(distance)>>31) | 1<<31 // so that the bits sort as the numbers do
		keys[i] = uint64(distance)<<32 | uint64(i)
	}
	slices.Sort(keys)
	for i, key := range keys {
		points[i].Swept = uint32(key)
	}
}

// ShuffleBits returns how many bits [Shuffle] works on for n items.
func ShuffleBits(n uint32) uint32 { return uint32(bits.Len32(n - 1)) }

// Shuffle returns the k-th of the numbers below n, in the random order that a key picks.
//
// Each round is a one-to-one map of the numbers of so many bits. Repeating the rounds until
// the result is below n keeps it so. The shaders' library has the same function.
func Shuffle(k, n, key uint32) uint32 {
	width := ShuffleBits(n)
	for {
		for round := range 4 {
			k = (k + key>>(5*round)) * 0x9e3779bb & (1<<width - 1)
			k ^= k >> ((width + 1) / 2)
		}
		if k < n {
			return k
		}
	}
}
