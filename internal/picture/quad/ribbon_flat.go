package quad

import "math"

// MaxSections is the most sections in a [Strip].
const MaxSections = 512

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
	Paint
}

// stripBuilder holds the strip that is being filled.
type stripBuilder struct {
	sections [MaxSections]Section
	indices  [6 * MaxSections]uint32
	// How much of those is in use.
	sectionCount, indexCount int
	// The sections that hold the current top and bottom corners.
	top, bottom int
	// The level that the last section's width asks for.
	level int32
}

// Strips calls fill with the ribbons of a flat batch, a part at a time. It is a
// faster form of [Tessellator.Polygons]. The strip is valid until fill returns.
func (t *Tessellator) Strips(fill func(Strip)) {
	t.strip.sectionCount, t.strip.indexCount = 0, 0
	t.eachRibbon(func(head, end, step int) { t.flatRibbon(fill, head, end, step) })
	t.strip.flush(fill)
}

// flatRibbon adds the points from head up to end, but not end itself, to the strip.
func (t *Tessellator) flatRibbon(fill func(Strip), head, end, step int) {
	m, frame := &t.View.Matrix, t.frameOf(head)
	frameW, frameH := t.frameSize(frame)
	scale, levels := zoomOf(t.View), levelsOf(t.Material, t.View)
	if t.Material.Native {
		scale *= frameW
	}
	// add puts a section across point i, which is at x, y.
	add := func(i int, x, y, sideX, sideY float32, joined bool) {
		b := &t.strip
		if b.sectionCount > MaxSections-3 { // the current corners may be copied
			b.flush(fill)
		}
		width, fade := abs(t.Width[i])*scale, float32(1)
		if width < 1 {
			width, fade = 1, width
		}
		own := int32(levels.pick(log2Ratio(frameH, width)))
		level := own
		if joined {
			level = min(own, b.level) // that of the wider end
			b.setLevel(level)
		}
		b.level = own
		s := &b.sections[b.sectionCount]
		halfX, halfY := sideX*(width/2), sideY*(width/2)
		s.TopX, s.TopY, s.BottomX, s.BottomY, s.U = x-halfX, y-halfY, x+halfX, y+halfY, 1-t.Along[i]
		s.Color, s.Fade, s.Frame, s.Level = t.Color[i], fade, int32(frame), level
		b.join(joined)
	}

	var (
		beforeX, beforeY float32 // the side of the segment that ends at point i
		started          bool
	)
	i, x, y := head, m[0]*t.X[head]+m[2]*t.Y[head]+m[4], m[1]*t.X[head]+m[3]*t.Y[head]+m[5]
	for j := head + step; j != end; j += step {
		toX, toY := m[0]*t.X[j]+m[2]*t.Y[j]+m[4], m[1]*t.X[j]+m[3]*t.Y[j]+m[5]
		sideX, sideY := toY-y, x-toX
		squared := sideX*sideX + sideY*sideY
		if !(squared >= minSegment*minSegment) {
			continue
		}
		k := 1 / float32(math.Sqrt(float64(squared)))
		sideX, sideY = sideX*k, sideY*k
		switch cos := beforeX*sideX + beforeY*sideY; {
		case !started:
			add(i, x, y, sideX, sideY, false)
		case cos < reversal:
			add(i, x, y, beforeX, beforeY, true)
			add(i, x, y, sideX, sideY, false)
		default:
			k = 1 / (1 + cos)
			add(i, x, y, (beforeX+sideX)*k, (beforeY+sideY)*k, true)
		}
		i, x, y, beforeX, beforeY, started = j, toX, toY, sideX, sideY, true
	}
	if started {
		add(i, x, y, beforeX, beforeY, true)
	}
}

// join takes in the section that has just been written. If it is joined to the one
// before, each of its corners that is ahead of the current two makes a triangle with them.
func (b *stripBuilder) join(joined bool) {
	next := b.sectionCount
	b.sectionCount++
	s, top, bottom := &b.sections[next], &b.sections[b.top], &b.sections[b.bottom]
	topX, topY, bottomX, bottomY := top.TopX, top.TopY, bottom.BottomX, bottom.BottomY
	topAhead := joined && (bottomX-topX)*(s.TopY-topY) > (bottomY-topY)*(s.TopX-topX)
	if topAhead {
		b.triangle(2 * next)
		b.top, topX, topY = next, s.TopX, s.TopY
	}
	if joined && (bottomX-topX)*(s.BottomY-topY) > (bottomY-topY)*(s.BottomX-topX) {
		b.triangle(2*next + 1)
		b.bottom = next
	} else if !topAhead {
		b.top, b.bottom = next, next
	}
}

// triangle adds the one that a corner makes with the current two.
func (b *stripBuilder) triangle(corner int) {
	indices := b.indices[b.indexCount:][:3]
	indices[0], indices[1], indices[2] = uint32(2*b.top), uint32(2*b.bottom+1), uint32(corner)
	b.indexCount += 3
}

// setLevel makes the current corners sample a level.
func (b *stripBuilder) setLevel(level int32) {
	if b.sections[b.top].Level != level {
		b.copyCorners(level)
	}
}

// copyCorners adds the current corners again, so that the triangles already made keep theirs.
func (b *stripBuilder) copyCorners(level int32) {
	top, bottom, apart := b.sections[b.top], b.sections[b.bottom], b.top != b.bottom
	top.Level, bottom.Level = level, level
	b.top, b.bottom = b.sectionCount, b.sectionCount
	if apart {
		b.bottom++
	}
	b.sections[b.top], b.sections[b.bottom] = top, bottom
	b.sectionCount = b.bottom + 1
}

// flush calls fill with the strip, and starts another from the current corners.
func (b *stripBuilder) flush(fill func(Strip)) {
	fill(Strip{b.sections[:b.sectionCount], b.indices[:b.indexCount]})
	b.sectionCount, b.indexCount = 0, 0
	b.copyCorners(b.sections[b.top].Level)
}

func (t *Tessellator) flatRibbons(fill func(*Polygon)) {
	p := &t.polygon
	p.n = 3
	t.Strips(func(strip Strip) {
		for k, corner := range strip.Indices {
			s, v := &strip.Sections[corner/2], &p.vertices[k%3]
			*v = Vertex{s.TopX, s.TopY, 1, s.U, 0, Unpack(s.Color, s.Fade)}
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
