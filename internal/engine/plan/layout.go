package plan

import (
	"math"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/emit"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Column is one column of an emitter's blocks. Snapshots and reloads match columns by name.
type Column struct {
	Name string
	Col  lane.Col
	// Start is its value in a newborn, unless Like is set.
	Start float32
	Like  lane.Col
	Place int  // 1, 2 or 3 if it holds the x, y or z of a place; Like is then the position's
	Word  bool // it holds an integer
}

// Layout is an emitter's columns. An optional one is 0 where the emitter lacks it.
type Layout struct {
	lane.Depth
	All []Column
	// Moving lists the columns that differ between particles: without and with Scale, Tint and Angle.
	Moving [2][]lane.Col

	Stride, Home, Turn   lane.Cols
	TurnW                lane.Col
	Group, Ordinal, Spot lane.Col // Spot is a recruit's point
	Born, Strand         lane.Col
	Stuck, Halt          lane.Col
	Flight               lane.Flight
	lastU, lastV, since  lane.Col
	treads               []lane.Col // for each of Children
	history              []lane.Cols
	places               [3][]lane.Column
	interval             float64 // steps between the points of history
}

// Core is how many columns of [Layout.All] every 2D emitter has.
const Core = int(lane.Z / lane.Pitch)

// MaxColumns is more than any emitter has.
const MaxColumns = 320

// Width returns the floats that the emitter needs in a slab.
func (l *Layout) Width() int { return len(l.All) * lane.Pitch }

// Position is the columns of a particle's place, and Velocity those of its velocity.
var (
	Position = lane.Cols{X: lane.X, Y: lane.Y, Z: lane.Z}
	Velocity = lane.Cols{X: lane.VX, Y: lane.VY, Z: lane.VZ}
)

// Read returns a vector of the particle at the start of b.
func (l *Layout) Read(b lane.Columns, c lane.Cols) lane.Vec {
	v := lane.Vec{X: b[c.X], Y: b[c.Y]}
	if l.Deep {
		v.Z = b[c.Z]
	}
	return v
}

// Write changes a vector of the particle at the start of b.
func (l *Layout) Write(b lane.Columns, c lane.Cols, v lane.Vec) {
	if b[c.X], b[c.Y] = v.X, v.Y; l.Deep {
		b[c.Z] = v.Z
	}
}

func (l *Layout) add(name string, start float32) lane.Col {
	c := lane.Col(l.Width())
	l.All = append(l.All, Column{Name: name, Col: c, Start: start})
	return c
}

func (l *Layout) vector(name string) lane.Cols {
	c := lane.Cols{X: l.add(name+".x", 0), Y: l.add(name+".y", 0)}
	if l.Deep {
		c.Z = l.add(name+".z", 0)
	}
	return c
}

func (l *Layout) place(name string) lane.Cols {
	first := len(l.All)
	c := l.vector(name)
	for i, like := range []lane.Col{lane.X, lane.Y, lane.Z}[:len(l.All)-first] {
		l.All[first+i].Place, l.All[first+i].Like = i+1, like
	}
	return c
}

func (e *Emitter) collides() bool { return len(e.Colliders)+len(e.CollidesWith) > 0 }

func (e *Emitter) steers() bool {
	return len(e.SpeedOverLife.Keys)+len(e.TurnOverLife.Keys) > 0 || e.VelocityOverLife != nil
}

func (e *Emitter) swirls() bool {
	return e.RadialAcceleration != effect.Range{} || e.TangentialAcceleration != effect.Range{}
}

// Strands reports whether one ribbon joins each instance's particles.
func (e *Emitter) Strands() bool { return e.Trail != nil && e.Trail.Follow == effect.FollowInstance }

func (e *Emitter) planLayout() {
	l := &e.Layout
	l.place("position")
	l.All = l.All[:2]
	for _, name := range []string{"velocity.x", "velocity.y", "age", "life", "key", "owner", "scale", "tint", "angle"} {
		l.add(name, 0)
		l.All[len(l.All)-1].Word = name == "key" || name == "owner" || name == "tint"
	}
	if l.Deep {
		l.add("position.z", 0)
		l.All[Core].Place, l.All[Core].Like = 3, lane.Z
		l.add("velocity.z", 0)
	}
	if l.Stride = Velocity; e.collides() || e.steers() || e.Orbit != nil || e.Targets != nil {
		l.Stride = l.vector("stride")
	}
	if e.swirls() {
		l.Home = l.place("home")
	}
	if e.Groups != nil {
		l.Group = l.add("group", 0)
	}
	if e.Noise != nil {
		l.Born = l.add("born", 0)
	}
	if e.Orbit != nil {
		l.lastU, l.lastV = l.add("orbit.u", 0), l.add("orbit.v", 0)
	}
	if e.collides() {
		l.Stuck, l.Halt = l.add("stuck", 0), l.add("halt", lane.Never)
	}
	if e.Targets != nil {
		l.Flight = lane.Flight{Goal: l.vector("goal"), Due: l.add("due", lane.Never), Until: l.add("until", lane.Never)}
		l.Ordinal, l.Spot = l.add("ordinal", 0), l.add("spot", 0)
	}
	l.treads = make([]lane.Col, len(e.Children))
	for i, c := range e.Children {
		if c.On == effect.OnPath {
			l.treads[i] = l.add("tread."+strconv.Itoa(i), 0)
		}
	}
	if e.stands() && !e.Local {
		l.Turn, l.TurnW = l.vector("turn"), l.add("turn.w", 1)
	}
	if e.Strands() {
		l.Strand = l.add("strand", 0)
	} else if e.Trail != nil {
		l.since = l.add("since", 0)
		length := emit.Steps(e.Trail.Length, e.setting.StepRate)
		l.interval = math.Ceil(length / float64(max(e.Trail.Points-2, 1)))
		for i := range int(math.Ceil(length/l.interval)) + 1 {
			l.history = append(l.history, l.place("trail."+strconv.Itoa(i)))
		}
	}
	l.planPlaces()
	for _, c := range l.All {
		if l.Moving[1] = append(l.Moving[1], c.Col); c.Col < lane.Scale || c.Col > lane.Angle {
			l.Moving[0] = append(l.Moving[0], c.Col)
		}
	}
}
