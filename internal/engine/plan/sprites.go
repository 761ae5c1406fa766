package plan

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Canvas is where particles are drawn to, and as of when.
type Canvas struct {
	*batch.Buffer
	Columns batch.Set // at least the emitter's own
	Back    float32   // how many steps before the last one the moment drawn is
	View    lane.View
	Streams bool // see [lane.Plain]
}

// Dress leaves in scratch the place, width and colour of n particles, back steps before the last step.
// Unless inWorld, a local particle is left as its instance sees it.
func (e *Emitter) Dress(b, s lane.Columns, n int, back float32, inWorld bool) {
	e.run.Place(&lane.Place{
		Depth: e.Depth, Irregular: e.Irregular, Local: e.Local && inWorld, Owners: e.Owners,
		Back: back, Stride: e.Stride, Reach: e.Reach(), StepRate: float32(e.setting.StepRate),
	}, b, s, n)
	e.run.Sample(&e.sizeBy[0], b, s, n)
	if e.measure.Tall {
		e.run.Sample(&e.sizeBy[1], b, s, n)
	}
	measure := e.measure
	measure.HideUnborn = !e.Strands()
	e.run.Measure(&measure, b, s, n)
	e.run.Tone(&e.tone, b, s, n)
	e.run.Shade(&e.shade, b, s, n)
}

// Roll adds the rotation to what [Emitter.Dress] left.
func (e *Emitter) Roll(b, s lane.Columns, n int) {
	e.run.Sample(&e.rollBy, b, s, n)
	e.run.Roll(&e.roll, b, s, n)
}

// Color returns the colour that [Emitter.Dress] left in lane i.
func (s *Scratch) Color(i int) effect.Color {
	channel := func(c lane.Col) uint8 { return uint8(float32(s.At(c, i)*255) + 0.5) }
	return effect.Color{R: channel(lane.Red), G: channel(lane.Green), B: channel(lane.Blue), A: channel(lane.Alpha)}
}

// SpriteColumns returns the columns that the emitter's sprites need now.
func (e *Emitter) SpriteColumns() batch.Set {
	if e.Sprites != 0 && e.Mesh == effect.MeshNone && (e.Varied || e.Local && e.Posed) {
		return e.Sprites | batch.Of(batch.Rotation)
	}
	return e.Sprites
}

// spriteSources is the scratch column behind each column of the draw buffer.
var spriteSources = [...]lane.Col{
	batch.X: lane.PX, batch.Y: lane.PY, batch.Z: lane.PZ, batch.Width: lane.Width, batch.Height: lane.Height,
	batch.Rotation: lane.Rotation, batch.Color: lane.Ink, batch.Frame: lane.Picture,
	batch.TurnX: lane.TurnX, batch.TurnY: lane.TurnY, batch.TurnZ: lane.TurnZ, batch.TurnW: lane.TurnW,
}

func (c *Canvas) col(column batch.Column) lane.Col { return lane.Col(c.Offset[column]) }

func (c *Canvas) position() lane.Cols {
	return lane.Cols{X: c.col(batch.X), Y: c.col(batch.Y), Z: c.col(batch.Z)}
}

// DrawSprites writes n particles to the canvas from row on, and returns how
// many of them are in view. Like Advance, it changes nothing in the emitter.
func (e *Emitter) DrawSprites(c *Canvas, row int, b lane.Columns, scratch *Scratch, n int) int {
	d, s := lane.Columns(c.Mem[row:]), scratch.Columns
	if e.simple && !e.Varied && !e.Irregular && e.tuning.Opacity == 1 && e.tuning.Tempo == 1 {
		p := e.plain
		p.Streams = c.Streams
		p.Back, p.Reach, p.Turned = c.Back, c.Back*e.Reach(), c.Columns.Has(batch.Rotation)
		p.Position, p.Width, p.Roll, p.Ink = c.position(), c.col(batch.Width), c.col(batch.Rotation), c.col(batch.Color)
		switch {
		case e.inks != nil && n > lane.Lanes/2:
			e.run.Tabled(&lane.Tabled{Plain: p, Inks: e.inks}, b, d, n)
		case e.Deep || len(p.Curve.Ramps)+len(p.Gradient.Ramps) > 0:
			e.run.Plain(&p, b, d, n)
		case p.Curve.Corner > 0 || p.Gradient.Corner > 0:
			e.run.Bent((*lane.Bent)(&p), b, d, n)
		default:
			e.run.Straight((*lane.Straight)(&p), b, d, n)
		}
	} else {
		e.Dress(b, s, n, c.Back, true)
		if c.Columns.Has(batch.Rotation) || e.stand.Tumbles {
			e.Roll(b, s, n)
		}
		if c.Columns.Has(batch.TurnX) {
			stand := e.stand
			stand.Owners = e.Owners
			e.run.Stand(&stand, b, s, n)
		}
		if e.Sprites.Has(batch.Frame) {
			e.run.Flip(&e.flip, b, s, n)
		}
		for column, from := range spriteSources {
			if c.Columns.Has(batch.Column(column)) {
				copy(d[c.Offset[column]:][:n], s[from:])
			}
		}
	}
	if c.Columns.Has(batch.Frame) && !e.Sprites.Has(batch.Frame) {
		Fill(d, c.col(batch.Frame), n, math.Float32frombits(e.Look.Frames[0]))
	}
	if len(c.View.Planes) == 0 {
		return n
	}
	cull := lane.Cull{
		Depth: e.Depth, View: c.View, Position: c.position(), Width: c.col(batch.Width), Height: c.col(batch.Width),
		PerWidth: e.PerWidth, PerHeight: e.PerHeight,
	}
	if e.measure.Tall {
		cull.Height = c.col(batch.Height)
	}
	e.run.Cull(&cull, d, n, &scratch.Hits)
	return c.drop(d, n, &scratch.Hits)
}

// drop closes the gaps that hidden rows leave among the first n, and returns how many are left.
func (c *Canvas) drop(d lane.Columns, n int, hidden *kernel.Hits) int {
	gone := hidden.Len()
	if gone == 0 || gone == n {
		return n - gone
	}
	var shown [lane.Lanes]uint16
	kept := 0
	for i := range n {
		shown[kept] = uint16(i)
		kept += int(^hidden[i>>6] >> (i & 63) & 1)
	}
	for column, at := range c.Offset {
		if c.Columns.Has(batch.Column(column)) {
			values := d[at:][:n]
			for to, from := range shown[:kept] {
				values[to] = values[from]
			}
		}
	}
	return kept
}

// Tempo returns what reduced motion leaves of the emitter's speed.
func (e *Emitter) Tempo() float32 { return e.tuning.Tempo }

// Radius bounds how far from its position the particle that [Emitter.Dress] left in lane i draws, ribbon included.
func (e *Emitter) Radius(s *Scratch, i int) float64 {
	width := math.Abs(float64(s.At(lane.Width, i)))
	r := float64(width * float64(e.PerWidth))
	if e.measure.Tall {
		r += float64(float64(s.At(lane.Height, i)) * float64(e.PerHeight))
	}
	if e.Trail != nil {
		r = max(r, 2*width*e.Trail.Width*peak(e.Trail.WidthOverLength))
	}
	return r
}
