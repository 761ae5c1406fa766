package quad

import (
	"math"

	"github.com/motefx/mote/internal/geom"
)

// rung is a ribbon's cross-section: its corners on the frame's top and bottom edges.
type rung struct {
	top, bottom corner
	pixels      float32 // the ribbon's width there
}

func (c *Cutter) ribbons(fill func(*Polygon)) {
	for start := 0; start < len(c.X); {
		end := start + 1
		for end < len(c.X) && c.Joined[end] != 0 {
			end++
		}
		if c.Along[start] <= c.Along[end-1] {
			c.ribbon(fill, start, end, 1)
		} else {
			c.ribbon(fill, end-1, start-1, -1)
		}
		start = end
	}
}

// ribbon cuts the points from head up to end, but not end itself, into a strip of triangles.
func (c *Cutter) ribbon(fill func(*Polygon), head, end, step int) {
	c.polygon.Frame = c.frameOf(head)
	var (
		last    rung
		before  geom.Vec // the side of the segment that ends at point i
		started bool
	)
	i, at := head, c.position(head)
	for j := head + step; j != end; j += step {
		to := c.position(j)
		side, ok := c.lens.side(at, to)
		if !ok {
			continue
		}
		switch cos := before.Dot(side); {
		case !started:
			last, started = c.rung(i, at, side), true
		case cos < -0.5: // it doubles back, and a mitre would be a spike
			c.advance(fill, last, c.rung(i, at, before))
			last = c.rung(i, at, side)
		default:
			last = c.advance(fill, last, c.rung(i, at, before.Add(side).Scale(1/(1+cos))))
		}
		i, at, before = j, to, side
	}
	if started {
		c.advance(fill, last, c.rung(i, at, before))
	}
}

// side returns the unit vector across a segment that runs towards the tail,
// pointing at the frame's bottom edge. It fails if the ends look like one point.
func (l *lens) side(from, to geom.Vec) (side geom.Vec, ok bool) {
	away := geom.Vec{Z: 1}
	if !l.flat {
		away = from.Unit()
	}
	side = to.Sub(from).Cross(away)
	n := side.Len()
	return side.Scale(1 / n), n*l.pixels(from) >= 0.01
}

func (c *Cutter) rung(i int, at, side geom.Vec) rung {
	pixels := c.lens.pixels(at)
	width := math.Abs(float64(c.Width[i])) * c.lens.zoom * pixels
	if c.Material.Native {
		frameW, _ := c.frameSize(c.polygon.Frame)
		width *= float64(frameW)
	}
	color := Unpack(c.Color[i], float32(min(width, 1)))
	width = max(width, 1)
	half, u := side.Scale(width/pixels/2), 1-c.Along[i]
	return rung{corner{at.Sub(half), u, 0, color}, corner{at.Add(half), u, 1, color}, float32(width)}
}

// advance fills from one rung to the next, and returns where the strip then
// ends. On the inside of a tight bend a corner falls behind, where its triangle
// would fold over and be blended twice; that side waits for the bend to pass.
func (c *Cutter) advance(fill func(*Polygon), last, next rung) rung {
	_, frameH := c.frameSize(c.polygon.Frame)
	c.polygon.Level = levelsOf(c.Material, c.View).pick(frameH / max(last.pixels, next.pixels))
	last.pixels = next.pixels
	topAhead := last.before(next.top)
	if topAhead {
		c.emit(fill, last.top, last.bottom, next.top)
		last.top = next.top
	}
	if last.before(next.bottom) {
		c.emit(fill, last.top, last.bottom, next.bottom)
		last.bottom = next.bottom
	} else if !topAhead {
		return next
	}
	return last
}

// before reports whether the eye sees p on the tail's side of the rung.
func (r *rung) before(p corner) bool {
	return r.bottom.at.Sub(r.top.at).Cross(p.at.Sub(r.top.at)).Dot(r.top.at) > 0
}
