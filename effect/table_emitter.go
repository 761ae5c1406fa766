package effect

// root is the whole file.
var root = field{kind: kindObject, object: &effectTable}

var emitterItem = field{kind: kindObject, object: &emitterTable, fallback: `{"rate": 50}`}

// Rows that several tables share.
var (
	tagItem   = field{kind: kindText, least: 1, most: maxNameLength, fallback: `"tag"`}
	colorItem = field{kind: kindColor, fallback: `"#ffffff"`}
)

var effectTable = object{
	name: "effect", tall: true, rules: effectRules,
	fields: []field{
		{
			name: "$schema", kind: kindText, most: 4096,
			at:   func(p any) any { return &p.(*Definition).Schema },
			help: "Where editors find the JSON Schema. mote keeps it, and does not read it.",
		},
		{
			name: "version", kind: kindInteger, within: &limits{min: 1, max: Version}, fallback: "1", required: true,
			at:   func(p any) any { return new(Version) },
			help: "The version of the file format.",
		},
		{
			name: "name", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Definition).Name },
			help: "What the effect is called, in stats and when turning effects on and off.",
		},
		{
			name: "description", kind: kindText, most: 65536,
			at:   func(p any) any { return &p.(*Definition).Description },
			help: "A note for people.",
		},
		{
			name: "dimensions", kind: kindInteger, within: &limits{min: 2, max: 3}, fallback: "2",
			at:   func(p any) any { return &p.(*Definition).Dimensions },
			help: "2 for pixels with y down; 3 for metres with y up, right-handed.",
		},
		{
			name: "tags", kind: kindList, item: &tagItem, most: 16, noun: "tags",
			at:   func(p any) any { return &p.(*Definition).Tags },
			help: "Labels for turning effects on and off, and for aiming world forces.",
		},
		{
			name: "prewarm", kind: kindNumber, unit: unitSeconds, within: &limits{max: 600}, slider: 10,
			at:   func(p any) any { return &p.(*Definition).Prewarm },
			help: "An instance starts as if it had already played for this long.",
		},
		{
			name: "parameters", kind: kindParameters, within: &notNegative, most: 8, noun: "parameters",
			at:   func(p any) any { return &p.(*Definition).Parameters },
			help: "Values that the game sets on each instance, with their defaults. Emitters use them through scaleBy.",
		},
		{
			name: "emitters", kind: kindList, fallback: `[{"rate": 50}]`,
			item: &emitterItem, most: maxEmitters, noun: "emitters",
			required: true, least: 1,
			at:   func(p any) any { return &p.(*Definition).Emitters },
			help: "The kinds of particle, in drawing order.",
		},
	},
}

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
			help: "Particles born each second, evenly: the k-th at k / rate.",
		},
		{
			name: "rateOverTime", kind: kindObject, object: &factorCurveTable,
			at:   func(p any) any { return &p.(*Emitter).RateOverTime },
			help: "Multiplies rate, over duration.",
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
			help: "How long it emits. At 0, rates run until the instance is stopped.",
		},
		{
			name: "loop", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Emitter).Loop },
			help: "Repeats duration, without the delay.",
		},
		{
			name: "minParticles", kind: kindInteger, within: &counts, slider: 1000,
			at:   func(p any) any { return &p.(*Emitter).MinParticles },
			help: "While it emits, births top one instance up to this many.",
		},
		{
			name: "maxParticles", kind: kindInteger, within: &counts, slider: 5000,
			at:   func(p any) any { return &p.(*Emitter).MaxParticles },
			help: "The most live particles in one instance. 0 means no cap.",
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
			help: "Multiplies lifetime at birth, over duration.",
		},
		{
			name: "groups", kind: kindObject, optional: true, object: &groupsTable,
			at:   func(p any) any { return &p.(*Emitter).Groups },
			help: "Deals particles in turn into numbered groups, which can pick their colour, frame and target.",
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
			name: "radialAcceleration", kind: kindRange, unit: unitAcceleration,
			at:   func(p any) any { return &p.(*Emitter).RadialAcceleration },
			help: "Away from where the emitter stood at the particle's birth.",
		},
		{
			name: "tangentialAcceleration", kind: kindRange, unit: unitAcceleration,
			at:   func(p any) any { return &p.(*Emitter).TangentialAcceleration },
			help: "Around where the emitter stood at the particle's birth: clockwise in 2D, about +y in 3D.",
		},
		{
			name: "speedOverLife", kind: kindObject, object: &curveTable,
			at:   func(p any) any { return &p.(*Emitter).SpeedOverLife },
			help: "Multiplies the velocity's effect on position.",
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
			help: "Attractors, vortices and winds, in the instance's frame.",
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
			help: "Solids that particles hit as points, in the instance's frame.",
		},
		{
			name: "collidesWith", kind: kindList, item: &tagItem, most: 16, noun: "tags",
			at:   func(p any) any { return &p.(*Emitter).CollidesWith },
			help: "The tags of the game's colliders and tile grids that it hits.",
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
			help: "Other emitters that emit from this one's particles.",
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
			help: "A colour, or two to pick between.",
		},
		{
			name: "colors", kind: kindList, item: &colorItem, most: 256, noun: "colours",
			at:   func(p any) any { return &p.(*Emitter).Colors },
			help: "One is picked for each particle, and multiplies color.",
		},
		{
			name: "colorVariance", kind: kindVariance,
			at:   func(p any) any { return &p.(*Emitter).ColorVariance },
			help: "Each channel of color strays by up to this, either way.",
		},
		{
			name: "endColor", kind: kindColor, optional: true, fallback: `"#ffffff"`,
			at:   func(p any) any { return &p.(*Emitter).EndColor },
			help: "The colour moves evenly to this over the life.",
		},
		{
			name: "endColorVariance", kind: kindVariance,
			at:   func(p any) any { return &p.(*Emitter).EndColorVariance },
			help: "Each channel of endColor strays by up to this, either way.",
		},
		{
			name: "colorOverLife", kind: kindObject, object: &gradientTable,
			at:   func(p any) any { return &p.(*Emitter).ColorOverLife },
			help: "Multiplies the colour.",
		},
		{
			name: "brightness", kind: kindNumber, within: &notNegative, fallback: "1",
			at:   func(p any) any { return &p.(*Emitter).Brightness },
			help: "Multiplies the light; above 1 it feeds a host's bloom.",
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
			help: "What the sprite's +x is turned along, before its own rotation: its motion, or the way it set off.",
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
			help: `What facing "axis" turns about, in the instance's frame.`,
		},
		{
			group: "Drawing",
			name:  "sprite", kind: kindObject, fallback: `"glow"`, object: &spriteTable,
			at:   func(p any) any { return &p.(*Emitter).Sprite },
			help: "The picture of a particle.",
		},
		{
			name: "mesh", kind: kindChoice, choices: []string{"none", "cube", "shard"}, zero: "none", dimensions: 3,
			at:   func(p any) any { return (*string)(&p.(*Emitter).Mesh) },
			help: "A solid drawn in place of the sprite. It tumbles by rotation and spin.",
		},
		{
			name: "trail", kind: kindObject, optional: true, object: &trailTable,
			at:   func(p any) any { return &p.(*Emitter).Trail },
			help: "Ribbons behind the particles, or through them.",
		},
		{
			name: "blend", kind: kindChoice, fallback: `"normal"`,
			choices: []string{"normal", "add", "screen", "multiply", "overlay"},
			at:      func(p any) any { return (*string)(&p.(*Emitter).Blend) },
			help:    "How its colour meets what is behind it: add makes light, and multiply darkens. The modes follow the W3C's Compositing and Blending.",
		},
		{
			name: "blendFactors", kind: kindObject, optional: true, object: &blendFactorsTable,
			at:   func(p any) any { return &p.(*Emitter).BlendFactors },
			help: "A GPU's blend factors, in place of blend.",
		},
		{
			name: "sortByDepth", kind: kindBoolean, dimensions: 3,
			at:   func(p any) any { return &p.(*Emitter).SortByDepth },
			help: "Draws its particles from back to front.",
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
			help: "Higher wins when the pool is full.",
		},
		{
			name: "essential", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Emitter).Essential },
			help: "A gameplay cue, which quality and reduced motion keep readable.",
		},
		{
			name: "events", kind: kindList, item: &eventItem, most: 2, noun: "events",
			at:   func(p any) any { return &p.(*Emitter).Events },
			help: "What the game hears of.",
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

var calmTable = object{
	name: "calm",
	fields: []field{
		{
			name: "density", kind: kindNumber, optional: true, fallback: "1", within: &share,
			at:   func(p any) any { return &p.(*Calm).Density },
			help: "Multiplies rates and bursts, in place of the engine's own choice.",
		},
		{
			name: "speed", kind: kindNumber, optional: true, fallback: "1", within: &share,
			at:   func(p any) any { return &p.(*Calm).Speed },
			help: "Multiplies all motion, spin included, in place of the engine's own choice.",
		},
		{
			name: "opacity", kind: kindNumber, optional: true, fallback: "1", within: &share,
			at:   func(p any) any { return &p.(*Calm).Opacity },
			help: "Multiplies alpha, in place of the engine's own choice.",
		},
		{
			name: "emitter", kind: kindText, most: maxNameLength, refers: "emitter",
			at:   func(p any) any { return &p.(*Calm).Emitter },
			help: "Another emitter, which plays in this one's place, and only then.",
		},
	},
}
