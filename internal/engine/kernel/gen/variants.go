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
	plainStep = "p.Integrate.Limited c.Prefetch "
	plainDraw = "c.Has[Rotation] c.Culls c.Prefetch "
	oneCorner = "p.Size.OverLife.Curve.Bent p.Color.Gradient.Bent "
)

var variants = []variant{
	{kernel: "Birth", name: "2D", off: "c.Is3D"},
	{kernel: "Birth", name: "3D", on: "c.Is3D"},

	{kernel: "Step", name: "Ballistic", free: plainStep},
	{kernel: "Step", name: "BallisticPosed", on: "c.Posed", free: plainStep},
	{kernel: "Step", name: "Free", free: "p.Integrate.Limited c.Posed c.Newborn p.Forces.Noise.On p.Face.On p.Trail.On p.End.Bounded"},
	{
		kernel: "Step", name: "Planes", on: "p.Frame.On p.Collide.On c.Moves",
		free: "c.Posed c.Newborn p.Forces.Noise.On p.Face.On p.End.Bounded",
	},
	{kernel: "Step", name: "2D", off: "c.Is3D"},
	{kernel: "Step", name: "3D", on: "c.Is3D"},

	{kernel: "Draw", name: "Straight", free: plainDraw},
	{kernel: "Draw", name: "Bent", on: oneCorner, free: plainDraw},
	{
		kernel: "Draw", name: "Short",
		free: plainDraw + oneCorner + "c.Posed c.Deflected c.Has[Frame] p.Rotate.Halts c.Tabled",
	},
	{kernel: "Draw", name: "2D", off: "c.Is3D"},
	{kernel: "Draw", name: "3D", on: "c.Is3D"},

	{kernel: "Mark", name: "2D", off: "c.Is3D"},
	{kernel: "Mark", name: "3D", on: "c.Is3D"},
}
