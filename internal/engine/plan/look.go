package plan

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

type look struct {
	// Sprites and Ribbons are the columns that the emitter fills for each, and are empty if it draws none.
	Sprites, Ribbons batch.Set
	Native           bool // widths are multiples of the frame's own
	Stance           effect.Facing
	// PerWidth and PerHeight bound a sprite's reach from its position.
	PerWidth, PerHeight float32

	simple    bool
	plain     lane.Plain
	inks      []uint32 // the plain gradient as a table, where that is faster
	sizeBy    [2]lane.Sample
	measure   lane.Measure
	rollBy    lane.Sample
	roll      lane.Roll
	stand     lane.Stand
	flip      lane.Flip
	tone      lane.Tone
	shade     lane.Shade
	taperBy   lane.Sample
	ribbonInk lane.Shade
	tuning    Tuning
}

// unknownSide and unknownAspect bound a host's sprite, whose size only the host knows.
const unknownSide, unknownAspect = 8192, 16

// stands reports whether sprites take their instance's orientation.
func (e *Emitter) stands() bool {
	return e.Solid && e.Mesh == effect.MeshNone &&
		(e.Facing == effect.FacingPlane || e.Facing == effect.FacingAxis && e.Align != effect.AlignVelocity)
}

func (e *Emitter) planLook() {
	e.planSize()
	e.planTurn()
	e.planColor()
	e.planFrames()
	l := &e.look
	l.Sprites |= batch.Of(batch.X, batch.Y, batch.Width, batch.Color)
	if e.Deep {
		l.Sprites |= batch.Of(batch.Z)
	}
	if t := e.Trail; t != nil {
		l.Ribbons = l.Sprites&batch.Of(batch.X, batch.Y, batch.Z, batch.Width, batch.Color) | batch.Of(batch.Along, batch.Joined)
		l.taperBy = e.sample("trail width", t.WidthOverLength, 1, 1, lane.Along, lane.K0)
		l.ribbonInk = e.shading("trail color", t.ColorOverLength, lane.Along)
		if t.HideParticle || e.Strands() {
			l.Sprites = 0
		}
	}
	t, r := &l.tone, &l.roll
	l.simple = !e.Local && e.Stride == Velocity && l.Sprites&^batch.Of(batch.X, batch.Y, batch.Z, batch.Width, batch.Color, batch.Rotation) == 0 &&
		!l.measure.Grows && !l.sizeBy[0].Mixed && !r.Ends && !r.Heads && len(e.RotationOverLife.Keys) == 0 &&
		t.From == t.To && !t.Varies && !t.Ends && !t.Picks && !t.Grouped && !l.shade.Mixed
	full := t.From
	full.A *= 255
	l.plain = lane.Plain{
		Depth: e.Depth, Size: l.measure.Size, Rotation: r.Rotation, Spin: r.Spin, Curve: l.sizeBy[0].Curve,
		Gradient: gradient(e.ColorOverLife.Keys, e.ColorOverLife.Ease, full),
	}
	g := &l.plain.Gradient
	if kernel.Narrow && l.simple && !e.Deep && len(l.plain.Curve.Ramps) == 0 && (g.Corner > 0 || len(g.Ramps) > 0) {
		l.inks = g.Table()
	}
}

// NativeWidth returns the width in pixels of the emitter's first frame, or 0 if only the host knows it.
func (e *Emitter) NativeWidth() float32 { return e.Look.Sheet.Frames[e.Look.Frames[0]].Width }

func (e *Emitter) planSize() {
	l, first := &e.look, e.Look.Sheet.Frames[e.Look.Frames[0]]
	m := &l.measure
	*m = lane.Measure{
		Size: e.ranged("size", e.Size, 1), Aspect: 1, Stretch: float32(e.Stretch), Grows: e.EndSize != nil,
		OwnHeight: e.Height != nil, Mirrors: e.Align != effect.AlignVelocity && e.Mesh == effect.MeshNone,
	}
	if e.Align != effect.AlignVelocity || e.Mesh != effect.MeshNone {
		m.Stretch = 0
	}
	if first.Width > 0 {
		m.Aspect = first.Height / first.Width
	}
	if e.NativeSize {
		if m.Size = (lane.Range{Middle: 1}); e.Solid {
			m.Size.Middle /= PixelsPerMetre
		}
		// Where it meets lengths, the size must be a length too.
		if l.Native = !m.Grows && !m.OwnHeight && m.Stretch == 0 && e.Trail == nil && e.Mesh == effect.MeshNone; l.Native {
			m.Aspect = 1
		} else if m.Size.Middle *= first.Width; first.Width == 0 {
			m.Size.Middle = l.guessedWidth(e.Solid)
		}
	}
	if m.Grows {
		m.EndSize = e.ranged("end size", *e.EndSize, 1)
	}
	if m.OwnHeight {
		m.Height = e.ranged("height", *e.Height, 1)
	}
	l.sizeBy[0] = e.sample("size curve", e.SizeOverLife, 1, 1, lane.T, lane.K0)
	l.sizeBy[1] = e.sample("size curve", e.SizeOverLife, 1, 1, lane.T, lane.K1)
	if len(e.HeightOverLife.Keys) > 0 {
		l.sizeBy[1] = e.sample("height curve", e.HeightOverLife, 1, 1, lane.T, lane.K1)
	}
	if m.Tall = e.Mesh == effect.MeshNone && (m.OwnHeight || m.Stretch > 0 || len(e.HeightOverLife.Keys) > 0); m.Tall {
		l.Sprites |= batch.Of(batch.Height)
	}
	e.planReach()
}

// guessedWidth stands in for the native width of a host's sprite.
func (*look) guessedWidth(solid bool) float32 {
	if solid {
		return 32.0 / PixelsPerMetre
	}
	return 32
}

func (e *Emitter) planReach() {
	var across, down float64
	for _, i := range e.Look.Frames {
		w, h := float64(e.Look.Sheet.Frames[i].Width), float64(e.Look.Sheet.Frames[i].Height)
		switch {
		case e.Native && w == 0:
			w, h = unknownSide, unknownSide
		case e.Native:
		case e.measure.Tall:
			w, h = 1, 1
		case w == 0:
			w, h = 1, unknownAspect
		default:
			w, h = 1, h/w
		}
		across, down = max(across, w), max(down, h)
	}
	a := e.Sprite.Anchor
	corner := geom.Vec{X: across * max(math.Abs(a[0]), math.Abs(1-a[0])), Y: down * max(math.Abs(a[1]), math.Abs(1-a[1]))}
	switch {
	case e.Mesh != effect.MeshNone:
		e.PerWidth = 1
	case e.measure.Tall:
		e.PerWidth, e.PerHeight = float32(corner.X), float32(corner.Y)
	default:
		e.PerWidth = float32(corner.Len())
	}
}

func (e *Emitter) planTurn() {
	l := &e.look
	heads, tumbles := e.Align == effect.AlignVelocity, e.Mesh != effect.MeshNone
	l.roll = lane.Roll{
		Rotation: e.ranged("rotation", e.Rotation, radians), Spin: e.ranged("spin", e.Spin, radians/e.setting.StepRate),
		Ends: e.EndRotation != nil, Halts: e.Halt != 0, Halt: e.Halt, Heads: heads && !e.Deep,
	}
	if l.roll.Ends {
		l.roll.EndRotation = e.ranged("end rotation", *e.EndRotation, radians)
	}
	l.rollBy = e.sample("rotation curve", e.RotationOverLife, radians, 0, lane.T, lane.K0)
	l.stand = lane.Stand{
		Tumbles: tumbles, Local: e.Local, Flat: e.Facing == effect.FacingPlane,
		Turn: e.Turn, TurnW: e.TurnW, Axis: unit(e.Axis), Any: anywhere("tumble", true),
	}
	l.Stance = e.Facing
	axis := batch.Of(batch.TurnX, batch.TurnY, batch.TurnZ)
	switch {
	case tumbles:
		l.Sprites, l.Stance = l.Sprites|axis|batch.Of(batch.TurnW), effect.FacingCamera
		return
	case e.stands() && l.stand.Flat:
		l.Sprites |= axis | batch.Of(batch.TurnW)
	case e.stands():
		l.Sprites |= axis
	case heads && e.Deep: // the sprite stands along its motion, and a quarter turn lays its +x that way
		l.Sprites, l.Stance, l.stand.Heads = l.Sprites|axis, effect.FacingAxis, true
		l.roll.Alone, l.roll.Offset = true, -math.Pi/2
	}
	if e.Rotation != (effect.Range{}) || e.Spin != (effect.Range{}) || l.roll.Ends || e.Align != effect.AlignNone || len(e.RotationOverLife.Keys) > 0 {
		l.Sprites |= batch.Of(batch.Rotation)
	}
}

func (e *Emitter) varied(name string, middle, by effect.Color) lane.Varied {
	channel := func(letter string, middle, by uint8) lane.Range {
		return e.random(name+letter, (float64(middle)-float64(by))/255, (float64(middle)+float64(by))/255)
	}
	return lane.Varied{
		R: channel("r", middle.R, by.R), G: channel("g", middle.G, by.G), B: channel("b", middle.B, by.B), A: channel("a", middle.A, by.A),
	}
}

func packAll(colors []effect.Color) (packed []uint32) {
	for _, c := range colors {
		packed = append(packed, Pack(c))
	}
	return packed
}

func (e *Emitter) planColor() {
	t := &e.tone
	*t = lane.Tone{
		From: color(e.Color.From), To: color(e.Color.To), Between: e.random("color", 0, 1),
		Varies: e.ColorVariance != effect.Color{}, Variance: e.varied("color ", effect.Color{}, e.ColorVariance),
		Picks: len(e.Colors) > 0, Palette: packAll(e.Colors), Pick: e.random("palette", 0, float64(len(e.Colors))), Last: float32(len(e.Colors) - 1),
	}
	if t.Ends = e.EndColor != nil; t.Ends {
		t.End = e.varied("end color ", *e.EndColor, e.EndColorVariance)
	}
	if t.Grouped = e.Groups != nil && len(e.Groups.Colors) > 0; t.Grouped {
		t.GroupColors, t.Group = packAll(e.Groups.Colors), e.Group
	}
	e.shade = e.shading("gradient", e.ColorOverLife, lane.T)
	e.shade.Keep = true
}

func (e *Emitter) planFrames() {
	s, count := e.Sprite, float64(len(e.Look.Frames))
	if count == 1 || e.Mesh != effect.MeshNone {
		return
	}
	e.Sprites |= batch.Of(batch.Frame)
	f := &e.flip
	*f = lane.Flip{Frames: e.Look.Frames, Count: float32(count), Once: s.Play == effect.PlayOnce}
	if s.RandomStart || s.Play == effect.PlayRandom {
		f.Start = e.random("frame", 0, count)
	}
	switch s.Play {
	case effect.PlayLife:
		f.PerLife = float32(count * s.Cycles)
	case effect.PlayLoop, effect.PlayOnce:
		f.PerStep = float32(s.FPS / e.setting.StepRate)
	case effect.PlayGroup:
		f.Grouped, f.Group = e.Group != 0, e.Group
	}
}

func (e *Emitter) tuneLook(t Tuning) {
	e.tuning, e.roll.Tempo = t, t.Tempo
	e.shade.Opacity, e.ribbonInk.Opacity = 255*t.Opacity, 255*t.Opacity
}
