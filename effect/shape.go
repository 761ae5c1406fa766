package effect

// Shape is where particles are born. Points are spread evenly over it.
type Shape struct {
	Type        ShapeType
	Radius      float64   // circle, sphere, ring, cone
	InnerRadius float64   // circle, sphere: the hole in the middle
	Size        Vec3      // line (X only), rect, box: full extents about the centre; view: the same, while the world has no view
	Length      float64   // cone: from its tip at the emitter to its base
	Points      Points    // points; polyline takes its corners from Points.List
	Closed      bool      // polyline: the last corner joins the first
	Edge        Edge      // view: births lie along this edge, and not over the whole
	Margin      float64   // view: grows it on every side
	Part        *ViewPart // view: takes the place of the whole view

	Arc         float64 // circle, sphere, ring: the degrees that births cover; negative goes the other way, and 0 is all round
	ArcStart    float64 // where that starts: from +x, clockwise in 2D, about +y in 3D
	Order       Order
	Places      int  // with OrderSequence, how many places a shape other than points has; 0 means DefaultPlaces
	Sweep       Vec3 // points: their order runs along this direction
	PerPoint    bool // points: rates and counts are for each point
	ImageColors bool // points from an image: particles take its pixels' colours
}

// ShapeType names a shape.
type ShapeType string

// The shapes. In 3D a circle, a ring and a rect lie flat, across x and z: a
// rect's two numbers are Size.X and Size.Z. In 2D a sphere is a circle and a
// box is a rect.
const (
	ShapePoint    ShapeType = "point"
	ShapeCircle   ShapeType = "circle"
	ShapeSphere   ShapeType = "sphere"
	ShapeRing     ShapeType = "ring"
	ShapeLine     ShapeType = "line"
	ShapeRect     ShapeType = "rect"
	ShapeBox      ShapeType = "box"
	ShapeCone     ShapeType = "cone"
	ShapePoints   ShapeType = "points"
	ShapePolyline ShapeType = "polyline"
	ShapeView     ShapeType = "view" // the world's view, in 2D
)

var shapeTypes = []string{"point", "circle", "sphere", "ring", "line", "rect", "box", "cone", "points", "polyline", "view"}

var shapeTable = object{
	name: "shape", rules: shapeRules,
	selector: "type", variants: shapeTypes,
	variant: func(p any) string { return string(p.(*Shape).Type) },
	fields: []field{
		{
			name: "type", kind: kindChoice, fallback: `"point"`, choices: shapeTypes, flat: "view", required: true,
			at:   func(p any) any { return (*string)(&p.(*Shape).Type) },
			help: "A circle, a sphere, a rect, a box and a cone are filled. In 3D a circle, a ring and a rect lie flat. A view is the world's view, wherever the instance is.",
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
			name: "size", kind: kindArea, unit: unitLength, within: &notNegative, fallback: "[640, 360]",
			when: []string{"view"}, dimensions: 2, slider: 2000,
			at:   func(p any) any { return &p.(*Shape).Size },
			help: "While the world has no view, the shape is a rect of this size.",
		},
		{
			name: "edge", kind: kindChoice, choices: edgeNames, zero: "none", when: []string{"view"}, dimensions: 2,
			at:   func(p any) any { return (*string)(&p.(*Shape).Edge) },
			help: "Particles are born along this edge, and not over the whole view.",
		},
		{
			name: "margin", kind: kindNumber, unit: unitLength, when: []string{"view"}, dimensions: 2, slider: 100,
			at:   func(p any) any { return &p.(*Shape).Margin },
			help: "Grows the view by this much on every side, or shrinks it if it is negative.",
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
		{
			name: "part", kind: kindObject, object: &viewPartTable, optional: true, when: []string{"view"}, dimensions: 2,
			at:   func(p any) any { return &p.(*Shape).Part },
			help: "A part of the view, which takes the place of the whole.",
		},
		{
			name: "arc", kind: kindNumber, unit: unitDegrees, within: &limits{min: -360, max: 360}, when: roundShapes,
			at:   func(p any) any { return &p.(*Shape).Arc },
			help: "The angle that births cover, from arcStart. A negative one goes the other way, and 0 means all round.",
		},
		{
			name: "arcStart", kind: kindNumber, unit: unitDegrees, when: roundShapes,
			at:   func(p any) any { return &p.(*Shape).ArcStart },
			help: "Where the arc and the order start: from +x, clockwise in 2D, about +y in 3D.",
		},
		{
			name: "order", kind: kindChoice, choices: []string{"random", "even", "sequence"}, zero: "random", when: shapeTypes[1:],
			at:   func(p any) any { return (*string)(&p.(*Shape).Order) },
			help: "How births are placed: at random, equally spaced within each burst, or one place after another. At random, all points are used before any repeats.",
		},
		{
			name: "places", kind: kindInteger, within: &counts, when: continuousShapes, slider: 100,
			at:   func(p any) any { return &p.(*Shape).Places },
			help: `With the order "sequence", the births that it takes to go over the shape once. 0 means 12.`,
		},
		{
			name: "sweep", kind: kindVector, when: []string{"points"}, slider: 1,
			at:   func(p any) any { return &p.(*Shape).Sweep },
			help: "The points are in order along this direction. Without it a list keeps its own order, and an image or a text runs from left to right.",
		},
		{
			name: "perPoint", kind: kindBoolean, when: []string{"points"},
			at:   func(p any) any { return &p.(*Shape).PerPoint },
			help: "Multiplies rates and counts by the number of points. So a burst of 1 covers them all, however many the game gives.",
		},
		{
			name: "imageColors", kind: kindBoolean, when: []string{"points"},
			at:   func(p any) any { return &p.(*Shape).ImageColors },
			help: "A particle takes the colour of its point's pixel, which multiplies its own.",
		},
	},
}

func shapeRules(c *checker, p any) {
	switch s := p.(*Shape); {
	case s.InnerRadius > s.Radius:
		c.conflict("innerRadius", notAbove("radius", s.Radius, s.InnerRadius), "radius", "type")
	case s.Type == ShapePolyline && len(s.Points.List) < 2:
		c.conflict("points", "must be a list of at least 2 corners")
	case s.Type == ShapePoints && len(s.Points.List) == 0 && s.Points.Image == "" && s.Points.Text == "":
		c.conflict("points", "must not be empty")
	}
}
