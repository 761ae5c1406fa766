package quad

import (
	"math"

	"github.com/motefx/mote"
)

// Inputs are the values of a batch with a [mote.Shading] at one vertex.
type Inputs struct {
	// TextureU takes the place of the vertex's U in a [mote.Mapping].
	TextureU                      float32
	Age, Random, Custom, Dissolve float32
}

// InputsAt returns the values at a vertex of one of the batch's polygons.
func (b *Batch) InputsAt(v *Vertex) Inputs {
	row := min(max(int(v.Row), 0), len(b.X)-1)
	next, t := min(row+1, len(b.X)-1), v.Row-float32(row)
	nearest := min(int(v.Row+0.5), len(b.X)-1) // rounding may have put v.Row just outside its ribbon
	in := Inputs{v.U, b.Age[nearest], b.Random[nearest], lerp(b.Custom[row], b.Custom[next], t), lerp(b.Dissolve[row], b.Dissolve[next], t)}
	if b.TextureU != nil {
		in.TextureU = lerp(b.TextureU[row], b.TextureU[next], t)
	}
	return in
}

// Shift returns how far an entry has moved a picture, in tiles across and down. Whole tiles are left out.
func (in *Inputs) Shift(m *mote.Mapping) (shift [2]float32) {
	random := float64(in.Random)
	for axis := range shift {
		tiles := float64(m.RandomOffset[axis])*random - float64(m.Scroll[axis])*float64(in.Age)
		shift[axis] = float32(tiles - math.Floor(tiles))
		_, random = math.Modf(256 * random)
	}
	return shift
}
