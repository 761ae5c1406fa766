package effect

// Material changes how a sprite or a ribbon is filled. The steps apply in the order of the fields.
type Material struct {
	Mapping
	Mask     *Sprite  // its brightness multiplies the picture; it does not tile or scroll
	Gradient Gradient // the picture's brightness, from 0 to 1, picks a colour
	Dissolve *Dissolve
	// Shader names one of the game's own. A renderer that lacks it draws without it.
	Shader string
	Custom Curve // a value over the life, for Shader; without keys it runs from 0 to 1
}

// Mapping repeats and moves a picture over a surface. Each pair is across and down.
type Mapping struct {
	Tiles        [2]float64 // how many times the picture fits
	Scroll       [2]float64 // in tiles a second
	RandomOffset [2]float64 // each particle moves the picture by up to this many tiles
}

// Dissolve removes a particle part by part, starting with the darkest.
type Dissolve struct {
	By        DissolveBy
	Mask      *Sprite // with DissolveByMask; nil means the built-in noise
	Mapping           // of the mask
	Amount    Curve   // over the life, from 0 (whole) to 1 (gone); without keys it runs from 0 to 1
	Softness  float64 // the range of brightness over which a part fades out
	EdgeWidth float64 // the range of brightness, next to what has gone, that takes EdgeColor
	EdgeColor Color
}

// DissolveBy is the picture whose brightness decides which parts dissolve first.
type DissolveBy string

// The pictures to dissolve by.
const (
	DissolveByMask       DissolveBy = "mask"
	DissolveByBrightness DissolveBy = "brightness" // the particle's own, after its material's mask
)

// DefaultMaterial returns a material that changes nothing.
func DefaultMaterial() Material { return Material{Mapping: Mapping{Tiles: [2]float64{1, 1}}} }

// DefaultDissolve returns a dissolve with the file format's defaults.
func DefaultDissolve() Dissolve {
	return Dissolve{By: DissolveByMask, Mapping: DefaultMaterial().Mapping, Softness: 0.1, EdgeColor: White}
}

var (
	tileCounts     = limits{max: 1000, above: true}
	scrollSpeeds   = limits{min: -1000, max: 1000}
	dissolveKinds  = []string{"mask", "brightness"}
	dissolveByMask = []string{"mask"}
)

var materialTable = object{
	name: "material", keepsDefaults: true, rules: materialRules,
	fields: []field{
		{
			name: "tiles", kind: kindAnchor, within: &tileCounts, fallback: "[1, 1]", slider: 8,
			at:   func(p any) any { return &p.(*Material).Tiles },
			help: "How many times the sprite repeats, across and down.",
		},
		{
			name: "scroll", kind: kindAnchor, within: &scrollSpeeds, fallback: "[0, 0]", slider: 4,
			at:   func(p any) any { return &p.(*Material).Scroll },
			help: "How fast the sprite moves right and down, in tiles a second.",
		},
		{
			name: "randomOffset", kind: kindAnchor, within: &share, fallback: "[0, 0]",
			at:   func(p any) any { return &p.(*Material).RandomOffset },
			help: "Each particle moves the sprite by up to this share of a tile, across and down.",
		},
		{
			name: "mask", kind: kindObject, optional: true, fallback: `"glow"`, object: &spriteTable,
			at:   func(p any) any { return &p.(*Material).Mask },
			help: "The brightness of its first frame multiplies the sprite. It does not tile or scroll.",
		},
		{
			name: "gradient", kind: kindObject, object: &gradientTable,
			at:   func(p any) any { return &p.(*Material).Gradient },
			help: "The sprite's brightness, from 0 to 1, picks a colour from this. If its first colour is transparent, it sets the opacity too.",
		},
		{
			name: "dissolve", kind: kindObject, optional: true, object: &dissolveTable,
			at:   func(p any) any { return &p.(*Material).Dissolve },
			help: "Removes the particle part by part over its life.",
		},
		{
			name: "shader", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Material).Shader },
			help: "The name of one of the game's shaders. A renderer that lacks it draws without it.",
		},
		{
			name: "custom", kind: kindObject, object: &curveTable,
			at:   func(p any) any { return &p.(*Material).Custom },
			help: "A value over the life, for the game's shader. Without it, the value runs from 0 to 1.",
		},
	},
}

var dissolveTable = object{
	name: "dissolve", keepsDefaults: true,
	selector: "by", variants: dissolveKinds,
	variant: func(p any) string { return string(p.(*Dissolve).By) },
	fields: []field{
		{
			name: "by", kind: kindChoice, fallback: `"mask"`, choices: dissolveKinds,
			at:   func(p any) any { return (*string)(&p.(*Dissolve).By) },
			help: "The darkest parts go first: those of a mask, or those of the sprite itself.",
		},
		{
			name: "mask", kind: kindObject, optional: true, fallback: `"noise"`, object: &spriteTable, when: dissolveByMask,
			at:   func(p any) any { return &p.(*Dissolve).Mask },
			help: `Its first frame is the mask. Without it, the built-in "noise".`,
		},
		{
			name: "tiles", kind: kindAnchor, within: &tileCounts, fallback: "[1, 1]", slider: 8, when: dissolveByMask,
			at:   func(p any) any { return &p.(*Dissolve).Tiles },
			help: "How many times the mask repeats, across and down.",
		},
		{
			name: "scroll", kind: kindAnchor, within: &scrollSpeeds, fallback: "[0, 0]", slider: 4, when: dissolveByMask,
			at:   func(p any) any { return &p.(*Dissolve).Scroll },
			help: "How fast the mask moves right and down, in tiles a second.",
		},
		{
			name: "randomOffset", kind: kindAnchor, within: &share, fallback: "[0, 0]", when: dissolveByMask,
			at:   func(p any) any { return &p.(*Dissolve).RandomOffset },
			help: "Each particle moves the mask by up to this share of a tile, across and down.",
		},
		{
			name: "amount", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Dissolve).Amount },
			help: "How much of the particle has dissolved, over its life: 0 is nothing, and 1 is all. The default runs from 0 to 1.",
		},
		{
			name: "softness", kind: kindNumber, within: &share, fallback: "0.1",
			at:   func(p any) any { return &p.(*Dissolve).Softness },
			help: "The range of brightness over which a part fades out. 0 gives a hard edge.",
		},
		{
			name: "edgeColor", kind: kindColor, fallback: `"#ffffff"`,
			at:   func(p any) any { return &p.(*Dissolve).EdgeColor },
			help: "The colour of the dissolving edge. Giving it makes 0.1 the default edgeWidth.",
		},
		{
			name: "edgeWidth", kind: kindNumber, within: &share, fallback: "0", impliedBy: "edgeColor", implied: "0.1",
			at:   func(p any) any { return &p.(*Dissolve).EdgeWidth },
			help: "The width of the coloured edge, as a range of the mask's brightness.",
		},
	},
}

func materialRules(c *checker, p any) {
	m := p.(*Material)
	if len(m.Gradient.Or) > 0 {
		c.conflict("gradient.or", "cannot be used in a material, whose gradient all particles share")
	}
	if len(m.Custom.Keys) > 0 && m.Shader == "" {
		c.conflict("custom", `needs a "shader" to read it`, "shader")
	}
}

// emitterMaterialRules refuses an emitter's material where nothing would show it.
func emitterMaterialRules(c *checker, e *Emitter) {
	switch {
	case e.Material == nil:
	case e.Mesh == MeshCube || e.Mesh == MeshShard:
		c.conflict("material", "needs a texture, and the mesh "+quote(string(e.Mesh))+" has none", "mesh")
	case e.Trail.hidesParticles():
		c.conflict("material", moveIntoTrail, "trail")
	}
}
