package shader

import (
	"fmt"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/shader/glsl"
)

// look is one draw call: a pool's links, trails or sprites.
type look struct {
	*pool
	kind     lookKind
	material *program.Material
	picture  *picture
	draw     lane.Draw
	// palette is the colours that multiply what the kernel gives.
	palette []effect.Color
}

type lookKind int

// The kinds of look, in the order in which an emitter draws them.
const (
	links lookKind = iota
	trails
	sprites
)

// listLooks lists the draw calls, in order.
func (c *compiler) listLooks() {
	pools := slices.Clone(c.pools)
	slices.SortStableFunc(pools, func(a, b *pool) int { return a.index - b.index })
	for _, p := range pools {
		if p.Lines != 0 {
			c.addLook(p, links, &p.LineMaterial, "links", p.Line.Frames[:1])
		}
		if p.Ribbons != 0 {
			c.addLook(p, trails, &p.RibbonMaterial, "trail.sprite", p.Ribbon.Frames[:1])
		}
		if p.Sprites != 0 {
			c.addLook(p, sprites, &p.SpriteMaterial, "sprite", p.Look.Frames)
		}
	}
}

func (c *compiler) addLook(p *pool, kind lookKind, material *program.Material, field string, frames []uint32) {
	l := &look{pool: p, kind: kind, material: material, draw: p.Draw, palette: []effect.Color{effect.White}}
	var indices []uint32
	l.picture, indices = c.addPicture(material.Sheet, frames)
	if l.picture.tooLarge() {
		c.refuse(p, field, fmt.Sprintf("frames that need a texture of more than %d pixels a side", maxSide))
	}
	book := &l.draw.Flipbook
	book.First, book.Frames, book.Animated, book.Listed = 0, indices, book.Animated && kind == sprites, !slices.IsSorted(indices) || len(indices) > len(l.picture.frames)
	// The shader multiplies by the palette, which play's options can replace. An end colour comes after it, so that one stays in the kernel.
	if base := &l.draw.BaseColor; base.Picks && !base.Ends {
		base.Picks, l.palette = false, p.Colors
	}
	c.looks = append(c.looks, l)
}

// quads returns how many each particle has, except for links.
func (l *look) quads() int {
	if l.kind == trails {
		return l.TrailRows - 1
	}
	return 1
}

// pointColumns is where the point of a trail goes in the kernel's output, beyond the columns of a batch.
const pointColumns = lane.Col(batch.NumColumns)

var outputNames = map[lane.Col]string{
	lane.Col(batch.X): "x", lane.Col(batch.Y): "y", lane.Col(batch.Z): "z", lane.Col(batch.Width): "width", lane.Col(batch.Height): "height",
	lane.Col(batch.Rotation): "rotation", lane.Col(batch.Color): "color", lane.Col(batch.Frame): "frame",
	lane.Col(batch.TurnX): "turn.x", lane.Col(batch.TurnY): "turn.y", lane.Col(batch.TurnZ): "turn.z", lane.Col(batch.TurnW): "turn.w",
	pointColumns + lane.PointX: "x", pointColumns + lane.PointY: "y", pointColumns + lane.PointZ: "z",
	pointColumns + lane.PointWidth: "width", pointColumns + lane.PointColor: "color", pointColumns + lane.PointAlong: "along",
}

// pastColumns stand for the place that a point of a trail reads from the history.
var pastColumns = lane.Cols{X: -1, Y: -2, Z: -3}

func (b *builder) drawColumn(row int, block bool, c lane.Col) string {
	switch {
	case !block:
		return "out." + outputNames[c]
	case c < 0:
		return "past." + "xyz"[-c-1:-c]
	}
	return b.pool(row).columnName(c)
}

// drawCall returns the call that finds how a pool's sprites look.
func drawCall(p *pool) *lane.DrawCall {
	call := &lane.DrawCall{Pool: p.describe()}
	for column := range batch.NumColumns {
		call.Has[column], call.Out[column] = (p.Sprites | batch.Of(batch.Rotation, batch.Frame)).Has(column), lane.Col(column)
	}
	return call
}

func (l *look) call() *lane.DrawCall {
	call := drawCall(l.pool)
	call.Tinted, call.Faded, call.Trails = false, true, l.kind == trails // the shader applies the tint, after the palette
	call.Points = []lane.TrailPoint{{Out: pointColumns, Place: pastColumns, Gap: l.Step.Trail.Interval}}
	if l.kind != sprites {
		call.Has = [batch.NumColumns]bool{}
	}
	return call
}

func (b *builder) lookFloats(of func(*look) float64) *glsl.Node {
	return b.Floats(func(row int) float32 { return float32(of(b.looks[row])) })
}

func (b *builder) lookFlag(of func(*look) bool) *glsl.Node {
	return b.Flag(func(row int) bool { return of(b.looks[row]) })
}

func (b *builder) lookInts(of func(*look) int) *glsl.Node {
	return b.Words(glsl.Int, func(row int) uint32 { return uint32(of(b.looks[row])) })
}

// runDraw returns the kernel's output for a particle, or for the variable point of its trail.
func (b *builder) runDraw() *glsl.Memory {
	// Only the last two points of a trail can be too old, and so depend on those before them.
	points := b.NewLoop(b.Text(glsl.Int, "max(point-2,0)"), b.Text(glsl.Int, "point+1"))
	in := b.ownerInputs()
	in["c.Back"] = b.instance(instanceLook, 2)
	in["c.Opacity"] = b.times(b.instance(instanceLook, 1), b.floats(func(p *pool) float64 { return float64(p.Opacity) }))
	// The table is rounded, and an error in this number would grow with a particle's age.
	in["p.Flipbook.PerCount"] = b.Text(glsl.Float, "(1./%s)", b.floats(func(p *pool) float64 { return float64(len(p.Look.Frames)) }))
	in["c.Points[0].Past"] = b.less(b.Constant(glsl.Int, 0), points.Index)
	var past *glsl.Node
	b.Where(func(row int) bool { return b.looks[row].kind == trails }, func() {
		recorded := b.Op("-", glsl.Int, points.Index, b.Constant(glsl.Int, 1))
		interval := b.floats(func(p *pool) float64 { return float64(p.Step.Trail.Interval) })
		in["c.Points[0].Before"] = b.times(b.Op("convert", glsl.Float, recorded), interval)
		first := b.Op("*", glsl.Int, b.Text(glsl.Int, "slot"), b.lookInts(func(l *look) int { return len(l.History) }))
		past = b.Op("+", glsl.Int, first, recorded)
	})
	m := newMemory(func(name string) *glsl.Node {
		switch name[:min(len(name), 4)] {
		case "out.":
			return nil
		case "past":
			return b.Text(glsl.Float, "uintBitsToFloat(fetch(T,%s,0))"+name[4:], past)
		}
		return storedColumn(b.Graph, name)
	})
	b.Run("Draw", glsl.Call{
		Params: func(row int) any { return &b.looks[row].draw },
		Args:   func(row int) any { return b.looks[row].call() },
		Inputs: in, Loops: map[string]*glsl.Loop{"c.Points": points}, Column: b.drawColumn,
	}, m)
	return m
}

// lookAssignments returns the values of the variables that vertex.glsl takes from the kernel.
func (b *builder) lookAssignments(features map[string]bool) (list []glsl.Assignment) {
	m := b.runDraw()
	out := func(name string) *glsl.Node { return m.Get("out." + name) }
	set := func(to string, value *glsl.Node) {
		if value != nil {
			list = append(list, glsl.Assignment{To: to, Value: value})
		}
	}
	index := b.Constant(glsl.Uint, 0)
	index = b.Pick(b.lookFlag(func(l *look) bool { return l.kind == sprites }), out("frame"), index)
	frame := b.Elements(func(row int) any { return b.looks[row].picture.frames }, index)
	native := b.lookFlag(func(l *look) bool { return l.material.Native })
	width := b.times(out("width"), b.Pick(native, frame(".Width"), b.Number(1)))
	height := b.times(b.Op("abs", glsl.Float, width), b.Op("/", glsl.Float, frame(".Height"), frame(".Width")))
	if own := out("height"); own != nil {
		tall := b.lookFlag(func(l *look) bool { return l.Sprites.Has(batch.Height) })
		height = b.Pick(tall, b.times(own, b.Pick(native, frame(".Height"), b.Number(1))), height)
	}
	for _, axis := range b.axes() {
		set("position."+axis, out(axis))
	}
	set("size.x", width)
	set("size.y", height)
	if features["levels"] {
		set("texels.x", frame(".Width"))
		set("texels.y", frame(".Height"))
	}
	set("rotation", out("rotation"))
	set("color", out("color"))
	set("along", out("along"))
	for i, edge := range []string{".Left", ".Top", ".Right", ".Bottom"} {
		axis := "xyzw"[i : i+1]
		set("turn."+axis, out("turn."+axis))
		if features["frames"] {
			set("edges."+axis, frame(edge))
		}
	}
	return list
}

// lookValues returns what vertex.glsl and fragment.glsl read of each look.
func (b *builder) lookValues() map[string]*glsl.Node {
	values := map[string]*glsl.Node{
		"isRibbon":    b.lookFlag(func(l *look) bool { return l.kind != sprites }),
		"isLink":      b.lookFlag(func(l *look) bool { return l.kind == links }),
		"quads":       b.lookInts((*look).quads),
		"pointStep":   b.lookInts(func(l *look) int { return pick(l.kind == trails && l.Trail.Points == 2, len(l.TrailPoints)-1, 1) }),
		"anchorX":     b.lookFloats(func(l *look) float64 { return float64(l.material.Anchor[0]) }),
		"anchorY":     b.lookFloats(func(l *look) float64 { return float64(l.material.Anchor[1]) }),
		"facesAxis":   b.lookFlag(func(l *look) bool { return l.faces(effect.FacingAxis) }),
		"facesPlane":  b.lookFlag(func(l *look) bool { return l.faces(effect.FacingPlane) }),
		"isNearest":   b.lookFlag((*look).isNearest),
		"coarsest":    b.lookFloats(func(l *look) float64 { return pick(l.isNearest(), 0.0, coarsestLevel) }),
		"brightness":  b.lookFloats(func(l *look) float64 { return float64(min(l.material.Brightness, 65504)) }),
		"isAdditive":  b.lookFlag((*look).isAdditive),
		"isLocal":     b.flag(func(p *pool) bool { return p.Local }),
		"paletteSalt": b.Constant(glsl.Uint, b.looks[0].Draw.BaseColor.Pick.Salt),
		"unit":        b.Number(float32(b.unit())),

		"hasLinkColor": b.lookFlag((*look).hasLinkColor),
	}
	b.Where(func(row int) bool { return b.looks[row].kind == links }, func() {
		values["linkDistance"] = b.floats(func(p *pool) float64 { return p.Links.Distance })
		values["linkOpacity"] = b.floats(func(p *pool) float64 { return p.Links.Opacity })
		values["linkWidth"] = b.floats(func(p *pool) float64 { return p.LinkWidth() })
		values["pointerDistance"] = b.floats(func(p *pool) float64 { return pick(p.Is3D || p.IsStill(), 0, p.Links.PointerDistance) })
		values["pointerOpacity"] = b.floats(func(p *pool) float64 { return p.Links.PointerOpacity })
	})
	b.Where(func(row int) bool { return b.looks[row].hasLinkColor() }, func() {
		values["linkRed"] = b.floats(func(p *pool) float64 { return float64(p.Links.Color.R) / 255 })
		values["linkGreen"] = b.floats(func(p *pool) float64 { return float64(p.Links.Color.G) / 255 })
		values["linkBlue"] = b.floats(func(p *pool) float64 { return float64(p.Links.Color.B) / 255 })
		values["linkAlpha"] = b.floats(func(p *pool) float64 { return float64(p.Links.Color.A) / 255 * float64(p.Opacity) })
	})
	return values
}

func (l *look) faces(facing effect.Facing) bool {
	return l.kind == sprites && l.Sprites.Has(batch.TurnX) && l.material.Facing == facing
}

func (l *look) isNearest() bool    { return l.material.Filter == effect.FilterNearest }
func (l *look) hasLinkColor() bool { return l.kind == links && l.Links.Color != nil }

func (l *look) isAdditive() bool {
	return l.BlendFactors == nil && (l.Blend == effect.BlendAdd || l.Blend == effect.BlendScreen)
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
