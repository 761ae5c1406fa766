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
	ScaleBy         ScaleBy

	// How they start.

	Offset           Vec3
	Shape            Shape
	Direction        Direction
	Spread           float64 // the full angle around Direction
	EvenSpread       bool    // a burst fans out at equal angles, not at random
	Speed            Range
	InheritVelocity  float64 // the share of the instance's velocity that a particle takes
	Lifetime         Range
	Forever          bool  // "lifetime": "forever"; Lifetime is then unused
	LifetimeOverTime Curve // multiplies Lifetime at birth, over Duration
	Groups           *Groups

	// How they move.

	Gravity                Vec3 // in world axes
	Drag                   float64
	RadialAcceleration     Range // away from where the emitter stood at the particle's birth
	TangentialAcceleration Range // around that place: clockwise in 2D, about +y in 3D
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
	Mesh             Mesh // in 3D, a solid drawn in place of the sprite
	Trail            *Trail
	Blend            Blend
	BlendFactors     *BlendFactors // takes the place of Blend

	// How they fit into a game.

	Space         Space
	Layer         string    // empty means the world's default layer
	Priority      int       // 0 to 100; higher wins when the pool is full
	Essential     bool      // a gameplay cue, which quality and reduced motion keep readable
	SortByDepth   bool      // in 3D, draw back to front
	Events        []Trigger // what the game hears of: OnDeath and OnCollision
	PauseDistance float64   // the instance pauses this far outside the view; 0 means never
	KillMargin    *float64  // particles die this far outside the view
	Wrap          Vec3      // particles wrap in a box this large around the view; a 0 side does not wrap
	Calm          *Calm
}

// Burst is a number of particles born at one moment.
type Burst struct {
	Time     float64 // from the end of the emitter's Delay, in each loop
	Count    int
	Repeat   int     // how many more times it fires; -1 means for as long as the emitter runs
	Interval float64 // between repeats
}

// ScaleBy names the parameters that multiply an emitter's values at birth.
// An empty name leaves the value alone.
type ScaleBy struct {
	Rate  string // rates and bursts
	Size  string
	Speed string
}

// Groups deals particles in turn into Count numbered groups.
type Groups struct {
	Count  int
	Colors []Color // one for each group, or none; it multiplies the particle's colour
}

// Child makes another emitter of the effect emit from this one's particles.
// The emitter that it names emits only when triggered.
type Child struct {
	On              Trigger
	Emitter         string
	Count           int     // particles for each trigger
	Spacing         float64 // with OnPath, the distance between triggers
	InheritVelocity float64 // the share of the parent's velocity that a child takes
	InheritColor    bool
}

// Calm says how an emitter plays under reduced motion. A nil field keeps the
// engine's own choice.
type Calm struct {
	Density *float64 // multiplies rates and bursts
	Speed   *float64 // multiplies all motion, spin included
	Opacity *float64
	Emitter string // plays in this one's place, and only then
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

// Space is the frame that particles live in.
type Space string

// The spaces.
const (
	SpaceWorld  Space = "world"  // particles stay behind when the instance moves
	SpaceLocal  Space = "local"  // they follow it
	SpaceScreen Space = "screen" // they ignore the camera; positions are screen pixels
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
