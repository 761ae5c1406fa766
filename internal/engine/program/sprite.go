package program

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Output is what an emitter puts in batches.
type Output struct {
	// These are the columns that it fills for its sprites, its trails and its links, and are empty if it draws none.
	Sprites, Ribbons, Lines                      batch.Set
	SpriteMaterial, RibbonMaterial, LineMaterial Material
	// RibbonSource is the material that RibbonMaterial's shading was made from, or nil.
	RibbonSource *effect.Material
	// ShadingSeconds is how far a material moves on in one step.
	ShadingSeconds float32
	// Opacity is what reduced motion leaves of its colours.
	Opacity  float32
	MeshPose MeshPose
	// TrailPoints are the points of each particle's own ribbon, and TrailRows the rows that they take.
	TrailPoints []lane.TrailPoint
	TrailRows   int
	// Shaped means that its ribbons need more than the kernels do: see [Program.compileShapedRibbon].
	Shaped bool
	// RibbonColors are the red, green, blue and alpha along a shaped ribbon.
	RibbonColors [4]effect.Curve
	// RibbonAxis is, in the instance's frame, the side vector of a blade's trail, or the normal of a flat ribbon.
	RibbonAxis geom.Vec
	// DefaultEnd is the instance's end until the game sets one, and BeamCurve the curve of the
	// effect's first beam. Both are in the instance's frame.
	DefaultEnd, BeamCurve geom.Vec
	// StrikesPerStep is how often its beams take a new path.
	StrikesPerStep float64
}

// These bound a host's sprite, whose size only the host knows, and stand in for its width.
const unknownSide, unknownAspect, guessedWidth = 8192, 16, 32

// NativeWidth returns the width in pixels of the emitter's first frame, or 0 if only the host knows it.
func (p *Program) NativeWidth() float32 { return p.Look.Sheet.Frames[p.Look.Frames[0]].Width }

func (p *Program) compileSize() {
	p.Sprites |= batch.Of(batch.X, batch.Y, batch.Width, batch.Color)
	if p.Is3D {
		p.Sprites |= batch.Of(batch.Z)
	}
	size, first := &p.Draw.Size, &p.Look.Sheet.Frames[p.Look.Frames[0]]
	size.Size, size.Aspect, size.Unsigned = p.scaled("size", p.Size, 1), 1, p.isSolid()
	p.curves(&size.OverLife, "size curve", &p.SizeOverLife, 1, 1)
	if first.Width > 0 && !p.isTexturedMesh() {
		size.Aspect = first.Height / first.Width
	}
	if p.EndSize != nil {
		size.Grows, size.EndSize = true, p.scaled("end size", *p.EndSize, 1)
	}
	if p.Height != nil {
		size.OwnHeight, size.Height = true, p.scaled("height", *p.Height, 1)
	}
	size.OwnCurve = len(p.HeightOverLife.Keys) > 0
	p.curves(&size.HeightOverLife, "height curve", &p.HeightOverLife, 1, 1)
	size.Stretched, size.Stretch = p.Stretch > 0 && p.Align == effect.AlignVelocity && !p.isSolid(), float32(p.Stretch*p.target.StepRate)
	size.Tall = !p.isSolid() && (size.OwnHeight || size.Stretched || size.OwnCurve || p.isTexturedMesh())
	if size.Tall {
		p.Sprites |= batch.Of(batch.Height)
	}
	if p.NativeSize {
		p.compileNativeSize(first.Width)
	}
	p.compileCulling()
}

// compileNativeSize makes sizes multiples of the frame's own. Where a size is
// added to or compared with a length, it becomes the first frame's width instead.
func (p *Program) compileNativeSize(width float32) {
	size := &p.Draw.Size
	size.Size = lane.Range{Middle: 1}
	if p.Effect3D {
		size.Size.Middle /= PixelsPerMetre
	}
	switch {
	case !size.Grows && !size.OwnHeight && !size.Stretched && p.Trail == nil && p.Mesh == effect.MeshNone:
		p.SpriteMaterial.Native, size.Aspect = true, 1
	case width == 0:
		size.Size.Middle *= guessedWidth
	default:
		size.Size.Middle *= width
	}
}

// compileCulling bounds the distance from a sprite's position to its corners.
func (p *Program) compileCulling() {
	var across, down float64
	native, tall := p.SpriteMaterial.Native, p.Draw.Size.Tall
	for _, i := range p.Look.Frames {
		w, h := float64(p.Look.Sheet.Frames[i].Width), float64(p.Look.Sheet.Frames[i].Height)
		switch {
		case native && w == 0:
			w, h = unknownSide, unknownSide
		case native:
		case tall:
			w, h = 1, 1
		case w == 0:
			w, h = 1, unknownAspect
		default:
			w, h = 1, h/w
		}
		across, down = max(across, w), max(down, h)
	}
	a := p.Sprite.Anchor
	corner := geom.Vec{X: across * max(math.Abs(a[0]), math.Abs(1-a[0])), Y: down * max(math.Abs(a[1]), math.Abs(1-a[1]))}
	switch {
	case p.isSolid():
		p.Draw.Cull.PerWidth = 1
	case tall:
		p.Draw.Cull = lane.Cull{PerWidth: float32(corner.X), PerHeight: float32(corner.Y)}
	default:
		p.Draw.Cull.PerWidth = float32(corner.Len())
	}
}

// takesOrientation reports whether sprites take their instance's orientation.
func (p *Program) takesOrientation() bool {
	if p.Align == effect.AlignVelocity {
		return p.liesInFrame() && p.Mesh == effect.MeshNone
	}
	return !p.isSolid() && (p.liesInFrame() || p.Effect3D && p.Facing == effect.FacingAxis)
}

func (p *Program) compileRotation() {
	rotate, orient := &p.Draw.Rotate, &p.Draw.Orient
	rotate.Rotation, rotate.Speed = p.scaled("rotation", p.Rotation, radians), p.scaled("spin", p.Spin, radians/p.target.StepRate)
	rotate.Halts, rotate.Halt, rotate.Curved = p.Step.Collide.Halt != 0, p.Step.Collide.Halt, len(p.RotationOverLife.Keys) > 0
	p.curves(&rotate.OverLife, "rotation curve", &p.RotationOverLife, radians, 0)
	if p.EndRotation != nil {
		rotate.Ends, rotate.EndRotation = true, p.scaled("end rotation", *p.EndRotation, radians)
	}
	rotate.Aligned = p.Align == effect.AlignVelocity && !p.isSolid() && !p.takesOrientation()
	if rotate.Aligned {
		facing := p.addCopy("facing", Velocity, false)
		p.Step.Face.On, p.Step.Face.Facing, rotate.Facing, orient.Facing = true, facing, facing, facing
	}

	axis := batch.Of(batch.TurnX, batch.TurnY, batch.TurnZ)
	p.SpriteMaterial.Facing = p.Facing
	orient.On, orient.Tumbles, orient.Flat, orient.Axis = true, p.isSolid(), p.liesInFrame(), unit(p.Axis)
	switch {
	case p.isSolid():
		orient.Spin, orient.Any = rotate.Spin, anyDirection("tumble", true)
		p.Sprites, p.SpriteMaterial.Facing = p.Sprites|axis|batch.Of(batch.TurnW), effect.FacingCamera
		return
	case p.takesOrientation() && orient.Flat:
		p.Sprites |= axis | batch.Of(batch.TurnW)
	case p.takesOrientation():
		p.Sprites |= axis
	case rotate.Aligned && p.Is3D:
		p.Sprites, p.SpriteMaterial.Facing, orient.Aligned = p.Sprites|axis, effect.FacingAxis, true
	default:
		orient.On = false
	}
	if p.Rotation != (effect.Range{}) || p.Spin != (effect.Range{}) || rotate.Ends || rotate.Curved || p.Align != effect.AlignNone {
		p.Sprites |= batch.Of(batch.Rotation)
	}
}

func (p *Program) compileFlipbook() {
	sprite, frames, book := &p.Sprite, p.Look.Frames, &p.Draw.Flipbook
	book.First = frames[0]
	if len(frames) == 1 || p.isSolid() {
		return
	}
	count := float64(len(frames))
	p.Sprites |= batch.Of(batch.Frame)
	book.Animated, book.Frames, book.Once = true, frames, sprite.Play == effect.PlayOnce
	book.Count, book.PerCount = float32(count), float32(1/count)
	for i, frame := range frames {
		book.Listed = book.Listed || frame != frames[0]+uint32(i)
	}
	if sprite.RandomStart || sprite.Play == effect.PlayRandom {
		book.Start = p.random("frame", 0, count)
	}
	switch sprite.Play {
	case effect.PlayLife:
		book.PerLife = float32(count * sprite.Cycles)
	case effect.PlayLoop, effect.PlayOnce:
		book.PerStep = float32(sprite.FPS / p.target.StepRate)
	case effect.PlayGroup:
		book.Grouped, book.Group = p.Group != 0, p.Group
	}
}
