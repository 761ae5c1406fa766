package effect

// Version is the newest file format that this package reads, and the one it writes.
const Version = 1

// Definition is an effect as plain data: what a *.mote.json file holds.
//
// Times are seconds and angles are degrees. A 2D effect is in pixels, with y
// down and angles clockwise from +x. A 3D effect is in metres, with y up,
// right-handed.
type Definition struct {
	Schema      string // the file's "$schema", kept for editors
	Name        string
	Description string
	Dimensions  int      // 2 or 3; 0 means 2
	Tags        []string // for turning effects on and off, and for aiming world forces
	Prewarm     float64  // an instance starts as if it had played this long
	Parameters  []Parameter
	Emitters    []Emitter // in drawing order
}

// Parameter is a value that the game sets on each instance. Emitters use it
// through [Emitter.ScaleBy].
type Parameter struct {
	Name    string
	Default float64
}

// root is the whole file.
var root = field{kind: kindObject, object: &effectTable}

var effectTable = object{
	name: "effect", tall: true, rules: effectRules,
	fields: []field{
		{
			name: "$schema", kind: kindText, most: 4096,
			at:   func(p any) any { return &p.(*Definition).Schema },
			help: "Where editors find the JSON Schema. mote keeps it, and does not read it.",
		},
		{
			name: "version", kind: kindInteger, within: &limits{min: 1, max: Version}, fallback: "1", required: true,
			at:   func(p any) any { version := Version; return &version },
			help: "The version of the file format.",
		},
		{
			name: "name", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Definition).Name },
			help: "What the effect is called, in stats and when turning effects on and off.",
		},
		{
			name: "description", kind: kindText, most: 65536,
			at:   func(p any) any { return &p.(*Definition).Description },
			help: "A note for people.",
		},
		{
			name: "dimensions", kind: kindInteger, within: &limits{min: 2, max: 3}, fallback: "2",
			at:   func(p any) any { return &p.(*Definition).Dimensions },
			help: "2 for pixels with y down; 3 for metres with y up, right-handed.",
		},
		{
			name: "tags", kind: kindList, item: &tagItem, most: 16, noun: "tags",
			at:   func(p any) any { return &p.(*Definition).Tags },
			help: "Labels by which the game turns effects on and off, and picks the effects that a force acts on.",
		},
		{
			name: "prewarm", kind: kindNumber, unit: unitSeconds, within: &limits{max: 600}, slider: 10,
			at:   func(p any) any { return &p.(*Definition).Prewarm },
			help: "An instance starts as if it had already played for this long.",
		},
		{
			name: "parameters", kind: kindParameters, within: &notNegative, most: 8, noun: "parameters",
			at:   func(p any) any { return &p.(*Definition).Parameters },
			help: "Values that the game sets on each instance, with their defaults. Emitters use them through scaleBy.",
		},
		{
			name: "emitters", kind: kindList, fallback: `[{"rate": 50}]`,
			item: &emitterItem, most: maxEmitters, noun: "emitters",
			required: true, least: 1,
			at:   func(p any) any { return &p.(*Definition).Emitters },
			help: "The kinds of particle, in drawing order.",
		},
	},
}

// Rows that several tables share.
var (
	tagItem   = field{kind: kindText, least: 1, most: maxNameLength, fallback: `"tag"`}
	colorItem = field{kind: kindColor, fallback: `"#ffffff"`}
)
