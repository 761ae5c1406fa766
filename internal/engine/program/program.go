// Package program compiles an emitter into a Program: its columns, its schedule,
// and the stages of the three kernels that start, move and draw its particles.
// A Program is data, and runs nothing. Each feature of the file format has a file
// here, which adds the feature's columns and turns on its stages.
package program

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/schedule"
	"github.com/motefx/mote/internal/geom"
)

// PixelsPerMetre is the scale of a 2D effect in a 3D world.
const PixelsPerMetre = 100

const radians = math.Pi / 180

// Target is the kind of world that a Program is compiled for.
type Target struct {
	StepRate float64
	Is3D     bool
	Pin      int // -1 or 1 forces random values to their minimum or maximum
}

// Program is an emitter compiled for one world.
type Program struct {
	*SourceEmitter
	Layout
	Schedule schedule.Schedule
	Birth    lane.Birth
	Step     lane.Step
	Draw     lane.Draw
	Output
	Placement Placement

	Salt     uint64 // tells its random values from other emitters'
	Screen   bool
	Effect3D bool
	Is2DIn3D bool // the effect is 2D, and stands in a 3D world
	// Rank orders it where there is not room for everything. Essential emitters are above all others.
	Rank uint8
	// These are the parameters that scale its rate, size and speed, or -1.
	RateParameter, SizeParameter, SpeedParameter int
	// These say which moments of a particle's life start children or raise events.
	OnBirth, OnDeath, OnCollision bool

	// FileTargets are the points that the file gives its particles.
	FileTargets []lane.Target
	// ViewPlanes are its colliders that the view places, while there is one.
	ViewPlanes []ViewPlane
	// Density is what quality and reduced motion leave of its births, and Tempo of its speed.
	Density float64
	Tempo   float32

	target Target
	forces []lane.Force
	// The first fixedColliders of colliders are those that no view places.
	colliders      []lane.Collider
	fixedColliders int
	// usesOwnSpace means that some stage works in the instance's frame.
	usesOwnSpace bool
	unbounded    bool
}

// Compile compiles emitter i of an effect.
func Compile(s *Source, i int, target Target) *Program {
	p := &Program{}
	p.SourceEmitter, p.target = &s.Emitters[i], target
	p.Screen, p.Effect3D, p.Salt = p.Space == effect.SpaceScreen, s.Is3D(), HashText(p.ID)
	p.Local, p.Is3D, p.YSign = p.Space == effect.SpaceLocal, target.Is3D && !p.Screen, 1
	p.Is2DIn3D = p.Is3D && !p.Effect3D
	if p.Is2DIn3D {
		p.YSign = -1
	}
	p.Rank = uint8(p.Priority)
	if p.Protected {
		p.Rank += 128
	}
	p.RateParameter, p.SizeParameter, p.SpeedParameter = s.Parameter(p.ScaleBy.Rate), s.Parameter(p.ScaleBy.Size), s.Parameter(p.ScaleBy.Speed)
	p.OnBirth, p.OnDeath, p.OnCollision = p.reactsTo(effect.OnBirth), p.reactsTo(effect.OnDeath), p.reactsTo(effect.OnCollision)
	if !p.IsChild {
		p.Schedule.Set(p.Emitter, target.StepRate)
	}

	p.compileCommonColumns()
	p.compileLaunch()
	p.compileShape()
	p.compileOrder()
	p.compileMotion()
	p.compileView()
	p.compileForces()
	p.compileOrbit()
	p.compileTargets()
	p.compileColliders()
	p.compilePaths()
	p.compileSize()
	p.compileRotation()
	p.compileMesh()
	p.compileSurface()
	p.compileColor()
	p.compileFlipbook()
	p.compileCycle()
	p.compileLinks()
	p.compileRibbon()
	p.compileEnd(s)
	p.compileShading()
	p.finishLayout()
	p.Tune(&Settings{Density: 1, Trails: 1})
	return p
}

func (p *Program) reactsTo(on effect.Trigger) bool {
	for i := range p.Children {
		if p.Children[i].On == on {
			return true
		}
	}
	return slices.Contains(p.Events, on)
}

// ownSpace returns the space of what is given in the instance's frame, and notes that a stage needs that frame.
func (p *Program) ownSpace() lane.Space {
	p.usesOwnSpace = true
	return lane.Space{Other: !p.Local}
}

// WorldSpace returns the space of what is given in the world's coordinates.
func (p *Program) WorldSpace() lane.Space { return lane.Space{Other: p.Local} }

// Unit returns the world's length of one of the effect's units.
func (p *Program) Unit() float64 {
	if p.Is2DIn3D {
		return 1.0 / PixelsPerMetre
	}
	return 1
}

// poolYSign is what a y is multiplied by for a stage that has no frame, and so works in the pool's axes.
func (p *Program) poolYSign() float32 {
	if p.Local {
		return 1
	}
	return p.YSign
}

// Vec returns v as kernels take it.
func Vec(v geom.Vec) lane.Vec { return lane.Vec{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

// Wide is the inverse of [Vec].
func Wide(v lane.Vec) geom.Vec { return geom.Vec{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

func vec(v effect.Vec3) lane.Vec { return Vec(geom.Vec(v)) }

func unit(v effect.Vec3) lane.Vec { return Vec(geom.Vec(v).Unit()) }
