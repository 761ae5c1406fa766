package effect

// Orbit carries each particle round the place where it would otherwise be:
// clockwise in 2D, and about the instance's +y in 3D.
type Orbit struct {
	Radius         Range
	EndRadius      *Range // drawn on its own; the radius moves there evenly over the life
	RadiusOverLife Curve  // multiplies the radius
	Angle          Range  // at birth
	Speed          Range  // degrees a second
	AngleOverLife  Curve  // added to the angle
}

var orbitTable = object{
	name: "orbit",
	fields: []field{
		{
			name: "radius", kind: kindRange, unit: unitLength,
			at:   func(p any) any { return &p.(*Orbit).Radius },
			help: "The distance from the centre, at birth.",
		},
		{
			name: "endRadius", kind: kindRange, optional: true, unit: unitLength,
			at:   func(p any) any { return &p.(*Orbit).EndRadius },
			help: "The radius moves evenly to this over the life.",
		},
		{
			name: "radiusOverLife", kind: kindObject, object: &curveTable,
			at:   func(p any) any { return &p.(*Orbit).RadiusOverLife },
			help: "Multiplies the radius.",
		},
		{
			name: "angle", kind: kindRange, unit: unitDegrees,
			at:   func(p any) any { return &p.(*Orbit).Angle },
			help: "The place on the circle, at birth.",
		},
		{
			name: "speed", kind: kindRange, unit: unitDegreesPerSecond,
			at:   func(p any) any { return &p.(*Orbit).Speed },
			help: "How fast it goes round: clockwise in 2D, about the instance's +y in 3D.",
		},
		{
			name: "angleOverLife", kind: kindObject, unit: unitDegrees, object: &curveTable,
			at:   func(p any) any { return &p.(*Orbit).AngleOverLife },
			help: "Added to the angle.",
		},
	},
}
