package effect

// Edges is what particles do at the edges of the world's view, in 2D. While the
// world has no view, it does nothing.
type Edges struct {
	All                      EdgeMode
	Left, Right, Top, Bottom EdgeMode // each takes the place of All, unless it is empty
	Margin                   float64  // moves the edges out, or in if it is negative
	Bounce                   float64  // the share of the speed into an edge that comes back
}

// EdgeMode is what a particle does at an edge of the view.
type EdgeMode string

// The modes.
const (
	EdgeNone   EdgeMode = "none" // it goes on
	EdgeWrap   EdgeMode = "wrap" // it comes in at the opposite edge
	EdgeBounce EdgeMode = "bounce"
	EdgeDie    EdgeMode = "die"
)

// Edge names an edge of the view. The zero value is written "none" in a file.
type Edge string

// The edges.
const (
	EdgeLeft   Edge = "left"
	EdgeRight  Edge = "right"
	EdgeTop    Edge = "top"
	EdgeBottom Edge = "bottom"
)

// DefaultEdges returns edges with the file format's defaults, which do nothing.
func DefaultEdges() Edges { return Edges{All: EdgeNone, Bounce: 1} }

// Modes returns what happens at the left, right, top and bottom edges.
func (e *Edges) Modes() [4]EdgeMode {
	modes := [4]EdgeMode{e.Left, e.Right, e.Top, e.Bottom}
	for i := range modes {
		if modes[i] == "" {
			modes[i] = e.All
		}
	}
	return modes
}

var (
	edgeNames = []string{"none", "left", "right", "top", "bottom"}
	sideModes = []string{"all", "none", "wrap", "bounce", "die"}
)

var edgesTable = object{
	name: "edges", short: "all", rules: edgesRules,
	fields: []field{
		{
			name: "all", kind: kindChoice, fallback: `"none"`, choices: sideModes[1:],
			at:   func(p any) any { return (*string)(&p.(*Edges).All) },
			help: "At an edge a particle goes on, comes in at the opposite one, bounces or dies.",
		},
		{
			name: "left", kind: kindChoice, choices: sideModes, zero: "all",
			at:   func(p any) any { return (*string)(&p.(*Edges).Left) },
			help: "What it does at the left edge.",
		},
		{
			name: "right", kind: kindChoice, choices: sideModes, zero: "all",
			at:   func(p any) any { return (*string)(&p.(*Edges).Right) },
			help: "What it does at the right edge.",
		},
		{
			name: "top", kind: kindChoice, choices: sideModes, zero: "all",
			at:   func(p any) any { return (*string)(&p.(*Edges).Top) },
			help: "What it does at the top edge.",
		},
		{
			name: "bottom", kind: kindChoice, choices: sideModes, zero: "all",
			at:   func(p any) any { return (*string)(&p.(*Edges).Bottom) },
			help: "What it does at the bottom edge.",
		},
		{
			name: "margin", kind: kindNumber, unit: unitLength, slider: 100,
			at:   func(p any) any { return &p.(*Edges).Margin },
			help: "Moves the edges out by this much, or in if it is negative.",
		},
		{
			name: "bounce", kind: kindNumber, within: &share, fallback: "1",
			at:   func(p any) any { return &p.(*Edges).Bounce },
			help: "The share of its speed towards an edge that a particle keeps when it bounces.",
		},
	},
}

func edgesRules(c *checker, p any) {
	modes := p.(*Edges).Modes()
	for i, mode := range modes {
		if opposite := edgeNames[1+(i^1)]; mode == EdgeNone && modes[i^1] == EdgeWrap {
			c.conflict(edgeNames[1+i], `must not be "none" while `+quote(opposite)+" wraps", "all", opposite)
		}
	}
}

// viewRules refuses what is placed by the view in an emitter whose particles follow their instance.
func viewRules(c *checker, e *Emitter) {
	if e.Space != SpaceLocal {
		return
	}
	const cause = `follows the view, so "space" must not be "local"`
	if e.Shape.Type == ShapeView {
		c.conflict("shape", cause)
	}
	if e.Edges != nil {
		c.conflict("edges", cause)
	}
	for i := range e.Colliders {
		if e.Colliders[i].Edge != "" {
			c.conflict(itemPath("colliders", i)+".edge", cause)
		}
	}
}
