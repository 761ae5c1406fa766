package lane

// Plane bounds a view. Normal points out of it, at length 1.
type Plane struct {
	Normal Vec
	Offset float32
}

// View is what a camera sees.
type View struct{ Planes []Plane }

// beyond returns how far outside the view a point is, by its farthest plane.
func (v View) beyond(at Vec) float32 {
	d := float32(-Never)
	for _, p := range v.Planes {
		d = most(p.Normal.dot(at)+p.Offset, d)
	}
	return d
}

// OnLayer picks the particles of one layer.
type OnLayer struct {
	Owners []Instance
	Split  bool // some instances were played on a layer of their own
	// Layer is the one to pick, and Usual the emitter's.
	Layer, Usual float32
}

func (p OnLayer) has(b Columns) bool {
	on := true
	if p.Split {
		layer := p.Owners[bits(b[Owner])].Layer
		on = pick(layer < 0, p.Usual, layer) == p.Layer
	}
	return on
}

// Strayed reports the particles that are more than Margin outside a view.
type Strayed struct {
	Depth
	Frame // the world's
	View
	OnLayer
	Margin float32
}

// Lane describes the kernel.
func (p *Strayed) Lane(b, s Columns) bool {
	return p.has(b) && p.beyond(p.pointOut(s, p.load(b, Cols{X, Y, Z}))) > p.Margin
}

// Column is a column in a list.
type Column struct{ Col Col }

// Wrap keeps particles within Size of Center along one axis.
type Wrap struct {
	OnLayer
	Along        Col
	Others       []Column // that hold places along the same axis
	Center, Size float32
}

// Lane describes the kernel.
func (p *Wrap) Lane(b Columns) {
	if laps := floor((b[p.Along]-p.Center)/p.Size + 0.5); laps != 0 && p.has(b) {
		b[p.Along] = sane(b[p.Along] - laps*p.Size)
		for _, c := range p.Others {
			b[c.Col] = sane(b[c.Col] - laps*p.Size)
		}
	}
}

// Cull reports the sprites in a draw buffer that are wholly outside a view.
type Cull struct {
	Depth
	View
	Position      Cols
	Width, Height Col
	// PerWidth and PerHeight give the distance from the anchor to the farthest corner.
	PerWidth, PerHeight float32
}

// Lane describes the kernel.
func (p *Cull) Lane(d Columns) bool {
	return p.beyond(p.load(d, p.Position)) > abs(d[p.Width])*p.PerWidth+abs(d[p.Height])*p.PerHeight
}

// Older reports the particles of at least some age.
type Older struct {
	OnLayer
	Age float32
}

// Lane describes the kernel.
func (p *Older) Lane(b Columns) bool { return b[Age] >= p.Age && p.has(b) }

// Orphaned reports the particles of killed instances.
type Orphaned struct{ Owners []Instance }

// Lane describes the kernel.
func (p *Orphaned) Lane(b Columns) bool { return p.Owners[bits(b[Owner])].Killed > 0 }

// Owned reports the particles of one instance.
type Owned struct{ Owner uint32 }

// Lane describes the kernel.
func (p *Owned) Lane(b Columns) bool { return bits(b[Owner]) == p.Owner }
