package effect

// Blend is how a particle's colour meets what is behind it, as in the W3C's
// Compositing and Blending.
type Blend string

// The blend modes.
const (
	BlendNormal   Blend = "normal"
	BlendAdd      Blend = "add" // the W3C's "lighter"
	BlendScreen   Blend = "screen"
	BlendMultiply Blend = "multiply"
	BlendOverlay  Blend = "overlay"
)

// BlendFactors is a GPU's blend, source*Source + destination*Destination, on
// all four premultiplied channels.
type BlendFactors struct{ Source, Destination Factor }

// Factor is one side of [BlendFactors].
type Factor string

// The factors.
const (
	FactorZero                     Factor = "zero"
	FactorOne                      Factor = "one"
	FactorSourceColor              Factor = "src-color"
	FactorOneMinusSourceColor      Factor = "one-minus-src-color"
	FactorSourceAlpha              Factor = "src-alpha"
	FactorOneMinusSourceAlpha      Factor = "one-minus-src-alpha"
	FactorDestinationColor         Factor = "dst-color"
	FactorOneMinusDestinationColor Factor = "one-minus-dst-color"
	FactorDestinationAlpha         Factor = "dst-alpha"
	FactorOneMinusDestinationAlpha Factor = "one-minus-dst-alpha"
)

var blendFactors = []string{
	"zero", "one", "src-color", "one-minus-src-color", "src-alpha", "one-minus-src-alpha",
	"dst-color", "one-minus-dst-color", "dst-alpha", "one-minus-dst-alpha",
}

var blendFactorsTable = object{
	name: "blendFactors",
	fields: []field{
		{
			name: "source", kind: kindChoice, fallback: `"one"`, choices: blendFactors, required: true,
			at:   func(p any) any { return (*string)(&p.(*BlendFactors).Source) },
			help: "Multiplies the particle's premultiplied colour.",
		},
		{
			name: "destination", kind: kindChoice, fallback: `"one-minus-src-alpha"`, choices: blendFactors,
			required: true,
			at:       func(p any) any { return (*string)(&p.(*BlendFactors).Destination) },
			help:     "Multiplies what is behind it. The two products are added.",
		},
	},
}
