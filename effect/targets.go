package effect

import "strconv"

// Targets makes particles fly to points. Points are dealt to particles in
// turn at birth, unless Recruit is set.
type Targets struct {
	Points       Points // in the instance's frame; may be empty until the game sets them
	Delay        Range  // before a particle sets off
	Duration     Range  // of the flight
	Arrive       Arrive
	Hold         float64 // with ArriveHold, the particle lets go after this long; 0 means when released
	ReleaseSpeed Range   // in a random direction, when it lets go
	Recruit      bool    // each vacant point takes a free, live particle of the point's group
	Sources      *Sources
}

// Arrive is what a particle does at its target.
type Arrive string

// The ways to arrive.
const (
	ArriveDie  Arrive = "die"
	ArriveHold Arrive = "hold"
)

// Sources makes particles in flight attract the emitter's free particles, by
// an attractor's law (see [Force]).
type Sources struct {
	Max      int // how many act at once in one instance
	Radius   float64
	Strength [][]float64 // by the flier's group, then the free particle's; negative repels
}

var targetsTable = object{
	name: "targets",
	fields: []field{
		{
			name: "points", kind: kindObject, object: &pointsTable,
			at:   func(p any) any { return &p.(*Targets).Points },
			help: "The points to fly to, relative to the instance. Each new particle takes the next one. The game can set them instead.",
		},
		{
			name: "delay", kind: kindRange, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Targets).Delay },
			help: "How long a particle waits before it sets off.",
		},
		{
			name: "duration", kind: kindRange, unit: unitSeconds, within: &divisor, fallback: "1",
			at:   func(p any) any { return &p.(*Targets).Duration },
			help: "How long the flight takes.",
		},
		{
			name: "arrive", kind: kindChoice, fallback: `"die"`, choices: []string{"die", "hold"},
			at:   func(p any) any { return (*string)(&p.(*Targets).Arrive) },
			help: "What a particle does at its target.",
		},
		{
			name: "hold", kind: kindNumber, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Targets).Hold },
			help: `With arrive "hold", it lets go after this long. 0 means when the game releases it.`,
		},
		{
			name: "releaseSpeed", kind: kindRange, unit: unitSpeed, within: &notNegative,
			at:   func(p any) any { return &p.(*Targets).ReleaseSpeed },
			help: "Its speed, in a random direction, when it lets go.",
		},
		{
			name: "recruit", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Targets).Recruit },
			help: "Each empty point picks the youngest particle of its group that has no target yet.",
		},
		{
			name: "sources", kind: kindObject, optional: true, object: &sourcesTable,
			at:   func(p any) any { return &p.(*Targets).Sources },
			help: "Particles that are flying to a target attract or repel those that have none.",
		},
	},
}

var sourcesTable = object{
	name: "sources",
	fields: []field{
		{
			name: "max", kind: kindInteger, within: &limits{min: 1, max: 1024}, fallback: "64",
			at:   func(p any) any { return &p.(*Sources).Max },
			help: "The most flying particles that pull at once, in one instance.",
		},
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "20", default3D: "0.2", explicit: true,
			at:   func(p any) any { return &p.(*Sources).Radius },
			help: "The pull is softened within this distance.",
		},
		{
			name: "strength", kind: kindTable, fallback: "500", default3D: "5", required: true, item: &strengthRow,
			least: 1, most: maxGroups, noun: "rows",
			at:   func(p any) any { return &p.(*Sources).Strength },
			help: "One number, or a table with a row for the flying particle's group and a column for the other particle's. A negative value repels.",
		},
	},
}

var strengthRow = field{
	kind: kindList, fallback: "[0]", least: 1, most: maxGroups, noun: "numbers",
	item: &field{kind: kindNumber, unit: unitAcceleration, within: &strengths, slider: 5000},
}

func strengthRules(c *checker, table [][]float64, groups *Groups) {
	size := 1
	if groups != nil && len(table) > 1 {
		size = groups.Count
	}
	square := len(table) == size
	for _, row := range table {
		square = square && len(row) == size
	}
	if square {
		return
	}
	cause := `must be one number, since the emitter has no "groups"`
	if groups != nil {
		count := strconv.Itoa(groups.Count)
		cause = "must be one number, or " + count + " rows of " + count + ` to match "groups"`
	}
	c.conflict("targets.sources.strength", cause, "groups")
}
