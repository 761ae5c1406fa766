package mote_test

import (
	"math"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/worldtest"
)

const coasting = `"speed": [50, 300], "spread": 360, "gravity": [0, 90], "drag": 1, "size": [2, 9], "blend": "add", "worldForces": 0, `

// drawnSum adds up what a camera sees, in any order.
func drawnSum(w *mote.World, camera mote.Camera) (sum [3]uint64) {
	for _, b := range w.Batches(camera) {
		x, y, _ := b.Position()
		for i, width := range b.Width() {
			sum[0] += uint64(math.Float32bits(x[i])) * uint64(math.Float32bits(y[i])) * uint64(math.Float32bits(width)^b.Color()[i])
		}
		sum[1] += uint64(b.Len())
	}
	sum[2] = uint64(w.Stats().Culled)
	return sum
}

func TestAStepLeftToTheNextDrawChangesNothing(t *testing.T) {
	effects := []*mote.Effect{
		fx2D(t, coasting+`"rate": 30000, "lifetime": [0.01, 0.7]`),
		fx2D(t, coasting+burstOf(9000)+`"lifetime": 0.2, "priority": 70`),
		fx2D(t, coasting+burstOf(700)+`"lifetime": [0.1, 2]`, coasting+`"rate": 4000, "priority": 20, "sprite": "fire"`),
	}
	lagged := 0
	eachGame(t, func(t *testing.T, config mote.Config) {
		if config.Seed >= *games/3 || testing.Short() && config.Seed > 0 {
			return // these worlds are large
		}
		config.Capacity, config.Threads, config.MaxInstances = 12_000, 2-int(config.Seed%2), 32
		config.Layers[1].Capacity = 0
		late, prompt := newGame(t, config), newGame(t, config)
		late.World.LagFrom(1)
		prompt.World.LagFrom(math.MaxInt)
		for frame := range 40 {
			var sums [2][3]uint64
			for i, g := range []*worldtest.Game{late, prompt} {
				if frame%4 == 0 {
					g.World.Play(effects[frame/4%3], mote.PlayOptions{})
				}
				for range 1 + frame%5/4 { // sometimes calls come between a step and its draw
					must(t, g.Frame())
				}
				if g.World.Lagging() {
					lagged++
				}
				sums[i] = drawnSum(g.World, g.Camera())
			}
			if sums[0] != sums[1] || eventsHash(late.World) != eventsHash(prompt.World) ||
				late.World.Hash() != prompt.World.Hash() || late.World.Stats() != prompt.World.Stats() {
				t.Fatalf("frame %d differs: drawn %v and %v, stats %+v and %+v", frame, sums[0], sums[1], late.World.Stats(), prompt.World.Stats())
			}
		}
	})
	if lagged == 0 {
		t.Error("no step was ever left to a draw")
	}
	t.Log(lagged, "steps were left to a draw")
}
