package effect

// Child makes another emitter of the effect emit from this one's particles.
// The emitter that it names emits only when triggered.
type Child struct {
	On              Trigger
	Emitter         string
	Count           int     // particles for each trigger
	Spacing         float64 // with OnPath, the distance between triggers
	InheritVelocity float64 // the share of the parent's velocity that a child takes
	InheritColor    bool
	AlignToSurface  bool // with OnCollision, the child's up is the surface's normal
}

// Trigger is a moment in a particle's life.
type Trigger string

// The moments that children and events can follow.
const (
	OnBirth     Trigger = "birth"
	OnDeath     Trigger = "death"
	OnCollision Trigger = "collision"
	OnArrival   Trigger = "arrival"
	OnPath      Trigger = "path"
)

var triggers = []string{"birth", "death", "collision", "arrival", "path"}

var childTable = object{
	name: "child", selector: "on", variants: triggers,
	variant: func(p any) string { return string(p.(*Child).On) },
	fields: []field{
		{
			name: "on", kind: kindChoice, fallback: `"death"`, choices: triggers, required: true,
			at:   func(p any) any { return (*string)(&p.(*Child).On) },
			help: `The moment in the parent's life; "path" is again and again along its way.`,
		},
		{
			name: "emitter", kind: kindText, least: 1, most: maxNameLength, required: true, refers: "emitter",
			at:   func(p any) any { return &p.(*Child).Emitter },
			help: "The name of the child emitter, which then emits only when it is triggered. It must have the same space as its parent.",
		},
		{
			name: "count", kind: kindInteger, within: &counts, fallback: "1", slider: 100,
			at:   func(p any) any { return &p.(*Child).Count },
			help: "Particles for each trigger.",
		},
		{
			name: "spacing", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "10", default3D: "0.1",
			required: true, when: []string{"path"}, slider: 100,
			at:   func(p any) any { return &p.(*Child).Spacing },
			help: "The distance between triggers.",
		},
		{
			name: "inheritVelocity", kind: kindNumber, slider: 1,
			at:   func(p any) any { return &p.(*Child).InheritVelocity },
			help: "The share of the parent's velocity that a child takes.",
		},
		{
			name: "inheritColor", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Child).InheritColor },
			help: "A child takes the parent's colour, which multiplies its own.",
		},
		{
			name: "alignToSurface", kind: kindBoolean, when: []string{"collision"},
			at:   func(p any) any { return &p.(*Child).AlignToSurface },
			help: "Turns the child's offset, shape, direction and sprite so that its up is the surface's normal.",
		},
	},
}
