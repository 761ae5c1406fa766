package effect

// Burst is a number of particles born at one moment.
type Burst struct {
	Time     float64 // from the end of the emitter's Delay, in each loop
	Count    int
	Repeat   int     // how many more times it fires; -1 means for as long as the emitter runs
	Interval float64 // between repeats
}

var burstTable = object{
	name: "burst", rules: burstRules,
	fields: []field{
		{
			name: "time", kind: kindNumber, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Burst).Time },
			help: "When it fires, counted from the end of the emitter's delay. In a looping emitter it fires in each loop.",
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

func burstRules(c *checker, p any) {
	if b := p.(*Burst); b.Repeat != 0 && b.Interval < minPeriod {
		c.conflict("interval", tooBrief("repeat", b.Interval), "repeat")
	}
}
