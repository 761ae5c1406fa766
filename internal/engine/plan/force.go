package plan

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

// Force returns a checked force as kernels take it. Unless solid, it is in 2D.
func Force(f effect.Force, solid bool) lane.Force {
	force := lane.Force{
		Vortex: f.Type == effect.ForceVortex, Wind: f.Type == effect.ForceWind,
		Position: Vec(f.Position), Axis: unit(f.Axis), Strength: float32(f.Strength), Radius: float32(f.Radius),
	}
	if force.Vortex && !solid {
		force.Axis = lane.Vec{Z: 1}
	}
	return force
}

// Surface returns what a solid does to particles, as kernels take it.
func Surface(bounce, friction float64, response effect.Response) lane.Surface {
	s := lane.Surface{Bounce: float32(bounce), Friction: float32(friction)}
	switch response {
	case effect.ResponseStick:
		s.Response = lane.Stick
	case effect.ResponseDie:
		s.Response = lane.Die
	}
	return s
}

// Collider returns a checked collider as kernels take it. Unless solid, it is in 2D.
func Collider(c effect.Collider, solid bool) lane.Solid {
	s := lane.Solid{
		Box: c.Type == effect.ColliderBox, Ball: c.Type == effect.ColliderSphere, Center: Vec(c.Center),
		Normal: unit(c.Normal), Half: Vec(effect.Vec3(geom.Vec(c.Size).Scale(0.5))), Radius: float32(c.Radius),
		Surface: Surface(c.Bounce, c.Friction, c.Response),
	}
	if c.Type == effect.ColliderPlane {
		s.Center = Vec(c.Point)
	}
	if !solid {
		s.Half.Z = 1e20
	}
	return s
}

// beats is about how many times the noise changes before it repeats.
const beats = 32

// waves returns curl noise whose swirls are about scale wide, with a mean square of strength squared.
func waves(n *effect.Noise, solid bool) []lane.Wave {
	const golden = 137.50776405003785 // degrees: no two waves line up
	list := make([]lane.Wave, 5)
	if solid {
		list = make([]lane.Wave, 7)
	}
	push := n.Strength * math.Sqrt(2/float64(len(list)))
	for i := range list {
		k := float64(i)
		sin, cos := geom.SinCos(float64(k*golden) + 23)
		along, across := geom.Vec{X: cos, Y: sin}, geom.Vec{X: -sin, Y: cos}
		if solid {
			rise := (k + 0.5) / float64(len(list))
			along = along.Scale(math.Sqrt(1 - float64(rise*rise))).Add(geom.Vec{Z: rise})
			across = geom.About(along, k*101).Turn(across)
		}
		number := (0.36 + float64(0.4*float64(i*3%len(list)))/float64(len(list))) / n.Scale
		list[i] = lane.Wave{
			Number: Vec(effect.Vec3(along.Scale(number))), Push: Vec(effect.Vec3(across.Scale(push))),
			Phase: float32(k * k * 0.37), Beats: float32((beats/3 + 2*i + 1) * (1 - i%2*2)),
		}
	}
	return list
}
