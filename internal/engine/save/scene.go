package save

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/geom"
)

const anObject = "a force or a collider"

func (s *Saver) serializeScene(c *Codec) {
	sc := &s.World.Scene
	sc.Objects = resize(sc.Objects, c.Count(len(sc.Objects)))
	for i := range sc.Objects {
		o := &sc.Objects[i]
		o.Kind = scene.Kind(c.Int(int(o.Kind), int(scene.Grid), anObject))
		c.String(&o.Name)
		c.Strings(&o.Tags)
		switch f, collider := &o.Force, &o.Collider; {
		case o.Kind == scene.Grid:
			serializeGrid(c, o)
		case c.Version == 1:
			readObject1(c, o)
		case o.Kind == scene.Force:
			c.String((*string)(&f.Type))
			serializeVectors(c, anObject, (*geom.Vec)(&f.Position), (*geom.Vec)(&f.Axis))
			c.Float(-scene.MaxNumber, scene.MaxNumber, anObject, &f.Strength, &f.Radius)
		default:
			c.String((*string)(&collider.Type))
			c.String((*string)(&collider.Response))
			serializeVectors(c, anObject, (*geom.Vec)(&collider.Point), (*geom.Vec)(&collider.Normal), (*geom.Vec)(&collider.Center), (*geom.Vec)(&collider.Size))
			c.Float(0, scene.MaxNumber, anObject, &collider.Radius, &collider.Bounce, &collider.Friction)
		}
	}
}

func serializeGrid(c *Codec, o *scene.Object) {
	g := &o.Grid
	serializeLanes(c, anObject, &g.Origin)
	c.Finite(lane.Never, anObject, &g.PerCell)
	if c.Version == 1 {
		c.Skip(2 * 4) // the same for y and z
	}
	c.Finite(lane.Die, anObject, &g.Bounce, &g.Friction, &g.Response)
	columns, rows, depth := c.Int(int(g.Size.X), scene.MaxCells, anObject), c.Int(int(g.Size.Y), scene.MaxCells, anObject), c.Int(int(g.Size.Z), scene.MaxCells, anObject)
	cells := float64(columns) * float64(rows) * float64(depth)
	if !c.Require(cells >= 1 && cells <= scene.MaxCells && cells <= float64(len(c.Data)), anObject) {
		return
	}
	o.SizeGrid(columns, rows, depth)
	for i, cell := range g.Cells {
		solid := c.Flag(cell > 0)
		g.Cells[i] = 0
		if solid {
			g.Cells[i] = 1
		}
	}
}

// readObject1 reads a force or a collider of format 1, which held them as that release's kernels took them.
func readObject1(c *Codec, o *scene.Object) {
	second, third := c.Flag(false), c.Flag(false) // which of three types it has
	kind := 0
	if second {
		kind = 1
	} else if third {
		kind = 2
	}
	vector := func() effect.Vec3 {
		var v lane.Vec
		serializeLanes(c, anObject, &v)
		return effect.Vec3(program.Wide(v))
	}
	number := func() float64 {
		var v float32
		c.Finite(scene.MaxNumber, anObject, &v)
		return float64(v)
	}
	if f := &o.Force; o.Kind == scene.Force {
		f.Type = [...]effect.ForceType{effect.ForceAttractor, effect.ForceVortex, effect.ForceWind}[kind]
		f.Position, f.Axis, f.Strength, f.Radius = vector(), vector(), number(), number()
		return
	}
	collider := &o.Collider
	collider.Type = [...]effect.ColliderType{effect.ColliderPlane, effect.ColliderBox, effect.ColliderSphere}[kind]
	collider.Center, collider.Normal, collider.Size = vector(), vector(), effect.Vec3(geom.Vec(vector()).Scale(2))
	collider.Point, collider.Size.Z = collider.Center, min(collider.Size.Z, scene.MaxNumber)
	collider.Radius, collider.Bounce, collider.Friction = number(), number(), number()
	collider.Response = [...]effect.Response{effect.ResponseBounce, effect.ResponseStick, effect.ResponseDie}[int(min(max(number(), 0), 2))]
}
