package program

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/schedule"
)

// Mix is a hash in which each bit of the input flips half of the output.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Join returns a hash of two numbers.
func Join(a, b uint64) uint64 { return Mix(a + (b+1)*0x9e3779b97f4a7c15) }

// HashText returns a hash of a name.
func HashText(text string) (h uint64) {
	for i := range len(text) {
		h = Join(h, uint64(text[i]))
	}
	return h
}

// Float returns an integer as a column holds it.
func Float(word uint32) float32 { return math.Float32frombits(word) }

// Word is the inverse of [Float].
func Word(v float32) uint32 { return math.Float32bits(v) }

// uniform returns the random values of the property called name. The name gives their salt, so it never changes.
func uniform(name string, low, high float64) lane.Range {
	return lane.Range{Middle: float32((low + high) / 2), Step: float32((high - low) / (1 << 32)), Salt: uint32(HashText(name)) | 1}
}

// random is uniform for the values that [Target.Pin] applies to.
func (p *Program) random(name string, low, high float64) lane.Range {
	switch p.target.Pin {
	case -1:
		high = low
	case 1:
		low = high
	}
	return uniform(name, low, high)
}

func (p *Program) scaled(name string, r effect.Range, times float64) lane.Range {
	return p.random(name, float64(r.Min*times), float64(r.Max*times))
}

// steps returns a range of seconds in steps.
func (p *Program) steps(name string, r effect.Range) lane.Range {
	return p.random(name, schedule.Steps(r.Min, p.target.StepRate), schedule.Steps(r.Max, p.target.StepRate))
}

// anyDirection gives every direction the same chance, in space or else in the plane.
func anyDirection(name string, is3D bool) lane.Sphere {
	s := lane.Sphere{Around: uniform(name+" around", 0, 1)}
	if is3D {
		s.Rise = uniform(name+" rise", -1, 1)
	}
	return s
}
