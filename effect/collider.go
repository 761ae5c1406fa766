package effect

// Collider is a solid that particles hit as points. In a file it is placed in
// the instance's frame.
type Collider struct {
	Type     ColliderType
	Point    Vec3 // plane: a point on it
	Normal   Vec3 // plane: towards the open side
	Edge     Edge // plane, in a 2D effect's file: while the world has a view, Point counts from the middle of this edge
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

var colliderTypes = []string{"plane", "box", "sphere"}

var colliderTable = object{
	name: "collider", selector: "type", variants: colliderTypes,
	variant: func(p any) string { return string(p.(*Collider).Type) },
	fields: []field{
		{
			name: "type", kind: kindChoice, fallback: `"plane"`, choices: colliderTypes, required: true,
			at:   func(p any) any { return (*string)(&p.(*Collider).Type) },
			help: "Its shape. Boxes and spheres are solid.",
		},
		{
			name: "point", kind: kindVector, unit: unitLength, when: []string{"plane"},
			at:   func(p any) any { return &p.(*Collider).Point },
			help: "A point on the plane.",
		},
		{
			name: "normal", kind: kindAxis, fallback: "[0, -1]", default3D: "[0, 1, 0]", when: []string{"plane"}, explicit: true,
			at:   func(p any) any { return &p.(*Collider).Normal },
			help: "Points to the open side.",
		},
		{
			name: "edge", kind: kindChoice, choices: edgeNames, zero: "none", when: []string{"plane"}, dimensions: 2,
			at:   func(p any) any { return (*string)(&p.(*Collider).Edge) },
			help: "Attaches the plane to this edge of the view, if there is one. Its point is then measured from the middle of that edge.",
		},
		{
			name: "center", kind: kindVector, unit: unitLength, when: []string{"box", "sphere"},
			at:   func(p any) any { return &p.(*Collider).Center },
			help: "Its centre.",
		},
		{
			name: "size", kind: kindVector, unit: unitLength, within: &notNegative, fallback: "[100, 100]",
			default3D: "[1, 1, 1]", when: []string{"box"}, explicit: true,
			at:   func(p any) any { return &p.(*Collider).Size },
			help: "The full extents.",
		},
		{
			name: "radius", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "50", default3D: "0.5",
			when: []string{"sphere"}, explicit: true,
			at:   func(p any) any { return &p.(*Collider).Radius },
			help: "From the centre to the surface.",
		},
		{
			name: "bounce", kind: kindNumber, within: &share, fallback: "0.5",
			at:   func(p any) any { return &p.(*Collider).Bounce },
			help: "The share of its speed towards the surface that a particle keeps when it bounces.",
		},
		{
			name: "friction", kind: kindNumber, within: &share,
			at:   func(p any) any { return &p.(*Collider).Friction },
			help: "The share of its speed along the surface that a particle loses in a hit.",
		},
		{
			name: "response", kind: kindChoice, choices: []string{"bounce", "stick", "die"}, zero: "bounce",
			at:   func(p any) any { return (*string)(&p.(*Collider).Response) },
			help: "What a particle does on contact.",
		},
	},
}
