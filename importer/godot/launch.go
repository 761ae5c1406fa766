package godot

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// launch is the spread of directions that particles set off in, in the node's own frame.
type launch struct {
	direction        geom.Vec
	spread, flatness float64 // spread is half of the angle, in radians
}

// offCenter is how far from the centre a point lies that only gives a direction to a birth that sets off outward.
const offCenter = 0.005

func (s *system) readLaunch() launch {
	return launch{s.process.vector("direction", xAxis), clamp(s.process.number("spread", 45), 0, 180) / degrees, s.process.share("flatness", 0)}
}

// setLaunch reads the direction, the spread and the speed.
func (s *system) setLaunch() {
	e, l := &s.e, s.readLaunch()
	speed := s.param("initial_velocity")
	if speed.isZero() {
		return
	}
	if normals := s.readNormals(); len(normals) > 0 {
		s.launchAlong(normals, l, speed)
		return
	}
	scale, even := s.place.scale(s.is3D)
	if !s.is3D && s.flat && even {
		way := s.place.vector(s.directionAt(l, 0, 0))
		e.Direction.Angle, e.Spread = convert.Angle(math.Atan2(way.Y, way.X)*degrees), convert.Round(2*l.spread*degrees)
		e.Speed = speed.span(scale * s.tempo)
		return
	}

	// mote's spreads are even arcs and cones, so other ones are matched by their mean and deviation.
	const samples = 256
	var ways []geom.Vec
	var lengths []float64
	for i := range samples {
		across, up := 2*(float64(i)+0.5)/samples-1, 2*(halton(i, 2)+0.5/samples)-1
		way := s.project2D(s.place.vector(s.directionAt(l, across, up)))
		ways, lengths = append(ways, way.Unit()), append(lengths, way.Len())
	}
	mean, deviation := moments(lengths)
	e.Speed = speed.span(mean * s.tempo)
	middle := s.project2D(s.place.vector(s.directionAt(l, 0, 0))).Unit()
	if s.is3D {
		s.fitCone(l, middle, ways)
	} else {
		s.fitArc(middle, ways)
	}
	if deviation > 0.1*mean {
		e.Speed = convert.Sum(e.Speed, convert.Around(0, math.Sqrt(3)*deviation*speed.middle()*s.tempo))
		s.Warn("spread", "is uneven in Godot; an even one of about that reach is used")
	}
}

// directionAt returns Godot's direction for two draws from -1 to 1.
func (s *system) directionAt(l launch, across, up float64) geom.Vec {
	if s.flat {
		sin, cos := math.Sincos(math.Atan2(l.direction.Y, l.direction.X) + across*l.spread)
		return geom.Vec{X: cos, Y: sin}
	}
	ahead := l.direction.Unit()
	if ahead == (geom.Vec{}) {
		ahead = zAxis
	}
	side := yAxis.Cross(ahead).Unit()
	if side == (geom.Vec{}) {
		side = zAxis
	}
	sinAcross, cosAcross := math.Sincos(across * l.spread)
	sinUp, cosUp := math.Sincos(up * l.spread * (1 - l.flatness))
	level := math.Copysign(math.Sqrt(math.Abs(cosUp)), cosUp)
	way := side.Scale(sinAcross * level).Add(side.Cross(ahead).Scale(sinUp)).Add(ahead.Scale(cosAcross * level))
	if s.isGodot3 || s.isCPU { // which leave it a little longer than 1
		return way
	}
	return way.Unit()
}

func (s *system) fitArc(middle geom.Vec, ways []geom.Vec) {
	if middle == (geom.Vec{}) { // the direction points out of the screen
		s.e.Spread = 360
		return
	}
	var angles []float64
	for _, way := range ways {
		angles = append(angles, math.Atan2(middle.Cross(way).Z, middle.Dot(way))*degrees)
	}
	mean, deviation := moments(angles)
	convert.Aim(&s.e, convert.Around(math.Atan2(middle.Y, middle.X)*degrees+mean, math.Sqrt(3)*deviation))
	if s.e.Spread > 340 {
		s.e.Spread = 360
	}
}

func (s *system) fitCone(l launch, middle geom.Vec, ways []geom.Vec) {
	e := &s.e
	isFan := l.spread > 0 && (s.flat || l.flatness > 0.3)
	if isFan && e.Shape.Type == effect.ShapePoint {
		// No cone is a flat fan, but births just off the centre that set off outward can take any directions.
		e.Direction, e.Shape = effect.Direction{Outward: true}, effect.Shape{Type: effect.ShapePoints}
		for _, way := range ways {
			e.Shape.Points.List = append(e.Shape.Points.List, s.vec3(way.Scale(offCenter)))
		}
		return
	}
	if isFan {
		s.Warn("spread", "is a flat fan in Godot; a cone is used")
	}
	if middle != (geom.Vec{}) {
		e.Direction.Vector = s.vec3(middle)
	}
	var cosines []float64
	for _, way := range ways {
		cosines = append(cosines, way.Dot(middle))
	}
	// The mean cosine in a cone is half-way from that of its edge to 1.
	mean, _ := moments(cosines)
	e.Spread = math.Round(20*math.Acos(clamp(2*mean-1, -1, 1))*degrees) / 10
	switch {
	case l.spread == math.Pi && !isFan:
		e.Spread = 360
	case l.spread <= math.Pi/2: // no particle goes backwards
		e.Spread = min(e.Spread, 180)
	}
}

// launchAlong reads directed points, where each point's normal takes the place of the x axis, or in 3D of z.
func (s *system) launchAlong(normals []geom.Vec, l launch, speed param) {
	e := &s.e
	var mean geom.Vec
	for _, normal := range normals {
		mean = mean.Add(normal.Unit().Scale(1 / float64(len(normals))))
	}
	scale, _ := s.place.scale(s.is3D)
	e.Speed, e.Spread, e.Direction = speed.span(scale*s.tempo), convert.Round(2*l.spread*degrees), effect.Direction{Outward: true}
	if way := s.vec3(s.place.vector(mean).Unit()); mean.Len() > 0.7 && way != (effect.Vec3{}) {
		e.Direction = effect.Direction{Vector: way}
		if !s.is3D {
			e.Direction = effect.Direction{Angle: convert.Angle(math.Atan2(way.Y, way.X) * degrees)}
		}
	}
	s.Warn("emission_shape", "directed points set off outward from the node, or along the mean of their normals")
}

func moments(values []float64) (mean, deviation float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	for _, v := range values {
		deviation += (v - mean) * (v - mean) / float64(len(values))
	}
	return mean, math.Sqrt(deviation)
}

// halton returns the i-th number of a sequence that covers 0 to 1 evenly at any length. The base is a prime.
func halton(i, base int) (v float64) {
	for digit := 1 / float64(base); i > 0; i, digit = i/base, digit/float64(base) {
		v += digit * float64(i%base)
	}
	return v
}
