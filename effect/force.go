package effect

// Force is an acceleration that depends on where a particle is. In a file it
// is placed in the instance's frame.
//
// With d the way from the particle to Position, an attractor accelerates it by
// Strength * Radius² * d / (|d|² + Radius²)^1.5: an inverse-square law,
// softened within Radius. A vortex turns it about Axis by
// Strength * 2 * Radius * |d| / (|d|² + Radius²), with d taken across the
// axis, which peaks at Strength where |d| is Radius. A wind is
// Strength along Axis everywhere.
type Force struct {
	Type     ForceType
	Position Vec3
	Axis     Vec3    // a wind's direction, or a 3D vortex's axis; a 2D vortex turns clockwise
	Strength float64 // negative repels, or turns the other way
	Radius   float64
}

// ForceType names a kind of force.
type ForceType string

// The kinds of force.
const (
	ForceAttractor ForceType = "attractor"
	ForceVortex    ForceType = "vortex"
	ForceWind      ForceType = "wind"
)

var forceTypes = []string{"attractor", "vortex", "wind"}

// forcesHelp describes an emitter's list of forces.
const forcesHelp = "Attractors, vortices and winds. They move and turn with the instance."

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
