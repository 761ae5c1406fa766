package effect

// Pointer is what the world's pointer does to an emitter's particles, in 2D.
type Pointer struct {
	Radius float64 // how far Repel and Attract reach
	// Repel and Attract are the speeds at which a particle beside the pointer is
	// moved away from it and towards it. Its own velocity does not change.
	Repel, Attract float64
	Rate           float64 // births a second at the pointer
	Burst          int     // births at each press
	When           When    // when Repel, Attract and Rate act
}

// When is a state of the pointer.
type When string

// The states.
const (
	WhenHover   When = "hover" // whenever there is a pointer
	WhenPressed When = "pressed"
)

// DefaultPointer returns a pointer with the file format's defaults, which does nothing.
func DefaultPointer() Pointer { return Pointer{Radius: 100, When: WhenHover} }

// Adds reports whether particles are born at the pointer.
func (p *Pointer) Adds() bool { return p.Rate > 0 || p.Burst > 0 }

var pointerTable = object{
	name: "pointer",
	fields: []field{
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "100",
			at:   func(p any) any { return &p.(*Pointer).Radius },
			help: "How far repel and attract reach.",
		},
		{
			name: "repel", kind: kindNumber, unit: unitSpeed, within: &notNegative,
			at:   func(p any) any { return &p.(*Pointer).Repel },
			help: "How fast a particle beside the pointer is moved away from it.",
		},
		{
			name: "attract", kind: kindNumber, unit: unitSpeed, within: &notNegative,
			at:   func(p any) any { return &p.(*Pointer).Attract },
			help: "How fast a particle beside the pointer is moved towards it.",
		},
		{
			name: "rate", kind: kindNumber, unit: unitPerSecond, within: &counts, slider: 200,
			at:   func(p any) any { return &p.(*Pointer).Rate },
			help: "Particles born at the pointer each second.",
		},
		{
			name: "burst", kind: kindInteger, within: &counts, slider: 100,
			at:   func(p any) any { return &p.(*Pointer).Burst },
			help: "Particles born at the pointer each time that it is pressed.",
		},
		{
			name: "when", kind: kindChoice, fallback: `"hover"`, choices: []string{"hover", "pressed"},
			at:   func(p any) any { return (*string)(&p.(*Pointer).When) },
			help: "Whether repel, attract and rate act whenever there is a pointer, or only while it is pressed.",
		},
	},
}
