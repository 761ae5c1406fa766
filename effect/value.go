package effect

// Vec3 is a point or a direction. In 2D, Z is 0.
type Vec3 struct{ X, Y, Z float64 }

// Range is a number drawn evenly from Min to Max, once for each particle.
type Range struct{ Min, Max float64 }

// Direction is the way that particles set off.
type Direction struct {
	Angle   float64 // in 2D
	Vector  Vec3    // in 3D
	Outward bool    // away from the shape's centre; Angle and Vector are then unused
}
