package effect

// Key is a curve's value at T, from 0 to 1.
type Key struct{ T, Value float64 }

// Curve is a value over time. It is level before its first key and after its
// last, and two keys at one time make a step.
type Curve struct {
	Keys []Key
	Or   []Key // if set, each particle takes a random mix of Keys and Or
	Ease Ease
}

// Stop is a gradient's colour at T, from 0 to 1.
type Stop struct {
	T     float64
	Color Color
}

// Gradient is a [Curve] of colours. Each channel is interpolated on its own,
// with straight alpha.
type Gradient struct {
	Keys []Stop
	Or   []Stop
	Ease Ease
}

// Ease is how a curve moves from one key to the next.
type Ease string

// The eases. The zero value is linear, and is written "linear" in a file.
const (
	EaseLinear     Ease = ""
	EaseSmoothstep Ease = "smoothstep"
)

// keyTime is the first part of a curve's or a gradient's key.
var keyTime = field{kind: kindNumber, within: &share}

var (
	signedKey = field{kind: kindKey, fallback: "[1, 1]"}
	factorKey = field{kind: kindKey, within: &notNegative, fallback: "[1, 1]"}
	colorKey  = field{kind: kindStop, fallback: `[1, "#ffffff"]`}
	eases     = []string{"linear", "smoothstep"}
)

const (
	keysHelp = "Values at times from 0 to 1, in order. Two at one time make a step."
	orHelp   = "A second set of keys. Each particle takes a random mix of the two."
	easeHelp = "How it moves from one key to the next."
)

var (
	curveTable = curveTableOf(&signedKey)
	// factorCurveTable is a curve that cannot go below 0.
	factorCurveTable = curveTableOf(&factorKey)
)

func curveTableOf(key *field) object {
	return object{
		name: "curve", short: "keys", rules: curveRules,
		fields: []field{
			{
				name: "keys", kind: kindList, item: key, most: maxKeys, noun: "keys",
				at:   func(p any) any { return &p.(*Curve).Keys },
				help: keysHelp,
			},
			{
				name: "or", kind: kindList, item: key, most: maxKeys, noun: "keys",
				at:   func(p any) any { return &p.(*Curve).Or },
				help: orHelp,
			},
			{
				name: "ease", kind: kindChoice, choices: eases, zero: "linear",
				at:   func(p any) any { return (*string)(&p.(*Curve).Ease) },
				help: easeHelp,
			},
		},
	}
}

var gradientTable = object{
	name: "gradient", short: "keys", rules: curveRules,
	fields: []field{
		{
			name: "keys", kind: kindList, item: &colorKey, most: maxKeys, noun: "keys",
			at:   func(p any) any { return &p.(*Gradient).Keys },
			help: keysHelp,
		},
		{
			name: "or", kind: kindList, item: &colorKey, most: maxKeys, noun: "keys",
			at:   func(p any) any { return &p.(*Gradient).Or },
			help: orHelp,
		},
		{
			name: "ease", kind: kindChoice, choices: eases, zero: "linear",
			at:   func(p any) any { return (*string)(&p.(*Gradient).Ease) },
			help: easeHelp,
		},
	},
}

func curveRules(c *checker, p any) {
	orphaned := false
	switch v := p.(type) {
	case *Curve:
		orphaned = len(v.Keys) == 0 && (len(v.Or) > 0 || v.Ease != EaseLinear)
	case *Gradient:
		orphaned = len(v.Keys) == 0 && (len(v.Or) > 0 || v.Ease != EaseLinear)
	}
	if orphaned {
		c.conflict("keys", `must not be empty where there is an "or" or an "ease"`)
	}
}
