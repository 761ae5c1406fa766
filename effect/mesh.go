package effect

// Mesh names a shape that is drawn in place of the sprite.
type Mesh string

// The meshes. The zero value is written "none" in a file.
const (
	MeshNone Mesh = ""

	// These are plain solids, for 3D. They tumble about a random axis by the emitter's Rotation and Spin.

	MeshCube  Mesh = "cube"
	MeshShard Mesh = "shard"

	// These show the emitter's sprite, and turn about their own axis. [MeshShape] describes them further.

	MeshRing     Mesh = "ring"
	MeshArc      Mesh = "arc"
	MeshCylinder Mesh = "cylinder"
	MeshCone     Mesh = "cone"
	MeshSphere   Mesh = "sphere"
)

// MeshShape describes a textured mesh. A file gives it in "mesh", beside the
// "type". A field that the mesh does not use must be zero or at its default.
type MeshShape struct {
	InnerRadius   float64  // ring, arc: the radius of the hole, as a share of the outer one
	Angle         float64  // arc: the degrees that it spans, with its middle on +x
	Taper         Curve    // ring, arc: multiplies the band's width, clockwise; the outer edge stays
	Profile       Curve    // cylinder, cone, sphere: multiplies the radius, from the bottom to the top
	ColorAround   Gradient // multiplies the colour, from the sprite's left edge to its right
	ColorAcross   Gradient // the same from its bottom edge to its top: outwards, or upwards
	OutlineFade   float64  // cylinder, cone, sphere: from 0 to 1, fades what is seen edge-on
	Depth         *Range   // cylinder, cone, sphere: the size along z; nil means the width
	DepthOverLife Curve    // takes the place of SizeOverLife for the depth
	Tilt          float64  // degrees by which its top leans towards the front, after its spin
	Roll          float64  // degrees clockwise as seen from the front, after its tilt
	Segments      int      // the straight pieces around it
}

var (
	meshTypes      = []string{"none", "cube", "shard", "ring", "arc", "cylinder", "cone", "sphere"}
	solidMeshes    = []string{"cube", "shard"}
	texturedMeshes = []string{"ring", "arc", "cylinder", "cone", "sphere"}
	flatMeshes     = []string{"ring", "arc"}
	hollowMeshes   = []string{"cylinder", "cone", "sphere"}
)

// meshTable describes two fields of an Emitter, Mesh and MeshShape, as one object.
var meshTable = object{
	name: "mesh", short: "type", keepsDefaults: true, rules: meshRules,
	selector: "type", variants: meshTypes,
	variant: func(p any) string {
		if mesh := p.(*Emitter).Mesh; mesh != MeshNone {
			return string(mesh)
		}
		return "none"
	},
	fields: []field{
		{
			name: "type", kind: kindChoice, choices: meshTypes, zero: "none", only3D: solidMeshes,
			at:   func(p any) any { return (*string)(&p.(*Emitter).Mesh) },
			help: "A cube or a shard is a plain solid that tumbles, in 3D. The others show the sprite, and spin about their own axis.",
		},
		{
			name: "innerRadius", kind: kindNumber, within: &share, fallback: "0.5", when: flatMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.InnerRadius },
			help: "The radius of the hole, as a share of the outer radius.",
		},
		{
			name: "angle", kind: kindNumber, unit: unitDegrees, within: &limits{max: 360, above: true}, fallback: "180", when: []string{"arc"},
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Angle },
			help: "How much of a ring it is. Its middle lies on +x.",
		},
		{
			name: "taper", kind: kindObject, object: &factorCurveTable, when: flatMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Taper },
			help: "Multiplies the band's width, clockwise from one end to the other. The outer edge stays in place.",
		},
		{
			name: "profile", kind: kindObject, object: &factorCurveTable, when: hollowMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Profile },
			help: "Multiplies the radius, from the bottom to the top.",
		},
		{
			name: "colorAround", kind: kindObject, object: &gradientTable, when: texturedMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.ColorAround },
			help: "Multiplies the colour, around the mesh from the sprite's left edge to its right: clockwise on a ring or an arc.",
		},
		{
			name: "colorAcross", kind: kindObject, object: &gradientTable, when: texturedMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.ColorAcross },
			help: "Multiplies the colour, from the inner edge to the outer, or from the bottom to the top.",
		},
		{
			name: "outlineFade", kind: kindNumber, within: &share, when: hollowMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.OutlineFade },
			help: "Softens the outline, by fading what is seen edge-on. At 1, only what faces the eye is at full strength.",
		},
		{
			name: "depth", kind: kindRange, optional: true, fallback: "8", default3D: "0.08", unit: unitLength, within: &notNegative,
			slider: 128, when: hollowMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Depth },
			help: "The size along z. Without it, the depth is the width.",
		},
		{
			name: "depthOverLife", kind: kindObject, object: &factorCurveTable, when: hollowMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.DepthOverLife },
			help: "Takes the place of sizeOverLife for the depth.",
		},
		{
			name: "tilt", kind: kindNumber, unit: unitDegrees, when: texturedMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Tilt },
			help: "Leans its top towards the front. It spins about the leaning axis, so in 2D a ring turns within an ellipse.",
		},
		{
			name: "roll", kind: kindNumber, unit: unitDegrees, when: texturedMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Roll },
			help: "Turns the tilted mesh clockwise, as seen from the front.",
		},
		{
			name: "segments", kind: kindInteger, within: &limits{min: 3, max: 256}, fallback: "48", when: texturedMeshes,
			at:   func(p any) any { return &p.(*Emitter).MeshShape.Segments },
			help: "The straight pieces around it. A ring of 6 is a hexagon.",
		},
	},
}

func meshRules(c *checker, p any) {
	s := &p.(*Emitter).MeshShape
	if s.InnerRadius == 1 {
		c.conflict("innerRadius", "must be below 1, or there is nothing to draw")
	}
	mixed := [...]int{len(s.Taper.Or), len(s.Profile.Or), len(s.ColorAround.Or), len(s.ColorAcross.Or)}
	for i, name := range [...]string{"taper", "profile", "colorAround", "colorAcross"} {
		if mixed[i] > 0 {
			c.conflict(name+".or", "does not apply, as all of an emitter's particles share one mesh", name)
		}
	}
}

// emitterMeshRules refuses a mesh that nothing would show. Version 1 allows a cube or a shard with any trail but a beam.
func emitterMeshRules(c *checker, e *Emitter) {
	if e.Mesh != MeshNone && e.Trail.hidesParticles() && (e.Trail.Follow == FollowBeam || e.Mesh != MeshCube && e.Mesh != MeshShard) {
		c.conflict("mesh", "is drawn for each particle, and this trail hides them", "trail")
	}
}
