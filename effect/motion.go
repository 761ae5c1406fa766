package effect

// VelocityCurves is a velocity over a particle's life, in world axes, added to its own.
type VelocityCurves struct{ X, Y, Z Curve }

// Orbit carries each particle round the place where it would otherwise be:
// clockwise in 2D, and about the instance's +y in 3D.
type Orbit struct {
	Radius         Range
	EndRadius      *Range // drawn on its own; the radius moves there evenly over the life
	RadiusOverLife Curve  // multiplies the radius
	Angle          Range  // at birth
	Speed          Range  // degrees a second
	AngleOverLife  Curve  // added to the angle
}

// Noise is a swirling acceleration with no sources or sinks: curl noise.
type Noise struct {
	Strength float64 // the typical acceleration
	Scale    float64 // the width of a swirl
	Speed    float64 // how often the pattern changes, in times a second
}

// Force is an acceleration that depends on where a particle is. In a file it
// is placed in the instance's frame.
//
// With d the way from the particle to Position, an attractor accelerates it by
// Strength * Radius² * d / (|d|² + Radius²)^1.5: an inverse-square law,
// softened within Radius. A vortex turns it about Axis by
// Strength * 2 * Radius * |d| / (|d|² + Radius²), with d taken across the
// axis, which peaks at Strength where |d| is Radius. A wind is
// Strength along Axis everywhere.
type Force struct {
	Type     ForceType
	Position Vec3
	Axis     Vec3    // a wind's direction, or a 3D vortex's axis; a 2D vortex turns clockwise
	Strength float64 // negative repels, or turns the other way
	Radius   float64
}

// ForceType names a kind of force.
type ForceType string

// The kinds of force.
const (
	ForceAttractor ForceType = "attractor"
	ForceVortex    ForceType = "vortex"
	ForceWind      ForceType = "wind"
)

// Collider is a solid that particles hit as points. In a file it is placed in
// the instance's frame.
type Collider struct {
	Type     ColliderType
	Point    Vec3 // plane: a point on it
	Normal   Vec3 // plane: towards the open side
	Center   Vec3 // box, sphere
	Size     Vec3 // box: full extents
	Radius   float64
	Bounce   float64 // the share of the speed into the surface that comes back
	Friction float64 // the share of the speed along the surface that a hit takes
	Response Response
}

// ColliderType names a collider's shape.
type ColliderType string

// The shapes of collider.
const (
	ColliderPlane  ColliderType = "plane"
	ColliderBox    ColliderType = "box"
	ColliderSphere ColliderType = "sphere"
)

// Response is what a particle does on contact.
type Response string

// The responses. The zero value bounces, and is written "bounce" in a file.
const (
	ResponseBounce Response = ""
	ResponseStick  Response = "stick"
	ResponseDie    Response = "die"
)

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
