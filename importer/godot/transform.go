package godot

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

const degrees = 180 / math.Pi

// transform is where a node's axes and origin are.
type transform struct{ x, y, z, origin geom.Vec }

var (
	xAxis, yAxis, zAxis = geom.Vec{X: 1}, geom.Vec{Y: 1}, geom.Vec{Z: 1}
	ones                = geom.Vec{X: 1, Y: 1, Z: 1}
	identity            = transform{x: xAxis, y: yAxis, z: zAxis}
)

func (t transform) vector(v geom.Vec) geom.Vec {
	return t.x.Scale(v.X).Add(t.y.Scale(v.Y)).Add(t.z.Scale(v.Z))
}

func (t transform) point(v geom.Vec) geom.Vec { return t.vector(v).Add(t.origin) }

func (t transform) times(u transform) transform {
	return transform{t.vector(u.x), t.vector(u.y), t.vector(u.z), t.point(u.origin)}
}

func (t transform) scaled(by geom.Vec) transform {
	return transform{t.x.Scale(by.X), t.y.Scale(by.Y), t.z.Scale(by.Z), t.origin}
}

// axes returns two axes, or in 3D three.
func (t transform) axes(is3D bool) []geom.Vec {
	if is3D {
		return []geom.Vec{t.x, t.y, t.z}
	}
	return []geom.Vec{t.x, t.y}
}

// scale returns the mean length of the axes, and whether they are equal and at right angles.
func (t transform) scale(is3D bool) (mean float64, even bool) {
	axes := t.axes(is3D)
	for _, axis := range axes {
		mean += axis.Len() / float64(len(axes))
	}
	const unseen = 0.01
	for i, axis := range axes {
		if math.Abs(axis.Len()-mean) > unseen*mean || math.Abs(axis.Dot(axes[(i+1)%len(axes)])) > unseen*mean*mean {
			return mean, false
		}
	}
	return mean, true
}

// handedness is -1 for a transform that mirrors, and otherwise 1.
func (t transform) handedness() float64 { return math.Copysign(1, t.x.Cross(t.y).Dot(t.z)+0) }

// placeInScene returns a node's transform. The root's position is left out: it
// is only where the scene stood in the editor, and a game replaces it.
func (n *node) placeInScene(is3D bool) transform {
	var own transform
	if is3D {
		own = n.transform3D()
	} else {
		own = n.transform2D()
	}
	if n.parent == nil {
		own.origin = geom.Vec{}
	}
	if parent := n.spatialParent(); parent != nil {
		return parent.placeInScene(is3D).times(own)
	}
	return own
}

// transform2D reads that of a Node2D, or of a Control, whose corner is at its offsets.
func (n *node) transform2D() transform {
	if p := n.get("transform"); p != nil && p.Type() == "Transform2D" {
		v := p.tuple("Transform2D", 6, 6)
		return transform{geom.Vec{X: v[0], Y: v[1]}, geom.Vec{X: v[2], Y: v[3]}, zAxis, geom.Vec{X: v[4], Y: v[5]}}
	}
	angle := n.number("rotation", n.number("rotation_degrees|rect_rotation", 0)/degrees)
	slant := angle + n.number("skew", 0)
	corner := geom.Vec{X: n.number("offset_left|margin_left", 0), Y: n.number("offset_top|margin_top", 0)}
	scale := n.vector("scale|rect_scale", ones)
	scale.Z = 1
	return transform{
		geom.Vec{X: math.Cos(angle), Y: math.Sin(angle)}, geom.Vec{X: -math.Sin(slant), Y: math.Cos(slant)}, zAxis, n.vector("position", corner),
	}.scaled(scale)
}

func (n *node) transform3D() transform {
	if p := n.get("transform"); p != nil && p.Type() != "Transform2D" {
		v := p.tuple("Transform", 12, 12) // three rows, and the origin
		column := func(i int) geom.Vec { return geom.Vec{X: v[i], Y: v[i+3], Z: v[i+6]} }
		return transform{column(0), column(1), column(2), geom.Vec{X: v[9], Y: v[10], Z: v[11]}}
	}
	if p := n.properties["rotation"]; p != nil && p.Type() == "" { // a 2D node
		return identity
	}
	angles := n.vector("rotation_degrees", n.vector("rotation", geom.Vec{}).Scale(degrees))
	turn := geom.About(yAxis, angles.Y).Mul(geom.About(xAxis, angles.X)).Mul(geom.About(zAxis, angles.Z))
	return transform{turn.Turn(xAxis), turn.Turn(yAxis), turn.Turn(zAxis), n.vector("position|translation", geom.Vec{})}.scaled(n.vector("scale", ones))
}

// vec3 returns a vector as an effect holds it.
func (s *system) vec3(v geom.Vec) effect.Vec3 {
	v = s.project2D(v)
	return effect.Vec3{X: convert.Round(v.X), Y: convert.Round(v.Y), Z: convert.Round(v.Z)}
}

// project2D drops the depth of a 2D node's vector.
func (s *system) project2D(v geom.Vec) geom.Vec {
	if !s.is3D {
		v.Z = 0
	}
	return v
}

// flatten drops the depth of a vector if the particles keep to a plane.
func (s *system) flatten(v geom.Vec) geom.Vec {
	if s.flat {
		v.Z = 0
	}
	return v
}
