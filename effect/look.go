package effect

// Sprite is the picture of a particle. Exactly one of Builtin, Image, Name and
// Glyphs is set. Its frames are the built-in's own, the Regions, the cells of
// the Grid, the Glyphs, or else the whole image.
type Sprite struct {
	Builtin string
	Image   string // a relative path or a data: URI
	Name    string // a texture that the host supplies
	Glyphs  string // a frame for each character, drawn from Font
	Font    string // a TrueType or OpenType file; empty means the built-in font
	// FontSize is the size in pixels at which Glyphs are drawn.
	FontSize float64

	Regions []Region
	Grid    [2]int // columns and rows, read across and then down; zero means none
	Frames  []int  // which frames play, in order; empty means all

	Play        Play
	FPS         float64 // with PlayLoop and PlayOnce
	Cycles      float64 // with PlayLife, how many times the frames run
	RandomStart bool    // each particle starts at a random frame

	Anchor [2]float64 // the point that sits on the particle, from 0,0 (top left) to 1,1
	Filter Filter
}

// DefaultSprite returns the built-in glow, with the file format's defaults.
func DefaultSprite() Sprite {
	return Sprite{
		Builtin: "glow", FontSize: 32, Play: PlayLife, FPS: 12, Cycles: 1,
		Anchor: [2]float64{0.5, 0.5}, Filter: FilterLinear,
	}
}

// Region is a rectangle of an image, in pixels.
type Region struct{ X, Y, Width, Height int }

// Play is how a particle's frame is chosen.
type Play string

// The ways to choose a frame.
const (
	PlayLife   Play = "life"   // the frames span the particle's life
	PlayLoop   Play = "loop"   // they repeat at FPS
	PlayOnce   Play = "once"   // they run at FPS, and the last one stays
	PlayRandom Play = "random" // one for each particle
	PlayGroup  Play = "group"  // the particle's group picks it
)

// Filter is how a sprite is sampled.
type Filter string

// The filters.
const (
	FilterLinear  Filter = "linear"
	FilterNearest Filter = "nearest"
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

// Mesh names a built-in solid. It tumbles about a random axis by the
// emitter's Rotation and Spin.
type Mesh string

// The meshes. The zero value is written "none" in a file.
const (
	MeshNone  Mesh = ""
	MeshCube  Mesh = "cube"
	MeshShard Mesh = "shard"
)

// Trail draws ribbons, in the particles' own size, colour and blend.
type Trail struct {
	Follow          Follow
	Length          float64 // with FollowParticle, how long a place stays in the ribbon
	Points          int     // with FollowParticle, the most points in one ribbon
	Width           float64 // multiplies the particle's size
	WidthOverLength Curve   // from the head to the tail
	ColorOverLength Gradient
	Sprite          Sprite // its first frame is stretched along the ribbon, with its right edge at the head
	HideParticle    bool   // with FollowParticle, draws the ribbon alone
}

// Follow is what a ribbon trails behind.
type Follow string

// The kinds of ribbon.
const (
	FollowParticle Follow = "particle" // each particle has its own
	FollowInstance Follow = "instance" // one joins an instance's particles, in order of birth
)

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
