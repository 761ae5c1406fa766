package lane

import "math"

// Plain fills a draw buffer in one pass, for the commonest particles: those of
// one colour that move by their velocity, and whose instances do not vary them.
type Plain struct {
	Depth
	Turned           bool
	Streams          bool    // the pool is far larger than the cache, so a twin should fetch ahead
	Back, Reach      float32 // how long before the last step the moment drawn is, in steps and in seconds
	Size             Range
	Rotation, Spin   Range
	Curve            Curve
	Gradient         Gradient // ready for pack
	Position         Cols     // these and the next are columns of the draw buffer
	Width, Roll, Ink Col
}

// Lane describes the kernel.
func (p *Plain) Lane(b, d Columns) {
	t, size := p.place(b, d)
	if p.Deep {
		d[p.Position.Z] = b[Z] - b[VZ]*p.Reach
	}
	d[p.Width], d[p.Ink] = size*p.Curve.at(t), p.Gradient.at(t).pack()
}

func (p *Plain) place(b, d Columns) (t, size float32) {
	key, age := bits(b[Key]), b[Age]-p.Back
	life := most(age, 0) / b[Life]
	d[p.Position.X], d[p.Position.Y] = b[X]-b[VX]*p.Reach, b[Y]-b[VY]*p.Reach
	if p.Turned {
		d[p.Roll] = p.Rotation.of(key) + p.Spin.of(key)*age
	}
	return life, pick(age < 0, 0, p.Size.of(key))
}

// Bent is [Plain] in 2D for curves with no ramps. Its loop has fewer jumps, which makes it a fifth faster.
type Bent Plain

// Lane describes the kernel.
func (p *Bent) Lane(b, d Columns) {
	t, size := (*Plain)(p).place(b, d)
	d[p.Width], d[p.Ink] = size*(p.Curve.line(t)+p.Curve.bend(t)), p.Gradient.line(t).add(p.Gradient.bend(t)).pack()
}

// Straight is [Bent] for curves with no corner either.
type Straight Plain

// Lane describes the kernel.
func (p *Straight) Lane(b, d Columns) {
	t, size := (*Plain)(p).place(b, d)
	d[p.Width], d[p.Ink] = size*p.Curve.line(t), p.Gradient.line(t).pack()
}

// Tabled is [Bent] with its colours looked up, which is the faster way with only four lanes.
type Tabled struct {
	Plain Plain
	Inks  []uint32 // from [Gradient.Table]
}

// Lane describes the kernel.
func (p *Tabled) Lane(b, d Columns) {
	t, size := p.Plain.place(b, d)
	d[p.Plain.Width] = size * (p.Plain.Curve.line(t) + p.Plain.Curve.bend(t))
	d[p.Plain.Ink] = float(p.Inks[bits(t+(1<<23)/tableSteps)&(2*tableSteps-1)])
}

// The other kernels here do the same for any particle, a part each, in scratch
// columns that drawing has no other use for.
const (
	Width    = AX
	Height   = AY
	Rotation = AZ
	Red      = DX
	Green    = DY
	Blue     = DZ
	Alpha    = Share
	Ink      = Span // the packed colour
	Picture  = TEnd // the frame of the sheet
	Along    = K4   // a ribbon
	TurnX    = SX   // an axis or a quaternion
	TurnY    = SY
	TurnZ    = SZ
	TurnW    = K3
)

func colorOf(s Columns) Color { return Color{s[Red], s[Green], s[Blue], s[Alpha]} }

func setColor(s Columns, c Color) { s[Red], s[Green], s[Blue], s[Alpha] = c.R, c.G, c.B, c.A }

// Place finds where particles are at the moment drawn, and what their instances
// add: the scale in Unit, the tint as their colour, and the angle in Rotation.
// The velocity is the motion seen, and Pace how many steps back that moment is.
type Place struct {
	Depth
	Irregular, Local bool
	Owners           []Instance
	Back             float32
	Stride           Cols
	Reach            float32 // Stride times Reach is the way gone in a step
	StepRate         float32
}

// Lane describes the kernel.
func (p *Place) Lane(b, s Columns) {
	back, o := p.Back, p.Owners[bits(b[Owner])]
	if p.Irregular {
		back *= o.Pace
	}
	stride, age := p.load(b, p.Stride).times(p.Reach), b[Age]-back
	at, v := p.load(b, Cols{X, Y, Z}).sub(stride.times(back)), stride.times(p.StepRate)
	if v.dot(v) == 0 { // a stuck particle still points the way it flew
		v = p.load(b, Cols{VX, VY, VZ}).unit().times(1e-9)
	}
	scale, tint, angle := b[Scale], unpack(bits(b[Tint])), b[Angle]
	if p.Local {
		f, mirror := p.axes(o, o.Shown), o.Mirror
		at, v = f.turnIn(at).times(f.scale).add(f.origin), f.turnIn(v).times(f.scale)
		scale, tint, angle = scale*f.scale*mirror, tint.mul(unpack(o.Tint)), angle*mirror+o.Angle
	}
	position().set(s, at)
	velocity().set(s, v)
	setColor(s, tint)
	s[Time], s[T], s[Pace] = age, clamp(age/b[Life], 0, 1), back
	s[Unit], s[Rotation] = scale, angle
}

// Measure finds widths and heights. K0 multiplies the one, and K1 the other.
type Measure struct {
	Size, EndSize, Height Range
	Grows                 bool // towards EndSize
	Tall                  bool // it has a height
	OwnHeight             bool // which is Height, and not the width times Aspect
	Mirrors               bool
	HideUnborn            bool
	Aspect, Stretch       float32
}

// Lane describes the kernel.
func (p *Measure) Lane(b, s Columns) {
	key, scale := bits(b[Key]), abs(s[Unit])
	size := p.Size.of(key)
	if p.Grows {
		size = lerp(size, p.EndSize.of(key), s[T])
	}
	width := most(size*s[K0], 0) * scale
	if p.Tall {
		size *= p.Aspect
		if p.OwnHeight {
			size = p.Height.of(key)
		}
		s[Height] = most(size*s[K1], 0) * scale
		width += least(velocity().get(s).length(), 1e15) * p.Stretch
	}
	if p.Mirrors {
		width = pick(s[Unit] < 0, -width, width)
	}
	if p.HideUnborn {
		width = pick(s[Time] < 0, 0, width)
	}
	s[Width] = width
}

// Roll finds rotations, in radians. K0 adds to them.
type Roll struct {
	Rotation, Spin, EndRotation Range
	Ends                        bool // at EndRotation
	Halts                       bool
	Halt                        Col
	Heads                       bool // along the velocity, on the screen
	Alone                       bool // the instance adds nothing
	Tempo, Offset               float32
}

// Lane describes the kernel.
func (p *Roll) Lane(b, s Columns) {
	key, age := bits(b[Key]), s[Time]
	if p.Halts {
		age = least(age, b[p.Halt])
	}
	first := p.Rotation.of(key)
	turned := p.Spin.of(key) * age
	if p.Ends {
		turned = (p.EndRotation.of(key) - first) * s[T]
	}
	base := s[Rotation]
	if p.Alone {
		base = p.Offset
	}
	if p.Heads {
		base = heading(s[UX], s[UY])
	}
	s[Rotation] = base + (first+(turned+s[K0])*p.Tempo)*pick(s[Unit] < 0, -1, 1)
}

// Stand finds the axes or orientations of 3D sprites and meshes.
type Stand struct {
	Tumbles, Heads, Local, Flat bool
	Owners                      []Instance
	Turn                        Cols // with TurnW, the instance's orientation at birth
	TurnW                       Col
	Axis                        Vec
	Any                         Sphere
}

// Lane describes the kernel.
func (p *Stand) Lane(b, s Columns) {
	axis, w := p.Axis, float32(0)
	if p.Tumbles {
		half := s[Rotation] * (0.25 / math.Pi)
		axis, w = p.Any.of(bits(b[Key])).times(sine(half)), cosine(half)
	} else if p.Heads {
		if ahead := velocity().get(s).unit(); ahead.dot(ahead) > 0.5 {
			axis = ahead
		}
	} else {
		q := Quat{b[p.Turn.X], b[p.Turn.Y], b[p.Turn.Z], b[p.TurnW]}
		if p.Local {
			q = p.Owners[bits(b[Owner])].Turn
		}
		v := Vec{q.X, q.Y, q.Z}
		axis = Vec{pick(s[Unit] < 0, -axis.X, axis.X), axis.Y, axis.Z} // mirrored
		t := v.cross(axis).times(2)
		axis, w = axis.add(t.times(q.W)).add(v.cross(t)), q.W
		if p.Flat {
			axis = v
		}
	}
	Cols{TurnX, TurnY, TurnZ}.set(s, axis)
	s[TurnW] = w
}

// Flip finds frames. The place in Frames is a sum of terms, most of them zero.
type Flip struct {
	Frames           []uint32
	Count            float32
	PerLife, PerStep float32
	Start            Range
	Once, Grouped    bool
	Group            Col
}

// Lane describes the kernel.
func (p *Flip) Lane(b, s Columns) {
	i := floor(least(s[T], 1-1e-7)*p.PerLife+most(s[Time], 0)*p.PerStep) + clamp(floor(p.Start.of(bits(b[Key]))), 0, p.Count-1)
	if p.Grouped {
		i = b[p.Group]
	}
	if p.Once {
		i = least(i, p.Count-1)
	}
	s[Picture] = float(p.Frames[whole(clamp(modulo(i, p.Count), 0, p.Count-1))])
}

// Trace finds the next point of each particle's trail, and how far along it is.
// One that is too old moves towards the point before it, which is in scratch.
type Trace struct {
	Depth
	Local  bool
	Owners []Instance
	Point  Cols
	Since  Col
	Before float32 // the steps from the newest point to this one
	Gap    float32 // and from the point before it, which for the first is any
	Length float32 // in steps
}

// Lane describes the kernel.
func (p *Trace) Lane(b, s Columns) {
	behind := most(b[p.Since]-s[Pace], 0) + p.Before
	at := p.load(b, p.Point)
	if p.Local {
		o := p.Owners[bits(b[Owner])]
		f := p.axes(o, o.Shown)
		at = f.turnIn(at).times(f.scale).add(f.origin)
	}
	excess := (behind - p.Length) / most(least(behind, p.Gap), tiny)
	position().set(s, at.add(position().get(s).sub(at).times(clamp(excess, 0, 1))))
	s[Along] = least(behind/clamp(s[Time], 1e-6, p.Length), 1)
}

// Taper finds the width of ribbon points: the particle's, times K0, in Height.
// With ByAge, a point is as far along its ribbon as through its life, times PerT.
type Taper struct {
	ByAge       bool
	PerT, Width float32
}

// Lane describes the kernel.
func (p *Taper) Lane(s Columns) {
	width := abs(s[Width]) * most(s[K0], 0) * p.Width
	if p.ByAge {
		width = pick(s[T]*p.PerT > 1, 0, width)
	}
	s[Height] = width
}

// Extend places the points of an instance's ribbon along it by their age.
type Extend struct{ PerT float32 }

// Lane describes the kernel.
func (p *Extend) Lane(s Columns) { s[Along] = least(s[T]*p.PerT, 1) }
