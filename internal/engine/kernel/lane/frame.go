package lane

// frame takes points between the pool's coordinates and the other ones: the
// instance's for particles that live in the world, and the world's for
// particles that live in their instance.
type frame struct {
	origin, x, y, z Vec
	scale           float32
}

func frameOf(s Columns) frame {
	return frame{
		Vec{s[frameX], s[frameY], s[frameZ]},
		Vec{s[frameXX], s[frameXY], s[frameXZ]},
		Vec{s[frameYX], s[frameYY], s[frameYZ]},
		Vec{s[frameZX], s[frameZY], s[frameZZ]},
		s[frameScale],
	}
}

func (f frame) turnIn(v Vec) Vec  { return f.x.times(v.X).add(f.y.times(v.Y)).add(f.z.times(v.Z)) }
func (f frame) turnOut(v Vec) Vec { return Vec{f.x.dot(v), f.y.dot(v), f.z.dot(v)} }

func (d Depth) axes(o Instance, origin Vec) frame {
	f := frame{Vec{origin.X, origin.Y, 0}, Vec{o.Right.X, o.Right.Y, 0}, Vec{o.Up.X, o.Up.Y, 0}, Vec{0, 0, 1}, o.Scale}
	if d.Deep {
		f.origin.Z, f.x.Z, f.y.Z, f.z = origin.Z, o.Right.Z, o.Up.Z, o.Out
	}
	return f
}

// Frames fetches each particle's frame from its owner.
type Frames struct {
	Depth
	Local  bool
	Owners []Instance
}

// Lane describes the kernel.
func (p *Frames) Lane(b, s Columns) {
	o := p.Owners[bits(b[Owner])]
	f := p.axes(o, o.Origin)
	if p.Local {
		f = frame{
			f.turnOut(f.origin).times(-1 / f.scale),
			Vec{f.x.X, f.y.X, f.z.X}, Vec{f.x.Y, f.y.Y, f.z.Y}, Vec{f.x.Z, f.y.Z, f.z.Z},
			1 / f.scale,
		}
	}
	Cols{frameX, frameY, frameZ}.set(s, f.origin)
	Cols{frameXX, frameXY, frameXZ}.set(s, f.x)
	Cols{frameYX, frameYY, frameYZ}.set(s, f.y)
	Cols{frameZX, frameZY, frameZZ}.set(s, f.z)
	s[frameScale] = f.scale
}

// Frame says that a kernel's parameters are in the other coordinates, not the
// pool's. [Frames] must then have run.
type Frame struct{ Framed bool }

func (p Frame) pointIn(s Columns, v Vec) Vec {
	if p.Framed {
		f := frameOf(s)
		v = f.turnIn(v).times(f.scale).add(f.origin)
	}
	return v
}

func (p Frame) pointOut(s Columns, v Vec) Vec {
	if p.Framed {
		f := frameOf(s)
		v = f.turnOut(v.sub(f.origin)).times(1 / f.scale)
	}
	return v
}

func (p Frame) vectorIn(s Columns, v Vec) Vec {
	if p.Framed {
		f := frameOf(s)
		v = f.turnIn(v).times(f.scale)
	}
	return v
}

func (p Frame) vectorOut(s Columns, v Vec) Vec {
	if p.Framed {
		f := frameOf(s)
		v = f.turnOut(v).times(1 / f.scale)
	}
	return v
}

// axesIn takes a vector in world axes and the effect's units to the pool's.
func (p Frame) axesIn(s Columns, v Vec) Vec {
	if p.Framed {
		v = frameOf(s).turnIn(v)
	}
	return v.times(s[Unit])
}
