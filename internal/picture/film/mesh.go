package film

import (
	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// hasFixedMeshes reports whether a batch holds textured meshes that stand the same way for any camera.
func hasFixedMeshes(batch mote.Batch) bool {
	m := batch.Material()
	facesCamera := (m.Mesh == effect.MeshRing || m.Mesh == effect.MeshArc) && m.Facing != effect.FacingPlane
	return batch.Depth() != nil && (batch.View().Flat || !facesCamera)
}

// scaledVertex returns a vertex of a batch's textured mesh at the size of entry i.
func scaledVertex(batch mote.Batch, i, vertex int) geom.Vec {
	p := &batch.Material().Geometry.Vertices[vertex].Position
	return geom.Vec{X: float64(p[0] * batch.Width()[i]), Y: float64(p[1] * batch.Height()[i]), Z: float64(p[2] * batch.Depth()[i])}
}

// meshReach returns the distance from a textured mesh's position to its farthest vertex.
func meshReach(batch mote.Batch, i int) (farthest float64) {
	for k := range batch.Material().Geometry.Vertices {
		farthest = max(farthest, scaledVertex(batch, i, k).Len())
	}
	return farthest
}

// includeMesh is include for the vertices of entry i. They may all lie to one side of its position, as a column's do.
func (m *Measurement) includeMesh(batch mote.Batch, i int, at geom.Vec) (whole sample) {
	x, y, z, w := batch.Orientation()
	turn := geom.Quat{X: float64(x[i]), Y: float64(y[i]), Z: float64(z[i]), W: float64(w[i])}
	for k := range batch.Material().Geometry.Vertices {
		offset := turn.Turn(scaledVertex(batch, i, k))
		if !m.is3D() {
			offset.Z = 0
		}
		s := m.include(at.Add(offset), 0, 0)
		if k == 0 {
			whole = s
		}
		for side, out := range s.bounds {
			whole.bounds[side] = max(whole.bounds[side], out)
		}
		whole.depth = max(whole.depth, s.depth)
	}
	whole.radius = max(whole.bounds[0]+whole.bounds[1], whole.bounds[2]+whole.bounds[3]) / 2
	return whole
}
