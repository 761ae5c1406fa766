package effect

var spriteTable = object{
	name: "sprite", short: "builtin", keepsDefaults: true, rules: spriteRules,
	variants: []string{"builtin", "image", "name", "glyphs"}, variant: spriteSource,
	fields: []field{
		{
			name: "builtin", kind: kindBuiltin,
			at:   func(p any) any { return &p.(*Sprite).Builtin },
			help: "One of mote's own sprites.",
		},
		{
			name: "image", kind: kindPath, refers: "image",
			at:   func(p any) any { return &p.(*Sprite).Image },
			help: "An image, of at most 8,192 pixels a side.",
		},
		{
			name: "name", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Sprite).Name },
			help: "A texture that the host supplies.",
		},
		{
			name: "glyphs", kind: kindText, most: maxFrames,
			at:   func(p any) any { return &p.(*Sprite).Glyphs },
			help: "Characters, each of which becomes a frame.",
		},
		{
			name: "font", kind: kindPath, refers: "font", when: []string{"glyphs"},
			at:   func(p any) any { return &p.(*Sprite).Font },
			help: "A TrueType or OpenType file. Without one, the built-in font.",
		},
		{
			name: "fontSize", kind: kindNumber, unit: unitTexels, within: &limits{min: 1, max: 1024}, fallback: "32",
			when: []string{"glyphs"}, slider: 128,
			at:   func(p any) any { return &p.(*Sprite).FontSize },
			help: "The size at which the glyphs are drawn.",
		},
		{
			name: "regions", kind: kindList, item: &field{kind: kindObject, object: &regionTable}, most: maxFrames,
			noun: "regions", when: []string{"image", "name"},
			at:   func(p any) any { return &p.(*Sprite).Regions },
			help: "The frames, as rectangles of the image.",
		},
		{
			name: "grid", kind: kindGrid, within: &limits{max: maxFrames}, when: []string{"image", "name"},
			slider: 16,
			at:     func(p any) any { return &p.(*Sprite).Grid },
			help:   "The frames, as equal cells read across and then down.",
		},
		{
			name: "frames", kind: kindList,
			item: &field{kind: kindInteger, within: &limits{max: maxFrames - 1}, slider: 64}, most: maxFrames,
			noun: "frames",
			at:   func(p any) any { return &p.(*Sprite).Frames },
			help: "Which frames play, in order, counted from 0. Without it, all of them.",
		},
		{
			name: "fps", kind: kindNumber, unit: unitPerSecond, within: &positive, fallback: "12", slider: 60,
			at:   func(p any) any { return &p.(*Sprite).FPS },
			help: `The frame rate, with play "loop" and "once". Giving it makes "loop" the default.`,
		},
		{
			name: "play", kind: kindChoice, fallback: `"life"`, impliedBy: "fps", implied: `"loop"`,
			choices: []string{"life", "loop", "once", "random", "group"},
			at:      func(p any) any { return (*string)(&p.(*Sprite).Play) },
			help:    "The frames span the life, repeat, or run once; or one is picked at random, or by group.",
		},
		{
			name: "cycles", kind: kindNumber, within: &positive, fallback: "1", slider: 10,
			at:   func(p any) any { return &p.(*Sprite).Cycles },
			help: `With play "life", how many times the frames run.`,
		},
		{
			name: "randomStart", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Sprite).RandomStart },
			help: "Each particle starts at a random frame.",
		},
		{
			name: "anchor", kind: kindAnchor, fallback: "[0.5, 0.5]", slider: 1,
			at:   func(p any) any { return &p.(*Sprite).Anchor },
			help: "The point that sits on the particle, from [0, 0] at the top left to [1, 1].",
		},
		{
			name: "filter", kind: kindChoice, fallback: `"linear"`, choices: []string{"linear", "nearest"},
			at:   func(p any) any { return (*string)(&p.(*Sprite).Filter) },
			help: `How it is sampled; "nearest" is for pixel art.`,
		},
	},
}

var regionTable = object{
	name: "region", rules: regionRules,
	fields: []field{
		{
			name: "x", kind: kindInteger, unit: unitTexels, within: &limits{max: maxImageSide - 1},
			at:   func(p any) any { return &p.(*Region).X },
			help: "Its left edge.",
		},
		{
			name: "y", kind: kindInteger, unit: unitTexels, within: &limits{max: maxImageSide - 1},
			at:   func(p any) any { return &p.(*Region).Y },
			help: "Its top edge.",
		},
		{
			name: "width", kind: kindInteger, unit: unitTexels, within: &limits{min: 1, max: maxImageSide},
			fallback: "16", required: true,
			at:   func(p any) any { return &p.(*Region).Width },
			help: "Its width.",
		},
		{
			name: "height", kind: kindInteger, unit: unitTexels, within: &limits{min: 1, max: maxImageSide},
			fallback: "16", required: true,
			at:   func(p any) any { return &p.(*Region).Height },
			help: "Its height.",
		},
	},
}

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
			name: "hideParticle", kind: kindBoolean, when: []string{"particle"},
			at:   func(p any) any { return &p.(*Trail).HideParticle },
			help: "Draws the ribbon alone.",
		},
	},
}

var blendFactors = []string{
	"zero", "one", "src-color", "one-minus-src-color", "src-alpha", "one-minus-src-alpha",
	"dst-color", "one-minus-dst-color", "dst-alpha", "one-minus-dst-alpha",
}

var blendFactorsTable = object{
	name: "blendFactors",
	fields: []field{
		{
			name: "source", kind: kindChoice, fallback: `"one"`, choices: blendFactors, required: true,
			at:   func(p any) any { return (*string)(&p.(*BlendFactors).Source) },
			help: "Multiplies the particle's premultiplied colour.",
		},
		{
			name: "destination", kind: kindChoice, fallback: `"one-minus-src-alpha"`, choices: blendFactors,
			required: true,
			at:       func(p any) any { return (*string)(&p.(*BlendFactors).Destination) },
			help:     "Multiplies what is behind it. The two products are added.",
		},
	},
}
