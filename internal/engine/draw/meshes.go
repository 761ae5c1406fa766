package draw

import (
	"math"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// orientMeshes gives some rows of textured meshes their whole orientation, from the parts that the kernel wrote.
func (d *Drawer) orientMeshes(row, end int, eye *geom.Vec) {
	const degrees = 180 / math.Pi
	pose := &d.emitter.MeshPose
	for ; row < end; row++ {
		mem, at := d.buffer.Mem[row:], &d.buffer.Offset
		x, y, z, w, rotation := &mem[at[batch.TurnX]], &mem[at[batch.TurnY]], &mem[at[batch.TurnZ]], &mem[at[batch.TurnW]], &mem[at[batch.Rotation]]
		up, angle := geom.Vec{X: float64(*x), Y: float64(*y), Z: float64(*z)}, float64(*w)
		var frame geom.Quat
		switch pose.Stance {
		case program.InInstance:
			frame, angle = geom.Quat{X: up.X, Y: up.Y, Z: up.Z, W: angle}, 0
		case program.AlongMotion:
			frame = geom.FromUp(up.Unit())
		case program.OnScreen:
			frame = geom.Quat{X: 1} // y runs down, and z away from the viewer
		default:
			position := geom.Vec{X: float64(mem[at[batch.X]]), Y: float64(mem[at[batch.Y]]), Z: float64(mem[at[batch.Z]])}
			if toEye := eye.Sub(position).Unit(); pose.Stance == program.FacingCamera {
				frame = facing(toEye)
			} else {
				frame = facingAbout(up.Unit(), toEye)
			}
		}
		if pose.Stance >= program.OnScreen {
			frame = frame.Mul(geom.About(geom.Vec{Z: -1}, float64(angle*degrees)))
		}
		lean := pose.Lean
		if mem[at[batch.Width]] < 0 {
			lean.Y, lean.Z = -lean.Y, -lean.Z
		}
		q := frame.Mul(lean).Mul(geom.About(pose.Axis, float64((angle-float64(*rotation))*degrees)))
		*x, *y, *z, *w, *rotation = float32(q.X), float32(q.Y), float32(q.Z), float32(q.W), 0
	}
}

// facing returns the orientation whose +z is the unit vector toEye, and whose +x is level.
func facing(toEye geom.Vec) geom.Quat {
	return yaw(toEye).Mul(geom.Quat{X: -toEye.Y, W: 1 + geom.Vec{X: toEye.X, Z: toEye.Z}.Len()}.Unit())
}

// facingAbout returns the orientation whose +y is up, and whose +z is as near as it can be to toEye.
func facingAbout(up, toEye geom.Vec) geom.Quat {
	q := geom.FromUp(up)
	return q.Mul(yaw(geom.Quat{X: q.X, Y: q.Y, Z: q.Z, W: -q.W}.Turn(toEye)))
}

// yaw returns the turn about y that takes +z towards v.
func yaw(v geom.Vec) geom.Quat {
	length := geom.Vec{X: v.X, Z: v.Z}.Len()
	if v.Z < 0 { // the same turn, in a form that is exact where v is behind
		return geom.Quat{Y: length - v.Z, W: v.X}.Unit()
	}
	return geom.Quat{Y: v.X, W: length + v.Z}.Unit()
}
