package effect

// Noise is a swirling acceleration with no sources or sinks: curl noise.
type Noise struct {
	Strength float64 // the typical acceleration
	Scale    float64 // the width of a swirl
	Speed    float64 // how often the pattern changes, in times a second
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
