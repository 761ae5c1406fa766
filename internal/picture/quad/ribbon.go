package quad

import (
	"math"

	"github.com/motefx/mote/internal/geom"
)

const (
	// minSegment is the length, in pixels, below which a segment has no direction and is skipped.
	minSegment = 0.01
	// reversal is the cosine of the sharpest bend that gets a mitre. A sharper one's would be a spike.
	reversal = -0.5
)

// crossSection is a [Section] in eye space.
type crossSection struct {
	top, bottom corner
	pixels      float32 // the ribbon's width there
}

// eachRibbon visits the batch's ribbons. Each has the points from head up to end, but not end itself, in steps of 1 or -1.
func (t *Tessellator) eachRibbon(visit func(head, end, step int)) {
	for start := 0; start < len(t.X); {
		end := start + 1
		for end < len(t.X) && t.Joined[end] != 0 {
			end++
		}
		if t.Along[start] <= t.Along[end-1] {
			visit(start, end, 1)
		} else {
			visit(end-1, start-1, -1)
		}
		start = end
	}
}

func (t *Tessellator) perspectiveRibbon(fill func(*Polygon), head, end, step int) {
	t.polygon.Frame = t.frameOf(head)
	if t.hasSides() {
		t.perspectiveRibbonWithSides(fill, head, end, step)
		return
	}
	var (
		last    crossSection
		before  geom.Vec // the side of the segment that ends at point i
		started bool
	)
	i, at := head, t.position(head)
	for j := head + step; j != end; j += step {
		to := t.position(j)
		side, ok := t.projection.side(at, to)
		if !ok {
			continue
		}
		switch cos := before.Dot(side); {
		case !started:
			last, started = t.crossSection(i, at, side), true
		case cos < reversal:
			t.segment(fill, last, t.crossSection(i, at, before))
			last = t.crossSection(i, at, side)
		default:
			last = t.segment(fill, last, t.crossSection(i, at, before.Add(side).Scale(1/(1+cos))))
		}
		i, at, before = j, to, side
	}
	if started {
		t.segment(fill, last, t.crossSection(i, at, before))
	}
}

// hasSides reports whether the batch gives its ribbons' side vectors. Such a ribbon may be
// seen from behind or fold over, so each of its segments is drawn whole.
func (t *Tessellator) hasSides() bool { return t.OrientationX != nil }

func (t *Tessellator) perspectiveRibbonWithSides(fill func(*Polygon), head, end, step int) {
	var last crossSection
	for i := head; i != end; i += step {
		side := geom.Vec{X: float64(t.OrientationX[i]), Y: float64(t.OrientationY[i]), Z: float64(t.OrientationZ[i])}
		next := t.crossSection(i, t.position(i), t.projection.direction(side))
		if i != head {
			t.segment(fill, last, next)
		}
		last = next
	}
}

// side returns the unit vector across a segment that runs towards the tail,
// pointing at the frame's bottom edge. It fails if the ends look like one point.
func (l *projection) side(from, to geom.Vec) (side geom.Vec, ok bool) {
	side = to.Sub(from).Cross(from.Unit())
	n := side.Len()
	return side.Scale(1 / n), n*l.pixels(from) >= minSegment
}

func (t *Tessellator) crossSection(i int, at, side geom.Vec) crossSection {
	pixels := t.projection.pixels(at)
	width := math.Abs(float64(t.Width[i])) * pixels
	if t.Material.Native {
		frameW, _ := t.frames().size(t.polygon.Frame)
		width *= float64(frameW)
	}
	color := Unpack(t.Color[i], float32(min(width, 1)))
	width = max(width, 1)
	half, u := side.Scale(width/pixels/2), 1-t.Along[i]
	return crossSection{corner{at.Sub(half), u, 0, color, float32(i)}, corner{at.Add(half), u, 1, color, float32(i)}, float32(width)}
}

// segment fills from one section to the next, and returns where the strip then
// ends. On the inside of a tight bend a corner falls behind, where its triangle
// would fold over and be blended twice; that side keeps its corner until the bend has passed.
func (t *Tessellator) segment(fill func(*Polygon), last, next crossSection) crossSection {
	_, frameH := t.frames().size(t.polygon.Frame)
	t.polygon.Level = levelsOf(t.Material, t.View).pick(log2Ratio(frameH, max(last.pixels, next.pixels)))
	last.pixels = next.pixels
	topAhead := t.hasSides() || last.precedes(next.top)
	if topAhead {
		t.emit(fill, last.top, last.bottom, next.top)
		last.top = next.top
	}
	if t.hasSides() || last.precedes(next.bottom) {
		t.emit(fill, last.top, last.bottom, next.bottom)
		last.bottom = next.bottom
	} else if !topAhead {
		return next
	}
	return last
}

// precedes reports whether the eye sees p on the tail's side of the section.
func (r *crossSection) precedes(p corner) bool {
	return r.bottom.at.Sub(r.top.at).Cross(p.at.Sub(r.top.at)).Dot(r.top.at) > 0
}
