package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Instruction sets differ most on these values: in their minima and maxima, and in flushing to zero.
func TestVectorTwinsAgreeOnZerosDenormalsAndNaN(t *testing.T) {
	if (Set{}).Name() == "scalar" {
		t.Skip("this build has no vector kernels")
	}
	edges := []float64{0, math.Copysign(0, -1), 1e-40, -1e-40, 1e-20, math.Inf(1), math.Inf(-1), math.NaN()}
	eachVariant(t, func(t *testing.T, v variant, r *rand.Rand) {
		for range 12 {
			tr := newTrial(v, r)
			for k, memory := range []lane.Columns{tr.b, tr.d} {
				for _, c := range starts {
					// A colour is packed by its bits, and no instruction set fixes the sign of a NaN, so colours' inputs stay finite.
					if v.kernel == "Draw" && (k == 1 || c == int(lane.Age) || c == int(lane.Life)) {
						continue
					}
					for range lanes / 8 {
						memory[c+r.IntN(lanes)] = float32(edges[r.IntN(len(edges))])
					}
				}
			}
			tr.fillUnwritten()
			want := tr.clone().run(Set{Scalar: true}, 0, lanes)
			compare(t, want, tr.run(Set{}, 0, lanes), sameBits, want.written(lanes), lanes, lanes)
		}
	})
}
