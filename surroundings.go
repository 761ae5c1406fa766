package mote

import (
	"errors"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/geom"
)

// surroundings is what the game has put around its effects.
type surroundings struct {
	things []thing
	stale  bool // the emitters' copies of things are out of date
	camera Camera
	viewed bool
}

type thingKind int

const (
	forceThing thingKind = iota
	solidThing
	tilesThing
)

// thing is a force, a collider or a tile grid.
type thing struct {
	kind  thingKind
	name  string
	tags  []string
	force lane.Force
	solid lane.Solid
	tiles lane.CastTiles
}

func (t *thing) shift(by lane.Vec) {
	t.force.Position, t.solid.Center, t.tiles.Origin = plan.Sum(t.force.Position, by), plan.Sum(t.solid.Center, by), plan.Sum(t.tiles.Origin, by)
}

func (w *World) findThing(kind thingKind, name string) int {
	for i := range w.things {
		if w.things[i].kind == kind && w.things[i].name == name {
			return i
		}
	}
	return none
}

// setThing returns the thing with a name, new if need be. Only a new one allocates.
func (w *World) setThing(kind thingKind, name string, tags []string) *thing {
	i := w.findThing(kind, name)
	isNew := i == none
	if isNew {
		i, w.things = len(w.things), append(w.things, thing{kind: kind, name: name})
	}
	t := &w.things[i]
	if w.stale = true; isNew || !slices.Equal(t.tags, tags) {
		t.tags = append(t.tags[:0], tags...)
		w.rebind() // so that the emitters' lists grow now, and not in a step
		w.stale = true
	}
	return t
}

func (w *World) removeThing(kind thingKind, name string) {
	if i := w.findThing(kind, name); i != none {
		w.things, w.stale = slices.Delete(w.things, i, i+1), true
	}
}

func shared(a, b []string) bool {
	return slices.ContainsFunc(a, func(tag string) bool { return slices.Contains(b, tag) })
}

// rebind gives each emitter the things that act on it.
func (w *World) rebind() {
	w.stale = false
	for _, e := range w.emitters {
		out := &e.Outside
		out.Forces, out.Solids, out.Tiles = out.Forces[:0], out.Solids[:0], out.Tiles[:0]
		if e.Screen && w.setting.Deep {
			continue
		}
		for i := range w.things {
			switch t := &w.things[i]; {
			case t.kind == forceThing:
				if e.WorldForces != 0 && (len(t.tags) == 0 || shared(t.tags, e.fx.source.Def.Tags)) {
					out.Forces = append(out.Forces, t.force)
				}
			case !shared(t.tags, e.CollidesWith) && !slices.Contains(e.CollidesWith, t.name):
			case t.kind == solidThing:
				out.Solids = append(out.Solids, t.solid)
			default:
				out.Tiles = append(out.Tiles, t.tiles)
			}
		}
	}
}

// flatten drops the z of vectors in a 2D world, and reports whether they and the numbers are all in range.
func (w *World) flatten(vectors []*Vec3, numbers ...float64) bool {
	for _, v := range vectors {
		p, ok := w.point(*v)
		if *v = Vec3(p); !ok {
			return false
		}
	}
	return !slices.ContainsFunc(numbers, func(v float64) bool { return !within(v) })
}

func thingFault(kind, name, cause string) error {
	return errors.New("mote: the " + kind + " " + strconv.Quote(name) + " " + cause)
}

const outOfRange = "has a number that is not finite, or is beyond a billion"

// SetForce adds a force, in world coordinates, or changes the one with that
// name. It acts on effects that have any of the tags, or with no tags on all.
// Changing a force does not allocate, so a game can move one in every frame.
func (w *World) SetForce(name string, f effect.Force, tags ...string) error {
	var cause string
	switch {
	case !w.flatten([]*Vec3{&f.Position, &f.Axis}, f.Strength, f.Radius):
		cause = outOfRange
	case f.Type != effect.ForceAttractor && f.Type != effect.ForceVortex && f.Type != effect.ForceWind:
		cause = "needs a type: attractor, vortex or wind"
	case f.Type != effect.ForceWind && f.Radius < minScale:
		cause = "needs a radius above 0"
	case f.Axis == Vec3{} && (f.Type == effect.ForceWind || f.Type == effect.ForceVortex && w.setting.Deep):
		cause = "needs an axis with a length"
	default:
		w.setThing(forceThing, name, tags).force = plan.Force(f, w.setting.Deep)
		return nil
	}
	return thingFault("force", name, cause)
}

// RemoveForce undoes [World.SetForce].
func (w *World) RemoveForce(name string) { w.removeThing(forceThing, name) }

func surfaceFault(bounce, friction float64, response effect.Response) string {
	switch {
	case !(bounce >= 0 && bounce <= 1 && friction >= 0 && friction <= 1):
		return "needs a bounce and a friction from 0 to 1"
	case response != effect.ResponseBounce && response != effect.ResponseStick && response != effect.ResponseDie:
		return "has an unknown response"
	}
	return ""
}

// SetCollider adds a collider, in world coordinates, or changes the one with
// that name. An emitter hits it if its "collidesWith" has the name or any of the tags.
func (w *World) SetCollider(name string, c effect.Collider, tags ...string) error {
	cause := surfaceFault(c.Bounce, c.Friction, c.Response)
	switch {
	case !w.flatten([]*Vec3{&c.Point, &c.Normal, &c.Center, &c.Size}, c.Radius):
		cause = outOfRange
	case c.Type != effect.ColliderPlane && c.Type != effect.ColliderBox && c.Type != effect.ColliderSphere:
		cause = "needs a type: plane, box or sphere"
	case c.Type == effect.ColliderPlane && c.Normal == Vec3{}:
		cause = "needs a normal with a length"
	case min(c.Size.X, c.Size.Y, c.Size.Z, c.Radius) < 0:
		cause = "has a negative size or radius"
	case cause == "":
		w.setThing(solidThing, name, tags).solid = plan.Collider(c, w.setting.Deep)
		return nil
	}
	return thingFault("collider", name, cause)
}

// RemoveCollider undoes [World.SetCollider].
func (w *World) RemoveCollider(name string) { w.removeThing(solidThing, name) }

// Tiles is a grid of cells, each open or solid.
type Tiles struct {
	// Origin is the corner of cell 0, 0, 0 with the lowest coordinates.
	Origin Vec3
	// CellSize is the length of a cell's sides.
	CellSize float64
	// Columns, Rows and Depth count the cells along x, y and z: at most 4,194,304 in all. 2D ignores Depth.
	Columns, Rows, Depth int
	// These are as in an [effect.Collider].
	Bounce, Friction float64
	Response         effect.Response
}

const maxCells = 1 << 22

// SetTiles adds a grid, or replaces the one with that name. Its cells start
// open, unless it replaces a grid with the same counts. Emitters hit it as they do a collider.
func (w *World) SetTiles(name string, grid Tiles, tags ...string) error {
	cause := surfaceFault(grid.Bounce, grid.Friction, grid.Response)
	if !w.setting.Deep {
		grid.Depth = 1
	}
	size := geom.Vec{X: float64(grid.Columns), Y: float64(grid.Rows), Z: float64(grid.Depth)}
	switch {
	case !w.flatten([]*Vec3{&grid.Origin}, grid.CellSize):
		cause = outOfRange
	case grid.CellSize < minScale:
		cause = "needs a cell size above 0"
	case min(size.X, size.Y, size.Z) < 1 || size.X*size.Y*size.Z > maxCells:
		cause = "needs from 1 to " + strconv.Itoa(maxCells) + " cells"
	case cause == "":
		t, per := &w.setThing(tilesThing, name, tags).tiles, float32(1/grid.CellSize)
		t.Origin, t.PerCell = plan.Vec(grid.Origin), lane.Vec{X: per, Y: per, Z: per}
		if t.Surface = plan.Surface(grid.Bounce, grid.Friction, grid.Response); !w.setting.Deep {
			t.Origin.Z, t.PerCell.Z = -0.5, 1
		}
		sizeTiles(t, grid.Columns, grid.Rows, grid.Depth)
		return nil
	}
	return thingFault("tile grid", name, cause)
}

func sizeTiles(t *lane.CastTiles, columns, rows, depth int) {
	if size := (lane.Vec{X: float32(columns), Y: float32(rows), Z: float32(depth)}); size != t.Size {
		t.Size, t.Longest, t.Cells = size, size.X+size.Y+size.Z, make([]float32, columns*rows*depth)
	}
}

// SetTile makes a cell of a grid solid or open. In 2D, z is 0. It reports whether there is such a cell.
func (w *World) SetTile(name string, x, y, z int, solid bool) bool {
	i := w.findThing(tilesThing, name)
	if i == none {
		return false
	}
	t := &w.things[i].tiles
	columns, rows := int(t.Size.X), int(t.Size.Y)
	if min(x, y, z) < 0 || x >= columns || y >= rows || z >= int(t.Size.Z) {
		return false
	}
	cell := &t.Cells[(z*rows+y)*columns+x]
	if *cell = 0; solid {
		*cell = 1
	}
	return true
}

// RemoveTiles undoes [World.SetTiles].
func (w *World) RemoveTiles(name string) { w.removeThing(tilesThing, name) }
