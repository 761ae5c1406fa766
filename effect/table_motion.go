package effect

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

var noiseTable = object{
	name: "noise",
	fields: []field{
		{
			name: "strength", kind: kindNumber, unit: unitAcceleration, within: &strengths, fallback: "100",
			default3D: "1", explicit: true,
			at:   func(p any) any { return &p.(*Noise).Strength },
			help: "The typical acceleration.",
		},
		{
			name: "scale", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "100", default3D: "1", explicit: true,
			at:   func(p any) any { return &p.(*Noise).Scale },
			help: "The width of a swirl.",
		},
		{
			name: "speed", kind: kindNumber, unit: unitPerSecond, within: &notNegative, fallback: "0.5", slider: 5,
			at:   func(p any) any { return &p.(*Noise).Speed },
			help: "How often the pattern changes.",
		},
	},
}

var forceTypes = []string{"attractor", "vortex", "wind"}

var forceTable = object{
	name: "force", selector: "type", variants: forceTypes,
	variant: func(p any) string { return string(p.(*Force).Type) },
	fields: []field{
		{
			name: "type", kind: kindChoice, fallback: `"attractor"`, choices: forceTypes, required: true,
			at:   func(p any) any { return (*string)(&p.(*Force).Type) },
			help: "An attractor pulls by an inverse-square law, a vortex turns, and a wind is the same everywhere.",
		},
		{
			name: "position", kind: kindVector, unit: unitLength, when: []string{"attractor", "vortex"},
			at:   func(p any) any { return &p.(*Force).Position },
			help: "Its centre.",
		},
		{
			name: "axis", kind: kindAxis, fallback: "[1, 0]", default3D: "[1, 0, 0]", when: []string{"wind"}, explicit: true,
			at:   func(p any) any { return &p.(*Force).Axis },
			help: "The way that the wind blows.",
		},
		{
			name: "axis", kind: kindAxis, fallback: "[0, 1]", default3D: "[0, 1, 0]", when: []string{"vortex"},
			dimensions: 3, explicit: true,
			at:   func(p any) any { return &p.(*Force).Axis },
			help: "What the vortex turns about. In 2D it turns clockwise.",
		},
		{
			name: "strength", kind: kindNumber, unit: unitAcceleration, within: &strengths, fallback: "500",
			default3D: "5", required: true, slider: 5000,
			at:   func(p any) any { return &p.(*Force).Strength },
			help: "Negative repels, or turns the other way.",
		},
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "20", default3D: "0.2",
			when: []string{"attractor", "vortex"}, explicit: true,
			at:   func(p any) any { return &p.(*Force).Radius },
			help: "An attractor is softened within this distance, and a vortex is strongest at it.",
		},
	},
}

var colliderTypes = []string{"plane", "box", "sphere"}

var colliderTable = object{
	name: "collider", selector: "type", variants: colliderTypes,
	variant: func(p any) string { return string(p.(*Collider).Type) },
	fields: []field{
		{
			name: "type", kind: kindChoice, fallback: `"plane"`, choices: colliderTypes, required: true,
			at:   func(p any) any { return (*string)(&p.(*Collider).Type) },
			help: "Its shape. Boxes and spheres are solid.",
		},
		{
			name: "point", kind: kindVector, unit: unitLength, when: []string{"plane"},
			at:   func(p any) any { return &p.(*Collider).Point },
			help: "A point on the plane.",
		},
		{
			name: "normal", kind: kindAxis, fallback: "[0, -1]", default3D: "[0, 1, 0]", when: []string{"plane"}, explicit: true,
			at:   func(p any) any { return &p.(*Collider).Normal },
			help: "Points to the open side.",
		},
		{
			name: "center", kind: kindVector, unit: unitLength, when: []string{"box", "sphere"},
			at:   func(p any) any { return &p.(*Collider).Center },
			help: "Its centre.",
		},
		{
			name: "size", kind: kindVector, unit: unitLength, within: &notNegative, fallback: "[100, 100]",
			default3D: "[1, 1, 1]", when: []string{"box"}, explicit: true,
			at:   func(p any) any { return &p.(*Collider).Size },
			help: "The full extents.",
		},
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "50", default3D: "0.5",
			when: []string{"sphere"}, explicit: true,
			at:   func(p any) any { return &p.(*Collider).Radius },
			help: "From the centre to the surface.",
		},
		{
			name: "bounce", kind: kindNumber, within: &share, fallback: "0.5",
			at:   func(p any) any { return &p.(*Collider).Bounce },
			help: "The share of the speed into the surface that comes back.",
		},
		{
			name: "friction", kind: kindNumber, within: &share,
			at:   func(p any) any { return &p.(*Collider).Friction },
			help: "The share of the speed along the surface that a hit takes.",
		},
		{
			name: "response", kind: kindChoice, choices: []string{"bounce", "stick", "die"}, zero: "bounce",
			at:   func(p any) any { return (*string)(&p.(*Collider).Response) },
			help: "What a particle does on contact.",
		},
	},
}

var targetsTable = object{
	name: "targets",
	fields: []field{
		{
			name: "points", kind: kindObject, object: &pointsTable,
			at:   func(p any) any { return &p.(*Targets).Points },
			help: "In the instance's frame, dealt to particles in turn. The game can set them instead.",
		},
		{
			name: "delay", kind: kindRange, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Targets).Delay },
			help: "How long a particle waits before it sets off.",
		},
		{
			name: "duration", kind: kindRange, unit: unitSeconds, within: &divisor, fallback: "1",
			at:   func(p any) any { return &p.(*Targets).Duration },
			help: "How long the flight takes.",
		},
		{
			name: "arrive", kind: kindChoice, fallback: `"die"`, choices: []string{"die", "hold"},
			at:   func(p any) any { return (*string)(&p.(*Targets).Arrive) },
			help: "What a particle does at its target.",
		},
		{
			name: "hold", kind: kindNumber, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Targets).Hold },
			help: `With arrive "hold", it lets go after this long. 0 means when the game releases it.`,
		},
		{
			name: "releaseSpeed", kind: kindRange, unit: unitSpeed, within: &notNegative,
			at:   func(p any) any { return &p.(*Targets).ReleaseSpeed },
			help: "Its speed, in a random direction, when it lets go.",
		},
		{
			name: "recruit", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Targets).Recruit },
			help: "Each vacant point takes the youngest free particle of the point's group.",
		},
		{
			name: "sources", kind: kindObject, optional: true, object: &sourcesTable,
			at:   func(p any) any { return &p.(*Targets).Sources },
			help: "Particles in flight attract the emitter's free particles.",
		},
	},
}

var sourcesTable = object{
	name: "sources",
	fields: []field{
		{
			name: "max", kind: kindInteger, within: &limits{min: 1, max: 1024}, fallback: "64",
			at:   func(p any) any { return &p.(*Sources).Max },
			help: "How many act at once in one instance.",
		},
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "20", default3D: "0.2", explicit: true,
			at:   func(p any) any { return &p.(*Sources).Radius },
			help: "The pull is softened within this distance.",
		},
		{
			name: "strength", kind: kindTable, fallback: "500", default3D: "5", required: true, item: &strengthRow,
			least: 1, most: maxGroups, noun: "rows",
			at:   func(p any) any { return &p.(*Sources).Strength },
			help: "One number, or a row for each flier's group with a column for each free particle's. Negative repels.",
		},
	},
}

var strengthRow = field{
	kind: kindList, fallback: "[0]", least: 1, most: maxGroups, noun: "numbers",
	item: &field{kind: kindNumber, unit: unitAcceleration, within: &strengths, slider: 5000},
}
