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
// to go on from. It is the short way to what [Tessellator.Polygons] gives for such a
// batch. The slice is valid until the next call.
func (t *Tessellator) Rects(from int) (rects []Rect, next int) {
	m := &t.View.Matrix
	zoom := float32(math.Sqrt(float64(m[0]*m[0] + m[1]*m[1])))
	viewCos, viewSin := m[0]/zoom, m[1]/zoom
	anchorX, anchorY := t.Material.Anchor[0], t.Material.Anchor[1]
	levels := levelsOf(t.Material, t.View)
	next = min(from+len(t.rects), len(t.X))
	rects = t.rects[:0]

	frame := t.FirstFrame
	frameW, frameH := t.frameSize(frame)
	for i := from; i < next; i++ {
		if f := t.frameOf(i); f != frame {
			frame = f
			frameW, frameH = t.frameSize(f)
		}
		w, h := t.size(i, frameW, frameH)
		w, h = w*zoom, h*zoom
		fade := float32(1)
		if !(abs(w) >= 1 && abs(h) >= 1) {
			if w, h, fade = atLeastOnePixel(w, h); fade == 0 {
				continue
			}
		}
		x, y := m[0]*t.X[i]+m[2]*t.Y[i]+m[4], m[1]*t.X[i]+m[3]*t.Y[i]+m[5]
		left, top := anchorX*w, anchorY*h
		if t.Snap {
			x, y = round(x-left)+left, round(y-top)+top
		}
		sin, cos := viewSin, viewCos
		if t.Rotation != nil {
			s, k := sinCos(t.Rotation[i])
			sin, cos = s*viewCos+k*viewSin, k*viewCos-s*viewSin
		}
		rects = rects[:len(rects)+1]
		r := &rects[len(rects)-1]
		r.X, r.Y = x-left*cos+top*sin, y-left*sin-top*cos
		r.AcrossX, r.AcrossY, r.DownX, r.DownY = w*cos, w*sin, -h*sin, h*cos
		r.Color = Unpack(t.Color[i], fade)
		r.Frame = int32(frame)
		r.Level = int32(max(levels.pick(frameW/abs(w)), levels.pick(frameH/abs(h))))
	}
	return rects, next
}

func (t *Tessellator) flatSprites(fill func(*Polygon)) {
	p := &t.polygon
	p.n = 4
	for next := 0; next < len(t.X); {
		var rects []Rect
		rects, next = t.Rects(next)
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

func (t *Tessellator) perspectiveSprites(fill func(*Polygon)) {
	levels := levelsOf(t.Material, t.View)
	anchor := t.Material.Anchor
	for i := range t.X {
		at, frame := t.position(i), t.frameOf(i)
		pixels := t.projection.pixels(at)
		frameW, frameH := t.frameSize(frame)
		w, h := t.size(i, frameW, frameH)
		w, h, fade := atLeastOnePixel(w*float32(pixels), h*float32(pixels))
		if fade == 0 {
			continue
		}
		right, down := t.axes(i, at)
		if t.Rotation != nil {
			sin, cos := math.Sincos(float64(t.Rotation[i]))
			right, down = right.Scale(cos).Add(down.Scale(sin)), down.Scale(cos).Sub(right.Scale(sin))
		}
		right, down = right.Scale(float64(w)/pixels), down.Scale(float64(h)/pixels)
		var corners [4]corner
		for k, uv := range frameCorners {
			offset := right.Scale(float64(uv[0] - anchor[0])).Add(down.Scale(float64(uv[1] - anchor[1])))
			corners[k] = corner{at.Add(offset), uv[0], uv[1], Unpack(t.Color[i], fade)}
		}
		t.polygon.Frame, t.polygon.Level = frame, levels.pick(max(frameW/abs(w), frameH/abs(h)))
		t.emit(fill, corners[:]...)
	}
}

// axes returns a 3D sprite's right and down before its rotation, in eye space.
func (t *Tessellator) axes(i int, at geom.Vec) (right, down geom.Vec) {
	if t.Material.Facing == effect.FacingPlane {
		q := t.orientation(i)
		return t.projection.direction(q.Turn(geom.Vec{X: 1})), t.projection.direction(q.Turn(geom.Vec{Z: 1}))
	}
	down = geom.Vec{Y: -1}
	if t.Material.Facing == effect.FacingAxis && t.OrientationX != nil {
		down = geom.Vec{X: float64(-t.OrientationX[i]), Y: float64(-t.OrientationY[i]), Z: float64(-t.OrientationZ[i])}
	}
	down = t.projection.direction(down)
	away := at.Unit()
	right = down.Cross(away)
	if right.Dot(right) < 1e-12 {
		right = geom.Vec{X: 1}
	}
	right = right.Unit()
	if t.Material.Facing != effect.FacingAxis {
		down = away.Cross(right)
	}
	return right, down
}

func (t *Tessellator) orientation(i int) geom.Quat {
	if t.OrientationW == nil {
		return geom.Identity
	}
	return geom.Quat{X: float64(t.OrientationX[i]), Y: float64(t.OrientationY[i]), Z: float64(t.OrientationZ[i]), W: float64(t.OrientationW[i])}
}

// size returns a sprite's signed width and height in world units.
func (t *Tessellator) size(i int, frameW, frameH float32) (w, h float32) {
	w = t.Width[i]
	if t.Material.Native {
		w *= frameW
	}
	if t.Height == nil {
		return w, abs(w) * frameH / frameW
	}
	if t.Material.Native {
		return w, t.Height[i] * frameH
	}
	return w, t.Height[i]
}

// atLeastOnePixel makes each side at least a pixel long, so that a sprite cannot slip
// between pixels, and returns the fade that keeps its light the same. The fade
// is 0 for a sprite that is not drawn.
func atLeastOnePixel(w, h float32) (width, height, fade float32) {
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
