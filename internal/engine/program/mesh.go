package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// MeshPose is what is fixed of a textured mesh's orientation. The mesh spins about
// Axis, is turned by Lean, and then stands in the frame that Stance names.
type MeshPose struct {
	Axis   geom.Vec
	Lean   geom.Quat
	Stance Stance
}

// Stance is the frame in which a textured mesh stands.
type Stance uint8

// The stances. The last three are those of a sprite, with x to its right, y up and z towards the viewer.
const (
	InInstance  Stance = iota // the kernel gives the instance's orientation
	AlongMotion               // the kernel gives the direction of y
	OnScreen
	FacingCamera
	FacingAboutAxis // the kernel gives the direction of y
)

func isFlat(mesh effect.Mesh) bool { return mesh == effect.MeshRing || mesh == effect.MeshArc }

func (p *Program) isSolid() bool { return Solid(p.Mesh) != nil }

func (p *Program) isTexturedMesh() bool { return p.Mesh != effect.MeshNone && !p.isSolid() }

// isHollow reports whether it draws a cylinder, a cone or a sphere.
func (p *Program) isHollow() bool { return p.isTexturedMesh() && !isFlat(p.Mesh) }

// liesInFrame reports whether a sprite or a textured mesh stands without regard to the camera.
func (p *Program) liesInFrame() bool {
	return p.Effect3D && (p.Facing == effect.FacingPlane || p.isHollow())
}

// compileMesh comes after the size and the rotation, and adds to what they set.
func (p *Program) compileMesh() {
	if p.Mesh == effect.MeshNone {
		return
	}
	p.SpriteMaterial.Kind, p.SpriteMaterial.Geometry = Meshes, Solid(p.Mesh)
	if p.isSolid() {
		return
	}
	geometry, reach := newGeometry(p.Emitter)
	p.SpriteMaterial.Geometry, p.Draw.Cull = geometry, lane.Cull{PerHeight: float32(reach)}
	p.Sprites |= batch.Of(batch.Depth, batch.Rotation, batch.TurnX, batch.TurnY, batch.TurnZ, batch.TurnW)

	stage, size, shape := &p.Draw.Mesh, &p.Draw.Size, &p.MeshShape
	stage.On, stage.Depth, stage.EndDepth, stage.Grows, stage.OverLife = true, size.Size, size.EndSize, size.Grows, size.OverLife
	if shape.Depth != nil {
		stage.Depth, stage.Grows = p.scaled("depth", *shape.Depth, 1), false
	}
	if len(shape.DepthOverLife.Keys) > 0 {
		stage.OverLife = lane.Curves{}
		p.curves(&stage.OverLife, "depth curve", &shape.DepthOverLife, 1, 1)
	}
	if p.isHollow() && size.Stretched {
		size.Stretched, stage.Stretch = false, size.Stretch
	}
	p.compileMeshPose()
	stage.WritesAngle = p.MeshPose.Stance != InInstance
}

func (p *Program) compileMeshPose() {
	pose, x, z := &p.MeshPose, geom.Vec{X: 1}, geom.Vec{Z: 1}
	switch {
	case !p.Is3D:
		pose.Stance = OnScreen
	case p.liesInFrame() && p.Align == effect.AlignVelocity:
		pose.Stance = AlongMotion
	case p.liesInFrame():
		pose.Stance = InInstance
	case p.Draw.Orient.On:
		pose.Stance = FacingAboutAxis
	default:
		pose.Stance = FacingCamera
	}

	// rest is how the mesh stands with no tilt and no roll.
	rest := geom.Identity
	pose.Axis, p.SpriteMaterial.Facing = geom.Vec{Y: 1}, effect.FacingCamera
	switch {
	case isFlat(p.Mesh):
		pose.Axis = z
		if p.liesInFrame() {
			rest, p.SpriteMaterial.Facing = geom.About(x, -90), effect.FacingPlane
		}
	case pose.Stance == InInstance:
		rest = geom.FromUp(geom.Vec(p.Axis).Unit())
	case !p.Effect3D && p.Align != effect.AlignNone: // it is the sprite's +x that is aligned
		rest = geom.About(z, -90)
	}
	pose.Lean = rest.Mul(geom.About(z, -p.MeshShape.Roll)).Mul(geom.About(x, p.MeshShape.Tilt))
}
