package lane

import (
	"math"

	"github.com/motefx/mote/internal/engine/batch"
)

// Draw is the kernel that finds how particles look. It only reads them. It marks
// those that cannot be seen, and leaves their rows out of [DrawCall.Packed].
type Draw struct {
	Place     Place
	Cycle     Cycle
	Size      Size
	BaseColor BaseColor
	Color     ColorOverLife
	Ribbon    RibbonPoint
	Trail     TrailPoints
	Rotate    Rotate
	Orient    Orient
	Flipbook  Flipbook
	Write     Write
	Mesh      Mesh
	Cull      Cull
}

// DrawCall is the arguments of one call of [Draw].
type DrawCall struct {
	Pool
	View
	Back float32 // how many steps before the last one the moment drawn is
	// Has says which columns of a batch to write, and Out where they are.
	Has [batch.NumColumns]bool
	Out [batch.NumColumns]Col
	// Packed lists the columns from which the rows of marked particles are left out.
	Packed []Column

	Culls    bool // View has planes
	Orphans  bool // some particles belong to killed instances
	Straight bool // the call is for inspecting particles, and colours are not premultiplied
	Tabled   bool // the colour depends on the age alone, and is looked up
	Faded    bool // Opacity is not 1
	Opacity  float32
	Dimmed   bool // some instance's opacity is not 1
	Prefetch bool // the pool is far larger than the cache
	// Trails means that the call is for the Points of each particle's trail.
	Trails bool
	Points []TrailPoint
}

// Sprite is the state of [Draw].
type Sprite struct {
	Position Vec
	Move     Vec     // in a step
	Back     float32 // steps of its own time before the last step
	Age      float32
	T        float32 // its age as a share of its life
	// Scale and Angle are what its instance adds. A negative scale mirrors it.
	Scale, Angle  float32
	Frame         Frame // its instance's, if it is local
	Width, Height float32
	Color         Color
	Packed        float32

	Marked bool
}

// Place finds where a particle is at the moment drawn, and what its instance adds.
type Place struct{}

// Run is the stage.
func (p *Place) Run(c *DrawCall, b, _ Columns, s *Sprite) {
	if c.Prefetch {
		prefetchNextBlock(b)
		prefetch(b, Key+Stride)
	}
	o := c.Owners[c.owner(b)]
	// Move times reach is the distance gone in a step.
	reach := c.Seconds
	s.Back = c.Back
	if c.Deflected {
		s.Move, reach = c.load(b, move()), 1
	} else {
		s.Move = c.load(b, velocity())
	}
	if c.TimeScaled {
		s.Back *= o.TimeScale
		if c.Moves {
			if o.TimeScale > 1 { // the velocity holds only for the last round of the step
				s.Move, reach = c.load(b, move()), 1
			}
		}
	}
	s.Position, s.Move = c.load(b, position()).sub(s.Move.times(s.Back*reach)), s.Move.times(reach)
	s.Age = b[Age] - s.Back
	s.T = maxOf(s.Age, 0) / b[Life]
	if c.Straight { // it may have just died
		s.T = minOf(s.T, 1)
	}
	s.Scale, s.Color = 1, Color{1, 1, 1, 1}
	if c.Posed {
		s.Scale, s.Angle = b[Scale], b[Angle]
	}
	if c.Tinted {
		s.Color = unpack(bits(b[Tint]))
		s.Marked = s.Color.A == 0
	}
	if c.Local {
		s.Frame = c.frame(o.Shown, o.Turn, o.Scale)
		s.Position, s.Move = s.Frame.point(s.Position), s.Move.times(s.Frame.Scale)
		s.Scale, s.Angle = s.Scale*o.Scale, pick(o.Scale < 0, -s.Angle, s.Angle)+o.Angle
		if tint := o.Tint; tint != 0xffffffff {
			s.Color = s.Color.mul(unpack(tint))
			s.Marked = s.Color.A == 0
		}
	}
	if c.Dimmed {
		s.Color.A *= o.Opacity + o.Fade*s.Back
		s.Marked = s.Color.A == 0
	}
	if c.Orphans {
		s.Marked = s.Marked || o.Killed > 0
	}
}

// Size finds a particle's width, and its height if that is not in proportion.
type Size struct {
	Size, EndSize, Height Range
	OverLife              Curves
	Grows                 bool // towards EndSize
	Tall                  bool // it has a height
	OwnHeight             bool // which is Height, and not the width times Aspect
	OwnCurve              bool // the height follows HeightOverLife
	HeightOverLife        Curves
	Aspect                float32
	Stretched             bool
	Stretch               float32 // in steps
	Unsigned              bool    // mirroring does not show in the width
	ShowsUnborn           bool    // it has a width before the moment of its birth
}

// Run is the stage.
func (p *Size) Run(_ *DrawCall, b, _ Columns, s *Sprite) {
	key, scale, factor := bits(b[Key]), abs(s.Scale), p.OverLife.at(b, s.T)
	size := p.Size.of(key)
	if p.Grows {
		size = lerp(size, p.EndSize.of(key), s.T)
	}
	s.Width = size * factor * scale
	if p.Tall {
		size *= p.Aspect
		if p.OwnHeight {
			size = p.Height.of(key)
		}
		if p.OwnCurve {
			factor = p.HeightOverLife.at(b, s.T)
		}
		s.Height = maxOf(size*factor, 0) * scale
		if p.Stretched {
			s.Width += minOf(s.Move.length(), 1e15) * p.Stretch
		}
	}
	if !p.Unsigned {
		s.Width = pick(s.Scale < 0, -s.Width, s.Width)
	}
	if !p.ShowsUnborn {
		s.Width = pick(s.Age < 0, 0, s.Width)
	}
}

// Spin is a particle's own rotation, in radians.
type Spin struct {
	Rotation, Speed, EndRotation Range
	Ends                         bool // at EndRotation
	Halts                        bool
	Curved                       bool // it follows OverLife
	Slowed                       bool // Tempo is not 1
	Halt                         Col
	OverLife                     Curves
	Tempo                        float32
}

func (p *Spin) angle(b Columns, s *Sprite) float32 {
	key, age := bits(b[Key]), s.Age
	if p.Halts {
		age = minOf(age, b[p.Halt])
	}
	first, turned := p.Rotation.of(key), p.Speed.of(key)*age
	if p.Ends {
		turned = (p.EndRotation.of(key) - first) * s.T
	}
	if p.Curved {
		turned += p.OverLife.at(b, s.T)
	}
	if p.Slowed {
		turned *= p.Tempo
	}
	return first + turned
}

// facing returns the direction in which a particle last moved, in the world.
func facing(c *DrawCall, b Columns, s *Sprite, columns Cols) Vec {
	d := c.load(b, columns)
	if c.Local {
		d = s.Frame.rotate(d)
	}
	return d
}

// Rotate finds a sprite's rotation in its own plane.
type Rotate struct {
	Spin
	Aligned bool // its +x points the way that it moves
	Facing  Cols
}

// Run is the stage.
func (p *Rotate) Run(c *DrawCall, b, d Columns, s *Sprite) {
	if c.Has[batch.Rotation] {
		base, mirror := s.Angle, pick(s.Scale < 0, -1, 1)
		if p.Aligned {
			if c.Is3D { // it stands along its motion, and a quarter turn lays its +x that way
				base = -math.Pi / 2 * mirror
			} else { // the +x of a mirrored sprite points to its left
				ahead := facing(c, b, s, p.Facing).times(mirror)
				base = angleOf(ahead.X, ahead.Y)
			}
		}
		d[c.Out[batch.Rotation]] = base + p.angle(b, s)*mirror
		s.Angle = base
	}
}

// Orient finds the axis or the orientation of a 3D sprite or a mesh.
type Orient struct {
	Optional
	Spin
	Tumbles, Aligned, Flat bool
	Facing                 Cols
	Axis                   Vec
	Any                    Sphere
	OnSurface              bool // it has a surface's orientation, in the columns Surface
	Surface                QuatCols
}

// Run is the stage.
func (p *Orient) Run(c *DrawCall, b, d Columns, s *Sprite) {
	if c.Is3D {
		if c.Has[batch.TurnX] {
			q := p.find(c, b, s)
			d[c.Out[batch.TurnX]], d[c.Out[batch.TurnY]], d[c.Out[batch.TurnZ]] = q.X, q.Y, q.Z
			if c.Has[batch.TurnW] {
				d[c.Out[batch.TurnW]] = q.W
			}
		}
	}
}

func (p *Orient) find(c *DrawCall, b Columns, s *Sprite) Quat {
	axis, w := p.Axis, float32(0)
	if p.Tumbles {
		half := (s.Angle + p.angle(b, s)*pick(s.Scale < 0, -1, 1)) * (0.25 / math.Pi)
		axis, w = p.Any.of(bits(b[Key])).times(sine(half)), cosine(half)
	} else if p.Aligned {
		if ahead := facing(c, b, s, p.Facing).unit(); ahead.dot(ahead) > 0.5 {
			axis = ahead
		}
	} else {
		q := Quat{0, 0, 0, 1} //nolint:wastedassign,staticcheck // kernels have no var
		if c.Local {
			q = c.Owners[c.owner(b)].Turn
		} else {
			q = c.turnAtBirth(b)
		}
		if p.OnSurface {
			q = c.onSurface(b, p.Surface, q, s.Scale)
		}
		v := Vec{q.X, q.Y, q.Z}
		axis = Vec{pick(s.Scale < 0, -axis.X, axis.X), axis.Y, axis.Z}
		t := v.cross(axis).times(2)
		axis, w = axis.add(t.times(q.W)).add(v.cross(t)), q.W
		if p.Flat {
			axis = v
		}
	}
	return Quat{axis.X, axis.Y, axis.Z, w}
}

// Flipbook finds a sprite's frame. Its place in the flipbook is a sum of terms, most of them zero.
type Flipbook struct {
	First            uint32
	Animated         bool
	Listed           bool // the frames are Frames, and not First, First + 1 and so on
	Frames           []uint32
	Count, PerCount  float32
	PerLife, PerStep float32
	Start            Range
	Once, Grouped    bool
	Group            Col
}

// Run is the stage.
func (p *Flipbook) Run(c *DrawCall, b, d Columns, s *Sprite) {
	if c.Has[batch.Frame] {
		frame := p.First
		if p.Animated {
			last := p.Count - 1
			i := floor(minOf(s.T, 1-1e-7)*p.PerLife+maxOf(s.Age, 0)*p.PerStep) + clamp(floor(p.Start.of(bits(b[Key]))), 0, last)
			if p.Grouped {
				i = b[p.Group]
			}
			if p.Once {
				i = minOf(i, last)
			}
			index := toIndex(clamp(i-floor((i+0.5)*p.PerCount)*p.Count, 0, last))
			frame += index
			if p.Listed {
				frame = p.Frames[index]
			}
		}
		d[c.Out[batch.Frame]] = float(frame)
	}
}

// Write writes the columns that every sprite has.
type Write struct{}

// Run is the stage.
func (p *Write) Run(c *DrawCall, _, d Columns, s *Sprite) {
	if !c.Trails {
		c.store(d, Cols{c.Out[batch.X], c.Out[batch.Y], c.Out[batch.Z]}, s.Position)
		d[c.Out[batch.Width]] = s.Width
		if c.Has[batch.Height] {
			d[c.Out[batch.Height]] = s.Height
		}
		if c.Tabled {
			d[c.Out[batch.Color]] = s.Packed
		} else if c.Straight {
			d[c.Out[batch.Color]] = s.Color.pack(255)
		} else {
			d[c.Out[batch.Color]] = c.faded(s.Color).premultiplied()
		}
	}
}

func (c *DrawCall) faded(color Color) Color {
	if c.Faded {
		color.A *= c.Opacity
	}
	return color
}

// Cull marks the sprites that are wholly outside the view.
type Cull struct {
	// PerWidth and PerHeight give the distance from the anchor to the farthest corner.
	PerWidth, PerHeight float32
}

// Run is the stage.
func (p *Cull) Run(c *DrawCall, _, _ Columns, s *Sprite) {
	if c.Culls {
		if !c.Trails {
			reach := abs(s.Width)*p.PerWidth + s.Height*p.PerHeight
			s.Marked = s.Marked || c.outside(&c.Pool, s.Position, Vec{0, 0, 0}) > reach
		}
	}
}
