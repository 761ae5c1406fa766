package effect

// Emitter describes one kind of particle. Its fields are literal, so start
// from [DefaultEmitter] or [DefaultEmitter3D]. A nil pointer, an empty list or
// a curve with no keys leaves its feature out.
type Emitter struct {
	Name string // unique in the effect; empty means its index

	// When particles are born.

	Rate            float64 // particles a second
	RateOverTime    Curve   // multiplies Rate, over Duration
	RatePerDistance float64 // particles for each unit that the instance moves
	Bursts          []Burst
	Delay           float64
	Duration        float64 // 0 means until stopped
	Loop            bool    // repeats Duration, without Delay
	MinParticles    int     // while it emits, births top one instance up to this many
	MaxParticles    int     // cap on live particles in one instance; 0 means none
	Recycle         bool    // at MaxParticles, a birth takes the place of the oldest particle
	PerView         Vec3    // in 2D, the size of view that rates, bursts and MinParticles are for; a 0 side has no effect
	ScaleBy         ScaleBy

	// How they start.

	BornAt            BirthPlace
	Offset            Vec3
	Shape             Shape
	Direction         Direction
	Spread            float64 // the full angle around Direction
	EvenSpread        bool    // a burst fans out at equal angles, not at random
	Speed             Range
	InheritVelocity   float64 // the share of the instance's velocity that a particle takes
	Lifetime          Range
	Forever           bool  // "lifetime": "forever"; Lifetime is then unused
	LifetimeOverTime  Curve // multiplies Lifetime at birth, over Duration
	LifetimeOverShape Curve // multiplies Lifetime at birth, from the shape's first place to its last
	Groups            *Groups

	// How they move.

	Gravity                Vec3 // in world axes
	Drag                   float64
	Damping                Range // taken off the speed each second, down to rest; a negative one speeds up
	RadialAcceleration     Range // away from where the emitter stood at the particle's birth
	TangentialAcceleration Range // around that place: clockwise in 2D, about +y in 3D
	OrbitalSpeed           Range // degrees a second at which the position is carried round that place
	SpeedOverLife          Curve // multiplies the velocity's effect on position
	TurnOverLife           Curve // turns the motion by this angle: clockwise in 2D, about +y in 3D
	VelocityOverLife       *VelocityCurves
	MaxSpeed               float64 // 0 means no limit
	Orbit                  *Orbit
	Noise                  *Noise
	Forces                 []Force
	WorldForces            float64 // how strongly the game's forces act on it
	Colliders              []Collider
	CollidesWith           []string // tags of the game's colliders and tile grids
	Edges                  *Edges
	Pointer                *Pointer
	Targets                *Targets
	Children               []Child

	// How they look.

	Size             Range   // width
	NativeSize       bool    // "size": "native"; Size is then unused
	EndSize          *Range  // drawn on its own; the width moves there evenly over the life
	SizeOverLife     Curve   // multiplies width and height
	Height           *Range  // nil keeps the sprite's proportions
	HeightOverLife   Curve   // takes the place of SizeOverLife for the height
	Stretch          float64 // with AlignVelocity, adds the distance moved in this long to the width
	Color            ColorRange
	Colors           []Color // one is picked for each particle, and multiplies Color
	ColorVariance    Color   // each channel of Color strays by up to this, either way
	EndColor         *Color  // the colour moves there evenly over the life
	EndColorVariance Color
	ColorOverLife    Gradient // multiplies the colour
	Brightness       float64
	Rotation         Range
	Spin             Range  // degrees a second
	EndRotation      *Range // drawn on its own; takes the place of Spin
	RotationOverLife Curve  // added to the rotation
	Align            Align
	Facing           Facing
	Axis             Vec3 // what FacingAxis turns about, in the instance's frame
	Sprite           Sprite
	Mesh             Mesh // a shape drawn in place of the sprite
	MeshShape        MeshShape
	Material         *Material
	Trail            *Trail
	Links            *Links
	Cycle            *Cycle
	Blend            Blend
	BlendFactors     *BlendFactors // takes the place of Blend

	// How they fit into a game.

	Space         Space
	Layer         string    // empty means the world's default layer
	Priority      int       // 0 to 100; higher wins when the pool is full
	Essential     bool      // a gameplay cue, which quality and reduced motion keep readable
	SortByDepth   bool      // in 3D, draw from far to near, with all other emitters that do
	Events        []Trigger // what the game hears of: OnDeath and OnCollision
	PauseDistance float64   // the instance pauses this far outside the view; 0 means never
	KillMargin    *float64  // particles die this far outside the view
	Wrap          Vec3      // particles wrap in a box this large around the view; a 0 side does not wrap
	Calm          *Calm
}

// Space is the frame that particles live in.
type Space string

// The spaces.
const (
	SpaceWorld  Space = "world"  // particles stay behind when the instance moves
	SpaceLocal  Space = "local"  // they follow it
	SpaceScreen Space = "screen" // they ignore the camera; positions are screen pixels
)

// Align is what a sprite's +x is turned along, before its own rotation.
type Align string

// The alignments. The zero value is written "none" in a file.
const (
	AlignNone     Align = ""
	AlignVelocity Align = "velocity"
	AlignLaunch   Align = "launch" // in 2D, the direction in which it was born
)

// Facing is how a sprite stands in 3D.
type Facing string

// The facings.
const (
	FacingCamera Facing = "camera"
	FacingPlane  Facing = "plane" // flat in the instance's frame, facing its +y
	FacingAxis   Facing = "axis"  // upright along an axis, and turned about it towards the camera
)

// DefaultEmitter returns a 2D emitter with the file format's defaults. Give it
// a Rate or Bursts and it shows white glows.
func DefaultEmitter() Emitter {
	return Emitter{
		Shape:       Shape{Type: ShapePoint},
		Direction:   Direction{Angle: -90},
		Lifetime:    Range{1, 1},
		WorldForces: 1,
		Size:        Range{8, 8},
		Color:       ColorRange{White, White},
		Brightness:  1,
		Facing:      FacingCamera,
		Axis:        Vec3{Y: 1},
		Sprite:      DefaultSprite(),
		MeshShape:   MeshShape{InnerRadius: 0.5, Angle: 180, Segments: 48},
		Blend:       BlendNormal,
		Space:       SpaceWorld,
		Priority:    50,
	}
}

// DefaultEmitter3D is [DefaultEmitter] for an effect with three dimensions.
func DefaultEmitter3D() Emitter {
	e := DefaultEmitter()
	e.Direction = Direction{Vector: Vec3{Y: 1}}
	e.Size = Range{0.08, 0.08}
	return e
}

var emitterItem = field{kind: kindObject, object: &emitterTable, fallback: `{"rate": 50}`}

var emitterTable = object{
	name: "emitter", tall: true, keepsDefaults: true, rules: emitterRules,
	fields: []field{
		{
			group: "Emission",
			name:  "name", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Emitter).Name },
			help: "Unique in the effect. Without one, the emitter goes by its index.",
		},
		{
			name: "rate", kind: kindNumber, unit: unitPerSecond, within: &counts, slider: 1000,
			at:   func(p any) any { return &p.(*Emitter).Rate },
			help: "Particles born each second. They are evenly spaced, so particle k is born at k / rate seconds.",
		},
		{
			name: "rateOverTime", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Emitter).RateOverTime },
			help: "Multiplies rate. The curve runs over the emitter's duration.",
		},
		{
			name: "ratePerDistance", kind: kindNumber, within: &counts, slider: 10,
			at:   func(p any) any { return &p.(*Emitter).RatePerDistance },
			help: "Particles for each pixel or metre that the instance moves.",
		},
		{
			name: "bursts", kind: kindList, item: &field{kind: kindObject, object: &burstTable}, most: 256,
			noun: "bursts",
			at:   func(p any) any { return &p.(*Emitter).Bursts },
			help: "Particles born all at once.",
		},
		{
			name: "delay", kind: kindNumber, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Emitter).Delay },
			help: "How long the emitter waits before it starts.",
		},
		{
			name: "duration", kind: kindNumber, unit: unitSeconds, within: &notNegative,
			at:   func(p any) any { return &p.(*Emitter).Duration },
			help: "How long it emits. With 0, it emits until the instance is stopped.",
		},
		{
			name: "loop", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Emitter).Loop },
			help: "Starts again each time that duration has passed. The delay is not repeated.",
		},
		{
			name: "minParticles", kind: kindInteger, within: &counts, slider: 1000,
			at:   func(p any) any { return &p.(*Emitter).MinParticles },
			help: "While it emits, each instance gets new particles whenever it has fewer than this.",
		},
		{
			name: "maxParticles", kind: kindInteger, within: &counts, slider: 5000,
			at:   func(p any) any { return &p.(*Emitter).MaxParticles },
			help: "The most live particles in one instance. 0 means no cap.",
		},
		{
			name: "recycle", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Emitter).Recycle },
			help: "At maxParticles, a new particle replaces the instance's oldest. Without this, the new one is dropped.",
		},
		{
			name: "perView", kind: kindVector, unit: unitLength, within: &notNegative, slider: 2000, dimensions: 2,
			at:   func(p any) any { return &p.(*Emitter).PerView },
			help: "The size of view that rates, bursts and minParticles are meant for. They are scaled to the real view's width and height. A side of 0 is ignored.",
		},
		{
			name: "scaleBy", kind: kindObject, object: &scaleByTable,
			at:   func(p any) any { return &p.(*Emitter).ScaleBy },
			help: "The parameters that multiply its values at birth.",
		},
		{
			group: "Birth",
			name:  "offset", kind: kindVector, unit: unitLength,
			at:   func(p any) any { return &p.(*Emitter).Offset },
			help: "The emitter's place in the effect.",
		},
		{
			name: "bornAt", kind: kindChoice, choices: []string{"instance", "end", "beam"}, zero: "instance",
			at:   func(p any) any { return (*string)(&p.(*Emitter).BornAt) },
			help: "Where particles are born: at the instance, where its beams end, or anywhere along a beam.",
		},
		{
			name: "shape", kind: kindObject, fallback: `{"type": "point"}`, object: &shapeTable,
			at:   func(p any) any { return &p.(*Emitter).Shape },
			help: "Where particles are born, spread evenly.",
		},
		{
			name: "direction", kind: kindDirection, fallback: "-90", default3D: "[0, 1, 0]",
			at:   func(p any) any { return &p.(*Emitter).Direction },
			help: `The way that particles set off; "outward" is away from the centre of the shape.`,
		},
		{
			name: "spread", kind: kindNumber, unit: unitDegrees, within: &limits{max: 360},
			at:   func(p any) any { return &p.(*Emitter).Spread },
			help: "The full angle around direction. 360 is every way, evenly.",
		},
		{
			name: "evenSpread", kind: kindBoolean, dimensions: 2,
			at:   func(p any) any { return &p.(*Emitter).EvenSpread },
			help: "A burst fans out at equal angles, not at random.",
		},
		{
			name: "speed", kind: kindRange, unit: unitSpeed,
			at:   func(p any) any { return &p.(*Emitter).Speed },
			help: "How fast a particle sets off.",
		},
		{
			name: "inheritVelocity", kind: kindNumber, slider: 1,
			at:   func(p any) any { return &p.(*Emitter).InheritVelocity },
			help: "The share of the instance's velocity that a particle takes.",
		},
		{
			name: "lifetime", kind: kindRange, unit: unitSeconds, within: &positive, fallback: "1", word: "forever",
			flag: func(p any) *bool { return &p.(*Emitter).Forever },
			at:   func(p any) any { return &p.(*Emitter).Lifetime },
			help: "A particle dies when its age reaches this.",
		},
		{
			name: "lifetimeOverTime", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Emitter).LifetimeOverTime },
			help: "Multiplies the lifetime of each new particle. The curve runs over the emitter's duration.",
		},
		{
			name: "lifetimeOverShape", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Emitter).LifetimeOverShape },
			help: "Multiplies the lifetime of each new particle. The curve runs from the shape's first place to its last, so that particles can die in that order.",
		},
		{
			name: "groups", kind: kindObject, optional: true, object: &groupsTable,
			at:   func(p any) any { return &p.(*Emitter).Groups },
			help: "Puts each new particle in the next of several numbered groups. The group can pick its colour, frame and target.",
		},
		{
			group: "Motion",
			name:  "gravity", kind: kindVector, unit: unitAcceleration,
			at:   func(p any) any { return &p.(*Emitter).Gravity },
			help: "Acceleration, in world axes.",
		},
		{
			name: "drag", kind: kindNumber, unit: unitPerSecond, within: &limits{max: 1000}, slider: 10,
			at:   func(p any) any { return &p.(*Emitter).Drag },
			help: "Slows particles: each step multiplies the velocity by exp(-drag * dt).",
		},
		{
			name: "damping", kind: kindRange, unit: unitAcceleration,
			at:   func(p any) any { return &p.(*Emitter).Damping },
			help: "The speed that a particle loses each second, until it stops. A negative value speeds it up.",
		},
		{
			name: "radialAcceleration", kind: kindRange, unit: unitAcceleration,
			at:   func(p any) any { return &p.(*Emitter).RadialAcceleration },
			help: "Pushes a particle away from where the emitter stood at its birth.",
		},
		{
			name: "tangentialAcceleration", kind: kindRange, unit: unitAcceleration,
			at:   func(p any) any { return &p.(*Emitter).TangentialAcceleration },
			help: "Pushes a particle around where the emitter stood at its birth: clockwise in 2D, about +y in 3D.",
		},
		{
			name: "orbitalSpeed", kind: kindRange, unit: unitDegreesPerSecond,
			at:   func(p any) any { return &p.(*Emitter).OrbitalSpeed },
			help: "Carries a particle around where the emitter stood at its birth, without changing its velocity: clockwise in 2D, about +y in 3D.",
		},
		{
			name: "speedOverLife", kind: kindObject, object: &curveTable,
			at:   func(p any) any { return &p.(*Emitter).SpeedOverLife },
			help: "Multiplies how fast a particle moves. Its stored velocity does not change.",
		},
		{
			name: "turnOverLife", kind: kindObject, unit: unitDegrees, object: &curveTable,
			at:   func(p any) any { return &p.(*Emitter).TurnOverLife },
			help: "Turns the motion by this angle: clockwise in 2D, about +y in 3D.",
		},
		{
			name: "velocityOverLife", kind: kindObject, optional: true, object: &velocityTable,
			at:   func(p any) any { return &p.(*Emitter).VelocityOverLife },
			help: "A velocity in world axes, added to the particle's own.",
		},
		{
			name: "maxSpeed", kind: kindNumber, unit: unitSpeed, within: &notNegative,
			at:   func(p any) any { return &p.(*Emitter).MaxSpeed },
			help: "A speed limit. 0 means none.",
		},
		{
			name: "orbit", kind: kindObject, optional: true, object: &orbitTable,
			at:   func(p any) any { return &p.(*Emitter).Orbit },
			help: "Carries each particle round the place where it would otherwise be.",
		},
		{
			name: "noise", kind: kindObject, optional: true, object: &noiseTable,
			at:   func(p any) any { return &p.(*Emitter).Noise },
			help: "A swirling acceleration: curl noise.",
		},
		{
			name: "forces", kind: kindList, item: &field{kind: kindObject, object: &forceTable}, most: 16,
			noun: "forces",
			at:   func(p any) any { return &p.(*Emitter).Forces },
			help: forcesHelp,
		},
		{
			name: "worldForces", kind: kindNumber, fallback: "1",
			at:   func(p any) any { return &p.(*Emitter).WorldForces },
			help: "How strongly the game's forces act on it.",
		},
		{
			group: "Interaction",
			name:  "colliders", kind: kindList, item: &field{kind: kindObject, object: &colliderTable}, most: 64,
			noun: "colliders",
			at:   func(p any) any { return &p.(*Emitter).Colliders },
			help: "Surfaces that particles hit. They move and turn with the instance.",
		},
		{
			name: "collidesWith", kind: kindList, item: &tagItem, most: 16, noun: "tags",
			at:   func(p any) any { return &p.(*Emitter).CollidesWith },
			help: "The tags of the game's colliders and tile grids that it hits.",
		},
		{
			name: "edges", kind: kindObject, optional: true, fallback: `"wrap"`, object: &edgesTable, dimensions: 2,
			at:   func(p any) any { return &p.(*Emitter).Edges },
			help: "Particles wrap, bounce or die at the edges of the view.",
		},
		{
			name: "pointer", kind: kindObject, optional: true, fallback: `{"repel": 300}`, object: &pointerTable, dimensions: 2,
			at:   func(p any) any { return &p.(*Emitter).Pointer },
			help: "The pointer repels, attracts or adds particles.",
		},
		{
			name: "targets", kind: kindObject, optional: true, object: &targetsTable,
			at:   func(p any) any { return &p.(*Emitter).Targets },
			help: "Makes particles fly to points.",
		},
		{
			name: "children", kind: kindList, item: &field{kind: kindObject, object: &childTable}, most: 16,
			noun: "children",
			at:   func(p any) any { return &p.(*Emitter).Children },
			help: "Other emitters that this one's particles start, as when a rocket bursts.",
		},
		{
			group: "Size",
			name:  "size", kind: kindRange, unit: unitLength, within: &notNegative, fallback: "8", default3D: "0.08",
			word: "native", slider: 128,
			flag: func(p any) *bool { return &p.(*Emitter).NativeSize },
			at:   func(p any) any { return &p.(*Emitter).Size },
			help: `The width of a particle; "native" is the width of its sprite.`,
		},
		{
			name: "endSize", kind: kindRange, optional: true, unit: unitLength, within: &notNegative, slider: 128,
			at:   func(p any) any { return &p.(*Emitter).EndSize },
			help: "The width moves evenly to this over the life.",
		},
		{
			name: "sizeOverLife", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Emitter).SizeOverLife },
			help: "Multiplies width and height.",
		},
		{
			name: "height", kind: kindRange, optional: true, fallback: "8", default3D: "0.08", unit: unitLength, within: &notNegative, slider: 128,
			at:   func(p any) any { return &p.(*Emitter).Height },
			help: "The height of a particle. Without it, the sprite keeps its proportions.",
		},
		{
			name: "heightOverLife", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Emitter).HeightOverLife },
			help: "Takes the place of sizeOverLife for the height.",
		},
		{
			name: "stretch", kind: kindNumber, unit: unitSeconds, within: &notNegative, slider: 0.25,
			at:   func(p any) any { return &p.(*Emitter).Stretch },
			help: `With align "velocity", adds the distance moved in this long to the width.`,
		},
		{
			group: "Colour",
			name:  "color", kind: kindColorRange, fallback: `"#ffffff"`,
			at:   func(p any) any { return &p.(*Emitter).Color },
			help: "One colour, or two. With two, each particle takes a random mix of them.",
		},
		{
			name: "colors", kind: kindList, item: &colorItem, most: 256, noun: "colours",
			at:   func(p any) any { return &p.(*Emitter).Colors },
			help: "One is picked for each particle, and multiplies color.",
		},
		{
			name: "colorVariance", kind: kindVariance,
			at:   func(p any) any { return &p.(*Emitter).ColorVariance },
			help: "Each channel of color varies at random by up to this much, up or down.",
		},
		{
			name: "endColor", kind: kindColor, optional: true, fallback: `"#ffffff"`,
			at:   func(p any) any { return &p.(*Emitter).EndColor },
			help: "The colour moves evenly to this over the life.",
		},
		{
			name: "endColorVariance", kind: kindVariance,
			at:   func(p any) any { return &p.(*Emitter).EndColorVariance },
			help: "Each channel of endColor varies at random by up to this much, up or down.",
		},
		{
			name: "colorOverLife", kind: kindObject, object: &gradientTable,
			at:   func(p any) any { return &p.(*Emitter).ColorOverLife },
			help: "Multiplies the colour.",
		},
		{
			name: "brightness", kind: kindNumber, within: &notNegative, fallback: "1",
			at:   func(p any) any { return &p.(*Emitter).Brightness },
			help: "Multiplies red, green and blue. A value above 1 can reach the game's bloom pass.",
		},
		{
			group: "Rotation",
			name:  "rotation", kind: kindRange, unit: unitDegrees,
			at:   func(p any) any { return &p.(*Emitter).Rotation },
			help: "How a particle is turned at birth.",
		},
		{
			name: "spin", kind: kindRange, unit: unitDegreesPerSecond,
			at:   func(p any) any { return &p.(*Emitter).Spin },
			help: "How fast it turns.",
		},
		{
			name: "endRotation", kind: kindRange, optional: true, unit: unitDegrees,
			at:   func(p any) any { return &p.(*Emitter).EndRotation },
			help: "The rotation moves evenly to this over the life, in place of spin.",
		},
		{
			name: "rotationOverLife", kind: kindObject, unit: unitDegrees, object: &curveTable,
			at:   func(p any) any { return &p.(*Emitter).RotationOverLife },
			help: "Added to the rotation.",
		},
		{
			name: "align", kind: kindChoice, choices: []string{"none", "velocity", "launch"}, zero: "none",
			flat: "launch",
			at:   func(p any) any { return (*string)(&p.(*Emitter).Align) },
			help: "Points the sprite's +x along its motion, or along the way that it set off. Its own rotation is added to that.",
		},
		{
			name: "facing", kind: kindChoice, fallback: `"camera"`, choices: []string{"camera", "plane", "axis"},
			dimensions: 3,
			at:         func(p any) any { return (*string)(&p.(*Emitter).Facing) },
			help:       "A sprite faces the camera, lies flat in the instance's frame, or turns about an axis.",
		},
		{
			name: "axis", kind: kindAxis, fallback: "[0, 1]", default3D: "[0, 1, 0]", dimensions: 3,
			at:   func(p any) any { return &p.(*Emitter).Axis },
			help: `What facing "axis" turns about, and what a cylinder, a cone or a sphere stands along, in the instance's frame.`,
		},
		{
			group: "Drawing",
			name:  "sprite", kind: kindObject, fallback: `"glow"`, object: &spriteTable,
			at:   func(p any) any { return &p.(*Emitter).Sprite },
			help: "The picture of a particle.",
		},
		{
			name: "mesh", kind: kindObject, fallback: `"none"`, object: &meshTable,
			at:   func(p any) any { return p },
			help: "A shape drawn in place of the sprite: a ring, an arc, a cylinder, a cone or a sphere that shows it, or a plain cube or shard.",
		},
		{
			name: "material", kind: kindObject, optional: true, object: &materialTable,
			at:   func(p any) any { return &p.(*Emitter).Material },
			help: "Tiles, scrolls, masks, colours or dissolves the sprite, or names a shader of the game.",
		},
		{
			name: "trail", kind: kindObject, optional: true, object: &trailTable,
			at:   func(p any) any { return &p.(*Emitter).Trail },
			help: "Draws ribbons: one behind each particle, one through all of them, or beams.",
		},
		{
			name: "links", kind: kindObject, optional: true, object: &linksTable,
			at:   func(p any) any { return &p.(*Emitter).Links },
			help: "Lines between near particles, and to the pointer.",
		},
		{
			name: "cycle", kind: kindObject, optional: true, fallback: "1", object: &cycleTable,
			at:   func(p any) any { return &p.(*Emitter).Cycle },
			help: "Repeats the changes of size, colour, rotation and frame that would otherwise span the life, so that particles twinkle or pulse.",
		},
		{
			name: "blend", kind: kindChoice, fallback: `"normal"`,
			choices: []string{"normal", "add", "screen", "multiply", "overlay"},
			at:      func(p any) any { return (*string)(&p.(*Emitter).Blend) },
			help:    "How its colour is mixed with what is behind it: add makes light, and multiply darkens. The modes follow the W3C's Compositing and Blending.",
		},
		{
			name: "blendFactors", kind: kindObject, optional: true, object: &blendFactorsTable,
			at:   func(p any) any { return &p.(*Emitter).BlendFactors },
			help: "A GPU's blend factors, in place of blend.",
		},
		{
			name: "sortByDepth", kind: kindBoolean, dimensions: 3,
			at:   func(p any) any { return &p.(*Emitter).SortByDepth },
			help: "Draws its particles from far to near, together with those of every other emitter and effect that sets this.",
		},
		{
			group: "In a game",
			name:  "space", kind: kindChoice, fallback: `"world"`, choices: []string{"world", "local", "screen"},
			flat: "screen",
			at:   func(p any) any { return (*string)(&p.(*Emitter).Space) },
			help: "Particles stay behind in the world, follow the instance, or ignore the camera.",
		},
		{
			name: "layer", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Emitter).Layer },
			help: "The name of a world's layer. Without one, the default layer.",
		},
		{
			name: "priority", kind: kindInteger, within: &limits{max: 100}, fallback: "50",
			at:   func(p any) any { return &p.(*Emitter).Priority },
			help: "When the world is full, particles with a higher priority replace those with a lower one.",
		},
		{
			name: "essential", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Emitter).Essential },
			help: "Marks particles that the player must see. Low quality and reduced motion keep them readable.",
		},
		{
			name: "events", kind: kindList, item: &eventItem, most: 2, noun: "events",
			at:   func(p any) any { return &p.(*Emitter).Events },
			help: "The events that it reports to the game.",
		},
		{
			name: "pauseDistance", kind: kindNumber, unit: unitLength, within: &notNegative, slider: 2000,
			at:   func(p any) any { return &p.(*Emitter).PauseDistance },
			help: "The instance pauses this far outside the view. 0 means never.",
		},
		{
			name: "killMargin", kind: kindNumber, optional: true, fallback: "100", default3D: "1", unit: unitLength, within: &notNegative,
			at:   func(p any) any { return &p.(*Emitter).KillMargin },
			help: "Particles die this far outside the view.",
		},
		{
			name: "wrap", kind: kindVector, unit: unitLength, within: &notNegative, slider: 2000,
			at:   func(p any) any { return &p.(*Emitter).Wrap },
			help: "Particles wrap in a box this large around the view. A side of 0 does not wrap.",
		},
		{
			name: "calm", kind: kindObject, optional: true, object: &calmTable,
			at:   func(p any) any { return &p.(*Emitter).Calm },
			help: "How it plays under reduced motion.",
		},
	},
}

var eventItem = field{
	kind: kindChoice, fallback: `"death"`, choices: []string{"death", "collision"},
	at: func(p any) any { return (*string)(p.(*Trigger)) },
}

func emitterRules(c *checker, p any) {
	e := p.(*Emitter)
	if e.Duration == 0 {
		const cause = `needs a "duration" above 0`
		if e.Loop {
			c.conflict("loop", cause, "duration")
		}
		if len(e.RateOverTime.Keys) > 0 {
			c.conflict("rateOverTime", cause, "duration")
		}
		if len(e.LifetimeOverTime.Keys) > 0 {
			c.conflict("lifetimeOverTime", cause, "duration")
		}
	} else {
		if e.Loop && e.Duration < minPeriod {
			c.conflict("duration", tooBrief("loop", e.Duration))
		}
		for i, burst := range e.Bursts {
			if burst.Time > e.Duration {
				c.conflict(itemPath("bursts", i)+".time", `must be no later than "duration", which is `+
					formatNumber(e.Duration)+", got "+formatNumber(burst.Time), "duration")
			}
		}
	}
	if e.MaxParticles > 0 && e.MinParticles > e.MaxParticles {
		c.conflict("minParticles", notAbove("maxParticles", float64(e.MaxParticles), float64(e.MinParticles)), "maxParticles")
	}
	if e.Recycle && e.MaxParticles == 0 {
		c.conflict("recycle", `needs a "maxParticles" above 0`, "maxParticles")
	}
	viewRules(c, e)
	emitterMaterialRules(c, e)
	emitterMeshRules(c, e)
	beamRules(c, e)
	orderRules(c, e)
	if e.Targets != nil && e.Targets.Sources != nil {
		strengthRules(c, e.Targets.Sources.Strength, e.Groups)
	}
}
