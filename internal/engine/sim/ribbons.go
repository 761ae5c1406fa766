package sim

import (
	"math"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// maxSearch is how many earlier particles are searched for the point before a ribbon's new one.
const maxSearch = 1 << 14

// layTexture gives the new points of ribbons, from an index on, their texture coordinates.
// Each continues from the point before it, and keeps its coordinate for life.
func layTexture(e *store.Emitter, from int) {
	for i := from; i < e.Particles.Len; i++ {
		b := e.Particles.At(i)
		for j := i - 1; j >= max(i-maxSearch, 0); j-- {
			if before := e.Particles.At(j); e.SameRibbon(before, b) {
				distance := program.Wide(e.Read(b, program.Position)).Sub(program.Wide(e.Read(before, program.Position))).Len()
				u := float64(before[e.Texture]) + distance/(e.TextureLength()*program.TexturePeriod*math.Abs(float64(e.ScaleAtBirth(b))))
				b[e.Texture] = float32(u - math.Floor(u))
				break
			}
		}
	}
}
