package main

import "slices"

// position is a point whose x, y and z lie in the object itself.
var position = []field{{"x?: Number", "Position.X", ""}, {"y?: Number", "Position.Y", ""}, {"z?: Number", "Position.Z", ""}}

var surface = []field{
	{"response?: Response", "Response", ""},
	{"bounce?: Number", "Bounce", ""},
	{"friction?: Number", "Friction", ""},
}

// records is every object of options that JavaScript passes in. A row has a
// field's declaration, its place in the Go type, and its documentation. A field
// with no place in Go is only checked, for web/src/core to use.
var records = []record{
	{name: "Config", goType: "mote.Config", doc: "Describes a world. Times are seconds.", fields: []field{
		{"capacity?: Int", "Capacity", "The most particles alive at once: 10,000. At most 16,777,216."},
		{"seed?: Seed", "Seed", "Decides the patterns of instances that have no seed of their own."},
		{"dimensions?: Dimensions", "Dimensions", "The default is 2."},
		{"stepRate?: Int", "StepRate", "The steps simulated in a second, a whole number: 60."},
		{"maxInstances?: Int", "MaxInstances", "The most instances alive at once: 4,096."},
		{"maxEvents?: Int", "MaxEvents", "The most events kept from one update: 1,024."},
		{"maxTargets?: Int", "MaxTargets", "The most points held for setTargets, over all instances: 16,384."},
		{"maxPoints?: Int", "MaxPoints", "The most points held for setPoints, over all instances: 65,536."},
		{"policy?: Policy", "Policy", "What a full world does: drop what is new (the default), replace the oldest of the lowest priority, or grow."},
		{"maxCapacity?: Int", "MaxCapacity", `The hard limit of "grow": 4 times capacity.`},
		{"layers?: Layer[]", "Layers", `They are drawn in this order. The one named "default" comes first unless it is listed.`},
		{"maxCatchUp?: Seconds", "MaxCatchUp", "The most time that one update simulates in the usual way: 0.25."},
		{"catchUp?: CatchUp", "CatchUp", `What a longer update does, as after a hidden tab. The default is "skip".`},
		{"quality?: Quality", "Quality", `The default is "high".`},
		{"reducedMotion?: Bool", "ReducedMotion", "If it is left out, the world follows the page's prefers-reduced-motion."},
		{"frameBudget?: Seconds", "FrameBudget", "Turns on the governor of reportFrame."},
		{"timed?: Bool", "Timed", "Measures the times in the stats."},
		{"wasm?: URL", "", "Where mote.wasm is, if not beside this script."},
		{"toolsWasm?: URL", "", "Where tools.wasm is, if not beside this script."},
		{"baseUrl?: URL", "", "The folder, with a slash at its end, that effects' URLs are relative to. The default is the page's."},
		{"exactAssets?: Bool", "", "Decodes images and draws text with Go's code in place of the browser's, so that points taken from them give the same hashes everywhere. It loads tools.wasm when an effect needs it. Node always does this."},
	}},
	{name: "Layer", goType: "mote.Layer", doc: "A named part of a world, drawn after the layers before it.", fields: []field{
		{"name: Name", "Name", ""},
		{"capacity?: Int", "Capacity", "The most particles on it."},
		{"projection?: Number", "Projection", "How much of the camera's position, zoom and turn it follows, from 1 (the default) down towards 0."},
		{"overlay?: Bool", "Overlay", "It does not follow the camera at all: in 2D its positions are screen pixels."},
	}},
	{name: "PlayOptions", goType: "mote.PlayOptions", doc: "Places and varies one instance.", fields: slices.Concat(position, []field{
		{"end?: OptionalPoint", "End", "Where its beams end, in the world. The default is the effect's own end, which moves with it."},
		{"rotation?: Number", "Rotation", "Turns it clockwise, in degrees. In 3D that is about its own z, before orientation."},
		{"orientation?: Quat", "Orientation", "Turns it in a 3D world."},
		{"scale?: Number", "Scale", "Multiplies its sizes, distances, speeds and accelerations. Here 0 means 1."},
		{"mirror?: Bool", "Mirror", "Flips it left to right."},
		{"tint?: Color", "Tint", "Multiplies its colours. It is a CSS colour: hex digits, a name, rgb(), hsl() or hwb()."},
		{"seed?: Seed", "Seed", "Fixes its pattern. 0 derives one from the world's seed and the count of plays."},
		{"layer?: Name", "Layer", "Takes the place of the layers that its emitters name."},
		{"sortKey?: Number", "SortKey", "Orders it within its layer: lower keys are drawn first."},
		{"parameters?: Parameters", "Parameters", "The first values of its parameters, which its prewarm and first burst see."},
		{"apart?: Bool", "Apart", "Leaves it out of all batches but those of a selection that names it."},
	})},
	{name: "Camera", goType: "mote.Camera", declared: true, fields: slices.Concat(position, []field{
		{"width?: Number", "Width", ""},
		{"height?: Number", "Height", ""},
		{"zoom?: Number", "Zoom", ""},
		{"rotation?: Number", "Rotation", ""},
		{"orientation?: Quat", "Orientation", ""},
		{"fov?: Number", "FOV", ""},
		{"near?: Number", "Near", ""},
		{"far?: Number", "Far", ""},
	})},
	{name: "Pointer", goType: "mote.Pointer", doc: "The mouse or a finger.", fields: []field{
		{"x: Number", "X", "With y: pixels from the top left of the view. While there is no view, they are world coordinates."},
		{"y: Number", "Y", ""},
		{"down?: Bool", "Down", ""},
	}},
	{name: "Selection", goType: "mote.Selection", doc: "A part of a world to draw.", fields: []field{
		{"layer?: Name", "Layer", ""},
		{"from?: Number = -Infinity", "From", "With to: picks the instances whose sort keys are from or more, and less than to."},
		{"to?: Number = Infinity", "To", ""},
		{"instance?: Instance", "Instance", "Picks one instance, even if it is apart."},
	}},
	{name: "Target", goType: "mote.Target", isPoint: true, doc: "A point for particles to fly to.", fields: slices.Concat(position, []field{
		{"group?: Int", "Group", "The group that it recruits from, where the emitter recruits."},
	})},
	{name: "BirthPoint", goType: "mote.BirthPoint", isPoint: true, doc: "A place for particles to be born at, in the effect's coordinates.", fields: slices.Concat(position, []field{
		{"normal?: Point", "Normal", `The direction "outward" from it.`},
		{"color?: PointColor", "Color", "Multiplies the colour of its particles: 0xrrggbb, which is faster, or a CSS colour."},
	})},
	{name: "PointSource", goType: "effect.Points", doc: "The opaque part of an image or of a text.", fields: []field{
		{"image?: Text", "Image", ""},
		{"text?: Text", "Text", ""},
		{"font?: Text", "Font", "A TrueType or OpenType file for the text."},
		{"size: Number", "Size", "The image's height, or the font's size."},
		{"spacing: Number", "Spacing", "The distance between the points."},
	}},
	{name: "Force", goType: "effect.Force", doc: "As in an effect file, but in world coordinates.", fields: []field{
		{"type: ForceType", "Type", ""},
		{"position?: Point", "Position", ""},
		{"axis?: Point", "Axis", "A wind's direction, or a 3D vortex's axis."},
		{"strength: Number", "Strength", ""},
		{"radius?: Number", "Radius", "An attractor is softened within it, and a vortex is strongest at it."},
	}},
	{name: "Surface", doc: "What a particle does on contact. Bounce and friction go from 0, the default, to 1.", fields: surface},
	{name: "Collider", goType: "effect.Collider", doc: "A Surface as in an effect file, but in world coordinates.", fields: slices.Concat([]field{
		{"type: ColliderType", "Type", ""},
		{"point?: Point", "Point", "With normal, for a plane."},
		{"normal?: Point", "Normal", ""},
		{"center?: Point", "Center", "With size for a box, and with radius for a sphere."},
		{"size?: Point", "Size", ""},
		{"radius?: Number", "Radius", ""},
	}, surface)},
	{name: "Tiles", goType: "mote.Tiles", doc: "A grid of cells, each open or a solid Surface.", fields: slices.Concat([]field{
		{"origin?: Point", "Origin", "The corner of the first cell with the lowest coordinates."},
		{"cellSize: Number", "CellSize", ""},
		{"columns: Int", "Columns", "With rows, and in 3D depth: the cells along each axis."},
		{"rows: Int", "Rows", ""},
		{"depth?: Int", "Depth", ""},
	}, surface)},
}

// stats is the one record that goes the other way, from Go to JavaScript.
var stats = record{name: "Stats", doc: "The counts of a world, a layer or an effect. Those from peak on add up until resetStats.", fields: []field{
	{"active: Number", "Active", "Live particles."},
	{"capacity: Number", "Capacity", "The most there can be, at this quality."},
	{"instances: Number", "Instances", ""},
	{"batches: Number", "Batches", "With culled, the particles left out as off screen: in the last frame drawn."},
	{"culled: Number", "Culled", ""},
	{"links: Number", "Links", "The lines between particles, and to the pointer, in the last frame drawn."},
	{"peak: Number", "Peak", ""},
	{"emitted: Number", "Emitted", "Births."},
	{"dropped: Number", "Dropped", "Births that were refused."},
	{"replaced: Number", "Replaced", "Particles removed to make room."},
	{"moved: Number", "Moved", "One for each particle in each step after its first."},
	{"refused: Number", "Refused", "Plays that did not start."},
	{"droppedEvents: Number", "DroppedEvents", ""},
	{"steps: Number", "Steps", ""},
	{"spawnRate: Number", "SpawnRate", "Births in a simulated second, on average."},
	{"updateTime: Number", "UpdateTime.Seconds()", "With fillTime: 0 unless the world is timed."},
	{"fillTime: Number", "FillTime.Seconds()", ""},
}}
