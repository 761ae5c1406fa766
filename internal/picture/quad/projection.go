package quad

import (
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/geom"
)

// projection maps world points to eye space, and from there to the screen. In eye
// space x is right, y is down and z is the depth. A flat view's eye space is its
// pixels, at depth 1.
type projection struct {
	flat             bool
	right, down, out geom.Vec // the rows of the rotation into eye space
	eye, shift       geom.Vec // subtracted before the rotation, and added after it
	focal            float64  // pixels for each eye unit at depth 1
	centerX, centerY float64
	near, far        float64
}

func newProjection(v *mote.View, target image.Rectangle) projection {
	if v.Flat {
		a, b, c, d := float64(v.Matrix[0]), float64(v.Matrix[1]), float64(v.Matrix[2]), float64(v.Matrix[3])
		return projection{
			flat: true, right: geom.Vec{X: a, Y: c}, down: geom.Vec{X: b, Y: d},
			shift: geom.Vec{X: float64(v.Matrix[4]), Y: float64(v.Matrix[5]), Z: 1},
			focal: 1, far: math.Inf(1),
		}
	}
	cam := &v.Camera
	q := geom.Quat(cam.Orientation).Unit()
	l := projection{
		right: q.Turn(geom.Vec{X: 1}), down: q.Turn(geom.Vec{Y: -1}), out: q.Turn(geom.Vec{Z: -1}),
		eye: geom.Vec(cam.Position), centerX: cam.Width / 2, centerY: cam.Height / 2,
		near: cam.Near, far: cam.Far,
	}
	height := cam.Height
	if cam.Width == 0 || cam.Height == 0 {
		height = float64(target.Dy())
		l.centerX, l.centerY = float64(target.Min.X+target.Max.X)/2, float64(target.Min.Y+target.Max.Y)/2
	}
	l.focal = height / 2 / math.Tan(cam.FOV*math.Pi/360)
	if l.far == 0 {
		l.far = math.Inf(1)
	}
	return l
}

// zoomOf returns the pixels for each world unit in a flat view.
func zoomOf(v *mote.View) float32 {
	return float32(math.Sqrt(float64(v.Matrix[0]*v.Matrix[0] + v.Matrix[1]*v.Matrix[1])))
}

func (l *projection) direction(d geom.Vec) geom.Vec {
	return geom.Vec{X: l.right.Dot(d), Y: l.down.Dot(d), Z: l.out.Dot(d)}
}

func (l *projection) point(p geom.Vec) geom.Vec { return l.direction(p.Sub(l.eye)).Add(l.shift) }

// pixels returns how many an eye unit spans at p.
func (l *projection) pixels(p geom.Vec) float64 { return l.focal / max(p.Z, l.near) }

// corner is a vertex in eye space.
type corner struct {
	at    geom.Vec
	u, v  float32
	color Color
	row   float32
}

func (l *projection) project(c corner) Vertex {
	q := 1 / c.at.Z
	return Vertex{
		X: float32(l.centerX + c.at.X*q*l.focal), Y: float32(l.centerY + c.at.Y*q*l.focal), Q: float32(q),
		U: c.u, V: c.v, Color: c.color, Row: c.row,
	}
}

// position returns entry i in eye space.
func (t *Tessellator) position(i int) geom.Vec {
	p := geom.Vec{X: float64(t.X[i]), Y: float64(t.Y[i])}
	if t.Z != nil {
		p.Z = float64(t.Z[i])
	}
	return t.projection.point(p)
}

// emit clips up to four corners to the depths in view, and fills what is left.
func (t *Tessellator) emit(fill func(*Polygon), corners ...corner) {
	var a, b [maxCorners]corner
	for i := range corners {
		if z := corners[i].at.Z; !(z >= t.projection.near && z <= t.projection.far) {
			corners = clip(b[:0], clip(a[:0], corners, t.projection.near, 1), t.projection.far, -1)
			break
		}
	}
	p := &t.polygon
	p.n = min(len(corners), maxCorners)
	for i := range p.n {
		p.vertices[i] = t.projection.project(corners[i])
	}
	if p.n >= 3 {
		fill(p)
	}
}

// clip appends the part of a polygon that lies beyond a depth (side 1) or short of it (side -1).
func clip(dst, polygon []corner, depth, side float64) []corner {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		keepA, keepB := (a.at.Z-depth)*side >= 0, (b.at.Z-depth)*side >= 0
		if keepA {
			dst = append(dst, a)
		}
		if keepA && !keepB {
			dst = append(dst, intersection(a, b, depth))
		} else if keepB && !keepA {
			dst = append(dst, intersection(b, a, depth))
		}
	}
	return dst
}

// intersection returns where an edge reaches a depth. It always starts from the kept
// end, so that two polygons which share the edge get the same point.
func intersection(kept, lost corner, depth float64) corner {
	t := (depth - kept.at.Z) / (lost.at.Z - kept.at.Z)
	at := kept.at.Lerp(lost.at, t)
	at.Z = depth
	s := float32(t)
	return corner{at, lerp(kept.u, lost.u, s), lerp(kept.v, lost.v, s), kept.color.lerp(lost.color, s), lerp(kept.row, lost.row, s)}
}
