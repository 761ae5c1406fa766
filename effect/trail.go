package effect

// Trail draws ribbons, in the particles' own size, colour and blend.
type Trail struct {
	Follow          Follow
	Length          float64 // with FollowParticle, how long a place stays in the ribbon
	Points          int     // with FollowParticle, the most points in one ribbon
	Width           float64 // multiplies the particle's size
	WidthOverLength Curve   // from the head to the tail
	ColorOverLength Gradient
	Sprite          Sprite // its first frame is stretched along the ribbon, with its right edge at the head
	Material        *Material
	HideParticle    bool // with FollowParticle, draws the ribbon alone
}

// Follow is what a ribbon trails behind.
type Follow string

// The kinds of ribbon.
const (
	FollowParticle Follow = "particle" // each particle has its own
	FollowInstance Follow = "instance" // one joins an instance's particles, in order of birth
)

var followed = []string{"particle", "instance"}

var trailTable = object{
	name: "trail", keepsDefaults: true,
	selector: "follow", variants: followed,
	variant: func(p any) string { return string(p.(*Trail).Follow) },
	fields: []field{
		{
			name: "follow", kind: kindChoice, fallback: `"particle"`, choices: followed,
			at:   func(p any) any { return (*string)(&p.(*Trail).Follow) },
			help: "Each particle has a ribbon, or one ribbon joins an instance's particles in order of birth.",
		},
		{
			name: "length", kind: kindNumber, unit: unitSeconds, within: &divisor, fallback: "0.3",
			when: []string{"particle"}, slider: 2,
			at:   func(p any) any { return &p.(*Trail).Length },
			help: "How long a place stays in the ribbon.",
		},
		{
			name: "points", kind: kindInteger, within: &limits{min: 2, max: 64}, fallback: "12",
			when: []string{"particle"},
			at:   func(p any) any { return &p.(*Trail).Points },
			help: "The most points in one ribbon.",
		},
		{
			name: "width", kind: kindNumber, within: &notNegative, fallback: "1",
			at:   func(p any) any { return &p.(*Trail).Width },
			help: "Multiplies the particle's size.",
		},
		{
			name: "widthOverLength", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Trail).WidthOverLength },
			help: "Multiplies the width, from the head to the tail.",
		},
		{
			name: "colorOverLength", kind: kindObject, object: &gradientTable,
			at:   func(p any) any { return &p.(*Trail).ColorOverLength },
			help: "Multiplies the colour, from the head to the tail.",
		},
		{
			name: "sprite", kind: kindObject, fallback: `"ribbon"`, object: &spriteTable,
			at:   func(p any) any { return &p.(*Trail).Sprite },
			help: "Its first frame is stretched along the ribbon, with its right edge at the head.",
		},
		{
			name: "material", kind: kindObject, optional: true, object: &materialTable,
			at:   func(p any) any { return &p.(*Trail).Material },
			help: "Tiles, scrolls, masks, colours or dissolves the ribbon's sprite, or names a shader of the game.",
		},
		{
			name: "hideParticle", kind: kindBoolean, when: []string{"particle"},
			at:   func(p any) any { return &p.(*Trail).HideParticle },
			help: "Draws the ribbon alone.",
		},
	},
}
