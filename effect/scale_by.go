package effect

// ScaleBy names the parameters that multiply an emitter's values at birth.
// An empty name leaves the value alone.
type ScaleBy struct {
	Rate  string // rates and bursts
	Size  string
	Speed string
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
