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

	Smooth        bool // the ribbon is a curve through its points
	Facing        TrailFacing
	Axis          *Vec3   // with TrailFacesAxis, the blade's direction in the instance's frame; nil means +x
	TextureLength float64 // the length that one repeat of the sprite covers; 0 stretches it over the ribbon

	// These are for FollowBeam.

	End        *Vec3 // in the instance's frame, until the game sets one; nil takes another beam's, or 200 pixels or 2 metres along x
	Segments   int
	Curve      Vec3    // moves the beam's middle, in the instance's frame
	Jitter     float64 // the farthest that it strays to the side
	Branches   int
	StrikeRate float64 // how many times a second Jitter and Branches take a new path
}

// hidesParticles reports whether an emitter with this trail, which may be nil, draws no sprites or meshes.
func (t *Trail) hidesParticles() bool {
	return t != nil && (t.HideParticle || t.Follow != FollowParticle)
}

const moveIntoTrail = `is for the particles' sprites, which this trail hides; move it into "trail"`

// TrailFacing is how a ribbon lies in space.
type TrailFacing string

// The ways for a ribbon to lie. The zero value is written "camera" in a file.
const (
	TrailFacesCamera TrailFacing = ""
	TrailFacesPlane  TrailFacing = "plane" // flat in the instance's frame: in 3D, facing its +y
	TrailFacesAxis   TrailFacing = "axis"  // its width lies along Axis, as a blade's trail does
)

// Follow is what a ribbon trails behind.
type Follow string

// The kinds of ribbon.
const (
	FollowParticle Follow = "particle" // each particle has its own
	FollowInstance Follow = "instance" // one joins an instance's particles, in order of birth
	FollowBeam     Follow = "beam"     // each particle is a ribbon from the emitter to the instance's end
)

var followed = []string{"particle", "instance", "beam"}

var beamOnly = []string{"beam"}

var trailTable = object{
	name: "trail", keepsDefaults: true, rules: trailRules,
	selector: "follow", variants: followed,
	variant: func(p any) string { return string(p.(*Trail).Follow) },
	fields: []field{
		{
			name: "follow", kind: kindChoice, fallback: `"particle"`, choices: followed,
			at:   func(p any) any { return (*string)(&p.(*Trail).Follow) },
			help: "Each particle has a ribbon behind it, one ribbon joins an instance's particles in order of birth, or each particle is a beam from the emitter to the instance's end.",
		},
		{
			name: "length", kind: kindNumber, unit: unitSeconds, within: &divisor, fallback: "0.3",
			when: []string{"particle"}, slider: 2,
			at:   func(p any) any { return &p.(*Trail).Length },
			help: "How many seconds of the particle's path the ribbon shows.",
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
			help: "Multiplies the width, from the head to the tail, or from a beam's start to its end.",
		},
		{
			name: "colorOverLength", kind: kindObject, object: &gradientTable,
			at:   func(p any) any { return &p.(*Trail).ColorOverLength },
			help: "Multiplies the colour, from the head to the tail, or from a beam's start to its end.",
		},
		{
			name: "sprite", kind: kindObject, fallback: `"ribbon"`, object: &spriteTable,
			at:   func(p any) any { return &p.(*Trail).Sprite },
			help: "The ribbon's picture. Its first frame is stretched along the ribbon, with its right edge at the head, or at a beam's end.",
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
		{
			name: "smooth", kind: kindBoolean, when: []string{"particle", "instance"},
			at:   func(p any) any { return &p.(*Trail).Smooth },
			help: "Draws a curve through the points, so that a fast swing is round.",
		},
		{
			name: "facing", kind: kindChoice, choices: []string{"camera", "plane", "axis"}, zero: "camera",
			impliedBy: "axis", implied: `"axis"`,
			at:   func(p any) any { return (*string)(&p.(*Trail).Facing) },
			help: "The ribbon faces the camera, lies flat in the instance's frame, or has its width along an axis, as a blade's trail does.",
		},
		{
			name: "axis", kind: kindAxis, optional: true, fallback: "[1, 0]", default3D: "[1, 0, 0]",
			at:   func(p any) any { return &p.(*Trail).Axis },
			help: `A blade's direction in the instance's frame, for facing "axis". Without it, that is +x.`,
		},
		{
			name: "textureLength", kind: kindNumber, unit: unitLength, within: &notNegative,
			at:   func(p any) any { return &p.(*Trail).TextureLength },
			help: "The sprite repeats at this interval, and stays in place as the ribbon grows. 0 stretches it over the whole ribbon.",
		},
		{
			name: "end", kind: kindVector, unit: unitLength, optional: true, fallback: "[200, 0]", default3D: "[2, 0, 0]", when: beamOnly,
			at:   func(p any) any { return &p.(*Trail).End },
			help: "Where a beam ends, in the instance's frame, until the game sets an end. Without it, that is the first end in the effect, or else 200 pixels or 2 metres along x.",
		},
		{
			name: "segments", kind: kindInteger, within: &limits{min: 1, max: 256}, fallback: "24", when: beamOnly, slider: 64,
			at:   func(p any) any { return &p.(*Trail).Segments },
			help: "The straight pieces that a beam is made of.",
		},
		{
			name: "curve", kind: kindVector, unit: unitLength, when: beamOnly,
			at:   func(p any) any { return &p.(*Trail).Curve },
			help: "Bends a beam by moving its middle this far, in the instance's frame.",
		},
		{
			name: "jitter", kind: kindNumber, unit: unitLength, within: &notNegative, when: beamOnly, slider: 100,
			at:   func(p any) any { return &p.(*Trail).Jitter },
			help: "The farthest that a beam strays to the side, as lightning does.",
		},
		{
			name: "branches", kind: kindInteger, within: &limits{max: 16}, when: beamOnly,
			at:   func(p any) any { return &p.(*Trail).Branches },
			help: "Thinner forks that leave a beam at random places.",
		},
		{
			name: "strikeRate", kind: kindNumber, unit: unitPerSecond, within: &limits{max: 1000}, when: beamOnly, slider: 30,
			at:   func(p any) any { return &p.(*Trail).StrikeRate },
			help: "How often jitter and branches take a new path. At 0 a beam keeps its first. Reduced motion slows it to at most 2.",
		},
	},
}

func trailRules(c *checker, p any) {
	t := p.(*Trail)
	if t.Axis != nil && t.Facing != TrailFacesAxis {
		c.conflict("axis", `needs "facing" to be "axis"`, "facing")
	}
	if t.Follow == FollowBeam && t.StrikeRate > 0 && t.Jitter == 0 && t.Branches == 0 {
		c.conflict("strikeRate", `needs "jitter" or "branches"`, "jitter", "branches")
	}
}
