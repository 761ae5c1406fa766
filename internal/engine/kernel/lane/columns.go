package lane

// The columns at the start of every block, called b in the kernels. Whatever is
// fixed at birth and random, such as size and spin, has no column: it is drawn
// from Key when needed, which costs less than the memory traffic.
const (
	X Col = iota * Pitch
	Y
	VX
	VY
	Age   // in steps
	Life  // in steps
	Key   // the particle's own random bits
	Owner // its instance's slot
	Scale // multiplies its size; negative mirrors it
	Tint  // multiplies its colour: straight RGBA, with red in the lowest byte
	Angle // added to its rotation, in radians
	Z     // Z and VZ are there only in 3D
	VZ
)

// The columns of scratch memory, called s, in which kernels hand on their work.
const (
	PX Col = iota * Stride // position
	PY
	PZ
	UX // velocity
	UY
	UZ
	AX // acceleration
	AY
	AZ
	DX // the way still to go in this step
	DY
	DZ
	SX // where the step began
	SY
	SZ
	Share // of the step that a newborn lives through
	Pace  // steps of age gained
	Span  // seconds of motion
	Unit  // the pool's units for one of the effect's
	Time  // the age at the start of the step, or at the moment drawn
	T     // that age as a share of the life; in a step, at its middle
	TEnd
	K0 // values of curves, and other passing results
	K1
	K2
	K3
	K4
	frameX
	frameY
	frameZ
	frameXX
	frameXY
	frameXZ
	frameYX
	frameYY
	frameYZ
	frameZX
	frameZY
	frameZZ
	frameScale
	ScratchSize
)

// Cols is three columns that hold a vector.
type Cols struct{ X, Y, Z Col }

func (c Cols) get(m Columns) Vec { return Vec{m[c.X], m[c.Y], m[c.Z]} }

func (c Cols) set(m Columns, v Vec) { m[c.X], m[c.Y], m[c.Z] = v.X, v.Y, v.Z }

func position() Cols     { return Cols{PX, PY, PZ} }
func velocity() Cols     { return Cols{UX, UY, UZ} }
func acceleration() Cols { return Cols{AX, AY, AZ} }
func way() Cols          { return Cols{DX, DY, DZ} }
func start() Cols        { return Cols{SX, SY, SZ} }

func accelerate(s Columns, a Vec) { acceleration().set(s, acceleration().get(s).add(a)) }

// Depth says whether a block's vectors have a z.
type Depth struct{ Deep bool }

func (d Depth) load(b Columns, c Cols) Vec {
	v := Vec{b[c.X], b[c.Y], 0}
	if d.Deep {
		v.Z = b[c.Z]
	}
	return v
}

func (d Depth) store(b Columns, c Cols, v Vec) {
	b[c.X], b[c.Y] = v.X, v.Y
	if d.Deep {
		b[c.Z] = v.Z
	}
}

// Instance is what kernels know of a particle's owner.
type Instance struct {
	Pace   float32 // steps of its own time in the last step
	Scale  float32
	Origin Vec // at the end of the last step
	Shown  Vec // where the game last put it
	// Right, Up and Out are its axes, at length 1, mirror included.
	Right, Up, Out Vec
	Turn           Quat
	Angle          float32 // of its sprites
	Mirror         float32 // -1 or 1
	Tint           uint32
	Layer          float32 // the layer that it was played on, or -1
	Aimed          float32 // 1 once its targets come from the game, and so are in world coordinates
	Killed         float32
}
