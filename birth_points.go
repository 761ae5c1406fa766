package mote

import (
	"cmp"
	"image/color"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/geom"
)

// BirthPoint is a place for particles to be born at. Package points takes them from an image or a mesh.
type BirthPoint struct {
	// Position is in the effect's coordinates, so it moves, turns and scales with the instance.
	Position Vec3
	// Normal is the direction "outward" from it, at any length. Without one, that is away from the origin.
	Normal Vec3
	// Color multiplies the colour of its particles. The zero value changes nothing.
	Color color.NRGBA
}

// SetPoints takes the place of the file's points, for each emitter whose shape is "points". It copies
// them, and does not allocate. Particles that are already born stay as they are, and no points bring the file's back.
//
// It reports false, and changes nothing, if the effect has no such shape, a
// number is not finite, or [Config.MaxPoints] leaves no room. [World.Err] then says which.
func (i Instance) SetPoints(points []BirthPoint) bool {
	in, w := i.state(), i.world
	if in == nil || !w.accepts(in.Effect.TakesPoints, "SetPoints", `the effect has no shape of the type "points"`, "") {
		return false
	}
	for j := range points {
		p := &points[j]
		if !w.accepts(geom.Vec(p.Position).Within(scene.MaxNumber) && geom.Vec(p.Normal).Within(scene.MaxNumber), "SetPoints", badNumber, "") {
			return false
		}
	}
	if !w.accepts(w.sim.Store.SizePoints(i.slot, len(points)), "SetPoints", "the points do not fit in the world's MaxPoints", "") {
		return false
	}
	stored := w.sim.Store.GamePoints(in)
	for j := range stored {
		at, normal, to := geom.Vec(points[j].Position), geom.Vec(points[j].Normal), &stored[j]
		if !in.Effect.Is3D() {
			at.Z, normal.Z = 0, 0
		}
		to.Position, to.Normal, to.Tint = program.Vec(at), program.Vec(normal.Unit()), cmp.Or(program.Pack(points[j].Color), program.White)
	}
	w.sim.Changed(i.slot)
	return true
}
