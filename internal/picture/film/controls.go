package film

import (
	"errors"
	"math"
	"slices"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Controls are what the user asks to be done to an instance in a game's place, beside moving it.
type Controls struct {
	// End is where its beams end, and Target a point for its particles to fly to. Both are from the instance, and may be nil.
	End, Target *mote.Vec3
	// Swing is the degrees through which it is swung when it is played, and then back and forth once a second.
	Swing float64
	// Circle, if above 0, is the radius of a circle that it goes round every two seconds, in place of any other move.
	Circle float64
	// Floor, if set, is the y of a floor that the emitters with CollidesWith hit.
	Floor *float64
}

const (
	usualSwing    = 180 // degrees
	swingSeconds  = 0.2
	circleSeconds = 2
	// maxSwing keeps a step's part of a swing under half a turn.
	maxSwing = 1080
)

// Check returns an error if a control is out of range, or would do nothing to an effect.
func (c Controls) Check(fx *mote.Effect) error {
	emitters := fx.Definition().Emitters
	for _, point := range [...]*mote.Vec3{c.End, c.Target} {
		if point != nil && !geom.Vec(*point).Within(1e6) {
			return errors.New("each part of an end or a target must be from -1e6 to 1e6")
		}
	}
	if c.End != nil && !slices.ContainsFunc(emitters, usesEnd) {
		return errors.New(`an end was given, but no emitter is a beam or has "bornAt"`)
	}
	if c.Target != nil && !slices.ContainsFunc(emitters, func(e effect.Emitter) bool { return e.Targets != nil }) {
		return errors.New(`a target was given, but no emitter has "targets"`)
	}
	err := errors.Join(Within("the swing", c.Swing, -maxSwing, maxSwing), Within("the circle", c.Circle, 0, 1e5))
	if c.Floor != nil {
		return errors.Join(err, Within("the floor", *c.Floor, -1e6, 1e6))
	}
	return err
}

// Start applies the controls to an instance that has just been played at a scale.
func (c Controls) Start(instance mote.Instance, scale float64) {
	c.Apply(instance, 0, scale)
	if c.Target != nil && instance.Alive() {
		groups := 1
		for _, e := range instance.Effect().Definition().Emitters {
			if e.Targets != nil && e.Groups != nil {
				groups = max(groups, e.Groups.Count)
			}
		}
		targets := make([]mote.Target, groups)
		for i := range targets {
			targets[i] = mote.Target{Position: relativeTo(instance, *c.Target, scale), Group: i}
		}
		instance.SetTargets(targets)
	}
}

// Apply gives an instance the end and the turn that it has some seconds after it was played.
func (c Controls) Apply(instance mote.Instance, seconds, scale float64) {
	if c.End != nil {
		instance.SetEnd(relativeTo(instance, *c.End, scale))
	}
	if c.Swing == 0 || !instance.Alive() {
		return
	}
	// The first step is spent at the start of the swing, since a turn given before it would take effect at once.
	swings, into := math.Modf(max(seconds-1.0/stepRate, 0))
	t := min(into/swingSeconds, 1)
	degrees := c.Swing * (t*t*(3-2*t) - 0.5)
	if math.Mod(swings, 2) == 1 {
		degrees = -degrees
	}
	if swingsLevel(instance.Effect()) {
		instance.SetOrientation(mote.AxisAngle(mote.Vec3{Y: 1}, -degrees))
	} else {
		instance.SetRotation(degrees)
	}
}

func relativeTo(instance mote.Instance, point mote.Vec3, scale float64) mote.Vec3 {
	return mote.Vec3(geom.Vec(instance.Position()).Add(geom.Vec(point).Scale(scale)))
}

// swingsLevel reports whether a 3D effect is to be swung about y, because a swing about z would not show its ribbons.
func swingsLevel(fx *mote.Effect) bool {
	return fx.Dimensions() == 3 && slices.ContainsFunc(fx.Definition().Emitters, func(e effect.Emitter) bool {
		t := e.Trail
		return t != nil && (t.Facing == effect.TrailFacesPlane || t.Axis != nil && math.Abs(t.Axis.Z) > math.Hypot(t.Axis.X, t.Axis.Y))
	})
}

func usesEnd(e effect.Emitter) bool {
	return e.BornAt != effect.BornAtInstance || e.Trail != nil && e.Trail.Follow == effect.FollowBeam
}

// isStillRibbon reports whether an emitter's ribbon has no length unless its instance moves or turns.
func isStillRibbon(e effect.Emitter) bool {
	return e.Trail != nil && e.Trail.Follow == effect.FollowInstance && e.Shape.Type == effect.ShapePoint && e.BornAt == effect.BornAtInstance &&
		e.Speed == effect.Range{} && e.Gravity == effect.Vec3{} && e.Orbit == nil && e.Noise == nil && e.VelocityOverLife == nil &&
		len(e.Forces) == 0 && e.Targets == nil && e.Pointer == nil && (e.Rate > 0 || e.RatePerDistance > 0)
}

// isBlade reports whether an emitter is made to be swung.
func isBlade(e effect.Emitter) bool {
	return isStillRibbon(e) && (e.Trail.Facing == effect.TrailFacesAxis || e.Trail.Smooth && e.Offset != effect.Vec3{})
}
