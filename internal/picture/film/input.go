package film

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Input is what stands in for a game, for emitters that do nothing without one.
type Input struct {
	// Moves means that [Scene.Move] was chosen here, and not by the user.
	Moves  bool
	swings bool // and likewise [Controls.Swing]
	// circle, if above 0, is the radius of a circle that the instance follows while the camera stays still.
	circle float64
	// Bursts names the emitters that get a Burst call when the effect is played. If BurstRate
	// is above 0, they get that many calls a second.
	Bursts    []string
	BurstRate float64

	pointer    bool     // is held at the middle of the effect, and pressed again pressRate times a second
	parameters []string // set to 1
	targets    []mote.Target
	walls      []wall
}

// wall is a plane in the way of one emitter's particles.
type wall struct {
	emitter *emitter
	plane   effect.Collider
}

const (
	burstCount     = 20
	pressRate      = 5
	usualSpeed     = 300 // pixels a second
	targetDistance = 200 // pixels
	circleRadius   = 200
	targetRadius   = 40
	targetCount    = 64 // enough for every group
)

// Driven returns the scene with the input that a game would give it, when shown at a zoom.
// It sets the instance moving only if it is at rest and mayMove is set.
func (s Scene) Driven(zoom float64, mayMove bool) (Scene, error) {
	if err := s.Controls.Check(s.Effect); err != nil {
		return s, err
	}
	if s.Controls.Circle > 0 {
		s.Move, s.Input.circle = mote.Vec3{X: 2 * math.Pi * s.Controls.Circle / circleSeconds}, s.Controls.Circle
	}
	mayMove = mayMove && s.Move == mote.Vec3{} && s.Controls.Swing == 0
	if mayMove && s.anyEmitter(isBlade) {
		s.Controls.Swing, s.Input.swings, mayMove = usualSwing, true, false
	}
	pixel := 1 / zoom / pixelsPerUnit(s.Effect)
	for _, e := range emittersOf(s.Effect) {
		if !e.emitsUnasked() && !e.isChild && !e.isStandIn {
			s.Input.Bursts = append(s.Input.Bursts, e.id)
		}
		if t := e.Targets; t != nil && s.Controls.Target == nil && len(t.Points.List) == 0 && t.Points.Image == "" && t.Points.Text == "" {
			s.Input.targets = ringOfTargets(e, pixel)
		}
		if speed := speedNeeded(e, pixel); mayMove && speed > 0 {
			s.Move, s.Input.Moves = mote.Vec3{X: max(s.Move.X, speed)}, true
		}
	}
	if len(s.Input.Bursts) > 0 && s.Endless() {
		s.Input.BurstRate = 1
	}
	s.Input.parameters = s.parametersBelow(math.SmallestNonzeroFloat64)
	if s.Controls.Floor != nil {
		return s, nil
	}
	return s.withWalls()
}

// Circling returns the scene with the instance going round a circle, at its speed along x,
// in front of a camera that stays still.
func (s Scene) Circling(zoom float64) Scene {
	s.Input.circle = max(circleRadius/zoom/pixelsPerUnit(s.Effect), s.Move.X/4) // a turn takes over 1.5 s
	return s
}

// WithFullParameters returns the scene with each parameter whose default is under 1 set to 1.
func (s Scene) WithFullParameters() Scene {
	s.Input.parameters = s.parametersBelow(1)
	return s
}

// WithPointer returns the scene with a pointer, if that adds particles to it.
func (s Scene) WithPointer() Scene {
	s.Input.pointer = s.anyEmitter(func(e effect.Emitter) bool { return e.Pointer != nil && e.Pointer.Adds() })
	return s
}

// parametersBelow returns the parameters that an emitter uses, and whose defaults are under a limit.
func (s Scene) parametersBelow(limit float64) (names []string) {
	for _, p := range s.Effect.Definition().Parameters {
		uses := func(e effect.Emitter) bool {
			return slices.Contains([]string{e.ScaleBy.Rate, e.ScaleBy.Size, e.ScaleBy.Speed}, p.Name)
		}
		if p.Default < limit && s.anyEmitter(uses) {
			names = append(names, p.Name)
		}
	}
	return names
}

// speedNeeded returns how fast an emitter's instance has to move, or 0 if it can stand still.
func speedNeeded(e *emitter, pixel float64) float64 {
	switch {
	case e.isChild:
		return 0
	case e.RatePerDistance > 0:
		births := 2.0 // in a second, at least
		if e.Duration > 0 && !e.Loop {
			births = max(births, 2/e.Duration)
		}
		return min(max(usualSpeed*pixel, births/e.RatePerDistance), 1e6)
	case e.InheritVelocity != 0 && e.Speed == effect.Range{} && e.hasChildOn(effect.OnPath), isStillRibbon(e.Emitter):
		return usualSpeed * pixel
	}
	return 0
}

func ringOfTargets(e *emitter, pixel float64) []mote.Target {
	targets := make([]mote.Target, targetCount)
	for i := range targets {
		y, x := math.Sincos(2 * math.Pi * float64(i) / targetCount)
		targets[i].Position = mote.Vec3{X: e.Offset.X + (targetDistance+targetRadius*x)*pixel, Y: e.Offset.Y + targetRadius*y*pixel, Z: e.Offset.Z}
		if e.Groups != nil {
			targets[i].Group = i % e.Groups.Count
		}
	}
	return targets
}

// withWalls adds a wall for each emitter whose children need a collider of the game's.
// It takes them in turn, since one emitter's wall may be what gives the next its particles.
func (s Scene) withWalls() (Scene, error) {
	waiting := slices.DeleteFunc(s.playing(), func(e *emitter) bool { return len(e.CollidesWith) == 0 || !e.hasChildOn(effect.OnCollision) })
	for len(waiting) > 0 {
		paths, err := s.longestPaths()
		if err != nil {
			return s, err
		}
		next := slices.IndexFunc(waiting, func(e *emitter) bool { return paths[e.id].from != paths[e.id].to })
		if next < 0 {
			break
		}
		e := waiting[next]
		s.Input.walls = append(s.Input.walls, wall{e, planeAcross(paths[e.id])})
		waiting = slices.Delete(waiting, next, next+1)
	}
	return s, nil
}

// path leads from where an emitter's first particle was seen to the farthest place that any reached.
type path struct{ from, to geom.Vec }

func squaredLength(v geom.Vec) float64 { return v.X*v.X + v.Y*v.Y + v.Z*v.Z }

func (p path) direction() geom.Vec { return p.to.Add(p.from.Scale(-1)) }

// longestPaths plays the scene at rest, and returns each emitter's path by its name.
func (s Scene) longestPaths() (map[string]path, error) {
	paths := map[string]path{}
	s.Move = mote.Vec3{}
	spans, _ := s.ActiveSpans()
	for _, span := range spans {
		err := s.Over(span, stepRate).eachParticle(func(p mote.Particle, _ geom.Vec) {
			at := geom.Vec(p.Position)
			known, ok := paths[p.Emitter]
			if !ok {
				paths[p.Emitter] = path{at, at}
			} else if longer := (path{known.from, at}); squaredLength(longer.direction()) > squaredLength(known.direction()) {
				paths[p.Emitter] = longer
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// planeAcross returns a plane halfway along a path, at right angles to the axis that the path follows most.
func planeAcross(p path) effect.Collider {
	d := p.direction()
	plane := effect.Collider{Type: effect.ColliderPlane, Point: mote.Vec3(p.from.Add(d.Scale(0.5))), Bounce: 0.5}
	switch max(math.Abs(d.X), math.Abs(d.Y), math.Abs(d.Z)) {
	case math.Abs(d.Y):
		plane.Normal.Y = -math.Copysign(1, d.Y)
	case math.Abs(d.X):
		plane.Normal.X = -math.Copysign(1, d.X)
	default:
		plane.Normal.Z = -math.Copysign(1, d.Z)
	}
	return plane
}

// DescribeInput says what [Scene.Driven] added, or returns "" if it added nothing.
func (s Scene) DescribeInput() string {
	var parts []string
	in := s.Input
	if in.Moves {
		unit := "pixels"
		if s.Effect.Dimensions() == 3 {
			unit = "metres"
		} else if NaturalZoom(s.Effect) > 1 {
			unit = "units"
		}
		way := "along x"
		if in.circle > 0 {
			way = "in a circle"
		}
		parts = append(parts, fmt.Sprintf("moved %s at %.6g %s a second", way, s.Move.X, unit))
	}
	if in.swings {
		parts = append(parts, fmt.Sprintf("swung through %g degrees, and back a second later", s.Controls.Swing))
	}
	if len(in.Bursts) > 0 {
		when := "each time the effect is played"
		if in.BurstRate > 0 {
			when = fmt.Sprintf("every %.3g s", 1/in.BurstRate)
		}
		parts = append(parts, fmt.Sprintf("a Burst of %d particles from emitter %s %s", burstCount, quoted(in.Bursts), when))
	}
	if in.pointer {
		parts = append(parts, fmt.Sprintf("the pointer pressed %d times a second", pressRate))
	}
	if len(in.parameters) > 0 {
		parts = append(parts, fmt.Sprintf("parameter %s set to 1", quoted(in.parameters)))
	}
	if len(in.targets) > 0 {
		parts = append(parts, fmt.Sprintf("a ring of targets %d pixels to the right", targetDistance))
	}
	for _, w := range in.walls {
		parts = append(parts, fmt.Sprintf("a collider across the path of emitter %q", w.emitter.id))
	}
	return strings.Join(parts, "; ")
}

func quoted(names []string) string {
	var list []string
	for _, name := range names {
		list = append(list, fmt.Sprintf("%q", name))
	}
	return strings.Join(list, " and ")
}
