package program

import "github.com/motefx/mote/internal/engine/kernel/lane"

// Groups is a set of groups of optional columns. An emitter has room for all of
// them, but writes, moves and reads a group only while some particle needs it.
type Groups uint8

// The groups.
const (
	Posed  Groups = 1 << iota // what a particle takes of its instance's scale and orientation
	Tinted                    // and of its tint
	Fast                      // the distance moved, for instances whose time runs fast
)

// Column is one column of an emitter's blocks.
type Column struct {
	// Name is how snapshots and reloads know it, so it never changes.
	Name  string
	Col   lane.Col
	Group Groups // 0 if it is always in use
	// Its value in a newborn is that of the column Like if Copied is set, and otherwise Start.
	Start  float32
	Copied bool
	Like   lane.Col
	Axis   int  // 1, 2 or 3 if it holds the x, y or z of a place in the pool's coordinates
	Word   bool // it holds an integer
	// setAtBirth means that a stage or a label gives it its first value.
	setAtBirth bool
}

// Layout is an emitter's columns. An optional one is 0 where the emitter lacks it.
type Layout struct {
	// Pool is what is fixed of every call's description of the particles.
	lane.Pool
	Columns []Column
	// Scratch is how many floats of scratch memory its births and steps take.
	Scratch int
	// Labelled means that newborns have values that no kernel can work out.
	Labelled bool

	Group, Ordinal lane.Col
	Spot           lane.Col // which target a recruited particle has
	Strand         lane.Col // which of its instance's ribbons it belongs to
	Segment        lane.Col // which straight segment of a smooth ribbon's path it was born on, or -1 if the ribbon must pass through it
	Texture        lane.Col // its ribbon's texture coordinate by length, as a share of [TexturePeriod]
	Stuck          lane.Col
	History        []lane.Cols // the recorded places of its trail
}

// RequiredColumns is how many of [Layout.Columns] every particle has always had.
const RequiredColumns = int(lane.Owner/lane.Pitch) + 1

// MaxColumns is more than any emitter has.
const MaxColumns = 320

// Position is the columns of a particle's place, and Velocity and Move those of its motion.
var (
	Position = lane.Cols{X: lane.X, Y: lane.Y, Z: lane.Z}
	Velocity = lane.Cols{X: lane.VX, Y: lane.VY, Z: lane.VZ}
	Move     = lane.Cols{X: lane.MoveX, Y: lane.MoveY, Z: lane.MoveZ}
)

// Width returns the floats that the emitter needs in a slab.
func (l *Layout) Width() int { return len(l.Columns) * lane.Pitch }

// Read returns a vector of the particle at the start of b.
//
//go:inline
func (l *Layout) Read(b lane.Columns, c lane.Cols) lane.Vec {
	v := lane.Vec{X: b[c.X], Y: b[c.Y]}
	if l.Is3D {
		v.Z = b[c.Z]
	}
	return v
}

// Write changes a vector of the particle at the start of b.
func (l *Layout) Write(b lane.Columns, c lane.Cols, v lane.Vec) {
	b[c.X], b[c.Y] = v.X, v.Y
	if l.Is3D {
		b[c.Z] = v.Z
	}
}

func (l *Layout) column(c lane.Col) *Column { return &l.Columns[c/lane.Pitch] }

// add adds a column that starts at a constant.
func (l *Layout) add(name string, start float32) lane.Col {
	c := lane.Col(l.Width())
	l.Columns = append(l.Columns, Column{Name: name, Col: c, Start: start})
	return c
}

// addSet adds a column to which a stage of the birth kernel gives its first value.
func (l *Layout) addSet(name string, start float32) lane.Col {
	c := l.add(name, start)
	l.column(c).setAtBirth = true
	return c
}

// addLabel adds a column to which the spawner gives its first value.
func (l *Layout) addLabel(name string, start float32) lane.Col {
	l.Labelled = true
	return l.addSet(name, start)
}

// addCopy adds the columns of a vector that starts as a copy of the position or the velocity.
func (l *Layout) addCopy(name string, like lane.Cols, setAtBirth bool) lane.Cols {
	add := func(axis string, like lane.Col) lane.Col {
		c := l.column(l.add(name+axis, 0))
		c.Copied, c.Like, c.Axis, c.setAtBirth = true, like, l.column(like).Axis, setAtBirth
		return c.Col
	}
	c := lane.Cols{X: add(".x", like.X), Y: add(".y", like.Y)}
	if l.Is3D {
		c.Z = add(".z", like.Z)
	}
	return c
}

// addScratch gives out a column of scratch memory.
func (l *Layout) addScratch() lane.Col {
	l.Scratch += lane.Stride
	return lane.Col(l.Scratch - lane.Stride)
}

func (l *Layout) addScratchVector() lane.Cols {
	return lane.Cols{X: l.addScratch(), Y: l.addScratch(), Z: l.addScratch()}
}

// commonColumns are the columns of package lane, in its order. The last three are for 3D.
var commonColumns = [...]Column{
	{Name: "position.x", Axis: 1}, {Name: "position.y", Axis: 2}, {Name: "velocity.x"}, {Name: "velocity.y"},
	{Name: "age"}, {Name: "life"}, {Name: "key", Word: true}, {Name: "owner", Word: true},
	{Name: "tint", Word: true, Group: Tinted},
	{Name: "scale", Start: 1, Group: Posed}, {Name: "angle", Group: Posed}, {Name: "unit", Start: 1, Group: Posed},
	{Name: "stride.x", Group: Fast}, {Name: "stride.y", Group: Fast},
	{Name: "position.z", Axis: 3}, {Name: "velocity.z"}, {Name: "stride.z", Group: Fast},
}

func (p *Program) compileCommonColumns() {
	common := commonColumns[:lane.Z/lane.Pitch]
	if p.Is3D {
		common = commonColumns[:]
	}
	p.Columns, p.Scratch = append(p.Columns, common...), int(lane.FreeScratch)
	for i := range p.Columns {
		p.Columns[i].Col, p.Columns[i].setAtBirth = lane.Col(i)*lane.Pitch, true
	}
	p.column(lane.Tint).Start = Float(White)
}

// finishLayout adds the columns that several features share, and lists the first values of the rest.
func (p *Program) finishLayout() {
	p.Oriented = !p.Local && (p.usesOwnSpace || p.takesOrientation() || p.HasSides())
	if p.Oriented {
		first := len(p.Columns)
		if p.Is3D {
			p.Turn.X, p.Turn.Y = p.addSet("turn.x", 0), p.addSet("turn.y", 0)
		}
		p.Turn.Z, p.Turn.W = p.addSet("turn.z", 0), p.addSet("turn.w", 1)
		for i := first; i < len(p.Columns); i++ {
			p.Columns[i].Group = Posed
		}
	}
	store := &p.Birth.Store
	for i := range p.Columns {
		switch c := &p.Columns[i]; {
		case c.Group == Fast && p.Deflected:
			c.Group = 0
		case c.setAtBirth:
		case c.Copied:
			store.Copies = append(store.Copies, lane.ColumnCopy{To: c.Col, From: c.Like})
		default:
			store.Constants = append(store.Constants, lane.ColumnValue{To: c.Col, Value: c.Start})
		}
	}
}

// Places returns the columns that hold places along an axis, from 1 to 3.
func (l *Layout) Places(axis int) (places []lane.Column) {
	for i := range l.Columns {
		if l.Columns[i].Axis == axis {
			places = append(places, lane.Column{Col: l.Columns[i].Col})
		}
	}
	return places
}

// HasColumn reports whether the emitter has a column with a name.
func (l *Layout) HasColumn(name string) bool {
	for i := range l.Columns {
		if l.Columns[i].Name == name {
			return true
		}
	}
	return false
}
