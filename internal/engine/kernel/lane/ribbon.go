package lane

import "github.com/motefx/mote/internal/engine/batch"

// Ribbon is how a ribbon's width and colour change from its head to its tail.
type Ribbon struct {
	Optional
	Width  float32
	Widths Curves
	Colors Gradients
}

func (p *Ribbon) width(b Columns, s *Sprite, along float32) float32 {
	return abs(s.Width) * p.Width * maxOf(p.Widths.at(b, along), 0)
}

// RibbonPoint makes a particle a point of its instance's ribbon. The caller has
// already written how far along the ribbon it is.
type RibbonPoint struct {
	Ribbon
	MaxT float32 // a point that is further through its life is not drawn
}

// Run is the stage.
func (p *RibbonPoint) Run(c *DrawCall, b, d Columns, s *Sprite) {
	if c.Has[batch.Along] {
		along := d[c.Out[batch.Along]]
		s.Width, s.Color = pick(s.T > p.MaxT, 0, p.width(b, s, along)), s.Color.mul(p.Colors.at(b, along))
	}
}

// TrailLanes is the most particles in a call of [Draw] for trails. The call writes
// each point of all of them to a [TrailPoint]'s columns, which then fit in the cache.
const TrailLanes = 64

// The columns of a [TrailPoint], from its Out.
const (
	PointX Col = iota * TrailLanes
	PointY
	PointZ
	PointWidth
	PointColor
	PointAlong
	PointSize
)

// TrailPoint is one point of each particle's trail.
type TrailPoint struct {
	Out    Col
	Past   bool // it is a recorded place, and not the particle's own
	Place  Cols
	Before float32 // the steps from the newest recorded place to this one
	Gap    float32 // and from the point before it
}

// TrailPoints finds the points of a particle's own trail, and marks it if they are all outside the view.
type TrailPoints struct {
	Ribbon
	Since  Col
	Length float32 // in steps
	Reach  float32 // from a point to the ribbon's edge, at most, for each unit of the particle's width
}

// Run is the stage.
func (p *TrailPoints) Run(c *DrawCall, b, d Columns, s *Sprite) {
	if c.Trails {
		newest, perStep := maxOf(b[p.Since]-s.Back, 0), 1/clamp(s.Age, 1e-6, p.Length)
		at, low, high, color := s.Position, s.Position, s.Position, c.faded(s.Color)
		for _, point := range c.Points {
			along := float32(0)
			if point.Past {
				behind, place := newest+point.Before, c.load(b, point.Place)
				if c.Local {
					place = s.Frame.point(place)
				}
				if behind > p.Length { // it is too old, and moves towards the point before it
					place = place.add(at.sub(place).times(minOf((behind-p.Length)/maxOf(minOf(behind, point.Gap), tiny), 1)))
				}
				at, along = place, minOf(behind*perStep, 1)
				low = Vec{minOf(low.X, at.X), minOf(low.Y, at.Y), minOf(low.Z, at.Z)}
				high = Vec{maxOf(high.X, at.X), maxOf(high.Y, at.Y), maxOf(high.Z, at.Z)}
			}
			c.store(d, Cols{point.Out + PointX, point.Out + PointY, point.Out + PointZ}, at)
			d[point.Out+PointWidth], d[point.Out+PointAlong] = p.width(b, s, along), along
			d[point.Out+PointColor] = color.mul(p.Colors.at(b, along)).premultiplied()
		}
		if c.Culls {
			middle, half := c.flatten(low.add(high).times(0.5)), c.flatten(high.sub(low).times(0.5))
			s.Marked = s.Marked || c.outside(&c.Pool, middle, half) > abs(s.Width)*p.Reach
		}
	}
}
