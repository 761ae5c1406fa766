package effect

// Calm says how an emitter plays under reduced motion. A nil field keeps the
// engine's own choice.
type Calm struct {
	Density *float64 // multiplies rates and bursts
	Speed   *float64 // multiplies all motion, spin included
	Opacity *float64
	Emitter string // plays in this one's place, and only then
}

var calmTable = object{
	name: "calm",
	fields: []field{
		{
			name: "density", kind: kindNumber, optional: true, fallback: "1", within: &share,
			at:   func(p any) any { return &p.(*Calm).Density },
			help: "Multiplies rates and bursts, in place of the engine's own choice.",
		},
		{
			name: "speed", kind: kindNumber, optional: true, fallback: "1", within: &share,
			at:   func(p any) any { return &p.(*Calm).Speed },
			help: "Multiplies all motion, spin included, in place of the engine's own choice.",
		},
		{
			name: "opacity", kind: kindNumber, optional: true, fallback: "1", within: &share,
			at:   func(p any) any { return &p.(*Calm).Opacity },
			help: "Multiplies alpha, in place of the engine's own choice.",
		},
		{
			name: "emitter", kind: kindText, most: maxNameLength, refers: "emitter",
			at:   func(p any) any { return &p.(*Calm).Emitter },
			help: "Another emitter, which plays in place of this one under reduced motion, and at no other time.",
		},
	},
}
