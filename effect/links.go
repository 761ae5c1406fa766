package effect

// Links draws lines between an instance's near particles, and from them to the
// pointer. A line fades evenly to nothing at its greatest length.
type Links struct {
	Distance        float64 // particles nearer than this are joined
	Width           float64
	Color           *Color // nil gives each end its particle's colour
	Opacity         float64
	PointerDistance float64 // in 2D, particles nearer than this are joined to the pointer
	PointerOpacity  float64
	Max             int // the most lines that the emitter draws in a frame
}

// DefaultLinks returns links with the file format's defaults for 2D.
func DefaultLinks() Links {
	return Links{Distance: 150, Width: 1, Opacity: 1, PointerOpacity: 1, Max: 20000}
}

var linksTable = object{
	name: "links", keepsDefaults: true,
	fields: []field{
		{
			name: "distance", kind: kindNumber, unit: unitLength, within: &notNegative, fallback: "150", default3D: "1.5", explicit: true,
			at:   func(p any) any { return &p.(*Links).Distance },
			help: "Particles of one instance that are nearer than this are joined.",
		},
		{
			name: "width", kind: kindNumber, unit: unitLength, within: &notNegative, fallback: "1", default3D: "0.01", slider: 10,
			at:   func(p any) any { return &p.(*Links).Width },
			help: "The width of a line.",
		},
		{
			name: "color", kind: kindColor, optional: true, fallback: `"#ffffff"`,
			at:   func(p any) any { return &p.(*Links).Color },
			help: "The colour of the lines. Without it, each end has its particle's colour and fades with it.",
		},
		{
			name: "opacity", kind: kindNumber, within: &share, fallback: "1",
			at:   func(p any) any { return &p.(*Links).Opacity },
			help: "The opacity of a line between two particles that touch. It falls evenly to 0 as they move apart to distance.",
		},
		{
			name: "pointerDistance", kind: kindNumber, unit: unitLength, within: &notNegative, dimensions: 2,
			at:   func(p any) any { return &p.(*Links).PointerDistance },
			help: "Particles nearer than this to the pointer are joined to it.",
		},
		{
			name: "pointerOpacity", kind: kindNumber, within: &share, fallback: "1", dimensions: 2,
			at:   func(p any) any { return &p.(*Links).PointerOpacity },
			help: "Takes the place of opacity for the lines to the pointer.",
		},
		{
			name: "max", kind: kindInteger, within: &limits{min: 1, max: maxMagnitude}, fallback: "20000", slider: 50000,
			at:   func(p any) any { return &p.(*Links).Max },
			help: "The most lines that the emitter draws in a frame. A world keeps memory for this many.",
		},
	},
}
