package quad

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Rect is a sprite in a flat view.
type Rect struct {
	X, Y             float32 // where the frame's top left corner lands
	AcrossX, AcrossY float32 // the frame's top edge, from that corner
	DownX, DownY     float32 // its left edge
	Color            Color
	Frame, Level     int32
}

// Rects returns the next sprites of a flat batch, from entry from, and the entry
// to go on from. It is the short way to what [Cutter.Polygons] gives for such a
// batch. The slice is valid until the next call.
func (c *Cutter) Rects(from int) (rects []Rect, next int) {
	m := &c.View.Matrix
	zoom := float32(math.Sqrt(float64(m[0]*m[0] + m[1]*m[1])))
	viewCos, viewSin := m[0]/zoom, m[1]/zoom
	anchorX, anchorY := c.Material.Anchor[0], c.Material.Anchor[1]
	levels := levelsOf(c.Material, c.View)
	next = min(from+len(c.rects), len(c.X))
	rects = c.rects[:0]

	frame := c.FirstFrame
	frameW, frameH := c.frameSize(frame)
	for i := from; i < next; i++ {
		if f := c.frameOf(i); f != frame {
			frame = f
			frameW, frameH = c.frameSize(f)
		}
		w, h := c.size(i, frameW, frameH)
		w, h = w*zoom, h*zoom
		fade := float32(1)
		if !(abs(w) >= 1 && abs(h) >= 1) {
			if w, h, fade = thicken(w, h); fade == 0 {
				continue
			}
		}
		x, y := m[0]*c.X[i]+m[2]*c.Y[i]+m[4], m[1]*c.X[i]+m[3]*c.Y[i]+m[5]
		left, top := anchorX*w, anchorY*h
		if c.Snap {
			x, y = round(x-left)+left, round(y-top)+top
		}
		sin, cos := viewSin, viewCos
		if c.Rotation != nil {
			s, k := sinCos(c.Rotation[i])
			sin, cos = s*viewCos+k*viewSin, k*viewCos-s*viewSin
		}
		rects = rects[:len(rects)+1]
		r := &rects[len(rects)-1]
		r.X, r.Y = x-left*cos+top*sin, y-left*sin-top*cos
		r.AcrossX, r.AcrossY, r.DownX, r.DownY = w*cos, w*sin, -h*sin, h*cos
		r.Color = Unpack(c.Color[i], fade)
		r.Frame = int32(frame)
		r.Level = int32(max(levels.pick(frameW/abs(w)), levels.pick(frameH/abs(h))))
	}
	return rects, next
}

func (c *Cutter) flatSprites(fill func(*Polygon)) {
	p := &c.polygon
	p.n = 4
	for next := 0; next < len(c.X); {
		var rects []Rect
		rects, next = c.Rects(next)
		for i := range rects {
			r := &rects[i]
			p.Frame, p.Level = int(r.Frame), int(r.Level)
			for k, uv := range frameCorners {
				u, v := uv[0], uv[1]
				p.vertices[k] = Vertex{r.X + u*r.AcrossX + v*r.DownX, r.Y + u*r.AcrossY + v*r.DownY, 1, u, v, r.Color}
			}
			fill(p)
		}
	}
}

var frameCorners = [4][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

func (c *Cutter) standingSprites(fill func(*Polygon)) {
	levels := levelsOf(c.Material, c.View)
	anchor := c.Material.Anchor
	for i := range c.X {
		at, frame := c.position(i), c.frameOf(i)
		pixels := c.lens.pixels(at)
		frameW, frameH := c.frameSize(frame)
		w, h := c.size(i, frameW, frameH)
		w, h, fade := thicken(w*float32(pixels), h*float32(pixels))
		if fade == 0 {
			continue
		}
		right, down := c.stance(i, at)
		if c.Rotation != nil {
			sin, cos := math.Sincos(float64(c.Rotation[i]))
			right, down = right.Scale(cos).Add(down.Scale(sin)), down.Scale(cos).Sub(right.Scale(sin))
		}
		right, down = right.Scale(float64(w)/pixels), down.Scale(float64(h)/pixels)
		var corners [4]corner
		for k, uv := range frameCorners {
			offset := right.Scale(float64(uv[0] - anchor[0])).Add(down.Scale(float64(uv[1] - anchor[1])))
			corners[k] = corner{at.Add(offset), uv[0], uv[1], Unpack(c.Color[i], fade)}
		}
		c.polygon.Frame, c.polygon.Level = frame, levels.pick(max(frameW/abs(w), frameH/abs(h)))
		c.emit(fill, corners[:]...)
	}
}

// stance returns a 3D sprite's right and down before its rotation, in eye space.
func (c *Cutter) stance(i int, at geom.Vec) (right, down geom.Vec) {
	if c.Material.Facing == effect.FacingPlane {
		q := c.orientation(i)
		return c.lens.direction(q.Turn(geom.Vec{X: 1})), c.lens.direction(q.Turn(geom.Vec{Z: 1}))
	}
	down = geom.Vec{Y: -1}
	if c.Material.Facing == effect.FacingAxis && c.TurnX != nil {
		down = geom.Vec{X: float64(-c.TurnX[i]), Y: float64(-c.TurnY[i]), Z: float64(-c.TurnZ[i])}
	}
	down = c.lens.direction(down)
	away := at.Unit()
	right = down.Cross(away)
	if right.Dot(right) < 1e-12 {
		right = geom.Vec{X: 1}
	}
	right = right.Unit()
	if c.Material.Facing != effect.FacingAxis {
		down = away.Cross(right)
	}
	return right, down
}

func (c *Cutter) orientation(i int) geom.Quat {
	if c.TurnW == nil {
		return geom.Identity
	}
	return geom.Quat{X: float64(c.TurnX[i]), Y: float64(c.TurnY[i]), Z: float64(c.TurnZ[i]), W: float64(c.TurnW[i])}
}

// size returns a sprite's signed width and height in world units.
func (c *Cutter) size(i int, frameW, frameH float32) (w, h float32) {
	w = c.Width[i]
	if c.Material.Native {
		w *= frameW
	}
	if c.Height == nil {
		return w, abs(w) * frameH / frameW
	}
	if c.Material.Native {
		return w, c.Height[i] * frameH
	}
	return w, c.Height[i]
}

// thicken makes each side at least a pixel long, so that a sprite cannot slip
// between pixels, and returns the fade that keeps its light the same. The fade
// is 0 for a sprite that is not drawn.
func thicken(w, h float32) (thickW, thickH, fade float32) {
	if !(max(abs(w), abs(h)) >= 0.5) {
		return w, h, 0
	}
	fade = 1
	if abs(w) < 1 {
		w, fade = float32(math.Copysign(1, float64(w))), abs(w)
	}
	if abs(h) < 1 {
		h, fade = float32(math.Copysign(1, float64(h))), fade*abs(h)
	}
	return w, h, fade
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }

// sinCos is within 1e-6 of math.Sincos, and has no branch to mispredict.
func sinCos(radians float32) (sin, cos float32) {
	turns := float64(radians) * (1 / (2 * math.Pi))
	x := (turns - math.Floor(turns+0.5)) * math.Pi // half the angle
	xx := x * x
	s := x * (1 + xx*(-1.0/6+xx*(1.0/120+xx*(-1.0/5040+xx*(1.0/362880-xx*(1.0/39916800))))))
	c := 1 + xx*(-1.0/2+xx*(1.0/24+xx*(-1.0/720+xx*(1.0/40320+xx*(-1.0/3628800+xx*(1.0/479001600))))))
	return float32(2 * s * c), float32(c*c - s*s)
}
