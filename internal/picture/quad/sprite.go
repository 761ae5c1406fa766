package quad

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

var frameCorners = [4][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

func (t *Tessellator) perspectiveSprites(fill func(*Polygon)) {
	levels := levelsOf(t.Material, t.View)
	anchor := t.Material.Anchor
	for i := range t.X {
		at, frame := t.position(i), t.frameOf(i)
		pixels := t.projection.pixels(at)
		frameW, frameH := t.frames().size(frame)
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
			corners[k] = corner{at.Add(offset), uv[0], uv[1], Unpack(t.Color[i], fade), float32(i)}
		}
		t.polygon.Frame, t.polygon.Level = frame, levels.pick(max(log2Ratio(frameW, w), log2Ratio(frameH, h)))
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
