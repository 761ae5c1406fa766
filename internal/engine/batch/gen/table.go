package main

// properties declares the columns of a batch. After changing it, run
// `go generate ./internal/engine/batch`.
var properties = []property{
	{
		Name: "Position", Doc: "where the entries are. In a flat view z is nil.",
		Columns: []column{{Name: "X", Always: true}, {Name: "Y", Always: true}, {Name: "Z"}},
		Sprites: true, Meshes: true,
	},
	{
		Name: "Width", Doc: `the width of each sprite, ribbon point or mesh. A negative width
			mirrors a sprite or a textured mesh about its anchor. It is 0 for a particle that is born after the moment drawn.`,
		Columns: []column{{Name: "Width", Always: true}},
		Sprites: true, Meshes: true,
	},
	{
		Name: "Height", Doc: `the height of each sprite or textured mesh. It is nil if sprites all keep their frames' proportions, and
			then the height is never negative.`,
		Columns: []column{{Name: "Height"}},
		Sprites: true,
	},
	{
		Name: "Depth", Doc: "the size of each textured mesh along its own z. It is nil for anything else.",
		Columns: []column{{Name: "Depth"}},
	},
	{
		Name: "Rotation", Doc: `the rotation of each sprite in its own plane, in radians, clockwise as seen from its
			front. It is nil if none is rotated. A mesh has its Orientation instead.`,
		Columns: []column{{Name: "Rotation"}},
		Sprites: true,
	},
	{
		Name: "Color", Doc: "each entry's premultiplied sRGB colour, with red in the lowest byte and alpha in the highest.",
		Columns: []column{{Name: "Color", Integer: true, Always: true}},
		Sprites: true, Meshes: true,
	},
	{
		Name: "Frame", Doc: "each entry's index into its sheet's frames. It is nil if they all show [Batch.FirstFrame].",
		Columns: []column{{Name: "Frame", Integer: true}},
		Sprites: true,
	},
	{
		Name: "Orientation", Doc: `a unit quaternion for each mesh, and for each sprite whose facing is "plane". Before
			it is applied, such a sprite faces +y, with its right along +x and its up along -z. For sprites whose facing
			is "axis", w is nil, and x, y and z are the axis. Ribbons that do not face the camera have each point's
			side vector here, which points at the frame's bottom edge. Then w is nil, and so is z in a flat view.`,
		Columns: []column{
			{Name: "TurnX", Component: "X"}, {Name: "TurnY", Component: "Y"},
			{Name: "TurnZ", Component: "Z"}, {Name: "TurnW", Component: "W"},
		},
		Sprites: true, Meshes: true,
	},
	{
		Name: "Ribbon", Doc: `where each point of a ribbon lies in it: along is 0 at the head and 1 at the tail, and
			joined is 1 if the point is joined to the one before it, or 0 if it starts a ribbon. The frame's right edge
			is at the head. Neighbouring points may coincide.`,
		Columns: []column{{Name: "Along"}, {Name: "Joined", Integer: true}},
	},
	{
		Name: "TextureU", Doc: `where each point of a ribbon lies across its texture, in frames, if that follows the
			ribbon's length. Otherwise it is nil.`,
		Columns: []column{{Name: "TextureU"}},
	},
	{
		Name: "Shading", Doc: `the values that a material's shading reads: age in seconds, a random number from 0 up
			to 1, the material's custom curve, and how much has dissolved, from 0 to 1. Age and random are the same all
			along a ribbon. Each is nil if the material has no shading.`,
		Columns: []column{{Name: "Age"}, {Name: "Random"}, {Name: "Custom"}, {Name: "Dissolve"}},
	},
}

// A property is one value of each entry of a batch. It becomes a method of mote.Batch.
type property struct {
	Name string
	// Doc completes the sentence "Name returns ...", for Go and TypeScript.
	Doc     string
	Columns []column
	// Sprites and Meshes send the columns to the shaders that draw those, as
	// attributes such as a_width. HAS_width says whether the batch has the column.
	Sprites, Meshes bool
}

// A column holds one number of four bytes for each entry.
type column struct {
	// Name is its constant in package batch, and its field in package quad.
	// TypeScript and GLSL write it with a small first letter.
	Name string
	// Component marks a part of a vector. The method's result is then x, for
	// example, and the field in package quad is the property's name and X.
	Component string
	// Integer makes it uint32, and not float32.
	Integer bool
	// Always means that no batch lacks it.
	Always bool
}
