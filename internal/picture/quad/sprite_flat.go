package quad

import "math"

// MaxRects is the most sprites that [Tessellator.Rects] gives at once.
const MaxRects = 512

// Rect is a sprite in a flat view. One that is too small to draw has edges of no length.
type Rect struct {
	X, Y             float32 // where the frame's top left corner lands
	AcrossX, AcrossY float32 // the frame's top edge, from that corner
	DownX, DownY     float32 // its left edge
	Paint
}

// Rects calls fill with the sprites of a flat batch, some at a time. It is a
// faster form of [Tessellator.Polygons]. fill may change the slice, and must not keep it.
func (t *Tessellator) Rects(fill func([]Rect)) {
	for from := 0; from < len(t.X); from += MaxRects {
		rects := t.rects[:min(MaxRects, len(t.X)-from)]
		// Several short loops are faster than one long one: their values fit in the registers.
		t.measure(rects, from)
		t.paint(rects, from)
		t.turn(rects, from)
		t.place(rects, from)
		fill(rects)
	}
}

// measure sets the rects' frames and levels, and their edges as if they were not turned.
func (t *Tessellator) measure(rects []Rect, from int) {
	zoom, levels := zoomOf(t.View), levelsOf(t.Material, t.View)
	frames := t.frames()
	for k := range rects {
		r, frame := &rects[k], t.frameOf(from+k)
		frameW, frameH := frames.size(frame)
		w, h := t.size(from+k, frameW, frameH)
		w, h = w*zoom, h*zoom
		r.AcrossX, r.DownY, r.Frame = w, h, int32(frame)
		r.Level = int32(levels.pick(max(log2Ratio(frameW, w), log2Ratio(frameH, h))))
	}
}

// paint sets the rects' colours, and widens those under a pixel.
func (t *Tessellator) paint(rects []Rect, from int) {
	colors := t.Color[from:][:len(rects)]
	for k := range rects {
		r := &rects[k]
		r.setColor(colors[k])
		if !(r.AcrossX*r.AcrossX >= 1 && r.DownY*r.DownY >= 1) {
			t.widen(r)
		}
	}
}

// widen applies [atLeastOnePixel] to a rect that is not turned yet.
func (t *Tessellator) widen(r *Rect) {
	w, h, fade := atLeastOnePixel(r.AcrossX, r.DownY)
	if fade == 0 {
		r.AcrossX, r.DownY = 0, 0
		return
	}
	frameW, frameH := t.frames().size(int(r.Frame))
	r.AcrossX, r.DownY = w, h
	r.Level = int32(levelsOf(t.Material, t.View).pick(max(log2Ratio(frameW, w), log2Ratio(frameH, h))))
	r.fade(fade)
}

// turn sets t.turns: how each rect is turned on the screen.
func (t *Tessellator) turn(rects []Rect, from int) {
	m := &t.View.Matrix
	view := angleOf(math.Atan2(float64(m[1]), float64(m[0])))
	if t.Rotation == nil {
		sin, cos := view.sinCos()
		for k := range rects {
			t.turns[k].sin, t.turns[k].cos = sin, cos
		}
		return
	}
	for k, radians := range t.Rotation[from:][:len(rects)] {
		t.turns[k].sin, t.turns[k].cos = (view + angleOf(float64(radians))).sinCos()
	}
}

// place puts the rects on the screen, turned by t.turns.
func (t *Tessellator) place(rects []Rect, from int) {
	m, anchorX, anchorY := &t.View.Matrix, t.Material.Anchor[0], t.Material.Anchor[1]
	xs, ys := t.X[from:][:len(rects)], t.Y[from:][:len(rects)]
	for k := range rects {
		r := &rects[k]
		r.X, r.Y = m[0]*xs[k]+m[2]*ys[k]+m[4], m[1]*xs[k]+m[3]*ys[k]+m[5]
	}
	if t.Snap {
		for k := range rects {
			r := &rects[k]
			left, top := anchorX*r.AcrossX, anchorY*r.DownY
			r.X, r.Y = round(r.X-left)+left, round(r.Y-top)+top
		}
	}
	for k := range rects {
		r := &rects[k]
		w, h, sin, cos := r.AcrossX, r.DownY, t.turns[k].sin, t.turns[k].cos
		acrossX, acrossY, downX, downY := w*cos, w*sin, -h*sin, h*cos
		r.X, r.Y = r.X-(anchorX*acrossX+anchorY*downX), r.Y-(anchorX*acrossY+anchorY*downY)
		r.AcrossX, r.AcrossY, r.DownX, r.DownY = acrossX, acrossY, downX, downY
	}
}

func (t *Tessellator) flatSprites(fill func(*Polygon)) {
	p := &t.polygon
	p.n = 4
	row := -1
	t.Rects(func(rects []Rect) {
		for i := range rects {
			r := &rects[i]
			row++
			if r.AcrossX == 0 && r.AcrossY == 0 {
				continue
			}
			p.Frame, p.Level = int(r.Frame), int(r.Level)
			color := r.color()
			for k, uv := range frameCorners {
				u, v := uv[0], uv[1]
				p.vertices[k] = Vertex{r.X + u*r.AcrossX + v*r.DownX, r.Y + u*r.AcrossY + v*r.DownY, 1, u, v, color, float32(row)}
			}
			fill(p)
		}
	})
}

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }
