package main

// variant is one generated loop of a kernel, in which some flags are constants.
// The generator leaves out the branches that they skip, and the arithmetic that
// then has no effect. Each list holds flags' names, with spaces between them.
//
// All variants of a kernel give the same results. A call runs the first whose
// flags match, so each kernel's list ends with two that match any call.
type variant struct {
	kernel, name string
	on, off      string
	// If free is set, the loop tests only those flags, and all that are not listed are off.
	free string
}

const (
	plainBirth = "c.Posed c.Turning c.Moves c.Oriented c.Local p.Disc.On p.Box.On p.Launch.Outward "
	freeStep   = "c.Newborn p.Forces.Noise.On p.Face.On p.End.Bounded "
	colliding  = "p.Frame.On p.Collide.On c.Moves "
	plainDraw  = "c.Has[Rotation] c.Culls c.Prefetch "
	oneCorner  = "p.Size.OverLife.Curve.Bent p.Color.Gradient.Bent "
	// anyLook is what most effects use of size and colour, and anySprite what they use of a sprite.
	anyLook = oneCorner + "p.Size.OverLife.Curve.Long p.Color.Gradient.Long p.BaseColor.On p.BaseColor.Picks " +
		"p.Size.Tall p.Size.OwnHeight c.Posed c.Deflected c.Culls c.Dimmed "
	anySprite = anyLook + "p.Size.OwnCurve p.Size.HeightOverLife.Curve.Bent p.Size.HeightOverLife.Curve.Long p.Size.Stretched " +
		"c.Has[Rotation] p.Rotate.Aligned p.Rotate.Halts c.Has[Frame] p.Flipbook.Animated c.Has[Height] c.Tabled p.Trail.On "
)

var variants = []variant{
	{kernel: "Birth", name: "Unposed", free: "p.Disc.On"},
	{kernel: "Birth", name: "Short", free: plainBirth},
	{kernel: "Birth", name: "2D", off: "c.Is3D"},
	{kernel: "Birth", name: "3D", on: "c.Is3D"},

	{kernel: "Step", name: "Ballistic", free: "c.Prefetch"},
	{kernel: "Step", name: "Limited", on: "p.Integrate.Limited", free: "c.Prefetch"},
	{kernel: "Step", name: "BallisticPosed", on: "c.Posed", free: "c.Prefetch"},
	{kernel: "Step", name: "Free", free: freeStep + "p.Integrate.Limited c.Posed p.Trail.On"},
	{kernel: "Step", name: "Planes", on: colliding, free: freeStep},
	{kernel: "Step", name: "PlanesPosed", on: colliding + "c.Posed", free: freeStep},
	{
		kernel: "Step", name: "Orbits", on: "p.Orbit.On c.Moves",
		free: "c.Newborn p.Orbit.Shrinks p.Orbit.AngleOverLife.Curve.Bent p.Orbit.AngleOverLife.Curve.Long p.Face.On p.Trail.On",
	},
	{
		kernel: "Step", name: "Forces", on: "p.Frame.On p.Forces.Placed",
		free: freeStep + "c.Posed",
	},
	{kernel: "Step", name: "2D", off: "c.Is3D"},
	{kernel: "Step", name: "3D", on: "c.Is3D"},

	{kernel: "Draw", name: "Unturned", free: "c.Prefetch"},
	{kernel: "Draw", name: "Turned", on: oneCorner + "c.Has[Rotation]", free: "c.Prefetch"},
	{kernel: "Draw", name: "TabledTurned", on: "c.Tabled c.Has[Rotation] p.Size.OverLife.Curve.Bent", free: "c.Prefetch"},
	{kernel: "Draw", name: "Tabled", on: "c.Tabled", free: plainDraw + "p.Size.OverLife.Curve.Bent"},
	{kernel: "Draw", name: "Straight", free: plainDraw},
	{kernel: "Draw", name: "Bent", on: oneCorner, free: plainDraw},
	{
		kernel: "Draw", name: "Short",
		free: plainDraw + oneCorner + "c.Posed c.Deflected c.Has[Frame] p.Rotate.Halts c.Tabled",
	},
	{kernel: "Draw", name: "Sprites", free: anySprite},
	{kernel: "Draw", name: "LocalSprites", on: "c.Local", free: anySprite},
	{
		kernel: "Draw", name: "Trails", on: "c.Trails p.Trail.On",
		free: anyLook + "c.Local p.Trail.Widths.Curve.Bent p.Trail.Colors.Gradient.Bent",
	},
	{kernel: "Draw", name: "2D", off: "c.Is3D"},
	{kernel: "Draw", name: "3D", on: "c.Is3D"},

	{kernel: "Mark", name: "2D", off: "c.Is3D"},
	{kernel: "Mark", name: "3D", on: "c.Is3D"},
}
