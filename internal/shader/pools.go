package shader

import (
	"cmp"
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/geom"
)

// pool is one buffer of particles: those of an emitter, with or without reduced motion.
// A child emitter has a pool for each kind of parent, in which each parent has its own slots.
type pool struct {
	*program.Program
	index int // of its emitter
	calm  bool
	call  lane.StepCall

	parent     *pool
	childIndex int // in its parent's Children
	children   []*pool
}

// maxPools bounds the pools of an effect, whose children can branch without limit.
const maxPools = 512

// listPools lists the pools that play, each before its children.
func (c *compiler) listPools() {
	for _, calm := range []bool{false, true} {
		for i := range c.source.Emitters {
			if e := &c.source.Emitters[i]; (e.Emits() || e.AddsAtPointer() && !e.IsChild) && c.playing(i, calm) == i && (calm || !e.IsCalm) {
				c.addPool(&pool{index: i, calm: calm})
			}
		}
	}
}

// playing returns the emitter that plays for one, which is itself unless a calm one takes its place.
func (c *compiler) playing(i int, calm bool) int {
	if other := c.source.Emitters[i].CalmIndex; calm && other >= 0 {
		return other
	}
	return i
}

func (c *compiler) addPool(p *pool) {
	p.Program = program.Compile(c.source, p.index, program.Target{StepRate: stepRate, Is3D: c.is3D})
	if p.HasPoints() { // the shader picks the point, as it has no spawner
		p.Birth.Given.On, p.Birth.Launch.Normals = false, false
		p.CompilePath()
		p.Birth.Path.Which = lane.Range{}
	}
	p.Tune(&program.Settings{Density: 1, Trails: 1, ReducedMotion: p.calm})
	if p.Density == 0 || p.IsCalm && !p.calm || p.parent != nil && p.each() == 0 || len(c.pools) > maxPools {
		return
	}
	for i := range p.Step.Forces.Noise.Waves {
		w := &p.Step.Forces.Noise.Waves[i]
		roundOff(&w.Number.X, &w.Number.Y, &w.Number.Z, &w.Push.X, &w.Push.Y, &w.Push.Z)
	}
	p.Bind(&program.Surroundings{HasView: true}, &p.call)
	c.pools = append(c.pools, p)
	if p.parent != nil {
		p.parent.children = append(p.parent.children, p)
	}
	for k, child := range p.ChildIndex {
		c.addPool(&pool{index: c.playing(child, p.calm), calm: p.calm, parent: p, childIndex: k})
	}
}

// trigger returns what starts the pool's particles, which is nothing unless they are children.
func (p *pool) trigger() effect.Child {
	if p.parent == nil {
		return effect.Child{}
	}
	return p.parent.Children[p.childIndex]
}

// pathIndex returns which of its parent's kinds of children along a path the pool holds.
func (p *pool) pathIndex() (n int) {
	for _, child := range p.parent.Children[:p.childIndex] {
		n += pick(child.On == effect.OnPath, 1, 0)
	}
	return n
}

// bounces reports whether the pool's particles go on after meeting some collider.
func (p *pool) bounces() bool {
	return slices.ContainsFunc(p.call.Colliders, func(set lane.ColliderSet) bool {
		return slices.ContainsFunc(set.List, func(c lane.Collider) bool { return c.Response == lane.Bounce })
	})
}

// each returns how many children each trigger starts.
func (p *pool) each() float64 { return spawn.Thin(p.trigger().Count, p.Density) }

// slotsEach returns the slots of each parent. The children along a path take theirs in turn,
// so there must be enough for the marks that a parent can pass while one of them or of their own children lives.
func (p *pool) slotsEach() float64 {
	if p.trigger().On != effect.OnPath {
		return p.each()
	}
	seconds := min(p.horizon(), p.parent.life()) / stepRate
	return p.each() * math.Ceil(p.parent.fastest()*seconds/p.trigger().Spacing+1)
}

// life returns the most steps for which a particle needs its slot, which may be infinite.
func (p *pool) life() float64 {
	return math.Ceil(p.LongestLife()*stepRate) + 2
}

// horizon is life for a particle and its descendants.
func (p *pool) horizon() (steps float64) {
	for _, child := range p.children {
		steps = max(steps, child.horizon())
	}
	return steps + p.life()
}

// occupancy returns the most steps from when a slot is given out until it is free. A child's is given out with its parent's.
func (p *pool) occupancy() float64 {
	if p.parent == nil {
		return p.life()
	}
	return p.parent.occupancy() + p.life()
}

// fastest returns a speed, in the effect's units, that no particle passes. It is infinite if none is known.
func (p *pool) fastest() float64 {
	speed, push := most(p.Speed), geom.Vec(p.Gravity).Len()+most(p.RadialAcceleration)+most(p.TangentialAcceleration)
	for _, force := range p.Forces {
		push += math.Abs(force.Strength)
	}
	for _, wave := range p.Step.Forces.Noise.Waves {
		push += program.Wide(wave.Push).Len()
	}
	push += max(-p.Damping.Min, 0)
	if p.OrbitalSpeed != (effect.Range{}) { // the speed grows with the distance from the emitter
		return math.Inf(1)
	}
	if push > 0 {
		speed += push * p.life() / stepRate
	}
	if inherited := p.trigger().InheritVelocity; inherited != 0 {
		speed += math.Abs(inherited) * p.parent.fastest()
	}
	if p.SpeedParameter >= 0 || p.parent == nil && p.InheritVelocity != 0 {
		speed = math.Inf(1)
	}
	if p.MaxSpeed > 0 {
		speed = min(speed, p.MaxSpeed)
	}
	speed = speed*max(highest(&p.SpeedOverLife), 1) + math.Abs(float64(p.Step.Pointer.Speed))
	if v := p.VelocityOverLife; v != nil {
		speed += highest(&v.X) + highest(&v.Y) + highest(&v.Z)
	}
	if o := p.Orbit; o != nil {
		if len(o.RadiusOverLife.Keys)+len(o.AngleOverLife.Keys)+len(p.LifetimeOverTime.Keys) > 0 {
			return math.Inf(1)
		}
		radius := max(most(o.Radius), most(*cmp.Or(o.EndRadius, &o.Radius)))
		speed += radius * most(o.Speed) * math.Pi / 180
		if o.EndRadius != nil && !p.Forever {
			speed += 2 * radius / p.Lifetime.Min
		}
	}
	return speed
}

// most returns the largest size of a range's values, and highest that of a curve's.
func most(r effect.Range) float64 { return max(math.Abs(r.Min), math.Abs(r.Max)) }

func highest(c *effect.Curve) (size float64) {
	for _, key := range slices.Concat(c.Keys, c.Or) {
		size = max(size, math.Abs(key.Value))
	}
	return size
}

// mostBirths returns a bound on the pool's births within any run of so many steps. It is infinite if none is known.
func (p *pool) mostBirths(steps float64) float64 {
	if p.parent != nil {
		return p.slotsEach() * p.parent.mostBirths(steps+p.parent.life())
	}
	if p.RateParameter >= 0 || p.RatePerDistance > 0 || p.PerView != (effect.Vec3{}) || p.AddsAtPointer() {
		return math.Inf(1)
	}
	births := float64(p.MinParticles)
	if p.Rate > 0 {
		births += math.Ceil(p.Rate * program.Peak(&p.RateOverTime) * min(steps, p.Schedule.End-p.Schedule.Delay) / stepRate)
	}
	for i := range p.Schedule.Bursts {
		burst := &p.Schedule.Bursts[i]
		births += float64(burst.Count) * burst.MostWithin(steps)
	}
	return births
}

// requests returns the most runs of births that the pool asks for in a step.
func (p *pool) requests() (n int) {
	for i := range p.Schedule.Bursts {
		n += int(min(p.Schedule.Bursts[i].PerStep(), maxVectors)) + 1
	}
	for _, stream := range []bool{p.Rate > 0, p.RatePerDistance > 0, p.MinParticles > 0, p.AddsAtPointer(), p.AddsAtPointer()} {
		if stream {
			n++
		}
	}
	return n
}

// wraps reports whether the pool's particles wrap along an axis, from 0 to 2.
func (p *pool) wraps(axis int) bool {
	return component(geom.Vec(p.Wrap), axis) > 0 && !p.Local && (axis < 2 || p.Is3D) || p.WrapsAtEdges(axis)
}

func (p *pool) wrapsAtAll() bool { return p.wraps(0) || p.wraps(1) || p.wraps(2) }

// stretches reports whether the pool's particles follow the view as its size changes.
func (p *pool) stretches() bool {
	return p.Shape.Type == effect.ShapeView && p.Shape.Edge == "" && p.Shape.Part == nil && (p.Forever || p.MinParticles > 0)
}

func component(v geom.Vec, axis int) float64 { return [3]float64{v.X, v.Y, v.Z}[axis] }
