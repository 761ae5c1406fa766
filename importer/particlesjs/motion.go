package particlesjs

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// pixelsPerSecond is the motion at a speed of 1, which is half a pixel a frame.
const pixelsPerSecond = framesPerSecond / 2

// headings are the velocities of particles.js. tsParticles takes the true diagonals, at a length of 1.
var headings = map[string]effect.Vec3{
	"none": {}, "top": {Y: -1}, "right": {X: 1}, "bottom": {Y: 1}, "left": {X: -1},
	"top-right": {X: 0.5, Y: -0.5}, "bottom-right": {X: 0.5, Y: 0.5}, "bottom-left": {X: -0.5, Y: 1}, "top-left": {X: -0.5, Y: -0.5},
}

func degrees(x, y float64) float64 { return math.Atan2(y, x) * 180 / math.Pi }

// setMotion sets how particles move. A direction, if it is given, overrides theirs.
func (c *converter) setMotion(e *effect.Emitter, particles, direction settings, radius effect.Range) {
	move := particles.get("move")
	if !move.enabled(c.runtime == particlesJS) {
		if particles.get("wobble").enabled(false) { // it moves particles all the same
			c.setEdges(e, move.objects(), radius)
		}
		return
	}
	direction = move.get("direction").with(direction)
	speed := move.get("speed").span(2)
	straight, random := move.get("straight").flag(false), move.get("random").flag(false)
	if c.runtime == particlesJS {
		launchInSquare(e, c.heading(direction), straight, random)
		e.Speed = convert.Scale(e.Speed, convert.Middle(speed)*pixelsPerSecond)
	} else {
		if random && speed.Min == speed.Max {
			speed.Min = 0
		}
		if bySize := move.get("size"); bySize.flag(false) && radius.Min < radius.Max {
			c.warn(bySize, "the speeds vary as much, but not with the size")
			speed.Min *= radius.Min / radius.Max
		}
		e.Speed = convert.Scale(speed, pixelsPerSecond)
		c.launchInFan(e, direction, move.get("angle"), straight)
	}
	c.setAcceleration(e, move)
	c.setEdges(e, move, radius)
	c.setTrail(e, move.get("trail"))
}

func (c *converter) heading(direction settings) effect.Vec3 {
	heading, known := headings[direction.text("none")]
	if !known {
		c.warn(direction, convert.Quote(direction.text(""))+" is not a direction, and is read as none")
	}
	return heading
}

// launchInSquare follows particles.js, which adds up to a half to each axis of the heading. The
// angles and the speeds become even ranges with the same means and deviations.
func launchInSquare(e *effect.Emitter, heading effect.Vec3, straight, random bool) {
	ahead, length := degrees(heading.X, heading.Y), math.Hypot(heading.X, heading.Y)
	if straight {
		e.Direction.Angle, e.Speed = convert.Angle(ahead), convert.Between(length, length)
		if random {
			e.Speed.Min = 0
		}
		return
	}
	const side = 32
	var angles, speeds []float64
	for row := range side {
		for column := range side {
			x, y := heading.X+(float64(column)+0.5)/side-0.5, heading.Y+(float64(row)+0.5)/side-0.5
			angles = append(angles, ahead+math.Remainder(degrees(x, y)-ahead, 360))
			speeds = append(speeds, math.Hypot(x, y))
		}
	}
	e.Speed, e.Spread = evenRange(speeds), 360
	if length > 0 {
		convert.Aim(e, evenRange(angles))
	}
}

// evenRange returns the range whose even draws have the mean and the deviation of some values.
func evenRange(values []float64) effect.Range {
	var mean, meanSquare float64
	for _, v := range values {
		mean += v / float64(len(values))
		meanSquare += v * v / float64(len(values))
	}
	return convert.Around(mean, math.Sqrt(3*(meanSquare-mean*mean)))
}

// launchInFan follows tsParticles, which turns the direction by a random angle.
func (c *converter) launchInFan(e *effect.Emitter, direction, angle settings, straight bool) {
	width, offset := angle.short("value").number(90), angle.objects().get("offset").number(0)
	if straight {
		width, offset = 0, 0
	}
	word := direction.text("none")
	ahead, err := strconv.ParseFloat(word, 64)
	switch {
	case word == "outside":
		e.Direction.Outward = true
	case word == "inside":
		e.Direction.Outward, e.Speed = true, convert.Scale(e.Speed, -1)
	case err == nil && direction.last().Is('0'):
		convert.Aim(e, convert.Around(ahead+offset, width/2))
	case c.heading(direction) == effect.Vec3{}:
		e.Spread = 360
	default:
		heading := headings[word]
		ahead = 45 * math.Round(degrees(heading.X, heading.Y)/45)
		convert.Aim(e, convert.Around(ahead+offset, width/2))
	}
}

// setAcceleration sets gravity, drift and decay. The first two are in pixels a frame, gained each second.
func (c *converter) setAcceleration(e *effect.Emitter, move settings) {
	down := 0.0
	if gravity := move.get("gravity"); gravity.enabled(false) {
		down = gravity.get("acceleration").number(9.81)
		if gravity.get("inverse").flag(false) {
			down = -down
		}
		if limit := gravity.get("maxSpeed"); limit.number(50) > 0 {
			e.MaxSpeed = convert.Round(max(limit.number(50)*framesPerSecond, e.Speed.Max))
		}
	}
	e.Gravity = convert.Point(move.get("drift").number(0)*framesPerSecond, down*framesPerSecond)
	const most = 0.9999
	e.Drag = convert.Round(-framesPerSecond * math.Log(1-min(move.get("decay").amount(0), most)))
}

// setWobble stands in for a sway from side to side, which also carries a particle down.
func (c *converter) setWobble(e *effect.Emitter, wobble settings) {
	if !wobble.enabled(false) {
		return
	}
	wobble.objects().get("move").skip()
	speed := wobble.get("speed")
	turning := speed
	if speed.objects().get("angle", "move") != nil {
		turning = speed.objects().get("angle")
	}
	radians := convert.Scale(turning.span(50), framesPerSecond/360)
	reach := wobble.get("distance").number(5) * speed.objects().get("move").number(10) / 10
	sway := math.Abs(reach) * framesPerSecond * framesPerSecond / 1000 // its greatest speed
	if sway == 0 {
		return
	}
	c.warn(wobble, "is approximate: the particles drift down as fast, but sway in another way")
	fall := effect.Curve{Keys: []effect.Key{{Value: convert.Round(math.Copysign(sway, reach) * 2 / math.Pi)}}}
	e.VelocityOverLife = &effect.VelocityCurves{Y: fall}
	rate := max(math.Abs(radians.Min), math.Abs(radians.Max), 1)
	if e.Drag > 0 {
		// Against drag, this acceleration gives about that speed.
		e.Noise = &effect.Noise{Strength: convert.Round(sway * e.Drag), Scale: 40, Speed: convert.Round(rate / math.Pi)}
		return
	}
	e.Orbit = &effect.Orbit{Radius: convert.Between(0, sway/rate), Angle: effect.Range{Max: 360}, Speed: convert.Scale(radians, 180/math.Pi)}
}

// The sides of the view, in the order of [effect.Edges.Modes].
const (
	left = iota
	right
	top
	bottom
)

func (c *converter) setEdges(e *effect.Emitter, move settings, radius effect.Range) {
	// The last place that gives them replaces all four.
	all := move.get("out_mode", "outMode", "outModes")
	all.skipOverridden()
	given := all[max(len(all)-1, 0):]
	var modes [4]effect.EdgeMode
	for side, name := range []string{"left", "right", "top", "bottom"} {
		modes[side] = c.edgeMode(e, side, given.short("default").with(given.objects().get(name)))
	}
	for side := range modes {
		if modes[side] == effect.EdgeNone && modes[side^1] == effect.EdgeWrap {
			modes[side^1] = effect.EdgeDie
			c.warn(given, "particles die at an edge that would wrap, since the opposite one does nothing")
		}
	}
	edges := effect.DefaultEdges()
	edges.All, edges.Margin = modes[left], convert.Round(radius.Max)
	for side, field := range []*effect.EdgeMode{&edges.Left, &edges.Right, &edges.Top, &edges.Bottom} {
		if modes[side] != edges.All {
			*field = modes[side]
		}
	}
	if slices.Contains(modes[:], effect.EdgeBounce) {
		edges.Margin = convert.Round(-convert.Middle(radius))
	}
	e.Edges = &edges
}

func (c *converter) edgeMode(e *effect.Emitter, side int, mode settings) effect.EdgeMode {
	switch word := strings.ToLower(strings.ReplaceAll(mode.text("out"), "-", "")); word {
	case "out":
	case "destroy":
		return effect.EdgeDie
	case "bounce":
		return effect.EdgeBounce
	case "split":
		c.warn(mode, "the particles bounce, and do not split")
		return effect.EdgeBounce
	case "bouncehorizontal", "bouncevertical":
		if (side < top) == (word == "bouncehorizontal") {
			return effect.EdgeBounce
		}
	case "none": // tsParticles still removes a particle that cannot come back
		if e.Gravity.Y > 0 && side != bottom || e.Gravity.Y < 0 && side != top {
			return effect.EdgeNone
		}
		return effect.EdgeDie
	default:
		c.warn(mode, convert.Quote(mode.text(""))+" is not a mode, and is read as out")
	}
	return effect.EdgeWrap
}

func diesAtEdges(e *effect.Emitter) bool {
	if e.Edges == nil {
		return false
	}
	modes := e.Edges.Modes()
	return slices.Contains(modes[:], effect.EdgeDie)
}

// setTrail stands in for a canvas that loses a share of its picture each frame.
func (c *converter) setTrail(e *effect.Emitter, trail settings) {
	if !trail.enabled(false) {
		return
	}
	trail.skip()
	c.warn(trail, "becomes a ribbon behind each particle")
	ribbon := effect.DefaultSprite()
	ribbon.Builtin = "square"
	e.Trail = &effect.Trail{
		Follow: effect.FollowParticle, Points: 12, Width: 1, Sprite: ribbon,
		Length:          convert.Round(2 * max(trail.get("length").amount(10), 1) / framesPerSecond),
		ColorOverLength: effect.Gradient{Keys: []effect.Stop{{Color: effect.White}, {T: 1, Color: convert.RGBA{1, 1, 1, 0}.Color()}}},
	}
	if e.Height != nil && e.Size.Max > 0 {
		e.Trail.Width = convert.Round(2 * e.Height.Max / e.Size.Max)
	}
}
