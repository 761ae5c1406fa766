package effect

var burstTable = object{
	name: "burst", rules: burstRules,
	fields: []field{
		{
			name: "time", kind: kindNumber, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Burst).Time },
			help: "When it fires, from the end of the emitter's delay, in each loop.",
		},
		{
			name: "count", kind: kindInteger, within: &counts, fallback: "20", required: true, slider: 500,
			at:   func(p any) any { return &p.(*Burst).Count },
			help: "How many particles.",
		},
		{
			name: "repeat", kind: kindInteger, within: &counts, word: "forever", slider: 20,
			at:   func(p any) any { return &p.(*Burst).Repeat },
			help: "How many more times it fires.",
		},
		{
			name: "interval", kind: kindNumber, unit: unitSeconds, within: &notNegative, slider: 2,
			at:   func(p any) any { return &p.(*Burst).Interval },
			help: "The time between repeats: at least 0.001 if there are any.",
		},
	},
}

var scaleByTable = object{
	name: "scaleBy",
	fields: []field{
		{
			name: "rate", kind: kindText, most: maxNameLength, refers: "parameter",
			at:   func(p any) any { return &p.(*ScaleBy).Rate },
			help: "The parameter that multiplies rates and bursts.",
		},
		{
			name: "size", kind: kindText, most: maxNameLength, refers: "parameter",
			at:   func(p any) any { return &p.(*ScaleBy).Size },
			help: "The parameter that multiplies size.",
		},
		{
			name: "speed", kind: kindText, most: maxNameLength, refers: "parameter",
			at:   func(p any) any { return &p.(*ScaleBy).Speed },
			help: "The parameter that multiplies speed.",
		},
	},
}

var shapeTypes = []string{"point", "circle", "sphere", "ring", "line", "rect", "box", "cone", "points", "polyline"}

var shapeTable = object{
	name: "shape", rules: shapeRules,
	selector: "type", variants: shapeTypes,
	variant: func(p any) string { return string(p.(*Shape).Type) },
	fields: []field{
		{
			name: "type", kind: kindChoice, fallback: `"point"`, choices: shapeTypes, required: true,
			at:   func(p any) any { return (*string)(&p.(*Shape).Type) },
			help: "A circle, a sphere, a rect, a box and a cone are filled. In 3D a circle, a ring and a rect lie flat.",
		},
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &notNegative, fallback: "10",
			default3D: "0.1", when: []string{"circle", "sphere", "ring", "cone"}, explicit: true,
			at:   func(p any) any { return &p.(*Shape).Radius },
			help: "From the centre to the edge; for a cone, that of its base.",
		},
		{
			name: "innerRadius", kind: kindNumber, unit: unitLength, within: &notNegative,
			when: []string{"circle", "sphere"},
			at:   func(p any) any { return &p.(*Shape).InnerRadius },
			help: "The radius of a hole in the middle.",
		},
		{
			name: "size", kind: kindLength, unit: unitLength, within: &notNegative, fallback: "100", default3D: "1",
			when: []string{"line"}, explicit: true,
			at:   func(p any) any { return &p.(*Shape).Size },
			help: "The full length, along x.",
		},
		{
			name: "size", kind: kindArea, unit: unitLength, within: &notNegative, fallback: "[100, 100]",
			default3D: "[1, 1]", when: []string{"rect"}, explicit: true,
			at:   func(p any) any { return &p.(*Shape).Size },
			help: "The full extents: x and y in 2D, x and z in 3D.",
		},
		{
			name: "size", kind: kindVector, unit: unitLength, within: &notNegative, fallback: "[100, 100]",
			default3D: "[1, 1, 1]", when: []string{"box"}, explicit: true,
			at:   func(p any) any { return &p.(*Shape).Size },
			help: "The full extents.",
		},
		{
			name: "length", kind: kindNumber, unit: unitLength, within: &notNegative, fallback: "100",
			default3D: "1", when: []string{"cone"}, explicit: true,
			at:   func(p any) any { return &p.(*Shape).Length },
			help: "From the tip, at the emitter, along direction to the base.",
		},
		{
			name: "points", kind: kindObject, fallback: "[[-50, 0], [50, 0]]",
			default3D: "[[-0.5, 0, 0], [0.5, 0, 0]]", object: &pointsTable, required: true,
			when: []string{"points", "polyline"},
			at:   func(p any) any { return &p.(*Shape).Points },
			help: "The places to be born at, or the list of corners of a polyline.",
		},
		{
			name: "closed", kind: kindBoolean, when: []string{"polyline"},
			at:   func(p any) any { return &p.(*Shape).Closed },
			help: "The last corner joins the first.",
		},
	},
}

var pointsTable = object{
	name: "points", short: "list", rules: pointsRules,
	variants: []string{"list", "image", "text"}, variant: pointsSource,
	fields: []field{
		{
			name: "list", kind: kindList, item: &field{kind: kindVector, unit: unitLength}, most: maxPoints,
			noun: "points",
			at:   func(p any) any { return &p.(*Points).List },
			help: "The points themselves.",
		},
		{
			name: "image", kind: kindPath, refers: "image",
			at:   func(p any) any { return &p.(*Points).Image },
			help: "An image whose opaque part gives the points, centred on the origin.",
		},
		{
			name: "text", kind: kindText, most: 4096,
			at:   func(p any) any { return &p.(*Points).Text },
			help: "Text whose letters give the points, centred on the origin.",
		},
		{
			name: "font", kind: kindPath, refers: "font", when: []string{"text"},
			at:   func(p any) any { return &p.(*Points).Font },
			help: "A TrueType or OpenType file. Without one, the built-in font.",
		},
		{
			name: "size", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "64", default3D: "0.64",
			when: []string{"image", "text"}, explicit: true,
			at:   func(p any) any { return &p.(*Points).Size },
			help: "The image's height, or the font's size.",
		},
		{
			name: "spacing", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "4", default3D: "0.04",
			when: []string{"image", "text"}, slider: 32, explicit: true,
			at:   func(p any) any { return &p.(*Points).Spacing },
			help: "The distance between the points taken.",
		},
	},
}

var groupsTable = object{
	name: "groups", rules: groupsRules,
	fields: []field{
		{
			name: "count", kind: kindInteger, within: &limits{min: 1, max: maxGroups}, fallback: "2", required: true,
			at:   func(p any) any { return &p.(*Groups).Count },
			help: "How many groups.",
		},
		{
			name: "colors", kind: kindList, item: &colorItem, most: maxGroups, noun: "colours",
			at:   func(p any) any { return &p.(*Groups).Colors },
			help: "One for each group. It multiplies the particle's colour.",
		},
	},
}

var triggers = []string{"birth", "death", "collision", "arrival", "path"}

var childTable = object{
	name: "child", selector: "on", variants: triggers,
	variant: func(p any) string { return string(p.(*Child).On) },
	fields: []field{
		{
			name: "on", kind: kindChoice, fallback: `"death"`, choices: triggers, required: true,
			at:   func(p any) any { return (*string)(&p.(*Child).On) },
			help: `The moment in the parent's life; "path" is again and again along its way.`,
		},
		{
			name: "emitter", kind: kindText, least: 1, most: maxNameLength, required: true, refers: "emitter",
			at:   func(p any) any { return &p.(*Child).Emitter },
			help: "The emitter, which then emits only when triggered. It must have the parent's space.",
		},
		{
			name: "count", kind: kindInteger, within: &counts, fallback: "1", slider: 100,
			at:   func(p any) any { return &p.(*Child).Count },
			help: "Particles for each trigger.",
		},
		{
			name: "spacing", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "10", default3D: "0.1",
			required: true, when: []string{"path"}, slider: 100,
			at:   func(p any) any { return &p.(*Child).Spacing },
			help: "The distance between triggers.",
		},
		{
			name: "inheritVelocity", kind: kindNumber, slider: 1,
			at:   func(p any) any { return &p.(*Child).InheritVelocity },
			help: "The share of the parent's velocity that a child takes.",
		},
		{
			name: "inheritColor", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Child).InheritColor },
			help: "A child takes the parent's colour, which multiplies its own.",
		},
	},
}
