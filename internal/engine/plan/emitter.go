package plan

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/emit"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// PixelsPerMetre is the scale of a 2D effect in a 3D world.
const PixelsPerMetre = 100

// Setting is what a world asks of its emitters.
type Setting struct {
	Kernels  kernel.Set
	StepRate float64
	Deep     bool // the world is 3D
	Pin      int  // -1 or 1 forces random values to their minimum or maximum
}

// Emitter is an emitter made ready for one world.
type Emitter struct {
	*SourceEmitter
	Layout
	Schedule emit.Schedule
	Salt     uint64 // tells its random values from other emitters'
	Local    bool
	Screen   bool
	Solid    bool // the effect is 3D
	Upright  bool // the effect is 2D, and stands in a 3D world
	// Params are the parameters that scale its rate, size and speed, or -1.
	RateParam, SizeParam, SpeedParam int

	// These come from the world, which keeps them current.

	Owners    []lane.Instance
	Irregular bool // some instance has a pace or a scale of its own
	Posed     bool // some instance is turned, mirrored or scaled
	Varied    bool // the Scale, Tint and Angle columns differ between particles
	Outside   Outside

	setting Setting
	run     kernel.Set
	birth
	motion
	look
}

// Outside is what the game has put in an emitter's way.
type Outside struct {
	Forces  []lane.Force
	Solids  []lane.Solid
	Tiles   []lane.CastTiles
	Sources []lane.Source
}

// New plans emitter i of an effect.
func New(s *Source, i int, setting Setting) *Emitter {
	e := &Emitter{SourceEmitter: &s.Emitters[i], setting: setting, run: setting.Kernels}
	e.Local, e.Screen, e.Solid = e.Space == effect.SpaceLocal, e.Space == effect.SpaceScreen, s.Def.Dimensions == 3
	e.Deep = setting.Deep && !e.Screen
	e.Upright = e.Deep && !e.Solid
	e.Schedule, e.Salt = e.schedule(setting.StepRate), HashText(e.ID)
	param := func(name string) int {
		return slices.IndexFunc(s.Def.Parameters, func(p effect.Parameter) bool { return p.Name == name })
	}
	e.RateParam, e.SizeParam, e.SpeedParam = param(e.ScaleBy.Rate), param(e.ScaleBy.Size), param(e.ScaleBy.Speed)
	e.planLayout()
	e.planBirth()
	e.planMotion()
	e.planLook()
	e.Tune(Tuning{Tempo: 1, Opacity: 1, Trail: 1})
	return e
}

func (e *SourceEmitter) schedule(stepRate float64) emit.Schedule {
	if e.IsChild {
		return emit.Schedule{}
	}
	return emit.New(e.Emitter, stepRate)
}

// Tuning is what quality and reduced motion leave of an emitter.
type Tuning struct{ Tempo, Opacity, Trail float32 }

// Tune applies a tuning, without allocating.
func (e *Emitter) Tune(t Tuning) {
	e.tuneMotion(t.Tempo)
	e.tuneLook(t)
}

// Scratch is the memory that one goroutine's kernels work in.
type Scratch struct {
	lane.Columns
	Hits kernel.Hits
	// Lanes is room for listing hits.
	Lanes kernel.List
}

// NewScratch returns scratch memory for any emitter.
func NewScratch() *Scratch { return &Scratch{Columns: make(lane.Columns, lane.CollisionSize)} }

// Vec returns lane i of the three columns that start at x.
func (s *Scratch) Vec(x lane.Col, i int) lane.Vec {
	at := s.Columns[int(x)+i:]
	return lane.Vec{X: at[0], Y: at[lane.Stride], Z: at[2*lane.Stride]}
}

// At returns lane i of a column.
func (s *Scratch) At(c lane.Col, i int) float32 { return s.Columns[int(c)+i] }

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

// random returns a range with the salt of the property called name.
func (e *Emitter) random(name string, low, high float64) lane.Range {
	switch e.setting.Pin {
	case -1:
		high = low
	case 1:
		low = high
	}
	return spread(name, low, high)
}

// spread is random for the values that pinning leaves alone.
func spread(name string, low, high float64) lane.Range {
	return lane.Range{Middle: float32((low + high) / 2), Step: float32((high - low) / (1 << 32)), Salt: uint32(HashText(name)) | 1}
}

func (e *Emitter) ranged(name string, r effect.Range, times float64) lane.Range {
	return e.random(name, float64(r.Min*times), float64(r.Max*times))
}

// anywhere draws every direction evenly, in space or else in the plane.
func anywhere(name string, solid bool) lane.Sphere {
	s := lane.Sphere{Around: spread(name+" around", 0, 1)}
	if solid {
		s.Rise = spread(name+" rise", -1, 1)
	}
	return s
}

// Vec returns v as kernels take it.
func Vec(v effect.Vec3) lane.Vec { return lane.Vec{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

func unit(v effect.Vec3) lane.Vec { return Vec(effect.Vec3(geom.Vec(v).Unit())) }

// Fill sets the first n lanes of a column.
func Fill(m lane.Columns, c lane.Col, n int, v float32) {
	column := m[c:][:n]
	for i := range column {
		column[i] = v
	}
}

const radians = math.Pi / 180
