package lane

// The columns at the start of every block. A value that is random and fixed at
// birth, such as size or spin, has no column. It is computed from Key when it is
// needed, which costs less than reading it from memory.
const (
	X Col = iota * Pitch
	Y
	VX
	VY
	Age   // in steps
	Life  // in steps
	Key   // the particle's own random bits
	Owner // its instance's slot

	// Tint is in use if the pool is [Pool.Tinted], and the next three if it is [Pool.Posed].

	Tint  // multiplies its colour: straight RGBA, with red in the lowest byte
	Scale // multiplies its size; negative mirrors it
	Angle // added to its rotation, in radians
	Unit  // its instance's scale at its birth; negative if that was mirrored

	// The distance moved in the last step, for each step of age. In use if the pool has [Pool.Moves].

	MoveX
	MoveY

	// These exist only in 3D.

	Z
	VZ
	MoveZ
)

// Cols is three columns that hold a vector.
type Cols struct{ X, Y, Z Col }

// Column is a column in a list.
type Column struct{ Col Col }

// Pool describes the particles that a kernel is called on.
type Pool struct {
	Owners []Instance
	Is3D   bool
	Local  bool // positions are in the instance's frame
	// Posed and Tinted say which optional columns are in use. While they are
	// false, no particle was born scaled, turned or tinted.
	Posed, Tinted bool
	Moves         bool
	// Deflected means that particles do not simply move by their velocity.
	Deflected bool
	// TimeScaled means that some instance's time runs at a speed of its own.
	TimeScaled bool
	// Oriented means that Turn holds the instance's orientation at each particle's
	// birth. In 2D only its Z and W exist.
	Oriented bool
	Turn     QuatCols
	// YSign is -1 for a 2D effect, whose y runs down, in a 3D world. Otherwise it is 1.
	YSign float32
	// Seconds is the time that particles move for in one step.
	Seconds float32
}

// QuatCols is four columns that hold a quaternion.
type QuatCols struct{ X, Y, Z, W Col }

// Instance is what kernels know of a particle's owner. Each line of four values
// is loaded at once, so the fields that are used together share a line.
type Instance struct {
	Shown Vec     // where the game last put it
	Scale float32 // negative if it is mirrored

	Turn Quat // as the game last set it

	Angle     float32 // added to its sprites' rotation
	Tint      uint32
	TimeScale float32 // steps of its own time in the last step
	Aimed     float32 // 1 once its targets come from the game, and so are in world coordinates

	Origin Vec     // where it was at the end of the last step
	Layer  float32 // the layer that it was played on, or -1

	Moved  Vec // during the last step
	Killed float32

	Opacity          float32 // at the end of the last step
	Fade             float32 // what Opacity loses in each step of its own time
	Unused1, Unused2 float32 // fill the group of four

	TurnBefore, TurnAfter Quat // at the start and the end of the last step
	TurnStart             Quat // at the start of the Update
}

func (c *Pool) owner(b Columns) uint32 { return bits(b[Owner]) }

// flatten drops z in 2D, so that the generator can leave out its arithmetic.
func (c *Pool) flatten(v Vec) Vec {
	flat := Vec{v.X, v.Y, 0}
	if c.Is3D {
		flat.Z = v.Z
	}
	return flat
}

func (c *Pool) load(b Columns, from Cols) Vec {
	v := Vec{b[from.X], b[from.Y], 0}
	if c.Is3D {
		v.Z = b[from.Z]
	}
	return v
}

func (c *Pool) store(b Columns, to Cols, v Vec) {
	b[to.X], b[to.Y] = v.X, v.Y
	if c.Is3D {
		b[to.Z] = v.Z
	}
}

func position() Cols { return Cols{X, Y, Z} }
func velocity() Cols { return Cols{VX, VY, VZ} }
func move() Cols     { return Cols{MoveX, MoveY, MoveZ} }

// turnAtBirth returns the orientation that a particle's instance had when it was born.
func (c *Pool) turnAtBirth(b Columns) Quat {
	q := Quat{0, 0, 0, 1}
	if c.Posed {
		q.Z, q.W = b[c.Turn.Z], b[c.Turn.W]
		if c.Is3D {
			q.X, q.Y = b[c.Turn.X], b[c.Turn.Y]
		}
	}
	return q
}
