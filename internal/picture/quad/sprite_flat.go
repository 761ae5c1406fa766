package quad

import "math"

// MaxRects is the most sprites that [Tessellator.Rects] gives at once.
const MaxRects = 256

// Rect is a sprite in a flat view.
type Rect struct {
	X, Y             float32 // where the frame's top left corner lands
	AcrossX, AcrossY float32 // the frame's top edge, from that corner
	DownX, DownY     float32 // its left edge
	Paint
}

// Paint is what a sprite, or a ribbon at one point, is filled with.
type Paint struct {
	Color        uint32  // see [Unpack]
	Fade         float32 // multiplies the colour
	Frame, Level int32
}

// Rects calls fill with the sprites of a flat batch, some at a time. It is a
// faster form of [Tessellator.Polygons]. The slice is valid until fill returns.
func (t *Tessellator) Rects(fill func([]Rect)) {
	for from := 0; from < len(t.X); from += MaxRects {
		rects := t.rects[:min(MaxRects, len(t.X)-from)]
		// Two short loops keep their values in registers, which one long one does not.
		t.measure(rects, from)
		fill(t.place(rects, from))
	}
}

// measure sets the rects' paint, and their sizes in pixels as if they were not turned.
// A sprite that is too small to draw gets a Fade of 0.
func (t *Tessellator) measure(rects []Rect, from int) {
	zoom, levels := zoomOf(t.View), levelsOf(t.Material, t.View)
	for k := range rects {
		r, i := &rects[k], from+k
		frame := t.frameOf(i)
		f := &t.Material.Sheet.Frames[frame]
		frameW, frameH := f.Width, f.Height
		if !(frameW > 0 && frameH > 0) {
			frameW, frameH = t.frameSize(frame)
		}
		w, h := t.size(i, frameW, frameH)
		w, h, r.Fade = w*zoom, h*zoom, 1
		if !(w*w >= 1 && h*h >= 1) {
			w, h, r.Fade = atLeastOnePixel(w, h)
		}
		r.AcrossX, r.DownY, r.Color, r.Frame = w, h, t.Color[i], int32(frame)
		r.Level = int32(levels.pick(max(log2Ratio(frameW, w), log2Ratio(frameH, h))))
	}
}

// place moves and turns measured rects onto the screen, and returns those that are drawn.
func (t *Tessellator) place(rects []Rect, from int) []Rect {
	m, anchor := &t.View.Matrix, &t.Material.Anchor
	viewAngle := math.Atan2(float64(m[1]), float64(m[0]))
	xs, ys := t.X[from:][:len(rects)], t.Y[from:][:len(rects)]
	n := 0
	for k := range rects {
		if rects[k].Fade == 0 {
			continue
		}
		w, h := rects[k].AcrossX, rects[k].DownY
		x, y := m[0]*xs[k]+m[2]*ys[k]+m[4], m[1]*xs[k]+m[3]*ys[k]+m[5]
		left, top := anchor[0]*w, anchor[1]*h
		if t.Snap {
			x, y = round(x-left)+left, round(y-top)+top
		}
		angle := viewAngle
		if t.Rotation != nil {
			angle += float64(t.Rotation[from+k])
		}
		sin, cos := sinCos(angle)
		r := &rects[n]
		r.X, r.Y = x-left*cos+top*sin, y-left*sin-top*cos
		r.AcrossX, r.AcrossY, r.DownX, r.DownY = w*cos, w*sin, -h*sin, h*cos
		if n != k {
			r.Paint = rects[k].Paint
		}
		n++
	}
	return rects[:n]
}

func (t *Tessellator) flatSprites(fill func(*Polygon)) {
	p := &t.polygon
	p.n = 4
	t.Rects(func(rects []Rect) {
		for i := range rects {
			r := &rects[i]
			p.Frame, p.Level = int(r.Frame), int(r.Level)
			color := Unpack(r.Color, r.Fade)
			for k, uv := range frameCorners {
				u, v := uv[0], uv[1]
				p.vertices[k] = Vertex{r.X + u*r.AcrossX + v*r.DownX, r.Y + u*r.AcrossY + v*r.DownY, 1, u, v, color}
			}
			fill(p)
		}
	})
}

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }
