package spawn

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// surfaceGap is how far from a surface a 3D child that takes its frame starts, in metres. A depth
// buffer of 24 bits, with a near plane at 0.1 m, tells that apart at up to about 50 m.
const surfaceGap = 0.002

// normalSteps is the steps from 0 to 1 of each half of a packed normal.
const normalSteps = 1<<15 - 1

// AlignToSurface makes a request's children take the frame of a surface with a unit normal, in their pool's coordinates.
func AlignToSurface(r *lane.Request, e *store.Emitter, normal lane.Vec) {
	n := program.Wide(normal)
	if e.Effect3D {
		r.Position = program.Vec(program.Wide(r.Position).Add(n.Scale(surfaceGap)))
	}
	// A request has room for 32 bits more. They hold where the normal meets an octahedron that is unfolded into a square.
	n = n.Scale(1 / max(math.Abs(n.X)+math.Abs(n.Y)+math.Abs(n.Z), 1e-9))
	unfold(&n)
	half := func(x float64) uint32 { return uint32(float64(x*normalSteps) + (normalSteps + 0.5)) }
	r.Source, r.LifetimeFactor = r.Source|lane.OnSurface, program.Float(half(n.X)<<16|half(n.Y))
}

// unfold swaps a point of the octahedron's lower half with its place in a corner of the square.
func unfold(n *geom.Vec) {
	if n.Z < 0 {
		n.X, n.Y = math.Copysign(1-math.Abs(n.Y), n.X), math.Copysign(1-math.Abs(n.X), n.Y)
	}
}

// takeNormal returns the normal that [AlignToSurface] has put in a request, and gives the request its lifetime back.
func takeNormal(r *lane.Request) geom.Vec {
	packed := program.Word(r.LifetimeFactor)
	r.LifetimeFactor = 1
	n := geom.Vec{X: float64(packed>>16)/normalSteps - 1, Y: float64(packed&0xffff)/normalSteps - 1}
	n.Z = 1 - math.Abs(n.X) - math.Abs(n.Y)
	unfold(&n)
	return n.Unit()
}

// turnAbout returns the turn about an axis by the angle of the point (cos, sin), or no turn if that is about 0, 0.
func turnAbout(axis geom.Vec, cos, sin float64) geom.Quat {
	length := geom.Vec{X: cos, Y: sin}.Len()
	switch {
	case length < 1e-3:
		return geom.Identity
	case length+cos < 1e-12:
		cos, sin = -length, 1
	}
	v := axis.Scale(sin)
	return geom.Quat{X: v.X, Y: v.Y, Z: v.Z, W: length + cos}.Unit()
}

// orient gives n of a request's particles, from number first on, the frame of the surface that
// their parent hit. The emitter's other particles get their instance's.
func (s *Spawner) orient(r *lane.Request, e *store.Emitter, first int, b, d lane.Columns, n int) {
	turn, mirror, ySign := geom.Identity, 1.0, 1.0
	if o := &e.Owners[slotOf(r)]; !e.Local {
		turn, mirror, ySign = store.WideQuat(o.Turn), math.Copysign(1, float64(o.Scale)), float64(e.YSign)
	}
	cos, sin := 1.0, 0.0
	if r.Source&lane.OnSurface != 0 {
		if first == 0 {
			s.normal = takeNormal(r)
		}
		if normal := s.normal; e.Effect3D { // +z points down the slope, so that a sprite is upright on any wall
			turn = geom.FromUp(normal).Mul(turnAbout(geom.Vec{Y: 1}, normal.Z, normal.X))
		} else { // a 2D effect, whose up is -y, turns in its own plane
			cos, sin = normal.Dot(turn.Turn(geom.Vec{Y: -ySign})), normal.Dot(turn.Turn(geom.Vec{X: 1}))
			turn = turn.Mul(turnAbout(geom.Vec{Z: ySign}, cos, sin))
		}
	}
	to, orient := &e.Birth.Launch.Surface, &e.Draw.Orient
	axes := [3]geom.Vec{{X: mirror}, {Y: ySign}, {Z: 1}}
	for i, columns := range [3]*lane.Cols{&to.X, &to.Y, &to.Z} {
		fillVector(d, columns, n, turn.Turn(axes[i]))
	}
	store.Fill(d, to.Cos, n, float32(cos))
	store.Fill(d, to.Sin, n, float32(sin))
	if q := &orient.Surface; orient.OnSurface {
		fillVector(b, &lane.Cols{X: q.X, Y: q.Y, Z: q.Z}, n, geom.Vec{X: turn.X, Y: turn.Y, Z: turn.Z})
		store.Fill(b, q.W, n, float32(turn.W))
	}
}

func fillVector(b lane.Columns, columns *lane.Cols, n int, v geom.Vec) {
	store.Fill(b, columns.X, n, float32(v.X))
	store.Fill(b, columns.Y, n, float32(v.Y))
	store.Fill(b, columns.Z, n, float32(v.Z))
}
