package scene

import (
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// Kind is what an object is.
type Kind uint8

// The kinds of object.
const (
	Force Kind = iota
	Collider
	Grid
)

// Object is a force, a collider or a tile grid, in world coordinates.
type Object struct {
	Kind     Kind
	Name     string
	Tags     []string
	Force    effect.Force
	Collider effect.Collider
	Grid     lane.Grid
}

// Tiles describes a grid. The public type of this name has the same fields, and documents them.
type Tiles struct {
	Origin               effect.Vec3
	CellSize             float64
	Columns, Rows, Depth int
	Bounce, Friction     float64
	Response             effect.Response
}

// MaxCells is the most cells in a grid.
const MaxCells = 1 << 22

// Find returns the object of a kind with a name, or nil.
func (s *Scene) Find(kind Kind, name string) *Object {
	for i := range s.Objects {
		if o := &s.Objects[i]; o.Kind == kind && o.Name == name {
			return o
		}
	}
	return nil
}

// Set returns the object of a kind with a name, which it adds if need be. It reports
// whether the object is new or has other tags, and so may act on other emitters.
func (s *Scene) Set(kind Kind, name string, tags []string) (o *Object, regrouped bool) {
	o, s.Changed = s.Find(kind, name), true
	if o != nil && slices.Equal(o.Tags, tags) {
		return o, false
	}
	if o == nil {
		s.Objects = append(s.Objects, Object{})
		o = &s.Objects[len(s.Objects)-1]
	}
	o.Kind, o.Name, o.Tags = kind, name, append(o.Tags[:0], tags...)
	return o, true
}

// Remove removes an object, if there is one.
func (s *Scene) Remove(kind Kind, name string) {
	for i := range s.Objects {
		if o := &s.Objects[i]; o.Kind == kind && o.Name == name {
			s.Objects, s.Changed = slices.Delete(s.Objects, i, i+1), true
			return
		}
	}
}

// Share reports whether two lists have a tag in common.
func Share(a, b []string) bool {
	for _, tag := range a {
		if slices.Contains(b, tag) {
			return true
		}
	}
	return false
}

// Collect lists the objects that act on an emitter, whose effect has some tags.
func (s *Scene) Collect(p *program.Program, tags []string, to *program.Surroundings) {
	to.Forces, to.Colliders, to.Grids = to.Forces[:0], to.Colliders[:0], to.Grids[:0]
	if p.Screen && s.Is3D {
		return
	}
	for i := range s.Objects {
		switch o := &s.Objects[i]; {
		case o.Kind == Force:
			if p.WorldForces != 0 && (len(o.Tags) == 0 || Share(o.Tags, tags)) {
				to.Forces = append(to.Forces, program.Force(&o.Force, s.Is3D))
			}
		case !Share(o.Tags, p.CollidesWith) && !slices.Contains(p.CollidesWith, o.Name):
		case o.Kind == Collider:
			to.Colliders = append(to.Colliders, program.Collider(&o.Collider, s.Is3D))
		default:
			to.Grids = append(to.Grids, o.Grid)
		}
	}
}

// inRange drops the z of vectors in a 2D world, and reports whether they and some numbers are all in range.
func (s *Scene) inRange(vectors []*effect.Vec3, numbers ...float64) bool {
	for _, v := range vectors {
		p, ok := s.Point(geom.Vec(*v))
		*v = effect.Vec3(p)
		if !ok {
			return false
		}
	}
	for _, v := range numbers {
		if !(math.Abs(v) <= MaxNumber) {
			return false
		}
	}
	return true
}

const outOfRange = "has a number that is not finite, or is beyond a billion"

// CheckForce drops a force's z in a 2D world. It says what is wrong with the force, or returns "".
func (s *Scene) CheckForce(f *effect.Force) string {
	if !s.inRange([]*effect.Vec3{&f.Position, &f.Axis}, f.Strength, f.Radius) {
		return outOfRange
	}
	return program.ForceFault(f, s.Is3D)
}

func surfaceFault(bounce, friction float64, response effect.Response) string {
	switch {
	case !(bounce >= 0 && bounce <= 1 && friction >= 0 && friction <= 1):
		return "needs a bounce and a friction from 0 to 1"
	case response != effect.ResponseBounce && response != effect.ResponseStick && response != effect.ResponseDie:
		return "has an unknown response"
	}
	return ""
}

// CheckCollider is [Scene.CheckForce] for a collider.
func (s *Scene) CheckCollider(c *effect.Collider) string {
	switch {
	case !s.inRange([]*effect.Vec3{&c.Point, &c.Normal, &c.Center, &c.Size}, c.Radius):
		return outOfRange
	case c.Type != effect.ColliderPlane && c.Type != effect.ColliderBox && c.Type != effect.ColliderSphere:
		return "needs a type: plane, box or sphere"
	case c.Edge != "":
		return "has an edge, which only an effect's own planes can"
	case c.Type == effect.ColliderPlane && c.Normal == effect.Vec3{}:
		return "needs a normal with a length"
	case min(c.Size.X, c.Size.Y, c.Size.Z, c.Radius) < 0:
		return "has a negative size or radius"
	}
	return surfaceFault(c.Bounce, c.Friction, c.Response)
}

// MistakenField names a field that a collider has in the place of the one that its type reads, or returns "".
func MistakenField(c *effect.Collider) string {
	var none effect.Vec3
	switch plane := c.Type == effect.ColliderPlane; {
	case plane && c.Center != none && c.Center != c.Point:
		return "has a center, but a plane is placed by its point"
	case !plane && c.Point != none && c.Point != c.Center:
		return "has a point, but a " + string(c.Type) + " is placed by its center"
	case c.Type == effect.ColliderSphere && c.Size != none && c.Radius == 0:
		return "has a size, but a sphere needs a radius"
	case c.Type == effect.ColliderBox && c.Radius != 0 && c.Size == none:
		return "has a radius, but a box needs a size"
	}
	return ""
}

// CheckTiles is [Scene.CheckForce] for a grid.
func (s *Scene) CheckTiles(t *Tiles) string {
	if !s.Is3D {
		t.Depth = 1
	}
	switch {
	case !s.inRange([]*effect.Vec3{&t.Origin}, t.CellSize):
		return outOfRange
	case t.CellSize < 1e-6:
		return "needs a cell size above 0"
	case min(t.Columns, t.Rows, t.Depth) < 1 || float64(t.Columns)*float64(t.Rows)*float64(t.Depth) > MaxCells:
		return "needs from 1 to " + strconv.Itoa(MaxCells) + " cells"
	}
	return surfaceFault(t.Bounce, t.Friction, t.Response)
}

// SetTiles makes the object a checked grid.
func (o *Object) SetTiles(t *Tiles) {
	o.Grid.Origin, o.Grid.PerCell = program.Vec(geom.Vec(t.Origin)), float32(1/t.CellSize)
	o.Grid.Surface = program.Surface(t.Bounce, t.Friction, t.Response)
	o.SizeGrid(t.Columns, t.Rows, t.Depth)
}

// SizeGrid gives the object's grid its counts of cells. They are all open, unless it had those counts.
func (o *Object) SizeGrid(columns, rows, depth int) {
	if size := (lane.Vec{X: float32(columns), Y: float32(rows), Z: float32(depth)}); size != o.Grid.Size {
		o.Grid.Size, o.Grid.Longest, o.Grid.Cells = size, size.X+size.Y+size.Z, make([]float32, columns*rows*depth)
	}
}

// SetCell makes a cell of the object's grid solid or open, and reports whether there is such a cell.
func (o *Object) SetCell(x, y, z int, solid bool) bool {
	columns, rows := int(o.Grid.Size.X), int(o.Grid.Size.Y)
	if min(x, y, z) < 0 || x >= columns || y >= rows || z >= int(o.Grid.Size.Z) {
		return false
	}
	cell := &o.Grid.Cells[(z*rows+y)*columns+x]
	*cell = 0
	if solid {
		*cell = 1
	}
	return true
}
