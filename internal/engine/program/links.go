package program

import "github.com/motefx/mote/internal/engine/batch"

// softWidth is how much wider than a line its ribbon is. The ribbon's sprite fades
// towards its edges, which smooths the line, and this gives it the coverage of a solid one.
const softWidth = 1.77

// LinkWidth returns the width of the ribbons that draw the emitter's links.
func (p *Program) LinkWidth() float64 { return p.Links.Width * softWidth }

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
