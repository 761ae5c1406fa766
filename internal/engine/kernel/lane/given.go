package lane

// Given is the stage of [Birth] for an emitter whose places the spawner picks, and leaves in scratch columns.
type Given struct {
	Optional
	Keys     Cols // take the place of [Newborn.U], V and W
	Place    Cols // where no shape's stage follows
	Tint     Col
	Lifetime Col // a factor
}

// Run is the stage.
func (p *Given) Run(c *BirthCall, b, d Columns, s *Newborn) {
	s.U, s.V, s.W = bits(d[p.Keys.X]), bits(d[p.Keys.Y]), bits(d[p.Keys.Z])
	s.Place = c.load(d, p.Place)
	b[Life] = clamp(b[Life]*d[p.Lifetime], 1e-6, Never)
	if c.Tinted {
		b[Tint] = d[p.Tint]
	}
}

// SurfaceFrame is the scratch columns in which the spawner gives [Launch] the frame of the surface that a parent hit.
type SurfaceFrame struct {
	X, Y, Z  Cols
	Cos, Sin Col // of the angle that is added to a 2D sprite's
}

// mul returns the turn r followed by q.
func (q Quat) mul(r Quat) Quat {
	a, b := Vec{q.X, q.Y, q.Z}, Vec{r.X, r.Y, r.Z}
	v := b.times(q.W).add(a.times(r.W)).add(a.cross(b))
	return Quat{v.X, v.Y, v.Z, q.W*r.W - a.dot(b)}
}

// onSurface returns the orientation of a particle that has a surface's, in some columns. Its instance's is q.
func (c *Pool) onSurface(b Columns, columns QuatCols, q Quat, scale float32) Quat {
	own := Quat{b[columns.X], b[columns.Y], b[columns.Z], b[columns.W]}
	if c.Local {
		mirror := pick(scale < 0, -1, 1)
		own = q.mul(Quat{own.X, own.Y * mirror, own.Z * mirror, own.W})
	}
	return own
}
