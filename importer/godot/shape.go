package godot

import (
	"cmp"
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// The values of emission_shape in Godot 4.
const (
	pointShape = iota
	sphereShape
	surfaceShape
	boxShape
	pointsShape
	directedShape
	ringShape
)

const maxShapePoints = 65536

// region is where particles are born, in the shape's own frame.
type region struct {
	// at returns the place for three draws from 0 to 1.
	at func(u, v, w float64) geom.Vec
	// simple is one of mote's shapes that is the same once transformed, or has no type.
	simple effect.Shape
}

// shapeKind returns emission_shape by Godot 4's numbers. Godot 3 has no filled sphere.
func (s *system) shapeKind() int {
	kind := s.process.integer("emission_shape", pointShape)
	if s.isGodot3 && kind > pointShape {
		kind++
	}
	return kind
}

// setShape takes one of mote's shapes where it can. Others, such as a turned box, become points spread as in Godot.
func (s *system) setShape() {
	e := &s.e
	frame := s.place.scaled(s.process.vector("emission_shape_scale", ones))
	if s.flat {
		frame.z = geom.Vec{}
	}
	frame.origin = s.place.vector(s.flatten(s.process.vector("emission_shape_offset", geom.Vec{})))
	// Particles turn about the emitter's offset, so a shape's own offset can join it only if none do.
	if e.RadialAcceleration == (effect.Range{}) && e.TangentialAcceleration == (effect.Range{}) && e.OrbitalSpeed == (effect.Range{}) {
		e.Offset, frame.origin = s.vec3(s.place.origin.Add(frame.origin)), geom.Vec{}
	} else {
		e.Offset = s.vec3(s.place.origin)
	}

	r, places := region{simple: effect.Shape{Type: effect.ShapePoint}}, []geom.Vec{{}}
	switch kind := s.shapeKind(); kind {
	case pointShape:
	case sphereShape, surfaceShape:
		r = s.sphere(frame, kind == sphereShape)
	case boxShape:
		r = s.box(frame)
	case ringShape:
		r = s.ring(frame)
	case pointsShape, directedShape:
		if list := s.readVectors("emission_points", "emission_point_texture"); len(list) > 0 {
			r, places = region{}, list
		}
	default:
		s.Warn("emission_shape", "is not a known shape; a point is used")
	}
	s.birthplace = func(u, v, w float64) geom.Vec {
		if r.at == nil {
			return frame.point(places[int(u*float64(len(places)))])
		}
		return frame.point(r.at(u, v, w))
	}
	if r.simple.Type != "" && frame.origin == (geom.Vec{}) {
		e.Shape = r.simple
		return
	}
	if r.at != nil {
		places = make([]geom.Vec, min(max(4*s.amount, 256), 1024))
		for i := range places {
			places[i] = r.at((float64(i)+0.5)/float64(len(places)), halton(i+1, 2), halton(i+1, 3))
		}
	}
	const costOfEach = 64
	s.spend(costOfEach * len(places))
	e.Shape = effect.Shape{Type: effect.ShapePoints}
	for _, place := range places {
		e.Shape.Points.List = append(e.Shape.Points.List, s.vec3(frame.point(place)))
	}
}

// sphere reads Godot's sphere, which 2D shows from the front. A filled one is densest at its centre.
func (s *system) sphere(frame transform, filled bool) region {
	radius := math.Abs(s.process.number("emission_sphere_radius", 1))
	r := region{at: func(u, v, w float64) geom.Vec {
		z, distance := 2*u-1, radius
		if filled {
			z, distance = 2*w-1, radius*u
		}
		if filled && s.isCPU && !s.is3D {
			z = 0
		}
		sin, cos := math.Sincos(2 * math.Pi * v)
		across := math.Sqrt(1 - z*z)
		return geom.Vec{X: across * cos, Y: across * sin, Z: z}.Scale(distance)
	}}
	scale, even := frame.scale(s.is3D)
	outer := convert.Round(radius * scale)
	hidden := outer <= s.width/2 // under the particles, so that the spread within it does not show
	switch {
	case outer == 0:
		r.simple.Type = effect.ShapePoint
	case even && s.is3D && !filled:
		r.simple = effect.Shape{Type: effect.ShapeSphere, Radius: outer, InnerRadius: outer}
	case even && s.is3D && hidden:
		r.simple = effect.Shape{Type: effect.ShapeSphere, Radius: outer}
	case even && hidden && filled:
		r.simple = effect.Shape{Type: effect.ShapeCircle, Radius: outer}
	case even && hidden: // with this hole, the mean distance is that of a sphere's surface
		r.simple = effect.Shape{Type: effect.ShapeCircle, Radius: outer, InnerRadius: convert.Round(0.52 * outer)}
	}
	return r
}

func (s *system) box(frame transform) region {
	half := s.process.vector("emission_box_extents|emission_rect_extents", ones)
	r := region{at: func(u, v, w float64) geom.Vec {
		return geom.Vec{X: (2*u - 1) * half.X, Y: (2*v - 1) * half.Y, Z: (2*w - 1) * half.Z}
	}}
	edges := frame.scaled(half.Scale(2)).axes(s.is3D)
	size, upright := uprightBounds(edges)
	slices.SortFunc(edges, func(a, b geom.Vec) int { return cmp.Compare(b.Len(), a.Len()) })
	switch {
	case upright && s.is3D:
		r.simple = effect.Shape{Type: effect.ShapeBox, Size: s.vec3(size)}
	case upright:
		r.simple = convert.Rect(size.X, size.Y)
	case edges[1].Len() < 0.02*edges[0].Len():
		r.simple = convert.Polyline(s.vec3(edges[0].Scale(-0.5)), s.vec3(edges[0].Scale(0.5)))
	}
	return r
}

// ring reads a ring, which has a height, and can narrow into a cone.
func (s *system) ring(frame transform) region {
	o := s.process
	outer := math.Abs(o.number("emission_ring_radius", 1))
	inner, height := min(math.Abs(o.number("emission_ring_inner_radius", 0)), outer), o.number("emission_ring_height", 1)
	axis := o.vector("emission_ring_axis", zAxis).Unit()
	if axis == (geom.Vec{}) {
		axis = zAxis
	}
	narrowing := min(math.Tan((90-clamp(o.number("emission_ring_cone_angle", 90), 0.01, 90))/degrees)*math.Abs(height)/max(outer, 0.001), 1)
	a, b := axis.Across()
	r := region{at: func(u, v, w float64) geom.Vec {
		radius := math.Sqrt(lerp(inner*inner, outer*outer, v))
		if s.isGodot3 {
			radius = lerp(inner, outer, v)
		}
		rise := 1 - math.Pow(w, max(1-narrowing, 0.5))
		sin, cos := math.Sincos(2 * math.Pi * u)
		return a.Scale(cos).Add(b.Scale(sin)).Scale(radius * (1 - narrowing*rise)).Add(axis.Scale((rise - 0.5) * height))
	}}
	normal := zAxis
	if s.is3D {
		normal = yAxis
	}
	plane := transform{x: frame.vector(a), y: frame.vector(b)}
	scale, even := plane.scale(false)
	lies := math.Abs(plane.x.Cross(plane.y).Unit().Dot(normal)) > 0.9999
	thin := !s.is3D || frame.vector(axis.Scale(height)).Len() <= s.width/2
	if even && lies && thin && narrowing == 0 && (!s.isGodot3 || inner > 0.7*outer) {
		r.simple = effect.Shape{Type: effect.ShapeCircle, Radius: convert.Round(outer * scale), InnerRadius: convert.Round(inner * scale)}
	}
	return r
}

func (s *system) readNormals() []geom.Vec {
	if s.shapeKind() != directedShape {
		return nil
	}
	return s.readVectors("emission_normals", "emission_normal_texture")
}

// readVectors reads a CPU node's list, or the texture in which a material keeps the same. Of too many, it takes an even share.
func (s *system) readVectors(listKey, textureKey string) []geom.Vec {
	var numbers []float64
	size := 3
	if p := s.process.get(listKey); p != nil {
		numbers = p.numbers(1 << 22)
		if !s.is3D {
			size = 2
		}
	} else if texture := s.process.resource(textureKey); texture != nil {
		numbers, size = readFloats(texture.resource("image"), max(s.process.integer("emission_point_count", 1), 1))
		if size == 0 {
			s.Warn(textureKey, "holds no points that can be read; it is left out")
			return nil
		}
	}
	var list []geom.Vec
	count := len(numbers) / size
	for i := 0; i < count; i += 1 + (count-1)/maxShapePoints {
		var v [3]float64
		copy(v[:size], numbers[i*size:])
		list = append(list, geom.Vec{X: v[0], Y: v[1], Z: v[2]})
	}
	return list
}
