package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

func (p *Program) compileLaunch() {
	seed, launch := &p.Birth.Seed, &p.Birth.Launch
	seed.Life, seed.ByParameter = p.steps("lifetime", p.Lifetime), p.SizeParameter >= 0
	if p.Forever {
		seed.Life = lane.Range{Middle: lane.Never}
	}
	_, cos := geom.SinCos(p.Spread / 2)
	launch.Effect3D, launch.Outward, launch.Even = p.Effect3D, p.Direction.Outward, p.EvenSpread
	launch.Aligned, launch.ByParameter = p.Align == effect.AlignLaunch, p.SpeedParameter >= 0
	launch.Offset, launch.Axis = vec(p.Offset), Vec(p.Heading())
	launch.Spread = p.random("spread", -p.Spread/720, p.Spread/720)
	launch.Cone = lane.Sphere{Rise: p.random("spread", 1, cos), Around: uniform("spread around", 0, 1)}
	launch.Any, launch.Speed = anyDirection("outward", p.Effect3D), p.scaled("speed", p.Speed, 1)
	p.Labelled = p.EvenSpread || seed.ByParameter || launch.ByParameter
	if p.Groups != nil {
		p.Group = p.addLabel("group", 0)
	}
}

// Heading returns the unit vector of the emitter's direction. For "outward" it is up.
func (p *Program) Heading() geom.Vec {
	switch d := &p.Direction; {
	case p.Effect3D && d.Outward:
		return geom.Vec{Y: 1}
	case p.Effect3D:
		return geom.Vec(d.Vector).Unit()
	case d.Outward:
		return geom.Vec{Y: -1}
	}
	sin, cos := geom.SinCos(p.Direction.Angle)
	return geom.Vec{X: cos, Y: sin}
}

// GroupCount returns how many groups the emitter's particles are dealt into, which is at least one.
func (p *Program) GroupCount() int {
	if p.Groups == nil {
		return 1
	}
	return p.Groups.Count
}

// GroupOf returns the group of the particle at the start of b.
func (p *Program) GroupOf(b lane.Columns) uint32 {
	if p.Group == 0 {
		return 0
	}
	return uint32(min(max(b[p.Group], 0), float32(p.GroupCount()-1)))
}
