package pex

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/importer/internal/importtest"
)

func TestParticlesFollowStarling(t *testing.T) {
	for _, mode := range []int{0, 1} {
		want := importtest.Jet{Angle: 300, GravityY: 80, Orbits: mode == 1, Step: 1}
		for flag, at := range map[string]func(float64) importtest.State{"": want.At, `<yCoordFlipped value="1"/>`: want.Upright} {
			t.Run(fmt.Sprint("mode ", mode, flag), func(t *testing.T) {
				text := jet(t, `<emitterType value="0"/>`, fmt.Sprintf(`<emitterType value="%d"/>%s`, mode, flag))
				importtest.Follows(t, importtest.Play(t, converter.Import(t, text, Options{}), 1.4), 2, at)
			})
		}
	}
}

// starling steps an emitter by the order of the extension's advanceTime.
func starling(s importtest.Source, seed uint64) func() int {
	const dt = 1.0 / 60
	random := rand.New(rand.NewPCG(seed, 0))
	life := max(s.Life, 0.01)
	var lives []float64
	var timer, elapsed float64
	return func() int {
		lives = slices.DeleteFunc(lives, func(life float64) bool { return life <= 0 })
		for i := range lives {
			lives[i] -= dt
		}
		if s.Duration >= 0 && elapsed >= s.Duration {
			return len(lives)
		}
		timer, elapsed = timer+dt, elapsed+dt
		interval := life / (s.Cap - 1)
		if free := s.Cap - float64(len(lives)); free > 0 {
			interval = max(interval, timer/free)
		}
		for ; timer > 0; timer -= interval {
			if drawn := life + s.Variance*(2*random.Float64()-1); drawn > 0 && len(lives) < int(s.Cap) {
				lives = append(lives, drawn-timer)
			}
		}
		return len(lives)
	}
}

func TestCountsMatchStarling(t *testing.T) {
	for _, s := range importtest.Sources() {
		t.Run(fmt.Sprint(s), func(t *testing.T) {
			text := jet(t, "61.4", fmt.Sprint(s.Cap), `duration value="-1`, fmt.Sprint(`duration value="`, s.Duration),
				`Span value="1.5`, fmt.Sprint(`Span value="`, s.Life), `spanVariance value="0`, fmt.Sprint(`spanVariance value="`, s.Variance))
			want := s.Census().Count(8, func(seed uint64) func() int { return starling(s, seed) })
			s.Census().Check(t, converter.Import(t, text, Options{}), want)
		})
	}
}
