package program

import "github.com/motefx/mote/internal/engine/batch"

// LinkRows returns the most rows of a draw buffer that the emitter's links take.
func (p *Program) LinkRows() int {
	if p.Links == nil {
		return 0
	}
	return 2 * p.Links.Max
}

// compileLinks must come before the ribbon, which may take the sprites' columns away.
func (p *Program) compileLinks() {
	if p.Links != nil {
		p.Lines = p.ribbonColumns()
	}
}

// ribbonColumns returns the columns of a batch of ribbons.
func (p *Program) ribbonColumns() batch.Set {
	return p.Sprites&batch.Of(batch.X, batch.Y, batch.Z, batch.Width, batch.Color) | batch.Of(batch.Along, batch.Joined)
}
