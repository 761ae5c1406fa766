package shader

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/motefx/mote/effect"
)

const (
	// maxVectors bounds the array V. Every device has room for this many uniforms, beside the runtime's.
	maxVectors = 200
	// maxLife bounds the steps for which the script remembers births.
	maxLife = 3600 * stepRate
	// maxLinked bounds the particles of one emitter with links, as the shader tries every pair.
	maxLinked = 4096
	// maxSlots is the most that the runtime gives one buffer.
	maxSlots = 1 << 24
)

// refuse notes that the GPU cannot play a field of a pool's emitter.
func (c *compiler) refuse(p *pool, field, cause string) {
	fault := effect.Error{Path: fmt.Sprintf("emitters[%d].%s", p.index, field), Cause: "the GPU cannot play " + cause}
	if !slices.Contains(c.faults, fault) {
		c.faults = append(c.faults, fault)
	}
}

// checkPools refuses the fields that are played, but not together with some others.
func (c *compiler) checkPools() {
	switch {
	case !c.any(func(p *pool) bool { return !p.calm }):
		c.faults = append(c.faults, effect.Error{Path: "emitters", Cause: "the GPU cannot play an effect that emits nothing by itself"})
	case len(c.pools) > maxPools:
		c.faults = append(c.faults, effect.Error{Path: "emitters", Cause: "the GPU cannot play so many kinds of children"})
	default:
		for _, p := range c.pools {
			c.checkCounts(p)
			c.checkLinks(p)
			c.checkChildren(p)
			c.checkPlace(p)
		}
	}
}

// poolsOfEmitter returns the pools that hold the particles of a pool's emitter: one for each kind of parent.
func (c *compiler) poolsOfEmitter(p *pool) []*pool {
	return slices.DeleteFunc(slices.Clone(c.pools), func(other *pool) bool { return other.index != p.index || other.calm != p.calm })
}

// checkCounts refuses what depends on how many particles are alive, which only the GPU knows unless they never die.
func (c *compiler) checkCounts(p *pool) {
	immortal := p.Forever && p.Stuck == 0 && p.KillMargin == nil && p.parent == nil
	if p.MinParticles > 0 && p.parent == nil && !immortal {
		c.refuse(p, "minParticles", "this for particles that die")
	}
	var mostAlive float64
	for _, other := range c.poolsOfEmitter(p) {
		mostAlive += other.mostBirths(other.life() - 1)
	}
	if p.MaxParticles > 0 && !immortal && mostAlive > float64(p.MaxParticles) {
		c.refuse(p, "maxParticles", "a limit that particles which die may reach")
	}
	keepsEmitting := math.IsInf(p.Schedule.Last, 1) && (p.Rate > 0 || p.RatePerDistance > 0 || len(p.Bursts) > 0 && math.IsInf(p.mostBirths(math.Inf(1)), 1))
	switch occupancy := p.occupancy(); {
	case p.Forever && p.parent == nil && p.MaxParticles == 0 && keepsEmitting:
		c.refuse(p, "lifetime", "endless births that live forever, without maxParticles")
	case p.Forever && p.parent != nil:
		c.refuse(p, "lifetime", "children that live forever")
	case occupancy > maxLife && !math.IsInf(occupancy, 1):
		c.refuse(p, "lifetime", "a lifetime of more than an hour, except \"forever\"")
	}
	if requestSize*p.requests() > maxVectors/2 {
		c.refuse(p, "bursts", "so many bursts, or so many repeats in one step")
	}
}

// fewLinks is the lines for each particle below which a limit on them is meant to show, and not only to guard the frame's time.
const fewLinks = 4

func (c *compiler) checkLinks(p *pool) {
	if p.Links == nil {
		return
	}
	most := p.mostBirths(p.life())
	if p.MaxParticles > 0 {
		most = min(most, float64(p.MaxParticles))
	}
	if math.IsInf(most, 1) { // the script will check
		most = max(float64(p.MinParticles), p.Rate*min(p.LongestLife(), 1))
	}
	switch {
	case len(c.poolsOfEmitter(p)) > 1:
		c.refuse(p, "links", "links between children that are started in more than one way")
	case most > maxLinked:
		c.refuse(p, "links", fmt.Sprintf("links between more than %d particles", maxLinked))
	case float64(p.Links.Max) < min(fewLinks*most, most*(most+1)/2):
		c.refuse(p, "links.max", fmt.Sprintf("a limit of fewer than %d lines for each particle", fewLinks))
	}
}

func (c *compiler) checkChildren(p *pool) {
	if p.parent == nil {
		return
	}
	switch field, on := fmt.Sprintf("children[%d]", p.childIndex), p.trigger().On; {
	case on == effect.OnCollision && p.parent.bounces():
		c.refuse(p.parent, field, "children at the collisions of a particle that bounces")
	case on == effect.OnPath && p.parent.wrapsAtAll():
		c.refuse(p.parent, field, "children along a path that wraps")
	case math.IsInf(p.slotsEach(), 1), math.IsNaN(p.slotsEach()):
		c.refuse(p.parent, field, "children along the path of a particle whose speed has no known limit")
	case p.slotsEach() > maxSlots:
		c.refuse(p.parent, field, "so many children")
	}
	if p.RateParameter >= 0 {
		c.refuse(p, "scaleBy.rate", "this for children")
	}
	if p.Groups != nil {
		c.refuse(p, "groups", "this for children")
	}
	if p.HasPoints() && len(p.Points) > 1 {
		c.refuse(p, "shape.points", "this for children")
	}
	if p.stretches() {
		c.refuse(p, "shape", "children that stretch with the view")
	}
}

func (c *compiler) checkPlace(p *pool) {
	if p.Screen != c.pools[0].Screen || p.Screen && c.is3D {
		c.refuse(p, "space", "\"screen\" in 3D, or beside other spaces")
	}
	if p.Local && p.InheritVelocity != 0 {
		c.refuse(p, "inheritVelocity", "this in local space")
	}
	if p.Local && p.AddsAtPointer() {
		c.refuse(p, "pointer", "births at the pointer in local space")
	}
	if p.KillMargin != nil && c.is3D {
		c.refuse(p, "killMargin", "this in 3D")
	}
	if p.SortByDepth && c.is3D && p.KeepsOrder() {
		c.refuse(p, "sortByDepth", "this with a blend in which the order shows")
	}
	if p.Trail != nil && (p.wrapsAtAll() || p.stretches()) {
		c.refuse(p, "trail", "trails that wrap, or that stretch with the view")
	}
	if c.is3D && p.Shape.Type == effect.ShapeView {
		c.refuse(p, "shape", "the view's shape in 3D")
	}
}

// refuseSize notes that a pool has more numbers than V has room for, most of them in some field.
func (c *compiler) refuseSize(p *pool, field string) {
	c.refuse(p, field, "so many items, as its uniforms have no room for them")
}

func (p *pool) largestStepField() string {
	sizes := map[string]int{
		"shape.points": 2 * len(p.Points), "forces": 2 * len(p.Forces), "colliders": 3 * len(p.Colliders), "bursts": requestSize * p.requests(),
		"speedOverLife": keys(p.SpeedOverLife), "turnOverLife": keys(p.TurnOverLife),
	}
	if v := p.VelocityOverLife; v != nil {
		sizes["velocityOverLife"] = keys(v.X, v.Y, v.Z)
	}
	if p.Orbit != nil {
		sizes["orbit"] = 2 * keys(p.Orbit.RadiusOverLife, p.Orbit.AngleOverLife)
	}
	return largest(sizes)
}

func (l *look) largestLookField() string {
	sizes := map[string]int{
		"sprite": 3 * len(l.picture.frames), "sizeOverLife": keys(l.SizeOverLife), "heightOverLife": keys(l.HeightOverLife),
		"rotationOverLife": keys(l.RotationOverLife), "colorOverLife": 2 * (len(l.ColorOverLife.Keys) + len(l.ColorOverLife.Or)),
	}
	if l.kind == trails {
		sizes["trail"] = keys(l.Trail.WidthOverLength) + 2*len(l.Trail.ColorOverLength.Keys)
	}
	return largest(sizes)
}

func keys(curves ...effect.Curve) (n int) {
	for _, c := range curves {
		n += len(c.Keys) + len(c.Or)
	}
	return n
}

func largest(sizes map[string]int) string {
	return slices.MaxFunc(slices.Sorted(maps.Keys(sizes)), func(a, b string) int { return sizes[a] - sizes[b] })
}
