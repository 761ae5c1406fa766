package mote

import (
	"cmp"
	"errors"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/geom"
)

func objectFault(kind, name, cause string) error {
	return errors.New("mote: the " + kind + ` "` + name + `" ` + cause)
}

// SetForce adds a force, in world coordinates, or changes the one with that
// name. It acts on effects that have any of the tags, or with no tags on all.
// Changing a force does not allocate, so a game can move one in every frame.
func (w *World) SetForce(name string, f effect.Force, tags ...string) error {
	if cause := w.sim.Scene.CheckForce(&f); cause != "" {
		return objectFault("force", name, cause)
	}
	w.sim.SetObject(scene.Force, name, tags).Force = f
	return nil
}

// RemoveForce undoes [World.SetForce].
func (w *World) RemoveForce(name string) { w.sim.Scene.Remove(scene.Force, name) }

// SetCollider adds a collider, in world coordinates, or changes the one with
// that name. An emitter hits it if its "collidesWith" has the name or any of the tags.
func (w *World) SetCollider(name string, c effect.Collider, tags ...string) error {
	if cause := cmp.Or(w.sim.Scene.CheckCollider(&c), scene.MistakenField(&c)); cause != "" {
		return objectFault("collider", name, cause)
	}
	w.sim.SetObject(scene.Collider, name, tags).Collider = c
	return nil
}

// RemoveCollider undoes [World.SetCollider].
func (w *World) RemoveCollider(name string) { w.sim.Scene.Remove(scene.Collider, name) }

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

// SetTiles adds a grid, or replaces the one with that name. Its cells start open,
// unless it replaces a grid with the same counts. Emitters hit it as they do a
// collider. A particle that is inside a solid cell leaves by the nearest open face.
func (w *World) SetTiles(name string, grid Tiles, tags ...string) error {
	tiles := as[scene.Tiles](&grid)
	if cause := w.sim.Scene.CheckTiles(tiles); cause != "" {
		return objectFault("tile grid", name, cause)
	}
	w.sim.SetObject(scene.Grid, name, tags).SetTiles(tiles)
	return nil
}

// SetTile makes a cell of a grid solid or open. In 2D, z is 0. It reports whether there is such a cell.
func (w *World) SetTile(name string, x, y, z int, solid bool) bool {
	grid := w.sim.Scene.Find(scene.Grid, name)
	return grid != nil && grid.SetCell(x, y, z, solid)
}

// RemoveTiles undoes [World.SetTiles].
func (w *World) RemoveTiles(name string) { w.sim.Scene.Remove(scene.Grid, name) }

// SetView tells the simulation what the player sees, for the emitters that
// fill the view, or pause, die, bounce or wrap by it. It is an input like any other
// call, and not the camera that draws. A camera with no Width or Height turns that off.
func (w *World) SetView(camera Camera) {
	view := as[scene.Camera](&camera)
	view.Resolve()
	w.sim.SetView(view)
}

// Pointer is the mouse or a finger.
type Pointer struct {
	// X and Y are pixels from the top left of the view. While there is no view, they are world coordinates.
	X, Y float64
	Down bool
}

// SetPointer tells the simulation where the pointer is, for the emitters with a
// "pointer", or with links to it. A change of Down to true is a press. Like
// the view, the pointer is an input, and snapshots hold it.
func (w *World) SetPointer(p Pointer) {
	if w.accepts(geom.Vec{X: p.X, Y: p.Y}.Within(scene.MaxNumber), "SetPointer", badNumber, "") {
		w.sim.SetPointer(&scene.Pointer{X: p.X, Y: p.Y, Present: true, Down: p.Down})
	}
}

// ClearPointer takes the pointer away, as when the mouse leaves or the finger lifts.
func (w *World) ClearPointer() { w.sim.SetPointer(&scene.Pointer{}) }

// ShiftOrigin moves everything in the world by an offset, as if it had always
// been there. Positions are float32, so a game whose action moves more than
// about 100,000 pixels from the origin shifts it back, and its camera too.
// Screen-space particles and overlays stay where they are.
func (w *World) ShiftOrigin(offset Vec3) {
	if by, ok := w.sim.Scene.Point(geom.Vec(offset)); w.accepts(ok, "ShiftOrigin", badNumber, "") {
		w.sim.ShiftOrigin(by)
	}
}
