package store

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/kernel"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// Probe finds how particles look, for what is not drawing: events, children's colours, bounds and tools.
type Probe struct {
	call   lane.DrawCall
	result kernel.Result
	memory lane.Columns
}

// Look looks at n particles as they were back steps before the last one. Unless
// inWorld is set, local particles are as their instance sees them.
func (p *Probe) Look(s *Store, e *Emitter, b lane.Columns, n int, back float32, inWorld bool) {
	c := &p.call
	e.Describe(&c.Pool)
	c.Local, c.Back, c.Straight = e.Local && inWorld, back, true
	s.Kernels.Draw(&e.Draw, c, b, p.memory, n, &p.result)
}

// NewProbe returns a probe for any emitter.
func NewProbe() *Probe {
	p := &Probe{}
	columns := [...]batch.Column{batch.X, batch.Y, batch.Z, batch.Width, batch.Height, batch.Depth, batch.Rotation, batch.Color}
	for i, c := range columns {
		p.call.Has[c], p.call.Out[c] = true, lane.Col(i*lane.Stride)
	}
	p.memory = make(lane.Columns, len(columns)*lane.Stride)
	return p
}

// At returns a batch's column for particle i of the last look.
func (p *Probe) At(c batch.Column, i int) float32 { return p.memory[int(p.call.Out[c])+i] }

// Position returns the place of particle i of the last look.
func (p *Probe) Position(i int) geom.Vec {
	at := lane.Vec{X: p.At(batch.X, i), Y: p.At(batch.Y, i)}
	if p.call.Is3D {
		at.Z = p.At(batch.Z, i)
	}
	return program.Wide(at)
}

// Color returns the colour of particle i of the last look.
func (p *Probe) Color(i int) effect.Color { return program.Unpack(program.Word(p.At(batch.Color, i))) }
