package draw

import (
	"math"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
	"github.com/motefx/mote/internal/geom"
)

// These are a branch's greatest length, its width and its jitter, as shares of its beam's.
const branchLength, branchWidth, branchJitter = 0.4, 0.6, 0.4

// beam is the path of a beam or of one of its branches, in the world.
type beam struct {
	start, way, curve geom.Vec // way leads from the start to the end
	jitter, scale     float64
	segments          int
	slot              int32
	seed              uint64
}

// findPath sets the path of one of an instance's beams. It starts at the emitter or, for a child, at its particle.
func (d *Drawer) findPath(p *beam, slot int32, particle geom.Vec) {
	e := d.emitter
	p.slot, p.start, p.curve = slot, particle, e.VectorToWorld(slot, geom.Vec(e.Trail.Curve))
	if !e.IsChild {
		p.start = e.PointToWorld(slot, geom.Vec(e.Offset))
	}
	p.way, p.scale, p.segments = d.store.EndOf(slot, e).Sub(p.start), math.Abs(float64(e.Owners[slot].Scale)), e.Trail.Segments
	if !e.Is3D {
		p.way.Z = 0
	}
	p.jitter = min(e.Trail.Jitter*p.scale, p.way.Len()/4) // so that a short beam does not cross itself
}

// randomVector returns the vector that a seed stands for. Its parts run from -1 to 1.
func randomVector(seed uint64) geom.Vec {
	h := program.Mix(seed)
	return geom.Vec{X: float64(int16(h)), Y: float64(int16(h >> 16)), Z: float64(int16(h >> 32))}.Scale(1.0 / (1 << 15))
}

// sideways takes a vector of the instance's frame to the world's axes, and returns the part of it at right angles to a beam.
func (d *Drawer) sideways(p *beam, v geom.Vec) geom.Vec {
	e, way := d.emitter, p.way.Unit()
	if !e.Effect3D || !e.Is3D {
		v.Z = 0
	}
	v = e.VectorToWorld(p.slot, v).Scale(1 / p.scale)
	return v.Sub(way.Scale(way.Dot(v)))
}

// roughness is the size of a beam's bends, as a share of those that are twice as long.
const roughness = 0.8

// jitterAt returns a beam's jitter a share t of the way along it. It moves the middle of the beam at random, then the
// middle of each half, and so on down to the segments. A beam with fewer segments is thus a coarser form of the same path.
func (d *Drawer) jitterAt(p *beam, t float64) geom.Vec {
	var sum geom.Vec
	size := 1.0
	for parts := 1; parts < p.segments && p.jitter > 0; parts *= 2 {
		at := float64(t * float64(parts))
		part := math.Floor(at)
		weight := 2 * min(at-part, 1+part-at) * size
		sum, size = sum.Add(randomVector(p.seed+uint64(parts+int(part))).Scale(weight)), size*roughness
	}
	sum = d.sideways(p, sum)
	return sum.Scale(p.jitter / math.Sqrt(1+sum.Dot(sum))) // which is never more than the jitter
}

// drawBeam draws the particle at the start of b as a beam with its branches, and returns the row after them.
func (d *Drawer) drawBeam(b lane.Columns, input, row int) int {
	e, slot := d.emitter, store.OwnerOf(b)
	if d.drawRun(0, b, 1, input) == 0 {
		return row
	}
	d.setAxis(input, b)
	var p beam
	d.findPath(&p, slot, d.position(input))
	// The seed is the same in all of the instance's emitters, so that a glow can follow a core.
	age := float64(max(b[lane.Age]-float32(d.call.Back*e.Owners[slot].TimeScale), 0))
	strike := math.Floor(float64(age*e.StrikesPerStep) + 1e-6)
	p.seed = program.Join(program.Join(d.store.Slots[slot].Seed, uint64(program.Word(b[e.Ordinal]))), math.Float64bits(strike))
	seed := p.seed

	p.segments = min(p.segments, 1+d.spare)
	d.spare -= p.segments - 1
	head, segments := row, p.segments
	row = d.addBeam(&p, input, row)
	for i := head; i < row; i++ {
		d.applyCurves(i, program.Word(b[lane.Key]), 1-d.floats(batch.Along)[i])
	}

	way := p.way
	p.curve, p.jitter, p.segments = geom.Vec{}, p.jitter*branchJitter, (segments+2)/3
	for branch := 0; branch < e.Trail.Branches && d.spare > p.segments; branch++ {
		p.seed, p.way = program.Join(seed, uint64(branch)), way
		// It starts a whole number of eighths along the beam, where coarser forms of the path have a point too.
		root := head + (segments*(2+int(uint32(p.seed)%6))+4)/8
		direction := way.Unit().Add(d.sideways(&p, randomVector(p.seed)).Unit().Scale(0.7)).Unit()
		share := 0.7 + float64(0.3*randomVector(p.seed-1).X)
		p.start, p.way = d.position(root), direction.Scale(way.Len()*branchLength*share)
		first := row
		row = d.addBeam(&p, root, row)
		d.spare -= row - first
		for i := first; i < row; i++ {
			d.floats(batch.Width)[i] *= branchWidth * d.floats(batch.Along)[i]
		}
	}
	return row
}

// addBeam adds a path's points, from its end to its start, with the other columns of the row look. It returns the row after them.
func (d *Drawer) addBeam(p *beam, look, row int) int {
	for k := 0; k <= p.segments; k++ {
		t := 1 - float64(k)/float64(p.segments)
		d.mixRows(row+k, look, look, 0)
		d.setVector(batch.X, row+k, p.start.Add(p.way.Add(p.curve.Scale(4*(1-t))).Scale(t)).Add(d.jitterAt(p, t)))
		d.floats(batch.Along)[row+k] = float32(1 - t)
		if d.emitter.Trail.TextureLength > 0 {
			d.floats(batch.TextureU)[row+k] = float32(t * p.way.Len() / (d.emitter.TextureLength() * p.scale))
		}
	}
	d.floats(batch.Joined)[row] = 0
	return row + p.segments + 1
}

// includeBeam widens a box to hold a particle's beam, whose edges are at most radius from its path.
func (d *Drawer) includeBeam(box *Box, slot int32, particle geom.Vec, radius float64) {
	var p beam
	d.findPath(&p, slot, particle)
	radius += p.jitter
	if d.emitter.Trail.Branches > 0 {
		radius += float64(p.way.Len()*branchLength) + float64(p.jitter*branchJitter)
	}
	for _, at := range [...]geom.Vec{p.start, p.start.Add(p.way)} {
		box.include(at, radius)
		box.include(at.Add(p.curve), radius)
	}
}
