package effect

// VelocityCurves is a velocity over a particle's life, in world axes, added to its own.
type VelocityCurves struct{ X, Y, Z Curve }

var velocityTable = object{
	name: "velocity",
	fields: []field{
		{
			name: "x", kind: kindObject, unit: unitSpeed, object: &curveTable,
			at:   func(p any) any { return &p.(*VelocityCurves).X },
			help: "Along x, over the life.",
		},
		{
			name: "y", kind: kindObject, unit: unitSpeed, object: &curveTable,
			at:   func(p any) any { return &p.(*VelocityCurves).Y },
			help: "Along y, over the life.",
		},
		{
			name: "z", kind: kindObject, unit: unitSpeed, object: &curveTable, dimensions: 3,
			at:   func(p any) any { return &p.(*VelocityCurves).Z },
			help: "Along z, over the life.",
		},
	},
}
