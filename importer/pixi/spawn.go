package pixi

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

func (c *config) readRect(n *jsondoc.Node) {
	corner, width, height := readPoint(n), n.Get("w").Number(0), n.Get("h").Number(0)
	c.spawn.center = convert.Point(corner.X+width/2, corner.Y+height/2)
	c.spawn.shape = convert.Rect(width, height)
}

// readChains reads a list of points, or a list of such lists.
func (c *config) readChains(n *jsondoc.Node) {
	lists := n.Items()
	if len(lists) > 0 && !lists[0].Is('[') {
		lists = []*jsondoc.Node{n}
	}
	var corners []effect.Vec3
	var lines [][2]effect.Vec3
	total := 0.0
	for _, list := range lists {
		corners = nil
		for i, point := range list.Items() {
			corners = append(corners, readPoint(point))
			if i > 0 {
				lines = append(lines, [2]effect.Vec3{corners[i-1], corners[i]})
				total += length(lines[len(lines)-1])
			}
		}
	}
	switch {
	case total == 0 && len(corners) > 0:
		c.spawn.center = corners[0]
	case total == 0:
	case len(lists) == 1:
		c.spawn.shape = convert.Polyline(corners...)
	default:
		c.Warn("polygonalChain", "several chains become 512 points spread along them")
		c.spawn.shape = effect.Shape{Type: effect.ShapePoints, Points: effect.Points{List: along(lines, total/512)}}
	}
}

func length(line [2]effect.Vec3) float64 { return math.Hypot(line[1].X-line[0].X, line[1].Y-line[0].Y) }

// along returns points at equal steps along lines.
func along(lines [][2]effect.Vec3, step float64) []effect.Vec3 {
	var points []effect.Vec3
	next := step / 2
	for _, line := range lines {
		size := length(line)
		for ; next < size; next += step {
			share := next / size
			points = append(points, convert.Point(line[0].X+(line[1].X-line[0].X)*share, line[0].Y+(line[1].Y-line[0].Y)*share))
		}
		next -= size
	}
	return points
}

// place sets where particles start and the way that they head, and returns the
// angle that is still to be added to an outward heading.
func (c *config) place(e *effect.Emitter) (turn float64) {
	e.Offset = convert.Point(c.position.X+c.spawn.center.X, c.position.Y+c.spawn.center.Y)
	e.Shape = c.spawn.shape
	heading, outward := c.heading, false
	if t := c.spawn.torus; t != nil {
		c.placeInTorus(e, *t)
		outward = t.outward && e.Shape.Radius > 0
		if t.outward && !outward {
			heading = convert.Between(0, 360)
		}
	}
	if f := c.spawn.fan; f != nil {
		switch {
		case f.spacing != 0:
			return 0 // each emitter has its own share of the fan
		case f.distance != 0:
			e.Shape, outward = effect.Shape{Type: effect.ShapeRing, Radius: math.Abs(f.distance)}, true
		default:
			heading = convert.Between(0, 360)
		}
	}
	convert.Aim(e, heading)
	if outward {
		turn, e.Direction = e.Direction.Angle, effect.Direction{Outward: true}
	}
	if e.Spread == 360 {
		return 0
	}
	return turn
}

// placeInTorus spreads births evenly by radius, which crowds them at the centre.
func (c *config) placeInTorus(e *effect.Emitter, t torus) {
	// Across a band this narrow, or this far out, spreading by area looks the same and costs less.
	const narrow, farOut = 16, 0.75
	inner, outer := max(t.radius.Min, 0), max(t.radius.Max, -t.radius.Min)
	if outer-inner > narrow && inner < farOut*outer {
		if !t.outward {
			e.Orbit = &effect.Orbit{Radius: convert.Between(inner, outer), Angle: convert.Between(0, 360)}
			return
		}
		c.Warn("torus", "particles start evenly over its area, where PixiJS crowds them towards the centre")
	}
	switch {
	case outer == 0:
	case inner == outer:
		e.Shape = effect.Shape{Type: effect.ShapeRing, Radius: outer}
	default:
		e.Shape = effect.Shape{Type: effect.ShapeCircle, Radius: outer, InnerRadius: inner}
	}
}

// spokes returns how many emitters a fan needs: one for each particle of a wave
// where an even spread from one point cannot make it.
func (c *config) spokes() int {
	const most = 64
	f := c.spawn.fan
	if f == nil || f.spacing == 0 || c.perWave > most {
		return 1
	}
	if f.distance == 0 && math.Abs(f.spacing)*(c.perWave-1) < 360 {
		return 1
	}
	return int(min(c.perWave, c.cap))
}

// fanOut aims count particles of each wave at equal angles, from the first
// one's place in the wave and stepping over those of other emitters.
func (c *config) fanOut(e *effect.Emitter, count, first, stride float64) {
	f := c.spawn.fan
	if f == nil || f.spacing == 0 {
		return
	}
	start, spacing := f.start+first*f.spacing, math.Remainder(stride*f.spacing, 360)
	if count == 1 {
		place := convert.Polar(start, f.distance)
		e.Offset = convert.Point(e.Offset.X+place.X, e.Offset.Y+place.Y)
		convert.Aim(e, convert.Between(start+c.heading.Min, start+c.heading.Max))
		return
	}
	if f.distance != 0 {
		c.Warn("spawnBurst", "distance is left out of a wave of over 64 particles")
	}
	start += convert.Middle(c.heading)
	e.EvenSpread = true
	switch reach := math.Abs(spacing) * (count - 1); {
	case math.Abs(math.Abs(spacing)*count-360) < 0.5:
		e.Direction.Angle, e.Spread = convert.Angle(start), 360
	case reach < 360:
		e.Direction.Angle, e.Spread = convert.Angle(start+spacing*(count-1)/2), convert.Round(reach)
	default:
		c.Warn("spawnBurst", "a wave that winds more than once round is spread evenly over one turn")
		e.Direction.Angle, e.Spread = convert.Angle(start), 360
	}
	if jitter := convert.Width(c.heading) / 2; jitter > 0 {
		if len(e.TurnOverLife.Keys) > 0 || e.Gravity != (effect.Vec3{}) {
			c.Warn("spawnBurst", "the random part of the starting rotation is left out of the fan")
			return
		}
		e.TurnOverLife = effect.Curve{Keys: []effect.Key{{Value: -jitter}}, Or: []effect.Key{{Value: jitter}}}
	}
}
