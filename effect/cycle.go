package effect

// Cycle repeats what a particle's size, colour, rotation and frames do over its
// life, whatever its lifetime.
type Cycle struct {
	Period      Range
	RandomStart bool // each particle starts at a random point of its period
}

var cycleTable = object{
	name: "cycle", short: "period",
	fields: []field{
		{
			name: "period", kind: kindRange, unit: unitSeconds, within: &limits{min: minPeriod, max: maxMagnitude}, fallback: "1", explicit: true,
			at:   func(p any) any { return &p.(*Cycle).Period },
			help: "The time that one repeat takes.",
		},
		{
			name: "randomStart", kind: kindBoolean, fallback: "true",
			at:   func(p any) any { return &p.(*Cycle).RandomStart },
			help: "Each particle starts at a random point of its period.",
		},
	},
}
