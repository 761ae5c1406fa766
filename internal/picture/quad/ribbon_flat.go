package quad

import "math"

// stripPoints is about how many points of ribbons make a [Strip].
const stripPoints = 512

// MaxSections is the most sections in a [Strip]. Each point's section may need two more, for a change of level.
const MaxSections = 3*stripPoints + 2

// Strip is some triangles of the ribbons in a flat view.
type Strip struct {
	Sections []Section
	// Indices holds three corners for each triangle. Section i has the top corner
	// 2*i and the bottom corner 2*i+1. A triangle's sections have one frame and level.
	Indices []uint32
}

// Section is a ribbon at one point: its corners on the frame's top and bottom edges.
type Section struct {
	TopX, TopY, BottomX, BottomY float32
	U                            float32 // across the frame, from 0 to 1
	Row                          float32 // the entry of the batch
	joined                       bool    // to the section before
	Paint
}

// stripBuilder holds the strip that is being filled.
type stripBuilder struct {
	// The first two sections hold the top and the bottom corner that the strip before ended on.
	sections [MaxSections]Section
	count    int
	indices  [6 * stripPoints]uint32
	whole    bool // every corner counts as ahead
}

// Strips calls fill with the ribbons of a flat batch, a part at a time. It is a
// faster form of [Tessellator.Polygons]. fill may change the strip, and must not keep it.
func (t *Tessellator) Strips(fill func(Strip)) {
	b := &t.strip
	b.sections[0], b.sections[1], b.count = Section{}, Section{}, 2
	b.whole = t.hasSides()
	t.eachRibbon(func(head, end, step int) { t.flatRibbon(fill, head, end, step) })
	b.flush(fill)
}

// flatRibbon adds a section for each point from head up to end, but not end itself.
func (t *Tessellator) flatRibbon(fill func(Strip), head, end, step int) {
	b, m, frame := &t.strip, &t.View.Matrix, t.frameOf(head)
	frameW, frameH := t.frames().size(frame)
	zoom, levels := zoomOf(t.View), levelsOf(t.Material, t.View)
	scale := zoom
	if t.Material.Native {
		scale *= frameW
	}
	var (
		beforeX, beforeY float32 // the side of the segment that ends at point i
		levelBefore      int     // the level that suits the point where it starts
		started          bool
	)
	for i, j := head, head+step; i != end; j += step {
		// The side of the segment that starts at point i. The last point keeps the side before.
		sideX, sideY := beforeX, beforeY
		if b.whole {
			x, y := t.OrientationX[i]/zoom, t.OrientationY[i]/zoom
			sideX, sideY = m[0]*x+m[2]*y, m[1]*x+m[3]*y
			beforeX, beforeY = sideX, sideY
		} else if j != end {
			dx, dy := t.X[j]-t.X[i], t.Y[j]-t.Y[i]
			sideX, sideY = m[1]*dx+m[3]*dy, -(m[0]*dx + m[2]*dy)
			squared := sideX*sideX + sideY*sideY
			if !(squared >= minSegment*minSegment) {
				continue
			}
			k := 1 / float32(math.Sqrt(float64(squared)))
			sideX, sideY = sideX*k, sideY*k
		} else if !started {
			return
		}

		s := &b.sections[b.count]
		b.count++
		s.setColor(t.Color[i])
		s.Row = float32(i)
		width := abs(t.Width[i]) * scale
		if width < 1 {
			s.fade(width)
			width = 1
		}
		level := levels.pick(log2Ratio(frameH, width))
		if !started {
			beforeX, beforeY, levelBefore = sideX, sideY, level
		}
		// A segment takes the level of its wider end.
		s.U, s.joined, s.Frame, s.Level = 1-t.Along[i], started, int32(frame), int32(min(level, levelBefore))

		x, y, half := m[0]*t.X[i]+m[2]*t.Y[i]+m[4], m[1]*t.X[i]+m[3]*t.Y[i]+m[5], width/2
		if cos := beforeX*sideX + beforeY*sideY; cos < reversal {
			s.span(x, y, beforeX*half, beforeY*half)
			again := &b.sections[b.count]
			b.count++
			again.U, again.Row, again.joined, again.Paint = s.U, s.Row, false, s.Paint
			again.span(x, y, sideX*half, sideY*half)
		} else {
			k := half / (1 + cos)
			s.span(x, y, (beforeX+sideX)*k, (beforeY+sideY)*k)
		}
		i, beforeX, beforeY, levelBefore, started = j, sideX, sideY, level, true
		if b.count > stripPoints {
			b.flush(fill)
		}
	}
}

// span puts the corners on both sides of a point.
func (s *Section) span(x, y, halfX, halfY float32) {
	s.TopX, s.TopY, s.BottomX, s.BottomY = x-halfX, y-halfY, x+halfX, y+halfY
}

// flush joins the sections with triangles, calls fill with them, and starts another strip.
func (b *stripBuilder) flush(fill func(Strip)) {
	// top and bottom are the sections that hold the current corners.
	top, bottom, count, n := 0, 1, b.count, 0
	topX, topY := b.sections[top].TopX, b.sections[top].TopY
	bottomX, bottomY := b.sections[bottom].BottomX, b.sections[bottom].BottomY
	level := b.sections[top].Level
	for next := 2; next < b.count; next++ {
		s := &b.sections[next]
		if s.joined && s.Level != level {
			// The triangles so far keep their level, so the next ones need copies of the corners.
			apart := top != bottom
			b.sections[count], b.sections[count+1] = b.sections[top], b.sections[bottom]
			b.sections[count].Level, b.sections[count+1].Level = s.Level, s.Level
			top, bottom = count, count
			if apart {
				bottom++
			}
			count = bottom + 1
		}
		level = s.Level

		// Each corner that is ahead of the current two makes a triangle with them.
		topAhead := s.joined && ((bottomX-topX)*(s.TopY-topY) > (bottomY-topY)*(s.TopX-topX) || b.whole)
		if topAhead {
			b.indices[n], b.indices[n+1], b.indices[n+2] = uint32(2*top), uint32(2*bottom+1), uint32(2*next)
			n, top, topX, topY = n+3, next, s.TopX, s.TopY
		}
		if s.joined && ((bottomX-topX)*(s.BottomY-topY) > (bottomY-topY)*(s.BottomX-topX) || b.whole) {
			b.indices[n], b.indices[n+1], b.indices[n+2] = uint32(2*top), uint32(2*bottom+1), uint32(2*next+1)
			n, bottom, bottomX, bottomY = n+3, next, s.BottomX, s.BottomY
		} else if !topAhead {
			top, topX, topY, bottom, bottomX, bottomY = next, s.TopX, s.TopY, next, s.BottomX, s.BottomY
		}
	}
	lastTop, lastBottom := b.sections[top], b.sections[bottom]
	fill(Strip{b.sections[:count], b.indices[:n]})
	b.sections[0], b.sections[1], b.count = lastTop, lastBottom, 2
}

func (t *Tessellator) flatRibbons(fill func(*Polygon)) {
	p := &t.polygon
	p.n = 3
	t.Strips(func(strip Strip) {
		for k, corner := range strip.Indices {
			s, v := &strip.Sections[corner/2], &p.vertices[k%3]
			*v = Vertex{s.TopX, s.TopY, 1, s.U, 0, s.color(), s.Row}
			if corner%2 == 1 {
				v.X, v.Y, v.V = s.BottomX, s.BottomY, 1
			}
			if k%3 == 2 {
				p.Frame, p.Level = int(s.Frame), int(s.Level)
				fill(p)
			}
		}
	})
}
