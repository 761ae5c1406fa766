package designer

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// sameAsStart, as a Cocos2d end size or end radius, keeps the starting value.
const sameAsStart = -1

func (f *file) motion(e *effect.Emitter) {
	flipped := math.Trunc(f.number("yCoordFlipped"))
	// down is the sign of the file's y axis on screen.
	down := -1.0
	if f.runtime == Starling && flipped != 1 {
		down = 1
	}
	reversed := f.runtime == Cocos && flipped == -1

	e.Rotation = f.varied("rotationStart")
	if end := f.varied("rotationEnd"); end != e.Rotation || convert.Width(end) > 0 {
		e.EndRotation = &end
	}
	switch math.Trunc(f.number("emitterType")) {
	case 0:
		f.gravityMode(e, down, reversed)
	case 1:
		if reversed {
			down = 1
		}
		f.radiusMode(e, down)
	default:
		f.refuse("emitterType", "must be 0 (gravity) or 1 (radius)")
	}
}

// gravityMode sets a launch and accelerations. A reversed particle moves
// against its velocity, which is the same as negating all of them.
func (f *file) gravityMode(e *effect.Emitter, down float64, reversed bool) {
	sign, turn := 1.0, 0.0
	if reversed {
		sign, turn = -1, 180
	}
	e.Shape = convert.Rect(2*f.number("sourcePositionVariancex"), 2*f.number("sourcePositionVariancey"))
	convert.Aim(e, convert.Around(down*f.number("angle")+turn, f.number("angleVariance")))
	e.Speed = f.varied("speed")
	e.Gravity = convert.Point(sign*f.number("gravityx"), sign*down*f.number("gravityy"))
	e.RadialAcceleration = convert.Around(sign*f.number("radialAcceleration"), f.number("radialAccelVariance"))
	e.TangentialAcceleration = convert.Around(sign*down*f.number("tangentialAcceleration"), f.number("tangentialAccelVariance"))

	if f.number("rotationIsDir") == 0 {
		return
	}
	// The sprite starts along its velocity, and still turns by the end's angle less the start's.
	if e.Speed.Max <= 0 && e.Speed.Min < 0 {
		turn = 180 - turn
	}
	start := convert.Between(turn, turn)
	if e.EndRotation != nil {
		*e.EndRotation = convert.Sum(convert.Sum(*e.EndRotation, convert.Scale(e.Rotation, -1)), start)
	}
	e.Align, e.Rotation = effect.AlignLaunch, start
}

// radiusMode sets an orbit. The runtimes put a particle opposite its angle.
func (f *file) radiusMode(e *effect.Emitter, down float64) {
	e.Orbit = &effect.Orbit{
		Radius: f.varied("maxRadius"),
		Angle:  convert.Around(convert.Angle(down*f.number("angle")+180), f.number("angleVariance")),
		Speed:  convert.Scale(f.varied("rotatePerSecond"), down),
	}
	e.Orbit.EndRadius = f.end("minRadius", e.Orbit.Radius)
	if f.runtime == Starling {
		e.Space = effect.SpaceLocal
	}
}

// end returns the range of a value at death, or nil where it stays as it started.
func (f *file) end(key string, start effect.Range) *effect.Range {
	end := f.varied(key)
	if (f.runtime == Cocos && f.number(key) == sameAsStart) || (end == start && convert.Width(end) == 0) {
		return nil
	}
	return &end
}
