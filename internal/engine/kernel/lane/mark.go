package lane

// Mark is the kernel that finds particles, for the engine's rarer jobs. A call turns on the stages that it needs.
type Mark struct {
	Layer    OnLayer
	Elapse   Elapse
	Older    Older
	Orphaned Orphaned
	Owned    Owned
	Flying   Flying
	Wrap     Wrap
	Strayed  Strayed
}

// Search is the state of [Mark].
type Search struct {
	Skipped bool // it is on another layer than the one asked for
	Marked  bool
}

// OnLayer makes the later stages skip the particles of other layers.
type OnLayer struct {
	Optional
	Layer float32
	Usual float32 // the emitter's
}

// Run is the stage.
func (p *OnLayer) Run(c *Pool, b, _ Columns, s *Search) {
	layer := c.Owners[c.owner(b)].Layer
	s.Skipped = pick(layer < 0, p.Usual, layer) != p.Layer
}

// Elapse ages particles by many steps without moving them, and marks the dead.
type Elapse struct {
	Optional
	Steps float32
}

// Run is the stage.
func (p *Elapse) Run(c *Pool, b, _ Columns, s *Search) {
	b[Age] += p.Steps * c.Owners[c.owner(b)].TimeScale
	s.Marked = b[Age] >= b[Life]
}

// Older marks the particles of at least some age.
type Older struct {
	Optional
	Age float32
}

// Run is the stage.
func (p *Older) Run(_ *Pool, b, _ Columns, s *Search) { s.Marked = b[Age] >= p.Age && !s.Skipped }

// Orphaned marks the particles of killed instances.
type Orphaned struct{ Optional }

// Run is the stage.
func (p *Orphaned) Run(c *Pool, b, _ Columns, s *Search) { s.Marked = c.Owners[c.owner(b)].Killed > 0 }

// Owned marks the particles of one instance.
type Owned struct {
	Optional
	Owner uint32
}

// Run is the stage.
func (p *Owned) Run(c *Pool, b, _ Columns, s *Search) { s.Marked = c.owner(b) == p.Owner }

// Flying marks the particles that are on their way to a target.
type Flying struct {
	Optional
	Flight
}

// Run is the stage.
func (p *Flying) Run(_ *Pool, b, _ Columns, s *Search) {
	s.Marked = b[p.Due] >= 0 && b[p.Due] <= b[Age] && b[Age] < p.arrival(b)
}

// Wrap keeps particles in a box.
type Wrap struct {
	Optional
	Axes []WrapAxis
}

// WrapAxis is one axis of a [Wrap].
type WrapAxis struct {
	Position     Col
	Center, Size float32
	Places       []Column // that hold places along it, the position included
}

// Run is the stage.
func (p *Wrap) Run(_ *Pool, b, _ Columns, s *Search) {
	for _, axis := range p.Axes {
		if laps := floor((b[axis.Position]-axis.Center)/axis.Size + 0.5); laps != 0 && !s.Skipped {
			for _, place := range axis.Places {
				b[place.Col] = bounded(b[place.Col] - laps*axis.Size)
			}
		}
	}
}

// Strayed marks the particles that are more than Margin outside a view.
type Strayed struct {
	Optional
	View
	Margin float32
}

// Run is the stage.
func (p *Strayed) Run(c *Pool, b, _ Columns, s *Search) {
	at := c.load(b, position())
	if c.Local {
		o := c.Owners[c.owner(b)]
		at = c.frame(o.Origin, o.Turn, o.Scale).point(at)
	}
	s.Marked = p.outside(c, at, Vec{0, 0, 0}) > p.Margin && !s.Skipped
}
