package pixi

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

func (c *config) motion(e *effect.Emitter) {
	turn := c.place(e)
	e.Gravity, e.MaxSpeed = c.acceleration, convert.Round(max(c.maxSpeed, 0))
	if turn != 0 && e.Gravity != (effect.Vec3{}) {
		c.Warn("rotation", "under acceleration, particles head straight out of the shape, without the starting rotation's mean")
		turn = 0
	}
	if c.path == nil || !c.followPath(e, turn) {
		e.TurnOverLife = convert.Curve(nil, 0, func(float64) float64 { return turn })
		if peak := c.speed.peak(); peak != 0 {
			e.Speed = convert.Scale(c.speed.factor, peak)
			e.SpeedOverLife = convert.Curve(c.speed.bends(), 1, func(t float64) float64 { return c.speed.at(t) / peak })
		}
		if len(e.SpeedOverLife.Keys) > 0 && (c.speed.lowest() < -1e-3 || c.speed.channels[0][0] == 0) {
			c.Warn("speed", "particles follow the list where it is 0 or less, although PixiJS loses their direction there")
		}
	}
	c.turning(e, turn)
}

// turning sets the sprite's rotation, which starts as its heading.
func (c *config) turning(e *effect.Emitter, turn float64) {
	if c.faceVelocity {
		e.Align = effect.AlignVelocity
		return
	}
	switch {
	case c.fixedRotation != nil:
		e.Rotation = convert.Between(*c.fixedRotation, *c.fixedRotation)
	case e.Spread == 0 && !e.Direction.Outward && c.spawn.fan == nil:
		e.Rotation = convert.Between(e.Direction.Angle, e.Direction.Angle)
	default:
		e.Align, e.Rotation = effect.AlignLaunch, convert.Between(turn, turn)
	}
	e.Spin = c.spin
	if c.spinAcceleration == 0 {
		return
	}
	if convert.Width(c.lifetime) > 0 {
		c.Warn("rotation", "its acceleration is exact for a particle of the mean lifetime")
	}
	life := convert.Middle(c.lifetime)
	e.RotationOverLife = convert.Curve(convert.Smooth(), 0, func(t float64) float64 {
		return c.spinAcceleration * (t * life) * (t * life) / 2
	})
}

// followPath steers particles along y = path(x), where x is the distance that
// the speed adds up to, and reports whether it could.
func (c *config) followPath(e *effect.Emitter, turn float64) bool {
	path, err := parsePath(*c.path)
	if err != nil {
		c.Warn("path", "cannot read "+convert.Quote(*c.path)+": "+err.Error()+"; particles go straight")
		return false
	}
	if path.random {
		c.Warn("path", "random() is taken as 0.5")
	}
	life, factor := convert.Middle(c.lifetime), convert.Middle(c.speed.factor)
	if life <= 0 || factor == 0 {
		return false
	}
	times := convert.Smooth()
	speeds, angles := make([]float64, len(times)), make([]float64, len(times))
	step := 1 / float64(len(times))
	// A path such as log(x) has no value at 0, so it starts from its first step.
	x, y, angle := 0.0, path.at(0), 0.0
	if math.IsNaN(y) || math.IsInf(y, 0) {
		y = path.at(c.speed.at(0) * factor * life * step)
	}
	side := y
	for i := range times {
		times[i] += step / 2
		dx := c.speed.at(times[i]) * factor * life * step
		dy := path.at(x+dx) - y
		x, y = x+dx, y+dy
		speeds[i] = math.Hypot(dx, dy) / (life * step)
		if !(speeds[i] < 1e6) {
			c.Warn("path", convert.Quote(*c.path)+" has no usable value near x = "+convert.Format(x)+"; particles go straight")
			return false
		}
		if speeds[i] > 0 {
			angle += math.Remainder(math.Atan2(dy, dx)*180/math.Pi-angle, 360)
		}
		angles[i] = angle
	}
	speed := func(t float64) float64 { return convert.Interpolate(times, speeds, t) }
	peak := convert.Peak(times, speed)
	if peak == 0 {
		return false
	}
	e.Speed = convert.Scale(c.speed.factor, peak/factor)
	const rough = 0.01 // a position adds up errors on both sides, so it strays far less
	e.SpeedOverLife.Keys = convert.Keys(times, rough, func(t float64) float64 { return speed(t) / peak })
	e.TurnOverLife.Keys = convert.Keys(times, rough, func(t float64) float64 { return turn + convert.Interpolate(times, angles, t) })
	if convert.Width(c.lifetime)+convert.Width(c.speed.factor) > 0 {
		c.Warn("path", "is exact for the mean lifetime and speed; other particles follow it scaled to their reach")
	}
	if e.Spread == 0 && !e.Direction.Outward && c.spawn.fan == nil {
		start := convert.Polar(e.Direction.Angle+90, side)
		e.Offset = convert.Point(e.Offset.X+start.X, e.Offset.Y+start.Y)
	} else if math.Abs(side) > 0.5 {
		c.Warn("path", "its value at x = 0 is left out, since particles head in several directions")
	}
	return true
}
